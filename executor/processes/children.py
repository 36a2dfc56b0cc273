"""Child processes: each in a group of its own, and none outliving the attempt that started it."""

import math
import os
import secrets
import shutil
import signal
import subprocess
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import anyio
from anyio.abc import TaskGroup

from executor.concurrency import task_group
from executor.processes import kill
from executor.processes.shortage import retry_on_shortage

SHELL = shutil.which("bash") or "/bin/sh"
LINGER_S = 0.1  # how long output is awaited after the exit, since a background child may hold the pipe open
LINGER_BYTES = 2**21
TRY_LATER = 75  # the exit code EX_TEMPFAIL
_FATAL = {signal.SIGHUP, signal.SIGINT, signal.SIGABRT, signal.SIGBUS, signal.SIGKILL, signal.SIGSEGV, signal.SIGTERM}


class CannotStart(Exception):
    pass


@dataclass(frozen=True)
class Exit:
    code: int

    @property
    def signalled(self) -> bool:
        """A shell or a sandbox reports its child's death by a signal as 128 plus the signal's number."""
        return self.code < 0 or self.code - 128 in _FATAL

    def __str__(self) -> str:
        if self.code < 0:
            return f"killed by signal {-self.code}"
        return f"exit code {self.code}"


class Pipe:
    """A child's output, in chunks. It ends at end of file, or shortly after the child has exited."""

    def __init__(self, fd: int) -> None:
        os.set_blocking(fd, False)
        self._fd = fd
        self._deadline = math.inf
        self._allowance = math.inf
        self._waiting: anyio.CancelScope | None = None

    def __aiter__(self) -> "Pipe":
        return self

    async def __anext__(self) -> bytes:
        while self._fd >= 0 and self._allowance > 0:
            await anyio.lowlevel.checkpoint()
            try:
                chunk = os.read(self._fd, 65536)
            except BlockingIOError:
                with anyio.CancelScope(deadline=self._deadline) as self._waiting:
                    await anyio.wait_readable(self._fd)
                if self._waiting.cancelled_caught:
                    break
                continue
            if chunk:
                self._allowance -= len(chunk)
                return chunk
            self.close()
        raise StopAsyncIteration

    def child_exited(self) -> None:
        self._deadline = anyio.current_time() + LINGER_S
        self._allowance = LINGER_BYTES
        if self._waiting:
            self._waiting.deadline = self._deadline

    async def discard(self) -> None:
        """Keep reading, so that a server which a command left in the background does not stall or die."""
        self._deadline = self._allowance = math.inf
        async for _ in self:
            pass

    def close(self) -> None:
        if self._fd >= 0:
            os.close(self._fd)
            self._fd = -1


class Child:
    def __init__(self, process: subprocess.Popen[bytes], mark: str, stdin: int, pipes: list[Pipe]) -> None:
        self.process = process
        self.mark = mark
        self.started = kill.start_time(process.pid) or 0.0
        self.pipes = pipes
        self.stdout = pipes[0]
        self.stderr = pipes[-1]
        self._stdin = stdin
        self._exited = anyio.Event()

    async def send(self, data: bytes, *, last: bool = False) -> None:
        """Write to stdin. A child that has stopped reading is no error."""
        rest = memoryview(data)
        with suppress(BrokenPipeError):
            while rest and self._stdin >= 0:
                try:
                    rest = rest[os.write(self._stdin, rest) :]
                except BlockingIOError:
                    await anyio.wait_writable(self._stdin)
        if last:
            self.close_stdin()

    def close_stdin(self) -> None:
        if self._stdin >= 0:
            os.close(self._stdin)
            self._stdin = -1

    async def wait(self) -> Exit:
        await self._exited.wait()
        return Exit(self.process.returncode)

    async def watch(self) -> None:
        with suppress(AttributeError, OSError):  # no pidfd on this system: the loop below polls
            handle = os.pidfd_open(self.process.pid)
            try:
                await anyio.wait_readable(handle)
            finally:
                os.close(handle)
        while self.process.poll() is None:
            await anyio.sleep(0.02)
        for pipe in self.pipes:
            pipe.child_exited()
        self._exited.set()

    @property
    def group(self) -> list[int]:
        """Its process group, unless the id has since gone to a stranger."""
        pid = self.process.pid
        if self.process.returncode is None or kill.start_time(pid) is None:
            return [pid]
        return []


class Processes:
    """The children of one attempt. Use `supervised()`."""

    def __init__(self, group: TaskGroup, lease: str, run_folder: Path) -> None:
        self._tasks = group
        self._mark = f"{lease}/{secrets.token_hex(4)}/"
        self.lease = lease
        self.run_folder = run_folder
        self._children: list[Child] = []
        self.all_gone = True

    @asynccontextmanager
    async def spawn(
        self, argv: Sequence[str], cwd: Path, env: Mapping[str, str], *, merge_stderr: bool = False
    ) -> AsyncIterator[Child]:
        """Leaving before the child has exited kills it and all it started. Raises CannotStart."""
        await anyio.lowlevel.checkpoint()  # nothing starts once the attempt has been told to stop
        child = await retry_on_shortage(partial(self._start, argv, cwd, env, merge_stderr))
        self._children.append(child)
        self._tasks.start_soon(child.watch)
        with suppress(OSError):  # without its record it is still found by its mark
            self._record(child).write_text(str(child.started))
        try:
            yield child
        finally:
            child.close_stdin()
            if child.process.returncode is None:
                await _kill(child.mark, child.group)
            for pipe in child.pipes:
                self._tasks.start_soon(pipe.discard)

    async def _start(self, argv: Sequence[str], cwd: Path, env: Mapping[str, str], merge_stderr: bool) -> Child:
        mark = f"{self._mark}{len(self._children)}/"
        ours: list[int] = []
        theirs: list[int] = []
        try:
            read_end, write_end = os.pipe()  # stdin
            theirs.append(read_end)
            ours.append(write_end)
            for _ in range(1 if merge_stderr else 2):
                read_end, write_end = os.pipe()
                ours.append(read_end)
                theirs.append(write_end)
            process = subprocess.Popen(
                argv,
                cwd=cwd,
                env={**env, kill.MARK: mark},
                stdin=theirs[0],
                stdout=theirs[1],
                stderr=theirs[-1],
                start_new_session=True,
            )
        except (OSError, ValueError) as error:
            for fd in ours:
                os.close(fd)
            raise CannotStart(f"Cannot start {argv[0]}: {error}") from None
        finally:
            for fd in theirs:
                os.close(fd)
        os.set_blocking(ours[0], False)
        return Child(process, mark, ours[0], [Pipe(fd) for fd in ours[1:]])

    def _record(self, child: Child) -> Path:
        return self.run_folder / f"{child.process.pid}.pid"

    async def kill_all(self) -> None:
        if self._children:
            self.all_gone = await _kill(self._mark, [group for child in self._children for group in child.group])

    def release(self) -> None:
        for child in self._children:
            child.process.poll()
            for pipe in child.pipes:
                pipe.close()
            with suppress(OSError):
                self._record(child).unlink()


@asynccontextmanager
async def supervised(lease: str, run_folder: Path) -> AsyncIterator[Processes]:
    """What a command leaves in the background lives until the end of this block, and no longer."""
    processes = None
    try:
        async with task_group() as group:
            processes = Processes(group, lease, run_folder)
            try:
                yield processes
            finally:
                await processes.kill_all()
                group.cancel_scope.cancel()
    finally:
        if processes:
            processes.release()


async def _kill(mark: str, groups: list[int]) -> bool:
    with anyio.CancelScope(shield=True):
        # A limiter of its own, so that a thousand attempts can stop at once and none waits for a thread.
        gone = await anyio.to_thread.run_sync(kill.kill, mark, groups, limiter=anyio.CapacityLimiter(1))
    return gone

"""Child processes: each in a group of its own, and none outliving the attempt that started it."""

import itertools
import os
import secrets
import shutil
import signal
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import anyio
from anyio.abc import TaskGroup

from executor.concurrency import task_group
from executor.processes import kill
from executor.processes.pipes import Pipe
from executor.processes.process import LocalProcess, Process, Start
from executor.processes.shortage import retry_on_shortage

SHELL = shutil.which("bash") or "/bin/sh"
TRY_LATER = 75  # the exit code EX_TEMPFAIL
_FATAL = {signal.SIGHUP, signal.SIGINT, signal.SIGABRT, signal.SIGBUS, signal.SIGKILL, signal.SIGSEGV, signal.SIGTERM}


class CannotStart(Exception):
    pass


@dataclass(frozen=True)
class Exit:
    code: int
    overrun: str = ""  # the limit that it was ended for going over, in words

    @property
    def signalled(self) -> bool:
        """A shell or a sandbox reports its child's death by a signal as 128 plus the signal's number."""
        return self.code < 0 or self.code - 128 in _FATAL

    def __str__(self) -> str:
        if self.overrun:
            return f"ended, because {self.overrun}"
        if self.code < 0:
            return f"killed by signal {-self.code}"
        return f"exit code {self.code}"


class Child:
    def __init__(self, process: Process, mark: str, stdin: int, pipes: list[Pipe]) -> None:
        self.process = process
        self.mark = mark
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
        assert self.process.returncode is not None
        return Exit(self.process.returncode, self.process.overrun)

    async def watch(self) -> None:
        await self.process.wait()
        for pipe in self.pipes:
            pipe.child_exited()
        self._exited.set()

    @property
    def group(self) -> list[int]:
        """Its process group, unless the id has since gone to a stranger."""
        pid = self.process.pid
        if pid and (self.process.returncode is None or kill.start_time(pid) is None):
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
        self._numbers = itertools.count()
        self.all_gone = True

    @asynccontextmanager
    async def spawn(
        self,
        argv: Sequence[str],
        cwd: Path,
        env: Mapping[str, str],
        *,
        merge_stderr: bool = False,
        start: Start = LocalProcess.start,
    ) -> AsyncIterator[Child]:
        """Leaving before the child has exited kills it and all it started. Raises CannotStart."""
        await anyio.lowlevel.checkpoint()  # nothing starts once the attempt has been told to stop
        child = await retry_on_shortage(partial(self._start, start, argv, cwd, env, merge_stderr))
        self._children.append(child)
        self._tasks.start_soon(child.watch)
        if not child.process.is_enclosed and (pid := child.process.pid):
            with suppress(OSError):  # without its record it is still found by its mark
                self._write_record(child, kill.start_time(pid) or 0.0)
        try:
            yield child
        finally:
            child.close_stdin()
            if child.process.returncode is None:
                await _kill([child.mark], child.group)
            for pipe in child.pipes:
                if pipe.is_open:
                    self._tasks.start_soon(pipe.discard)

    async def _start(
        self, start: Start, argv: Sequence[str], cwd: Path, env: Mapping[str, str], merge_stderr: bool
    ) -> Child:
        mark = f"{self._mark}{next(self._numbers)}/"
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
            process = await start(argv, cwd, {**env, kill.MARK: mark}, (theirs[0], theirs[1], theirs[-1]))
        except BaseException as error:
            for fd in ours:
                os.close(fd)
            if isinstance(error, OSError | ValueError):
                raise CannotStart(f"Cannot start {argv[0]}: {error}") from None
            raise
        finally:
            for fd in theirs:
                os.close(fd)
        os.set_blocking(ours[0], False)
        return Child(process, mark, ours[0], [Pipe(fd) for fd in ours[1:]])

    def _record(self, child: Child) -> str:
        return f"{self.run_folder}/{child.process.pid}.pid"

    def _write_record(self, child: Child, started: float) -> None:
        with open(self._record(child), "wb", buffering=0) as record:
            record.write(str(started).encode())

    @property
    def _local(self) -> list[Child]:
        """Those outside a sandbox. A sandbox ends its own."""
        return [child for child in self._children if not child.process.is_enclosed]

    async def kill_all(self) -> None:
        if local := self._local:
            self.all_gone = await _kill([self._mark], [group for child in local for group in child.group])

    async def kill_leftovers(self) -> bool:
        """What children that have exited have left running, outside a sandbox. Returns whether there was any."""
        exited = [child for child in self._local if child.process.returncode is not None]
        groups = [group for child in exited for group in child.group]
        marks = [child.mark for child in exited]
        if not await anyio.to_thread.run_sync(kill.find, marks, groups):
            return False
        await _kill(marks, groups)
        return True

    def release(self) -> None:
        for child in self._children:
            child.process.release()
            for pipe in child.pipes:
                pipe.close()
            if not child.process.is_enclosed:
                with suppress(OSError):
                    os.unlink(self._record(child))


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


async def _kill(marks: list[str], groups: list[int]) -> bool:
    with anyio.CancelScope(shield=True):
        # A limiter of its own, so that a thousand attempts can stop at once and none waits for a thread.
        gone = await anyio.to_thread.run_sync(kill.kill, marks, groups, limiter=anyio.CapacityLimiter(1))
    return gone

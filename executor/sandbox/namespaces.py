"""The node's end of a keeper (see `keeper.py`): one life of a sandbox's namespaces."""

import errno
import os
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import anyio

from executor.processes import kill
from executor.processes.process import LocalProcess
from executor.sandbox.channel import Channel, failure, in_file
from executor.sandbox.starters import Starter

OUTER_INIT = 1
INNER_INIT = 2
END_WAIT_S = kill.TERM_WAIT_S + kill.KILL_WAIT_S
# As a module, its byte code is kept; and not as one of the package, whose imports are slow.
_KEEPER = "import sys; sys.path.append(sys.argv[1]); import keeper; keeper.main(sys.argv[2:])"


@dataclass(frozen=True)
class Plan:
    """What a keeper is to make."""

    bubblewrap: str
    own_network: bool
    cgroup: Path | None
    shared_memory: Path  # an empty folder, on which it mounts a tmpfs
    shared_memory_bytes: int
    most_processes: int  # for RLIMIT_NPROC; 0 leaves it as it is

    def command(self) -> list[str]:
        keeper = [sys.executable, "-I", "-S", "-c", _KEEPER, os.path.dirname(__file__)]
        network = "own" if self.own_network else "shared"
        sizes = (str(self.shared_memory_bytes), str(self.most_processes))
        return [*keeper, self.bubblewrap, network, str(self.cgroup or ""), str(self.shared_memory), *sizes]


class Namespaces:
    """Use `open()`."""

    def __init__(self, keeper: subprocess.Popen[bytes], control: Channel) -> None:
        self._keeper = keeper
        self._control = control
        self._asking = anyio.Lock(fast_acquire=True)
        self._is_killed = False
        self._own = {OUTER_INIT, INNER_INIT}  # and the starters
        self.procfs = self.seen_inside(Path("/proc"))  # has all of the sandbox's processes, and no other

    @classmethod
    async def open(cls, plan: Plan, mark: str) -> "Namespaces":
        """Raises NoNamespaces or OSError."""
        env = {name: os.environ[name] for name in ("LD_LIBRARY_PATH",) if name in os.environ}
        env |= {"PATH": system_path(), kill.MARK: mark}
        with open(os.memfd_create("complaints"), "rb") as complaints:
            ours, theirs = Channel.pair()
            try:
                with theirs:
                    streams = (theirs.fileno(), complaints.fileno(), complaints.fileno())
                    opened = cls(LocalProcess.popen(plan.command(), Path("/"), env, streams), ours)
            except OSError:
                ours.close()
                raise
            try:
                ready, _ = await ours.receive()
                if not ready:
                    raise failure(os.pread(complaints.fileno(), 4096, 0))
            except BaseException:
                await opened.close()
                raise
        return opened

    @property
    def is_open(self) -> bool:
        return not self._is_killed and self._control.is_open

    @property
    def is_empty(self) -> bool:
        """For certain."""
        with suppress(OSError):
            return self.is_open and not self.numbers()
        return False

    def seen_inside(self, path: Path) -> Path:
        """With the keeper's mounts. Its id stays its own until `close`."""
        return Path(f"/proc/{self._keeper.pid}/root{path}")

    def numbers(self) -> list[int]:
        """Of commands and all that they have started. Raises OSError."""
        known = set(self._own)
        try:
            present = set(map(int, filter(str.isdecimal, os.listdir(self.procfs))))
        except (FileNotFoundError, ProcessLookupError, PermissionError):  # the keeper has ended
            return []
        self._own -= known - present  # a number is used again
        return sorted(present - self._own)

    async def starter(self, bubblewrap: list[str], users: int | None, *, apart: bool) -> tuple[Starter, int]:
        """In the view that this command makes, and in these users' namespace or else a new one, which is returned.

        Raises NoNamespaces or OSError.
        """
        with in_file(bubblewrap) as request:
            files = [request.fileno()] if users is None else [request.fileno(), users]
            async with self._asking:
                channel, answer, users = await self._control.ask(b"starter apart" if apart else b"starter", files)
        if users is None:
            channel.close()
            raise failure(answer)
        self._own.add(int(answer))
        return Starter(channel), users

    async def socket(self, family: socket.AddressFamily) -> socket.socket:
        """A TCP socket of the sandbox's network. Raises OSError."""
        async with self._asking:
            channel, answer, made = await self._control.ask(b"socket %d" % family)
        channel.close()
        if made is None:
            is_unsupported = answer.decode() == os.strerror(errno.EAFNOSUPPORT)
            raise OSError(errno.EAFNOSUPPORT if is_unsupported else errno.EPIPE, answer.decode() or "its keeper died")
        return socket.socket(fileno=made)

    def kill(self) -> None:
        """Every process at once, which none can outrun by starting others."""
        self._is_killed = True
        send_signal(self.procfs / str(OUTER_INIT), signal.SIGKILL)

    async def close(self) -> bool:
        """TERM, then KILL. True once all are gone."""
        self._is_killed = True
        self._control.hang_up()
        with anyio.move_on_after(END_WAIT_S, shield=True) as waiting:
            await LocalProcess(self._keeper).wait()
        if waiting.cancelled_caught:
            self._keeper.kill()  # which cuts the lifeline of its inits
            with anyio.move_on_after(1, shield=True):
                await LocalProcess(self._keeper).wait()
        self._control.close()
        return not waiting.cancelled_caught


def system_path() -> str:
    """Where the node looks for the likes of `cat` and `du`."""
    return os.pathsep.join(filter(None, (os.defpath, os.environ.get("PATH"))))


def send_signal(process: Path, number: signal.Signals) -> None:
    """To the process of this folder in a procfs, if it is still there."""
    with suppress(OSError):
        handle = os.open(process, os.O_RDONLY)
        try:
            signal.pidfd_send_signal(handle, number)
        finally:
            os.close(handle)

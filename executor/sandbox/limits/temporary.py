"""How much a sandbox's temporary files take, and their removal when it is too much."""

import os
import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import anyio

from executor.disk import reserve_bytes
from executor.sandbox.limits.amounts import Limits
from executor.sandbox.limits.census import Member
from executor.sandbox.namespaces import system_path

MEASURE_EVERY_S = 5.0
DISK_NEARLY_FULL = "its temporary files were about to fill the node's disk"
_TRIFLE = 2**20


class TemporaryFiles:
    """Measuring them is slow, so it waits until the disk has lost enough room for them to be over their limit.

    `du` and `find` do the walking, since they follow no link and mind no depth. What calls them blocks.
    """

    def __init__(self, folder: Path, shared_memory: Path, limits: Limits, bubblewrap: str) -> None:
        self._folder = folder
        self._shared_memory = shared_memory
        self._limits = limits
        # So that no mode keeps the user's own files from being counted or removed.
        capable = (bubblewrap, "--unshare-user", "--cap-add", "CAP_DAC_OVERRIDE", "--dev-bind", "/", "/")
        self._as_owner = capable if os.getuid() else ()
        self._free = self._disk()[0]
        self._at_most = 0  # on the disk
        self.granted = 0  # of those, the node's own doing
        self._measure_at = time.monotonic() + MEASURE_EVERY_S  # since others may free room as fast as these take it

    async def take_over(self) -> None:
        """What is there already counts."""
        if len(self._places()) > 1:  # more than the place of /dev/shm
            self._at_most = await anyio.to_thread.run_sync(self._measure, ())

    @property
    def size(self) -> int:
        """Bytes, at most."""
        return self._at_most - self.granted + self._in_memory()

    def may_be_over(self) -> bool:
        """Quick."""
        free, reserve = self._disk()
        self._at_most += max(self._free - free, 0)
        self._free = free
        return bool(self._verdict(free, reserve)) or time.monotonic() > self._measure_at

    def overrun(self, everyone: Sequence[Member]) -> str:
        """In words, if there is one."""
        if not self.may_be_over():
            return ""
        self._at_most = self._measure(everyone)
        return self._verdict(*self._disk())

    def _verdict(self, free: int, reserve: int) -> str:
        on_disk = self._at_most - self.granted
        in_memory = self._in_memory()
        if on_disk + in_memory > self._limits.temp:
            return self._limits.too_much_temp
        if in_memory >= self._limits.shared_memory:
            return self._limits.too_much_shared_memory
        if free < reserve and on_disk > max(free, _TRIFLE):
            return DISK_NEARLY_FULL
        return ""

    def remove_largest(self) -> None:
        """Until there is room to work in again."""
        free, reserve = self._disk()
        wanted = min(self._limits.temp, self._limits.shared_memory) // 2
        if free < reserve:
            wanted = min(wanted, _TRIFLE)
        size = self.size
        while size > 0 and self.size > wanted:
            size = size // 16 if size > 16_000 else 0
            self._remove(larger_than=size)
            self._at_most = self._measure(())

    def _remove(self, larger_than: int) -> None:
        find = ("-xdev", "-type", "f", "-size", f"+{larger_than}c", "-delete")
        _run(*self._as_owner, "find", *self._places(), *find)
        with suppress(OSError):  # the keeper has ended
            tmpfs = os.open(self._shared_memory, os.O_PATH)  # which has no path in any other namespace
            try:
                _run(*self._as_owner, "find", f"/proc/self/fd/{tmpfs}/", *find, files=[tmpfs])
            finally:
                os.close(tmpfs)

    def _measure(self, everyone: Sequence[Member]) -> int:
        began = time.monotonic()
        self._free = self._disk()[0]
        named = size_of(self._places(), self._as_owner)
        device = self._folder.stat().st_dev
        opened = (file for one in everyone for file in one.open_temporary_files())
        nameless = {file.st_ino: file.st_blocks * 512 for file in opened if (file.st_nlink, file.st_dev) == (0, device)}
        self._measure_at = time.monotonic() + max(MEASURE_EVERY_S, 20 * (time.monotonic() - began))
        return named + sum(nameless.values())

    def _places(self) -> list[str]:
        """Those that a command can write."""
        names = os.listdir(self._folder)
        return [str(self._folder / name) for name in names if not name.startswith(("apart-", "settings"))]

    def _disk(self) -> tuple[int, int]:
        """The room that is left, and the least that is to stay."""
        disk = os.statvfs(self._folder)
        return disk.f_bavail * disk.f_frsize, reserve_bytes(disk.f_blocks * disk.f_frsize)

    def _in_memory(self) -> int:
        with suppress(OSError):  # the keeper has ended
            tmpfs = os.statvfs(self._shared_memory)
            return (tmpfs.f_blocks - tmpfs.f_bfree) * tmpfs.f_frsize
        return 0


def size_of(places: Sequence[str], wrapper: Sequence[str] = ()) -> int:
    """Bytes. This blocks."""
    total = _run(*wrapper, "du", "-sxkc", *places).rstrip().rpartition(b"\n")[2].split()[:1]
    return 1024 * sum(map(int, total))


def _run(*argv: str, files: Sequence[int] = ()) -> bytes:
    """Files come and go meanwhile, so complaints mean nothing."""
    nothing = subprocess.DEVNULL
    env = {"PATH": system_path()}
    return subprocess.run(argv, stdin=nothing, stdout=subprocess.PIPE, stderr=nothing, env=env, pass_fds=files).stdout

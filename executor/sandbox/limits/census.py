"""What the processes of a sandbox use, as its procfs has it. All of this blocks."""

import os
import re
import stat
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass

from executor.processes.kill import mark_in

_PAGE_BYTES = os.sysconf("SC_PAGE_SIZE")
_OWN_MEMORY = re.compile(rb"(?m)^(?:Pss_Anon|Pss_Shmem|SwapPss): +(\d+) kB")
_WRITTEN = re.compile(rb"(?m)^wchar: (\d+)")


@dataclass(frozen=True)
class Member:
    folder: str  # in the procfs
    number: int
    parent: int
    group: int
    session: int
    threads: int
    resident: int  # bytes, with all that it shares
    is_dead: bool  # and waits to be reaped

    def memory(self) -> int:
        """Its share of what cannot be read from a file again. Far slower than `resident`."""
        if amounts := _OWN_MEMORY.findall(_read(f"{self.folder}/smaps_rollup")):
            return 1024 * sum(map(int, amounts))
        return self.resident if _read(f"{self.folder}/statm").split()[1:2] not in ([], [b"0"]) else 0

    def mark(self) -> str:
        return mark_in(_read(f"{self.folder}/environ"))

    def written(self) -> int:
        """Bytes, to anywhere, with those of the children that it has reaped."""
        return sum(map(int, _WRITTEN.findall(_read(f"{self.folder}/io"))))

    def open_temporary_files(self) -> Iterator[os.stat_result]:
        with suppress(OSError):
            for name in os.listdir(f"{self.folder}/fd"):
                with suppress(OSError):
                    link = f"{self.folder}/fd/{name}"
                    is_temporary = os.readlink(link).startswith(("/tmp/", "/var/tmp/", "/dev/shm/"))
                    if is_temporary and stat.S_ISREG((found := os.stat(link)).st_mode):
                        yield found


def members(procfs: str, numbers: Iterable[int]) -> list[Member]:
    found = []
    for number in numbers:
        folder = f"{procfs}/{number}"
        if fields := _read(f"{folder}/stat").rpartition(b")")[2].split():
            parent, group, session = map(int, fields[1:4])
            threads = int(fields[17])
            resident = int(fields[21]) * _PAGE_BYTES
            is_dead = fields[0] == b"Z" and threads == 1
            found.append(Member(folder, number, parent, group, session, threads, resident, is_dead))
    return found


def origins(everyone: Iterable[Member], marks: Mapping[int, str]) -> dict[int, int]:
    """For each process, the command that it comes from, or 0. `marks` has those of the commands, by their number."""
    by_mark = {mark: number for number, mark in marks.items()}
    found: dict[int, int] = {}
    for one in everyone:  # by number, so mostly after its parent
        if one.session in marks:
            found[one.number] = one.session
        else:
            found[one.number] = found.get(one.parent) or by_mark.get(one.mark(), 0)
    return found


def _read(path: str) -> bytes:
    """Nothing, of a process that has ended."""
    try:
        with open(path, "rb", buffering=0) as file:
            return file.read(2**17)
    except (FileNotFoundError, ProcessLookupError, PermissionError):
        return b""

"""The limits of one sandbox, as the settings have them."""

import os
import re
from dataclasses import dataclass

import psutil

from executor.core.units import format_size
from executor.settings import Settings

DEFAULT_PROCESSES = 4096
DEFAULT_TEMP = 32 * 10**9


@dataclass(frozen=True)
class Limits:
    memory: int
    processes: int  # and threads, as the kernel counts
    temp: int

    @classmethod
    def of(cls, settings: Settings) -> "Limits":
        return cls(
            memory=settings.max_memory or psutil.virtual_memory().total * 3 // 4,
            processes=settings.max_processes or DEFAULT_PROCESSES,
            temp=settings.max_temp or DEFAULT_TEMP,
        )

    @property
    def shared_memory(self) -> int:
        """The size of /dev/shm. It is memory that no kill frees, so it must leave room for the command that does."""
        return min(self.temp + 2**16, self.memory // 2)

    @property
    def process_ceiling(self) -> int:
        """Stops a fork bomb until the watcher comes, unless it is root's. Before Linux 5.14 it would count all of
        the user's processes, and is 0."""
        version = tuple(map(int, re.findall(r"\d+", os.uname().release)[:2]))
        return 2 * self.processes + 16 if version >= (5, 14) else 0

    @property
    def too_much_memory(self) -> str:
        return f"the sandbox went over its limit of {format_size(self.memory)} of memory (EXECUTOR_MAX_MEMORY)"

    @property
    def too_many_processes(self) -> str:
        return f"the sandbox went over its limit of {self.processes:,} processes and threads (EXECUTOR_MAX_PROCESSES)"

    @property
    def too_much_temp(self) -> str:
        folders = "/tmp, /var/tmp and /dev/shm together"
        return f"the sandbox went over its limit of {format_size(self.temp)} in {folders} (EXECUTOR_MAX_TEMP)"

    @property
    def too_much_shared_memory(self) -> str:
        return f"/dev/shm is full, at half the limit of {format_size(self.memory)} of memory (EXECUTOR_MAX_MEMORY)"

    def __str__(self) -> str:
        memory = f"{format_size(self.memory)} of memory"
        return f"{memory}, {self.processes:,} processes and {format_size(self.temp)} of temporary files"

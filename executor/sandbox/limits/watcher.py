"""Ends what takes a sandbox over a limit. Where a cgroup holds the line, it tells which command has run into it."""

import signal
import time
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import anyio

from executor.concurrency import Signal
from executor.sandbox.limits import census
from executor.sandbox.limits.amounts import Limits
from executor.sandbox.limits.census import Member
from executor.sandbox.limits.cgroups import Cgroup
from executor.sandbox.limits.temporary import TemporaryFiles
from executor.sandbox.namespaces import Namespaces, send_signal
from executor.sandbox.starters import EnclosedProcess

MOST_STRIKES = 3  # looks in a row that find it over, after which everything in it is ended
DEATH_WAIT_S = 2.0
FILES_REMOVED = ". The largest temporary files have been removed"


@dataclass(frozen=True)
class Family:
    """Processes that are ended together."""

    origin: int  # the number of the command that they come from
    is_offspring: bool = False  # the commands that a service has started, without the service


UNTRACED = Family(0)


@dataclass
class Watcher:
    """A call is a command that is waited for. A service, such as an external agent, outlives its own commands."""

    _namespaces: Namespaces
    _limits: Limits
    _temporary: TemporaryFiles
    _cgroup: Cgroup | None
    _remark: Callable[[str], None]  # for the agent, of what no command's exit will tell
    _files_removed: Callable[[], None]
    _commands: dict[int, EnclosedProcess] = field(default_factory=dict)
    _services: set[int] = field(default_factory=set)
    _started: Signal = field(default_factory=Signal)
    _turn: anyio.Lock = field(default_factory=partial(anyio.Lock, fast_acquire=True))
    _thread: anyio.CapacityLimiter = field(default_factory=partial(anyio.CapacityLimiter, 1))
    _strikes: int = 0

    def track(self, process: EnclosedProcess, *, is_service: bool) -> None:
        self._commands[process.number] = process
        self._services.discard(process.number)
        if is_service:
            self._services.add(process.number)
        process.last_look = self.look
        self._started.fire()

    async def run(self, period_s: Callable[[], float]) -> None:
        while True:
            await anyio.sleep(period_s())
            started = self._started.next()
            await self.look()
            if not any(one.returncode is None for one in self._commands.values()) and self._namespaces.is_empty:
                await started.wait()

    async def look(self) -> None:
        async with self._turn:
            with suppress(OSError):  # the next look tries again
                if not self._namespaces.is_open:
                    return
                hit = self._hit_in_kernel()
                if hit or self._namespaces.numbers() or self._temporary.may_be_over():
                    await self._look_closely(hit)
                else:
                    self._strikes = 0

    def _hit_in_kernel(self) -> str:
        if self._cgroup is None:
            return ""
        killed = self._cgroup.has_killed_for_memory()
        if self._cgroup.has_refused_a_process():
            return self._limits.too_many_processes
        return self._limits.too_much_memory if killed else ""

    async def _look_closely(self, hit: str) -> None:
        in_thread = partial(anyio.to_thread.run_sync, limiter=self._thread)
        marks = {number: one.mark for number, one in self._commands.items()}
        running = {number for number, one in self._commands.items() if one.returncode is None}
        overrun = await in_thread(self._find_overrun, hit, marks, running)
        if overrun is None:
            self._strikes = 0
            return
        self._strikes += 1
        if self._strikes >= MOST_STRIKES:
            self._blame(overrun.reason, [UNTRACED, *map(Family, running)])
            self._namespaces.kill()
        else:
            self._blame(overrun.reason, overrun.families)
            await in_thread(self._end, overrun.families, marks)
            self._hit_in_kernel()  # more of the same, until they died
        if overrun.of_files:
            await in_thread(self._temporary.remove_largest)
            self._files_removed()

    def _blame(self, reason: str, families: Collection[Family]) -> None:
        waited_for = [self._commands.get(one.origin) for one in families if not one.is_offspring]
        running = [one for one in waited_for if one and one.returncode is None]
        for command in running:
            command.overrun = reason
        if not families:
            self._remark(f"{reason[0].upper()}{reason[1:]}.")
        elif len(families) > sum(one.number not in self._services for one in running):
            self._remark(f"Processes that had been started earlier were ended, because {reason}.")

    # These block.

    def _find_overrun(self, hit: str, marks: dict[int, str], running: set[int]) -> "Overrun | None":
        limits = self._limits
        everyone = self._everyone()
        calls = [Family(number) for number in running - self._services]
        if hit == limits.too_many_processes or sum(one.threads for one in everyone) > limits.processes:
            return Overrun(limits.too_many_processes, self._heaviest(everyone, marks, lambda one: one.threads, calls))
        if hit:  # the kernel has killed the largest, so it cannot be found any more
            alive = {one.number for one in everyone}
            return Overrun(hit, [*calls, *map(Family, running & self._services - alive)])
        if sum(one.resident for one in everyone) > limits.memory:
            memory = {one: one.memory() for one in everyone}
            if sum(memory.values()) > limits.memory:
                return Overrun(limits.too_much_memory, self._heaviest(everyone, marks, memory.__getitem__, calls))
        if reason := self._temporary.overrun(everyone):
            families = self._families(self._everyone(), marks)
            holders = [family for family, its in families.items() if sum(map(_held, its)) > limits.temp // 8]
            offspring = [family for family in families if family.is_offspring]
            return Overrun(reason + FILES_REMOVED, {*(calls or offspring), *holders}, of_files=True)
        return None

    def _everyone(self) -> list[Member]:
        return census.members(str(self._namespaces.procfs), self._namespaces.numbers())

    def _families(self, everyone: Sequence[Member], marks: dict[int, str]) -> dict[Family, list[Member]]:
        origins = census.origins(everyone, marks)
        families = defaultdict(list)
        for one in everyone:
            origin = origins[one.number]
            families[Family(origin, origin in self._services and one.group != origin)].append(one)
        return families

    def _heaviest(
        self, everyone: Sequence[Member], marks: dict[int, str], weight: Callable[[Member], int], calls: list[Family]
    ) -> list[Family]:
        """What cannot be traced most likely comes from the calls that are running."""
        families = self._families(everyone, marks)
        heaviest = max(families, key=lambda family: sum(map(weight, families[family])), default=UNTRACED)
        return [heaviest, *calls] if heaviest == UNTRACED else [heaviest]

    def _end(self, families: Collection[Family], marks: dict[int, str]) -> None:
        """Until they are gone, with what they start meanwhile. If they breed faster than that, all are ended."""
        deadline = time.monotonic() + DEATH_WAIT_S
        spared: set[int] | None = None
        while time.monotonic() < deadline:
            found = self._families(self._everyone(), marks)
            if spared is None:
                spared = {one.number for family in found.keys() - families for one in found[family]}
            victims = [one for family in families for one in found.get(family, ()) if one.number not in spared]
            for one in victims:
                send_signal(Path(one.folder), signal.SIGKILL)
            if all(one.is_dead and one.parent in spared for one in victims):
                return
            time.sleep(0.005)
        self._namespaces.kill()


@dataclass(frozen=True)
class Overrun:
    reason: str
    families: Collection[Family]
    of_files: bool = False


def _held(member: Member) -> int:
    return sum(file.st_blocks * 512 for file in member.open_temporary_files())

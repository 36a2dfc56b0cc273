"""Ends what takes a sandbox over a limit. Where a cgroup holds the line, it tells which command has run into it."""

from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial

import anyio

from executor.concurrency import Signal
from executor.sandbox.limits.amounts import Limits
from executor.sandbox.limits.cgroups import Cgroup
from executor.sandbox.limits.culprits import UNTRACED, Commands, Culprits, Family
from executor.sandbox.limits.temporary import TemporaryFiles
from executor.sandbox.namespaces import Namespaces
from executor.sandbox.remarks import Remarks
from executor.sandbox.starters import EnclosedProcess

MOST_STRIKES = 3  # looks in a row that find it over, after which everything in it is ended
FILES_REMOVED = ". The largest temporary files have been removed"


class Watcher:
    def __init__(
        self,
        namespaces: Namespaces,
        limits: Limits,
        temporary: TemporaryFiles,
        cgroup: Cgroup | None,
        remarks: Remarks,
        files_removed: Callable[[], None],
    ) -> None:
        self._namespaces = namespaces
        self._limits = limits
        self._temporary = temporary
        self._cgroup = cgroup
        self._remarks = remarks
        self._files_removed = files_removed
        self._culprits = Culprits(namespaces, limits, temporary, cgroup is not None)
        self._commands: dict[int, EnclosedProcess] = {}
        self._services: set[int] = set()
        self._started = Signal()
        self._turn = anyio.Lock(fast_acquire=True)
        self._in_thread = partial(anyio.to_thread.run_sync, limiter=anyio.CapacityLimiter(1))
        self._strikes = 0
        self._is_stopped = False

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

    async def stop(self) -> None:
        """Before the keeper's id, by which it finds the processes, can become another's."""
        self._is_stopped = True
        with anyio.CancelScope(shield=True):
            async with self._turn:
                pass

    async def end_leftovers(self) -> bool:
        """All but the commands that are running. Returns whether there was any. Raises OSError."""
        async with self._turn:
            if self._is_stopped or self._namespaces.is_empty:
                return False
            commands = self._snapshot()
            families = await self._in_thread(self._culprits.leftovers, commands)
            if not await self._in_thread(self._culprits.end, families, commands):
                self._namespaces.kill()
            return bool(families)

    async def look(self) -> None:
        async with self._turn:
            with suppress(OSError):  # the next look tries again
                if self._is_stopped or not self._namespaces.is_open:
                    return
                hit = self._hit_in_kernel()
                if hit or self._namespaces.numbers() or self._temporary.may_be_over():
                    await self._look_closely(hit)
                else:
                    self._strikes = 0
                    self._culprits.forget()

    def _hit_in_kernel(self) -> str:
        if self._cgroup is None:
            return ""
        killed = self._cgroup.has_killed_for_memory()
        if self._cgroup.has_refused_a_process():
            return self._limits.too_many_processes
        return self._limits.too_much_memory if killed else ""

    def _snapshot(self) -> Commands:
        marks = {number: one.mark for number, one in self._commands.items()}
        running = {number for number, one in self._commands.items() if one.returncode is None}
        return Commands(marks, running, set(self._services))

    async def _look_closely(self, hit: str) -> None:
        commands = self._snapshot()
        overrun = await self._in_thread(self._culprits.find, hit, commands)
        if overrun is None:
            self._strikes = 0
            return
        self._strikes += 1
        self._remarks.went_over(overrun.reason)
        reason = overrun.reason + FILES_REMOVED if overrun.of_files else overrun.reason
        has_ended = False
        if self._strikes < MOST_STRIKES:
            self._blame(reason, overrun.families)
            has_ended = await self._in_thread(self._culprits.end, overrun.families, commands)
            self._hit_in_kernel()  # more of the same, until they died
        if not has_ended:
            self._blame(reason, [UNTRACED, *map(Family, commands.running)])
            self._namespaces.kill()
        if overrun.of_files:
            await self._in_thread(self._temporary.remove_largest)
            self._files_removed()

    def _blame(self, reason: str, families: Collection[Family]) -> None:
        """A call's exit tells of it. For all else there is a remark."""
        waited_for = [self._commands.get(one.origin) for one in families if not one.is_offspring]
        running = [one for one in waited_for if one and one.returncode is None]
        for command in running:
            command.overrun = reason
        if not families:
            self._remarks.add(f"{reason[0].upper()}{reason[1:]}.")
        elif len(families) > sum(one.number not in self._services for one in running):
            self._remarks.add(f"Processes that had been started earlier were ended, because {reason}.")

"""Whether a sandbox is over a limit, and which of its processes are to be ended for that. All of this blocks."""

import signal
import time
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from executor.sandbox.limits import census
from executor.sandbox.limits.amounts import Limits
from executor.sandbox.limits.census import Member
from executor.sandbox.limits.temporary import TemporaryFiles
from executor.sandbox.namespaces import Namespaces, send_signal

# Rounds of killing are counted, not timed, since a busy machine would use up any time in one.
MOST_ROUNDS = 500
MOST_GENERATIONS = 5


@dataclass(frozen=True)
class Family:
    """Processes that are ended together."""

    origin: int  # the number of the command that they come from
    is_offspring: bool = False  # the commands that a service has started, without the service


UNTRACED = Family(0)


@dataclass(frozen=True)
class Commands:
    """By number. A call is waited for. A service, such as an external agent, outlives its own commands."""

    marks: dict[int, str]
    running: set[int]
    services: set[int]

    @property
    def calls(self) -> list[Family]:
        """Those that are running."""
        return [Family(number) for number in self.running - self.services]


@dataclass(frozen=True)
class Overrun:
    reason: str
    families: Collection[Family]
    of_files: bool = False


@dataclass
class Culprits:
    _namespaces: Namespaces
    _limits: Limits
    _temporary: TemporaryFiles
    _has_cgroup: bool
    _largest: tuple[Member, Family] | None = None

    def find(self, hit: str, commands: Commands) -> Overrun | None:
        """`hit` is the limit that the kernel has enforced since the last call, if any."""
        limits = self._limits
        everyone = self._everyone()
        if hit == limits.too_many_processes or sum(one.threads for one in everyone) > limits.processes:
            return Overrun(limits.too_many_processes, _heaviest(everyone, commands, lambda one: one.threads))
        if hit:
            return Overrun(hit, self._killed_by_kernel(everyone, commands))
        if self._has_cgroup:
            self._note_largest(everyone, commands)
        if sum(one.resident for one in everyone) > limits.memory:
            memory = {one: one.memory() for one in everyone}
            if sum(memory.values()) > limits.memory:
                return Overrun(limits.too_much_memory, _heaviest(everyone, commands, memory.__getitem__))
        if reason := self._temporary.overrun(everyone):
            return Overrun(reason, self._writers(commands), of_files=True)
        return None

    def forget(self) -> None:
        """The sandbox has been seen empty. This does not block."""
        self._largest = None

    def _note_largest(self, everyone: Sequence[Member], commands: Commands) -> None:
        """The kernel kills the largest process, and does not say which that was."""
        self._largest = None
        largest = max(everyone, key=lambda one: one.resident, default=None)
        if largest and largest.resident > self._limits.memory // 4:
            families = _families(everyone, commands)
            self._largest = (largest, next(family for family in families if largest in families[family]))

    def _killed_by_kernel(self, everyone: Sequence[Member], commands: Commands) -> list[Family]:
        """The family of the largest process of the last look, if that has died. Else most likely a call."""
        if self._largest is None:
            return commands.calls
        largest, family = self._largest
        self._largest = None
        if any(one.number == largest.number and one.resident for one in everyone):
            return commands.calls
        if family.is_offspring:  # the service has seen its command die, and may have started the next
            return []
        return _with_source(family, commands)

    def _writers(self, commands: Commands) -> set[Family]:
        """Those that have written much, or hold much open. If there is none, whatever is at work."""
        families = _families(self._everyone(), commands)
        much = self._temporary.size // 4
        found = set()
        for family, members in families.items():
            held = sum(file.st_blocks * 512 for one in members for file in one.open_temporary_files())
            is_service = family.origin in commands.services & commands.running and not family.is_offspring
            if held > much or (not is_service and sum(one.written() for one in members) > much):
                found.add(family)
        if found:  # of a call that has ended, nothing can be told any more
            return found | {call for call in commands.calls if call not in families}
        return {*commands.calls} or {family for family in families if family.is_offspring}

    def leftovers(self, commands: Commands) -> list[Family]:
        """All but the commands that are running."""
        families = _families(self._everyone(), commands)
        return [family for family in families if family.is_offspring or family.origin not in commands.running]

    def end(self, families: Collection[Family], commands: Commands) -> bool:
        """Until they are gone, with what they start meanwhile. False if they breed faster than that."""
        spared: set[int] | None = None
        killed: set[int] = set()
        for done in range(MOST_ROUNDS):
            found = _families(self._everyone(), commands)
            if spared is None:
                spared = {one.number for family in found.keys() - families for one in found[family]}
            victims = [one for family in families for one in found.get(family, ()) if one.number not in spared]
            for one in victims:
                send_signal(Path(one.folder), signal.SIGKILL)
            if all(one.is_dead and one.parent in spared for one in victims):
                return True
            if done >= MOST_GENERATIONS and any(one.number not in killed for one in victims):
                return False
            killed |= {one.number for one in victims}
            time.sleep(0.01)
        return False

    def _everyone(self) -> list[Member]:
        return census.members(str(self._namespaces.procfs), self._namespaces.numbers())


def _families(everyone: Sequence[Member], commands: Commands) -> dict[Family, list[Member]]:
    origins = census.origins(everyone, commands.marks)
    families = defaultdict(list)
    for one in everyone:
        origin = origins[one.number]
        families[Family(origin, origin in commands.services and one.group != origin)].append(one)
    return families


def _heaviest(everyone: Sequence[Member], commands: Commands, weight: Callable[[Member], int]) -> list[Family]:
    families = _families(everyone, commands)
    heaviest = max(families, key=lambda family: sum(map(weight, families[family])), default=UNTRACED)
    return _with_source(heaviest, commands)


def _with_source(family: Family, commands: Commands) -> list[Family]:
    """What cannot be traced most likely comes from the calls that are running."""
    return [family, *commands.calls] if family == UNTRACED else [family]

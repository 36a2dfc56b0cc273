"""One node's turn at a queue: it takes what is ready, and lands, holds or sends back each of those tasks."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from executor.core import commands
from executor.core.batches import Bisection
from executor.core.landing import Hold, Landing, Offer
from executor.core.rules.landing import may_move
from executor.core.state import Task
from executor.core.text import abridged, if_any
from executor.delivery.check_runner import Failure
from executor.delivery.checks import Check
from executor.delivery.inspector import TipInspector
from executor.delivery.ledger import Ledger
from executor.delivery.stacking import Stack, Stacker
from executor.workspaces.git.target import TargetBranch, Tip


def landing_of(task: Task) -> Landing:
    assert task.landing
    return task.landing


def in_order(tasks: Sequence[Task]) -> list[Task]:
    return sorted(tasks, key=lambda task: (landing_of(task).since, task.position))


async def tip_for(target: TargetBranch, task: Task) -> Tip:
    """A missing target is made from the base of a task that was submitted to land on it, and otherwise from HEAD."""
    own_base = task.options.land == target.name and not task.workspace.root
    return await target.tip(task.workspace.base if own_base else None)


@dataclass
class Turn:
    """What it remembers only saves runs of a check. What a kill must not lose is stored, or is in the repository."""

    _task_ids: Sequence[str]
    _lease: str
    _ledger: Ledger
    _target: TargetBranch
    _stacker: Stacker
    _inspect: Callable[[str, Mapping[str, str]], TipInspector]
    _inspector: TipInspector | None = None
    _bisection: Bisection = field(default_factory=Bisection)
    _broken: Check | None = None  # that the suspects fail
    _witnesses: list[str] = field(default_factory=list)  # former suspects that have landed, and whose check that is

    async def tasks(self) -> list[Task]:
        """Those that are still in this node's hands, the oldest first."""
        tasks = await self._ledger.load(self._task_ids)
        tasks = in_order([task for task in tasks if landing_of(task).lease == self._lease])
        self._task_ids = [task.id for task in tasks]
        return tasks

    async def round(self, tasks: Sequence[Task]) -> None:
        """Takes them one move further. Raises Invalid or OSError, and may then be called again."""
        if paused := [task.id for task in tasks if not may_move(task)]:
            return await self._ledger.apply(dict.fromkeys(paused, commands.ReturnLanding(self._lease)))
        tip = await tip_for(self._target, tasks[0])
        if self._inspector is None or self._inspector.tip != tip.commit:
            self._inspector = self._inspect(tip.commit, await self._target.landed(tip))
        inspector = self._inspector
        if tip.exists and (there := [task.id for task in tasks if task.id in inspector.landed]):
            return await self._record({task_id: inspector.landed[task_id] for task_id in there})
        if offers := {task.id: offer for task in tasks if (offer := landing_of(task).offer)}:
            return await self._move(offers, tip)
        queue = {task.id: task for task in tasks}
        self._bisection = self._bisection.among(queue)
        chosen = [queue[one] for one in self._bisection.next_batch(list(queue), red=inspector.is_red)]
        stack = await self._stacker.stack(chosen, tip, inspector.landed)
        await self._set_aside(stack, queue, inspector)
        if stack.commits:
            await self._check([queue[one] for one in stack.commits], stack, inspector)
        return None

    async def _record(self, landed: Mapping[str, str]) -> None:
        name = self._target.name
        await self._ledger.apply({task_id: commands.RecordLanded(name, commit) for task_id, commit in landed.items()})

    async def _move(self, offers: Mapping[str, Offer], tip: Tip) -> None:
        """Only a batch that is still whole, and still on top of the tip."""
        offer = next(iter(offers.values()))
        commits = {task_id: one.commit for task_id, one in offers.items() if one.head == offer.head}
        is_whole = offer.tip == tip.commit and await self._target.adds(tip, offer.head) == set(commits.values())
        if is_whole and await self._target.move(tip, offer.head):
            await self._record(commits)
        else:
            await self._ledger.apply(dict.fromkeys(commits, commands.OfferLanding(self._lease, None)))

    async def _set_aside(self, stack: Stack, queue: Mapping[str, Task], inspector: TipInspector) -> None:
        lease = self._lease
        verdicts: dict[str, commands.LandingCommand] = {
            task_id: commands.HoldLanding(lease, Hold.OBSTACLE, reason) for task_id, reason in stack.obstacles.items()
        }
        for task_id, reason in stack.conflicts.items():
            if red := await inspector.why_red(queue[task_id]):  # no repair could pass on top of it
                verdicts[task_id] = self._held_for(red, inspector)
            else:
                witnesses = landing_of(queue[task_id]).witnesses
                verdicts[task_id] = commands.RepairLanding(lease, reason, inspector.tip, witnesses=witnesses)
        await self._ledger.apply(verdicts)

    async def _check(self, batch: Sequence[Task], stack: Stack, inspector: TipInspector) -> None:
        witnesses = [*self._witnesses, *(one for task in batch for one in landing_of(task).witnesses)]
        failure = await inspector.check(batch, stack.head, witnesses)
        ids = tuple(stack.commits)
        if failure is None:
            if self._broken and self._bisection.suspects:
                self._witnesses += (await inspector.owners(self._broken, batch))[:1]
            offers = {
                task_id: commands.OfferLanding(self._lease, Offer(inspector.tip, stack.head, commit))
                for task_id, commit in stack.commits.items()
            }
            await self._ledger.apply(offers, all_or_none=True)
        elif verdict := await self._verdict(batch, failure, inspector, witnesses):
            await self._ledger.apply({batch[0].id: verdict})
        else:
            self._bisection = Bisection(ids)
            self._broken = failure.check

    async def _verdict(
        self, batch: Sequence[Task], failure: Failure, inspector: TipInspector, witnesses: Sequence[str]
    ) -> commands.LandingCommand | None:
        """None while the search goes on."""
        task, *others = batch
        is_blamed = self._bisection.blames([one.id for one in batch])
        if others or not (is_blamed or inspector.is_red):
            return None
        if failure.unusable:
            return commands.HoldLanding(self._lease, Hold.TARGET, failure.message, inspector.tip)
        if red := await inspector.shares(failure, task):
            return self._held_for(red, inspector)
        if not is_blamed:
            return None
        broken = await inspector.owners(failure.check, await self._ledger.load(witnesses))
        kept = tuple(dict.fromkeys((*landing_of(task).witnesses, *broken)))
        reason = f"Merged with {self._target.name}, {_described(failure)}"
        return commands.RepairLanding(self._lease, reason, inspector.tip, failure.output, kept)

    def _held_for(self, red: Failure, inspector: TipInspector) -> commands.HoldLanding:
        reason = f"{self._target.name} is red, and this task does not make it green. On its tip, {_described(red)}"
        return commands.HoldLanding(self._lease, Hold.TARGET, reason, inspector.tip)


def _described(failure: Failure) -> str:
    last_lines = " ".join(failure.output.splitlines()[-3:])
    return f"{failure.message}{if_any(': {}', abridged(last_lines, 300))}".rstrip(".") + "."

"""Which checks a batch must pass on top of a tip, and whether it is the tip that fails them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from executor.core.state import Task
from executor.delivery.check_runner import CheckRunner, Failure
from executor.delivery.checks import Check, CheckFinder
from executor.delivery.ledger import Ledger


@dataclass
class TipInspector:
    """For one tip. Each method raises Invalid or OSError."""

    tip: str
    landed: Mapping[str, str]  # the commit of each task in its history, the latest first
    _ledger: Ledger
    _finder: CheckFinder
    _runner: CheckRunner
    _results: dict[Check, Failure | None] = field(default_factory=dict)  # on the tip itself

    @property
    def is_red(self) -> bool:
        """As far as is known."""
        return any(self._results.values())

    @property
    def _is_ours(self) -> bool:
        """Then it passed when it became the tip."""
        return next(iter(self.landed.values()), None) == self.tip

    async def check(self, batch: Sequence[Task], commit: str, witnesses: Sequence[str]) -> Failure | None:
        """The first failure of the batch, whose last commit this is. `witnesses` are landed tasks with a say in it."""
        own = await self._of_tasks(batch)
        excused = all(task.landing and task.landing.excused == self.tip for task in batch)
        last = [check for check in await self._of_last() if check in own or (not excused and await self._fails(check))]
        witnessed = await self._of_tasks(await self._ledger.load([one for one in witnesses if one in self.landed]))
        for check in dict.fromkeys([*await self._of_project(batch), *last, *witnessed, *own]):
            if failure := await self._runner.run(check, commit):
                return failure
        return None

    async def shares(self, failure: Failure, task: Task) -> Failure | None:
        """How the tip itself fails that check, if it is one that the tip should pass."""
        if failure.check in (*await self._of_project([task]), *await self._of_last()):
            return await self._run(failure.check)
        return None

    async def why_red(self, task: Task) -> Failure | None:
        for check in (*await self._of_project([task]), *await self._of_last()):
            if failure := await self._fails(check):
                return failure
        return None

    async def owners(self, check: Check, tasks: Sequence[Task]) -> list[str]:
        return [task.id for task in tasks if check in await self._finder.of_task(task)]

    async def _fails(self, check: Check) -> Failure | None:
        if self._is_ours:
            return self._results.get(check)
        return await self._run(check)

    async def _run(self, check: Check) -> Failure | None:
        """Twice if it fails, since a flaky test must not close the queue."""
        if check not in self._results:
            failure = await self._runner.run(check, self.tip) and await self._runner.run(check, self.tip)
            self._results[check] = None if failure and failure.unusable else failure
        return self._results[check]

    async def _of_tasks(self, tasks: Sequence[Task]) -> list[Check]:
        return [check for task in tasks for check in await self._finder.of_task(task)]

    async def _of_project(self, tasks: Sequence[Task]) -> list[Check]:
        return [check for task in tasks for check in await self._finder.of_project(task, self.tip)]

    async def _of_last(self) -> list[Check]:
        return await self._of_tasks(await self._ledger.load(list(self.landed)[:1]))

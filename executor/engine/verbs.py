"""Operator verbs, with what has to happen around their commit."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from executor.core.commands import LiftBudgetBlock, RenewApprovals
from executor.core.errors import Refused
from executor.core.rules.verbs import Answer, Approve, Block, Cancel, Land, Unblock, Verb
from executor.core.state import Ending, Job, Reason, Step, Task
from executor.core.units import format_time
from executor.engine import budgets
from executor.engine.attempts import settle_for_absent_node
from executor.engine.engine import Engine
from executor.engine.error_handler import ErrorHandler
from executor.store.spend import set_group_caps

STOP_WAIT_S = 4


@dataclass
class Operator:
    _engine: Engine
    _errors: ErrorHandler
    _recover_dead_nodes: Callable[[], Awaitable[None]]

    async def apply(self, task_id: str, verb: Verb, actor: str) -> Task:
        """Raises Refused or Invalid."""
        extra_sql = []
        if isinstance(verb, Unblock) and verb.caps_group:
            group = (await self._engine.load(task_id)).group
            extra_sql.append(set_group_caps(group or "", verb.group_max_cost, verb.group_max_tokens))
        if isinstance(verb, Answer | Approve):
            await self._require_due(await self._engine.load(task_id))
        try:
            task = (await self._engine.apply(task_id, verb, actor=actor, extra_sql=extra_sql)).task
        except Refused as error:
            if error.code == "approval_expired":  # with no node alive, nobody else would ask again
                await self._engine.apply(task_id, RenewApprovals())
            raise
        if extra_sql:
            await lift_group_blocks(self._engine, self._errors)
        if isinstance(verb, Cancel | Block) and _being_stopped(task):
            return await self._wait_until_stopped(task_id)
        return task

    async def apply_all(self, task_ids: Sequence[str], verb: Land, actor: str) -> list[Task]:
        """In one commit, so that the tasks are checked together. Raises Refused or Invalid."""
        return [one.task for one in await self._engine.apply_all(dict.fromkeys(task_ids, verb), actor=actor)]

    async def _require_due(self, task: Task) -> None:
        """A gate that is a task's first step is open from the start, but must not get it past --after or --at."""
        if unmet := await self._engine.store.tasks.unmet(task):
            raise Refused("not_its_turn", f"The task comes after {', '.join(unmet)}. Answer when that has succeeded.")
        if task.options.at > self._engine.store.now():
            raise Refused("not_its_turn", f"The task is not due until {format_time(task.options.at)}. Answer then.")

    async def _wait_until_stopped(self, task_id: str) -> Task:
        """Wait for nodes to stop their attempts. For one that is dead or frozen, end the attempt in its place."""
        await self._recover_dead_nodes()
        task = await self._engine.wait_until(task_id, lambda task: not _being_stopped(task), STOP_WAIT_S)
        for step in _being_stopped(task):
            ending = Ending.CANCELLED if task.cancelled else Ending.BLOCKED
            now = self._engine.store.now()
            applied = await settle_for_absent_node(
                self._engine, task, step.id, ending, proven_dead=False, last_seen=now
            )
            task = applied.task
        return task


async def cancel_unfinished(engine: Engine, task_id: str, actor: str) -> None:
    """For a task that has just succeeded, `Cancel` would mean that its pull request is to be left alone."""

    async def unless_over(task: Task) -> Cancel | None:
        return None if task.is_over else Cancel()

    with suppress(Refused):  # it may have landed, which its landing will tell
        await engine.apply(task_id, unless_over, actor=actor)


def _being_stopped(task: Task) -> list[Step]:
    live = (step for step in task.steps.values() if step.live and step.job is Job.ACTION)
    return [step for step in live if task.cancelled or step.block_asked is not None]


async def lift_group_blocks(engine: Engine, errors: ErrorHandler) -> None:
    """Unblock the tasks of each group whose cap has been raised."""
    for group, task_ids in (await engine.store.spend.held_by_groups()).items():
        if all(budget.left > 0 for budget in await budgets.of_group(engine.store, group)):
            for task_id in task_ids:
                async with errors.isolating(task_id):
                    await engine.apply(task_id, LiftBudgetBlock(Reason.GROUP_BUDGET))

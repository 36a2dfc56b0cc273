"""Operator verbs, with what has to happen around their commit."""

from collections.abc import Callable
from contextlib import nullcontext, suppress

import anyio

from executor.core.commands import RenewApprovals
from executor.core.errors import Refused, Unavailable
from executor.core.rules.verbs import Answer, Approve, Block, Cancel, Unblock, Verb
from executor.core.state import Step, Task
from executor.core.status import Ending, Job
from executor.core.units import format_time
from executor.daemon.maintenance.recovery import recover
from executor.daemon.maintenance.sweep import free_groups
from executor.daemon.services import Services
from executor.engine.attempts import settle_for_absent_node
from executor.engine.error_handler import ErrorHandler
from executor.store.spend import set_group_caps

STOP_WAIT_S = 4


async def operate(services: Services, task_id: str, verb: Verb, actor: str) -> Task:
    """Raises Refused or Invalid."""
    engine = services.engine
    also = []
    if isinstance(verb, Unblock) and (verb.group_max_cost is not None or verb.group_max_tokens):
        also.append(
            set_group_caps((await engine.load(task_id)).group or "", verb.group_max_cost, verb.group_max_tokens)
        )
    if isinstance(verb, Answer | Approve):
        await _require_its_turn(services, await engine.load(task_id))
    try:
        task = (await engine.apply(task_id, verb, actor=actor, also=also)).task
    except Refused as error:
        if error.code == "approval_expired":  # with no node alive, nobody else would ask again
            await engine.apply(task_id, RenewApprovals())
        raise
    if also:
        await free_groups(services, ErrorHandler())
    if isinstance(verb, Cancel | Block) and _being_stopped(task):
        return await _see_stopped(services, task_id)
    return task


async def _require_its_turn(services: Services, task: Task) -> None:
    """A gate that is a task's first step is open from the start, but must not get the task past --after or --at."""
    if unmet := await services.store.tasks.unmet(task):
        raise Refused("not_its_turn", f"The task comes after {', '.join(unmet)}. Answer when that has succeeded.")
    if task.options.at > services.store.now():
        raise Refused("not_its_turn", f"The task is not due until {format_time(task.options.at)}. Answer then.")


def _being_stopped(task: Task) -> list[Step]:
    live = (step for step in task.steps.values() if step.live and step.job is Job.ACTION)
    return [step for step in live if task.cancelled or step.block_asked is not None]


async def _see_stopped(services: Services, task_id: str) -> Task:
    """Wait for nodes to stop their attempts. For one that is dead or frozen, end the attempt in its place."""
    await recover(services, ErrorHandler())
    task = await wait_until(services, task_id, lambda task: not _being_stopped(task), STOP_WAIT_S)
    for step in _being_stopped(task):
        ending = Ending.CANCELLED if task.cancelled else Ending.BLOCKED
        last_seen = services.store.now()
        task = (
            await settle_for_absent_node(services.engine, task, step.id, ending, proven_dead=False, last_seen=last_seen)
        ).task
    return task


async def wait_until(services: Services, task_id: str, done: Callable[[Task], bool], seconds: float) -> Task:
    """The task once `done` holds, or as it is after `seconds`."""
    with services.engine.watch(task_id) as watch:
        kept_fresh = seconds >= 1 and watch.record and watch.users > 1  # by its worker, or by another who waits
        if not kept_fresh:
            with suppress(Unavailable) if watch.record else nullcontext():  # what is known beats an error
                await services.engine.load(task_id)
        with anyio.move_on_after(seconds):
            while watch.record and not done(watch.record.task):
                await watch.changed.next().wait()
        assert watch.record
        return watch.record.task

"""Claiming and settling attempts: the commands whose facts come from the stored log."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from executor.core.commands import Claim, Outcome, Settle
from executor.core.errors import Unavailable
from executor.core.log import Charge, Entry, streak
from executor.core.rules.attempts import current
from executor.core.state import Ending, StepStatus, Task
from executor.engine.engine import Applied, Engine
from executor.store.database import Conflict


@dataclass(frozen=True)
class Claimant:
    node: str
    host: str
    lease: str
    lanes: tuple[str, ...]
    workspaces: Path
    adopts: bool = True


async def claim(engine: Engine, task_id: str, step_id: str, claimant: Claimant) -> Applied | None:
    """None if the step must wait for a lock or for another task.

    The claim is won if the step's live attempt names our lease, which also holds after a commit whose reply was lost.
    """
    store = engine.store
    waiting = False

    async def compose(task: Task) -> Claim | None:
        nonlocal waiting
        step = task.steps.get(step_id)
        if step is None or step.status is not StepStatus.READY:
            return None
        if unmet := await store.tasks.unmet(task):
            await store.queue.follow(task_id, next(iter(unmet)))
            waiting = True
            return None
        cursor = 0
        if step.attempts and (last := await store.logs.newest(task_id, step_id, 1)):
            cursor = last[0].seq
        path = _workspace_path(task, claimant)
        return Claim(
            step_id, claimant.node, claimant.host, claimant.lease, claimant.lanes, cursor, path, claimant.adopts
        )

    try:
        applied = await engine.apply(task_id, compose, retry_conflicts=False)
    except Conflict:
        return None
    if waiting and not applied.changed:
        return None
    return applied


def _workspace_path(task: Task, claimant: Claimant) -> str:
    """A workspace of ours stays where another node of this host made it, unless the state folder has been moved."""
    place = task.workspace
    if place.path and (not place.traits.managed or (place.host == claimant.host and os.path.isdir(place.path))):
        return place.path
    return str(claimant.workspaces / task.id)


async def settle(
    engine: Engine, task_id: str, command: Settle, entries: Sequence[Entry] = (), charges: Sequence[Charge] = ()
) -> Applied:
    """End an attempt, with its last log entries. Of any number of callers, one changes the task."""

    async def compose(task: Task) -> Settle | None:
        step = current(task, command.step, command.attempt)
        if step is None:
            return None
        if command.outcome.ending is Ending.SUCCEEDED:
            return command
        newest_first = [entry.type for entry in reversed(entries)]
        with suppress(Unavailable):  # a log that cannot be read proves nothing
            before = min((entry.seq for entry in entries), default=None)
            newest_first += await engine.store.logs.tool_results(task_id, step.id, step.attempts[-1].cursor, before)
        return replace(command, outcome=replace(command.outcome, streak=streak(newest_first)))

    return await engine.apply(task_id, compose, entries=entries, charges=charges)


async def settle_for_absent_node(
    engine: Engine, task: Task, step_id: str, ending: Ending, *, proven_dead: bool, last_seen: int
) -> Applied:
    """End a step's live attempt, whose node is dead or does not answer."""
    attempt = task.steps[step_id].live
    logs = engine.store.logs
    if attempt is None:
        return Applied(task, changed=False)
    last = await logs.newest(task.id, step_id, 1)
    outcome = Outcome(
        ending,
        f'Node "{attempt.node}" was lost while the step ran.' if ending is Ending.LOST else "",
        progressed=await logs.has_reply(task.id, step_id, attempt.cursor, attempt.number),
        proven_dead=proven_dead,
        ran_until=max(last_seen, attempt.started_at, *(entry.time for entry in last)),
    )
    return await settle(engine, task.id, Settle(step_id, attempt.number, outcome))

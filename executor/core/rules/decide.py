"""The one way a task changes."""

from dataclasses import replace

from executor.core import summary
from executor.core.commands import (
    Arrive,
    BlockForBug,
    Claim,
    ExpireNodeWait,
    LiftBudgetBlock,
    Promote,
    RecordProgress,
    Release,
    RenewApprovals,
    Settle,
    Submit,
    Warn,
)
from executor.core.policy import Policy
from executor.core.rules import attempts, bugs, failure, gates, graph, verbs
from executor.core.rules.change import Change
from executor.core.rules.verbs import Verb
from executor.core.state import Task
from executor.core.status import TASK_ENDED, TASK_MOVING, TaskStatus

Command = (
    Submit
    | Claim
    | Arrive
    | RecordProgress
    | Warn
    | Settle
    | Promote
    | LiftBudgetBlock
    | ExpireNodeWait
    | RenewApprovals
    | Release
    | BlockForBug
    | Verb
)


def decide(task: Task, command: Command, policy: Policy, now: int) -> Change:
    """What `command` does to `task`. Raises Refused or Invalid; a command that comes too late yields no events."""
    change = Change(task, policy, now)
    match command:
        case Submit():
            change.emit("submitted", title=task.title, definition=task.definition)
            graph.add_steps(change, "")
        case Claim():
            attempts.claim(change, command)
        case Arrive():
            attempts.arrive(change, command)
        case RecordProgress():
            attempts.progress(change, command)
        case Settle():
            failure.settle(change, command)
        case Promote():
            failure.promote(change)
        case LiftBudgetBlock(reason):
            failure.lift_block(change, reason)
        case ExpireNodeWait():
            attempts.expire_node_wait(change, command)
        case RenewApprovals():
            gates.refresh(change, expire=True)
        case Warn(notice) if notice not in task.warnings:
            change.warn(notice)
            change.emit("warning", code=notice.code, message=notice.message)
        case Release(lease) if task.owner == lease:
            # With no daemon to work it, its locks would hold up every later `run` in that folder.
            change.task = replace(change.task, owner=None, holds_locks=task.holds_locks and task.has_live_attempt)
            change.emit("released")
        case Warn() | Release():
            pass
        case BlockForBug():
            bugs.block_for_bug(change, command)
        case _:
            verbs.operate(change, command)
    if change.events:
        graph.advance(change)
        if change.task.workspace.tree != task.workspace.tree:
            gates.refresh(change)
        _conclude(change, task)
    return change


def _has_status(task: Task, step_id: str, status: TaskStatus) -> bool:
    return step_id in task.steps and task.steps[step_id].status.value == status.value


def _conclude(change: Change, before: Task) -> None:
    task = change.task
    status = summary.status(task)
    if task.holds_locks and status not in TASK_MOVING and not task.has_live_attempt:
        task = change.task = replace(task, holds_locks=False)
    # One question straight after another leaves the status as it was, and is news all the same.
    newly_held = status not in TASK_ENDED | TASK_MOVING and any(
        _has_status(task, one, status) and not _has_status(before, one, status) for one in change.touched
    )
    if status is task.status and not newly_held:
        return
    if status in TASK_ENDED:
        change.task = replace(task, status=status, ended_at=change.now, owner=None, paused=False)
    else:
        change.task = replace(task, status=status, ended_at=None)
    if status not in TASK_MOVING and status is not TaskStatus.PAUSED:
        problem = summary.error(change.task)
        details = {"code": problem.code, "message": problem.message} if problem else {}
        change.emit(status.replace("_", "-"), **details)

"""The one way a task changes."""

from dataclasses import replace
from typing import assert_never

from executor.core import commands, judgement, summary
from executor.core.policy import Policy
from executor.core.rules import (
    attempts,
    bugs,
    evidence,
    failure,
    gates,
    graph,
    landing,
    messages,
    publishing,
    pull_requests,
    pushes,
    repairs,
    resets,
    verbs,
)
from executor.core.rules.change import Change
from executor.core.state import TASK_ACTIVE, TASK_ENDED, Task, TaskStatus

Command = commands.SystemCommand | verbs.Verb


def decide(task: Task, command: Command, policy: Policy, now: int) -> Change:
    """What `command` does to `task`. Raises Refused or Invalid; a command that comes too late yields no events."""
    change = Change(task, policy, now)
    match command:
        case commands.Submit():
            change.emit("submitted", title=task.title, definition=task.definition)
            graph.add_steps(change, "")
        case commands.BlockForBug():
            bugs.block_for_bug(change, command)
        case verbs.Verb():
            verbs.operate(change, command)
        case _ if isinstance(command, commands.AttemptCommand):
            _apply_to_attempt(change, command)
        case _ if isinstance(command, commands.SweepCommand):
            _apply_sweep(change, command)
        case _ if isinstance(command, commands.PushCommand):
            pushes.apply(change, command)
        case _ if isinstance(command, commands.PullRequestCommand):
            pull_requests.apply(change, command)
        case _:
            landing.apply(change, command)
    if change.events:
        graph.advance(change)
        landing.advance(change)
        pushes.advance(change)
        if change.task.workspace.tree != task.workspace.tree:
            gates.refresh(change)
        _conclude(change, task)
    return change


def _apply_to_attempt(change: Change, command: commands.AttemptCommand) -> None:
    match command:
        case commands.Claim():
            attempts.claim(change, command)
        case commands.Arrive():
            attempts.arrive(change, command)
        case commands.Rebase():
            publishing.rebase(change, command)
        case commands.RecordProgress():
            attempts.progress(change, command)
        case commands.RecordVerdict():
            publishing.record_verdict(change, command)
        case commands.RecordRun():
            evidence.record_run(change, command)
        case commands.RecordEvidence():
            evidence.record_evidence(change, command)
        case commands.SendBack():
            repairs.send_back(change, command)
        case commands.Deliver():
            messages.deliver(change, command)
        case commands.RecordReset():
            resets.record(change, command)
        case commands.Settle():
            failure.settle(change, command)
        case commands.Warn(notice) if notice not in change.task.warnings:
            change.warn(notice)
            change.emit("warning", code=notice.code, message=notice.message)
        case commands.Warn():
            pass
        case commands.Withdraw(code, step):
            change.withdraw(code, step)
        case _:
            assert_never(command)


def _apply_sweep(change: Change, command: commands.SweepCommand) -> None:
    task = change.task
    match command:
        case commands.Promote():
            failure.promote(change)
        case commands.LiftBudgetBlock(reason):
            failure.lift_block(change, reason)
        case commands.ExpireNodeWait():
            attempts.expire_node_wait(change, command)
        case commands.RenewApprovals():
            gates.refresh(change, expire=True)
        case commands.Release(lease) if task.owner == lease:
            # With no daemon to work it, its locks would hold up every later `run` in that folder.
            change.task = replace(change.task, owner=None, holds_locks=task.holds_locks and task.has_live_attempt)
            change.emit("released")
        case commands.Release():
            pass
        case _:
            assert_never(command)


def _has_status(task: Task, step_id: str, status: TaskStatus) -> bool:
    return step_id in task.steps and task.steps[step_id].status.value == status.value


def _conclude(change: Change, before: Task) -> None:
    task = change.task
    status = summary.status(task)
    if task.holds_locks and status not in TASK_ACTIVE and not task.has_live_attempt:
        task = change.task = replace(task, holds_locks=False)
    # One question straight after another leaves the status as it was, and is news all the same.
    newly_held = status not in TASK_ENDED | TASK_ACTIVE and any(
        _has_status(task, one, status) and not _has_status(before, one, status) for one in change.touched
    )
    if status is task.status and not newly_held:
        return
    if status in TASK_ENDED:
        change.task = replace(task, status=status, ended_at=change.now, owner=None, paused=False)
    else:
        change.task = replace(task, status=status, ended_at=None)
    if status not in TASK_ACTIVE and status is not TaskStatus.PAUSED:
        event = status.replace("_", "-")
        if problem := summary.error(change.task):
            change.emit(event, code=problem.code, message=problem.message)
        elif status is TaskStatus.SUCCEEDED and (standing := judgement.standing(change.task)):
            change.emit(event, evidence=standing.level, reason=standing.reason)
        else:
            change.emit(event)

"""Finished work on its way to its pull request: queued, held, pushed, or back with its agent."""

from dataclasses import replace

from executor.core import commands, judgement, summary
from executor.core.forge import is_settled
from executor.core.pull_request import PullRequest, Push, PushHold, PushStatus
from executor.core.rules import transitions
from executor.core.rules.change import Change
from executor.core.state import Step, StepStatus, Task, TaskStatus
from executor.core.workspace import Onto

MAX_OVERTAKEN = 3  # a bot that commits after every push would otherwise keep the agent busy


def advance(change: Change) -> None:
    """After the steps have moved."""
    task = change.task
    if not task.options.pull_request or task.push or summary.of_steps(task) is not TaskStatus.SUCCEEDED:
        return
    if task.workspace.is_unchanged:
        fail(change, Push(), "The task has changed nothing, so there is nothing to push.")
    else:
        queue(change, Push())


def is_due(task: Task) -> bool:
    """Whether a node may write to the forge for it."""
    push = task.push
    if push is None or task.paused:
        return False
    return push.status is PushStatus.QUEUED or push.hold is PushHold.ACCESS


def may_go_on(task: Task, now: int) -> bool:
    """Not while the forge may still be opening a pull request for an earlier try."""
    if task.push and is_on_remote(task) and not is_settled(task.push.sent_at, now):
        return False
    return is_due(task)


def is_on_remote(task: Task) -> bool:
    return bool(task.push and task.push.commit and task.push.commit == task.workspace.upstream)


def apply(change: Change, command: commands.PushCommand) -> None:
    """What has happened at the forge is recorded whenever it is told. All else is about the head that is due."""
    task = change.task
    push = task.push
    if push is None:
        return
    match command:
        case commands.RecordPushed(commit):
            if commit == push.commit and not is_on_remote(task):
                workspace = replace(task.workspace, head=commit, upstream=commit)
                change.task = replace(task, workspace=workspace, push=replace(push, sent_at=change.now))
                change.emit("pushed", commit=commit)
        case commands.RecordPullRequest():
            _record_pull_request(change, push, command)
        case _ if not is_due(task) or command.head != task.workspace.head:
            pass
        case commands.BeginPush(_, push.commit) if push.hold:
            pass  # it stays held through each try, or every poll would tell a person again
        case commands.BeginPush(_, commit, draft):
            _put(change, replace(push, commit=commit, draft=draft, sent_at=change.now), PushStatus.QUEUED)
            change.emit("push-started", commit=commit)
        case commands.HoldPush(_, hold, reason):
            _hold(change, push, hold, reason)
        case commands.FailPush(_, reason):
            fail(change, push, reason)
        case commands.ReworkPush():
            _rework(change, push)


def _record_pull_request(change: Change, push: Push, command: commands.RecordPullRequest) -> None:
    if change.task.pull_request is None:
        opened = PullRequest(command.number, command.url, tended=not change.task.cancelled)
        change.task = replace(change.task, pull_request=opened)
        change.emit("pull-request-opened", url=command.url, number=command.number, draft=push.draft or None)
    elif not push.has_ended:
        change.emit("pull-request-updated", url=command.url, number=command.number, draft=push.draft or None)
    if not push.has_ended:
        _put(change, push, PushStatus.PUSHED)


def _put(
    change: Change, push: Push, status: PushStatus, reason: str | None = None, hold: PushHold | None = None
) -> None:
    change.task = replace(change.task, push=replace(push, status=status, reason=reason, hold=hold))


def queue(change: Change, push: Push) -> None:
    _put(change, push, PushStatus.QUEUED)
    change.emit("push-queued", target=change.task.options.pull_request, head=change.task.workspace.head)


def _hold(change: Change, push: Push, hold: PushHold | None, reason: str) -> None:
    if hold is None:  # an outage, which is news once however its words vary
        if push.hold or not push.reason:
            _put(change, push, PushStatus.QUEUED, reason)
            change.emit("push-wait", message=reason)
    elif (hold, reason) != (push.hold, push.reason):
        if hold is not PushHold.ACCESS and not is_on_remote(change.task):
            push = replace(push, commit=None)
        _put(change, push, PushStatus.HELD, reason, hold)
        change.emit("push-held", head=change.task.workspace.head, message=reason)


def fail(change: Change, push: Push, reason: str) -> None:
    _put(change, push, PushStatus.FAILED, reason)
    change.emit("push-failed", message=reason)


def repairer(task: Task) -> Step | None:
    """The step to which the work can go back."""
    step = judgement.working_step(task)
    if step is None or task.spec(step.id).once or step.status is not StepStatus.SUCCEEDED:
        return None
    return step


def _rework(change: Change, push: Push) -> None:
    task = change.task
    step = repairer(task)
    reason = "Somebody has pushed to the pull request's branch meanwhile."
    if step is None or task.overtaken >= MAX_OVERTAKEN:
        return fail(change, replace(push, commit=None), f"{reason} That has happened {task.overtaken + 1} times.")
    change.task = replace(task, overtaken=task.overtaken + 1)
    return send_back(change, step, reason)


def send_back(change: Change, step: Step, reason: str) -> None:
    """In a new conversation. The step answers for the whole change, so the task fails if it does."""
    task = change.task
    workspace = replace(task.workspace, onto=onto_pull_request(task))
    change.task = replace(task, push=None, workspace=workspace, judging=step.id, reopenings=0)
    change.emit("step-reopened", step, message=reason)
    change.note(step, f"The work goes back to its agent. {reason}".rstrip())
    transitions.requeue(change, transitions.reset(step))


def onto_pull_request(task: Task) -> Onto | None:
    """A repair works on its pull request's branch as that is now, merged with the target."""
    if repair := task.options.repair:
        return Onto(task.options.pull_request, branch=repair.branch)
    return None

"""What an operator's verbs do to a push. Each raises Refused."""

from dataclasses import replace

from executor.core.errors import Refused
from executor.core.landing import REJECTED
from executor.core.pull_request import Push, PushHold, PushStatus
from executor.core.rules import pushes
from executor.core.rules.change import Change
from executor.core.rules.selection import require_head
from executor.core.state import Ladder, Overrides, Task
from executor.core.text import if_any


def held(task: Task) -> Push | None:
    """The push, if it is what `approve` and `reject` mean."""
    if task.push and task.push.status is PushStatus.HELD:
        return task.push
    return None


def approve(change: Change, push: Push, shown: str | None) -> None:
    """Only a hold that has named a change to CI can approve one."""
    head = change.task.workspace.head
    require_head(change.task, shown)
    change.emit("approved", target=change.task.options.pull_request, head=head)
    if push.hold is PushHold.APPROVAL:
        push = replace(push, approved=head)
    pushes.queue(change, push)


def reject(change: Change, push: Push, message: str | None) -> None:
    change.emit("rejected", target=change.task.options.pull_request, message=message)
    pushes.fail(change, push, f"{REJECTED}{if_any(': {}', message) or '.'}{_unknown_outcome(change.task)}")


def cancel(change: Change) -> None:
    if (push := change.task.push) and not push.has_ended:
        pushes.fail(change, push, f"It was cancelled.{_unknown_outcome(change.task)}")


def _unknown_outcome(task: Task) -> str:
    if task.push and task.push.commit:
        return f" Its commit {task.push.commit[:12]} may be on the forge already, with a pull request."
    return ""


def retry(change: Change, push: Push, given: Overrides) -> None:
    """Back to the agent, unless the forge was in the way and the operator has nothing new for it."""
    task = change.task
    if task.pull_request and push.status is PushStatus.PUSHED:
        hint = "To send it back to its agent, ask for changes in a review there."
        raise Refused("nothing_to_retry", f"There is nothing to retry: the work is in {task.pull_request.url}. {hint}")
    step = pushes.repairer(task)
    may_be_on_remote = push.commit and not pushes.is_on_remote(task)
    if given != Overrides() and (step is None or may_be_on_remote):
        problem = "The work cannot go back to an agent: it has no step that may run again, or may have been pushed."
        raise Refused("nothing_to_retry", f"{problem} Retry it with no options, or submit a new task.")
    if push.status is PushStatus.QUEUED and not given.node:
        raise Refused("nothing_to_retry", "There is nothing to retry: the work is queued to be pushed.")
    if step is None and task.workspace.is_unchanged:
        raise Refused("nothing_to_retry", f"There is nothing to retry. {push.reason} Submit a new task.")
    change.emit("retried", model=given.model, message=given.guidance, **given.commands)
    blameless = given == Overrides() and (push.hold in (PushHold.ACCESS, PushHold.RETRY) or bool(push.commit))
    if step is None or blameless:
        return pushes.queue(change, push)
    change.task = replace(task, overtaken=0, retried=True)
    if given.node:
        change.task = replace(change.task, workspace=task.workspace.free_to_move())
    step = replace(step, ladder=Ladder(), overrides=step.overrides.updated(given))
    return pushes.send_back(change, step, push.reason or "")

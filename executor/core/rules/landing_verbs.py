"""What an operator's verbs do to a landing. Each raises Refused or Invalid."""

from dataclasses import replace

from executor.core.branches import require_target
from executor.core.errors import Invalid, Refused
from executor.core.landing import REJECTED, Hold, Landing, LandingStatus, Offer
from executor.core.rules import landing as rules
from executor.core.rules.change import Change
from executor.core.rules.selection import require_head
from executor.core.state import TASK_ENDED, Ladder, Overrides, Task, TaskStatus
from executor.core.text import if_any


def land(change: Change, target: str, *, force: bool) -> None:
    """Work that is on its way there already is left as it is."""
    task = change.task
    require_git(task)
    require_target(target, task.workspace.branch)
    if task.options.pull_request:
        raise Refused("landing_elsewhere", f"Task {task.id} is for a pull request. Merge that, to have its work.")
    landing = _landing_on(change, target)
    if landing is None:
        return
    if force:
        change.emit("landing-forced", target=target, head=task.workspace.head)
        landing = replace(landing, approved=task.workspace.head, waived=rules.objection(task))
    rules.admit(change, landing)


def require_git(task: Task) -> None:
    if not task.workspace.traits.has_branch:
        problem = f"Task {task.id} has a {task.workspace.kind} workspace, and so no branch of its own."
        raise Invalid("not_git", f"{problem} Only a task that was submitted with --worktree has one.")


def _landing_on(change: Change, target: str) -> Landing | None:
    """The one to put in the queue."""
    task = change.task
    landing = task.landing
    if landing and landing.target == target and not task.cancelled:
        if landing.commit and not task.has_live_attempt:
            return _once_more(landing, landing.commit, change.now)
        if landing.status is LandingStatus.FAILED and not task.has_live_attempt:
            return replace(landing, since=change.now, repairs=0, approved=None, waived=None)
        return held(task)
    if task.options.land == target and task.status not in TASK_ENDED:
        return None
    if landing and (not landing.has_ended or task.has_live_attempt):
        hint = "Let that end first."
        if held(task):
            hint = f"End that first, with `executor reject {task.id}`."
        elif not landing.decides:  # otherwise it would cancel the task, which is final
            hint = f"Let that end first, or end it with `executor cancel {task.id}`."
        raise Refused("landing_elsewhere", f"Task {task.id} is landing on {landing.target}. {hint}")
    fresh = Landing(target, change.now)
    if landing:
        fresh = replace(fresh, summary=landing.summary, original=None if landing.commit else landing.original)
    if landing and task.status is TaskStatus.FAILED:
        return replace(fresh, decides=True, step=landing.step)
    if task.status is not TaskStatus.SUCCEEDED:
        problem = f"Task {task.id} is {task.status}, and only work that has succeeded can land."
        raise Refused("not_succeeded", f"{problem} See `executor why {task.id}`.")
    return fresh


def _once_more(landed: Landing, commit: str, now: int) -> Landing:
    """The target may have been reset since. As with any offer, a node looks for the work there before all else."""
    offer = Offer(tip="", head=commit, commit=commit)
    return Landing(
        landed.target, now, summary=landed.summary, approved=landed.approved, waived=landed.waived, offer=offer
    )


def held(task: Task) -> Landing | None:
    """The landing, if it is what `approve` and `reject` mean."""
    if task.landing and task.landing.status is LandingStatus.HELD and not task.landing.is_with_agent:
        return task.landing
    return None


def approve(change: Change, landing: Landing, shown: str | None) -> None:
    """`shown` is the head that the person has looked at."""
    task = change.task
    head = task.workspace.head
    require_head(task, shown)
    change.emit("approved", target=landing.target, head=head)
    if landing.hold is Hold.TARGET:
        landing = replace(landing, excused=landing.tip)
    rules.admit(change, replace(landing, approved=head))


def reject(change: Change, landing: Landing, message: str | None) -> None:
    change.emit("rejected", target=landing.target, message=message)
    rules.fail(change, landing, f"{REJECTED}{if_any(': {}', message) or '.'}{_unknown_outcome(landing)}")


def cancel(change: Change, landing: Landing) -> None:
    if landing.offer and landing.status is not LandingStatus.HELD:
        problem = f"The work has passed, and may be on {landing.target} already."
        raise Refused("landing_under_way", f"{problem} See `executor why {change.task.id}`.")
    rules.fail(change, landing, f"It was cancelled.{_unknown_outcome(landing)}")


def _unknown_outcome(landing: Landing) -> str:
    if landing.offer:
        return f" Whether its commit {landing.offer.commit} had reached {landing.target} could not be told."
    return ""


def retry(change: Change, landing: Landing, given: Overrides) -> None:
    """Back to the agent, unless it is held for no fault of its own and the operator has nothing new for it."""
    task = change.task
    if landing.status not in (LandingStatus.HELD, LandingStatus.FAILED) or task.has_live_attempt:
        state = f"is landing on {landing.target}."
        if landing.commit:
            state = f"has landed on {landing.target}. If it has gone from there, `executor land` puts it back."
        raise Refused("nothing_to_retry", f"There is nothing to retry: the work {state}")
    step = rules.repairer(task, landing)
    if given != Overrides() and (step is None or landing.offer):
        problem = "The work cannot go back to an agent: it has no step that may run again, or may have landed."
        raise Refused("nothing_to_retry", f"{problem} Retry it with no options, or submit a new task.")
    change.emit("retried", target=landing.target, model=given.model, message=given.guidance, **given.commands)
    landing = replace(landing, repairs=0, witnesses=())
    blameless = landing.hold in (Hold.TARGET, Hold.OBSTACLE) and given == Overrides()
    if step is None or blameless:
        return rules.admit(change, landing)
    step = replace(step, ladder=Ladder(), overrides=step.overrides.updated(given))
    if given.guidance:  # the job itself may change
        landing = replace(landing, summary=None)
    change.task = replace(task, retried=True)
    if given.node:
        change.task = replace(change.task, workspace=task.workspace.free_to_move())
    return rules.send_back(change, replace(landing, approved=None, waived=None), step, landing.reason or "")

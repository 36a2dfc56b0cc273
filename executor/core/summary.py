"""What a task's steps add up to. Live work, recovery and operator verbs all get a task's status here."""

from collections import Counter
from collections.abc import Mapping

from executor.core import judgement
from executor.core.landing import LANDING_FAILED, LandingStatus
from executor.core.pull_request import PUSH_FAILED, PushStatus
from executor.core.state import Failure, Step, StepStatus, Task, TaskStatus

_WHILE_LANDING = {
    LandingStatus.QUEUED: TaskStatus.QUEUED,
    LandingStatus.CHECKING: TaskStatus.RUNNING,
    LandingStatus.HELD: TaskStatus.WAITING,
    LandingStatus.LANDED: TaskStatus.SUCCEEDED,
    LandingStatus.FAILED: TaskStatus.FAILED,
}
_WHILE_PUSHING = {
    PushStatus.QUEUED: TaskStatus.QUEUED,
    PushStatus.HELD: TaskStatus.WAITING,
    PushStatus.PUSHED: TaskStatus.SUCCEEDED,
    PushStatus.FAILED: TaskStatus.FAILED,
}


def status(task: Task) -> TaskStatus:
    if task.push and not task.cancelled:
        if task.paused and not task.push.has_ended:
            return TaskStatus.PAUSED
        return _WHILE_PUSHING[task.push.status]
    landing = task.landing
    if landing and not landing.decides:
        return TaskStatus.SUCCEEDED
    if landing is None or landing.is_with_agent or task.has_live_attempt or task.cancelled:
        return of_steps(task)
    if task.paused and not landing.has_ended:
        return TaskStatus.PAUSED
    return _WHILE_LANDING[landing.status]


def of_steps(task: Task) -> TaskStatus:
    # A running loop only stands for the steps inside it.
    present = {step.status for step in task.steps.values() if not step.iteration.passes}
    if StepStatus.RECOVERY_REQUIRED in present:
        return TaskStatus.RECOVERY_REQUIRED
    if task.paused and present & {StepStatus.RUNNING, StepStatus.READY, StepStatus.BLOCKED, StepStatus.WAITING}:
        return TaskStatus.PAUSED
    if StepStatus.RUNNING in present or (task.halted and StepStatus.READY in present):
        return TaskStatus.RUNNING
    if StepStatus.READY in present:
        return TaskStatus.QUEUED
    if task.cancelled:
        return TaskStatus.CANCELLED
    if task.halted:
        return TaskStatus.FAILED
    if StepStatus.BLOCKED in present:
        return TaskStatus.BLOCKED
    if StepStatus.WAITING in present:
        return TaskStatus.WAITING
    if (task.options.require_complete and not complete(task)) or judgement.shortfall(task):
        return TaskStatus.FAILED
    return TaskStatus.SUCCEEDED


def counted(task: Task, scope: str = "", *, replaced: bool = False) -> list[Step]:
    """The steps in order; with `replaced`, also the passes of a loop that a retry has begun anew."""
    found = []
    for step in task.members(scope):
        found.append(step)
        for number in range(1 if replaced else step.iteration.first_pass, step.iteration.passes + 1):
            found += counted(task, f"{step.id}.{number}.", replaced=replaced)
    return found


def complete(task: Task) -> bool:
    return all(step.ok for step in counted(task))


def counts(task: Task) -> Counter[StepStatus]:
    """Steps by status. One that failed and was then undone counts as failed."""
    return Counter(
        StepStatus.FAILED if step.status is StepStatus.UNDONE and step.reason else step.status for step in counted(task)
    )


def error(task: Task) -> Failure | None:
    """Why the task has failed or needs a person; nothing while it can still move."""
    if task.status is TaskStatus.FAILED:
        if task.landing:
            return Failure(LANDING_FAILED, f"It has not landed on {task.landing.target}. {task.landing.reason}")
        if task.push:
            return Failure(PUSH_FAILED, f"Its work is in no pull request. {task.push.reason}")
        if not task.halted and (shortfall := judgement.shortfall(task)):
            return Failure("incomplete", shortfall)
        missing = ", ".join(step.id for step in counted(task) if not step.ok)
        return task.halted or Failure("incomplete", f"The task had to be complete; these did not succeed: {missing}.")
    if task.status in (TaskStatus.BLOCKED, TaskStatus.RECOVERY_REQUIRED):
        step = next(step for step in task.steps.values() if step.status.value == task.status.value)
        return Failure(step.reason or step.status.value, step.error or "", step.id)
    return None


def named(statuses: Mapping[str, TaskStatus]) -> str:
    return ", ".join(f"task {name} ({state})" for name, state in statuses.items())


def detail(task: Task) -> str:
    """What went wrong or, failing that, what a person is being asked; or nothing."""
    if failure := error(task):
        return failure.message
    if task.landing and task.landing.reason and not task.landing.is_moving:
        return task.landing.reason
    if task.pull_request and task.pull_request.stopped:
        return task.pull_request.stopped
    if task.push and task.push.reason:
        return task.push.reason
    return next((step.gate.text for step in task.steps.values() if step.gate), "")


def output(task: Task) -> str | None:
    last = task.steps[next(reversed(task.workflow.steps))]
    if last.status is StepStatus.SUCCEEDED:
        return last.output
    return None

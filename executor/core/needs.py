"""Whether a task needs a person, and for what."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from executor.core import explain_cause, explain_landing, explain_push
from executor.core.explain_cause import WIDTH
from executor.core.landing import LandingStatus
from executor.core.pull_request import PushStatus
from executor.core.state import Reason, Step, StepStatus, Task, TaskStatus
from executor.core.text import Mask, abridged, exact, if_any

_WAITING = (StepStatus.BLOCKED, StepStatus.WAITING)


class NeedKind(StrEnum):
    """In the order in which they are listed."""

    APPROVAL = "approval"
    QUESTION = "question"
    RECONCILE = "reconcile"
    HELD = "held"
    BLOCKED = "blocked"
    PAUSED = "paused"
    PULL_REQUEST = "pull_request"
    FAILED = "failed"
    STUCK = "stuck"


@dataclass(frozen=True, slots=True)
class Case:
    """A task, with what other tasks mean for it."""

    task: Task
    holdups: Mapping[str, TaskStatus] = field(default_factory=dict)
    repairs: Sequence[Task] = ()  # of the pull request that it has opened, the oldest first
    opener: Task | None = None  # of the pull request that it repairs

    @property
    def last_pushed(self) -> Task:
        """The task whose work the pull request now shows."""
        pushed = (one for one in reversed(self.repairs) if one.push and one.push.status is PushStatus.PUSHED)
        return next(pushed, self.task)


def awaited(task: Task) -> NeedKind | None:
    """What it waits for from a person, whatever other tasks do. The store keeps an index of this."""
    if task.status in (TaskStatus.FAILED, TaskStatus.CANCELLED):
        return None
    if task.status is TaskStatus.PAUSED:
        return NeedKind.PAUSED
    waits = [step.reason for step in task.steps.values() if step.status in _WAITING]
    if Reason.APPROVAL in waits:
        return NeedKind.APPROVAL
    if Reason.QUESTION in waits:
        return NeedKind.QUESTION
    if task.status is TaskStatus.RECOVERY_REQUIRED:
        return NeedKind.RECONCILE
    if waits:
        return NeedKind.BLOCKED
    if task.status is TaskStatus.WAITING or (task.landing and task.landing.status is LandingStatus.HELD):
        return NeedKind.HELD
    return None


def kind_of(case: Case) -> NeedKind | None:
    task = case.task
    if kind := awaited(task):
        return kind
    if has_failed(task):
        return None if _is_outdated_repair(case) else NeedKind.FAILED
    if case.holdups:
        return NeedKind.STUCK
    if _pull_request_trouble(case):
        return NeedKind.PULL_REQUEST
    return None


def has_failed(task: Task) -> bool:
    """It, or the landing of its work."""
    if task.status is TaskStatus.SUCCEEDED and task.landing:
        return task.landing.status is LandingStatus.FAILED
    return task.status is TaskStatus.FAILED


def waits_only_for_its_group(task: Task) -> bool:
    """Whether a higher cap for its group is all that it needs."""
    reasons = {step.reason for step in task.steps.values() if step.status is StepStatus.BLOCKED}
    return reasons == {Reason.GROUP_BUDGET} and not task.paused


def is_troubled(task: Task) -> bool:
    """Whether its pull request may need a person. That also depends on its repairs, which are other tasks."""
    pull = task.pull_request
    return bool(pull and (pull.stopped or pull.repairs or (task.push and task.push.draft)))


def reason(case: Case, kind: NeedKind, blocker: Task | None, mask: Mask) -> str:
    """One line. `blocker` is the first of the tasks that hold it up."""
    task = case.task
    match kind:
        case NeedKind.APPROVAL | NeedKind.QUESTION:
            asking = next(step for step in task.steps.values() if step.gate and step.reason == kind.value)
            others = sum(bool(step.gate) for step in task.steps.values()) - 1
            return _asked(asking, mask) + if_any(" Other steps that wait for you: {}.", others)
        case NeedKind.HELD:
            return abridged(mask(_held(task)), 3 * WIDTH)  # it often ends with what to do
        case NeedKind.PAUSED:
            return "It is paused."
        case NeedKind.PULL_REQUEST:
            return abridged(mask(_pull_request_trouble(case)), WIDTH)
    cause = explain_cause.behind(case.holdups, blocker, mask) or explain_cause.of_task(task, mask)
    return cause.line if cause else f"It is {task.status}."


def _asked(step: Step, mask: Mask) -> str:
    assert step.gate
    runs = if_any(" It runs: {}", step.gate.command and abridged(exact(mask(step.gate.command)), WIDTH))
    return abridged(exact(mask(step.gate.text)), WIDTH) + runs


def _held(task: Task) -> str:
    if task.landing:
        return explain_landing.held(task.landing)
    return explain_push.of_push(task)


def _pull_request_trouble(case: Case) -> str:
    pull = case.task.pull_request
    if not (pull and pull.is_tended):
        return ""
    if pull.stopped:
        return f"{pull.url}: {pull.stopped}"
    push = case.last_pushed.push
    return f"{pull.url} is a draft. {push.draft}" if push and push.draft else ""


def _is_outdated_repair(case: Case) -> bool:
    """Its pull request has ended, or has had another repair since."""
    if not case.task.options.repair:
        return False
    pull = case.opener and case.opener.pull_request
    return not (pull and pull.is_tended) or case.task.id in pull.repairs[:-1]

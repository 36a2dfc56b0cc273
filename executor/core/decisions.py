"""What a person can decide about a task just now.

Each decision has a digest of all that it rests on. A verb that carries one is refused once that has changed, and so it
applies to exactly what its sender was shown.
"""

import hashlib
import json
from dataclasses import asdict, dataclass, replace

from executor.core import summary
from executor.core.errors import Refused
from executor.core.landing import Hold, Landing, LandingStatus
from executor.core.pull_request import Push, PushHold, PushStatus
from executor.core.state import Reason, Step, StepStatus, Task, TaskStatus


@dataclass(frozen=True)
class Decision:
    step: str | None  # None for one about the task's work as a whole
    verbs: tuple[str, ...]
    digest: str


def decisions(task: Task) -> list[Decision]:
    """Those about steps, in their order, and then the one about the work."""
    found = [*map(_about_step, summary.counted(task, replaced=True)), _about_work(task)]
    return list(filter(None, found))


def require_unchanged(task: Task, step: str | None, verb: str, digest: str) -> None:
    """Raises Refused unless this is a verb of a decision that is still as it was shown."""
    if not any((one.step, one.digest) == (step, digest) and verb in one.verbs for one in decisions(task)):
        raise Refused("task_changed", "This has changed since it was shown, so nothing was done. Look at it again.")


def _about_step(step: Step) -> Decision | None:
    verbs = _verbs_of_step(step)
    if not verbs:
        return None
    gate = step.gate and asdict(replace(step.gate, asked_at=0))  # asking the same again changes nothing
    return Decision(step.id, verbs, _digest(_state_of(step), gate))


def _verbs_of_step(step: Step) -> tuple[str, ...]:
    match step.status, step.reason:
        case StepStatus.WAITING, Reason.APPROVAL:
            return ("approve", "reject")
        case StepStatus.WAITING, Reason.QUESTION:
            return ("answer",)
        case StepStatus.BLOCKED, _:
            return ("unblock",)
        case StepStatus.RECOVERY_REQUIRED, _:
            return ("reconcile",)
    return ()


def _about_work(task: Task) -> Decision | None:
    if task.cancelled:
        return None
    if verbs := _verbs_of_work(task):
        landing = task.landing and [task.landing.target, task.landing.status, task.landing.reason, task.landing.tip]
        push = task.push and [task.push.status, task.push.reason]
        attempts = sum(len(step.attempts) for step in task.steps.values())
        return Decision(None, verbs, _digest(task.workspace.base, task.workspace.head, landing, push, attempts))
    failed = [step for step in summary.counted(task) if step.status in (StepStatus.FAILED, StepStatus.UNDONE)]
    if failed and not (task.landing or task.push):
        return Decision(None, ("retry",), _digest(*map(_state_of, failed)))
    return None


def _verbs_of_work(task: Task) -> tuple[str, ...]:
    if delivery := task.landing or task.push:
        return verbs_of_delivery(delivery)
    has_work = task.workspace.traits.has_branch and not task.workspace.is_unchanged
    return ("land",) if task.status is TaskStatus.SUCCEEDED and has_work else ()


def verbs_of_delivery(delivery: Landing | Push) -> tuple[str, ...]:
    """Those with which a person can move it, the likeliest first."""
    if delivery.hold in (Hold.PERSON, PushHold.APPROVAL):
        return ("approve", "reject", "retry")
    if delivery.hold in (Hold.TARGET, PushHold.RETRY):
        return ("retry", "reject")
    if delivery.status is LandingStatus.FAILED:
        return ("retry", "land")
    return ("retry",) if delivery.status is PushStatus.FAILED else ()


def _state_of(step: Step) -> list[object]:
    return [step.id, step.status, step.reason, step.error, step.job, len(step.attempts)]


def _digest(*facts: object) -> str:
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()

"""The status changes of a step that several rules share, each with its event."""

from dataclasses import replace

from executor.core.rules.change import Change
from executor.core.state import Job, Ladder, Notice, Phase, Progress, Reason, Step, StepStatus
from executor.core.text import one_line

NOT_DELIVERED = "message_not_delivered"


def complete_action(change: Change, step: Step, text: str | None, choice: str | None) -> Step:
    """Record that the step's action took effect, and its place in the order that `undo` reverses."""
    progress = replace(step.progress, text=text, choice=choice, acting=None, phase=Phase.VERIFY)
    step = replace(step, progress=progress, went_ahead=True)
    if change.task.spec(step.id).undo:
        change.task = replace(change.task, actions=change.task.actions + 1)
        step = replace(step, effect=replace(step.effect, applied=change.task.actions))
    return step


def succeed(change: Change, step: Step) -> None:
    step = replace(step, status=StepStatus.SUCCEEDED, reason=None, error=None, gate=None, block_asked=None)
    _warn_of_unheard(change, step)
    ladder = Ladder(escalation=step.ladder.escalation)
    repairs = step.progress.repairs.counts_only()
    progress = replace(step.progress, throttled_since=None, repairs=repairs, reopened=False)
    change.emit("step-succeeded", change.put(replace(step, ladder=ladder, progress=progress, start=None)))


def fail(change: Change, step: Step, reason: Reason, message: str) -> None:
    if target := step.ladder.escalation:
        change.emit(
            "execution-escalation-exhausted",
            step,
            had_model_target=bool(target.model),
            had_node_target=bool(target.node),
        )
    step = replace(step, progress=replace(step.progress, acting=None), gate=None, block_asked=None)
    step = change.put(replace(step, status=StepStatus.FAILED, reason=reason, error=message))
    _warn_of_unheard(change, step)
    change.emit("step-failed", step, reason=reason, message=message)


def skip(change: Change, step: Step, reason: Reason) -> None:
    step = change.put(replace(step, status=StepStatus.SKIPPED, reason=reason, error=None, gate=None))
    _warn_of_unheard(change, step)
    change.emit("step-skipped", step, reason=reason)


def block(change: Change, step: Step, reason: Reason, message: str) -> None:
    step = replace(step, gate=None, block_asked=None)
    step = change.put(replace(step, status=StepStatus.BLOCKED, reason=reason, error=message))
    change.emit("step-blocked", step, reason=reason, message=message)


def cancel(change: Change, step: Step) -> None:
    step = change.put(replace(step, status=StepStatus.CANCELLED, reason=None, error=None, gate=None, block_asked=None))
    change.emit("step-cancelled", step)


def requeue(change: Change, step: Step, *, wait_ms: int = 0, reason: Reason | None = None) -> None:
    """Hand the step back to the graph, which makes it ready unless something now stands in its way."""
    not_before = change.now + wait_ms if wait_ms else 0
    step = replace(step, status=StepStatus.PENDING, job=Job.ACTION, reason=reason, error=None, not_before=not_before)
    change.put(step)


def reset(step: Step) -> Step:
    """The step, set to start again from prepare, in a new conversation."""
    return replace(step, progress=Progress())


def continuing(step: Step) -> Step:
    """The step, set to go on where its last attempt stopped."""
    return replace(step, progress=replace(step.progress, continues=True))


def close_again(change: Change, step: Step) -> None:
    """A reopened step could not have the change judged. That takes nothing from its own success."""
    succeed(change, replace(step, progress=replace(step.progress, phase=Phase.PUBLISH, verdict=None)))


def with_model(step: Step, model: str) -> Step:
    """The step on an operator's choice of model, which also replaces that of its escalation."""
    escalation = step.ladder.escalation and replace(step.ladder.escalation, model=model)
    ladder = replace(step.ladder, escalation=escalation)
    return replace(reset(step), ladder=ladder, overrides=replace(step.overrides, model=model))


def _warn_of_unheard(change: Change, step: Step) -> None:
    if unheard := step.messages[step.delivered :]:
        message = f"The step ended before its agent had been given this: {one_line(unheard[0].text, 200)}"
        change.warn(Notice(NOT_DELIVERED, message, step.id))
        change.emit("warning", code=NOT_DELIVERED, message=message)

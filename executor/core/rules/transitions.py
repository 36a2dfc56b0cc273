"""The status changes of a step that several rules share, each with its event."""

from dataclasses import replace

from executor.core.rules.change import Change
from executor.core.state import Job, Phase, Status, Step


def complete_action(change: Change, step: Step, text: str | None, choice: str | None) -> Step:
    """Record that the step's action took effect, and its place in the order that `undo` reverses."""
    step = replace(step, text=text, choice=choice, acting=None, phase=Phase.VERIFY, went_ahead=True)
    if change.task.spec(step.id).undo:
        change.task = replace(change.task, actions=change.task.actions + 1)
        step = replace(step, applied=change.task.actions)
    return step


def succeed(change: Change, step: Step) -> None:
    step = replace(step, status=Status.SUCCEEDED, reason=None, error=None, gate=None, block_asked=None)
    change.emit("step-succeeded", change.put(replace(step, consecutive_failures=0, retries=0, throttled_since=None)))


def fail(change: Change, step: Step, reason: str, message: str) -> None:
    if target := step.escalation:
        change.emit(
            "execution-escalation-exhausted",
            step,
            had_model_target=bool(target.model),
            had_node_target=bool(target.node),
        )
    step = change.put(
        replace(step, status=Status.FAILED, reason=reason, error=message, gate=None, acting=None, block_asked=None)
    )
    change.emit("step-failed", step, reason=reason, message=message)


def skip(change: Change, step: Step, reason: str) -> None:
    step = change.put(replace(step, status=Status.SKIPPED, reason=reason, error=None, gate=None))
    change.emit("step-skipped", step, reason=reason)


def block(change: Change, step: Step, reason: str, message: str) -> None:
    step = change.put(replace(step, status=Status.BLOCKED, reason=reason, error=message, gate=None, block_asked=None))
    change.emit("step-blocked", step, reason=reason, message=message)


def cancel(change: Change, step: Step) -> None:
    step = change.put(replace(step, status=Status.CANCELLED, reason=None, error=None, gate=None, block_asked=None))
    change.emit("step-cancelled", step)


def requeue(change: Change, step: Step, *, wait_ms: int = 0, reason: str | None = None) -> None:
    """Hand the step back to the graph, which makes it ready unless something now stands in its way."""
    not_before = change.now + wait_ms if wait_ms else 0
    change.put(replace(step, status=Status.PENDING, job=Job.ACTION, reason=reason, error=None, not_before=not_before))


def reset(step: Step) -> Step:
    """The step, set to start again from prepare, in a new conversation."""
    return replace(
        step,
        continues=False,
        phase=Phase.PREPARE,
        time_used=0,
        acting=None,
        text=None,
        choice=None,
        throttles=0,
        throttled_since=None,
    )

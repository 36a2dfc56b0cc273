"""Actions that cannot simply be run again: unknown outcomes, and undoing."""

from dataclasses import replace

from executor.core.commands import Outcome
from executor.core.log import EntryType
from executor.core.rules import transitions
from executor.core.rules.change import Change
from executor.core.state import ENDED, Ending, Job, Status, Step

UNKNOWN = "outcome_unknown"


def record_unknown_outcome(change: Change, step: Step, outcome: Outcome) -> str:
    """A `once` action was cut off. Have `reconcile` look, if the step has one."""
    step = replace(step, reason=UNKNOWN, proven_dead=outcome.proven_dead)
    change.emit("outcome-unknown", step, cause=outcome.ending)
    if change.task.spec(step.id).reconcile:
        change.put(replace(step, status=Status.READY, job=Job.RECONCILE, not_before=0))
        return "Its action may or may not have happened; `reconcile` will check."
    return require_recovery(change, step, f"The action was cut off ({outcome.ending}) before its outcome was stored")


def require_recovery(change: Change, step: Step, message: str, reason: str = UNKNOWN) -> str:
    step = change.put(replace(step, status=Status.RECOVERY_REQUIRED, reason=reason, error=message))
    change.emit("step-recovery-required", step, reason=reason, message=message)
    return f"{message.rstrip('.')}. A person must say whether it happened."


def applied(change: Change, step: Step) -> None:
    change.emit("reconciled", step, applied=True)
    step = replace(step, job=Job.ACTION, continues=True)
    if step.acting == "call":
        change.note(step, "The interrupted call was checked: it did take effect.", EntryType.PROMPT)
        transitions.requeue(change, replace(step, acting=None))
    elif change.task.spec(step.id).verify:
        transitions.requeue(change, replace(transitions.complete_action(change, step, "", None), time_used=0))
    else:
        transitions.succeed(change, transitions.complete_action(change, step, "", None))


def not_applied(change: Change, step: Step) -> Step:
    """The step, free to start its action again."""
    change.emit("reconciled", step, applied=False)
    if step.acting == "call":
        change.note(step, "The interrupted call was checked: it did not take effect.", EntryType.PROMPT)
        return replace(step, job=Job.ACTION, acting=None, continues=True)
    return replace(transitions.reset(step), job=Job.ACTION, acted=False)


def queue_next_undo(change: Change) -> None:
    """Once a halted task is still, queue the `undo` of its newest completed action."""
    steps = change.task.steps.values()
    if change.task.cancelled or any(step.status not in ENDED for step in steps):
        return
    if step := max((step for step in steps if step.applied), key=lambda step: step.applied or 0, default=None):
        step = change.put(replace(step, status=Status.READY, job=Job.UNDO, before_undo=step.status, not_before=0))
        change.emit("undo-queued", step)


def after_undo(change: Change, step: Step, outcome: Outcome) -> str:
    if outcome.ending is Ending.SUCCEEDED:
        undone(change, step)
        return "The step is undone."
    if outcome.ending in (Ending.FAILED, Ending.NOT_STARTED):
        return require_recovery(change, step, f'The undo of "{step.id}" failed: {outcome.message}', "undo_failed")
    return require_recovery(change, step, f'The undo of "{step.id}" was cut off ({outcome.ending})', "undo_interrupted")


def undone(change: Change, step: Step) -> None:
    reason = "failed" if step.before_undo is Status.FAILED else None
    step = replace(step, status=Status.UNDONE, job=Job.ACTION, applied=None, before_undo=None)
    change.emit("step-undone", change.put(replace(step, reason=reason, error=None)))


def drop_undo(change: Change, step: Step) -> None:
    """Leave the step as it was before its `undo` was queued."""
    assert step.before_undo
    change.put(replace(step, status=step.before_undo, job=Job.ACTION, before_undo=None))

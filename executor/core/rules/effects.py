"""Actions that cannot simply be run again: unknown outcomes, and undoing."""

from dataclasses import replace

from executor.core.commands import Outcome
from executor.core.log import EntryType
from executor.core.rules import transitions
from executor.core.rules.change import Change
from executor.core.state import ENDED, Ending, Job, Reason, Step, StepStatus


def record_unknown_outcome(change: Change, step: Step, outcome: Outcome) -> str:
    """A `once` action was cut off. Have `reconcile` look, if the step has one."""
    step = replace(step, reason=Reason.OUTCOME_UNKNOWN, effect=replace(step.effect, proven_dead=outcome.proven_dead))
    change.emit("outcome-unknown", step, cause=outcome.ending)
    if change.task.spec(step.id).reconcile:
        change.put(replace(step, status=StepStatus.READY, job=Job.RECONCILE, not_before=0))
        return "Its action may or may not have happened; `reconcile` will check."
    return require_recovery(change, step, f"The action was cut off ({outcome.ending}) before its outcome was stored")


def require_recovery(change: Change, step: Step, message: str, reason: Reason = Reason.OUTCOME_UNKNOWN) -> str:
    step = change.put(replace(step, status=StepStatus.RECOVERY_REQUIRED, reason=reason, error=message))
    change.emit("step-recovery-required", step, reason=reason, message=message)
    return f"{message.rstrip('.')}. A person must say whether it happened."


def applied(change: Change, step: Step) -> None:
    """Go on from an action that has turned out to have taken effect."""
    change.emit("reconciled", step, applied=True)
    step = replace(transitions.continuing(step), job=Job.ACTION)
    if step.progress.acting == "call":
        change.note(step, "The interrupted call was checked: it did take effect.", EntryType.PROMPT)
        transitions.requeue(change, replace(step, progress=replace(step.progress, acting=None)))
        return
    step = transitions.complete_action(change, step, "", None)
    if change.task.spec(step.id).verify or change.task.workspace.unsaved:
        transitions.requeue(change, replace(step, progress=replace(step.progress, time_used=0)))
    else:
        transitions.succeed(change, step)


def not_applied(change: Change, step: Step) -> Step:
    """The step, free to start its action again."""
    change.emit("reconciled", step, applied=False)
    if step.progress.acting == "call":
        change.note(step, "The interrupted call was checked: it did not take effect.", EntryType.PROMPT)
        return replace(step, job=Job.ACTION, progress=replace(step.progress, acting=None, continues=True))
    return replace(transitions.reset(step), job=Job.ACTION, effect=replace(step.effect, acted=False))


def queue_next_undo(change: Change) -> None:
    """Once a halted task is still, queue the `undo` of its newest completed action."""
    steps = change.task.steps.values()
    if change.task.cancelled or any(step.status not in ENDED for step in steps):
        return
    if undoable := [step for step in steps if step.effect.applied]:
        newest = max(undoable, key=lambda step: step.effect.applied or 0)
        effect = replace(newest.effect, before_undo=newest.status)
        queued = replace(newest, status=StepStatus.READY, job=Job.UNDO, effect=effect, not_before=0)
        change.emit("undo-queued", change.put(queued))


def after_undo(change: Change, step: Step, outcome: Outcome) -> str:
    if outcome.ending is Ending.SUCCEEDED:
        undone(change, step)
        return "The step is undone."
    if outcome.ending in (Ending.FAILED, Ending.NOT_STARTED):
        return require_recovery(change, step, f'The undo of "{step.id}" failed: {outcome.message}', Reason.UNDO_FAILED)
    return require_recovery(
        change, step, f'The undo of "{step.id}" was cut off ({outcome.ending})', Reason.UNDO_INTERRUPTED
    )


def undone(change: Change, step: Step) -> None:
    reason = Reason.FAILED if step.effect.before_undo is StepStatus.FAILED else None
    effect = replace(step.effect, applied=None, before_undo=None)
    step = replace(step, status=StepStatus.UNDONE, job=Job.ACTION, effect=effect, reason=reason, error=None)
    change.emit("step-undone", change.put(step))


def drop_undo(change: Change, step: Step) -> None:
    """Leave the step as it was before its `undo` was queued."""
    assert step.effect.before_undo
    effect = replace(step.effect, before_undo=None)
    change.put(replace(step, status=step.effect.before_undo, job=Job.ACTION, effect=effect))

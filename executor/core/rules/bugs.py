"""What becomes of a task on which our own code has failed. Few other rules are used, since any may be at fault."""

from executor.core.commands import BlockForBug, Outcome
from executor.core.rules import effects, transitions
from executor.core.rules.change import Change
from executor.core.rules.failure import close_attempt
from executor.core.state import Ending, Job, Reason, Step, StepStatus


def block_for_bug(change: Change, command: BlockForBug) -> None:
    """Stop whatever would bring the same code to the task again, until a person says to go on."""
    for step in list(change.task.steps.values()):
        if command.step not in (None, step.id) or step.reason is Reason.INTERNAL_ERROR:
            continue
        if step.live and step.live.lease == command.lease:
            ended = close_attempt(change, step, Outcome(Ending.BLOCKED, command.message))
            change.note(ended, f"Attempt {step.live.number} ended (blocked). {command.message}")
            _stop(change, transitions.continuing(ended), command.message)
        elif step.status in (StepStatus.READY, StepStatus.WAITING, StepStatus.BLOCKED):
            _stop(change, step, command.message)


def _stop(change: Change, step: Step, message: str) -> None:
    if step.progress.acting or step.job is not Job.ACTION:  # `unblock` would run the action a second time
        effects.require_recovery(change, step, message, Reason.INTERNAL_ERROR)
    elif change.task.cancelled:
        transitions.cancel(change, step)
    else:
        transitions.block(change, step, Reason.INTERNAL_ERROR, message)

"""Taking a step's failed changes away before its escalation, where the task asks for that."""

from dataclasses import replace

from executor.core.commands import Rebase, RecordReset
from executor.core.rules.attempts import current
from executor.core.rules.change import Change
from executor.core.state import Start, Step, Task


def on_escalation(step: Step) -> Step:
    return replace(step, progress=replace(step.progress, reset_due=step.start is not None))


def obstacle(task: Task, step_id: str, start: Start) -> str | None:
    """Why going back to the step's first files might take away more than its own changes."""
    if start.head is None:
        return "the branch lacked some of the files with which the step began"
    for other in task.steps.values():
        overlaps = any(attempt.ended_at is None or attempt.ended_at > start.time for attempt in other.attempts)
        if other.id != step_id and overlaps:
            return f'the step "{other.id}" has worked in the same files'
    return None


def follow_rebase(change: Change, old_base: str | None, command: Rebase) -> None:
    """A step that began with the bare base now begins with the new one, and any other with the work on top of that.

    A pull request's repair never goes back to the bare base, which lacks that pull request's work.
    """
    for step in list(change.task.steps.values()):
        if step.start:
            is_bare = step.start.head == old_base and not command.upstream
            head = command.base if is_bare else command.revision.head
            change.put(replace(step, start=replace(step.start, head=head)))


def record(change: Change, command: RecordReset) -> None:
    step = current(change.task, command.step, command.attempt)
    if not (step and step.progress.reset_due):
        return
    step = change.put(replace(step, progress=replace(step.progress, reset_due=False, abandoned=command.abandoned)))
    change.task = replace(change.task, workspace=change.task.workspace.at(command.revision))
    change.emit("files-reset", step, done=command.revision is not None, abandoned=command.abandoned, ref=command.ref)

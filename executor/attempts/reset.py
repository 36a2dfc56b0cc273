"""Takes the changes of a step's failed attempts away, before its escalation."""

from executor.attempts.context import AttemptContext
from executor.attempts.recorder import Recorder
from executor.attempts.workspace import AttemptWorkspace
from executor.core.log import EntryType
from executor.core.rules import resets
from executor.core.state import Notice


async def reset_files(context: AttemptContext, recorder: Recorder, workspace: AttemptWorkspace) -> None:
    """Or warn, where that could take away the work of others. Raises Invalid or OSError."""
    files = workspace.files
    async with files.lock():
        context.observe(*await recorder.load([context.task.id]))  # a parallel step may just have begun
        step = context.task.steps[context.step.id]
        assert step.start
        first = step.start.head or ""
        obstacle = resets.obstacle(context.task, step.id, step.start) or await files.obstacle_to_reset(workspace, first)
        if obstacle:
            message = f"The escalation keeps the changes of the attempts that failed, because {obstacle}."
            await recorder.warn(Notice("not_reset", message, step.id))
            return await recorder.reset(None)
        done = await files.reset(workspace, first, f"{step.id}-{context.attempt.number}", workspace.place)
        if done.abandoned:
            note = f"The changes of the attempts that failed are taken away. They are kept as {done.ref}."
            recorder.journal.add(EntryType.NOTE, note)
        await recorder.reset(done)

"""All that a task's page shows of it at one moment."""

from executor.api.page.shapes import TaskSnapshot, Unsettled
from executor.api.task_reader import TaskReader
from executor.core.decisions import decisions
from executor.core.state import Job, Step, StepStatus, Task
from executor.core.text import Mask
from executor.engine.holdups import Holdups
from executor.store.store import Store


async def task_snapshot(tasks: TaskReader, store: Store, mask: Mask, name: str) -> TaskSnapshot:
    task = await tasks.load(name)
    agents = {step: spec for step, spec in task.workflow.steps.items() if spec.traits.uses_model}
    unsettled = (step for step in task.steps.values() if step.status is StepStatus.RECOVERY_REQUIRED)
    return TaskSnapshot(
        task=await tasks.view(task, holdups=await Holdups(store.tasks).of(task)),
        decisions=decisions(task),
        prompts={step: mask(spec.body) for step, spec in agents.items()},
        unsettled={step.id: _unsettled(task, step, mask) for step in unsettled},
        log_ends=await store.logs.ends(task.id),
    )


def _unsettled(task: Task, step: Step, mask: Mask) -> Unsettled:
    spec = task.spec(step.id)
    is_undo = step.job is Job.UNDO
    command = None if spec.traits.uses_model else spec.body
    if is_undo:
        command = spec.undo
    return Unsettled(attempt=step.last_action, is_undo=is_undo, command=command and mask(command))

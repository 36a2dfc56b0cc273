"""Finding the steps that a verb means, or refusing it with the reason why there are none."""

from collections.abc import Callable

from executor.core.errors import Invalid, NotFound, Refused, suggest
from executor.core.state import Reason, Step, StepStatus, Task
from executor.core.text import one_line


def require_step(task: Task, step_id: str) -> None:
    """Raises NotFound unless the task has this step."""
    if step_id not in task.steps:
        hint = suggest(step_id, task.steps) or f" It has: {one_line(', '.join(task.steps), 300)}."
        raise NotFound("step_not_found", f'The task has no step "{step_id}".{hint}')


def steps_where(task: Task, step_id: str | None, fits: Callable[[Step], bool], code: str, problem: str) -> list[Step]:
    """The steps that fit, of all or of the one that is named. Raises Refused if none does."""
    steps = [step for step in task.steps.values() if step_id in (None, step.id) and fits(step)]
    if not steps:
        state = f'"{step_id}" is {task.steps[step_id].status}' if step_id else f"the task is {task.status}"
        raise Refused(code, f"{problem}: {state}. See `executor why {task.id}`.")
    return steps


def only_step(steps: list[Step]) -> Step:
    """Raises Invalid if there are several."""
    if len(steps) > 1:
        names = ", ".join(step.id for step in steps)
        raise Invalid("ambiguous_step", f"More than one step could be meant: {names}. Name one with --step.")
    return steps[0]


def open_gate(task: Task, step_id: str | None, reason: Reason) -> Step:
    """The step that waits for an approval, or for an answer."""

    def asks(step: Step) -> bool:
        return step.status is StepStatus.WAITING and step.reason is reason

    waiting = {step.reason for step in task.steps.values() if step.gate and step_id in (None, step.id)}
    if waiting and reason not in waiting:
        hint = f"answer {task.id} VALUE" if reason is Reason.APPROVAL else f"approve {task.id}` or `reject"
        raise Refused("not_waiting", f"No {reason} is open, but the task's {waiting.pop()} is. Use `executor {hint}`.")
    return only_step(steps_where(task, step_id, asks, "not_waiting", f"No {reason} is open"))


def require_head(task: Task, shown: str | None) -> None:
    """That the work is the one which a person has looked at, if they have said which."""
    head = task.workspace.head
    if shown not in (None, head):
        if head and head.startswith(shown or ""):
            raise Refused("approval_changed", f"Give the whole id of the work's head, which is {head}.")
        problem = f"The work's head is {head}, not {shown}."
        raise Refused("approval_changed", f"{problem} Look at it again with `executor diff {task.id}`.")

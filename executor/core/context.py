"""What a step's templates and conditions can see."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from executor.core.spec import loop_of, pass_of, split
from executor.core.state import Step, StepStatus, Task

FIELDS = ("output", "text", "status")


@dataclass(eq=False)
class _Steps(Mapping[str, dict[str, str]]):
    """Step results by name, looked up on demand, innermost scope first."""

    _task: Task = field(repr=False)
    _scopes: list[str]

    def __getitem__(self, name: str) -> dict[str, str]:
        for scope in self._scopes:
            if name in self._task.workflow.graph(scope).steps:
                return _result(self._task.steps.get(scope + name))
        raise KeyError(name)

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys(name for scope in self._scopes for name in self._task.workflow.graph(scope).steps))

    def __len__(self) -> int:
        return sum(1 for _ in self)


def _result(step: Step | None) -> dict[str, str]:
    """A step that did not succeed has empty results, so that an optional input needs no guard."""
    if step is None:
        return dict.fromkeys(FIELDS, "")
    if step.status is not StepStatus.SUCCEEDED:
        return {"output": "", "text": "", "status": step.status.value}
    return {"output": step.output or "", "text": step.progress.text or "", "status": step.status.value}


def context(task: Task, scope: str, inputs: Mapping[str, str] | None = None) -> dict[str, object]:
    """`inputs` replaces the task's masked ones."""
    scopes = [scope]
    while scopes[-1]:
        scopes.append(split(loop_of(scopes[-1]))[0])
    found: dict[str, object] = {"inputs": inputs or task.inputs, "steps": _Steps(task, scopes)}
    if scope:
        loop = task.steps[loop_of(scope)]
        number = pass_of(scope)
        previous = number - 1 if number > loop.iteration.first_pass else 0
        found["previous"] = _Steps(task, [f"{loop.id}.{previous}."])
    return found


def render(task: Task, step_id: str, source: str, inputs: Mapping[str, str] | None = None) -> str:
    if not task.workflow.templated or "{" not in source:
        return source
    from executor.core import templates  # Jinja is slow to import, and a bare prompt never needs it

    return templates.render(source, context(task, split(step_id)[0], inputs))


def evaluate(task: Task, scope: str, expression: str) -> bool:
    from executor.core import templates

    return templates.evaluate(expression, context(task, scope))


def inputs_of(task: Task, step_id: str) -> list[Step]:
    """The steps that this one needs or wants, and those of the loops around it."""
    scope = split(step_id)[0]
    own = [task.steps[scope + name] for name in task.spec(step_id).inputs]
    if scope:
        return inputs_of(task, loop_of(scope)) + own
    return own

"""Turns a workflow document into the definition that tasks run, or into a list of all that is wrong with it."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from executor.core.branches import branch_name, require_target
from executor.core.errors import Invalid, suggest
from executor.core.kinds import StepKind
from executor.core.spec import Loop, StepSpec, Target, Workflow
from executor.core.text import if_any
from executor.formats.problems import Problem, Where, describe
from executor.formats.workflow import schema
from executor.formats.workflow.checks import Checker
from executor.formats.workflow.schema import KEYS, Defaults, GitFile, InputFile, Placement, StepFile, WorkflowFile

MAX_PROBLEMS = 100
_AS_GIVEN = "when prepare verify approval reconcile undo model retries retry_on failure_limit max_turns node sandbox"
_FLOORS = {"retries": 0, "failure_limit": 1, "max_turns": 1}


@dataclass
class ParsedWorkflow:
    """With problems, the rest is only as much as could be understood."""

    workflow: Workflow = field(default_factory=lambda: Workflow({}))
    inputs: dict[str, InputFile] = field(default_factory=dict)
    placement: Placement = field(default_factory=Placement)
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    def input_problems(self, given: dict[str, str], *, all_needed: bool = True) -> list[Problem]:
        found = [
            Problem(("inputs",), f'the workflow has no input "{name}".{suggest(name, self.inputs)}')
            for name in given
            if name not in self.inputs
        ]
        for name, declared in self.inputs.items():
            if all_needed and name not in given and declared.default is None:
                found.append(
                    Problem(("inputs", name), f'the input "{name}" is missing. Give it: --input {name}=VALUE.')
                )
        return found


def parse_workflow(data: Any) -> ParsedWorkflow:
    parsed = ParsedWorkflow()
    file = _validate(data, parsed.problems)
    if file:
        parsed.inputs = {name: declared or InputFile() for name, declared in (file.inputs or {}).items()}
        parsed.placement = file
        parsed.problems += _placement_problems(file)
        steps = _Converter(file.defaults or Defaults(), parsed).steps(file.steps, ("steps",))
        parsed.workflow = Workflow(steps, file.name, file.version)
        for problem in Checker(parsed.inputs).problems(parsed.workflow):
            parsed.problems.append(problem)
            if len(parsed.problems) >= MAX_PROBLEMS:
                break
    return parsed


def _placement_problems(file: Placement) -> Iterator[Problem]:
    if file.workspace and file.repository:
        yield Problem(("repository",), 'give either "workspace" or "repository".')
    for key in file.git_keys:
        if file.workspace == "scratch":
            yield Problem((key,), f'"{key}" is for a git workspace, not a scratch one. Remove one of the two.')
    try:
        branch_name(file.branch, "ID", "KEY")
    except Invalid as error:
        yield Problem(("branch",), error.message)
    if file.land and file.pull_request:
        yield Problem(("pull_request",), 'give either "land" or "pull_request".')
    try:
        if file.target:
            require_target(file.target, file.branch)
    except Invalid as error:
        yield Problem(("land" if file.land else "pull_request",), error.message)


def _validate(data: Any, problems: list[Problem]) -> WorkflowFile | None:
    """Bad values are reported and cut out, so that the rest can still be checked."""
    data = json.loads(json.dumps(data))  # a copy, in which aliases are no longer shared
    for round_number in range(4):
        try:
            return WorkflowFile.model_validate(data)
        except ValidationError as error:
            details = [(one, _place(one["loc"])) for one in error.errors()[:MAX_PROBLEMS]]
        if isinstance(data, dict) and isinstance(data.get("workspace"), dict):
            details = [(one, where) for one, where in details if where != ("workspace",)]
        if not round_number:
            problems += (Problem(where, describe(one, where, _keys_beside(where))) for one, where in details)
        for _, where in reversed(details):
            _cut(data, where)
    return None


def _place(location: Where) -> Where:
    """Without the labels that pydantic adds for the arms of a union."""
    if location[:1] == ("workspace",):
        return ("workspace", *location[2:])
    return location


def _keys_beside(where: Where) -> list[str]:
    holder: type[Any] = WorkflowFile
    if len(where) > 2 and where[-3] in ("steps", "inputs"):
        holder = StepFile if where[-3] == "steps" else InputFile
    elif len(where) > 1:
        holders = {"defaults": Defaults, "loop": schema.LoopFile, "escalate": schema.Escalate, "workspace": GitFile}
        holder = holders.get(str(where[-2]), StepFile)
    return [name for name in holder.model_fields if name != "json_schema"]


def _cut(data: Any, where: Where) -> None:
    """Remove the value at `where`, or the nearest one around it. A step or an input keeps its name."""
    holder = None
    key = None
    depth = 0
    while depth < len(where) and isinstance(data, dict) and where[depth] in data:
        holder = data
        key = where[depth]
        data = data[where[depth]]
        depth += 1
    if holder is not None and depth > 1 and where[depth - 2] in ("steps", "inputs") and depth % 3 == 2:
        holder[key] = {}
    elif holder is not None:
        del holder[key]


class _Converter:
    def __init__(self, defaults: Defaults, parsed: ParsedWorkflow) -> None:
        self._defaults = defaults
        self._parsed = parsed
        self._damaged = {
            problem.where[:length] for problem in parsed.problems for length in range(len(problem.where) + 1)
        }

    def steps(self, steps: dict[str, StepFile], at: Where) -> dict[str, StepSpec]:
        return {name: self._step(name, step, (*at, name)) for name, step in steps.items()}

    def _step(self, name: str, step: StepFile, where: Where) -> StepSpec:
        kinds = [kind for kind in StepKind if getattr(step, kind) is not None]
        if len(kinds) > 1 or (not kinds and where not in self._damaged):
            has = if_any("has {}", " and ".join(kinds)) or "does nothing"
            self._parsed.problems.append(Problem(where, f'step "{name}" {has}. Give it one of: agent, run, ask, loop.'))
        kind = next(iter(kinds), StepKind.AGENT)
        own = {key: value for key, value in step if value is not None and key not in tuple(StepKind)}
        for key in sorted(own.keys() - KEYS[kind]):
            message = f'"{key}" does not apply to the {kind} step "{name}". Remove it.'
            self._parsed.problems.append(Problem((*where, key), message))
        # A default `verify` is meant for work, not for the answer to a question.
        applies = KEYS[kind] - {"verify"} if kind.traits.asks_person else KEYS[kind]
        inherited = {key: value for key, value in self._defaults if value is not None and key in applies}
        keys = inherited | own | {"env": inherited.get("env", {}) | own.get("env", {})}
        once = keys["effect"] == "once" if "effect" in keys else kind.traits.runs_once
        self._warn(name, keys, own, once, where)
        escalate = keys.get("escalate") or schema.Escalate()
        loop = None
        if step.loop:
            loop = Loop(self.steps(step.loop.steps, (*where, "loop", "steps")), step.loop.max, step.loop.until)
        return StepSpec(
            kind,
            body=step.agent or step.run or step.ask or "",
            env={variable: value or "" for variable, value in keys["env"].items()},
            halts=keys.get("on_failure") != "continue",
            once=once,
            escalate=Target(escalate.model, escalate.node),
            timeout_ms=keys.get("timeout"),
            system=keys.get("system"),
            tools=tuple(keys["tools"]) if "tools" in keys else None,
            needs=tuple(dict.fromkeys(step.needs or ())),
            wants=tuple(dict.fromkeys(step.wants or ())),
            choices=tuple(dict.fromkeys(step.choices or ())),
            loop=loop,
            **{key: keys[key] for key in _AS_GIVEN.split() if key in keys},
        )

    def _warn(self, name: str, keys: dict[str, Any], own: dict[str, Any], once: bool, where: Where) -> None:
        warnings = self._parsed.warnings
        for key, floor in _FLOORS.items():
            if keys.get(key, floor) < floor:
                del keys[key]
                message = f'"{key}" of step "{name}" is under {floor}, so the default is used.'
                warnings.append(Problem((*where, key), message, "default_used"))
        if once and own.get("retries", 0) > 0:
            message = f'step "{name}" runs once, so `retries` covers only `prepare`. Or say `effect: repeatable`.'
            warnings.append(Problem((*where, "retries"), message, "retries_on_once"))
        if not once and "reconcile" in own:
            message = f'step "{name}" is repeatable, so its `reconcile` never runs. Say `effect: once`.'
            warnings.append(Problem((*where, "reconcile"), message, "reconcile_unused"))

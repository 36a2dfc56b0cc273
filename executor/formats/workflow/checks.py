"""The checks on a workflow that go beyond the type of each key."""

import re
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from executor.core.context import FIELDS
from executor.core.errors import Invalid, suggest
from executor.core.spec import Graph, StepSpec, Workflow
from executor.core.templates import references
from executor.core.text import Masker
from executor.formats.problems import Problem, Where
from executor.formats.workflow.schema import MAX_STEPS, InputFile

MAX_LOOP_DEPTH = 3
MAX_EXPANDED = 20_000
_NAME = re.compile(r"\w[\w-]{0,63}")
_TEMPLATE_IN_COMMAND = re.compile(r"\{\{-?\s*(inputs|steps|previous)\s*[.\[]")


class Checker:
    def __init__(self, inputs: dict[str, InputFile]) -> None:
        self._inputs = inputs

    def problems(self, workflow: Workflow) -> Iterator[Problem]:
        for name, declared in self._inputs.items():
            if not _NAME.fullmatch(name):
                yield Problem(("inputs", name), f'"{name[:70]}" is not a name. Use letters, digits, "_" and "-".')
            if declared.secret and declared.default is not None:
                yield Problem(("inputs", name), f'the secret input "{name}" cannot have a default. Use --input.')
        if workflow.version and not workflow.name:
            yield Problem(("version",), 'a "version" needs a "name" to belong to. Add one.')
        if len(workflow.walk()) > MAX_STEPS or _expanded(workflow) > MAX_EXPANDED:
            limits = f"{MAX_STEPS:,} steps, or {MAX_EXPANDED:,} with every pass of its loops"
            yield Problem(("steps",), f"the workflow is over the limit of {limits}. Split it, or lower `max`.")
        else:
            yield from self._graph(workflow, ("steps",), [])

    def _graph(self, graph: Graph, at: Where, around: list[tuple[Graph, str]]) -> Iterator[Problem]:
        """`around` holds each enclosing loop, with the graph that it is a step of."""
        for name, spec in graph.steps.items():
            where = (*at, name)
            path = [*around, (graph, name)]
            if not _NAME.fullmatch(name):
                yield Problem(where, f'"{name[:70]}" is not a step name. Use up to 64 letters, digits, "_" and "-".')
            yield from _edges(name, spec, graph, around, where)
            yield from _commands(name, spec, where)
            for key, source in _templates(spec):
                yield from self._template(source, path, (*where, *key), secrets=key[0] == "env")
            if spec.when:
                yield from self._condition(spec.when, path, (*where, "when"))
            if spec.loop and len(path) > MAX_LOOP_DEPTH:
                yield Problem(where, f"loops may be nested at most {MAX_LOOP_DEPTH} deep.")
            elif spec.loop:
                yield from self._graph(spec.loop, (*where, "loop", "steps"), path)
                if spec.loop.until:
                    yield from self._condition(spec.loop.until, [*path, (spec.loop, "")], (*where, "loop", "until"))
        try:
            TopologicalSorter({name: spec.inputs for name, spec in graph.steps.items()}).prepare()
        except CycleError as error:
            cycle = error.args[1][::-1]
            yield Problem((*at, cycle[0]), f"these steps wait for each other: {' -> '.join(cycle)}. Break the cycle.")

    def _condition(self, expression: str, path: list[tuple[Graph, str]], where: Where) -> Iterator[Problem]:
        if Masker().mask(expression) != expression:
            yield Problem(where, "a condition cannot hold a token or password. Compare with an input instead.")
        elif "{{" in expression:
            yield Problem(where, f'"{where[-1]}" is a bare expression. Leave out the {{{{ }}}}.')
        else:
            yield from self._template(f"{{{{ {expression} }}}}", path, where, secrets=False)

    def _template(
        self, source: str, path: list[tuple[Graph, str]], where: Where, *, secrets: bool
    ) -> Iterator[Problem]:
        try:
            found = dict.fromkeys(references(source))
        except Invalid as error:
            hint = "To write braces as they are, wrap them in {% raw %}…{% endraw %}."
            yield Problem(where, f"this cannot be read as a template: {error.message.rstrip('.')}. {hint}")
            return
        for root, *rest in found:
            if root == "inputs":
                error_text = rest and self._input(rest[0], secrets)
            elif root == "steps" or (root == "previous" and len(path) > 1):
                error_text = rest and _step_reference(root, rest, path)
            elif root == "previous":
                error_text = "`previous` exists only inside a loop."
            else:
                error_text = (
                    f'"{root}" is unknown. Start with inputs., steps. or previous.{suggest(root, ["inputs", "steps"])}'
                )
            if error_text:
                yield Problem(where, str(error_text))

    def _input(self, name: str, secrets: bool) -> str | None:
        if name not in self._inputs:
            return f'the input "{name}" is not declared.{suggest(name, self._inputs) or " Add it under `inputs`."}'
        if self._inputs[name].secret and not secrets:
            return f'the input "{name}" is secret, so it may be used in `env` alone.'
        return None


def _expanded(graph: Graph) -> int:
    return len(graph.steps) + sum(spec.loop.max * _expanded(spec.loop) for spec in graph.steps.values() if spec.loop)


def _edges(name: str, spec: StepSpec, graph: Graph, around: list[tuple[Graph, str]], where: Where) -> Iterator[Problem]:
    for key, sources in (("needs", spec.needs), ("wants", spec.wants)):
        for index, source in enumerate(sources):
            if source in graph.steps:
                continue
            if outer := next((loop for outer, loop in around if source in outer.steps), None):
                hint = f'is outside its loop. Put it under `{key}` of "{outer}".'
            elif "," in source:
                hint = f"does not exist. Write several as a list: [{source}]."
            else:
                hint = f"does not exist.{suggest(source, graph.steps.keys() - {name})}"
            yield Problem((*where, key, index), f'step "{name}" {key} "{source}", which {hint}')
    for source in sorted(set(spec.needs) & set(spec.wants)):
        yield Problem((*where, "wants"), f'step "{name}" both needs and wants "{source}". Keep one.')


def _commands(name: str, spec: StepSpec, where: Where) -> Iterator[Problem]:
    commands = {"prepare": spec.prepare, "verify": spec.verify, "reconcile": spec.reconcile, "undo": spec.undo}
    if not spec.traits.body_is_template:
        commands[spec.kind.value] = spec.body
    for key, command in commands.items():
        if command and _TEMPLATE_IN_COMMAND.search(command):
            hint = 'Pass the value through `env`, as in env: {NAME: "{{ … }}"}, and write "$NAME" in the command.'
            yield Problem(
                (*where, key), f'"{key}" of step "{name}" is a command, and commands are not templates. {hint}'
            )
    for variable in spec.env:
        if not re.fullmatch(r"[A-Za-z_]\w*", variable, re.ASCII):
            yield Problem(
                (*where, "env", variable), f'"{variable}" is not a variable name. Use letters, digits and "_".'
            )


def _templates(spec: StepSpec) -> Iterator[tuple[tuple[str, ...], str]]:
    if spec.traits.body_is_template:
        yield (spec.kind.value,), spec.body
    if spec.approval:
        yield ("approval",), spec.approval
    for variable, value in spec.env.items():
        yield ("env", variable), value


def _step_reference(root: str, rest: list[str], path: list[tuple[Graph, str]]) -> str | None:
    other = rest[0]
    scopes = path[-1:] if root == "previous" else path[::-1]
    graph, name = next(((graph, name) for graph, name in scopes if other in graph.steps), (None, ""))
    if graph is None:
        known = [name for graph, _ in scopes for name in graph.steps]
        dashed = next((name for name in known if name.startswith(f"{other}-")), None)
        hint = f' Write a name with a dash as {root}["{dashed}"].' if dashed else suggest(other, known)
        return f"{root}.{other} names a step that does not exist.{hint}"
    if root == "steps" and name and not graph.comes_before(other, name):
        return f'step "{name}" reads steps.{other} but does not depend on it. Add "{other}" to its `needs` or `wants`.'
    if not rest[1:] or rest[1] not in FIELDS:
        return f"{'.'.join([root, *rest])} is not a value. Use {root}.{other}.output, .text or .status."
    return None

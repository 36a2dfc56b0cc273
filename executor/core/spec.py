"""What a task is to do: its steps and how they depend on each other."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from graphlib import CycleError, TopologicalSorter
from operator import or_
from typing import Literal, Self

from executor.core.kinds import StepKind, StepTraits

RetryOn = Literal["streak", "any"]
MAIN = "main"


@dataclass(frozen=True)
class Target:
    """Where a step escalates to."""

    model: str | None = None
    node: str | None = None


@dataclass(frozen=True)
class StepSpec:
    kind: StepKind
    body: str = ""  # the prompt, command or question
    needs: tuple[str, ...] = ()
    wants: tuple[str, ...] = ()
    when: str | None = None
    choices: tuple[str, ...] = ()
    env: dict[str, str] = field(default_factory=dict)
    prepare: str | None = None
    verify: str | None = None
    from_project: tuple[str, ...] = ()  # which of these two a project file gave, which may be a stranger's
    halts: bool = True
    once: bool = False
    approval: str | None = None
    reconcile: str | None = None
    undo: str | None = None
    model: str | None = None
    escalate: Target = Target()
    retries: int | None = None
    retry_on: RetryOn | None = None
    failure_limit: int | None = None
    max_turns: int | None = None
    timeout_ms: int | None = None
    node: str | None = None
    sandbox: bool | None = None
    tools: tuple[str, ...] | None = None
    system: str | None = None
    loop: Loop | None = None

    @property
    def inputs(self) -> tuple[str, ...]:
        return self.needs + self.wants

    @property
    def traits(self) -> StepTraits:
        return self.kind.traits


@dataclass(frozen=True)
class Graph:
    steps: dict[str, StepSpec]

    @cached_property
    def dependents(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {name: [] for name in self.steps}
        for name, spec in self.steps.items():
            for source in spec.inputs:
                found[source].append(name)
        return found

    def comes_before(self, earlier: str, later: str) -> bool:
        """Whether `later` depends on `earlier`, directly or not."""
        return bool(self._ancestry[later] & self._bits[earlier])

    @cached_property
    def _bits(self) -> dict[str, int]:
        return {name: 1 << number for number, name in enumerate(self.steps)}

    @cached_property
    def _ancestry(self) -> dict[str, int]:
        """Sets of steps as bits, so that a long chain costs little. All come before a step in a cycle."""
        sources = {name: [one for one in spec.inputs if one in self.steps] for name, spec in self.steps.items()}
        found = dict.fromkeys(self.steps, -1)
        order = TopologicalSorter(sources)
        with suppress(CycleError):
            order.prepare()
        while ready := order.get_ready():
            for name in ready:
                found[name] = reduce(or_, (found[one] | self._bits[one] for one in sources[name]), 0)
            order.done(*ready)
        return found

    def walk(self) -> list[StepSpec]:
        """Every step, those inside loops too."""
        found = []
        for spec in self.steps.values():
            found.append(spec)
            if spec.loop:
                found += spec.loop.walk()
        return found

    def agent_steps(self) -> list[StepSpec]:
        """Every step that calls a model."""
        return [spec for spec in self.walk() if spec.traits.uses_model]

    @cached_property
    def has_agents(self) -> bool:
        return bool(self.agent_steps())

    def with_checks(self, prepare: str | None, verify: str | None, *, from_project: bool = False) -> Self:
        """Each of these commands goes to the agent steps that have none of their own."""
        steps = dict(self.steps)
        for name, spec in self.steps.items():
            if spec.loop:
                steps[name] = replace(spec, loop=spec.loop.with_checks(prepare, verify, from_project=from_project))
            elif spec.traits.uses_model:
                filled = replace(spec, prepare=spec.prepare or prepare, verify=spec.verify or verify)
                new = tuple(key for key in ("prepare", "verify") if getattr(filled, key) != getattr(spec, key))
                steps[name] = replace(filled, from_project=new if from_project else ())
        return replace(self, steps=steps)


@dataclass(frozen=True)
class Loop(Graph):
    max: int = 1
    until: str | None = None


@dataclass(frozen=True)
class Workflow(Graph):
    name: str | None = None
    version: str | None = None
    templated: bool = True  # false for a bare prompt, which is plain text

    def graph(self, scope: str) -> Graph:
        """The steps of a scope: `""` for the top level, `"polish.2."` for a pass of a loop."""
        return self.loop(loop_of(scope)) if scope else self

    def loop(self, step_id: str) -> Loop:
        loop = self.spec(step_id).loop
        assert loop is not None
        return loop

    def spec(self, step_id: str) -> StepSpec:
        scope, name = split(step_id)
        return self.graph(scope).steps[name]


def split(step_id: str) -> tuple[str, str]:
    """`polish.2.review` is the step `review` in the scope `polish.2.`."""
    scope, dot, name = step_id.rpartition(".")
    return scope + dot, name


def loop_of(scope: str) -> str:
    return scope.rsplit(".", 2)[0]


def pass_of(scope: str) -> int:
    return int(scope.rsplit(".", 2)[1])

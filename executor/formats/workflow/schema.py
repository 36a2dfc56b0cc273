"""The keys of a workflow file. `executor schema` prints these models as JSON Schema."""

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import Field, model_validator

from executor.core.kinds import StepKind
from executor.core.spec import RetryOn
from executor.core.text import on_text
from executor.formats.fields import (
    MAX_FOUNDATIONS,
    Command,
    Label,
    Labels,
    Length,
    Number,
    Paths,
    Place,
    Prompt,
    StandardKeys,
    Strict,
    Text,
)
from executor.settings.values import Lower, ModelName, NodeName

MAX_STEPS = 5000
MAX_PASSES = 1000


class Escalate(Strict):
    model: ModelName | None = None
    node: NodeName | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, value: object) -> object:
        return on_text(lambda name: {"model": name}, value)


class Defaults(Strict):
    model: ModelName | None = None
    """PROVIDER/NAME."""
    escalate: Escalate | None = None
    """Where the step goes, once, when its retries are spent."""
    prepare: Command | None = None
    """Runs before the action, in each attempt."""
    verify: Command | None = None
    """Runs after the action, and decides whether the attempt succeeded."""
    env: dict[str, Text | None] | None = None
    """Variables for the step's commands. The values are templates."""
    on_failure: Annotated[Literal["halt", "continue"] | None, Lower] = None
    effect: Annotated[Literal["repeatable", "once"] | None, Lower] = None
    """Agents are repeatable and commands run once, unless this says otherwise."""
    retries: Number | None = None
    retry_on: Annotated[RetryOn | None, Lower] = None
    failure_limit: Number | None = None
    max_turns: Number | None = None
    timeout: Length | None = None
    node: NodeName | None = None
    sandbox: bool | None = None
    tools: Labels | None = None
    """The tools that the built-in agent may use: names, patterns, or MCP servers."""
    system: Prompt | None = None
    """Replaces the built-in agent's system prompt."""


class StepFile(Defaults):
    """Has exactly one of agent, run, ask and loop."""

    agent: Prompt | None = None
    """A prompt for an agent; a template."""
    run: Command | None = None
    """A shell command. It is not a template: pass values through env."""
    ask: Prompt | None = None
    """A question for a person; a template."""
    loop: LoopFile | None = None
    needs: Labels | None = None
    """Steps that must succeed first."""
    wants: Labels | None = None
    """Steps that are waited for, and used if they succeeded."""
    when: Command | None = None
    """A condition. If it is false, the step is skipped."""
    choices: Labels | None = None
    """The step's output must be one of these."""
    approval: Prompt | None = None
    """What a person is asked before the step runs; a template."""
    reconcile: Command | None = None
    """After a cut-off action: exits 0 if it took effect, 1 if not."""
    undo: Command | None = None
    """Takes the action back when the task fails."""


Steps = Annotated[dict[str, StepFile], Field(min_length=1, max_length=MAX_STEPS)]


class LoopFile(Strict):
    max: Annotated[Number, Field(ge=1, le=MAX_PASSES)]
    until: Command | None = None
    """A condition, asked after each pass."""
    steps: Steps


class InputFile(Strict):
    default: Text | None = None
    secret: bool = False
    description: Text | None = None


class GitFile(Strict):
    git: Place
    """A repository's path or URL."""
    ref: Label | None = None
    push: bool = False


class Placement(StandardKeys):
    """Where a workflow's task works, and what its change is held to."""

    workspace: Command | GitFile | None = None
    """A folder, `scratch`, or a git repository."""
    repository: Place | None = None
    """A git repository's URL or path, in place of `workspace`."""
    base: Label | None = None
    """The commit, branch or tag to start from."""
    branch: Label | None = None
    """The task's branch; {key} and {id} are filled in."""
    carry: Paths | None = None
    """Ignored files and folders of your checkout that the task needs, such as .venv."""
    land: Label | None = None
    """Put the finished work on this branch, once it passes there."""
    pull_request: Label | None = None
    """Push the finished work, and open a pull request against this branch."""
    build_on: Annotated[Labels, Field(max_length=MAX_FOUNDATIONS)] | None = None
    """Wait for these tasks, and start from their work."""

    @property
    def target(self) -> str | None:
        return self.land or self.pull_request

    @property
    def git_keys(self) -> list[str]:
        """Those that are given, of the keys that ask for a git workspace."""
        keys = ("base", "branch", "carry", "land", "pull_request", "build_on", *StandardKeys.model_fields)
        return [key for key in keys if getattr(self, key) and key != "instructions"]


class WorkflowFile(Placement):
    """An executor workflow."""

    json_schema: str | None = Field(None, alias="$schema")
    name: Label | None = None
    description: Text | None = None
    version: Label | None = None
    """Pins the content: the same name and version with other content is refused."""
    inputs: dict[str, InputFile | None] | None = None
    defaults: Defaults | None = None
    steps: Steps


_GRAPH = {"needs", "wants", "when", "on_failure"}
_ATTEMPT = {"verify", "env", "retries", "retry_on", "failure_limit", "timeout", "node", "sandbox", "choices"}
_ACTION = _GRAPH | _ATTEMPT | {"prepare", "effect", "approval", "reconcile", "undo", "escalate"}
KEYS = {
    StepKind.AGENT: _ACTION | {"model", "max_turns", "tools", "system"},
    StepKind.RUN: _ACTION,
    StepKind.ASK: _GRAPH | _ATTEMPT,
    StepKind.LOOP: _GRAPH,
}

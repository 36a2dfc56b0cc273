"""The bodies of API requests. Their keys are the command line's options in snake case."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, Field, model_validator

from executor.core.spec import RetryOn
from executor.core.units import parse_time
from executor.formats.fields import Command, Label, Labels, Length, Number, Prompt, Strict, Text
from executor.settings.values import Dollars, Lower, ModelName, NodeName

MAX_BATCH = 10_000


def _time(text: str) -> str:
    parse_time(text, 0)
    return text


def _schedule_name(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9._-]{0,99}", name):
        raise ValueError('it should be up to 100 letters, digits, ".", "_" and "-"')
    return name


Positive = Annotated[Number, Field(ge=1)]
Moment = Annotated[Label, AfterValidator(_time)]


class TaskRequest(Strict):
    """Has exactly one of `prompt` and `workflow`. What it leaves out is decided by the node that runs the task."""

    prompt: Prompt | None = None
    """Plain text, never a template."""
    workflow: dict[str, Any] | None = None
    """The content of a workflow file."""
    inputs: dict[str, Text] = {}
    title: Label | None = None

    workspace: Annotated[Command, Field(max_length=4000)] | None = None
    """An absolute path on the node's host, or `scratch`, the default."""
    scratch: bool = False
    worktree: bool = False
    shared: bool = False

    model: ModelName | None = None
    escalate: ModelName | None = None
    escalate_node: NodeName | None = None
    retry_on: Annotated[RetryOn | None, Lower] = None
    prepare: Command | None = None
    verify: Command | None = None
    max_turns: Number | None = None
    timeout: Length | None = None
    failure_limit: Number | None = None
    max_total_tokens: Positive | None = None
    max_cost: Dollars | None = None
    require_complete: bool = False

    key: Label | None = None
    """Submitting the same key again returns the first task."""
    priority: Number = 0
    after: Annotated[Labels, Field(max_length=1000)] = []
    """Ids or keys of tasks that must succeed first."""
    at: Moment | None = None
    """An RFC 3339 time, or a duration from now."""
    lock: Label | None = None
    node: NodeName | None = None
    group: Label | None = None
    group_max_cost: Dollars | None = None
    group_max_tokens: Positive | None = None

    def as_sent(self) -> dict[str, Any]:
        """In a form that validates to the same request."""
        return self.model_dump(exclude_defaults=True) | ({"timeout": f"{self.timeout}ms"} if self.timeout else {})

    @model_validator(mode="after")
    def _consistent(self) -> "TaskRequest":
        if (self.prompt is None) == (self.workflow is None):
            raise ValueError("give either a prompt or a workflow")
        if self.inputs and self.prompt:
            raise ValueError("inputs are for workflows; a prompt is plain text")
        if self.scratch and (self.worktree or self.workspace not in (None, "scratch")):
            raise ValueError("a scratch workspace cannot also be a folder or a worktree")
        if (self.group_max_cost is not None or self.group_max_tokens) and not self.group:
            raise ValueError("a group's budget needs a group")
        return self


class BatchRequest(Strict):
    """All are stored, or none."""

    tasks: Annotated[list[TaskRequest], Field(min_length=1, max_length=MAX_BATCH)]


class ScheduleRequest(Strict):
    name: Annotated[str, AfterValidator(_schedule_name)]
    cron: Label
    """Minute, hour, day, month and weekday."""
    tz: Label = "UTC"
    task: TaskRequest

    @model_validator(mode="after")
    def _repeatable(self) -> "ScheduleRequest":
        if self.task.key or self.task.at:
            raise ValueError("a schedule's task cannot have a key or a time of its own")
        return self


class VerbRequest(Strict):
    step: Label | None = None
    """Needed where more than one step could be meant."""


class MessageRequest(VerbRequest):
    message: Command | None = None


class UnblockRequest(MessageRequest):
    max_cost: Dollars | None = None
    max_total_tokens: Positive | None = None
    group_max_cost: Dollars | None = None
    group_max_tokens: Positive | None = None
    model: ModelName | None = None
    max_turns: Positive | None = None
    timeout: Length | None = None


class RetryRequest(MessageRequest):
    model: ModelName | None = None
    node: NodeName | None = None
    max_turns: Positive | None = None
    timeout: Length | None = None


class ResumeRequest(RetryRequest):
    retry_failed: bool = False

    @model_validator(mode="after")
    def _only_to_retry(self) -> "ResumeRequest":
        if not self.retry_failed and (given := [name for name, value in self if value]):
            raise ValueError(f'"{given[0]}" is for a retry, so it needs retry_failed')
        return self


class ApproveRequest(VerbRequest):
    digest: Label | None = None
    """The gate's digest. If given, the approval holds only for exactly what it covers."""


class AnswerRequest(VerbRequest):
    value: Text


class ReconcileRequest(VerbRequest):
    applied: bool

"""The operator's verbs, each with its options. Its route and its command are made from its entry in `VERBS`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field, model_validator

from executor.core.rules import verbs
from executor.formats.fields import Advice, Command, Label, Length, Text
from executor.formats.requests import BUDGETS, CHANGES, MAX_BATCH, WORKFLOWS, Option, Positive, RequestBody
from executor.settings.values import Dollars, ModelName, NodeName

_Model = Annotated[ModelName | None, Option("Start again with this model.", "PROVIDER/NAME")]
_MaxTurns = Annotated[Positive | None, Option("A new limit on turns.", "N", CHANGES)]
_Timeout = Annotated[Length | None, Option("A new limit on an attempt's time.", "DURATION", CHANGES, written_as=str)]
_Prepare = Annotated[Command | None, Option("A new command to run before the step.", "CMD", CHANGES)]
_Verify = Annotated[Command | None, Option("A new command to check the step's work.", "CMD", CHANGES)]


class VerbRequest(RequestBody):
    step: Annotated[Label | None, Option("Which step, if it could be several.", "NAME", WORKFLOWS)] = None


class MessageRequest(VerbRequest):
    message: Annotated[Command | None, Option("The reason.", "TEXT", short="-m")] = None


class UnblockRequest(VerbRequest):
    message: Annotated[Command | None, Option("An answer for the agent.", "TEXT", short="-m")] = None
    model: _Model = None
    max_turns: _MaxTurns = None
    timeout: _Timeout = None
    prepare: _Prepare = None
    verify: _Verify = None
    max_cost: Annotated[Dollars | None, Option("For the task, in US dollars.", "DOLLARS", BUDGETS)] = None
    max_total_tokens: Annotated[Positive | None, Option("For the task, in tokens.", "N", BUDGETS)] = None
    group_max_cost: Annotated[Dollars | None, Option("For its whole group, in US dollars.", "DOLLARS", BUDGETS)] = None
    group_max_tokens: Annotated[Positive | None, Option("For its whole group, in tokens.", "N", BUDGETS)] = None


class RetryRequest(VerbRequest):
    message: Annotated[Command | None, Option("Advice for the agent.", "TEXT", short="-m")] = None
    model: _Model = None
    node: Annotated[NodeName | None, Option("Run the steps on this node.", "NAME", CHANGES)] = None
    max_turns: _MaxTurns = None
    timeout: _Timeout = None
    prepare: _Prepare = None
    verify: _Verify = None


class ResumeRequest(RetryRequest):
    retry_failed: Annotated[bool, Option("Do what `retry` does.")] = False

    @model_validator(mode="after")
    def _only_to_retry(self) -> "ResumeRequest":
        if not self.retry_failed and (given := [name for name, value in self if value]):
            raise ValueError(f'"{given[0]}" is for a retry, so it needs retry_failed')
        return self


class ApproveRequest(VerbRequest):
    digest: Annotated[
        Label | None, Option("Approve only what you saw: the step's digest, or the full id of the work's commit.", "ID")
    ] = None


class LandRequest(RequestBody):
    onto: Label
    force: Annotated[bool, Option("Let in work that would be held for a person. It must still pass.")] = False


class LandBatchRequest(LandRequest):
    """All are queued, or none."""

    tasks: Annotated[list[Label], Field(min_length=1, max_length=MAX_BATCH)]


class AnswerRequest(VerbRequest):
    value: Text


class TellRequest(VerbRequest):
    message: Advice


class ReconcileRequest(VerbRequest):
    applied: bool
    attempt: Annotated[Positive | None, Option("Refuse unless it is this attempt whose outcome is unknown.", "N")] = (
        None
    )


@dataclass(frozen=True)
class VerbSpec:
    name: str  # of the route, the command and the client's method
    verb: Callable[..., verbs.Verb]  # is given the body's fields
    body: type[RequestBody] | None
    help: str
    starts_work: bool = True  # so its command takes --foreground

    @property
    def required_fields(self) -> list[str]:
        return [name for name, field in (self.body or RequestBody).model_fields.items() if field.is_required()]


def _resume(*, owner: str | None, retry_failed: bool = False, **fields: Any) -> verbs.Verb:
    if retry_failed:
        return verbs.Retry(owner=owner, **fields)
    return verbs.Resume(owner=owner)


VERBS = (
    VerbSpec("cancel", verbs.Cancel, None, "Stop tasks for good, and kill their processes. Nothing is undone.", False),
    VerbSpec("pause", verbs.Pause, None, "Stop agents at their next turn, until `resume`.", False),
    VerbSpec("resume", _resume, ResumeRequest, "Go on with paused tasks."),
    VerbSpec("retry", verbs.Retry, RetryRequest, "Run failed tasks again, or send held work back to its agent."),
    VerbSpec("block", verbs.Block, MessageRequest, "Stop steps until `unblock`.", False),
    VerbSpec("unblock", verbs.Unblock, UnblockRequest, "Go on with blocked tasks, from where they stopped."),
    VerbSpec("tell", verbs.Tell, TellRequest, "Say something to the agent of a task that has not ended.", False),
    VerbSpec("approve", verbs.Approve, ApproveRequest, "Let held work land or be pushed, or let a waiting step run."),
    VerbSpec("reject", verbs.Reject, MessageRequest, "Refuse held work, or a step that waits for approval."),
    VerbSpec("answer", verbs.Answer, AnswerRequest, "Answer a workflow's question."),
    VerbSpec("reconcile", verbs.Reconcile, ReconcileRequest, "Say whether an action that was cut off took effect."),
    VerbSpec("land", verbs.Land, LandRequest, "Merge finished work into a branch, if its checks pass there."),
)

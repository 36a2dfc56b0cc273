"""The bodies of API requests. A task option is declared here alone, for the commands, batch files and API."""

import re
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import AfterValidator, ConfigDict, Field, GetJsonSchemaHandler, WrapValidator, model_validator

from executor.core.spec import RetryOn
from executor.core.units import parse_time
from executor.core.workspace import is_url
from executor.formats.fields import (
    MAX_FOUNDATIONS,
    AsText,
    Command,
    Label,
    Labels,
    Length,
    LevelName,
    Number,
    PathPatterns,
    Paths,
    Place,
    Prompt,
    Strict,
    Text,
)
from executor.settings.values import Dollars, Lower, ModelName, NodeName

MAX_BATCH = 10_000
TRACKERS_PROMPT = "Resolve this issue."
LOG_CURSOR = r"^([\w.-]+:[0-9]{1,9}(,[\w.-]+:[0-9]{1,9})*)?$"  # how far each step's log has been read

# The headings under which `--help` lists the options that are not among a command's common few.
TASK = "The task and its folder"
GIT = "Git (each implies --worktree)"
LIMITS = "Retries and limits"
QUEUE = "The queue"  # `run` has none of these
BUDGETS = "Higher budgets"
CHANGES = "Changes to the steps"
WORKFLOWS = "Workflows"
PANELS = (TASK, GIT, LIMITS, QUEUE, BUDGETS, CHANGES, WORKFLOWS)


@dataclass(frozen=True)
class Option:
    """Makes a field an option of the command line too, and describes it there and in the API."""

    help: str
    metavar: str | None = None
    panel: str | None = None
    short: str | None = None
    written_as: type | None = None  # on the command line, if that is not the field's own type
    api_help: str | None = None  # if the API takes other values than the command

    def __get_pydantic_json_schema__(self, schema: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return handler(schema) | {"description": self.api_help or self.help}


class RequestBody(Strict):
    model_config = ConfigDict(use_attribute_docstrings=False)  # reading those would slow the start of every command


def _time(text: str) -> str:
    parse_time(text, 0)
    return text


def _name(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9._-]{0,99}", name):
        raise ValueError('it should be up to 100 letters, digits, ".", "_" and "-"')
    return name


Positive = Annotated[Number, Field(ge=1)]
Moment = Annotated[Label, AfterValidator(_time)]
_MODEL = "The model to start with, like ollama/qwen3, anthropic/claude-sonnet-5-5 or claude-code."
_ESCALATE = "A stronger model, for one last attempt when the retries have failed."
_VERIFY = "The check, like `make test`. It runs after the agent, and decides whether the task succeeded."
_RETRY_ON = "What is retried: a failure that ends in tool errors or a failed check (streak, the default), or any."
_FAILURE_LIMIT = "Block the task after this many attempts that ran out of turns or time, or died."
_AFTER = "Wait until this task has succeeded. May be repeated."
_WORKSPACE = "The folder to work in; by default the current one."
_API_WORKSPACE = "The absolute path of the folder to work in, or `scratch`, the default."
_CARRY = "An ignored file or folder of your checkout that the task needs, such as .venv. May be repeated."
_EVIDENCE = "The least that counts as success: claimed (the default), checked or proven."
_PROTECT = "Paths that the task may not change, written as in .gitignore. May be repeated."
_LAND = "Merge the finished work into this branch, once its checks pass there."
_PULL_REQUEST = "Push the finished work, and open a pull request against this branch."
_BUILD_ON = "Wait for this task, and start from its work. May be repeated."
_RESET = "Take back the failed attempts' changes before the escalation."
_AT = "Not before this: 22:00, 2030-01-31T22:00, or 2h from now."
_API_AT = "Not before this: 2030-01-31T22:00:00Z, or 2h from now."


class TaskRequest(RequestBody):
    """Has exactly one of `prompt` and `workflow`. What it leaves out is decided by the node that runs the task."""

    prompt: Prompt | None = Field(None, description="Plain text, never a template.")
    workflow: dict[str, Any] | None = Field(None, description="The content of a workflow file.")
    inputs: dict[str, Text] = {}

    model: Annotated[ModelName | None, Option(_MODEL, "PROVIDER/NAME", TASK)] = None
    prepare: Annotated[Command | None, Option("Runs before the agent, in each attempt.", "CMD", TASK)] = None
    verify: Annotated[Command | None, Option(_VERIFY, "CMD", TASK)] = None
    workspace: Annotated[Place | None, Option(_WORKSPACE, "DIR", TASK, api_help=_API_WORKSPACE)] = None
    scratch: Annotated[bool, Option("Work in an empty folder of the task's own.", panel=TASK)] = False
    worktree: Annotated[bool, Option("Work in a git checkout of its own, on a new branch.", panel=TASK)] = False
    shared: Annotated[bool, Option("Do not take turns with other tasks in the folder.", panel=TASK)] = False
    title: Annotated[Label | None, Option("The task's name in lists and commits.", "TEXT", TASK)] = None

    repository: Annotated[Place | None, Option("Work on the repository at this address.", "URL", GIT)] = None
    base: Annotated[Label | None, Option("Start from this commit, branch or tag.", "REF", GIT)] = None
    branch: Annotated[Label | None, Option("The task's branch; {key} and {id} are filled in.", "NAME", GIT)] = None
    carry: Annotated[Paths, Option(_CARRY, "PATH", GIT)] = []
    evidence: Annotated[LevelName | None, Option(_EVIDENCE, "LEVEL", GIT)] = None
    protect: Annotated[PathPatterns, Option(_PROTECT, "PATTERN", GIT)] = []
    land: Annotated[Label | None, Option(_LAND, "BRANCH", GIT)] = None
    pull_request: Annotated[Label | None, Option(_PULL_REQUEST, "BRANCH", GIT)] = None
    build_on: Annotated[Labels, Field(max_length=MAX_FOUNDATIONS), Option(_BUILD_ON, "ID", GIT)] = []
    reset_on_escalation: Annotated[bool | None, Option(_RESET, panel=GIT)] = None

    escalate: Annotated[ModelName | None, Option(_ESCALATE, "PROVIDER/NAME", LIMITS)] = None
    escalate_node: Annotated[NodeName | None, Option("Another node, for one last attempt.", "NAME", LIMITS)] = None
    retry_on: Annotated[RetryOn | None, Lower, Option(_RETRY_ON, "streak|any", LIMITS)] = None
    max_turns: Annotated[Number | None, Option("Model replies in one attempt.", "N", LIMITS, written_as=float)] = None
    timeout: Annotated[
        Length | None, Option("Time for one attempt, like 90s or 2h.", "DURATION", LIMITS, written_as=str)
    ] = None
    failure_limit: Annotated[Number | None, Option(_FAILURE_LIMIT, "N", LIMITS, written_as=float)] = None
    max_total_tokens: Annotated[Positive | None, Option("The task's budget, in tokens.", "N", LIMITS)] = None
    max_cost: Annotated[Dollars | None, Option("The task's budget, in US dollars.", "DOLLARS", LIMITS)] = None
    require_complete: Annotated[bool, Option("Fail unless every step succeeds.", panel=WORKFLOWS)] = False

    key: Annotated[Label | None, Option("Submitting the same key again returns the first task.", "TEXT", QUEUE)] = None
    priority: Annotated[Number, Option("Higher goes first.", "N", QUEUE)] = 0
    after: Annotated[Labels, Field(max_length=1000), Option(_AFTER, "ID", QUEUE)] = []
    at: Annotated[Moment | None, Option(_AT, "TIME", QUEUE, api_help=_API_AT)] = None
    lock: Annotated[Label | None, Option("Tasks with the same lock take turns.", "NAME", QUEUE)] = None
    node: Annotated[NodeName | None, Option("Run only on this node.", "NAME", QUEUE)] = None
    group: Annotated[Label | None, Option("A name under which tasks are handled together.", "NAME", QUEUE)] = None
    group_max_cost: Annotated[Dollars | None, Option("The group's budget, in US dollars.", "DOLLARS", QUEUE)] = None
    group_max_tokens: Annotated[Positive | None, Option("The group's budget, in tokens.", "N", QUEUE)] = None

    @property
    def wants_git(self) -> bool:
        placed = (self.worktree, self.repository, self.base, self.branch, self.carry, self.build_on)
        return any((*placed, self.evidence, self.protect, self.land, self.pull_request, self.reset_on_escalation))

    def as_sent(self) -> dict[str, Any]:
        """In a form that validates to the same request."""
        return self.model_dump(exclude_defaults=True) | ({"timeout": f"{self.timeout}ms"} if self.timeout else {})

    @model_validator(mode="after")
    def _consistent(self) -> "TaskRequest":
        if (self.prompt is None) == (self.workflow is None):
            raise ValueError("give either a prompt or a workflow")
        if self.inputs and self.prompt:
            raise ValueError("inputs are for workflows; a prompt is plain text")
        if self.scratch and (self.wants_git or self.workspace not in (None, "scratch")):
            problem = "a scratch workspace cannot also be a folder, or a worktree such as landing needs"
            raise ValueError(f"{problem}. Each git option implies one")
        if self.repository and self.workspace:
            raise ValueError("give either a workspace or a repository")
        if self.land and self.pull_request:
            raise ValueError("give either a branch to land on or one for a pull request")
        if (self.group_max_cost is not None or self.group_max_tokens) and not self.group:
            raise ValueError("a group's budget needs a group")
        return self


# The route validates a batch's tasks one by one, since all at once would hold up the event loop.
_Unvalidated = Annotated[TaskRequest, WrapValidator(lambda given, _: given)]


class BatchRequest(RequestBody):
    """All are stored, or none."""

    tasks: Annotated[list[_Unvalidated], Field(min_length=1, max_length=MAX_BATCH)]


class LogRequest(RequestBody):
    cursor: Annotated[str, Field(pattern=LOG_CURSOR)] = ""
    step: Annotated[str, AsText] | None = None
    limit: Annotated[int, Field(ge=1, le=1000)] = 200


class ScheduleRequest(RequestBody):
    name: Annotated[str, AfterValidator(_name)]
    cron: Label = Field(description="Minute, hour, day, month and weekday, or like @daily. It may start with CRON_TZ=.")
    tz: Label = "UTC"
    task: TaskRequest

    @model_validator(mode="after")
    def _repeatable(self) -> "ScheduleRequest":
        if self.task.key or self.task.at:
            raise ValueError("a schedule's task cannot have a key or a time of its own")
        return self


class TrackerRequest(RequestBody):
    name: Annotated[str, AfterValidator(_name)]
    label: Label = Field(description="Each open issue with this label gets a task.")
    task: TaskRequest = Field(description="With a `repository`. Its prompt, which may be left out, precedes the issue.")

    @model_validator(mode="before")
    @classmethod
    def _with_defaults(cls, given: Any) -> Any:
        task = given.get("task") if isinstance(given, dict) else None
        if not isinstance(task, dict):
            return given
        if task.get("workflow") is not None:
            raise ValueError("a tracker's task cannot be a workflow, since an issue is only ever a prompt")
        return given | {"task": {"prompt": TRACKERS_PROMPT, "group": given.get("name")} | task}

    @model_validator(mode="after")
    def _for_any_issue(self) -> "TrackerRequest":
        if not is_url(self.task.repository or ""):
            raise ValueError("a tracker needs a whole address, like --repository https://github.com/acme/shop")
        if self.task.key or self.task.at or self.task.title:
            raise ValueError("a tracker's task cannot have a key, a time or a title of its own")
        return self

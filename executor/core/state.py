"""Where a task stands. These records are stored as JSON without their defaults: never change a default."""

import re
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from executor.core.spec import RetryOn, StepSpec, Target, Workflow


class TaskStatus(StrEnum):
    QUEUED = "queued"
    RUNNING = "running"
    PAUSED = "paused"
    WAITING = "waiting"
    BLOCKED = "blocked"
    RECOVERY_REQUIRED = "recovery_required"
    SUCCEEDED = "succeeded"
    FAILED = "failed"
    CANCELLED = "cancelled"


class Status(StrEnum):
    PENDING = "pending"
    READY = "ready"
    RUNNING = "running"
    WAITING = "waiting"
    BLOCKED = "blocked"
    RECOVERY_REQUIRED = "recovery_required"
    SUCCEEDED = "succeeded"
    FAILED = "failed"
    SKIPPED = "skipped"
    UNDONE = "undone"
    CANCELLED = "cancelled"


TASK_MOVING = frozenset({TaskStatus.QUEUED, TaskStatus.RUNNING})
TASK_ENDED = frozenset({TaskStatus.SUCCEEDED, TaskStatus.FAILED, TaskStatus.CANCELLED})
ENDED = frozenset({Status.SUCCEEDED, Status.FAILED, Status.SKIPPED, Status.UNDONE, Status.CANCELLED})


class Ending(StrEnum):
    """How an attempt ended."""

    SUCCEEDED = "succeeded"
    FAILED = "failed"
    CANCELLED = "cancelled"
    BLOCKED = "blocked"
    THROTTLED = "throttled"
    PAUSED = "paused"
    SHUTDOWN = "shutdown"
    LOST = "lost"
    OUT_OF_TURNS = "out_of_turns"
    TIMED_OUT = "timed_out"
    KILLED = "killed"
    NOT_STARTED = "not_started"
    UNAPPROVED = "unapproved"


class Job(StrEnum):
    """What an attempt is for."""

    ACTION = "action"
    RECONCILE = "reconcile"
    UNDO = "undo"


class Phase(StrEnum):
    PREPARE = "prepare"
    EXECUTE = "execute"
    VERIFY = "verify"


Action = Literal["step", "call"]  # the extent of a `once` action: a whole command, or one tool call


@dataclass(frozen=True)
class Attempt:
    number: int
    node: str
    lease: str
    cursor: int
    started_at: int
    model: str | None = None
    job: Job = Job.ACTION
    continues: bool = False
    ended_at: int | None = None
    outcome: Ending | None = None
    streak: int = 0
    error: str | None = None


@dataclass(frozen=True)
class Gate:
    """What a person is shown. For an approval, `digest` covers all of it."""

    text: str
    asked_at: int
    digest: str | None = None
    command: str | None = None
    env: dict[str, str] = field(default_factory=dict)
    undo: str | None = None
    tree: str | None = None


@dataclass(frozen=True)
class Failure:
    code: str
    message: str
    step: str | None = None


@dataclass(frozen=True)
class Notice:
    """A warning that stays with the task."""

    code: str
    message: str
    step: str | None = None


@dataclass(frozen=True)
class Step:
    id: str
    status: Status = Status.PENDING
    since: int = 0  # when the status last changed
    reason: str | None = None
    error: str | None = None
    text: str | None = None
    choice: str | None = None
    attempts: tuple[Attempt, ...] = ()

    # The next or current attempt.
    job: Job = Job.ACTION
    phase: Phase = Phase.PREPARE
    not_before: int = 0
    continues: bool = False
    time_used: int = 0
    model: str | None = None
    node: str | None = None
    max_turns: int | None = None
    timeout_ms: int | None = None
    guidance: str | None = None  # an operator's words for every fresh conversation
    block_asked: str | None = None  # an operator's block, which takes hold when the attempt has stopped

    # What the failure policy counts.
    retries: int = 0
    consecutive_failures: int = 0
    escalation: Target | None = None
    throttles: int = 0
    throttled_since: int | None = None

    # Effects.
    acting: Action | None = None  # a `once` action has begun and its outcome is not stored
    acted: bool = False
    proven_dead: bool = False  # the process of the action in doubt is known to be gone
    applied: int | None = None  # the place of this step's completed action in the task's order
    before_undo: Status | None = None

    # The graph.
    condition: bool | None = None
    went_ahead: bool = False  # got past prepare, with whichever inputs had succeeded
    gate: Gate | None = None
    granted: str | None = None

    # Loops.
    passes: int = 0
    first_pass: int = 1
    last_pass: int = 0
    halted: Failure | None = None

    @property
    def output(self) -> str | None:
        return self.text if self.choice is None else self.choice

    @property
    def live(self) -> Attempt | None:
        """The attempt that has not ended."""
        return self.attempts[-1] if self.attempts and self.attempts[-1].outcome is None else None


@dataclass(frozen=True)
class Options:
    """What a submission said. `None` leaves the choice to the node that runs the task."""

    model: str | None = None
    escalate: Target = field(default_factory=Target)
    retry_on: RetryOn | None = None
    max_turns: int | None = None
    timeout_ms: int | None = None
    failure_limit: int | None = None
    max_total_tokens: int | None = None
    max_cost: float | None = None
    require_complete: bool = False
    priority: int = 0
    after: tuple[str, ...] = ()
    at: int = 0
    lock: str | None = None
    node: str | None = None


@dataclass(frozen=True)
class Workspace:
    kind: Literal["folder", "scratch", "git"]
    path: str | None = None
    shared: bool = False
    node: str | None = None  # that last worked in it
    host: str | None = None  # that has the files, or is fetching them
    home: str | None = None  # where steps run that are not sent to a node
    hosts: tuple[str, ...] = ()  # all that hold a copy which the executor made
    coming_from: str | None = None  # the host that the files have yet to be fetched from
    may_be_left: bool = False  # an operator has said to go on without them if that host is gone
    origin: str | None = None  # the host of `repository`, if that is a path
    repository: str | None = None
    branch: str | None = None
    base: str | None = None
    head: str | None = None
    tree: str | None = None
    push: bool = False


def is_url(repository: str) -> bool:
    """As git sees it: `https://host/path` or `user@host:path`."""
    return bool(re.match(r"[^/]+:", repository))


@dataclass(frozen=True)
class Task:
    id: str
    title: str
    created_at: int
    position: int  # orders tasks by age, also within one millisecond
    definition: str  # the digest of `workflow`
    workspace: Workspace
    workflow: Workflow = field(default_factory=lambda: Workflow({}))  # masked; stored apart
    steps: dict[str, Step] = field(default_factory=dict)  # stored apart
    definition_sealed: bool = False
    options: Options = field(default_factory=Options)
    key: str | None = None
    fingerprint: str | None = None  # of the request, to judge a second use of `key`
    group: str | None = None
    inputs: dict[str, str] = field(default_factory=dict)  # masked
    secrets: tuple[str, ...] = ()  # the names of secret inputs
    sealed: str | None = None  # the exact inputs, where masking changed them

    status: TaskStatus = TaskStatus.QUEUED
    ended_at: int | None = None
    started: bool = False
    paused: bool = False
    cancelled: bool = False
    retried: bool = False  # by an operator
    halted: Failure | None = None
    holds_locks: bool = False
    owner: str | None = None  # the lease of the foreground node that alone works the task
    actions: int = 0  # completed actions that can be undone
    behind: dict[str, tuple[str, ...]] = field(default_factory=dict)  # indirect inputs that a retry runs again
    warnings: tuple[Notice, ...] = ()

    def spec(self, step_id: str) -> StepSpec:
        return self.workflow.spec(step_id)

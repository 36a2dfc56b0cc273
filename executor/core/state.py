"""Where a task stands. These records are stored as JSON without their defaults: never change a default."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Literal

from executor.core.evidence import Evidence, Run, Standard
from executor.core.landing import Landing
from executor.core.pull_request import PullRequest, Push, Repair
from executor.core.spec import RetryOn, StepSpec, Target, Workflow
from executor.core.workspace import WorkspaceRecord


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


class StepStatus(StrEnum):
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


TASK_ACTIVE = frozenset({TaskStatus.QUEUED, TaskStatus.RUNNING})
TASK_ENDED = frozenset({TaskStatus.SUCCEEDED, TaskStatus.FAILED, TaskStatus.CANCELLED})
ENDED = frozenset(
    {StepStatus.SUCCEEDED, StepStatus.FAILED, StepStatus.SKIPPED, StepStatus.UNDONE, StepStatus.CANCELLED}
)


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
    UNPUBLISHED = "unpublished"


FAILURES = frozenset({Ending.FAILED, Ending.OUT_OF_TURNS, Ending.TIMED_OUT, Ending.KILLED, Ending.NOT_STARTED})


class Job(StrEnum):
    """What an attempt is for."""

    ACTION = "action"
    RECONCILE = "reconcile"
    UNDO = "undo"


class Phase(StrEnum):
    PREPARE = "prepare"
    EXECUTE = "execute"
    VERIFY = "verify"
    PUBLISH = "publish"  # the work has passed, and has yet to reach its branch

    @property
    def after_action(self) -> bool:
        return self in (Phase.VERIFY, Phase.PUBLISH)


class Reason(StrEnum):
    """Why a step has its status."""

    # Ready, after a wait.
    RETRY = "retry"
    ESCALATION = "escalation"
    RERUN = "rerun"
    PROVIDER_WAIT = "provider_wait"
    PUBLISH_WAIT = "publish_wait"
    # Waiting.
    APPROVAL = "approval"
    QUESTION = "question"
    # Blocked.
    AGENT = "agent"
    OPERATOR = "operator"
    BREAKER = "breaker"
    AUTH = "auth"
    QUOTA = "quota"
    PROVIDER_UNREACHABLE = "provider_unreachable"
    SECRET_KEY = "secret_key"
    COST_BUDGET = "cost_budget"
    TOKEN_BUDGET = "token_budget"
    GROUP_BUDGET = "group_budget"
    DAILY_BUDGET = "daily_budget"
    INTERNAL_ERROR = "internal_error"
    PUBLISH_FAILED = "publish_failed"
    CHECK_UNUSABLE = "check_unusable"
    LIMIT_UNENFORCEABLE = "limit_unenforceable"
    # Recovery required.
    OUTCOME_UNKNOWN = "outcome_unknown"
    UNDO_FAILED = "undo_failed"
    UNDO_INTERRUPTED = "undo_interrupted"
    # Failed.
    ATTEMPT_FAILED = "attempt_failed"
    ACTION_FAILED = "action_failed"
    RETRIES_EXHAUSTED = "retries_exhausted"
    ESCALATION_EXHAUSTED = "escalation_exhausted"
    LOOP_EXHAUSTED = "loop_exhausted"
    REJECTED = "rejected"
    REFUSED = "refused"
    BAD_REQUEST = "bad_request"
    CONTEXT_OVERFLOW = "context_overflow"
    TEMPLATE_ERROR = "template_error"
    PROVIDER_UNAVAILABLE = "provider_unavailable"
    NODE_UNAVAILABLE = "node_unavailable"
    WORKSPACE_UNAVAILABLE = "workspace_unavailable"
    # Skipped.
    CONDITION = "condition"
    UPSTREAM_FAILED = "upstream_failed"
    HALTED = "halted"
    # Undone, after it had failed.
    FAILED = "failed"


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
class Verdict:
    """How an action has ended without success. It is stored before the commit, so that a crash there keeps it."""

    ending: Ending
    message: str
    reason: Reason | None = None
    check_failed: bool = False


@dataclass(frozen=True)
class Passed:
    """Work that had passed when its agent was told of a warning. It stands unless the agent makes other work pass."""

    files: str  # a digest, which also covers ignored tests and check files
    evidence: Evidence
    notices: tuple[Notice, ...]
    text: str | None = None
    choice: str | None = None


@dataclass(frozen=True)
class Repairs:
    """What has gone back into the step's present conversation."""

    used: int = 0
    told: tuple[str, ...] = ()  # the codes of warnings
    failure: str | None = None  # of the check that the agent was last sent to mend
    passed: Passed | None = None
    silent: bool = False  # it is too late to tell the agent of warnings


@dataclass(frozen=True)
class Progress:
    """How far a step's work has come. An interrupted attempt leaves it to the next; a retry resets it."""

    phase: Phase = Phase.PREPARE
    continues: bool = False  # the next attempt goes on where the last one stopped
    time_used: int = 0
    acting: Action | None = None  # a `once` action has begun and its outcome is not stored
    text: str | None = None
    choice: str | None = None
    throttles: int = 0  # waits in a row, for a provider or to publish
    throttled_since: int | None = None
    verdict: Verdict | None = None
    new_prepare: bool = False  # an operator has given another `prepare` since the step's own ran
    repairs: Repairs = Repairs()
    reopened: bool = False  # it had succeeded, and only has the task's whole change judged
    reset_due: bool = False  # the escalation has yet to go back to the step's first files
    abandoned: str | None = None  # the commit with the changes that were then taken away


@dataclass(frozen=True)
class Overrides:
    """What an operator, or an earlier attempt, has fixed for a step. It outranks the definition."""

    model: str | None = None
    node: str | None = None
    max_turns: int | None = None
    timeout_ms: int | None = None
    guidance: str | None = None  # an operator's words for every fresh conversation
    prepare: str | None = None
    verify: str | None = None

    def updated(self, newer: "Overrides") -> "Overrides":
        """With each value that `newer` sets."""
        return replace(self, **{name: value for name, value in vars(newer).items() if value})

    @property
    def commands(self) -> dict[str, str]:
        """Those of `prepare` and `verify` that are set."""
        return {name: command for name in ("prepare", "verify") if (command := getattr(self, name))}

    def applied_to(self, spec: StepSpec) -> StepSpec:
        """The definition with an operator's commands in place of its own."""
        if not (self.prepare or self.verify):
            return spec
        from_project = tuple(name for name in spec.from_project if name not in self.commands)
        prepare = self.prepare or spec.prepare
        return replace(spec, prepare=prepare, verify=self.verify or spec.verify, from_project=from_project)


@dataclass(frozen=True)
class Ladder:
    """What the failure policy counts."""

    retries: int = 0
    consecutive_failures: int = 0
    escalation: Target | None = None


@dataclass(frozen=True)
class Message:
    """What an operator has told a step's agent."""

    text: str  # masked
    sealed: str | None = None  # the exact text, where masking changed it


@dataclass(frozen=True)
class Start:
    """The files with which a step began, to which its escalation may go back."""

    head: str | None  # None if the branch lacked some of them
    time: int


@dataclass(frozen=True)
class Effect:
    """What is known of an action that cannot simply be run again."""

    granted: str | None = None  # the digest of the approval that allows it
    acted: bool = False
    proven_dead: bool = False  # the process of an action whose outcome is unknown is known to be gone
    applied: int | None = None  # the place of the completed action in the task's order
    before_undo: StepStatus | None = None


@dataclass(frozen=True)
class Iteration:
    """Where a loop stands."""

    passes: int = 0
    first_pass: int = 1
    last_pass: int = 0
    halted: Failure | None = None


@dataclass(frozen=True)
class Step:
    """It is stored as one flat object, so no two of its parts may have a field of the same name."""

    id: str
    status: StepStatus = StepStatus.PENDING
    since: int = 0  # when the status last changed
    reason: Reason | None = None
    error: str | None = None
    attempts: tuple[Attempt, ...] = ()
    job: Job = Job.ACTION  # of the next or current attempt
    not_before: int = 0
    block_asked: str | None = None  # an operator's block, which takes hold when the attempt has stopped
    condition: bool | None = None
    went_ahead: bool = False  # got past prepare, with whichever inputs had succeeded
    gate: Gate | None = None
    messages: tuple[Message, ...] = ()
    delivered: int = 0  # of `messages`
    start: Start | None = None
    progress: Progress = Progress()
    overrides: Overrides = Overrides()
    ladder: Ladder = Ladder()
    effect: Effect = Effect()
    iteration: Iteration = Iteration()

    @property
    def output(self) -> str | None:
        """Its choice if it has one, or else its text."""
        if self.progress.choice is None:
            return self.progress.text
        return self.progress.choice

    @property
    def live(self) -> Attempt | None:
        """The attempt that has not ended."""
        if self.attempts and self.attempts[-1].outcome is None:
            return self.attempts[-1]
        return None

    @property
    def last_action(self) -> int | None:
        """The number of the latest attempt that acted or undid, as opposed to looking into an earlier one."""
        return next((one.number for one in reversed(self.attempts) if one.job is not Job.RECONCILE), None)

    @property
    def ok(self) -> bool:
        """Whether it has succeeded, or a condition has found it unnecessary."""
        unnecessary = self.status is StepStatus.SKIPPED and self.reason is Reason.CONDITION
        return self.status is StepStatus.SUCCEEDED or unnecessary

    @property
    def pass_scope(self) -> str:
        """Of a loop's latest pass."""
        return f"{self.id}.{self.iteration.passes}."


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
    standard: Standard = field(default_factory=Standard)
    land: str | None = None
    build_on: tuple[str, ...] = ()  # these are in `after` too
    reset_on_escalation: bool = False
    instructions: str = ""  # masked
    pull_request: str | None = None  # its target
    repair: Repair | None = None

    @property
    def target(self) -> str | None:
        """The branch that the work is for."""
        return self.land or self.pull_request


@dataclass(frozen=True)
class Task:
    id: str
    title: str
    created_at: int
    position: int  # orders tasks by age, also within one millisecond
    definition: str  # the digest of `workflow`
    workspace: WorkspaceRecord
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
    evidence: Evidence | None = None
    runs: tuple[Run, ...] = ()  # the latest
    judging: str | None = None  # the step that has been reopened to have the change judged
    reopenings: int = 0  # since any other step succeeded
    landing: Landing | None = None  # once its work is ready to land
    briefing: str = ""  # what its agents are told of the merge that gave it its base
    push: Push | None = None  # once its work is ready for a pull request
    overtaken: int = 0  # times that others have pushed to that pull request's branch while its agent worked
    pull_request: PullRequest | None = None

    def spec(self, step_id: str) -> StepSpec:
        spec = self.workflow.spec(step_id)
        if step := self.steps.get(step_id):
            return step.overrides.applied_to(spec)
        return spec

    def members(self, scope: str) -> list[Step]:
        """The steps of the top level, or of one pass of a loop, in the order of the definition."""
        return [self.steps[scope + name] for name in self.workflow.graph(scope).steps]

    @property
    def is_over(self) -> bool:
        """A task that has succeeded may still be landing."""
        return self.status in TASK_ENDED and (self.landing is None or self.landing.has_ended)

    @property
    def is_moving(self) -> bool:
        """It or its landing has not ended, and needs no person."""
        if self.status is TaskStatus.SUCCEEDED and self.landing:
            return self.landing.is_moving
        return self.status in TASK_ACTIVE

    @property
    def has_live_attempt(self) -> bool:
        return any(step.live for step in self.steps.values())

"""The statuses of tasks and steps, how attempts end, and why. Their values are stored."""

from enum import StrEnum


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
NEEDS_PERSON = frozenset({StepStatus.WAITING, StepStatus.BLOCKED, StepStatus.RECOVERY_REQUIRED})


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

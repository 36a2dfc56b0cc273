"""Everything that can be asked of a task. A command carries the outside facts that its rule needs."""

from dataclasses import dataclass

from executor.core.state import Action, Ending, Notice, Phase


@dataclass(frozen=True)
class Revision:
    """A commit of a git workspace."""

    head: str
    tree: str


@dataclass(frozen=True)
class Outcome:
    ending: Ending
    message: str = ""
    text: str | None = None
    choice: str | None = None
    reason: str | None = None  # a code for a block, or for a failure that no retry would mend
    streak: int = 0
    check_failed: bool = False  # a `run`, `prepare` or `verify` command failed
    exit_code: int | None = None
    progressed: bool = False  # the built-in agent stored a new model reply
    retry_after_ms: int = 0
    proven_dead: bool = True  # the attempt's processes are known to be gone
    ran_until: int | None = None  # its start, plus the time that it really ran
    revision: Revision | None = None
    notice: Notice | None = None


@dataclass(frozen=True)
class Submit:
    pass


@dataclass(frozen=True)
class Claim:
    step: str
    node: str
    host: str
    lease: str
    lanes: tuple[str, ...]
    cursor: int
    path: str  # where this node keeps the workspace
    adopts: bool = True  # the node takes steps that are not sent to it, so the task can stay on its host


@dataclass(frozen=True)
class Arrive:
    """The workspace has come to the host that claimed the task or, with `lost`, has been begun anew there."""

    host: str
    lost: bool = False
    revision: Revision | None = None


@dataclass(frozen=True)
class RecordProgress:
    """A live attempt enters a phase, or begins or ends a `once` action."""

    step: str
    attempt: int
    phase: Phase
    acting: Action | None = None
    text: str | None = None
    choice: str | None = None


@dataclass(frozen=True)
class Warn:
    notice: Notice


@dataclass(frozen=True)
class Settle:
    step: str
    attempt: int
    outcome: Outcome


@dataclass(frozen=True)
class Promote:
    """Free breaker blocks that are under today's limit."""


@dataclass(frozen=True)
class LiftBudgetBlock:
    """Lift the blocks of a shared budget that has room again."""

    reason: str


@dataclass(frozen=True)
class ExpireNodeWait:
    step: str
    node: str
    last_seen: int


@dataclass(frozen=True)
class RenewApprovals:
    """Renew approvals that have gone unanswered for too long."""


@dataclass(frozen=True)
class Release:
    """A foreground node has gone; any node may work its task."""

    lease: str


@dataclass(frozen=True, kw_only=True)
class Verb:
    """An operator's command. With `owner`, that foreground node takes the task in the same commit."""

    step: str | None = None
    owner: str | None = None


@dataclass(frozen=True)
class Cancel(Verb):
    pass


@dataclass(frozen=True)
class Pause(Verb):
    pass


@dataclass(frozen=True)
class Resume(Verb):
    pass


@dataclass(frozen=True)
class Block(Verb):
    message: str | None = None


@dataclass(frozen=True)
class Unblock(Verb):
    message: str | None = None
    model: str | None = None
    max_turns: int | None = None
    timeout: int | None = None
    max_cost: float | None = None
    max_total_tokens: int | None = None
    group_max_cost: float | None = None
    group_max_tokens: int | None = None

    @property
    def budgets(self) -> dict[str, float]:
        names = ("max_cost", "max_total_tokens", "group_max_cost", "group_max_tokens")
        return {name: value for name in names if (value := getattr(self, name)) is not None}


@dataclass(frozen=True)
class Retry(Verb):
    message: str | None = None
    model: str | None = None
    node: str | None = None
    max_turns: int | None = None
    timeout: int | None = None


@dataclass(frozen=True)
class Approve(Verb):
    digest: str | None = None  # of what the operator was shown


@dataclass(frozen=True)
class Reject(Verb):
    message: str | None = None


@dataclass(frozen=True)
class Answer(Verb):
    value: str


@dataclass(frozen=True)
class Reconcile(Verb):
    applied: bool


Operation = Cancel | Pause | Resume | Block | Unblock | Retry | Approve | Reject | Answer | Reconcile
Command = (
    Submit
    | Claim
    | Arrive
    | RecordProgress
    | Warn
    | Settle
    | Promote
    | LiftBudgetBlock
    | ExpireNodeWait
    | RenewApprovals
    | Release
    | Operation
)

"""What the executor itself asks of a task, with the outside facts that the rule needs. Verbs are in rules/verbs.py."""

from dataclasses import dataclass

from executor.core.evidence import Evidence, Run
from executor.core.forge import PullStatus
from executor.core.landing import Hold, Offer
from executor.core.pull_request import PushHold, Repair
from executor.core.state import Action, Ending, Notice, Passed, Phase, Reason, Verdict
from executor.core.workspace import Revision


@dataclass(frozen=True)
class Outcome:
    ending: Ending
    message: str = ""
    text: str | None = None
    choice: str | None = None
    reason: Reason | None = None  # for a block, or for a failure that no retry would mend
    streak: int = 0
    check_failed: bool = False  # a `run`, `prepare` or `verify` command failed
    exit_code: int | None = None
    progressed: bool = False  # the agent stored a new model reply
    retry_after_ms: int = 0
    limit_resets: bool = False  # `retry_after_ms` is when a subscription's limit is stated to reset
    proven_dead: bool = True  # the attempt's processes are known to be gone
    ran_until: int | None = None  # its start, plus the time that it really ran
    revision: Revision | None = None
    notices: tuple[Notice, ...] | None = None  # all that now holds of the branch; None if it was not looked at
    saved: bool = False  # the home repository has all of the workspace's files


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
class Rebase:
    """The work has been put on top of what its workspace's `onto` named."""

    base: str
    revision: Revision
    briefing: str = ""
    conflicts: tuple[str, ...] = ()
    upstream: str | None = None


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
class RecordVerdict:
    step: str
    attempt: int
    verdict: Verdict


@dataclass(frozen=True)
class RecordRun:
    step: str
    attempt: int
    name: str
    run: Run


@dataclass(frozen=True)
class RecordEvidence:
    step: str
    attempt: int
    evidence: Evidence
    notices: tuple[Notice, ...] = ()  # all that now holds of the change


@dataclass(frozen=True)
class SendBack:
    """The agent is to go on: with `failure` to mend that, and otherwise to hear of warnings about `passed`."""

    step: str
    attempt: int
    warnings: tuple[str, ...] = ()
    failure: str | None = None
    passed: Passed | None = None


@dataclass(frozen=True)
class Deliver:
    """The agent has been given the first `count` of its step's messages."""

    step: str
    attempt: int
    count: int


@dataclass(frozen=True)
class RecordReset:
    """An escalation has gone back to its step's first files; or, with no `revision`, has left them as they are."""

    step: str
    attempt: int
    revision: Revision | None = None
    abandoned: str | None = None
    ref: str | None = None  # that holds `abandoned`


@dataclass(frozen=True)
class Warn:
    notice: Notice


@dataclass(frozen=True)
class Withdraw:
    """A warning no longer holds."""

    code: str
    step: str | None = None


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

    reason: Reason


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


@dataclass(frozen=True)
class BlockForBug:
    """Our own code has failed on the task or, with `step`, on that step. An attempt open under `lease` is ended."""

    message: str
    step: str | None = None
    lease: str | None = None


@dataclass(frozen=True)
class TakeLanding:
    lease: str


@dataclass(frozen=True)
class ReturnLanding:
    """Its node has stopped checking it, or is gone."""

    lease: str


@dataclass(frozen=True)
class OfferLanding:
    """With no `offer`, the earlier one is known to have come to nothing."""

    lease: str
    offer: Offer | None


@dataclass(frozen=True)
class HoldLanding:
    lease: str
    hold: Hold
    reason: str
    tip: str | None = None


@dataclass(frozen=True)
class FreeLanding:
    """What held it has gone."""


@dataclass(frozen=True)
class RepairLanding:
    lease: str
    reason: str
    tip: str
    output: str = ""
    witnesses: tuple[str, ...] = ()


@dataclass(frozen=True)
class RecordLanded:
    """A fact of the repository, which holds whoever reports it."""

    target: str
    commit: str


@dataclass(frozen=True)
class BeginPush:
    """A node is about to write to the forge, for the work with this `head`."""

    head: str
    commit: str
    draft: str


@dataclass(frozen=True)
class HoldPush:
    """With no `hold`, it waits out an outage."""

    head: str
    hold: PushHold | None
    reason: str


@dataclass(frozen=True)
class FailPush:
    head: str
    reason: str


@dataclass(frozen=True)
class ReworkPush:
    """The pull request's branch is no longer where the work began."""

    head: str


@dataclass(frozen=True)
class RecordPushed:
    commit: str


@dataclass(frozen=True)
class RecordPullRequest:
    """It is there, and describes the work that was pushed."""

    number: int
    url: str


@dataclass(frozen=True)
class RecordPullStatus:
    status: PullStatus


@dataclass(frozen=True)
class RecordRepair:
    task_id: str
    repair: Repair


@dataclass(frozen=True)
class StopRepairs:
    """With no `reason`, nothing calls for a repair any more."""

    reason: str | None


# Each of these is stored with the attempt's log.
Report = RecordProgress | RecordVerdict | RecordRun | RecordEvidence | SendBack | Deliver | RecordReset
AttemptCommand = Claim | Arrive | Rebase | Report | Warn | Withdraw | Settle
SweepCommand = Promote | LiftBudgetBlock | ExpireNodeWait | RenewApprovals | Release
LandingCommand = TakeLanding | ReturnLanding | OfferLanding | HoldLanding | FreeLanding | RepairLanding | RecordLanded
PushCommand = BeginPush | HoldPush | FailPush | ReworkPush | RecordPushed | RecordPullRequest
PullRequestCommand = RecordPullStatus | RecordRepair | StopRepairs
DeliveryCommand = LandingCommand | PushCommand | PullRequestCommand
SystemCommand = Submit | AttemptCommand | SweepCommand | DeliveryCommand | BlockForBug

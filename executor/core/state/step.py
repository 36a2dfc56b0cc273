"""Where a step stands. These records are stored as JSON without their defaults: never change a default."""

from dataclasses import dataclass, field, replace
from typing import Literal

from executor.core.evidence import Evidence
from executor.core.spec import StepSpec, Target
from executor.core.state.statuses import Ending, Job, Phase, Reason, StepStatus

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

    def counts_only(self) -> "Repairs":
        """What has been used up, without what was about one version of the work."""
        return Repairs(self.used, self.told)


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

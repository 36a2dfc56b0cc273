"""Where a task stands. These records are stored as JSON without their defaults: never change a default."""

from dataclasses import dataclass, field

from executor.core.evidence import Evidence, Run, Standard
from executor.core.landing import Landing
from executor.core.pull_request import PullRequest, Push, Repair
from executor.core.spec import RetryOn, StepSpec, Target, Workflow
from executor.core.state.statuses import TASK_ACTIVE, TASK_ENDED, TaskStatus
from executor.core.state.step import Failure, Notice, Step
from executor.core.workspace import WorkspaceRecord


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


@dataclass(frozen=True, slots=True)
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

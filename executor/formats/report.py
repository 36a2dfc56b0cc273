"""What the API returns as a report."""

from pydantic import Field

from executor.formats.results import Estimate, Evidence, Result, Unpriced, Usage, no_usage


class Waiting(Result):
    id: str
    title: str
    status: str
    reason: str
    key: str | None = None


class ModelSpend(Result):
    model: str
    input_tokens: int
    output_tokens: int
    cost_usd: float | None
    estimated_cost_usd: Estimate = None
    unpriced_tokens: Unpriced = 0


class ToolError(Result):
    tool: str | None
    text: str
    count: int


class ModelRecord(Result):
    """Tasks that started on this model and succeeded, failed or tripped their breaker. Rates are of `tasks`."""

    model: str
    tasks: int
    succeeded: int
    first_try: int
    rescued_by_retry: int
    rescued_by_escalation: int
    rescued_by_operator: int
    first_try_rate: float
    retry_rescue_rate: float
    escalation_rescue_rate: float
    cost_usd: float | None = Field(description="Of all these tasks, with their failures and escalations.")
    cost_per_success_usd: float | None


class EvidenceCount(Result):
    """Tasks that have succeeded at one level, for one reason."""

    level: str
    reason: str
    tasks: int
    warned: int = Field(description="How many of them have a warning.")
    ids: list[str] = Field(description="The newest 50.")


class LandingCount(Result):
    repository: str
    target: str
    outcomes: dict[str, int] = Field(description="How many landings have each status.")


class Need(Result):
    """A task that waits for a person."""

    id: str
    key: str | None
    title: str
    status: str
    kind: str = Field(
        description="`approval`, `question`, `reconcile`, `held`, `blocked`, `paused`, `pull_request`, `failed` or "
        "`stuck`. Lists are in that order, and newest first within a kind."
    )
    reason: str
    commands: list[str] = Field(description="To choose from. Words in capitals are for the person to replace.")


class Ticket(Result):
    """A task, together with the tasks that have repaired its pull request."""

    id: str
    key: str | None
    title: str
    status: str
    outcome: str = Field(
        description="`failed`, `held`, `cancelled`, `unfinished`, `succeeded`, `pull_request`, `merged` or `landed`. "
        "Lists are in that order, and newest first within an outcome."
    )
    evidence: Evidence | None
    rung: str | None = Field(description="The highest that it has reached. Null before its first attempt.")
    model: str | None = Field(description="Of that rung.")
    usage: Usage
    why: str
    url: str | None = Field(description="Of its pull request.")


class Cause(Result):
    """Tickets that have failed alike."""

    cause: str
    tasks: int
    ids: list[str] = Field(description="The newest 50.")


class Rung(Result):
    """What one model has done at one place on the ladder."""

    model: str
    rung: str
    tries: int = Field(description="None of a repair, which has only a cost.")
    rescues: int = Field(description="The tries with which a step succeeded.")
    usage: Usage


class Spent(Result):
    """What was charged in a time, whenever its task was submitted."""

    usage: Usage = Field(default_factory=no_usage)
    models: list[ModelSpend] = []


class Report(Result):
    since: str | None
    group: str | None
    tasks: int
    outcomes: dict[str, int]
    waiting: list[Waiting] = Field(description="The newest 50 that need a person.")
    cost_usd: float | None
    estimated_cost_usd: Estimate = None
    unpriced_tokens: Unpriced = 0
    spend: list[ModelSpend]
    tool_errors: list[ToolError]
    models: list[ModelRecord]
    evidence: list[EvidenceCount] = []
    landings: list[LandingCount] = []
    not_landed: list[Waiting] = Field(default=[], description="The newest 50 that were to land, and have failed to.")
    needs_you: list[Need] = Field(default=[], description="The first 200.")
    needs_you_count: int = 0
    needs_you_earlier: int = Field(default=0, description="How many tasks from before `since` need a person too.")
    tickets: list[Ticket] = Field(default=[], description="The 200 that went worst.")
    ticket_outcomes: dict[str, int] = Field(default={}, description="Of all tickets.")
    causes: list[Cause] = Field(default=[], description="The commonest first.")
    rungs: list[Rung] = Field(default=[], description="Their usage adds up to the report's.")
    findings: list[str] = Field(default=[], description="What follows from `rungs`, where the numbers are enough.")
    spent: Spent = Field(default_factory=Spent)

"""What the API returns, which is also what `--json` prints. Times are RFC 3339, in UTC."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field


class Result(BaseModel):
    # Fields from a newer daemon are kept.
    model_config = ConfigDict(extra="allow", frozen=True, defer_build=True)


Estimate = Annotated[
    float | None,
    Field(description="Of hosted models with no known price, at the fallback price. Caps add it to the cost."),
]
Unpriced = Annotated[int, Field(description="The tokens of calls with no known price, which `cost_usd` leaves out.")]


class Usage(Result):
    input_tokens: int
    output_tokens: int
    cost_usd: float | None = Field(description="Null if no model call had a known price.")
    estimated_cost_usd: Estimate = None
    unpriced_tokens: Unpriced = 0


def no_usage() -> Usage:
    """The default of a field that an older node does not send."""
    return Usage(input_tokens=0, output_tokens=0, cost_usd=None)


class Attempt(Result):
    number: int
    job: str = Field(description="`action`, `reconcile` or `undo`.")
    model: str | None
    node: str
    outcome: str | None = Field(description="Null while it runs.")
    cursor: int
    streak: int
    continues: bool
    error: str | None
    started_at: str
    ended_at: str | None
    usage: Usage = Field(default_factory=no_usage, description="A task's attempts add up to its `usage`.")


class Gate(Result):
    """A question, or an approval with all that it would grant."""

    kind: str
    text: str
    choices: list[str]
    digest: str | None
    command: str | None
    env: dict[str, str]
    undo: str | None
    tree: str | None
    asked_at: str


class Step(Result):
    id: str
    kind: str
    status: str
    reason: str | None
    message: str | None = Field(description="What went wrong, or what blocks the step.")
    output: str | None
    text: str | None
    needs: list[str]
    wants: list[str]
    consecutive_failures: int
    retries: int
    escalated: bool
    not_before: str | None
    gate: Gate | None
    attempts: list[Attempt]


class Workspace(Result):
    kind: str
    path: str | None
    node: str | None
    repository: str | None
    branch: str | None
    base: str | None
    head: str | None


class Notice(Result):
    """An error or a warning."""

    code: str
    message: str
    step: str | None = None


class Summary(Result):
    succeeded: int
    failed: int
    skipped: int


class Runs(Result):
    """Each is `passed`, `failed`, or null if that run was not made."""

    verify: str | None
    old_tests: str | None = Field(description="With the tests and check files as they were at the base.")
    clean: str | None = Field(description="In a clean checkout of the change.")
    without_change: str | None = Field(description="There, with only the change's tests and check files.")


class Evidence(Result):
    """What a git task's whole change rests on."""

    level: str = Field(description="`claimed`, `checked` or `proven`.")
    reason: str = Field(description="Why it has that level, in plain words.")
    files: int
    added: int
    removed: int
    runs: Runs


class Landing(Result):
    target: str
    status: str = Field(description="`queued`, `checking`, `repairing`, `held`, `landed` or `failed`.")
    commit: str | None
    reason: str | None = Field(description="Why it is held or being repaired, or has failed.")


class Push(Result):
    target: str
    status: str = Field(description="`queued`, `held`, `pushed` or `failed`.")
    reason: str | None = Field(description="Why it waits, is held or has failed.")
    draft: str | None = Field(description="Why it makes its pull request a draft.")


class PullRequest(Result):
    url: str
    number: int
    status: str = Field(description="`open`, `merged` or `closed`.")


class Holdup(Result):
    """A task that another comes after, directly or not, and that only a person can move."""

    id: str
    status: str

    @property
    def has_ended(self) -> bool:
        return self.status in ("failed", "cancelled")


class Task(Result):
    id: str
    title: str
    key: str | None
    group: str | None
    created_at: str
    ended_at: str | None
    status: str
    success: bool
    coverage: str
    paused: bool
    output: str | None
    workspace: Workspace
    evidence: Evidence | None = Field(default=None, description="Null without git, and while the task moves.")
    land: str | None = Field(default=None, description="The branch that it was submitted to land on.")
    landing: Landing | None = Field(default=None, description="Null until its work is ready to land.")
    push: Push | None = Field(default=None, description="Null until its work is ready for a pull request.")
    pull_request: PullRequest | None = Field(default=None, description="That it has opened, or that it repairs.")
    held_up_by: list[Holdup] = Field(default=[], description="Empty in the answer to a submission or a verb.")
    error: Notice | None
    steps: list[Step] = Field(default=[], description="Empty in lists.")
    usage: Usage
    summary: Summary
    warnings: list[Notice]
    recorded: bool = Field(description="False while the node holds an outcome that the database has refused.")

    @property
    def moving(self) -> bool:
        """It or its landing has not ended, and needs no person. Nor does it come after a task that has failed."""
        if self.success and self.landing:
            return self.landing.status in ("queued", "checking", "repairing")
        return self.status in ("queued", "running") and not any(one.has_ended for one in self.held_up_by)


class TaskPage(Result):
    tasks: list[Task]
    next: str | None = Field(default=None, description="Pass as `cursor` for the next page.")
    previous: str | None = Field(default=None, description="Pass as `cursor` for the newer tasks before this page.")
    warnings: list[Notice] = []


class KnownKey(Result):
    """The task that has a request's key."""

    key: str
    task: Task
    same_prompt: bool = Field(description="Apart from white space and ticks. True if both are workflows.")
    same_title: bool = Field(description="Whether the first lines of the prompts are the same.")


class KnownKeys(Result):
    keys: list[KnownKey]


class LogEntry(Result):
    step: str
    seq: int
    attempt: int
    time: str
    type: str
    tool: str | None
    text: str


class LogPage(Result):
    entries: list[LogEntry]
    cursor: str = Field(description="Pass as `cursor` for what follows.")


class AuditEvent(Result):
    task_id: str
    seq: int
    time: str
    type: str
    step: str | None
    attempt: int | None
    node: str | None
    actor: str
    metadata: dict[str, Any]
    digest: str | None = Field(description="On the last event of each commit: the digest of the resulting state.")
    hash: str


class AuditPage(Result):
    events: list[AuditEvent]
    cursor: int


class Mismatch(Result):
    task_id: str
    seq: int
    message: str


class Verification(Result):
    ok: bool
    tasks: int
    problems: list[Mismatch]


class SpentBudget(Result):
    option: str | None = Field(description="The field of `unblock` that raises it. Null for a daily budget.")
    cap: float
    used: float


class Why(Result):
    id: str
    status: str
    text: str
    commands: list[str] = Field(description="Those that would move the task.")
    cause: str | None = Field(default=None, description="In one line, why it has failed or does not go on.")
    budgets: list[SpentBudget] = Field(default=[], description="Those that block it.")


class ChangedFile(Result):
    path: str
    old_path: str | None = Field(description="Of a file that was moved, with its content unchanged.")
    status: str = Field(description="`added`, `modified`, `removed` or `renamed`.")
    added: int | None = Field(description="Lines. Null for a file that is binary, or too large to compare.")
    removed: int | None
    role: str | None = Field(description="`test` or `check`, if the evidence takes it for a test or a check file.")


class Diff(Result):
    id: str
    branch: str
    base: str
    head: str
    diff: str
    files: list[ChangedFile] = []


class Node(Result):
    name: str
    status: str = Field(description="`alive`, `draining` or `offline`.")
    host: str
    pid: int
    version: str
    claim: str
    foreground: bool
    concurrency: int
    running: int
    model: str | None
    socket: str | None
    started_at: str
    seen_at: str


class NodeList(Result):
    nodes: list[Node]
    warnings: list[Notice] = []


class NodeReply(Result):
    node: str
    message: str
    warnings: list[str] = []


class Health(Result):
    ok: bool


class Error(Result):
    code: str
    message: str


class Refusal(Result):
    error: Error


class SignIn(Result):
    url: str


class Schedule(Result):
    name: str
    cron: str
    tz: str
    title: str
    next_at: str
    last_task: str | None
    last_status: str | None
    problem: str | None = Field(description="Why its last firing made no task.")


class ScheduleList(Result):
    schedules: list[Schedule]


class Tracker(Result):
    name: str
    repository: str
    label: str
    issues: int = Field(description="How many open ones had the label at its last poll.")
    polled_at: str | None
    problem: str | None = Field(description="Why its last poll failed.")


class TrackerList(Result):
    trackers: list[Tracker]

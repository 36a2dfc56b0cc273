"""The draft that a rule writes: the task's next state, and the events that account for it."""

from collections import deque
from dataclasses import dataclass, replace

from executor.core.log import EntryType
from executor.core.policy import Policy
from executor.core.state import Notice, Step, Task

Value = str | int | float | bool | list[str] | None
_EVENTS = """
    submitted succeeded failed cancelled blocked waiting recovery-required released taken-to-foreground
    warning warning-withdrawn provider-wait publish-wait node-unavailable
    attempt-started attempt-prepared action-started action-completed attempt-verified attempt-judged attempt-ended
    check-run evidence-judged repair-started agent-told step-reopened
    told message-delivered files-reset
    execution-tool-failure-retry execution-tool-failure-retry-exhausted
    execution-escalation-retry execution-escalation-exhausted
    step-succeeded step-failed step-skipped step-blocked step-cancelled step-promoted step-moved step-undone
    step-recovery-required outcome-unknown reconciled undo-queued workspace-moved
    condition-decided pass-started pass-ended question-asked answered approval-requested approved rejected
    cancel-requested block-requested paused resumed unblocked retried budget-set
    rebased landing-queued landing-started landing-passed landing-overtaken landing-held landing-repair-started
    landing-forced landing-failed landed
    push-queued push-started push-wait push-held push-failed pushed
    pull-request-opened pull-request-updated pull-request-merged pull-request-closed pull-request-left
    pull-request-repair-started pull-request-stopped pull-request-cleared
"""
EVENT_NAMES = frozenset(_EVENTS.split())  # each audit type is `task:` and one of these


@dataclass(frozen=True)
class Event:
    type: str
    step: str | None
    attempt: int | None
    metadata: dict[str, Value]


@dataclass(frozen=True)
class Note:
    """A log entry that is committed with the change. Only for a step that has no live attempt afterwards."""

    step: str
    attempt: int
    type: EntryType
    text: str


class Change:
    """Never alters the task that it starts from. With no events, nothing has changed."""

    def __init__(self, task: Task, policy: Policy, now: int) -> None:
        self.task = replace(task, steps=task.steps.copy())
        self.policy = policy
        self.now = now
        self.touched: dict[str, None] = {}
        self.moved: deque[str] = deque()  # steps whose new status the graph has yet to act on
        self.events: list[Event] = []
        self.notes: list[Note] = []

    def put(self, step: Step) -> Step:
        before = self.task.steps.get(step.id)
        if before is None or before.status is not step.status:
            step = replace(step, since=self.now)
            self.moved.append(step.id)
        self.task.steps[step.id] = step
        self.touched[step.id] = None
        return step

    def emit(self, name: str, step: Step | None = None, /, **metadata: Value) -> None:
        assert name in EVENT_NAMES
        if step is None:
            self.events.append(Event(f"task:{name}", None, None, metadata))
        else:
            self.events.append(Event(f"task:{name}", step.id, len(step.attempts) or None, metadata))

    def note(self, step: Step, text: str, kind: EntryType = EntryType.NOTE) -> None:
        self.notes.append(Note(step.id, len(step.attempts), kind, text))

    def warn(self, notice: Notice) -> None:
        """Replaces the step's earlier warning with the same code."""
        others = tuple(old for old in self.task.warnings if (old.code, old.step) != (notice.code, notice.step))
        self.task = replace(self.task, warnings=(*others, notice))

    def withdraw(self, code: str, step: str | None) -> None:
        others = tuple(old for old in self.task.warnings if (old.code, old.step) != (code, step))
        if others != self.task.warnings:
            self.task = replace(self.task, warnings=others)
            self.emit("warning-withdrawn", code=code)

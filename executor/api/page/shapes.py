"""The answers of the page's own routes."""

from executor.core.decisions import Decision
from executor.formats import results
from executor.formats.report import Need
from executor.formats.results import Result


class Unsettled(Result):
    """An action whose outcome is unknown."""

    attempt: int | None
    is_undo: bool
    command: str | None  # an agent has none


class TaskSnapshot(Result):
    """From one reading of the task, so that each decision's digest is that of what the page shows."""

    task: results.Task
    decisions: list[Decision]
    prompts: dict[str, str]  # of its top-level agent steps
    unsettled: dict[str, Unsettled]  # by step
    log_ends: dict[str, int]  # the last `seq` of each step that has a log


class FilePatch(Result):
    file: results.ChangedFile
    patch: str | None  # None if it is too large


class Changes(Result):
    base: str | None
    head: str | None
    files: list[FilePatch]


class LogWindow(Result):
    entries: list[results.LogEntry]
    more: bool


class Needs(Result):
    needs: list[Need]
    counts: dict[str, int]  # of each kind


class Groups(Result):
    groups: list[str]


class Deliveries(Result):
    queue: list[results.Task]
    pull_requests: list[results.Task]
    stopped: dict[str, str]  # why a task's pull request gets no more repairs
    arrived: list[results.Task]
    left_out: int

"""Trackers, and the issues that they have looked at."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from executor.core.errors import Invalid, NotFound, suggest
from executor.store.database import Conflict, Database, Statement, queries

SQL = queries("trackers")


@dataclass(frozen=True)
class Tracker:
    name: str
    id: str  # tells it from an earlier one of the same name
    remote: str
    label: str
    request: str  # JSON, or its sealed form
    sealed: int
    polled_at: int | None = None
    problem: str | None = None  # of its last poll
    posted: str | None = None  # the problem that a webhook has told of, until a poll goes well


@dataclass(frozen=True)
class TrackedIssue:
    """It outlasts its task and its tracker, so that neither pruning nor adding that again makes the task twice."""

    remote: str
    number: int
    tracker: str
    labelling: str  # the id of the one that was last taken or refused
    tasks: int = 0  # that have been made for it
    task_key: str | None = None  # of the last
    refusal: str | None = None
    wanted: int = 1  # it is open, and has the label
    followed: int = 1  # it is open, or its comment may yet change


def put_issue(issue: TrackedIssue) -> Statement:
    """Has no effect if a later task has been made meanwhile."""
    return SQL["put_issue"], vars(issue)


class Trackers:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def add(self, tracker: Tracker, extra_sql: Sequence[Statement]) -> None:
        try:
            await self._db.write([(SQL["add"], vars(tracker)), *extra_sql])
        except Conflict:
            if (await self.get(tracker.name)).id != tracker.id:
                hint = f"Remove it first: `executor tracker remove {tracker.name}`."
                raise Invalid("tracker_conflict", f'There is already a tracker "{tracker.name}". {hint}') from None

    async def all(self) -> list[Tracker]:
        return [Tracker(**row) for row in await self._db.read(SQL["all"], {})]

    async def get(self, name: str) -> Tracker:
        known = {tracker.name: tracker for tracker in await self.all()}
        if name not in known:
            hint = suggest(name, known) or " `executor tracker list` shows them."
            raise NotFound("tracker_not_found", f'There is no tracker "{name[:100]}".{hint}')
        return known[name]

    async def remove(self, name: str) -> None:
        await self._db.write([(SQL["remove"], {"name": name})])

    async def record_poll(self, tracker: Tracker, extra_sql: Sequence[Statement]) -> None:
        await self._db.write([(SQL["record_poll"], vars(tracker)), *extra_sql])

    async def record_run(self, tracker: Tracker) -> None:
        """It has no say in the problem, since it writes nothing to the forge."""
        await self._db.write([(SQL["record_run"], {"id": tracker.id, "now": self._db.now()})])

    async def remotes(self) -> list[str]:
        """Each repository with a tracker, a followed issue or an open pull request."""
        return await self._db.column("remote", SQL["remotes"], {})

    async def issues(self, remote: str, numbers: Collection[int] = ()) -> dict[int, TrackedIssue]:
        """Those that are followed, and any others with these numbers."""
        params = {"remote": remote, "numbers": json.dumps([str(number) for number in numbers])}
        return {row["number"]: TrackedIssue(**row) for row in await self._db.read(SQL["issues"], params)}

    async def put(self, issue: TrackedIssue) -> None:
        await self._db.write([put_issue(issue)])

    async def mark(self, issue: TrackedIssue) -> None:
        """Stores only whether it is wanted and followed."""
        await self._db.write([(SQL["mark"], vars(issue))])

    async def follows(self, task_key: str) -> bool:
        return bool(await self._db.read(SQL["follows"], {"task_key": task_key}))

    async def count_wanted(self) -> dict[tuple[str, str], int]:
        """By repository and tracker."""
        return {(row["remote"], row["tracker"]): row["issues"] for row in await self._db.read(SQL["count"], {})}

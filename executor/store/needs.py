"""Finds the tasks that need a person, without reading a task. Commits keep an index of those that wait for one."""

from collections import Counter
from dataclasses import dataclass

from executor.core.needs import NeedKind, awaited
from executor.core.state import Task
from executor.store.database import Database, Statement, queries, replacing

SQL = queries("needs")
_LAST_POSITION = 2**63 - 1


@dataclass(frozen=True, slots=True)
class Candidate:
    id: str
    position: int
    kind: NeedKind | None  # None if only the task itself can tell


def statements(before: Task | None, task: Task) -> list[Statement]:
    return replacing(SQL, _row(before) if before else None, _row(task))


def _row(task: Task) -> dict[str, object] | None:
    if kind := awaited(task):
        return {"task_id": task.id, "kind": kind.value, "position": task.position, "group_name": task.group}
    return None


class Needs:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def counts(self, group: str | None, before: int = _LAST_POSITION) -> Counter[NeedKind]:
        """Of the tasks that wait for a person, and whose positions are before that."""
        found = await self._db.read(SQL["counts"], {"group": group, "before": before})
        return Counter({NeedKind(row["kind"]): row["tasks"] for row in found})

    async def newest(self, kind: NeedKind, group: str | None, limit: int) -> list[str]:
        """Of the tasks that wait for a person."""
        return await self._db.column("task_id", SQL["newest"], {"kind": kind.value, "group": group, "limit": limit})

    async def candidates(self, failed_since: int | None, group: str | None) -> list[Candidate]:
        """The others, each once: failed, stuck, or with a troubled pull request. With no time, every failure counts."""
        found: dict[str, Candidate] = {}
        for row in await self._db.read(SQL["candidates"], {"since": failed_since or 0, "group": group}):
            if row["kind"] or row["id"] not in found:
                found[row["id"]] = Candidate(row["id"], row["position"], row["kind"] and NeedKind(row["kind"]))
        return list(found.values())

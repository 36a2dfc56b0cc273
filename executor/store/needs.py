"""Finds the tasks that need a person through the indexes, without reading a task."""

from collections import defaultdict
from dataclasses import dataclass

from executor.core.needs import NeedKind, kind_by_index
from executor.core.state import TaskStatus
from executor.store.database import Database, Row, queries

SQL = queries("needs")


@dataclass(frozen=True, slots=True)
class Candidate:
    id: str
    position: int
    kind: NeedKind | None  # None if only the task itself can tell


class Needs:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def candidates(self, failed_since: int | None, group: str | None) -> list[Candidate]:
        """Each once. With no time, every failure counts."""
        params = {"since": failed_since or 0, "repairs": "pull:%"}
        found: list[tuple[Row, NeedKind | None]] = await self._waiting()
        found += ((row, NeedKind.STUCK) for row in await self._db.read(SQL["stuck"], {}))
        for row in await self._db.read(SQL["failed"], params):
            found.append((row, None if row["is_repair"] else NeedKind.FAILED))
        for query in ("failed_landings", "troubled"):
            found += ((row, None) for row in await self._db.read(SQL[query], params))
        first: dict[str, Candidate] = {}
        for row, kind in found:
            if group in (None, row["group_name"]):
                first.setdefault(row["id"], Candidate(row["id"], row["position"], kind))
        return list(first.values())

    async def _waiting(self) -> list[tuple[Row, NeedKind | None]]:
        by_task: dict[str, list[Row]] = defaultdict(list)
        for row in await self._db.read(SQL["waiting"], {}):
            by_task[row["id"]].append(row)
        found: list[tuple[Row, NeedKind | None]] = []
        for rows in by_task.values():
            waits = [row["waits_on"] for row in rows if row["waits_on"]]
            is_held = any(row["landing_held"] for row in rows)
            if kind := kind_by_index(TaskStatus(rows[0]["status"]), waits, landing_held=is_held):
                found.append((rows[0], kind))
        return found

"""Finding tasks by status, group, age and text, a page at a time."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from pydantic_core import from_json

from executor.concurrency import paced
from executor.core.search import Search
from executor.store import rows
from executor.store.database import Database, Row

Place = tuple[int, str]  # a task's position and id, by which tasks are ordered
WINDOW = 500  # tasks that one query searches. SQLite has one reader, which the claims of a node need too


@dataclass(frozen=True)
class Listing:
    """The tasks that match all of these."""

    _db: Database
    statuses: Sequence[str] = ()
    group: str | None = None
    since: int | None = None
    search: Search | None = None

    async def before(self, place: Place | None, limit: int) -> list[Place]:
        """Those that are older than it, newest first."""
        return await self._walk("<", place, limit)

    async def onward(self, place: Place, limit: int) -> list[Place]:
        """It and those that are newer, oldest first."""
        return await self._walk(">=", place, limit)

    async def _walk(self, comparison: str, place: Place | None, limit: int) -> list[Place]:
        if not (self.search and self.search.words):
            return await self._places(comparison, place, limit)
        found: list[Place] = []
        while len(found) < limit and (window := await self._places(comparison, place, WINDOW)):
            found += await self._matching(self.search, window, limit - len(found))
            place = window[-1]
            comparison = comparison.removesuffix("=")
        return found

    async def _places(self, comparison: str, place: Place | None, limit: int) -> list[Place]:
        filters = {
            "group_name = :group": self.group,
            "position >= :since * 1000": self.since,
            f"(position, id) {comparison} (:position, :id)": place,
        }
        where = [clause for clause, value in filters.items() if value is not None]
        position, task_id = place or (None, None)
        params = {"group": self.group, "since": self.since, "position": position, "id": task_id, "limit": limit}
        newest_first = comparison == "<"
        order = "position DESC, id DESC" if newest_first else "position, id"
        found: list[Place] = []
        for status in set(self.statuses) or {""}:  # each status is a range of its own in the index
            clauses = " AND ".join([*where, "status = :status" if status else "1 = 1"])
            sql = f"SELECT position, id FROM tasks WHERE {clauses} ORDER BY {order} LIMIT :limit"
            found += ((row["position"], row["id"]) for row in await self._db.read(sql, params | {"status": status}))
        return sorted(found, reverse=newest_first)[:limit]

    async def _matching(self, search: Search, window: Sequence[Place], limit: int) -> list[Place]:
        patterns = {f"pattern{number}": pattern for number, pattern in enumerate(search.patterns)}
        likely = (f"({{folded t.state}} LIKE :{name} OR {{folded d.body}} LIKE :{name})" for name in patterns)
        sql = (
            "SELECT t.id, t.key, t.state, d.body FROM tasks t LEFT JOIN definitions d ON d.digest = t.definition "
            f"WHERE t.id IN ({{each :ids}}) AND {' AND '.join(likely)}"
        )
        ids = json.dumps([task_id for _, task_id in window])
        candidates = {row["id"]: row for row in await self._db.read(sql, patterns | {"ids": ids})}
        found = []
        async for position, task_id in paced(window):
            if task_id in candidates and search.matches(_text(candidates[task_id])):
                found.append((position, task_id))
                if len(found) == limit:
                    break
        return found


def _text(row: Row) -> str:
    """A task's key, title and the texts of its steps; of a damaged one, those that can be read."""
    texts = [row["key"] or ""]
    with suppress(ValueError, TypeError, KeyError):
        texts.append(str(from_json(row["state"])["title"]))
    with suppress(ValueError, TypeError):
        texts += (spec.body for spec in rows.decode_workflow(row["body"]).walk())
    return "\n".join(texts)

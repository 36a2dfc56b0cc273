"""What model calls have used, and the caps of groups."""

import json
from collections.abc import Collection
from dataclasses import dataclass

from executor.core.costs import AttemptSpend
from executor.core.log import Usage
from executor.store.database import Database, Row, Statement, queries

SQL = queries("spend")


@dataclass(frozen=True)
class Caps:
    """What may be spent. None is no cap."""

    dollars: float | None = None
    tokens: int | None = None


def set_group_caps(group: str, max_cost: float | None, max_tokens: int | None) -> Statement:
    """A cap that is None stays as it is."""
    return SQL["set_caps"], {"name": group, "max_cost": max_cost, "max_tokens": max_tokens}


class Spend:
    """What has been charged, added up."""

    def __init__(self, db: Database) -> None:
        self._db = db

    async def usage(self, task_ids: Collection[str]) -> dict[str, Usage]:
        found = await self._db.read(SQL["usage"], {"ids": json.dumps(list(task_ids))})
        return {row["task_id"]: _usage(row) for row in found}

    async def by_attempt(self, task_ids: Collection[str]) -> dict[str, list[AttemptSpend]]:
        """For each of these tasks that has been charged."""
        found: dict[str, list[AttemptSpend]] = {}
        for row in await self._db.read(SQL["by_attempt"], {"ids": json.dumps(list(task_ids))}):
            spend = AttemptSpend(row["step"], row["attempt"], row["model"], _usage(row))
            found.setdefault(row["task_id"], []).append(spend)
        return found

    async def by_model(self, since: int | None, group: str | None) -> dict[str, Usage]:
        """What was charged from that time on, whenever its task was submitted."""
        filters = {"time >= :since": since, "group_name = :group": group}
        conditions = " AND ".join(clause for clause, value in filters.items() if value is not None)
        sql = SQL["by_model"].replace("<conditions>", conditions or "1 = 1")
        return {row["model"]: _usage(row) for row in await self._db.read(sql, {"since": since, "group": group})}

    async def of_task(self, task_id: str) -> Usage:
        (row,) = await self._db.read(SQL["of_task"], {"task_id": task_id})
        return _usage(row)

    async def of_step(self, task_id: str, step: str, seq: int) -> Usage:
        """From the log entry `seq` on."""
        found = await self._db.read(SQL["of_step"], {"task_id": task_id, "step": step, "seq": seq})
        return sum((Usage(**row) for row in found), Usage())

    async def group_caps(self, group: str) -> Caps:
        found = await self._db.read(SQL["caps"], {"name": group})
        return Caps(**next(iter(found), {}))

    async def held_by_groups(self) -> dict[str, list[str]]:
        """The tasks that are blocked by their group's budget."""
        found: dict[str, list[str]] = {}
        for row in await self._db.read(SQL["held_by_groups"], {}):
            found.setdefault(row["group_name"], []).append(row["id"])
        return found


def _usage(row: Row) -> Usage:
    return Usage(
        input_tokens=row["input_tokens"] or 0,
        output_tokens=row["output_tokens"] or 0,
        cost_usd=row["cost_usd"],
        estimated_cost_usd=row["estimated_cost_usd"],
        unpriced_tokens=row["unpriced_tokens"] or 0,
    )

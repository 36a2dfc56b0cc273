"""What model calls have used, and the caps of groups."""

import json
from collections.abc import Collection

from executor.core.log import Usage
from executor.store.database import Database, Statement, queries

SQL = queries("spend")


def set_group_caps(group: str, max_cost: float | None, max_tokens: int | None) -> Statement:
    """A cap that is None stays as it is."""
    return SQL["set_caps"], {"name": group, "max_cost": max_cost, "max_tokens": max_tokens}


class Spend:
    """Totals are dollars and tokens."""

    def __init__(self, db: Database) -> None:
        self._db = db

    async def usage(self, task_ids: Collection[str]) -> dict[str, Usage]:
        found = await self._db.read(SQL["usage"], {"ids": json.dumps(list(task_ids))})
        return {row[0]: Usage(row[1], row[2], cost_usd=row[3]) for row in found}

    async def by_model(self, task_ids: Collection[str]) -> list[tuple[str, str, Usage]]:
        found = await self._db.read(SQL["by_model"], {"ids": json.dumps(list(task_ids))})
        return [(row[0], row[1], Usage(row[2], row[3], cost_usd=row[4])) for row in found]

    async def of_task(self, task_id: str) -> tuple[float, int]:
        return await self._total("task_id = :value", task_id)

    async def of_group(self, group: str) -> tuple[float, int]:
        return await self._total("group_name = :value", group)

    async def since(self, time: int) -> tuple[float, int]:
        return await self._total("time > :value", time)

    async def _total(self, condition: str, value: object) -> tuple[float, int]:
        ((cost, tokens),) = await self._db.read(f"{SQL['total']} WHERE {condition}", {"value": value})
        return cost or 0.0, tokens or 0

    async def group_caps(self, group: str) -> tuple[float | None, int | None]:
        found = await self._db.read(SQL["caps"], {"name": group})
        return (found[0][0], found[0][1]) if found else (None, None)

    async def held_by_groups(self) -> dict[str, list[str]]:
        """The tasks that are blocked by their group's budget."""
        found: dict[str, list[str]] = {}
        for group, task_id in await self._db.read(SQL["held_by_groups"], {}):
            found.setdefault(group, []).append(task_id)
        return found

"""The sums that the caps of groups and of the day read, so that a cap costs the same however much has been spent.

Whatever changes a row of `spend` changes them in the same transaction.
"""

import json
from functools import cache

from executor.core.log import Usage
from executor.store.database import Database, Params, Statement, queries

SQL = queries("spend_sums")
PERIOD_MS = 300_000  # part of the stored format
_OF_ENTRY = "task_id = :task_id AND step = :step AND seq = :seq"


@cache
def adding(table: str, rows: str) -> str:
    """The statement that adds the rows which meet this condition, times `:sign`, to the `groups` or the `periods`."""
    return SQL[f"add_to_{table}"].replace("<rows>", rows)


def charged(charge: Statement) -> list[Statement]:
    """With a statement that inserts a row. These do not read it back, which would cost PostgreSQL twice as much."""
    params = {**charge[1], "period": PERIOD_MS}
    return [charge, (SQL["charge_group"], params), (SQL["charge_period"], params)]


def recharged(charge: Statement) -> list[Statement]:
    """With one that may replace a row. Two at once, as after a lost connection, would both take the old row out."""
    params = charge[1]
    return [("{lock :task_id}", params), *_add(params, -1), charge, *_add(params, 1)]


def _add(entry: Params, sign: int) -> list[Statement]:
    params = {name: entry[name] for name in ("task_id", "step", "seq")} | {"sign": sign, "period": PERIOD_MS}
    return [(adding("groups", _OF_ENTRY), params), (adding("periods", _OF_ENTRY), params)]


class SpendSums:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def of_group(self, group: str) -> Usage:
        return await self._total("of_group", {"name": group})

    async def since(self, time: int) -> Usage:
        return await self._total("since", {"time": time, "next_period": (time // PERIOD_MS + 1) * PERIOD_MS})

    async def _total(self, query: str, params: Params) -> Usage:
        (row,) = await self._db.read(SQL[query], params)
        return Usage(
            input_tokens=int(row["input_tokens"]),
            output_tokens=int(row["output_tokens"]),
            cost_usd=_without_residue(row["cost_usd"]),
            estimated_cost_usd=_without_residue(row["estimated_cost_usd"]),
        )

    async def forget_pruned(self, before: int) -> None:
        """Remove what pruned tasks were charged before then, unless a group's cap still counts it."""
        groups = await self._db.column("name", SQL["groups_without_tasks"], {})
        params = {"before": before, "groups": json.dumps(groups), "period": PERIOD_MS, "sign": 1}
        statements = [SQL["forget_rows"], SQL["forget_periods"]]
        if groups:  # the lock is for one that has got a new task meanwhile, and is being charged
            add_the_rest = adding("groups", "group_name IN ({each :groups})")
            statements += ["{lock_table spend_of_groups}", SQL["forget_groups"], add_the_rest]
        await self._db.write([(sql, params) for sql in statements])


def _without_residue(dollars: float) -> float:
    """Taking out of a sum of floats what was added to it may leave a trace."""
    return max(0.0, round(dollars, 10))

"""Many inserts as a few statements, so that a large commit holds the database only briefly."""

import json
import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from executor.concurrency import paced
from executor.store.database import Params, Statement

ROWS_A_STATEMENT = 500
_INSERT = re.compile(r"INSERT INTO (\w+) \(([^)]*)\)\s+VALUES \(([^)]*)\)(.*)", re.DOTALL)


async def merged(statements: Sequence[Statement]) -> list[Statement]:
    """The plain inserts come first, table by table, and then the rest in their order.

    That is right only for rows that are all new, and whose tables first appear in an order that suits their references.
    """
    rows: dict[str, list[Params]] = defaultdict(list)
    others = []
    async for sql, params in paced(statements):
        if many := _for_many_rows(sql):
            rows[many].append(params)
        else:
            others.append((sql, params))
    inserts: list[Statement] = []
    starts = ((sql, start) for sql in rows for start in range(0, len(rows[sql]), ROWS_A_STATEMENT))
    async for sql, start in paced(starts):
        inserts.append((sql, {"rows": json.dumps(rows[sql][start : start + ROWS_A_STATEMENT], ensure_ascii=False)}))
    return [*inserts, *others]


@cache
def _for_many_rows(sql: str) -> str | None:
    """The same insert from a JSON array of objects, if each of its columns is set to the parameter of that name."""
    if not (found := _INSERT.fullmatch(sql)):
        return None
    table, columns, values, on_conflict = found.groups()
    names = re.split(r",\s*", columns)
    if re.split(r",\s*", values) != [f":{name}" for name in names]:
        return None
    fields = ", ".join(f"{{field {name}}}" for name in names)
    # Without a WHERE, SQLite would read ON CONFLICT as part of a join.
    return f"INSERT INTO {table} ({columns}) SELECT {fields} FROM {{rows {table}}} WHERE 1 = 1{on_conflict}"

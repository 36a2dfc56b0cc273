"""Copies a SQLite store into an empty PostgreSQL one, in one transaction that commits only if it verifies."""

import hashlib
from collections.abc import Sequence

from executor.core.errors import Invalid, Refused
from executor.store.postgres import PostgreSQL
from executor.store.sqlite import SQLite

# In an order that satisfies their references. Leases and nodes belong to processes, and stay behind.
_TASK_TABLES = ("definitions", "versions", "tasks", "steps", "queue", "landings", "locks", "audit", "log", "spend")
_BUDGET_TABLES = ("spend_of_groups", "spend_of_periods", "group_caps")
TABLES = (
    *_TASK_TABLES,
    *_BUDGET_TABLES,
    "needs",
    "outbox",
    "schedules",
    "pull_requests",
    "trackers",
    "issues",
    "comments",
)


async def copy(source: SQLite, target: PostgreSQL, host: str) -> dict[str, int]:
    """The number of rows in each table. `host` becomes the one that has the workspaces so far."""
    counts = {}
    async with target.server.transaction() as connection, source.frozen() as rows_of:
        await connection.execute(f"LOCK TABLE facts, {', '.join(TABLES)} IN EXCLUSIVE MODE")
        for table in TABLES:
            if await (await connection.execute(f"SELECT 1 FROM {table} LIMIT 1")).fetchone():
                raise Invalid("not_empty", f"{target.name} already holds an executor's data. Use an empty database.")
        for table in TABLES:
            sent = _Digest()
            async with connection.cursor().copy(f"COPY {table} FROM STDIN") as stream:
                async for row in rows_of(table):
                    sent.add(row)
                    await stream.write_row(row)
            stored = _Digest()
            async for row in connection.cursor().stream(f"SELECT * FROM {table}"):
                stored.add(row)
            if vars(sent) != vars(stored):
                raise Refused("copy_differs", f'The copy of "{table}" differs from its source. Nothing was kept.')
            counts[table] = sent.rows
        await connection.execute("INSERT INTO facts VALUES ('first_host', %s)", [host])
    return counts


class _Digest:
    """Of a set of rows, whatever their order."""

    def __init__(self) -> None:
        self.rows = self.total = 0

    def add(self, row: Sequence[object]) -> None:
        self.rows += 1
        self.total += int.from_bytes(hashlib.sha256(repr(tuple(row)).encode()).digest())

"""Removing ended tasks, whole."""

from collections.abc import AsyncIterator, Sequence
from contextlib import suppress

from executor.concurrency import paced
from executor.core.rules.pruning import Needs
from executor.store import rows
from executor.store.database import Conflict, Database, Statement, queries
from executor.store.rows import Record

SQL = queries("pruning")
_TASK_TABLES = ("audit", "log", "steps", "needs", "transfers")


async def needs(db: Database, *, of_branches: bool) -> Needs:
    """Without `of_branches` it has only the tasks that others come after, which is much less to read."""
    found = Needs()
    async for state in paced(await db.column("state", SQL["unfinished" if of_branches else "followers"], {})):
        with suppress(ValueError):
            found.add(rows.decode_task(state))
    return found


async def in_group(db: Database, group: str) -> AsyncIterator[str]:
    """Oldest first, also those that have not ended."""
    for task_id in await db.column("id", SQL["in_group"], {"group": group}):
        yield task_id


async def ended_before(db: Database, before: int) -> AsyncIterator[str]:
    ended_at = 0
    task_id = ""
    while page := await db.read(SQL["ended_before"], {"before": before, "ended_at": ended_at, "id": task_id}):
        for row in page:
            ended_at = row["ended_at"]
            task_id = row["id"]
            yield task_id


async def remove(db: Database, record: Record, extra_sql: Sequence[Statement]) -> bool:
    """False if the task has changed meanwhile."""
    key = {"task_id": record.task.id}
    statements: list[Statement] = [db.format_guard, (SQL["fence"], key | {"seq": record.seq + 1})]
    statements += ((f"DELETE FROM {table} WHERE task_id = :task_id", key) for table in _TASK_TABLES)
    statements += [
        ("DELETE FROM tasks WHERE id = :task_id", key),
        (SQL["definition"], {"digest": record.task.definition}),
    ]
    try:
        await db.write([*statements, *extra_sql])
    except Conflict:
        return False
    return True

"""Much stored history in little time, by copying rows that real work has left."""

import json
import sqlite3
from contextlib import closing, contextmanager

from executor.core.log import Entry, EntryType
from executor.store import spend_sums
from executor.store.rows import sha256

_COPIED = ("steps", "queue", "needs", "audit", "log", "spend")
# The columns in which a copy's rows differ from its original's.
_CHANGED = {
    "task_id": "c.id",
    "time": "old.time - c.age",
    "position": "c.position",
    "group_name": "c.group_name",
    "waits_for": "c.waits_for",
}
_COPIES = """CREATE TEMPORARY TABLE copies (
    id TEXT, original TEXT, age BIGINT, position BIGINT, group_name TEXT, waits_for TEXT, definition TEXT
)"""


def copy_tasks(box, ids, copies, *, every_ms=0, age_ms=0, group=None):
    """Copies of tasks that are at rest, in turn, each `every_ms` older than the last and all by `age_ms` more.

    `group` names a copy's group by its number. One that comes after another task comes after that task's last copy.
    Their audit chains do not verify.
    """
    with connected(box) as db:
        stored = {task_id: _select(db, f"tasks WHERE id = '{task_id}'")[0] for task_id in set(ids)}
        (first,) = db.execute("SELECT COUNT(*) FROM tasks WHERE key LIKE 'OLD-%'").fetchone()
        tasks = []
        links = []
        last_copies = {}
        for number in range(copies):
            original = stored[ids[number % len(ids)]]
            age = age_ms + (number + 1) * every_ms
            group_name = group(number) if group else original["group_name"]
            task, waits_for = _copy(original, first + number, age, group_name, last_copies)
            last_copies[original["id"]] = task["id"]
            tasks.append(task)
            link = {"id": task["id"], "original": original["id"], "age": age, "waits_for": waits_for}
            links.append(link | {name: task[name] for name in ("position", "group_name", "definition")})
        db.execute(_COPIES)
        _insert(db, "copies", links)
        db.execute(
            "INSERT INTO definitions SELECT c.definition, d.body, d.sealed "
            "FROM copies c JOIN tasks t ON t.id = c.original JOIN definitions d ON d.digest = t.definition"
        )
        _insert(db, "tasks", tasks)
        for table in _COPIED:
            _copy_rows(db, table)
    sum_spend(box)


def sum_spend(box):
    """After rows of `spend` have been changed by hand."""
    client = box.client()
    for table in ("groups", "periods"):
        client.sql(f"DELETE FROM spend_of_{table}")
        client.sql(spend_sums.adding(table, "1 = 1"), sign=1, period=spend_sums.PERIOD_MS)
    client.stop()


@contextmanager
def connected(box):
    """One transaction on the box's database, of either kind."""
    if url := box.env["EXECUTOR_DATABASE_URL"]:
        import psycopg

        with psycopg.connect(url) as db:
            yield db
    else:
        with closing(sqlite3.connect(box.state / "executor.db", timeout=60)) as db, db:
            db.execute("PRAGMA cache_size = -500000")
            yield db


def _copy(task, number, age, group, last_copies):
    """Its row, and the task that it waits for."""
    digest = sha256(f"copy {number}")
    changed = {"id": digest[:12], "key": f"OLD-{number}", "definition": digest}
    changed["position"] = task["position"] - age * 1000 - number - 1
    changed["ended_at"] = task["ended_at"] and task["ended_at"] - age
    state = json.loads(task["state"])
    state |= changed | {"group": group, "created_at": state["created_at"] - age}
    after = [last_copies.get(other, other) for other in state.get("options", {}).get("after", ())]
    if after:
        state["options"]["after"] = after
    row = task | changed | {"group_name": group, "state": json.dumps(state, separators=(",", ":"))}
    return row, next(iter(after), None)


def _copy_rows(db, table):
    for row in _select(db, f"{table} LIMIT 1"):
        values = ", ".join(_CHANGED.get(name, f"old.{name}") for name in row)
        db.execute(f"INSERT INTO {table} SELECT {values} FROM copies c CROSS JOIN {table} old WHERE task_id = original")


def _select(db, source):
    cursor = db.execute(f"SELECT * FROM {source}")
    names = [column[0] for column in cursor.description]
    return [dict(zip(names, row, strict=True)) for row in cursor]


def _insert(db, table, rows):
    target = f"{table} ({', '.join(rows[0])})"
    if isinstance(db, sqlite3.Connection):
        db.executemany(f"INSERT INTO {target} VALUES (:{', :'.join(rows[0])})", rows)
    else:
        with db.cursor().copy(f"COPY {target} FROM STDIN") as stream:
            for row in rows:
                stream.write_row(list(row.values()))


def lengthen_log(client, task_id, count, text=lambda number: f"line {number}", errors=()):
    """Adds entries to the log of the step `main`. Those whose numbers are among `errors` are tool errors."""
    logs = client.services.store.logs
    last = client.call(logs.ends, task_id)["main"]
    now = client.services.store.now()

    def entry(number):
        kind = EntryType.TOOL_ERROR if number in errors else EntryType.TOOL_RESULT
        return Entry("main", last + number, 1, now, kind, text(number), "shell")

    client.call(logs.append, task_id, [entry(number) for number in range(1, count + 1)])

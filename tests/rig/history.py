"""Much stored history in little time, by copying rows that real work has left."""

import json
import sqlite3
from contextlib import closing

from executor.core.log import Entry, EntryType

_COPIED = ("steps", "audit", "log", "spend")


def copy_tasks(box, ids, copies, *, every_ms=0):
    """Copies of tasks that have ended, each `every_ms` older than the last. Their audit chains do not verify."""
    with closing(sqlite3.connect(box.state / "executor.db", timeout=60)) as db, db:
        db.row_factory = sqlite3.Row
        originals = [_rows_of(db, task_id) for task_id in ids]
        for number in range(copies):
            task, others = originals[number % len(originals)]
            new_id = f"c{number:011x}"
            age = (number + 1) * every_ms
            _insert(db, "tasks", [_older(task, new_id, number, age)])
            for table, rows in others.items():
                _insert(db, table, [_moved(row, new_id, age) for row in rows])


def _rows_of(db, task_id):
    task = dict(db.execute("SELECT * FROM tasks WHERE id = ?", [task_id]).fetchone())
    found = {table: db.execute(f"SELECT * FROM {table} WHERE task_id = ?", [task_id]) for table in _COPIED}
    return task, {table: [dict(row) for row in rows] for table, rows in found.items()}


def _older(task, new_id, number, age):
    place = {"id": new_id, "key": f"OLD-{number}", "position": task["position"] - age * 1000 - number - 1}
    place["ended_at"] = task["ended_at"] - age
    state = json.loads(task["state"])
    return task | place | {"state": json.dumps(state | place | {"created_at": state["created_at"] - age})}


def _moved(row, new_id, age):
    earlier = {"time": row["time"] - age} if "time" in row else {}
    return row | {"task_id": new_id} | earlier


def _insert(db, table, rows):
    if rows:
        db.executemany(f"INSERT INTO {table} ({', '.join(rows[0])}) VALUES (:{', :'.join(rows[0])})", rows)


def lengthen_log(client, task_id, count, text=lambda number: f"line {number}", errors=()):
    """Adds entries to the log of the step `main`. Those whose numbers are among `errors` are tool errors."""
    logs = client.services.store.logs
    last = client.call(logs.ends, task_id)["main"]
    now = client.services.store.now()

    def entry(number):
        kind = EntryType.TOOL_ERROR if number in errors else EntryType.TOOL_RESULT
        return Entry("main", last + number, 1, now, kind, text(number), "shell")

    client.call(logs.append, task_id, [entry(number) for number in range(1, count + 1)])

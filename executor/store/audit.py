"""Reading the audit trail, and checking it against itself and against the stored state."""

import json
from collections.abc import AsyncIterator, Collection, Sequence
from dataclasses import dataclass, replace

from pydantic_core import from_json

from executor.core.rules.change import Event, Value
from executor.store import rows
from executor.store.database import Database, Row, queries
from executor.store.logs import EVERYTHING

SQL = queries("audit")


@dataclass(frozen=True)
class AuditEvent:
    task_id: str
    seq: int
    time: int
    type: str
    step: str | None
    attempt: int | None
    node: str | None
    actor: str
    metadata: dict[str, Value]
    digest: str | None
    hash: str


@dataclass(frozen=True)
class Mismatch:
    task_id: str
    seq: int
    message: str


class Audit:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def events(self, task_id: str, after: int = 0, limit: int = EVERYTHING) -> list[AuditEvent]:
        found = await self._db.read(SQL["events"], {"task_id": task_id, "after": after, "limit": limit})
        return [_event(row) for row in found]

    async def of_types(self, task_ids: Collection[str], types: Collection[str]) -> dict[str, dict[int, Event]]:
        """Each task's events of these types, by `seq` and in that order."""
        params = {"ids": json.dumps(list(task_ids)), "types": json.dumps(list(types))}
        found: dict[str, dict[int, Event]] = {}
        for row in await self._db.read(SQL["of_types"], params):
            event = Event(row["type"], row["step"], row["attempt"], from_json(row["metadata"]))
            found.setdefault(row["task_id"], {})[row["seq"]] = event
        return found

    async def task_ids(self) -> AsyncIterator[str]:
        after = ""
        while page := await self._db.column("id", SQL["ids"], {"after": after}):
            for after in page:
                yield after

    async def orphans(self) -> list[Mismatch]:
        ids = await self._db.column("task_id", SQL["orphans"], {})
        return [Mismatch(task_id, 1, "the task has events but no row") for task_id in ids]

    async def check(self, task_id: str) -> Mismatch | None:
        """The first place where the task's record differs from what was committed."""
        found = await self._db.read(SQL["rows"], {"id": task_id})
        head = next((row for row in found if row["part"] == "task"), None)
        if head is None:
            return None  # pruned meanwhile
        last_seq = head["seq"]
        events = await self._db.read(SQL["events"], {"task_id": task_id, "after": 0, "limit": max(last_seq, 0)})
        chain = ""
        for seq in range(1, max(last_seq, 1) + 1):
            if seq > len(events) or events[seq - 1]["seq"] != seq:
                return Mismatch(task_id, seq, "the event is missing")
            chain = rows.event_hash(chain, events[seq - 1])
            if chain != events[seq - 1]["hash"]:
                return Mismatch(task_id, seq, "the event does not match its hash")
        if head["newest_event"] != last_seq or chain != head["hash"]:
            return Mismatch(task_id, last_seq, "the task does not stand at its last event")
        steps = [row for row in found if row is not head]
        steps_digest = 0
        for row in steps:
            steps_digest ^= rows.step_hash(row["state"])
        if rows.state_digest(head["state"], steps_digest) != events[-1]["digest"] or not _columns_agree(head, steps):
            return Mismatch(task_id, last_seq, "the stored state is not the one that this event committed")
        return None


def _columns_agree(head: Row, steps: Sequence[Row]) -> bool:
    """Whether the indexed columns and the definition are what the digested state says."""
    task = rows.task_row(rows.decode_task(head["state"]))
    if any(head[name] != value for name, value in task.items() if name != "state"):
        return False
    if head["body"] is not None and rows.sha256(head["body"]) != head["definition"]:
        return False
    for row in steps:
        step = rows.step_row(head["id"], rows.decode_step(row["state"]))
        if any(row[name] != step[name] for name in ("id", "status", "lease", "waits_on", "since")):
            return False
    return True


def _event(row: Row) -> AuditEvent:
    try:
        metadata = dict(json.loads(row["metadata"]))
    except (ValueError, TypeError):
        metadata = {"unreadable": row["metadata"]}
    return replace(AuditEvent(**row), metadata=metadata)

"""The landing queues: an index that the commits of tasks keep."""

import json
from dataclasses import dataclass

from executor.core.landing import LandingStatus
from executor.core.rules.landing import may_move
from executor.core.state import Task
from executor.store import rows
from executor.store.database import Database, Statement, queries, replacing

SQL = queries("landings")
_TAKE = "take"
_WATCH = "watch"


@dataclass(frozen=True)
class Waiting:
    """A landing that a node can do something for."""

    task_id: str
    queue: str
    is_held: bool  # by something that may go away by itself
    worked_by: str | None  # the lease of the node whose turn it is at the queue
    owner: str | None
    host: str  # that has its commits
    portable: bool  # its repository is a URL, which any host can reach


def statements(before: Task | None, task: Task) -> list[Statement]:
    return replacing(SQL, _row(before) if before else None, _row(task))


def _row(task: Task) -> dict[str, object] | None:
    landing = task.landing
    if landing is None or landing.has_ended:
        return None
    due = None
    if landing.status is LandingStatus.QUEUED and may_move(task):
        due = _TAKE
    elif landing.hold and landing.hold.ends_by_itself:
        due = _WATCH
    workspace = task.workspace
    return {
        "task_id": task.id,
        "queue": rows.sha256(json.dumps([*workspace.location, landing.target])),
        "status": landing.status.value,
        "due": due,
        "lease": landing.lease,
        "owner": task.owner,
        "host": workspace.origin or workspace.host or "",
        "portable": int(workspace.origin is None),
    }


class Landings:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def waiting(self) -> list[Waiting]:
        return [
            Waiting(
                task_id=row["task_id"],
                queue=row["queue"],
                is_held=row["due"] == _WATCH,
                worked_by=row["worked_by"],
                owner=row["owner"],
                host=row["host"],
                portable=bool(row["portable"]),
            )
            for row in await self._db.read(SQL["waiting"], {})
        ]

    async def unfinished(self) -> dict[str, LandingStatus]:
        return {row["task_id"]: LandingStatus(row["status"]) for row in await self._db.read(SQL["unfinished"], {})}

    async def under_lease(self, lease: str) -> list[str]:
        return await self._db.column("task_id", SQL["under_lease"], {"lease": lease})

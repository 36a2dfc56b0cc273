"""An index, which the commits of tasks keep, of the work that waits to be pushed and of open pull requests."""

from dataclasses import dataclass

from executor.core.needs import is_troubled
from executor.core.pull_request import PushStatus
from executor.core.rules import pushes
from executor.core.state import Task
from executor.store.database import Database, Statement, queries, replacing

SQL = queries("pull_requests")
_PUSH = "push"
_HELD = "held"
_TEND = "tend"


@dataclass(frozen=True)
class Unpushed:
    task_id: str
    remote: str
    is_held: bool  # for want of access, which may come by itself
    owner: str | None
    host: str  # that has its commits
    portable: bool = False


def statements(before: Task | None, task: Task) -> list[Statement]:
    return replacing(SQL, _row(before) if before else None, _row(task))


def _row(task: Task) -> dict[str, object] | None:
    if task.push and pushes.is_due(task):
        due = _PUSH if task.push.status is PushStatus.QUEUED else _HELD
    elif task.pull_request and task.pull_request.is_tended:
        due = _TEND
    else:
        return None
    workspace = task.workspace
    host = workspace.origin or workspace.host or ""
    return {
        "task_id": task.id,
        "remote": workspace.remote,
        "due": due,
        "owner": task.owner,
        "host": host,
        "troubled": int(is_troubled(task)),
    }


class PullRequests:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def unpushed(self) -> list[Unpushed]:
        """The oldest first."""
        return [
            Unpushed(row["task_id"], row["remote"], row["due"] == _HELD, row["owner"], row["host"])
            for row in await self._db.read(SQL["unpushed"], {})
        ]

    async def tended(self, remote: str) -> list[str]:
        """The tasks that have opened them."""
        return await self._db.column("task_id", SQL["tended"], {"remote": remote})

    async def is_tended(self, task_id: str) -> bool:
        return bool(await self._db.read(SQL["is_tended"], {"task_id": task_id}))

    async def unfinished(self) -> list[str]:
        """All tasks of the index, the newest first."""
        return await self._db.column("task_id", SQL["unfinished"], {})

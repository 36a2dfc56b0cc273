"""The queue: an index of ready steps, kept by the commits that change them."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass, fields
from functools import cache

from executor.core.policy import chosen_model
from executor.core.rules.attempts import CLOCK_SLACK_MS, lane
from executor.core.rules.change import Change
from executor.core.state import Job, Step, StepStatus, Task, TaskStatus
from executor.store.database import Database, Statement, queries

SQL = queries("queue")
RESERVATION_MS = 1000
DEFAULT_PROVIDER = "*"  # the step runs on whichever model its node has


@dataclass(frozen=True, slots=True)
class Candidate:
    task_id: str
    step: str
    priority: int
    position: int
    gate: str
    named_lock: str | None
    folder_lock: str | None
    held_lock: str | None  # one of its locks that another task holds

    @property
    def locks(self) -> list[str]:
        return [name for name in (self.named_lock, self.folder_lock) if name]


_CANDIDATE_COLUMNS = [column.name for column in fields(Candidate)]


def locks(task: Task) -> tuple[str | None, str | None]:
    """The names of the task's `--lock` and of its folder's lock."""
    exclusive = not (task.workspace.traits.managed or task.workspace.shared)
    folder_lock = f"folder:{task.workspace.path}" if exclusive else None
    return task.options.lock and f"name:{task.options.lock}", folder_lock


def statements(before: Task | None, change: Change) -> list[Statement]:
    task = change.task
    found: list[Statement] = []
    rerouted = before is None or _routing(before) != _routing(task)
    for step_id in task.steps if rerouted else change.touched:
        old = _row(before, before.steps[step_id]) if before and step_id in before.steps else None
        new = _row(task, task.steps[step_id])
        if old and old != new:
            found.append((SQL["remove"], {"task_id": task.id, "step": step_id}))
        if new and old != new:
            due = max(task.steps[step_id].not_before, task.options.at)
            found.append((SQL["put"], new | {"not_before": due if due > change.now else 0}))
    if found and not task.started:
        found += ((SQL["follow"], {"task_id": task.id, "other": other}) for other in task.options.after)
    if task.status is TaskStatus.SUCCEEDED:
        found.append((SQL["free_followers"], {"task_id": task.id}))
    return found


def _routing(task: Task) -> tuple[object, ...]:
    return task.paused, task.owner, task.holds_locks, task.workspace.home


def _row(task: Task, step: Step) -> dict[str, object] | None:
    if step.status is not StepStatus.READY or task.paused:
        return None
    named_lock, folder_lock = (None, None) if task.holds_locks else locks(task)
    asks_model = step.job is Job.ACTION and task.spec(step.id).traits.uses_model
    return {
        "task_id": task.id,
        "step": step.id,
        "lane": lane(task, step),
        "priority": task.options.priority,
        "position": task.position,
        "named_lock": named_lock,
        "folder_lock": folder_lock,
        "provider": (chosen_model(task, step) or DEFAULT_PROVIDER).partition("/")[0] if asks_model else "",
        "backoff_from": step.since if step.not_before else None,
        "since": max(step.since, step.not_before, task.options.at),
    }


@cache
def candidates_sql(lanes: int) -> str:
    heads = [SQL[name].replace(":lane", f":lane{n}") for n in range(lanes) for name in ("open_head", "gated_heads")]
    return SQL["candidates"].replace("<heads>", " UNION ALL ".join(heads))


class Queue:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def candidates(
        self, lanes: Sequence[str], limit: int, cooling: Collection[str] = ()
    ) -> tuple[list[Candidate], int | None]:
        """The due steps at the head of these lanes, best first, and when the next step falls due."""
        params: dict[str, object] = {f"lane{n}": name for n, name in enumerate(lanes)}
        params |= {"limit": limit, "cooling": json.dumps(list(cooling))}
        found = await self._db.read(candidates_sql(len(lanes)), params)
        next_due = next(row["next_due"] for row in found if not row["task_id"])
        due = [Candidate(**{name: row[name] for name in _CANDIDATE_COLUMNS}) for row in found if row["task_id"]]
        return sorted(due, key=lambda one: (-one.priority, one.position, one.step)), next_due

    async def reserve(self, candidates: Sequence[Candidate], limit: int) -> list[Candidate]:
        """The first `limit` that no other node is about to claim. This only saves work; the claim decides."""
        if not (self._db.reserves and candidates):
            return list(candidates[:limit])
        params = {
            "tasks": json.dumps([one.task_id for one in candidates]),
            "keys": json.dumps([f"{one.task_id} {one.step}" for one in candidates]),
            "limit": limit,
            "until": self._db.now() + RESERVATION_MS,
        }
        ours = {(row["task_id"], row["step"]) for row in await self._db.read(SQL["reserve"], params)}
        return [one for one in candidates if (one.task_id, one.step) in ours]

    async def end_future_backoffs(self) -> None:
        """A backoff that began while the clock was far ahead would otherwise last until it gets there again."""
        params = {"now": self._db.now() + CLOCK_SLACK_MS}
        if await self._db.read(SQL["from_the_future"], params):
            await self._db.write([(SQL["end_future_backoffs"], params)])

    async def make_due(self, now: int) -> None:
        await self._db.write([(SQL["make_due"], {"now": now})])

    async def put_behind_locks(self, candidates: Collection[Candidate]) -> None:
        """Move these, and all others that need the same held locks, out of the way until the locks are free."""
        gates = sorted({(candidate.gate, candidate.held_lock) for candidate in candidates})
        await self._db.write([(SQL["put_behind_lock"], {"gate": gate, "name": name}) for gate, name in gates])

    async def postpone(self, task_id: str, step: str) -> None:
        """For a row that cannot be claimed just now, and must not stand in the way of those behind it."""
        await self._db.write(
            [(SQL["postpone"], {"task_id": task_id, "step": step, "until": self._db.now() + RESERVATION_MS})]
        )

    async def follow(self, task_id: str, other: str) -> None:
        """Set the task aside until `other` has succeeded."""
        await self._db.write([(SQL["follow"], {"task_id": task_id, "other": other})])

    async def depth(self) -> tuple[int, int | None]:
        """How many steps are ready, and since when the oldest one that is due has been."""
        (row,) = await self._db.read(SQL["depth"], {})
        return row["depth"], row["oldest"]

    async def awaited_nodes(self) -> list[str]:
        return [name.removeprefix("node:") for name in await self._db.column("name", SQL["node_lanes"], {})]

    async def waited(self, lane: str, before: int) -> list[tuple[str, str]]:
        """The task and step of what has been due in this lane since `before` or earlier."""
        found = await self._db.read(SQL["waited"], {"lane": lane, "before": before})
        return [(row["task_id"], row["step"]) for row in found]

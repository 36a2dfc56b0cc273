"""Loading tasks, and committing a change together with its audit events."""

import json
import secrets
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from executor.core.errors import ExecutorError, Invalid, NotFound
from executor.core.rules.change import Change
from executor.core.state import Task
from executor.core.status import TaskStatus
from executor.store import logs, queue, rows
from executor.store.audit import SQL as AUDIT
from executor.store.database import BadContent, Conflict, Database, Row, Statement, queries
from executor.store.rows import Record

SQL = queries("tasks")


class Unreadable(ExecutorError):
    """One task's rows are damaged. Other tasks are not affected."""

    def __init__(self, task_id: str) -> None:
        hint = f"Run `executor audit {task_id} --verify`, and restore a backup if you need the task."
        super().__init__("unreadable_task", f"The stored task {task_id} cannot be read. {hint}")


@dataclass(frozen=True)
class Author:
    actor: str
    node: str | None


@dataclass(frozen=True)
class Commit:
    """A change made ready to write, and the record that stands once it is written."""

    record: Record
    statements: list[Statement]
    write_id: str


@dataclass(frozen=True)
class Definition:
    digest: str
    body: str
    sealed: str | None
    pin: tuple[str, str, str] | None  # name, version and the digest that they must always mean

    def statements(self) -> list[Statement]:
        found: list[Statement] = [
            (SQL["insert_definition"], {"digest": self.digest, "body": self.body, "sealed": self.sealed})
        ]
        if self.pin:
            found.append((SQL["pin_version"], dict(zip(("name", "version", "digest"), self.pin, strict=True))))
        return found


def prepare(before: Record | None, change: Change, author: Author) -> Commit:
    try:
        return _prepare(before, change, author)
    except ValueError as error:  # text that has no JSON or UTF-8 form
        raise BadContent(str(error)) from error


def _prepare(before: Record | None, change: Change, author: Author) -> Commit:
    task = change.task
    write_id = secrets.token_hex(8)
    hashes = dict(before.step_hashes) if before else {}
    steps_digest = before.steps_digest if before else 0
    step_rows = [rows.step_row(task.id, task.steps[step_id]) for step_id in change.touched]
    for row in step_rows:
        new = rows.step_hash(row["state"])
        steps_digest ^= hashes.get(row["id"], 0) ^ new
        hashes[row["id"]] = new
    task_row = rows.task_row(task)

    # The audit rows go first: their key is what makes one of two racing writers lose.
    statements: list[Statement] = []
    seq, chain = (before.seq, before.hash) if before else (0, "")
    for event in change.events:
        seq += 1
        last = event is change.events[-1]
        fields = {
            "task_id": task.id,
            "seq": seq,
            "time": change.now,
            "type": event.type,
            "step": event.step,
            "attempt": event.attempt,
            "node": author.node,
            "actor": author.actor,
            "metadata": json.dumps(event.metadata),
            "digest": rows.state_digest(task_row["state"], steps_digest) if last else None,
        }
        chain = rows.event_hash(chain, tuple(fields.values()))
        statements.append((AUDIT["insert"], fields | {"hash": chain, "write_id": write_id}))

    task_row |= {"seq": seq, "hash": chain, "steps_digest": f"{steps_digest:x}"}
    statements.append((SQL["update_task" if before else "insert_task"], task_row))
    statements += ((SQL["put_step"], row) for row in step_rows)
    if task.holds_locks != bool(before and before.task.holds_locks):
        sql = SQL["take_lock" if task.holds_locks else "release_lock"]
        statements += ((sql, {"name": name, "task_id": task.id}) for name in queue.locks(task) if name)
    statements += queue.statements(before.task if before else None, change)
    statements += (logs.note_statement(task.id, note, change.now) for note in change.notes)
    return Commit(Record(task, seq, chain, steps_digest, hashes), statements, write_id)


class Tasks:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def load(self, task_id: str) -> Record:
        found = await self.load_many([task_id])
        if task_id not in found:
            raise _missing(task_id)
        if (record := found[task_id]) is None:
            raise Unreadable(task_id)
        return record

    async def load_many(self, ids: Sequence[str]) -> dict[str, Record | None]:
        """Those that exist, in the order given; None for one that cannot be read."""
        heads: dict[str, Row] = {}
        steps: dict[str, list[str]] = defaultdict(list)
        for task_id, *row in await self._db.read(SQL["load"], {"ids": json.dumps(ids)}):
            if row[2] is None:
                steps[task_id].append(row[0])
            else:
                heads[task_id] = row
        return {task_id: _record(heads[task_id], steps[task_id]) for task_id in ids if task_id in heads}

    async def commit(self, commits: Sequence[Commit], first: Sequence[Statement] = ()) -> None:
        """Write all or none. Raises Conflict if another writer came first."""
        try:
            await self._db.write([*first, *(statement for commit in commits for statement in commit.statements)])
        except Conflict:
            # A database that lost its connection sends the write again, so it may have collided with itself.
            record = commits[0].record
            writer = await self._db.read(AUDIT["writer"], {"task_id": record.task.id, "seq": record.seq})
            if not writer or writer[0][0] != commits[0].write_id:
                raise

    async def resolve(self, prefix: str) -> str:
        ids = [row[0] for row in await self._db.read(SQL["with_prefix"], {"prefix": prefix.strip().lower()})]
        if not ids or not prefix.strip():
            raise _missing(prefix)
        if len(ids) > 1:
            raise Invalid("ambiguous_id", f'"{prefix}" begins several ids: {", ".join(ids)}. Give more of it.')
        return str(ids[0])

    async def with_key(self, key: str) -> str | None:
        return await self._value("with_key", key=key)

    async def pinned(self, name: str, version: str) -> str | None:
        return await self._value("pinned", name=name, version=version)

    async def sealed_definition(self, digest: str) -> str | None:
        return await self._value("sealed_definition", digest=digest)

    async def lock_holder(self, name: str) -> str | None:
        return await self._value("lock_holder", name=name)

    async def heads(self, ids: Collection[str]) -> dict[str, tuple[int, TaskStatus]]:
        """The latest audit `seq` and the status of each task that exists."""
        found = await self._db.read(SQL["heads"], {"ids": json.dumps(list(ids))})
        return {task_id: (seq, status) for task_id, seq, status in found}

    async def unmet(self, task: Task) -> dict[str, TaskStatus]:
        """The tasks that this one comes after and that have not succeeded."""
        if task.started or not task.options.after:
            return {}
        heads = await self.heads(task.options.after)
        return {other: status for other, (_, status) in heads.items() if status != TaskStatus.SUCCEEDED}

    async def owned_by(self, lease: str) -> list[str]:
        return [row[0] for row in await self._db.read(SQL["owned_by"], {"lease": lease})]

    async def under_lease(self, lease: str) -> list[tuple[str, str]]:
        """The task and step of each open attempt."""
        return [(row[0], row[1]) for row in await self._db.read(SQL["under_lease"], {"lease": lease})]

    async def waiting_on(self, what: str, before: int) -> list[str]:
        """The tasks with a step that has been blocked or waiting for this reason since `before` or earlier."""
        return [row[0] for row in await self._db.read(SQL["waiting_on"], {"what": what, "before": before})]

    async def page(
        self,
        *,
        statuses: Sequence[str] = (),
        group: str | None = None,
        since: int | None = None,
        before: tuple[int, str] | None = None,
        limit: int = 100,
    ) -> list[tuple[int, str]]:
        """The position and id of matching tasks, newest first."""
        filters = {
            "group_name = :group": group,
            "position >= :since * 1000": since,
            "(position, id) < (:position, :id)": before,
        }
        where = [clause for clause, value in filters.items() if value is not None]
        position, task_id = before or (None, None)
        params = {"group": group, "since": since, "position": position, "id": task_id, "limit": limit}
        found: list[tuple[int, str]] = []
        for status in set(statuses) or {""}:  # each status is a range of its own in the index
            clauses = " AND ".join([*where, "status = :status" if status else "1 = 1"])
            sql = f"SELECT position, id FROM tasks WHERE {clauses} ORDER BY position DESC, id DESC LIMIT :limit"
            found += ((row[0], row[1]) for row in await self._db.read(sql, params | {"status": status}))
        return sorted(found, reverse=True)[:limit]

    async def _value(self, query: str, **params: object) -> str | None:
        found = await self._db.read(SQL[query], params)
        return found[0][0] if found else None


def _record(head: Row, step_states: list[str]) -> Record | None:
    state, body, seq, chain, steps_digest = head
    try:
        loaded = [(rows.decode_step(one), rows.step_hash(one)) for one in step_states]
        workflow = rows.decode_workflow(body)
        by_id = {step.id: step for step, _ in loaded}
        steps = {name: by_id[name] for name in workflow.steps} | by_id
        task = replace(rows.decode_task(state), workflow=workflow, steps=steps)
        return Record(task, seq, chain, int(steps_digest, 16), {step.id: hashed for step, hashed in loaded})
    except (ValueError, TypeError, KeyError, AttributeError):
        return None


def _missing(task_id: str) -> NotFound:
    return NotFound("task_not_found", f'There is no task "{task_id[:100]}". `executor list` shows the tasks.')

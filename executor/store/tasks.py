"""Loading tasks, and committing a change together with its audit events."""

import json
import secrets
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from pydantic_core import PydanticSerializationError

from executor.concurrency import paced
from executor.core.errors import ExecutorError, Invalid, NotFound, Refused
from executor.core.rules.change import Change
from executor.core.state import Reason, Task, TaskStatus
from executor.store import bulk, landings, logs, needs, pull_requests, queue, rows
from executor.store.audit import SQL as AUDIT
from executor.store.database import BadContent, Conflict, Database, Params, Row, Statement, queries
from executor.store.listing import Listing
from executor.store.migrate import require_unchanged_format
from executor.store.rows import Record

SQL = queries("tasks")
MERGED_FROM = 20  # new tasks in one commit


class Unreadable(ExecutorError):
    """One task's rows are damaged, or hold a value from a newer release. Other tasks are not affected."""

    def __init__(self, task_id: str) -> None:
        hint = f"Otherwise run `executor audit {task_id} --verify`, and restore a backup if you need the task."
        problem = f"The stored task {task_id} cannot be read. If a newer release has written it, upgrade executor here."
        super().__init__("unreadable_task", f"{problem} {hint}")


class UnknownFields(Refused):
    """The task has fields that this release does not know. It can be shown, but not changed."""

    def __init__(self, task_id: str) -> None:
        problem = f"Task {task_id} was written by a newer release, and this one would lose part of it by changing it."
        super().__init__("newer_task", f"{problem} Upgrade executor here, and restart its nodes.")


@dataclass(frozen=True)
class Author:
    actor: str
    node: str | None


@dataclass(frozen=True)
class Commit:
    """A change made ready to write, and the record that stands once it is written."""

    record: Record
    statements: list[Statement]
    commit_id: str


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
    """The statements that store a change. Raises UnknownFields or BadContent."""
    if before and before.has_unknown_fields:
        raise UnknownFields(before.task.id)
    try:
        return _prepare(before or Record(change.task, 0, "", 0, {}), change, author)
    except (UnicodeError, PydanticSerializationError) as error:  # text that has no JSON or UTF-8 form
        raise BadContent(str(error)) from error


def _prepare(before: Record, change: Change, author: Author) -> Commit:
    stored = before.task if before.seq else None
    task = change.task
    commit_id = secrets.token_hex(8)
    hashes = dict(before.step_hashes)
    steps_digest = before.steps_digest
    step_rows = [rows.step_row(task.id, task.steps[step_id]) for step_id in change.touched]
    for row in step_rows:
        new = rows.step_hash(row["state"])
        steps_digest ^= hashes.get(row["id"], 0) ^ new
        hashes[row["id"]] = new
    task_row = rows.task_row(task)

    # The audit rows go first: their key is what makes one of two racing writers lose.
    statements: list[Statement] = []
    seq = before.seq
    chain = before.hash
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
        chain = rows.event_hash(chain, fields)
        statements.append((AUDIT["insert"], fields | {"hash": chain, "commit_id": commit_id}))

    task_row |= {"seq": seq, "hash": chain, "steps_digest": f"{steps_digest:x}"}
    statements.append((SQL["update_task" if stored else "insert_task"], task_row))
    statements += ((SQL["put_step"], row) for row in step_rows)
    if task.holds_locks != bool(stored and stored.holds_locks):
        sql = SQL["take_lock" if task.holds_locks else "release_lock"]
        statements += ((sql, {"name": name, "task_id": task.id}) for name in queue.locks(task) if name)
    statements += queue.statements(stored, change)
    statements += landings.statements(stored, task)
    statements += needs.statements(stored, task)
    statements += pull_requests.statements(stored, task)
    statements += (logs.note_statement(task.id, note, change.now) for note in change.notes)
    return Commit(Record(task, seq, chain, steps_digest, hashes), statements, commit_id)


class Tasks:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def load(self, task_id: str) -> Record:
        return (await self.load_all([task_id]))[0]

    async def load_all(self, ids: Sequence[str]) -> list[Record]:
        """Raises NotFound or Unreadable."""
        found = await self.load_many(ids)
        records = []
        for task_id in ids:
            if task_id not in found:
                raise _missing(task_id)
            if (record := found[task_id]) is None:
                raise Unreadable(task_id)
            records.append(record)
        return records

    async def readable(self, ids: Sequence[str]) -> list[Task]:
        """Those that exist and can be read."""
        found = await self.load_many(ids) if ids else {}
        return [record.task for record in found.values() if record]

    async def load_many(self, ids: Sequence[str]) -> dict[str, Record | None]:
        """Those that exist, in the order given; None for one that cannot be read."""
        heads: dict[str, Row] = {}
        steps: dict[str, list[str]] = defaultdict(list)
        for row in await self._db.read(SQL["load"], {"ids": json.dumps(ids)}):
            if row["seq"] is None:
                steps[row["id"]].append(row["state"])
            else:
                heads[row["id"]] = row
        return {task_id: _record(heads[task_id], steps[task_id]) async for task_id in paced(ids) if task_id in heads}

    async def commit(self, commits: Sequence[Commit], first: Sequence[Statement] = ()) -> None:
        """Write all or none. Raises Conflict if another writer came first."""
        await self._write([*first, *_statements(commits)], commits[0])

    async def insert(
        self, commits: Sequence[Commit], definitions: Iterable[Definition], first: Sequence[Statement]
    ) -> None:
        """As `commit`, for tasks that are all new."""
        statements = [statement async for definition in paced(definitions) for statement in definition.statements()]
        statements += _statements(commits)
        if len(commits) >= MERGED_FROM:
            statements = await bulk.merged(statements)
        await self._write([*first, *statements], commits[0])

    async def _write(self, statements: Sequence[Statement], witness: Commit) -> None:
        try:
            await self._db.write([self._db.format_guard, *statements])
        except Conflict:
            # A database that lost its connection sends the write again, so it may have collided with itself.
            record = witness.record
            event = {"task_id": record.task.id, "seq": record.seq}
            if witness.commit_id not in await self._db.column("commit_id", AUDIT["writer"], event):
                await require_unchanged_format(self._db)
                raise

    async def resolve(self, prefix: str) -> str:
        ids = await self._db.column("id", SQL["with_prefix"], {"prefix": prefix.strip().lower()})
        if not ids or not prefix.strip():
            raise _missing(prefix)
        if len(ids) > 1:
            raise Invalid("ambiguous_id", f'"{prefix}" begins several ids: {", ".join(ids)}. Give more of it.')
        return str(ids[0])

    async def with_key(self, key: str) -> str | None:
        return await self._value("id", "with_key", {"key": key})

    async def with_keys(self, keys: Sequence[str]) -> dict[str, str]:
        """The id for each key that a task has."""
        found = await self._db.read(SQL["with_keys"], {"keys": json.dumps(keys)}) if keys else ()
        return {row["key"]: row["id"] for row in found}

    async def with_id_or_key(self, name: str) -> str | None:
        return await self._value("id", "with_id_or_key", {"name": name})

    async def pinned(self, name: str, version: str) -> str | None:
        return await self._value("digest", "pinned", {"name": name, "version": version})

    async def sealed_definition(self, digest: str) -> str | None:
        return await self._value("sealed", "sealed_definition", {"digest": digest})

    async def lock_holder(self, name: str) -> str | None:
        return await self._value("task_id", "lock_holder", {"name": name})

    async def heads(self, ids: Collection[str]) -> dict[str, tuple[int, TaskStatus]]:
        """The latest audit `seq` and the status of each task that exists."""
        found = await self._db.read(SQL["heads"], {"ids": json.dumps(list(ids))})
        return {row["id"]: (row["seq"], row["status"]) for row in found}

    async def unmet(self, task: Task) -> dict[str, TaskStatus]:
        """The tasks that this one comes after and that have not succeeded."""
        if task.started or not task.options.after:
            return {}
        heads = await self.heads(task.options.after)
        return {other: status for other, (_, status) in heads.items() if status != TaskStatus.SUCCEEDED}

    async def owned_by(self, lease: str) -> list[str]:
        return await self._db.column("id", SQL["owned_by"], {"lease": lease})

    async def under_lease(self, lease: str) -> list[tuple[str, str]]:
        """The task and step of each open attempt."""
        return [(row["task_id"], row["id"]) for row in await self._db.read(SQL["under_lease"], {"lease": lease})]

    async def waiting_on(self, reason: Reason, before: int) -> list[str]:
        """The tasks with a step that has been blocked or waiting for this reason since `before` or earlier."""
        return await self._db.column("task_id", SQL["waiting_on"], {"what": reason.value, "before": before})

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
        return await Listing(self._db, statuses, group, since).before(before, limit)

    async def groups(self) -> list[str]:
        """Their names, the one with the newest task first."""
        return await self._db.column("name", SQL["groups"], {})

    async def _value(self, column: str, query: str, params: Params) -> str | None:
        return next(iter(await self._db.column(column, SQL[query], params)), None)


def _statements(commits: Sequence[Commit]) -> list[Statement]:
    return [statement for commit in commits for statement in commit.statements]


def _record(head: Row, step_states: list[str]) -> Record | None:
    for unknown in ("forbid", "ignore"):
        with suppress(ValueError, TypeError, KeyError, AttributeError):
            return _decode(head, step_states, unknown)
    return None


def _decode(head: Row, step_states: list[str], unknown: rows.Unknown) -> Record:
    workflow = rows.decode_workflow(head["body"], unknown)
    by_id = {}
    hashes = {}
    for state in step_states:
        step = rows.decode_step(state, unknown)
        by_id[step.id] = step
        hashes[step.id] = rows.step_hash(state)
    steps = {name: by_id[name] for name in workflow.steps} | by_id
    task = replace(rows.decode_task(head["state"], unknown), workflow=workflow, steps=steps)
    digest = int(head["steps_digest"], 16)
    return Record(task, head["seq"], head["hash"], digest, hashes, has_unknown_fields=unknown == "ignore")


def _missing(task_id: str) -> NotFound:
    return NotFound("task_not_found", f'There is no task "{task_id[:100]}". `executor list` shows the tasks.')

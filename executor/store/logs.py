"""Steps' logs, and what their model calls used."""

import heapq
import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from executor.core.log import Charge, Entry, EntryType, RunningCharge
from executor.core.rules.change import Note
from executor.store import spend_sums
from executor.store.database import Conflict, Database, Row, Statement, queries

SQL = queries("log")
EVERYTHING = 2**31 - 1
_SEARCHED = "LOWER(COALESCE(tool, '') || ' ' || text)"
# Only a note tells of a provider's error, a time limit, or the failure of one of the evidence's extra runs.
_IS_ERROR = """(type IN ('tool_error', 'tool_interrupted')
    OR (type = 'note' AND (text LIKE :ended AND text NOT LIKE :succeeded OR text LIKE :exited)))"""
_SIGNS = {
    "ended": "Attempt % ended (%",
    "succeeded": "Attempt % ended (succeeded)%",
    "exited": "%[exit code %]",
    "coloured": "%\x1b%",
}


class Fenced(Exception):
    """The attempt has been ended by someone else, so its node may write nothing more."""


@dataclass(frozen=True)
class LogFilter:
    errors_only: bool = False
    patterns: tuple[str, ...] = ()  # for LIKE, in lower case. They let some entries through that do not match


def note_statement(task_id: str, note: Note, now: int) -> Statement:
    row = {"task_id": task_id, "step": note.step, "attempt": note.attempt, "time": now}
    return SQL["append_next"], row | {"type": note.type.value, "text": note.text}


def statements(task_id: str, entries: Sequence[Entry], charges: Sequence[Charge]) -> list[Statement]:
    found: list[Statement] = []
    for entry in entries:
        key = {"task_id": task_id, "step": entry.step, "seq": entry.seq, "time": entry.time}
        content = {"attempt": entry.attempt, "type": entry.type.value, "text": entry.text, "tool": entry.tool}
        hidden = {"call": entry.call, "payload": entry.payload, "sealed": entry.sealed}
        found.append((SQL["append"], key | content | hidden))
        for charge in charges:
            if charge.seq == entry.seq and not isinstance(charge, RunningCharge):
                found += spend_sums.charged((SQL["charge"], key | _spent(charge)))
    latest = {charge.seq: charge for charge in charges if isinstance(charge, RunningCharge)}
    for charge in latest.values():
        key = {"task_id": task_id, "step": charge.step, "seq": charge.seq, "time": charge.time}
        last_seq = EVERYTHING if entries else charge.last_seq  # an entry is refused by its own key
        found += spend_sums.recharged((SQL["charge_running"], key | _spent(charge) | {"last_seq": last_seq}))
    return found


def _spent(charge: Charge) -> dict[str, object]:
    usage = charge.usage
    return {
        "model": charge.model,
        "input_tokens": usage.input_tokens,
        "output_tokens": usage.output_tokens,
        "cache_read_tokens": usage.cache_read_tokens,
        "cache_write_tokens": usage.cache_write_tokens,
        "cost_usd": usage.cost_usd,
        "estimated_cost_usd": usage.estimated_cost_usd,
    }


def _entry(row: Row) -> Entry:
    columns = dict(row)
    return Entry(type=_TYPES.get(columns.pop("type"), EntryType.NOTE), **columns)


_TYPES = {kind.value: kind for kind in EntryType}


class Logs:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def append(self, task_id: str, entries: Sequence[Entry], charges: Sequence[Charge] = ()) -> None:
        """Safe to repeat. Raises Fenced."""
        if not entries and (running := statements(task_id, entries, charges)):
            await self._db.write(running)
        while entries:
            try:
                return await self._db.write(statements(task_id, entries, charges))
            except Conflict:
                entries = await self.unstored(task_id, entries)

    async def unstored(self, task_id: str, entries: Sequence[Entry]) -> Sequence[Entry]:
        """Those that an earlier try, whose reply was lost, has not stored. Raises Fenced."""
        stored = await self.entries(task_id, entries[0].step, entries[0].seq - 1, len(entries))
        if stored != list(entries[: len(stored)]):
            raise Fenced
        return entries[len(stored) :]

    async def entries(self, task_id: str, step: str, after: int, limit: int = EVERYTHING) -> list[Entry]:
        params = {"task_id": task_id, "step": step, "after": after, "limit": limit}
        return [_entry(row) for row in await self._db.read(SQL["entries"], params)]

    async def newest(self, task_id: str, step: str, limit: int) -> list[Entry]:
        """The last entries, oldest first, without their hidden parts."""
        found = await self._db.read(SQL["newest"], {"task_id": task_id, "step": step, "limit": limit})
        return [_entry(row) for row in reversed(found)]

    async def filtered(
        self, task_id: str, step: str, start: int | None, wanted: LogFilter, limit: int, *, backwards: bool
    ) -> list[Entry]:
        """From beyond the entry `start`, or from one end of the step's log, without hidden parts."""
        patterns = {f"pattern{number}": pattern for number, pattern in enumerate(wanted.patterns)}
        # A terminal's escape may stand in the middle of a word.
        conditions = [f"({_SEARCHED} LIKE :{name} OR text LIKE :coloured)" for name in patterns]
        if wanted.errors_only:
            conditions.append(_IS_ERROR)
        if start is not None:
            conditions.append("seq < :start" if backwards else "seq > :start")
        order = "DESC" if backwards else "ASC"
        sql = f"{' AND '.join([SQL['of_step'], *conditions])} ORDER BY seq {order} LIMIT :limit"
        params = {"task_id": task_id, "step": step, "start": start, "limit": limit} | patterns | _SIGNS
        return [_entry(row) for row in await self._db.read(sql, params)]

    async def ends(self, task_id: str) -> dict[str, int]:
        """The last `seq` of each step that has a log."""
        found = await self._db.read(SQL["ends"], {"task_id": task_id})
        return {row["id"]: row["last_seq"] for row in found if row["last_seq"]}

    async def tool_results(self, task_id: str, step: str, cursor: int, before: int | None = None) -> list[EntryType]:
        """As much of the log as the streak depends on, newest first."""
        params = {"task_id": task_id, "step": step, "cursor": cursor, "before": before or EVERYTHING}
        return list(map(EntryType, await self._db.column("type", SQL["tool_results"], params)))

    async def error_endings(self, task_ids: Collection[str]) -> list[tuple[str | None, str]]:
        """The tool and the end of the text of each tool error."""
        found = await self._db.read(SQL["error_endings"], {"ids": json.dumps(list(task_ids))})
        return [(row["tool"], row["text"]) for row in found]

    async def has_reply(self, task_id: str, step: str, cursor: int, attempt: int) -> bool:
        params = {"task_id": task_id, "step": step, "cursor": cursor, "attempt": attempt}
        return bool(await self._db.read(SQL["has_reply"], params))

    async def after(self, task_id: str, seen: Mapping[str, int], limit: int, step: str | None = None) -> list[Entry]:
        """What follows the `seq` seen of each step, merged by time, without hidden parts."""
        ends = await self.ends(task_id)
        unread = [name for name, last in ends.items() if step in (None, name) and last > seen.get(name, 0)]
        if len(unread) > limit:  # only those whose next entries are the earliest can be on the page
            places = json.dumps([{"step": name, "seq": seen.get(name, 0)} for name in unread])
            found = await self._db.read(SQL["next_times"], {"task_id": task_id, "rows": places})
            times = {row["step"]: row["time"] or 0 for row in found}
            earliest = set(sorted(unread, key=times.__getitem__)[:limit])
            unread = [name for name in unread if name in earliest]
        runs = []
        for name in unread:
            params = {"task_id": task_id, "step": name, "after": seen.get(name, 0), "limit": limit}
            runs.append([_entry(row) for row in await self._db.read(SQL["shown"], params)])
        return list(islice(heapq.merge(*runs, key=lambda entry: entry.time), limit))

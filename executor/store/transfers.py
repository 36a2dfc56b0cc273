"""Requests from one host to another, with their files, passed through the database."""

import secrets
from dataclasses import dataclass

from executor.store.database import Database, Statement, queries

SQL = queries("transfers")


@dataclass(frozen=True)
class TransferRequest:
    id: str
    task_id: str
    kind: str
    detail: str
    archive: bytes


def request(host: str, task_id: str, kind: str, detail: str = "", archive: bytes = b"") -> tuple[str, Statement]:
    """The request's id, and the statement that sends it."""
    request_id = secrets.token_hex(8)
    row = {"id": request_id, "host": host, "task_id": task_id, "kind": kind, "detail": detail, "archive": archive}
    return request_id, (SQL["send"], row)


def withdraw_others(request_id: str, task_id: str, kind: str) -> Statement:
    """Removes the task's earlier requests of this kind, for which nobody waits any more."""
    return SQL["withdraw_others"], {"id": request_id, "task_id": task_id, "kind": str(kind)}


class Transfers:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def next_for(self, host: str) -> TransferRequest | None:
        found = await self._db.read(SQL["next"], {"host": host})
        return next((TransferRequest(**row) for row in found), None)

    async def tasks_asked_of(self, host: str, kind: str) -> dict[str, str]:
        """For each open request of this kind, its task."""
        found = await self._db.read(SQL["asked_of"], {"host": host, "kind": str(kind)})
        return {row["id"]: row["task_id"] for row in found}

    async def answer(self, request_id: str, archive: bytes, problem: str | None) -> None:
        await self._db.write([(SQL["answer"], {"id": request_id, "archive": archive, "problem": problem})])

    async def answer_to(self, request_id: str) -> tuple[bytes, str | None] | None:
        found = await self._db.read(SQL["answer_to"], {"id": request_id})
        return next(((row["archive"], row["problem"]) for row in found), None)

    async def remove(self, request_id: str) -> None:
        await self._db.write([(SQL["remove"], {"id": request_id})])

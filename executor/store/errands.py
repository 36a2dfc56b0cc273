"""Requests from one host to another, with their files, passed through the database."""

import secrets
from dataclasses import dataclass

from executor.store.database import Database, Statement, queries

SQL = queries("errands")


@dataclass(frozen=True)
class Errand:
    id: str
    task_id: str
    kind: str
    detail: str
    parcel: bytes


def request(host: str, task_id: str, kind: str, detail: str = "", parcel: bytes = b"") -> tuple[str, Statement]:
    """The errand's id, and the statement that sends it."""
    errand_id = secrets.token_hex(8)
    row = {"id": errand_id, "host": host, "task_id": task_id, "kind": kind, "detail": detail, "parcel": parcel}
    return errand_id, (SQL["send"], row)


class Errands:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def next_for(self, host: str) -> Errand | None:
        found = await self._db.read(SQL["next"], {"host": host})
        return Errand(*found[0]) if found else None

    async def answer(self, errand_id: str, parcel: bytes, problem: str | None) -> None:
        await self._db.write([(SQL["answer"], {"id": errand_id, "parcel": parcel, "problem": problem})])

    async def answer_to(self, errand_id: str) -> tuple[bytes, str | None] | None:
        found = await self._db.read(SQL["answer_to"], {"id": errand_id})
        return (found[0][0], found[0][1]) if found else None

    async def remove(self, errand_id: str) -> None:
        await self._db.write([(SQL["remove"], {"id": errand_id})])

"""Webhooks that have yet to be delivered."""

import secrets
from dataclasses import dataclass

from executor.store.database import Database, Statement, queries

SQL = queries("outbox")


@dataclass(frozen=True)
class Webhook:
    id: str
    body: str
    tries: int


def put(webhook_id: str, body: str) -> Statement:
    return SQL["put"], {"id": webhook_id, "body": body}


class Outbox:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def take(self, hold_ms: int) -> list[Webhook]:
        """A few that are due. No other node takes them for `hold_ms`."""
        now = self._db.now()
        params = {"now": now, "until": now + hold_ms, "holder": secrets.token_hex(8)}
        if not await self._db.read(SQL["any_due"], params):
            return []
        await self._db.write([(SQL["take"], params)])
        return [Webhook(**row) for row in await self._db.read(SQL["held"], params)]

    async def postpone(self, webhook_id: str, wait_ms: int) -> None:
        await self._db.write([(SQL["postpone"], {"id": webhook_id, "due": self._db.now() + wait_ms})])

    async def remove(self, webhook_id: str) -> None:
        await self._db.write([(SQL["remove"], {"id": webhook_id})])

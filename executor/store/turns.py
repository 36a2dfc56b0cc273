"""Which node's turn it is at something that only one may work at a time. A turn ends with its node's lease."""

from executor.store.database import Conflict, Database, queries

SQL = queries("turns")


class Turns:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def begin(self, queue: str, lease: str) -> bool:
        """False if it is another node's turn, or the lease is gone."""
        try:
            await self._db.write([(SQL["begin"], {"queue": queue, "lease": lease})])
        except Conflict:
            return False
        return True

    async def holder(self, queue: str) -> str | None:
        return next(iter(await self._db.column("lease", SQL["holder"], {"queue": queue})), None)

    async def end(self, queue: str, lease: str) -> None:
        await self._db.write([(SQL["end"], {"queue": queue, "lease": lease})])

    async def end_all(self, lease: str) -> None:
        if await self._db.read(SQL["any"], {"lease": lease}):
            await self._db.write([(SQL["end_all"], {"lease": lease})])

"""The one comment that the executor keeps on an issue or a pull request."""

from dataclasses import dataclass

from executor.store.database import Conflict, Database, queries

SQL = queries("comments")


@dataclass(frozen=True)
class OwnComment:
    """It is stored before it is posted, so that a kill cannot hide that."""

    remote: str
    number: int
    mark: str  # hidden in its text, and not to be guessed
    sent_at: int  # when a node last began to post it
    comment_id: int | None = None
    digest: str | None = None  # of the text that it is known to have


class Comments:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def get(self, remote: str, number: int) -> OwnComment | None:
        found = await self._db.read(SQL["get"], {"remote": remote, "number": number})
        return next((OwnComment(**row) for row in found), None)

    async def add(self, comment: OwnComment) -> bool:
        """False if another node came first."""
        try:
            await self._db.write([(SQL["add"], vars(comment))])
        except Conflict:
            return False
        return True

    async def update(self, comment: OwnComment) -> None:
        await self._db.write([(SQL["update"], vars(comment))])

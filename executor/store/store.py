"""Opening the store."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from executor.concurrency import background
from executor.store.audit import Audit
from executor.store.clock import Clock, system_clock
from executor.store.database import Database
from executor.store.leases import Leases
from executor.store.logs import Logs
from executor.store.migrate import migrate
from executor.store.queue import Queue
from executor.store.spend import Spend
from executor.store.sqlite import SQLite
from executor.store.tasks import Tasks


class Store:
    def __init__(self, db: Database) -> None:
        self.db = db
        self.now = db.now
        self.tasks = Tasks(db)
        self.logs = Logs(db)
        self.spend = Spend(db)
        self.audit = Audit(db)
        self.queue = Queue(db)
        self.leases = Leases(db)


@asynccontextmanager
async def open_store(location: Path | str, clock: Clock = system_clock) -> AsyncIterator[Store]:
    """`location` is a SQLite file or a PostgreSQL URL."""
    db = SQLite(Path(location), clock)
    async with db.connected(), background(db.keep_committing):
        await migrate(db)
        yield Store(db)

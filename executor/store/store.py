"""Opening the store."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from executor.concurrency import background
from executor.core.errors import missing_extra
from executor.store.audit import Audit
from executor.store.clock import Clock, system_clock
from executor.store.comments import Comments
from executor.store.database import Database
from executor.store.landings import Landings
from executor.store.leases import Leases
from executor.store.logs import Logs
from executor.store.migrate import Liveness, migrate
from executor.store.needs import Needs
from executor.store.outbox import Outbox
from executor.store.pull_requests import PullRequests
from executor.store.queue import Queue
from executor.store.schedules import Schedules
from executor.store.spend import Spend
from executor.store.spend_sums import SpendSums
from executor.store.sqlite import SQLite
from executor.store.tasks import Tasks
from executor.store.trackers import Trackers
from executor.store.transfers import Transfers
from executor.store.turns import Turns


class Store:
    def __init__(self, db: Database) -> None:
        self.db = db
        self.now = db.now
        self.tasks = Tasks(db)
        self.logs = Logs(db)
        self.spend = Spend(db)
        self.spend_sums = SpendSums(db)
        self.audit = Audit(db)
        self.queue = Queue(db)
        self.landings = Landings(db)
        self.pull_requests = PullRequests(db)
        self.needs = Needs(db)
        self.turns = Turns(db)
        self.leases = Leases(db)
        self.transfers = Transfers(db)
        self.outbox = Outbox(db)
        self.schedules = Schedules(db)
        self.trackers = Trackers(db)
        self.comments = Comments(db)

    async def fact(self, name: str) -> str | None:
        values = await self.db.column("value", "SELECT value FROM facts WHERE name = :name", {"name": name})
        return next(iter(values), None)


def _postgres(url: str, clock: Clock | None) -> Database:
    try:
        from executor.store.postgres import PostgreSQL
    except ImportError:
        raise missing_extra("postgres") from None
    return PostgreSQL(url, clock)


@asynccontextmanager
async def open_store(
    location: Path | str,
    clock: Clock | None = None,
    backups: Path | None = None,
    is_alive: Liveness = lambda lease: None,
) -> AsyncIterator[Store]:
    """`location` is a SQLite file or a PostgreSQL URL. A backup goes into `backups` before any migration."""
    db = SQLite(location, clock or system_clock) if isinstance(location, Path) else _postgres(location, clock)
    async with db.connected(), background(db.commit_forever):
        await migrate(db, backups, is_alive)
        yield Store(db)

"""Reads a SQLite file through for damage, soon after the start and then once a day."""

import anyio

from executor.engine.error_handler import ErrorHandler
from executor.store.database import Database
from executor.store.sqlite import SQLite

FIRST_CHECK_AFTER_S = 60
INTERVAL_S = 86_400


async def check_integrity_daily(db: Database, errors: ErrorHandler) -> None:
    await anyio.sleep(FIRST_CHECK_AFTER_S)
    while isinstance(db, SQLite):
        with errors.recurring("The integrity check"):
            await db.check_integrity()
        await anyio.sleep(INTERVAL_S)

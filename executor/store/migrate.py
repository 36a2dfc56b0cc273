"""Brings a database to this release's format, and refuses one that it does not know."""

import os
from contextlib import suppress
from importlib import resources
from pathlib import Path

from executor.core.errors import Invalid, Unavailable
from executor.store.database import Conflict, Database, Statement, split_script


def migrations() -> dict[int, str]:
    files = resources.files(__package__).joinpath("migrations").iterdir()
    return dict(sorted((int(file.name[:3]), file.read_text()) for file in files if file.name.endswith(".sql")))


async def stored_version(db: Database) -> int:
    tables = {name for (name,) in await db.read("{tables}", {})}
    if "migrations" in tables:
        return int((await db.read("SELECT COALESCE(MAX(version), 0) FROM migrations", {}))[0][0])
    if tables:
        raise Invalid("foreign_database", f"{db.name} holds another program's tables. Use an empty database.")
    return 0


async def _back_up(db: Database, path: Path) -> None:
    try:
        path.parent.mkdir(mode=0o700, exist_ok=True)
        await db.backup(path)
    except (Unavailable, OSError) as error:
        with suppress(OSError):
            path.unlink()
        raise Unavailable(
            "backup_failed", f"The database was not upgraded, because its backup failed. {error}"
        ) from None


async def migrate(db: Database, backups: Path | None) -> None:
    known = migrations()
    version = await stored_version(db)
    if version > max(known):
        raise Invalid(
            "newer_database",
            f"{db.name} is in format {version}, from a newer release; this one reads up to format {max(known)}. "
            "It has not been touched. Upgrade executor.",
        )
    for number, script in known.items():
        if number > version:
            if version and backups:
                await _back_up(db, backups / f"before-format-{number}-{db.now()}-{os.getpid()}")
            statements: list[Statement] = [
                ("{alone}", {}),
                ("CREATE TABLE IF NOT EXISTS migrations (version INTEGER PRIMARY KEY)", {}),
                ("INSERT INTO migrations (version) VALUES (:version)", {"version": number}),
                *((statement, {}) for statement in split_script(script)),
            ]
            with suppress(Conflict):  # a node that started at the same moment came first
                await db.write(statements)

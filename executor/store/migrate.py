"""Brings a database to this release's format, and refuses one that it does not know."""

import os
from collections.abc import Callable
from contextlib import suppress
from importlib import resources
from pathlib import Path

from loguru import logger

from executor.core.errors import ExecutorError, Invalid, Unavailable
from executor.filesystem import file_lock, temporary_folder
from executor.store.database import Conflict, Database, Statement, split_script

Liveness = Callable[[str], bool | None]  # whether the holder of a lease is alive, if this host can tell


def migrations() -> dict[int, str]:
    files = resources.files(__package__).joinpath("migrations").iterdir()
    return dict(sorted((int(file.name[:3]), file.read_text()) for file in files if file.name.endswith(".sql")))


async def stored_version(db: Database) -> int:
    tables = await db.column("name", "{tables}", {})
    if "migrations" in tables:
        return max(await db.column("version", "SELECT version FROM migrations", {}), default=0)
    if tables:
        raise Invalid("foreign_database", f"{db.name} holds another program's tables. Use an empty database.")
    return 0


async def require_unchanged_format(db: Database) -> None:
    """For a process that has the database open already. Raises Unavailable."""
    if (version := await stored_version(db)) > db.format:
        problem = f"A newer release has changed {db.name} to format {version}, so this process can change no task."
        raise Unavailable("newer_database", f"{problem} Upgrade executor here, and restart it.")


async def _back_up(db: Database, path: Path) -> None:
    try:
        path.parent.mkdir(mode=0o700, exist_ok=True)
        with temporary_folder(path.parent) as folder:
            await db.backup(folder / "backup")
            (folder / "backup").rename(path)
    except (Unavailable, OSError) as error:
        raise _backup_failed(error) from None


def _backup_failed(error: Exception) -> Unavailable:
    return Unavailable("backup_failed", f"The database was not upgraded, because its backup failed. {error}")


async def _require_stopped_nodes(db: Database, version: int, is_alive: Liveness) -> None:
    """A node of an older release could store nothing more once the format had changed under it."""
    running = []
    for lease in await db.read("SELECT id, node, expires_at FROM leases WHERE retired = 0 ORDER BY node", {}):
        alive = is_alive(lease["id"])
        if alive or (alive is None and lease["expires_at"] > db.now()):
            running.append(lease["node"])
    if running and await stored_version(db) == version:  # otherwise they are of this release, and came first
        problem = f"{db.name} must be upgraded, but nodes of an older release still use it: {', '.join(running)}."
        raise Unavailable("older_node_running", f"{problem} It has not been touched. Stop them, then try again.")


async def migrate(db: Database, backups: Path | None, is_alive: Liveness = lambda lease: None) -> None:
    """In one transaction. Raises Invalid for a newer format, and Unavailable while an older release's node runs."""
    db.format = max(migrations())
    version = await stored_version(db)
    if version > db.format:
        raise Invalid(
            "newer_database",
            f"{db.name} is in format {version}, from a newer release; this one reads up to format {db.format}. "
            "It has not been touched. Upgrade executor.",
        )
    if version == db.format:
        return
    if version:
        await _require_stopped_nodes(db, version, is_alive)
    if not (version and backups):
        await _apply(db, version)
        return
    try:
        async with file_lock(backups.with_name("upgrade.lock")):  # others wait, and need no room for a backup
            if await stored_version(db) == version:
                await _require_stopped_nodes(db, version, is_alive)  # one may have started during the wait
                await _upgrade(db, version, backups / f"before-format-{db.format}-{db.now()}-{os.getpid()}")
    except OSError as error:
        raise _backup_failed(error) from None


async def _upgrade(db: Database, version: int, backup: Path) -> None:
    """A process with another state folder may be doing the same. The backup is kept only if it may be of use."""
    try:
        await _back_up(db, backup)
        if await stored_version(db) != version:
            backup.unlink()  # it may be of the new format
            return
        logger.warning(f"Upgrading {db.name} to format {db.format}. To go back to an older release, keep {backup}")
        await _apply(db, version)
    except ExecutorError:
        outcome = await _settled_version(db)
        if outcome == version:
            backup.unlink(missing_ok=True)  # or a node that is restarted again and again would fill the disk
        if outcome in (version, None):
            raise


async def _settled_version(db: Database) -> int | None:
    """Once no upgrade is under way, if the database can tell."""
    with suppress(Unavailable):
        await db.read("{alone}", {})
        return await stored_version(db)
    return None


async def _apply(db: Database, version: int) -> None:
    known = migrations()
    statements: list[Statement] = [
        ("{alone}", {}),
        ("CREATE TABLE IF NOT EXISTS migrations (version INTEGER PRIMARY KEY)", {}),
    ]
    for number in range(version + 1, db.format + 1):
        statements.append(("INSERT INTO migrations (version) VALUES (:version)", {"version": number}))
        statements += ((statement, {}) for statement in split_script(known[number]))
    statements.append(("UPDATE leases SET retired = 1", {}))  # a node that was only cut off must give up its attempts
    with suppress(Conflict):  # a node that started at the same moment came first
        await db.write(statements)

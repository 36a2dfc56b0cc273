"""Backing the store up, and moving it to PostgreSQL."""

import os
from pathlib import Path

from executor.core.errors import Invalid, Refused, Unavailable
from executor.daemon.services import open_services
from executor.filesystem import temporary_folder
from executor.settings import Configuration
from executor.store.sqlite import SQLite
from executor.store.store import Store, open_store


async def back_up(config: Configuration, path: Path) -> int:
    """The number of tasks. The file appears only once it is whole and verified."""
    if os.path.lexists(path):
        raise Invalid("file_exists", f"{path} exists. Give the path of a new file.")
    if isinstance(config.database, Path) and not config.database.exists():
        raise Invalid("no_database", f"There is no database at {config.database}. Check the user and the settings.")
    try:
        with temporary_folder(path.parent) as folder:
            draft = folder / "backup"
            async with open_services(config) as services:
                await services.store.db.backup(draft)
                if isinstance(services.store.db, SQLite):
                    async with open_store(draft) as copy:
                        tasks = await _verified(copy)
                else:
                    tasks = await _verified(services.store)
            draft.chmod(0o600)
            with draft.open("rb") as file:
                os.fsync(file.fileno())
            draft.rename(path)
    except OSError as error:
        raise Unavailable("backup_failed", f"Cannot write {path}: {error.strerror}. Choose another place.") from None
    return tasks


async def _verified(store: Store) -> int:
    tasks = 0
    async for task_id in store.audit.task_ids():
        tasks += 1
        if found := await store.audit.check(task_id):
            hint = "`executor audit --verify` lists all that differs."
            raise Refused("audit_mismatch", f"Task {found.task_id}, seq {found.seq}: {found.message}. {hint}")
    return tasks


async def copy_to_postgres(config: Configuration, url: str) -> dict[str, int]:
    if not isinstance(config.database, Path) or not url.startswith(("postgresql://", "postgres://")):
        raise Invalid("invalid_request", "`db copy` goes from SQLite, as the settings name it, to a postgresql:// URL.")
    async with open_services(config) as services:
        await services.recovery.recover()
        if holders := [lease.node for lease in await services.store.leases.all()]:
            raise Refused("node_running", f"Stop these nodes first: {', '.join(holders)}.")
        await _verified(services.store)
        async with open_store(url) as target:
            from executor.store.copy import copy
            from executor.store.postgres import PostgreSQL

            assert isinstance(services.store.db, SQLite) and isinstance(target.db, PostgreSQL)
            rows = await copy(services.store.db, target.db, services.state.host)
            await _verified(target)
    return rows

"""Backups of PostgreSQL: by `pg_dump`, or behind a pooler as a script for `psql`.

`pg_dump` empties its session's search_path. Through a pooler, that would hide all tables from the pool's later clients.
"""

import hashlib
import os
import subprocess
from collections.abc import AsyncGenerator
from contextlib import aclosing
from pathlib import Path

import anyio
from psycopg.conninfo import make_conninfo

from executor.core.errors import Unavailable
from executor.core.text import abridged
from executor.store.database import queries
from executor.store.postgres_server import Connection, Server, is_pooled

SQL = queries("postgres_backup")
CHUNK_BYTES = 1 << 20
# With row_security off, a policy that would hide rows is an error.
_SNAPSHOT = (
    "SET LOCAL TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY;"
    "SET LOCAL statement_timeout = 0; SET LOCAL row_security = off"
)
# The \if makes psql fail on a file that has lost its end.
_OPENING = rb"""-- A backup of executor's database. Restore it into an empty one with: psql -X -f FILE URL
\set ON_ERROR_STOP on
\if true
BEGIN;
SET LOCAL client_encoding = 'UTF8';
"""
_CLOSING = b"COMMIT;\n\\endif\n"


async def back_up(server: Server, path: Path) -> None:
    """Write a consistent copy, and check that it can be read. Raises Unavailable."""
    with server.translating_errors():
        async with await server.connect() as connection:
            pooled = await is_pooled(connection)
    if pooled:
        await _write_script(server, path)
    else:
        await _run_pg_dump(server, path)


async def _run_pg_dump(server: Server, path: Path) -> None:
    settings = {key: value for key, value in server.settings.items() if key != "password"}
    env = dict(os.environ)
    if "password" in server.settings:
        env["PGPASSWORD"] = server.settings["password"]
    dump = ["pg_dump", "--format=custom", "--no-password", f"--file={path}", make_conninfo(**settings)]
    for command in (dump, ["pg_restore", f"--file={os.devnull}", str(path)]):
        try:
            await anyio.run_process(command, env=env, stdin=subprocess.DEVNULL)
        except (OSError, subprocess.CalledProcessError) as error:
            detail = abridged(getattr(error, "stderr", b"").decode(errors="replace") or str(error), 300)
            hint = "Install PostgreSQL's client programs, at least as new as the server."
            raise Unavailable("backup_failed", f"{command[0]} failed: {detail}. {hint}") from None


async def _write_script(server: Server, path: Path) -> None:
    written = hashlib.sha256()
    async with server.transaction() as connection, aclosing(_script(connection)) as chunks:
        try:
            async with await anyio.open_file(path, "wb") as file:
                async for chunk in chunks:
                    written.update(chunk)
                    await file.write(chunk)
            stored = await anyio.to_thread.run_sync(_sync_and_hash, path)
        except OSError as error:
            problem = f"Cannot write the backup: {error.strerror}."
            raise Unavailable("backup_failed", f"{problem} Check the space and rights in {path.parent}.") from None
    if stored != written.digest():
        raise Unavailable("backup_failed", f"The backup differs from what was written. Check the disk of {path}.")


def _sync_and_hash(path: Path) -> bytes:
    with path.open("rb") as file:
        os.fsync(file.fileno())
        return hashlib.file_digest(file, "sha256").digest()


async def _script(connection: Connection) -> AsyncGenerator[bytes, None]:
    """The store's tables, rows, constraints and indexes, as of one moment."""
    await connection.execute(_SNAPSHOT)
    tables = await (await connection.execute(SQL["tables"])).fetchall()
    names = ", ".join(name for name, _, _ in tables)
    await connection.execute(f"LOCK TABLE {names} IN ACCESS SHARE MODE")  # holds off a migration
    pending = bytearray(_OPENING)
    for name, definition, columns in tables:
        pending += f"{definition};\nCOPY {name} FROM stdin;\n".encode()
        # The columns are named, since a migration that came just before the lock may have added one.
        async with connection.cursor().copy(f"COPY {name} ({columns}) TO STDOUT") as rows:
            async for row in rows:
                pending += row
                if len(pending) >= CHUNK_BYTES:
                    yield bytes(pending)
                    pending.clear()
        pending += b"\\.\n"
    for query in (SQL["constraints"], SQL["indexes"]):
        async for (statement,) in await connection.execute(query):
            pending += f"{statement};\n".encode()
    yield bytes(pending + _CLOSING)

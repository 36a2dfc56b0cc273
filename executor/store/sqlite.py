"""SQLite: one connection that writes and one that reads, in WAL mode, with every commit synced."""

import fcntl
import os
import sqlite3
import time
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import ClassVar, cast

import aiosqlite
import anyio

from executor.core.errors import Unavailable
from executor.filesystem import try_lock
from executor.store.clock import Clock
from executor.store.database import BadContent, BadStatement, Conflict, Database, Params, Row, Statement
from executor.store.sqlite_connection import ThreadedConnection
from executor.store.sqlite_errors import DAMAGED, hint_for, is_bad_statement, sqlite_error

LOCK_WAIT_S = 8
POLL_S = 0.125
CHECKED_WHOLE_UP_TO = 8_000_000  # bytes: a file this small is checked for damage before the first write to it
_MALFORMED = "database disk image is malformed"
_KEY_TAKEN = (
    sqlite3.SQLITE_CONSTRAINT_PRIMARYKEY,
    sqlite3.SQLITE_CONSTRAINT_UNIQUE,
    sqlite3.SQLITE_CONSTRAINT_FOREIGNKEY,
)


class SQLite(Database):
    DIALECT: ClassVar = {
        "text": "TEXT",
        "bytes": "BLOB",
        "compact": "WITHOUT ROWID",
        "each": "SELECT value FROM json_each({})",
        "rows": "json_each(:rows)",
        "field": "json_extract(value, '$.{}')",
        "folded": "{}",  # its LIKE ignores the case of ASCII letters
        "share": "",
        "tables": "SELECT name FROM sqlite_master WHERE type = 'table'",
        "alone": "SELECT 1",
        "lock": "SELECT 1",  # it has one writer at a time
        "lock_table": "SELECT 1",
        "writer": "0",
        "sqlite_only": "{}",
    }

    def __init__(self, path: Path, clock: Clock) -> None:
        super().__init__()
        self.path = path
        self.name = str(path)
        self._clock = clock
        self._writer = ThreadedConnection(self._connect, 64)
        self._reader = self._read_only()
        self._damage_mark = Path(f"{path}-damaged")  # tells every process; it goes when the file checks out again
        self._damaged = False
        self._lock_fd = -1
        self._version: int | None = None
        self._in_wal = False
        self._wal = f"{path}-wal"
        self._wal_stamp: int | None = None
        self._quiet_polls = 0

    @asynccontextmanager
    async def connected(self) -> AsyncIterator[None]:
        try:
            with anyio.CancelScope(shield=True), self._translating_errors():
                with suppress(FileExistsError):  # made here so that it is private; SQLite copies the mode to the WAL
                    os.close(os.open(self.path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))
                self._lock_fd = os.open(f"{self.path}-turn", os.O_CREAT | os.O_RDONLY | os.O_CLOEXEC, 0o600)
                await self._writer
                await self._reader
                self._version = await self._writer.call(_data_version)
            yield
        finally:
            with anyio.CancelScope(shield=True):
                await self._close()

    async def prepare_for_node(self) -> None:
        """Both are open already."""

    def _read_only(self) -> ThreadedConnection:
        return ThreadedConnection(lambda: self._connect("ro"), 64)

    def _connect(self, mode: str = "rw") -> sqlite3.Connection:
        uri = f"{self.path.absolute().as_uri()}?mode={mode}"
        connection = sqlite3.connect(uri, timeout=LOCK_WAIT_S, isolation_level=None, cached_statements=256, uri=True)
        try:
            for pragma in ("synchronous = FULL", "foreign_keys = ON", "journal_size_limit = 16777216"):
                connection.execute(f"PRAGMA {pragma}")
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    async def _close(self) -> None:
        if not self._damaged:  # otherwise it closes last, and being read-only cannot checkpoint into the file
            await self._reader.close()
        with suppress(ValueError, OSError, sqlite3.Error):  # never opened, or no turn to be had
            await self._writer.call(self._close_locked)
        await self._writer.close()
        await self._reader.close()
        if self._lock_fd >= 0:
            os.close(self._lock_fd)

    def _close_locked(self, connection: sqlite3.Connection) -> None:
        with self._write_lock(wait_s=1):  # the last connection to close checkpoints
            connection.close()

    def now(self) -> int:
        return self._clock()

    async def read(self, sql: str, params: Params) -> Sequence[Row]:
        with self._translating_errors():
            return await self._reader.call(lambda connection: self._fetch(connection, sql, params))

    def _fetch(self, connection: sqlite3.Connection, sql: str, params: Params) -> list[Row]:
        cursor = connection.execute(self.translate(sql), params)
        names = [name for name, *_ in cursor.description]
        return [dict(zip(names, values, strict=True)) for values in cursor.fetchall()]

    async def changed_elsewhere(self) -> None:
        while True:
            await anyio.sleep(POLL_S)
            if not self._may_have_changed():
                continue
            with self._translating_errors():
                version = await self._writer.call(_data_version)
            if version != self._version:
                self._version = version
                return

    def _may_have_changed(self) -> bool:
        """Asking SQLite costs a hop to a thread, so an idle node looks at the WAL's time of change first."""
        stamp = None
        with suppress(OSError):
            stamp = os.stat(self._wal).st_mtime_ns
        self._quiet_polls = self._quiet_polls + 1 if stamp == self._wal_stamp else 0
        self._wal_stamp = stamp
        return self._quiet_polls < 3 or self._quiet_polls % 16 == 0  # a commit shows a little after its write

    async def examine(self) -> str:
        await self.check_integrity()
        await self.write([("UPDATE migrations SET version = version", {})])
        wal_mb = os.path.getsize(self._wal) / 1e6 if os.path.exists(self._wal) else 0
        sizes = f"{self.path.stat().st_size / 1e6:.1f} MB, and {wal_mb:.1f} MB of WAL"
        return f"{self.path} is intact ({sizes}; SQLite {sqlite3.sqlite_version})"

    async def check_integrity(self) -> None:
        """Reads every page, on a connection of its own. Raises Unavailable."""
        with self._translating_errors():
            async with self._read_only() as connection:
                try:
                    await cast(ThreadedConnection, connection).call(_check)
                finally:
                    await connection.interrupt()

    async def backup(self, path: Path) -> None:
        with self._translating_errors():
            async with self._read_only() as source, aiosqlite.connect(path, check_same_thread=False) as copy:
                await source.backup(copy)
                await copy.executescript("UPDATE leases SET retired = 1")  # no node will ever renew these
                await copy.execute_fetchall("PRAGMA journal_mode = DELETE")  # one file, whole by itself
                if [verdict for (verdict,) in await copy.execute_fetchall("PRAGMA integrity_check(1)")] != ["ok"]:
                    raise Unavailable("backup_failed", f"The copy of {self.path} is damaged. Run `executor doctor`.")

    @asynccontextmanager
    async def frozen(self) -> AsyncIterator[Callable[[str], AsyncIterator[Sequence[object]]]]:
        """Reads whole tables, while no process can write."""

        async def rows_of(table: str) -> AsyncIterator[Sequence[object]]:
            async with connection.execute(f"SELECT * FROM {table}") as cursor:
                async for row in cursor:
                    yield row

        with self._translating_errors():
            async with ThreadedConnection(self._connect, 1000) as connection:
                await connection.execute_fetchall("BEGIN IMMEDIATE")
                yield rows_of

    async def _commit(self, writes: Sequence[Sequence[Statement]]) -> list[Exception | None]:
        return await self._writer.call(lambda connection: self._commit_in_thread(connection, writes))

    def _commit_in_thread(
        self, connection: sqlite3.Connection, writes: Sequence[Sequence[Statement]]
    ) -> list[Exception | None]:
        try:
            with self._translating_errors(), self._write_lock(LOCK_WAIT_S):
                self._refuse_if_damaged(connection)
                if not self._in_wal:  # not at opening, so that a file which is refused or only read stays untouched
                    connection.execute("PRAGMA journal_mode = WAL")
                    self._in_wal = True
                error = self._transact(connection, writes)
                if error is None or len(writes) == 1:
                    return [error] * len(writes)
                return [self._transact_alone(connection, write) for write in writes]
        except Unavailable as error:
            return [error] * len(writes)

    def _refuse_if_damaged(self, connection: sqlite3.Connection) -> None:
        if self._in_wal:
            if self._damaged or os.access(self._damage_mark, os.F_OK):
                raise sqlite_error(sqlite3.SQLITE_CORRUPT, _MALFORMED)
        elif self._damage_mark.exists() or self.path.stat().st_size <= CHECKED_WHOLE_UP_TO:
            _check(connection)
            with suppress(OSError):
                self._damage_mark.unlink()

    def _transact_alone(self, connection: sqlite3.Connection, write: Sequence[Statement]) -> Exception | None:
        try:
            with self._translating_errors():
                return self._transact(connection, [write])
        except Unavailable as error:
            return error

    def _transact(self, connection: sqlite3.Connection, writes: Sequence[Sequence[Statement]]) -> Exception | None:
        """Returns an error that is the fault of a statement; raises one that is the database's."""
        try:
            connection.execute("BEGIN IMMEDIATE")
            for write in writes:
                for sql, params in write:
                    connection.execute(self.translate(sql), params)
            connection.execute("COMMIT")
        except sqlite3.IntegrityError as error:
            if error.sqlite_errorcode in _KEY_TAKEN:
                return Conflict(str(error))
            return BadContent(str(error))
        except (sqlite3.DataError, UnicodeError, OverflowError) as error:
            return BadContent(str(error))
        except sqlite3.Error as error:
            if not is_bad_statement(error):
                raise
            return BadStatement(self.name, error)
        finally:
            if connection.in_transaction:
                connection.execute("ROLLBACK")
        return None

    @contextmanager
    def _write_lock(self, wait_s: float) -> Iterator[None]:
        """Before SQLite 3.51.3, two processes that write and checkpoint at once can corrupt a WAL file."""
        deadline = time.monotonic() + wait_s
        while not try_lock(self._lock_fd):
            if time.monotonic() > deadline:
                raise sqlite_error(sqlite3.SQLITE_BUSY, "database is locked")
            time.sleep(0.001)
        try:
            yield
        finally:
            fcntl.flock(self._lock_fd, fcntl.LOCK_UN)

    @contextmanager
    def _translating_errors(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            if is_bad_statement(error):
                raise BadStatement(self.name, error) from error
            cause = getattr(error, "strerror", None) or error
            hint = hint_for(error)
            if hint == DAMAGED:
                self._damaged = True
                with suppress(OSError):
                    self._damage_mark.touch()
            raise Unavailable("store_unavailable", f"Cannot use the database {self.path}: {cause}. {hint}") from error


def _check(connection: sqlite3.Connection) -> None:
    if connection.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
        raise sqlite_error(sqlite3.SQLITE_CORRUPT, _MALFORMED)


def _data_version(connection: sqlite3.Connection) -> int:
    (version,) = connection.execute("PRAGMA data_version").fetchone()
    return int(version)

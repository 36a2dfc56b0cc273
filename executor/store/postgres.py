"""PostgreSQL: a connection that writes, a few that read, and one that listens. Its clock is everyone's."""

import os
import re
import secrets
import subprocess
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import aclosing, asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any, ClassVar

import anyio
import psycopg
from psycopg import errors
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from psycopg.rows import dict_row

from executor.core.errors import Invalid, Unavailable
from executor.core.text import if_any, one_line
from executor.store.clock import Clock
from executor.store.database import BadContent, BadStatement, Conflict, Database, Params, Row, Statement

Connection = psycopg.AsyncConnection[Any]
READERS = 4
POLL_S = 1.0  # behind the notifications, which are lost while a connection is down
MIN_GAP_S = 0.005  # between wake-ups, so that a busy cluster's notifications come in bunches
FIRST_BACKOFF_S = 0.05
MAX_BACKOFF_S = 1.0
# Without these, a network partition would look like a slow query for a quarter of an hour.
_DEFAULTS = {"connect_timeout": 5, "tcp_user_timeout": 8000, "keepalives_idle": 5, "keepalives_interval": 2}
_QUIET = ("INSERT INTO log", "INSERT INTO spend", "UPDATE leases")  # wakes nobody


class PostgreSQL(Database):
    DIALECT: ClassVar = {
        "text": 'TEXT COLLATE "C"',
        "bytes": "BYTEA",
        "compact": "",
        "each": "SELECT json_array_elements_text(CAST({} AS json))",
        "share": "FOR SHARE",
        "tables": "SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema()",
        "alone": "SELECT pg_advisory_xact_lock(7311146993654099826)",
    }
    reserves = True

    def __init__(self, url: str, clock: Clock | None = None) -> None:
        super().__init__()
        try:
            self._settings: dict[str, Any] = {"application_name": "executor", **_DEFAULTS, **conninfo_to_dict(url)}
        except (psycopg.Error, ValueError):  # its message could quote the password
            form = "postgresql://USER:PASSWORD@HOST:PORT/DATABASE, with special characters %-encoded"
            raise Invalid("bad_settings", f"The PostgreSQL URL cannot be read. Write it as {form}.") from None
        self._settings["client_encoding"] = "UTF8"
        # An unencoded @ in the password leaves the rest of it in front of the host's name.
        host = str(self._settings.get("host", "")).rpartition("@")[2]
        port = self._settings.get("port")
        if "@" in str(self._settings.get("host", "")) or not re.fullmatch(r"[\d,]*", str(port or "")):
            raise Invalid(
                "bad_settings", "The PostgreSQL URL has a bad host or port. %-encode @ and / in the password."
            )
        address = host + if_any(":{}", port)
        self.name = f"postgresql://{address}/{self._settings.get('dbname', '')}"
        self._clock = clock
        self._offset_ms = 0.0
        self._id = secrets.token_hex(4)
        self._writer: Connection | None = None
        self._listener: Connection | None = None
        self._readers: list[Connection] = []
        self._reading = anyio.Semaphore(READERS, fast_acquire=True)
        self._backoff_s = self._synced_at = 0.0

    @asynccontextmanager
    async def connected(self) -> AsyncIterator[None]:
        try:
            await self._sync_clock()
            yield
        finally:
            with anyio.CancelScope(shield=True):
                for connection in filter(None, (self._writer, self._listener, *self._readers)):
                    await connection.close()

    async def connect(self, *setup: str) -> Connection:
        await anyio.sleep(self._backoff_s)
        try:
            connection = await psycopg.AsyncConnection.connect(
                autocommit=True, cursor_factory=psycopg.AsyncClientCursor, **self._settings
            )
        except psycopg.Error:
            self._backoff_s = min(max(2 * self._backoff_s, FIRST_BACKOFF_S), MAX_BACKOFF_S)
            raise
        self._backoff_s = 0
        try:
            await connection.execute(";".join(["SET lock_timeout = '8s'", "SET jit = off", *setup]))
        except BaseException:
            connection.pgconn.finish()
            raise
        return connection

    def now(self) -> int:
        if self._clock:
            return self._clock()
        return round(_steady_ms() + self._offset_ms)

    async def _sync_clock(self) -> None:
        for _ in range(2):  # a slow answer says little, and the first has to connect
            asked = _steady_ms()
            (seconds,) = await self.column("now", "SELECT extract(epoch FROM clock_timestamp()) AS now", {})
            answered = _steady_ms()
            self._synced_at = anyio.current_time()
            # The database read its clock between the two; move ours only as far as that requires.
            self._offset_ms = min(max(self._offset_ms, float(seconds) * 1000 - answered), float(seconds) * 1000 - asked)
            if answered - asked < 5:
                break

    async def read(self, sql: str, params: Params) -> Sequence[Row]:
        with self.translating_errors():
            async with self._reading:
                while self._readers:
                    try:
                        return await self._fetch(connection := self._readers.pop(), sql, params)
                    except psycopg.OperationalError:
                        if not connection.closed:
                            raise
                # Readers write only reservations, which need not survive a crash.
                return await self._fetch(await self.connect("SET synchronous_commit = off"), sql, params)

    async def _fetch(self, connection: Connection, sql: str, params: Params) -> Sequence[Row]:
        try:
            with anyio.CancelScope(shield=True):  # a query cut off midway would cost the connection
                cursor = await connection.cursor(row_factory=dict_row).execute(self.translate(sql), params)
                rows = await cursor.fetchall()
            return rows
        finally:
            if not connection.closed:
                self._readers.append(connection)

    async def changed_elsewhere(self) -> None:
        await anyio.sleep(MIN_GAP_S)
        if anyio.current_time() - self._synced_at > POLL_S:
            await self._sync_clock()
        with self.translating_errors():
            if self._listener is None or self._listener.closed:
                self._listener = await self.connect("LISTEN executor")
                return
            deadline = anyio.current_time() + POLL_S
            while (left := deadline - anyio.current_time()) > 0:
                async with aclosing(self._listener.notifies(timeout=left, stop_after=1)) as notifications:
                    if [one async for one in notifications if one.payload != self._id]:
                        return

    async def examine(self) -> str:
        await self.write([("UPDATE migrations SET version = version", {})])
        sql = "SELECT current_setting('server_version') AS version, current_setting('fsync') AS fsync"
        (server,) = await self.read(sql, {})
        return f"{self.name} takes writes (PostgreSQL {server['version']}, fsync {server['fsync']})"

    async def backup(self, path: Path) -> None:
        """With `pg_dump`, in its custom format."""
        settings = {key: value for key, value in self._settings.items() if key != "password"}
        env = dict(os.environ)
        if "password" in self._settings:
            env["PGPASSWORD"] = self._settings["password"]
        dump = ["pg_dump", "--format=custom", "--no-password", f"--file={path}", make_conninfo(**settings)]
        for command in (dump, ["pg_restore", f"--file={os.devnull}", str(path)]):
            try:
                await anyio.run_process(command, env=env, stdin=subprocess.DEVNULL)
            except (OSError, subprocess.CalledProcessError) as error:
                detail = one_line(getattr(error, "stderr", b"").decode(errors="replace") or str(error), 300)
                hint = "Install PostgreSQL's client programs, at least as new as the server."
                raise Unavailable("backup_failed", f"{command[0]} failed: {detail}. {hint}") from None

    async def _commit(self, writes: Sequence[Sequence[Statement]]) -> list[Exception | None]:
        try:
            with self.translating_errors():
                try:
                    error = await self._transact(sorted(writes, key=_task_of))
                except psycopg.OperationalError as failure:
                    # A deadlock, or a connection lost with the outcome unknown. If it did commit, each write now
                    # collides with itself, and its writer recognises its own rows.
                    if not (isinstance(failure, errors.DeadlockDetected) or (self._writer and self._writer.closed)):
                        raise
                else:
                    if error is None or len(writes) == 1:
                        return [error] * len(writes)
        except Unavailable as unavailable:
            return [unavailable] * len(writes)
        results: list[Exception | None] = []
        for write in writes:
            try:
                with self.translating_errors():
                    results.append(await self._transact([write]))
            except Unavailable as unavailable:
                return results + [unavailable] * (len(writes) - len(results))
        return results

    async def _transact(self, writes: Sequence[Sequence[Statement]]) -> Exception | None:
        """As one message, which is one transaction: a client that freezes midway holds no locks."""
        if self._writer is None or self._writer.closed:
            self._writer = None
            self._writer = await self.connect()
        cursor = psycopg.AsyncClientCursor(self._writer)
        try:
            script = [cursor.mogrify(self.translate(sql), params) for write in writes for sql, params in write]
            if not all(statement.startswith(_QUIET) for statement in script):
                script.append(f"NOTIFY executor, '{self._id}'")
            await cursor.execute(";".join(script))
        except (errors.UniqueViolation, errors.ForeignKeyViolation) as error:
            return Conflict(error.diag.message_primary)
        except (psycopg.IntegrityError, psycopg.DataError, errors.ProgramLimitExceeded, UnicodeError) as error:
            return BadContent(str(error).partition("\n")[0])
        except psycopg.ProgrammingError as error:
            if not _is_bad_statement(error):
                raise
            return BadStatement(self.name, str(error).partition("\n")[0])
        return None

    def _translate(self, sql: str) -> str:
        return re.sub(r"(?<![:\w]):([a-z]\w*)", r"%(\1)s", super()._translate(sql).replace("%", "%%"))

    @contextmanager
    def translating_errors(self) -> Iterator[None]:
        try:
            yield
        except (psycopg.Error, OSError) as error:
            detail = one_line(str(error).partition("\n")[0], 300).rstrip(".")
            if _is_bad_statement(error):
                raise BadStatement(self.name, detail) from error
            hint = "Check that the server is up and has space, and that EXECUTOR_DATABASE_URL is right."
            raise Unavailable("store_unavailable", f"Cannot use the database {self.name}: {detail}. {hint}") from None


def _is_bad_statement(error: Exception) -> bool:
    """A right or a table that is missing may come back, as at the end of a restore."""
    transient = isinstance(error, errors.InsufficientPrivilege | errors.UndefinedTable | errors.InvalidSchemaName)
    return isinstance(error, psycopg.ProgrammingError) and not transient


def _task_of(write: Sequence[Statement]) -> str:
    """Every node takes its row locks in this order, so that two groups seldom deadlock."""
    return next((str(params["task_id"]) for _, params in write if "task_id" in params), "")


def _steady_ms() -> float:
    """Unmoved by changes to this machine's clock, and running on while it sleeps."""
    return time.clock_gettime(getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC)) * 1000

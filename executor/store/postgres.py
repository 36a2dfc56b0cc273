"""PostgreSQL: a few connections that write and read, and one that listens. Its clock is everyone's."""

import math
import re
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import ClassVar

import anyio
import psycopg
from loguru import logger
from psycopg import errors
from psycopg.rows import dict_row

from executor.concurrency import paced
from executor.core.errors import Unavailable
from executor.store.clock import Clock
from executor.store.database import BadContent, BadStatement, Conflict, Database, Params, Row, Statement
from executor.store.postgres_backup import back_up
from executor.store.postgres_limits import free_connections, share
from executor.store.postgres_listener import Listener
from executor.store.postgres_pool import Pool
from executor.store.postgres_server import (
    DURABLE,
    MORE_CONNECTIONS,
    NEEDED,
    NOT_DURABLE,
    Connection,
    Server,
    is_bad_statement,
)

LIMITS_CHECK_S = 5.0
CLOCK_SYNC_S = 1.0
MIN_GAP_S = 0.005  # between wake-ups, so that a busy cluster's notifications come in bunches
_QUIET = ("INSERT INTO log", "INSERT INTO spend", "UPDATE leases")  # wakes nobody
# An upgrade takes long on a large store, and may have to wait for another node's upgrade or backup.
_PATIENT = "SET LOCAL lock_timeout = '30min'; SET LOCAL statement_timeout = 0"


class PostgreSQL(Database):
    DIALECT: ClassVar = {
        "text": 'TEXT COLLATE "C"',
        "bytes": "BYTEA",
        "compact": "",
        "each": "SELECT json_array_elements_text(CAST({} AS json))",
        "rows": "json_populate_recordset(CAST(NULL AS {}), CAST(:rows AS json))",
        "field": "{}",
        "folded": 'LOWER({} COLLATE "C")',  # ASCII letters alone, whatever the database's locale
        "share": "FOR SHARE",
        "tables": "SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema()",
        "alone": f"{_PATIENT}; SELECT pg_advisory_xact_lock(7311146993654099826)",
        "lock": "SELECT pg_advisory_xact_lock(hashtextextended({}, 0))",
        "lock_table": "LOCK TABLE {} IN EXCLUSIVE MODE",
        "writer": "pg_backend_pid()",
        "sqlite_only": "SELECT 1",
    }
    reserves = True

    def __init__(self, url: str, clock: Clock | None = None) -> None:
        super().__init__()
        self.server = Server(url)
        self.name = self.server.name
        self._clock = clock
        self._offset_ms = 0.0
        self._pool = Pool(self.server)
        self._listener = Listener(self.server)
        self._share = NEEDED
        self._limits_checked_at = -math.inf
        self._serves_node = False
        self._synced_at = 0.0

    @asynccontextmanager
    async def connected(self) -> AsyncIterator[None]:
        try:
            await self._sync_clock()
            yield
        finally:
            with anyio.CancelScope(shield=True):
                await self._listener.close()
                self._pool.close_idle()

    async def prepare_for_node(self) -> None:
        with self.server.translating_errors():
            await self._pool.open_needed()
        self._serves_node = True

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
        return await self._read(sql, params, urgent=False)

    async def read_urgently(self, sql: str, params: Params) -> Sequence[Row]:
        return await self._read(sql, params, urgent=True)

    async def write_urgently(self, statements: Sequence[Statement]) -> None:
        with anyio.CancelScope(shield=True):
            (error,) = await self._commit_group([statements])
        if error:
            raise error

    async def _read(self, sql: str, params: Params, *, urgent: bool) -> Sequence[Row]:
        with self.server.translating_errors():
            async with self._pool.borrowed(urgent=urgent) as connection:
                try:
                    return await self._fetch(connection, sql, params)
                except psycopg.OperationalError:
                    if not connection.closed:
                        raise
            async with self._pool.borrowed(urgent=urgent) as connection:  # the first had been cut while it was idle
                return await self._fetch(connection, sql, params)

    async def _fetch(self, connection: Connection, sql: str, params: Params) -> Sequence[Row]:
        script = f"{NOT_DURABLE};{self.translate(sql)}"  # readers write only reservations, which may be lost
        with anyio.CancelScope(shield=True):  # a query cut off midway would cost the connection
            cursor = await connection.cursor(row_factory=dict_row).execute(script, params)
            await cursor.set_result(-1)
            rows = await cursor.fetchall()
        return rows

    async def changed_elsewhere(self) -> None:
        await anyio.sleep(MIN_GAP_S)
        if anyio.current_time() - self._synced_at > CLOCK_SYNC_S:
            await self._sync_clock()
        if anyio.current_time() - self._limits_checked_at > LIMITS_CHECK_S:
            await self._adapt_to_limits()
        with self.server.translating_errors():
            await self._listener.wait()

    async def _adapt_to_limits(self) -> None:
        with self.server.translating_errors():
            async with self._pool.borrowed(urgent=False) as connection:
                with anyio.CancelScope(shield=True):
                    free = await free_connections(connection)
                allowed = share(self._pool.held + self._listener.is_connected, free)
        if self._serves_node and allowed < NEEDED <= self._share:
            problem = f"{self.name} leaves this node only one connection, so a long commit could cost it its lease."
            logger.warning(f"{problem} {MORE_CONNECTIONS}")
        self._share = allowed
        self._limits_checked_at = anyio.current_time()
        self._listener.may_connect = allowed > NEEDED
        self._pool.resize(allowed - self._listener.may_connect)
        if self._serves_node and allowed >= NEEDED:
            await self.prepare_for_node()  # after a cut, or another client could take one that it needs later

    async def examine(self) -> str:
        await self.write([("UPDATE migrations SET version = version", {})])
        sql = "SELECT current_setting('server_version') AS version, current_setting('fsync') AS fsync"
        (server,) = await self.read(sql, {})
        return f"{self.name} takes writes (PostgreSQL {server['version']}, fsync {server['fsync']})"

    async def backup(self, path: Path) -> None:
        await back_up(self.server, path)

    async def _commit(self, writes: Sequence[Sequence[Statement]]) -> list[Exception | None]:
        connection = None
        try:
            with self.server.translating_errors():
                try:
                    async with self._pool.borrowed(urgent=True) as connection:
                        error = await self._transact(connection, sorted(writes, key=_task_of))
                except psycopg.OperationalError as failure:
                    # A deadlock, or a connection lost with the outcome unknown. If it did commit, each write now
                    # collides with itself, and its writer recognises its own rows.
                    if not (isinstance(failure, errors.DeadlockDetected) or (connection and connection.closed)):
                        raise
                else:
                    if error is None or len(writes) == 1:
                        return [error] * len(writes)
        except Unavailable as unavailable:
            return [unavailable] * len(writes)
        results: list[Exception | None] = []
        for write in writes:
            try:
                with self.server.translating_errors():
                    async with self._pool.borrowed(urgent=True) as connection:
                        results.append(await self._transact(connection, [write]))
            except Unavailable as unavailable:
                return results + [unavailable] * (len(writes) - len(results))
        return results

    async def _transact(self, connection: Connection, writes: Sequence[Sequence[Statement]]) -> Exception | None:
        """As one message, which is one transaction: a client that freezes midway holds no locks."""
        cursor = psycopg.AsyncClientCursor(connection)
        statements = (statement for write in writes for statement in write)
        try:
            script = [cursor.mogrify(self.translate(sql), params) async for sql, params in paced(statements)]
            if not all(statement.startswith(_QUIET) for statement in script):
                script.append(self._listener.notification)
            await cursor.execute(";".join([DURABLE, *script]))
        except (errors.UniqueViolation, errors.ForeignKeyViolation) as error:
            return Conflict(error.diag.message_primary)
        except (psycopg.IntegrityError, psycopg.DataError, errors.ProgramLimitExceeded, UnicodeError) as error:
            return BadContent(str(error).partition("\n")[0])
        except psycopg.ProgrammingError as error:
            if not is_bad_statement(error):
                raise
            return BadStatement(self.name, str(error).partition("\n")[0])
        return None

    def _translate(self, sql: str) -> str:
        return re.sub(r"(?<![:\w]):([a-z]\w*)", r"%(\1)s", super()._translate(sql).replace("%", "%%"))


def _task_of(write: Sequence[Statement]) -> str:
    """Every node takes its row locks in this order, so that two groups seldom deadlock."""
    return next((str(params["task_id"]) for _, params in write if "task_id" in params), "")


def _steady_ms() -> float:
    """Unmoved by changes to this machine's clock, and running on while it sleeps."""
    return time.clock_gettime(getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC)) * 1000

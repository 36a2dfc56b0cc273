"""Reaching a PostgreSQL server, directly or through a pooler, and what to make of its errors.

A pooler may lend each transaction another session, which strangers use too. So nothing is set on a session.
"""

import re
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any

import anyio
import psycopg
from psycopg import errors
from psycopg.conninfo import conninfo_to_dict

from executor.core.errors import Invalid, Unavailable
from executor.core.text import abridged, if_any
from executor.store.database import BadStatement

Connection = psycopg.AsyncConnection[Any]
NEEDED = 2  # connections for a node: while one commits, the other renews its lease and reads
FIRST_BACKOFF_S = 0.05
MAX_BACKOFF_S = 1.0
# Each transaction starts with one of these. In a message of several statements they cost no round trip.
_LIMITS = "SET LOCAL lock_timeout = '8s'; SET LOCAL jit = off"
# The server's own setting, even on a session where another client of the pool has turned it off.
DURABLE = f"{_LIMITS}; SET LOCAL synchronous_commit TO DEFAULT"
NOT_DURABLE = f"{_LIMITS}; SET LOCAL synchronous_commit = off"
# Without these, a network partition would look like a slow query for a quarter of an hour.
_DEFAULTS = {"connect_timeout": 5, "tcp_user_timeout": 8000, "keepalives_idle": 5, "keepalives_interval": 2}
# libpq gives no code for a refused connection. These are the words of PostgreSQL's three limits, and of PgBouncer's.
_OVER_LIMIT = re.compile("too many connections|too many clients|connection slots|no more connections allowed")
MORE_CONNECTIONS = (
    f"Each node needs {NEEDED} connections, as does a backup. Close other clients, or raise the "
    "CONNECTION LIMIT of the role or the database, the server's max_connections, or the pooler's max_client_conn."
)


class Server:
    def __init__(self, url: str) -> None:
        try:
            self.settings: dict[str, Any] = {"application_name": "executor", **_DEFAULTS, **conninfo_to_dict(url)}
        except (psycopg.Error, ValueError):  # its message could quote the password
            form = "postgresql://USER:PASSWORD@HOST:PORT/DATABASE, with special characters %-encoded"
            raise Invalid("bad_settings", f"The PostgreSQL URL cannot be read. Write it as {form}.") from None
        self.settings["client_encoding"] = "UTF8"
        host = str(self.settings.get("host", ""))
        port = self.settings.get("port")
        # An unencoded @ in the password leaves the rest of it in front of the host's name.
        if "@" in host or not re.fullmatch(r"[\d,]*", str(port or "")):
            raise Invalid(
                "bad_settings", "The PostgreSQL URL has a bad host or port. %-encode @ and / in the password."
            )
        address = host + if_any(":{}", port)
        self.name = f"postgresql://{address}/{self.settings.get('dbname', '')}"
        self._backoff_s = 0.0

    async def connect(self) -> Connection:
        """A connection on which each message is one transaction, and no statement is prepared."""
        await anyio.sleep(self._backoff_s)
        try:
            connection = await psycopg.AsyncConnection.connect(
                autocommit=True, cursor_factory=psycopg.AsyncClientCursor, prepare_threshold=None, **self.settings
            )
        except psycopg.Error:
            self._backoff_s = min(max(2 * self._backoff_s, FIRST_BACKOFF_S), MAX_BACKOFF_S)
            raise
        self._backoff_s = 0
        return connection

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        """For work that takes many messages, on a connection of its own. Raises Unavailable."""
        with self.translating_errors():
            async with await self.connect() as connection, connection.transaction():
                await connection.execute(DURABLE)
                yield connection

    @contextmanager
    def translating_errors(self) -> Iterator[None]:
        try:
            yield
        except (psycopg.Error, OSError) as error:
            detail = abridged(str(error).partition("\n")[0], 300).rstrip(".")
            if is_bad_statement(error):
                raise BadStatement(self.name, detail) from error
            hint = "Check that the server is up and has space, and that EXECUTOR_DATABASE_URL is right."
            if is_over_limit(error):
                hint = MORE_CONNECTIONS
            raise Unavailable("store_unavailable", f"Cannot use the database {self.name}: {detail}. {hint}") from None


async def is_pooled(connection: Connection) -> bool:
    """A pooler greets its client with a made-up process id, since no one server process is that client's."""
    cursor = await connection.execute("SELECT pg_backend_pid()")
    return await cursor.fetchone() != (connection.info.backend_pid,)


def is_over_limit(error: Exception) -> bool:
    return isinstance(error, psycopg.OperationalError) and bool(_OVER_LIMIT.search(str(error)))


def is_bad_statement(error: Exception) -> bool:
    """A right or a table that is missing may come back, as at the end of a restore."""
    transient = isinstance(error, errors.InsufficientPrivilege | errors.UndefinedTable | errors.InvalidSchemaName)
    return isinstance(error, psycopg.ProgrammingError) and not transient

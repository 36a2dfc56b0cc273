"""A process's connections to PostgreSQL. Readers never hold all of them, so a commit or a lease need not queue."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

import anyio
import psycopg
from anyio.lowlevel import checkpoint_if_cancelled
from psycopg.pq import TransactionStatus

from executor.store.postgres_server import NEEDED, Connection, Server, is_over_limit


class Pool:
    """Nothing is set on a session, so any connection serves any purpose. Each is made when it is first needed."""

    def __init__(self, server: Server) -> None:
        self._server = server
        self._idle: list[Connection] = []
        self._borrowers = anyio.CapacityLimiter(NEEDED)
        self._readers = anyio.CapacityLimiter(NEEDED - 1)

    @property
    def held(self) -> int:
        """How many are open, or are being opened."""
        return len(self._idle) + self._borrowers.borrowed_tokens

    def resize(self, size: int) -> None:
        self._limit(size)
        while len(self._idle) > size:
            _close(self._idle.pop())

    async def open_needed(self) -> None:
        """Raises psycopg.Error if the server refuses one of them."""
        async with _holding(self._borrowers):
            opened: list[Connection] = []
            try:
                while self.held - 1 + len(opened) < NEEDED:
                    opened.append(await self._server.connect())
            finally:
                self._idle += opened

    @asynccontextmanager
    async def borrowed(self, *, urgent: bool) -> AsyncIterator[Connection]:
        """What is urgent passes the readers that wait."""
        async with AsyncExitStack() as stack:
            if not urgent:
                await stack.enter_async_context(_holding(self._readers))
            while True:
                async with _holding(self._borrowers):
                    if connection := await self._take():
                        try:
                            yield connection
                        finally:
                            self._give_back(connection)
                        return

    def close_idle(self) -> None:
        while self._idle:
            _close(self._idle.pop())

    async def _take(self) -> Connection | None:
        """None if the server allows no more, and the borrower must wait for one that is open already."""
        if self._idle:
            return self._idle.pop()
        try:
            return await self._server.connect()
        except psycopg.OperationalError as error:
            others = self.held - 1
            if not (others and is_over_limit(error)):
                raise
        self._limit(others)
        return None

    def _give_back(self, connection: Connection) -> None:
        if connection.closed:
            self.close_idle()  # whatever cut this one has most likely cut them too
        is_surplus = len(self._idle) >= self._borrowers.total_tokens
        if is_surplus or connection.pgconn.transaction_status != TransactionStatus.IDLE:
            _close(connection)
        else:
            self._idle.append(connection)

    def _limit(self, size: int) -> None:
        self._borrowers.total_tokens = size
        self._readers.total_tokens = max(size - 1, 1)


def _close(connection: Connection) -> None:
    """Without an await, so that nothing can cancel it."""
    connection.pgconn.finish()


@asynccontextmanager
async def _holding(limiter: anyio.CapacityLimiter) -> AsyncIterator[None]:
    """Unlike `async with limiter`, it costs no turn of the event loop while there is room."""
    await checkpoint_if_cancelled()
    try:
        limiter.acquire_nowait()
    except anyio.WouldBlock:
        await limiter.acquire()
    try:
        yield
    finally:
        limiter.release()

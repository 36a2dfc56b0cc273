"""Learning that another process has committed: by notification, or by polling where that cannot be had."""

import secrets
from contextlib import aclosing

import anyio
import psycopg

from executor.store.postgres_server import Connection, Server, is_over_limit, is_pooled

POLL_S = 1.0  # behind the notifications, which are lost while a connection is down
POOLED_POLL_S = 0.25


class Listener:
    def __init__(self, server: Server) -> None:
        self._server = server
        self._id = secrets.token_hex(4)
        self._connection: Connection | None = None
        self._pooled = False
        self.may_connect = False

    @property
    def is_connected(self) -> bool:
        return self._connection is not None and not self._connection.closed

    @property
    def notification(self) -> str:
        """The statement that wakes every listener but this one. It works through a pooler too."""
        return f"NOTIFY executor, '{self._id}'"

    async def wait(self) -> None:
        """Returns once another process may have committed since the last call."""
        if self._pooled or not self.may_connect:
            await self.close()
            await anyio.sleep(POOLED_POLL_S)
        elif self._connection is None or self._connection.closed:
            await self._listen()
        else:
            await self._wait_for_notification(self._connection)

    async def close(self) -> None:
        if self._connection:
            await self._connection.close()

    async def _listen(self) -> None:
        try:
            connection = await self._server.connect()
        except psycopg.OperationalError as error:
            if not is_over_limit(error):
                raise
            self.may_connect = False
            return
        try:
            self._pooled = await is_pooled(connection)
            # On a pooled session, LISTEN would send our notifications to whichever client borrows it next.
            if not self._pooled:
                await connection.execute("LISTEN executor")
                self._connection = connection
        finally:
            if self._connection is not connection:
                connection.pgconn.finish()

    async def _wait_for_notification(self, connection: Connection) -> None:
        deadline = anyio.current_time() + POLL_S
        while (left := deadline - anyio.current_time()) > 0:
            async with aclosing(connection.notifies(timeout=left, stop_after=1)) as notifications:
                if [one async for one in notifications if one.payload != self._id]:
                    return

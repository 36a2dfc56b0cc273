"""The one place that uses aiosqlite's private parts: `_connect`, `_thread`, `_execute` and `_conn`."""

import sqlite3
from collections.abc import Callable
from typing import TypeVar, cast

import aiosqlite

T = TypeVar("T")


class ThreadedConnection(aiosqlite.Connection):
    async def _connect(self) -> aiosqlite.Connection:
        try:
            return await super()._connect()
        except Exception:
            self._thread.join()  # it is ending, and must have ended before the event loop does
            raise

    async def call(self, function: Callable[[sqlite3.Connection], T]) -> T:
        """Run a whole transaction in one hop to the connection's thread, where nothing can cancel it halfway."""
        return cast(T, await self._execute(function, self._conn))  # type: ignore[no-untyped-call]

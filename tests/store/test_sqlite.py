"""What the store assumes of aiosqlite, and what it makes of SQLite's errors."""

import errno
import sqlite3
import threading

import pytest

from executor.store.sqlite_connection import ThreadedConnection
from executor.store.sqlite_errors import hint_for, sqlite_error


@pytest.mark.anyio
async def test_aiosqlites_private_parts_still_run_a_function_on_the_connections_thread():
    async with ThreadedConnection(lambda: sqlite3.connect(":memory:"), 64) as connection:
        thread, given = await connection.call(lambda given: (threading.current_thread(), given))
    assert (thread, type(given)) == (connection._thread, sqlite3.Connection)
    assert thread is not threading.current_thread()


@pytest.mark.anyio
async def test_aiosqlites_private_parts_still_let_us_await_the_thread_of_a_failed_connection(tmp_path, monkeypatch):
    connection, joined = ThreadedConnection(lambda: sqlite3.connect(tmp_path / "no" / "folder"), 64), []
    join = connection._thread.join
    monkeypatch.setattr(connection._thread, "join", lambda: joined.append(join()))
    with pytest.raises(sqlite3.OperationalError):
        await connection
    assert (len(joined), connection._thread.is_alive()) == (1, False)


@pytest.mark.parametrize(
    ("error", "words"),
    [
        (OSError(errno.ENOSPC, "Kein Platz"), "Free some space"),
        (OSError(errno.EACCES, "Keine Berechtigung"), "may write"),
        (OSError(errno.EMFILE, "Zu viele Dateien"), "ulimit"),
        (sqlite_error(sqlite3.SQLITE_BUSY_SNAPSHOT, "?"), "write lock"),
        (sqlite_error(sqlite3.SQLITE_CORRUPT_INDEX, "?"), "damaged"),
        (sqlite_error(sqlite3.SQLITE_IOERR, "malformed, full and locked"), "Check the file"),
    ],
)
def test_hint_follows_an_errors_code_and_not_its_words(error, words):
    assert words in hint_for(error)

"""Dooms a daemon to get SIGKILL at a chosen moment."""

import os
import re
import signal

import anyio
from uvicorn.protocols.http.h11_impl import RequestResponseCycle

from executor.engine.engine import Engine
from executor.store.postgres import PostgreSQL
from executor.store.sqlite import SQLite


def doom(pattern, seen):
    """Right after a commit whose events match `pattern`.

    With the file `seen`, it dies only once for each kind of commit, so that a task gets further with every life.
    """
    committed = Engine.committed

    def committed_then_killed(self, commit, change):
        kind = " ".join(f"{event.type}@{event.step}={event.metadata.get('outcome')}" for event in change.events)
        if re.search(pattern, kind) and not (seen and seen.exists() and kind in seen.read_text().splitlines()):
            if seen:
                with seen.open("a") as file:
                    print(kind, file=file)
            os.kill(os.getpid(), signal.SIGKILL)
        committed(self, commit, change)

    Engine.committed = committed_then_killed


def doom_reply(part):
    """Just before it sends this part of a reply: `start`, which is the headers, or `body`."""
    send = RequestResponseCycle.send

    async def killed_before_sending(self, message):
        if message["type"] == f"http.response.{part}":
            await anyio.sleep(0.05)  # what was written before has left
            os.kill(os.getpid(), signal.SIGKILL)
        await send(self, message)

    RequestResponseCycle.send = killed_before_sending


def doom_backup():
    """Once a backup has been written, and before it has its name."""

    def then_killed(backup):
        async def doomed(self, path):
            await backup(self, path)
            os.kill(os.getpid(), signal.SIGKILL)

        return doomed

    for database in (SQLite, PostgreSQL):
        database.backup = then_killed(database.backup)


def doom_statement(words):
    """As SQLite begins such a statement. Its cache is small, so the open transaction has written to the WAL."""
    connect = SQLite._connect

    def traced(self, *mode):
        connection = connect(self, *mode)
        connection.execute("PRAGMA cache_size = 5")
        connection.set_trace_callback(lambda sql: words in sql and os.kill(os.getpid(), signal.SIGKILL))
        return connection

    SQLite._connect = traced

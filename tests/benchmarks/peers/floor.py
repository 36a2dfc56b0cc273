"""No framework: httpx and SQLite WAL. Eleven durable writes a task: submit, claim, nine messages."""

import asyncio
import itertools
import json
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor

import workload

SCHEMA = """
PRAGMA journal_mode=WAL;
CREATE TABLE tasks(id INTEGER PRIMARY KEY, state TEXT, input TEXT, updated REAL);
CREATE INDEX queued ON tasks(id) WHERE state = 'queued';
CREATE TABLE events(task INTEGER, seq INTEGER, body TEXT, UNIQUE(task, seq));
"""
SUBMIT = "INSERT INTO tasks VALUES (?, 'queued', ?, ?)"
TOUCH = "UPDATE tasks SET state = ?, updated = ? WHERE id = ?"
APPEND = "INSERT INTO events VALUES (?, ?, ?)"


class Store:
    """`write` returns once its statements are committed."""

    def __init__(self, path):
        self.waiting, self.flusher = [], None
        self.db = sqlite3.connect(path, isolation_level="IMMEDIATE", check_same_thread=False)
        self.db.executescript(f"{SCHEMA} PRAGMA synchronous=FULL;")
        thread, loop = ThreadPoolExecutor(1), asyncio.get_running_loop()
        self.commit = lambda statements: loop.run_in_executor(thread, self.commit_in_thread, statements)

    def commit_in_thread(self, statements):
        with self.db:
            for sql, values in statements:
                self.db.execute(sql, values)

    async def write(self, *statements):
        done = asyncio.get_running_loop().create_future()
        self.waiting.append((statements, done))
        self.flusher = self.flusher or asyncio.create_task(self.flush())
        await done

    async def flush(self):
        while self.waiting:  # no timer: a group is whatever arrived during the last commit
            group, self.waiting = self.waiting, []
            try:
                await self.commit([s for statements, _ in group for s in statements])
            except Exception as error:
                for _, done in group:
                    done.set_exception(error)
            else:
                for _, done in group:
                    done.set_result(None)
        self.flusher = None


async def main():
    store = Store(workload.parse().dir / "floor.sqlite")

    async def submit_and_claim(number):
        await store.write((SUBMIT, (number, json.dumps(workload.PROMPT), time.time())))
        await store.write((TOUCH, ("running", time.time(), number)))
        workload.started[number] = time.perf_counter()

    async def run_task(number):
        await submit_and_claim(number)
        sequence = itertools.count()

        async def durable(step):
            message = await step
            state = "running" if message["role"] == "tool" or message.get("tool_calls") else "done"
            event = (number, next(sequence), json.dumps(message))
            await store.write((APPEND, event), (TOUCH, (state, time.time(), number)))
            return message

        return await workload.agent_loop(
            lambda m: durable(workload.call_model(m)), lambda c: durable(workload.call_tool(c))
        )

    await workload.report("floor", run_task, submit_and_claim)


if __name__ == "__main__":
    asyncio.run(main())

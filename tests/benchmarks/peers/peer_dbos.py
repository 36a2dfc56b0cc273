"""DBOS: one async workflow per task, one step per model call and tool call."""

import asyncio
import contextlib
import sqlite3
import time

import workload
from dbos import DBOS

model = DBOS.step()(workload.call_model)
tool = DBOS.step()(workload.call_tool)


@DBOS.workflow()
async def agent() -> int:
    return await workload.agent_loop(model, tool)


@DBOS.workflow()
async def probe(number: int) -> None:
    workload.started[number] = time.perf_counter()


async def main():
    # --wal 1 is our tuning, not a DBOS setting. --wake 1 calls DBOS.wake_queue after each enqueue.
    args = workload.parse(postgres="", wal=0, poll=1.0, wake=0)
    path = args.dir / "dbos.sqlite"
    if args.wal:
        with contextlib.closing(sqlite3.connect(path)) as db:
            db.execute("PRAGMA journal_mode=WAL")
    url = args.postgres or f"sqlite:///{path}"
    dbos = DBOS(config={"name": "bench", "system_database_url": url, "enable_otlp": False, "log_level": "ERROR"})
    DBOS.launch()
    await DBOS.register_queue_async("tasks", polling_interval_sec=args.poll)

    async def submit_probe(number):
        await DBOS.enqueue_workflow_async("tasks", probe, number)
        if args.wake:
            DBOS.wake_queue("tasks")

    queries = (
        ["SHOW synchronous_commit", "SHOW fsync"] if args.postgres else ["PRAGMA journal_mode", "PRAGMA synchronous"]
    )
    with dbos._sys_db.engine.connect() as connection:  # private, only to read the real settings
        settings = [connection.exec_driver_sql(query).scalar() for query in queries]
    # Throughput calls the workflow directly: DBOS's cheapest durable path, without the queue.
    await workload.report("dbos", lambda _: agent(), submit_probe, settings=settings)
    await asyncio.to_thread(DBOS.destroy)


if __name__ == "__main__":
    asyncio.run(main())

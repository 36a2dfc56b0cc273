"""The daemon beside the floor, LangGraph and DBOS. Each function is one round, and returns its figures by name."""

import random
import time
from statistics import median

import anyio

from tests.benchmarks.bench import (
    drain,
    installation,
    memory_mib,
    one_by_one,
    over_socket,
    peer,
    scheduled_s,
    stub,
    timed,
    turn,
    warmed,
)
from tests.rig.postgres import Cluster


def throughput():
    with stub() as model:
        floor, langgraph = peer("floor", model, "--tasks", 500), peer("peer_langgraph", model, "--tasks", 150)
        with installation(model) as box:
            ours = drain(box, [warmed(box)], [turn(box)] * 500)
            api = one_by_one(box, 300)
        with installation(model, providers__test__stream=True) as box:
            streamed = drain(box, [warmed(box)], [turn(box)] * 300)
        dbos = peer("peer_dbos", model, "--tasks", 100, "--wal", 1)
    faster = max(langgraph.tasks_per_s, dbos.tasks_per_s)
    return {
        "backlog, tasks/s": ours.tasks_per_s,
        "floor, tasks/s": floor.tasks_per_s,
        "LangGraph, tasks/s": langgraph.tasks_per_s,
        "DBOS, tasks/s": dbos.tasks_per_s,
        "backlog / faster peer": ours.tasks_per_s / faster,
        "CPU a task / floor's": ours.cpu_s_per_task / floor.cpu_s_per_task,
        "submit and wait / faster peer": api / faster,
        "streamed backlog / not streamed": streamed.tasks_per_s / ours.tasks_per_s,
    }


def postgres():
    with stub() as model, Cluster(durable=True) as cluster:
        dbos = peer("peer_dbos", model, "--tasks", 120, "--postgres", cluster.new_database())
        with installation(model, cluster.new_database()) as box:
            warmed(box)
            ours = one_by_one(box, 250)
    return {
        "submit and wait, tasks/s": ours,
        "DBOS, tasks/s": dbos.tasks_per_s,
        "submit and wait / DBOS": ours / dbos.tasks_per_s,
    }


def crowd():
    """A thousand agents in flight, on a model that takes a second."""
    with stub(1.0) as model:
        peers = [
            peer(name, model, "--tasks", 1000, "--concurrency", 1000, *flags)
            for name, flags in (("peer_langgraph", ()), ("peer_dbos", ("--wal", 1)))
        ]
        with installation(model, concurrency=1000) as box:
            daemon, client = box.serve(), box.client()
            watched, answers, running, margins = client.start(at="1d"), [], [], []

            async def show(remote):
                began = time.perf_counter()
                await remote.get(watched)
                answers.append(time.perf_counter() - began)

            def meanwhile():
                over_socket(box, show)
                running.append(client.nodes().nodes[0].running)
                margins.append(client.sql("SELECT expires_at FROM leases")[0][0] / 1000 - time.time())
                time.sleep(0.2)

            drain(box, [daemon], [turn(box)] * 1000, meanwhile)
            peak = memory_mib(daemon, "VmHWM")
    return {
        "most in flight": max(running),
        "peak MiB": peak,
        "peak memory / smaller peer's": peak / min(one.peak_rss_mib for one in peers),
        "least left of a 30 s lease, s": min(margins),
        "show, median ms": 1000 * median(answers),
        "show, slowest ms": 1000 * max(answers),
    }


def latency():
    with stub() as model:
        dbos = peer("peer_dbos", model, "--idle", "--tasks", 40).start_p50_ms
        with installation(model) as box:
            daemon, elsewhere = warmed(box), box.client()

            async def waits(submit):
                found = []
                for _ in range(25):
                    await anyio.sleep(random.uniform(0.03, 0.11))
                    asked = time.time()
                    await submit(**turn(box, model="test/probe"))
                    found.append(float(model.probes.readline()) - asked)
                return 1000 * median(found)

            direct = over_socket(box, lambda client: waits(client.submit))
            indirect = elsewhere.call(waits, elsewhere.client.submit)
            elsewhere.stop()
            time.sleep(12)  # for idle worker threads to end, since their time goes with them
            used = scheduled_s(daemon)
            idle_s = timed(lambda: time.sleep(15))
            return {
                "submit to first request, p50 ms": direct,
                "that / DBOS's": direct / dbos,
                "from another process / DBOS's": indirect / dbos,
                "idle, % of a core": 100 * (scheduled_s(daemon) - used) / idle_s,
                "idle MB": memory_mib(daemon) * 1.048576,
            }

"""Whether a node goes on answering, and keeps its lease, while it takes in the largest batch."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx

from executor.formats.requests import MAX_BATCH
from tests.benchmarks.bench import installation, stub
from tests.rig.postgres import Cluster

PROBE_GAP_S = 0.01


def over_socket(box):
    transport = httpx.HTTPTransport(uds=f"{box.state}/one.sock")
    return httpx.Client(transport=transport, base_url="http://executor", timeout=None)


def probed(box, action):
    """The action's time, and that of the slowest `/healthz` beside it."""

    def timed_action():
        began = time.perf_counter()
        action()
        return time.perf_counter() - began

    slowest = 0
    with over_socket(box) as http, ThreadPoolExecutor(1) as pool:
        running = pool.submit(timed_action)
        while not running.done():
            began = time.perf_counter()
            http.get("/healthz")
            slowest = max(slowest, time.perf_counter() - began)
            time.sleep(PROBE_GAP_S)
    return running.result(), slowest


def chain():
    """Each task has a prompt and a key of its own, and comes after the one before. The first is not due."""
    tasks = [{"prompt": f"Do ticket {n}.", "key": f"t{n}", "after": [f"t{n - 1}"]} for n in range(MAX_BATCH)]
    tasks[0] |= {"after": [], "at": "24h"}
    return tasks


def independent():
    return [{"prompt": f"Do ticket {n}."} for n in range(MAX_BATCH)]


def one_batch(model, database_url, tasks):
    body = json.dumps({"tasks": tasks})
    with installation(model, database_url, lease="2s") as box, over_socket(box) as http:
        box.serve()
        box.serve(node="two", claim="targeted")
        client = box.client()
        leases = set(client.sql("SELECT id FROM leases"))
        time.sleep(2)  # only then does the second node judge the first

        def submit():
            http.post("/v1/tasks/batch", content=body, headers={"content-type": "application/json"}).raise_for_status()

        batch_s, slowest_s = probed(box, submit)
        kept = leases == set(client.sql("SELECT id FROM leases WHERE retired = 0"))
    return {"batch, s": batch_s, "slowest /healthz, s": slowest_s, "ratio": slowest_s / batch_s, "lease kept": kept}


def big_batch():
    figures = {}
    with ExitStack() as stack:
        model = stack.enter_context(stub())
        cluster = stack.enter_context(Cluster(durable=True))
        for database, new_url in {"SQLite": lambda: None, "PostgreSQL": cluster.new_database}.items():
            for shape in (independent, chain):
                found = one_batch(model, new_url(), shape())
                figures |= {f"{database}, {shape.__name__}: {name}": value for name, value in found.items()}
    return figures

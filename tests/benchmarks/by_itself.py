"""How the daemon's own costs grow. Each function is one round, and returns its figures by name."""

import subprocess
import sys
from statistics import median

import httpx

from tests.benchmarks.bench import drain, installation, memory_mib, stub, timed, turn, warmed
from tests.rig.box import running, until
from tests.rig.postgres import Cluster


def growth():
    def chain(length):
        steps = {f"s{n}": {"agent": "Read the notes.", "needs": [f"s{n - 1}"] if n else []} for n in range(length)}
        return drain(box, [daemon], [turn(box, prompt=None, workflow={"steps": steps}, model="test/0")]).cpu_s_per_task

    def stored(turns):
        def size():
            return client.sql("SELECT SUM(payload) FROM dbstat")[0][0]

        before = size()
        drain(box, [daemon], [turn(box, model=f"test/{turns - 1}", max_turns=turns)])
        return size() - before

    with stub() as model, installation(model) as box:
        daemon, client = warmed(box), box.client()
        few = chain(100)
        return {"CPU, 1,000 steps / 100": chain(1000) / few, "bytes stored, 200 turns / 20": stored(200) / stored(20)}


def memory():
    """Over 50,000 tasks of one model call each."""
    with stub() as model, installation(model) as box:
        daemon, sizes = warmed(box), []
        for _ in range(10):
            drain(box, [daemon], [turn(box, model="test/0")] * 5000)
            sizes.append(memory_mib(daemon))
        return {"MiB after 5,000 tasks": sizes[0], "after 50,000 / after 5,000": sizes[-1] / sizes[0]}


def command_line():
    with stub() as model, installation(model) as box:
        box.serve()
        task_id = box.client().start(at="1d")
        imports = [sys.executable, "-c", "import httpx, typer"]
        pairs = [
            (timed(lambda: box.cli("show", task_id)), timed(lambda: subprocess.run(imports, env=box.env, check=True)))
            for _ in range(3)
        ]
    return {
        "show, ms": 1000 * median(show for show, _ in pairs),
        "show / importing httpx and typer": median(show / bare for show, bare in pairs),
    }


def cluster():
    """Nodes with state folders of their own on PostgreSQL, at concurrency 8, with a model that takes 200 ms."""

    def start(name):
        return box.serve(node=name, state_dir=box.folder / name)

    def claims(name):
        with httpx.Client(transport=httpx.HTTPTransport(uds=f"{box.folder}/{name}/{name}.sock")) as http:
            lines = [
                line
                for line in http.get("http://node/metrics").text.splitlines()
                if line.startswith("executor_claims_total")
            ]
        return [sum(float(line.split()[1]) for line in lines if result in line) for result in ("won", "wasted")]

    with (
        stub(0.2) as model,
        Cluster(durable=True) as server,
        installation(model, server.new_database(), concurrency=8) as box,
    ):
        daemons = [start("a")]
        one = drain(box, daemons, [turn(box)] * 40)
        daemons += [start("b"), start("c")]
        three = drain(box, daemons, [turn(box)] * 120)
        won, wasted = map(sum, zip(*map(claims, "abc"), strict=True))
        client, sleeper = box.client(), box.sleeper()
        task_id = client.start({"a": {"run": sleeper, "effect": "repeatable"}}, node="b")
        until(lambda: running(sleeper))
        cancel_s = timed(
            lambda: box.client(state_dir=box.folder / "a").cancel(task_id) and until(lambda: not running(sleeper))
        )
    return {
        "three nodes / one": three.tasks_per_s / one.tasks_per_s,
        "wasted claims, %": 100 * wasted / (won + wasted),
        "cancel from elsewhere, ms": 1000 * cancel_s,
    }

"""What the benchmarks run on: a real daemon at its defaults, the stub model, and the peers' scripts."""

import json
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import SimpleNamespace

import anyio
import psutil
from loguru import logger

from executor import AsyncClient
from tests.rig.box import PATH, ROOT, Box, until

logger.remove()

HERE = Path(__file__).parent


@contextmanager
def stub(latency=0.0, module="stub"):
    command = [sys.executable, "-m", f"tests.benchmarks.{module}", "--latency", str(latency)]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield SimpleNamespace(url=f"http://127.0.0.1:{int(process.stdout.readline())}/v1", probes=process.stdout)
        finally:
            process.kill()


def peer(name, model, *flags):
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, HERE / "peers" / f"{name}.py", "--url", model.url, "--dir", folder, *map(str, flags)]
        env = {"HOME": folder, "PATH": PATH, "LITELLM_LOCAL_MODEL_COST_MAP": "True"}  # or it asks GitHub for prices
        done = subprocess.run(command, env=env, cwd=folder, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return SimpleNamespace(**json.loads(done.stdout.splitlines()[-1]))


@contextmanager
def installation(model, database_url=None, **settings):
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        box = Box(Path(folder), model, database_url)
        stack.enter_context(box.stack)
        box.set(
            **{"model": "test/stub", "concurrency": 20, "providers__test__stream": False, "sandbox": "auto"} | settings
        )
        box.write("note.txt", "A line of a small file.\n" * 20)
        yield box


def turn(box, **more):
    """The workload: five model calls and four `read_file` calls."""
    return {"prompt": "Read the notes.", "workspace": str(box.work), "shared": True} | more


def cpu_s(daemon):
    return sum(psutil.Process(daemon.pid).cpu_times()[:4])


def scheduled_s(daemon):
    """The CPU time of its live threads, in the scheduler's nanoseconds; ticks are too coarse for an idle process."""
    return sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{daemon.pid}/task").glob("*/schedstat")) / 1e9


def memory_mib(daemon, field="VmRSS"):
    status = dict(line.split(":", 1) for line in Path(f"/proc/{daemon.pid}/status").read_text().splitlines())
    return int(status[field].split()[0]) / 1024


def submit_all(client, requests):
    return [task.id for at in range(0, len(requests), 5000) for task in client.submit_batch(requests[at : at + 5000])]


def drain(box, daemons, requests, meanwhile=lambda: time.sleep(0.05)):
    """Queue a backlog while the daemons are held, and let them go. Returns tasks a second, and CPU seconds a task."""
    client = box.client()
    for daemon in daemons:
        client.freeze(daemon)
    ids = submit_all(client, requests)
    used = sum(map(cpu_s, daemons))
    for daemon in daemons:
        daemon.send_signal(signal.SIGCONT)
    first = client.sql("SELECT position FROM tasks WHERE id = :id", id=ids[0])[0][0]
    unfinished = "SELECT 1 FROM tasks WHERE status IN ('queued', 'running') AND position >= :first LIMIT 1"
    until(lambda: meanwhile() or not client.sql(unfinished, first=first), 1800)
    used = sum(map(cpu_s, daemons)) - used
    ((succeeded, last),) = client.sql(
        "SELECT COUNT(*), MAX(ended_at) FROM tasks WHERE status = 'succeeded' AND position >= :first", first=first
    )
    assert succeeded == len(ids), client.why(ids[-1]).text
    began = min(client.sql("SELECT time FROM audit WHERE task_id = :id AND seq = 2", id=one)[0][0] for one in ids[:20])
    client.stop()
    return SimpleNamespace(tasks_per_s=len(ids) * 1000 / (last - began), cpu_s_per_task=used / len(ids))


def warmed(box, **settings):
    daemon = box.serve(**settings)
    drain(box, [daemon], [turn(box)] * 20)
    return daemon


def over_socket(box, work):
    async def main():
        async with AsyncClient(f"unix://{box.state}/one.sock") as client:
            return await work(client)

    return anyio.run(main)


def one_by_one(box, tasks):
    """Twenty callers, each of which submits a task and waits for its result before the next. Returns tasks a second."""

    async def work(client):
        async def caller(numbers):
            for _ in numbers:
                assert (await client.wait((await client.submit(**turn(box))).id)).success

        began, numbers = time.perf_counter(), iter(range(tasks))
        async with anyio.create_task_group() as group:
            for _ in range(20):
                group.start_soon(caller, numbers)
        return tasks / (time.perf_counter() - began)

    return over_socket(box, work)


def timed(action):
    began = time.perf_counter()
    action()
    return time.perf_counter() - began

"""What ended and waiting tasks cost a daemon's other work. It yields the figures of each round by name."""

import time
from statistics import median

from tests.benchmarks.bench import drain, installation, over_socket, stub, submit_all, timed, turn, warmed
from tests.rig.history import connected, copy_tasks


def _add_waiting(box, count):
    """A quarter each: not yet due, after another task, behind a lock, and for a node that is offline."""
    client = box.client()
    holder = client.start({"a": {"run": "false", "effect": "repeatable"}}, lock="held")
    daemon = box.serve(retry_backoff_ms=10**8, retry_backoff_max_ms=10**8)
    client.until(holder, lambda task: task.steps[0].not_before)
    daemon.stop()
    kinds = [{"at": "7d"}, {"after": [holder]}, {"lock": "held"}, {"node": "away"}]
    submit_all(client, [turn(box, **kinds[number % 4]) for number in range(count)])
    client.stop()


def _costs(box):
    async def reads(client):
        found = {"list": [], "show": []}
        task_id = (await client.page(limit=1)).tasks[0].id
        for _ in range(30):
            for name, read in (("list", lambda: client.page(limit=100)), ("show", lambda: client.get(task_id))):
                began = time.perf_counter()
                await read()
                found[name].append(time.perf_counter() - began)
        return {name: median(times) for name, times in found.items()}

    daemons = []
    start_up = timed(lambda: daemons.append(box.serve()))
    drain(box, daemons, [turn(box)] * 20)
    drained = drain(box, daemons, [turn(box)] * 250)
    costs = {"time a task": 1 / drained.tasks_per_s, "start-up": start_up} | over_socket(box, reads)
    daemons[0].stop()
    return costs


def history(rounds):
    with stub() as model, installation(model) as empty, installation(model) as old, installation(model) as queued:
        warmed(old).stop()
        with connected(old) as db:
            original = db.execute("SELECT id FROM tasks WHERE status = 'succeeded'").fetchone()
        copy_tasks(old, original, 100_000)
        _add_waiting(queued, 50_000)
        for _ in range(rounds):
            base = _costs(empty)
            found = {"100,000 ended": _costs(old), "50,000 waiting": _costs(queued)}
            yield {
                f"{name}, {case} / empty": costs[name] / base[name] for case, costs in found.items() for name in base
            }

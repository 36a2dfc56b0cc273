"""What users run: tickets in a real repository, from checkout to landing, beside mini-swe-agent and the floor."""

import os
import time
from contextlib import contextmanager

from tests.benchmarks.bench import installation, peer, stub, timed
from tests.benchmarks.peers import night
from tests.rig.repositories import bash

TASKS = 39  # and one that warms up
SLOTS = 4  # the default
PEERS = ("night_floor", "peer_mini", "peer_mini_library")


@contextmanager
def with_repository(model):
    with installation(model, concurrency=SLOTS, providers__test__stream=True, sandbox="require") as box:
        for name, text in night.files():
            box.write(name, text)
        bash(box, "git init -q -b main; git config user.name Owner; git config user.email owner@example.org")
        bash(box, "git add -A; git commit -qm All; git gc -q")
        os.sync()
        yield box


def landed_tree(box):
    return box.git("rev-parse", f"{night.TARGET}^{{tree}}")


def land(box, client, tickets, heavy):
    options = {"workspace": str(box.work), "verify": night.check(heavy), "evidence": "checked", "land": night.TARGET}
    tasks = client.submit_batch([{"prompt": night.prompt(ticket, heavy), **options} for ticket in tickets])
    unfinished = "SELECT 1 FROM tasks WHERE status IN ('queued', 'running') LIMIT 1"
    while client.sql(unfinished):
        time.sleep(0.05)
    return tasks


def by_the_daemon(model, heavy):
    with with_repository(model) as box:
        box.serve()
        client = box.client()
        tasks = land(box, client, [0], heavy)
        seconds = timed(lambda: tasks.extend(land(box, client, range(1, 1 + TASKS), heavy)))
        for task in (client.get(one.id) for one in tasks):
            assert (task.status, task.evidence.level, task.warnings) == ("succeeded", "checked", []), task
        return seconds, landed_tree(box)


def by_a_peer(name, model, heavy):
    with with_repository(model) as box:
        flags = ["--repository", box.work, "--tasks", TASKS, "--concurrency", SLOTS]
        if heavy:
            flags.append("--heavy")
        return peer(name, model, *flags).seconds, landed_tree(box)


def coding_night(heavy=False):
    with stub(module="night_stub") as model:
        runs = [by_the_daemon(model, heavy), *(by_a_peer(name, model, heavy) for name in PEERS)]
    assert len({tree for _, tree in runs}) == 1
    ours, floor, command, library = (seconds for seconds, _ in runs)
    return {
        "tasks a minute": 60 * TASKS / ours,
        "that / the command mini's": command / ours,
        "that / mini-swe-agent's as a library": library / ours,
        "time / floor's": ours / floor,
    }


def heavy_night():
    return coding_night(heavy=True)

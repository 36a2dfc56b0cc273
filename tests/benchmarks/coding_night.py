"""What users run: tickets in a real repository, from checkout to landing, beside mini-swe-agent and the floor."""

import os
import time
from contextlib import contextmanager

from tests.benchmarks.bench import installation, peer, stub, timed
from tests.benchmarks.peers import night
from tests.rig.box import until
from tests.rig.repositories import bash

TASKS = 39  # and one that warms up
SLOTS = 4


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


def land(box, client, tickets):
    options = {"workspace": str(box.work), "verify": night.CHECK, "evidence": "checked", "land": night.TARGET}
    tasks = client.submit_batch([{"prompt": night.prompt(ticket), **options} for ticket in tickets])
    unfinished = "SELECT 1 FROM tasks WHERE status IN ('queued', 'running') LIMIT 1"
    until(lambda: time.sleep(0.02) or not client.sql(unfinished), 1800)
    return tasks


def by_the_daemon(model):
    with with_repository(model) as box:
        box.serve()
        client = box.client()
        tasks = land(box, client, [0])
        seconds = timed(lambda: tasks.extend(land(box, client, range(1, 1 + TASKS))))
        for task in (client.get(one.id) for one in tasks):
            assert (task.status, task.evidence.level, task.warnings) == ("succeeded", "checked", []), task
        return seconds, landed_tree(box)


def by_a_peer(name, model):
    with with_repository(model) as box:
        flags = ("--repository", box.work, "--tasks", TASKS, "--concurrency", SLOTS)
        return peer(name, model, *flags).seconds, landed_tree(box)


def coding_night():
    with stub(program="night_stub.py") as model:
        floor, floors_tree = by_a_peer("night_floor", model)
        ours, our_tree = by_the_daemon(model)
        mini, minis_tree = by_a_peer("peer_mini_swe_agent", model)
    assert our_tree == floors_tree == minis_tree
    return {
        "tasks a minute": 60 * TASKS / ours,
        "mini-swe-agent, tasks a minute": 60 * TASKS / mini,
        "floor, tasks a minute": 60 * TASKS / floor,
        "tasks a minute / mini-swe-agent's": mini / ours,
        "time / floor's": ours / floor,
    }

"""Requests about many tasks: the node goes on with its other work, and a batch is stored whole or not at all."""

import json
import os
import signal
from collections import defaultdict
from functools import partial

import anyio
import psycopg
import pytest

from executor.api import views
from executor.daemon.intake.intake import Intake
from executor.engine.engine import Engine
from executor.formats.requests import TaskRequest
from executor.store.tasks import MERGED_FROM
from tests.rig.box import job, refusal, until
from tests.rig.doomed import doom
from tests.rig.faults import refuse

SIZE = 2 * MERGED_FROM
TABLES = ("definitions", "tasks", "steps", "queue", "audit")


def chain(size=SIZE, **more):
    """Each has a definition of its own, and comes after the one before."""
    tasks = [{"workflow": {"steps": job(f"echo {n} >> order")}, "key": f"t{n}"} | more for n in range(size)]
    return [task | {"after": [f"t{n - 1}"] if n else []} for n, task in enumerate(tasks)]


def batch_file(box, tasks):
    return box.write("batch.jsonl", "\n".join(map(json.dumps, tasks)))


def rows(client):
    return [client.sql(f"SELECT COUNT(*) FROM {table}")[0][0] for table in TABLES]


@pytest.mark.sqlite_only
def test_other_work_gets_turns_in_each_phase_of_a_batch(box, monkeypatch):
    monkeypatch.setattr("executor.concurrency.SLICE_S", 0)
    monkeypatch.setattr("executor.concurrency.FEW", 0)
    client, turn, turns_seen = box.client(), [0], defaultdict(set)
    phases = [
        (TaskRequest, "model_validate"),
        (Intake, "_check"),
        (Engine, "prepare"),
        (Engine, "committed"),
        (views, "task"),
    ]

    def noting(name, real):
        return lambda *args, **kwargs: turns_seen[name].add(turn[0]) or real(*args, **kwargs)

    async def count_turns():
        while True:
            turn[0] += 1
            await anyio.sleep(0)

    for owner, name in phases:
        monkeypatch.setattr(owner, name, noting(name, getattr(owner, name)))
    counting = box.portal.start_task_soon(count_turns)
    client.submit_batch([{"prompt": "Go."}] * SIZE)
    counting.cancel()
    assert {name: len(turns_seen[name]) for _, name in phases} == {name: SIZE for _, name in phases}


def test_batch_is_a_few_statements_and_stores_what_single_submissions_would(box, monkeypatch):
    monkeypatch.setattr("executor.store.bulk.ROWS_A_STATEMENT", 30)
    client, sizes = box.client(), []
    db = client.services.store.db
    write = db.write
    db.write = lambda statements: sizes.append(len(statements)) or write(statements)
    odd = "é'\"\\u0000\\ %s :x {y} \U0001f600\0\ud83d"
    request = {"prompt": odd, "group": odd, "lock": "007", "priority": -5, "at": "2099-01-01T00:00:00Z"}
    alone = client.submit(**request)
    last = client.submit_batch([request] * SIZE)[-1]
    assert sizes[-1] < SIZE / 2
    for sql in (
        "SELECT status, key, group_name, owner, ended_at, definition, seq FROM tasks WHERE id = :id",
        "SELECT id, status, lease, waits_on FROM steps WHERE task_id = :id",
        "SELECT step, lane, priority, not_before, waits_for, gate, named_lock, provider FROM queue WHERE task_id = :id",
    ):
        assert client.sql(sql, id=last.id) == client.sql(sql, id=alone.id) != []
    assert (len(client.tasks(group=odd)), client.verify_audit().ok) == (SIZE + 1, True)


def test_batch_that_fails_at_its_end_leaves_nothing(box):
    client = box.client()
    client.submit("Another.", key="taken")
    before = rows(client)
    invalid = refusal(client.submit_batch, [*chain(), {"promt": "Go."}, 7])
    assert invalid.message.startswith(f'Task {SIZE + 1} of the batch: unknown key "promt". Did you mean "prompt"?')
    assert f"Task {SIZE + 2} of the batch" in invalid.message
    assert refusal(client.submit_batch, [*chain(), {"prompt": "Go.", "after": ["nobody"]}]).code == "task_not_found"
    assert refusal(client.submit_batch, [*chain(), {"prompt": "Go.", "key": "taken"}]).code == "key_conflict"
    with refuse(client, "queue", "NEW.priority = 9"):
        assert refusal(client.submit_batch, [*chain(), {"prompt": "Go.", "priority": 9}]).code == "store_unavailable"
    assert rows(client) == before


def test_batch_that_is_sent_twice_at_once_is_stored_once(box):
    client = box.client()
    sent = [box.portal.start_task_soon(client.client.submit_batch, chain()) for _ in range(2)]
    first, second = ([task.id for task in one.result()] for one in sent)
    assert (first, len(client.tasks())) == (second, SIZE)
    assert client.sql("SELECT waits_for FROM queue ORDER BY position") == [(one,) for one in [None, *first[:-1]]]


def die_at_the_last_task():
    prepare = Engine.prepare

    def prepare_or_die(self, before, change, actor):
        if change.task.key == f"t{SIZE - 1}":
            os.kill(os.getpid(), signal.SIGKILL)
        return prepare(self, before, change, actor)

    Engine.prepare = prepare_or_die


@pytest.mark.slow
def test_kill_in_the_middle_of_a_batch_leaves_none_of_it_or_all(box):
    client, path = box.client(), batch_file(box, chain(at="1h"))
    for prepare, stored in ((die_at_the_last_task, 0), (partial(doom, "submitted", None), SIZE)):
        daemon = box.serve(prepare=prepare)
        assert "broke" in box.cli("submit", "--batch", path, status=2).stderr
        assert (daemon.wait(), rows(client)) == (-signal.SIGKILL, [stored] * len(TABLES))


@pytest.mark.slow
@pytest.mark.postgres_only
def test_node_keeps_its_lease_while_a_batch_takes_long_to_commit(box, database_url):
    box.set(lease="2s")
    box.serve()
    other = box.node(node="two", claim="targeted")
    once = other.start({"main": {"run": "touch begun; until [ -e go ]; do sleep 0.1; done", "effect": "once"}})
    until((box.work / "begun").exists)
    leases = "SELECT id FROM leases WHERE retired = 0 ORDER BY node"
    before = other.sql(leases)
    with psycopg.connect(database_url) as blocker:
        blocker.execute("LOCK TABLE definitions IN SHARE MODE")
        submit = box.spawn("submit", "--batch", batch_file(box, chain(at="1h")))
        until(lambda: other.sql("SELECT 1 FROM pg_locks WHERE NOT granted"))
        overdue = other.services.store.now() + 3000
        until(lambda: other.sql("SELECT 1 FROM leases WHERE node = 'two' AND renewed_at > :then", then=overdue))
        assert len(other.tasks()) == 1
    box.write("go", "")
    assert (submit.wait(), other.settled(once).status, len(other.tasks())) == (0, "succeeded", SIZE + 1)
    assert other.sql(leases) == before


@pytest.mark.sqlite_only
def test_long_chain_is_followed_once_and_in_a_few_reads(box):
    client, reads = box.client(), []
    first, *others = client.submit_batch(chain(300, group="night"))
    client.cancel(first.id)
    db = client.services.store.db
    read = db.read
    db.read = lambda sql, params: reads.append(sql) or read(sql, params)
    assert [one.id for one in client.get(others[-1].id).held_up_by] == [first.id]
    assert [[one.id for one in task.held_up_by] for task in client.page(limit=100).tasks] == [[first.id]] * 100
    assert {one.reason for one in client.report().waiting} == {f"It comes after task {first.id} (cancelled)."}
    assert len(reads) < 100

"""The queries of the hot path must not grow with history or with the queue."""

import re
from collections import Counter
from functools import partial
from pathlib import Path

import pytest

from executor.api.account.needs import needs
from executor.api.account.spending import spent
from executor.engine.budgets import budgets
from tests.rig.box import job
from tests.rig.history import copy_tasks
from tests.rig.model import sh

pytestmark = pytest.mark.sqlite_only
LARGE = ("tasks", "steps", "queue", "audit", "log", "spend", "definitions", "t", "s", "q", "d")


def test_hot_queries_use_indexes(box, model):
    node = box.node(lease="300ms", max_cost=5, daily_max_cost=5)
    db, seen = node.services.store.db, {}
    read, write = db.read, db.write
    db.read = lambda sql, params: seen.update({sql: params}) or read(sql, params)
    db.write = lambda statements: seen.update(statements) or write(statements)
    node.start({"a": {"run": "true"}}, node="away")
    first = node.run(
        model=model.sequence("m", sh("false"), "Done?", "Done!", "Done."),
        key="k",
        group="g",
        group_max_cost=5,
        lock="l",
    )
    node.wait(node.start(model="test/m", after=[first.id[:5]], at="1h"), 0.5)
    for query in ({}, {"status": "queued"}, {"group": "g"}, {"since": "1h"}):
        node.page(**query)
    node.logs(first.id), node.audit(first.id), node.why(first.id)
    node.start(model="test/m", after=[node.run({"a": {"ask": "Which?"}}).id])
    node.call(partial(needs, node.services.store, str, failed_since=1, group=None, limit=10))
    node.call(spent, node.services.store, 1, None)
    db.read, db.write = read, write
    assert len(seen) > 35
    for sql, params in dict(seen).items():
        for plan in (row["detail"] for row in node.call(read, f"EXPLAIN QUERY PLAN {sql}", params)):
            scanned = re.match(r"SCAN (\w+)", plan)
            newest_first = "tasks_by_age" in plan and "LIMIT" in sql  # stops after one page
            assert not scanned or scanned[1] not in LARGE or newest_first, f"{plan}\n{sql}"


def test_caps_reports_and_lists_take_few_more_steps_with_twenty_times_the_history(box, model):
    node = box.node()
    done = node.run(model=model.script("m", sh("true"), "Done."), group="huge", group_max_cost=5, max_cost=5).id
    failed = node.run(job("false"), group="small").id
    waiting = node.run({"a": {"ask": "Which?"}}, group="small").id
    node.stop()
    client = box.client(daily_max_cost=5)
    store, policy = client.services.store, client.services.engine.policy
    task = client.call(store.tasks.load, done).task
    reads = {
        "caps": partial(client.call, budgets, store, task, policy),
        "report": partial(client.report, since="10m"),
        "report of a group": partial(client.report, since="10m", group="huge"),
        "needs": partial(client.call, partial(needs, store, str, failed_since=task.created_at, group=None, limit=1)),
        "small group": partial(client.page, group="small"),
        "failed in a small group": partial(client.page, group="small", status="failed"),
        "huge group": partial(client.page, group="huge", limit=5),
        "queued in a huge group": partial(client.page, group="huge", status="queued"),
        "groups": partial(client.call, store.tasks.groups),
    }

    def steps_after(copies):
        """Of SQLite's virtual machine. The copies were charged within the last day."""
        copy_tasks(box, [done] * 79 + [failed] * 20 + [waiting], copies, age_ms=3_600_000, group=lambda _: "huge")
        steps = Counter()
        for name, read in reads.items():
            client.call(store.db._reader.set_progress_handler, partial(steps.update, [name]), 1)
            read()
        return steps

    few, many = steps_after(100), steps_after(1900)
    assert few.keys() == reads.keys()
    counting = 19 * 15  # each further task that waits is counted in an index
    assert {name: (few[name], many[name]) for name in reads if many[name] > 1.2 * few[name] + counting} == {}


def test_a_look_up_does_not_read_the_large_rows_of_other_tasks(box, model):
    node, text = box.node(), "word " * 20_000
    large = node.run({"a": {"agent": text, "model": model.script("m", text)}, "b": {"ask": "Why?", "needs": "a"}}).id
    node.settled(node.answer(large, text).id)
    small = node.run(job("true")).id
    node.stop()
    copy_tasks(box, [large], 20)
    client = box.client()

    def bytes_read():
        counts = client.call(client.services.store.db._reader.call, lambda _: Path("/proc/thread-self/io").read_text())
        return int(re.search(r"rchar: (\d+)", counts)[1])

    before = bytes_read()
    assert client.get(small).success and client.logs(small) and client.audit(small)
    assert 0 < bytes_read() - before < len(text)

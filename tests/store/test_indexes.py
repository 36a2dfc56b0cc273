"""The queries of the hot path must not grow with history or with the queue."""

import re
from functools import partial

import pytest

from executor.api.account.needs import needs
from executor.api.account.spending import spent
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

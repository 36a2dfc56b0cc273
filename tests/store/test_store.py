"""The write path under races, refusals and damage."""

import json
import multiprocessing
import sqlite3
from contextlib import closing

import anyio
import pytest

from executor.core.commands import Outcome, Settle
from executor.core.errors import ExecutorError, Unavailable
from executor.core.log import Entry, EntryType
from executor.core.state import Ending
from executor.daemon.services import open_services
from executor.engine.attempts import Claimant, claim, settle
from executor.settings import load
from executor.store.database import BadContent, Conflict
from executor.store.logs import Fenced
from tests.rig.box import outcomes
from tests.rig.faults import refuse, take_bugs
from tests.rig.model import Held, finish

JOB = {"main": {"run": "true", "effect": "repeatable"}}


def claimed(box):
    """A task with a live attempt that nobody works on."""
    node = box.node()
    node.drain()
    task_id = node.start(JOB)
    who = Claimant("one", node.services.host, node.node.lease.id, ("", f"host:{node.services.host}"), box.state)
    assert node.call(claim, node.services.engine, task_id, "main", who).changed
    return node, task_id


def entry(seq, kind=EntryType.TOOL_ERROR):
    return Entry("main", seq, 1, 0, kind, "text")


def settle_at_once(env, task_id, barrier, results):
    async def main():
        async with open_services(load(None, env)) as services:
            await services.engine.load(task_id)
            barrier.wait()
            results.put((await settle(services.engine, task_id, Settle("main", 1, Outcome(Ending.FAILED)))).changed)

    anyio.run(main)


def test_of_several_processes_that_settle_one_attempt_one_wins(box):
    node, task_id = claimed(box)
    node.call(node.services.store.logs.append, task_id, [entry(1)])
    context = multiprocessing.get_context("forkserver")
    barrier, results = context.Barrier(4), context.Queue()
    racers = [context.Process(target=settle_at_once, args=(box.env, task_id, barrier, results)) for _ in range(4)]
    for racer in racers:
        racer.start()
    assert sorted(results.get(timeout=90) for _ in racers) == [False, False, False, True]
    for racer in racers:
        racer.join()
    (retry,) = node.events(task_id, "execution-tool-failure-retry")
    assert (retry.metadata["consecutive_tool_failures"], node.verify_audit().ok) == (1, True)


def test_stale_worker_cannot_append_once_its_attempt_has_ended(box):
    node, task_id = claimed(box)
    append = node.services.store.logs.append
    node.call(append, task_id, [entry(1)])
    node.call(append, task_id, [entry(1), entry(2)])  # a repeat, as after a reply that was lost
    node.call(settle, node.services.engine, task_id, Settle("main", 1, Outcome(Ending.LOST)))
    with pytest.raises(Fenced):
        node.call(append, task_id, [entry(3)])
    assert [one.type for one in node.logs(task_id)] == ["tool_error", "tool_error", "note"]


def test_unreadable_log_proves_nothing(box, monkeypatch):
    node, task_id = claimed(box)
    node.call(node.services.store.logs.append, task_id, [entry(1)])

    async def unreadable(*_):
        raise Unavailable("store_unavailable", "no")

    monkeypatch.setattr(node.services.store.logs, "tool_results", unreadable)
    node.call(settle, node.services.engine, task_id, Settle("main", 1, Outcome(Ending.FAILED, streak=4)))
    assert node.get(task_id).error.code == "attempt_failed"


@pytest.mark.parametrize("table", ["audit", "steps"])
def test_state_and_audit_commit_together_or_not_at_all(box, table):
    client = box.client()
    task_id = client.start(JOB)
    before = client.get(task_id), client.audit(task_id)
    with refuse(client, table), pytest.raises(ExecutorError):
        client.cancel(task_id)
    assert (box.client().get(task_id), client.audit(task_id)) == before


def test_one_bad_write_does_not_fail_its_group(box):
    client, errors = box.client(), []

    async def write(name):
        try:
            await client.services.store.db.write([("INSERT INTO locks VALUES (:name, 't')", {"name": name})])
        except (Conflict, BadContent) as error:
            errors.append(type(error))

    async def together():
        async with anyio.create_task_group() as group:
            for name in ("a", "b", "a", None, "c"):
                group.start_soon(write, name)

    client.call(together)
    assert (errors, sorted(client.sql("SELECT name FROM locks"))) == ([Conflict, BadContent], [("a",), ("b",), ("c",)])


@pytest.mark.parametrize(
    ("edit", "seq"),
    [
        ("UPDATE audit SET actor = 'mallory' WHERE seq = 2", 2),
        ("DELETE FROM audit WHERE seq = 3", 3),
        ("DELETE FROM audit WHERE seq = 5", 5),
        ("UPDATE tasks SET status = 'failed'", 5),
        ("UPDATE tasks SET state = replace(state, 'succeeded', 'failed')", 5),
        ("UPDATE steps SET state = replace(state, 'succeeded', 'failed')", 5),
        ("UPDATE steps SET status = 'failed'", 5),
        ("UPDATE definitions SET body = replace(body, 'true', 'false')", 5),
    ],
)
def test_verify_names_the_task_and_seq_that_differ(box, edit, seq):
    node = box.node()
    task = node.run(JOB)
    assert node.verify_audit().ok
    node.sql(edit)
    assert [(one.task_id, one.seq) for one in node.verify_audit().problems] == [(task.id, seq)]


@pytest.mark.sqlite_only
def test_verify_finds_a_task_that_was_deleted_by_hand(box):
    node = box.node()
    task = node.run(JOB)
    with closing(sqlite3.connect(box.state / "executor.db", isolation_level=None)) as editor:
        editor.execute("DELETE FROM tasks")
    assert task.id in box.cli("audit", "--verify", status=1).stdout


def test_listener_that_fails_changes_nothing_and_is_logged_once(box, daemon_log):
    node = box.node()
    node.services.engine.listeners.insert(0, lambda change: 1 / 0)
    assert [outcomes(node.run(JOB)) for _ in range(2)] == [["succeeded"]] * 2
    (logged,) = take_bugs(daemon_log)
    assert "listener failed" in logged and "ZeroDivisionError" in logged


@pytest.mark.parametrize("status", ["done", "failed"])
def test_outcome_that_the_store_refuses_is_kept_shown_and_stored_later(box, model, monkeypatch, status):
    monkeypatch.setattr("executor.api.task_reader.UNRECORDED_WAIT_S", 0.3)
    node, held = box.node(), Held(finish(status, "its own words"))
    control = node.run(model=model.script("control", held.reply))
    task_id = node.start(model=model.script("m", held))
    held.asked.wait(30)
    with refuse(node, "audit", f"NEW.task_id = '{task_id}'"):
        held.release()
        kept = node.settled(task_id)
        waiting = node.start(JOB)
        assert (kept.recorded, control.recorded) == (False, True)
        assert (kept.status, kept.error, kept.summary, kept.output) == (
            control.status,
            control.error,
            control.summary,
            control.output,
        )
        assert node.wait(waiting, 0.5).status == "queued"
    assert node.until(task_id, lambda task: task.recorded).status == control.status
    assert (node.settled(waiting).success, len(model.asked("m"))) == (True, 1)


def test_outcome_refused_for_its_content_is_stored_without_it(box, model):
    node = box.node()
    with refuse(node, "steps", "NEW.state LIKE '%poison%'"):
        task = node.run(model=model.script("m", "poison"))
    assert (task.status, task.recorded, "poison" in task.output) == ("succeeded", True, False)


def test_database_from_a_newer_release_is_refused_untouched(box):
    client = box.client()
    client.sql("INSERT INTO migrations VALUES (999)")
    client.stop()
    before = {path: path.read_bytes() for path in box.state.glob("*.db")}
    assert "newer release" in box.cli("serve", status=78).stderr
    assert {path: path.read_bytes() for path in box.state.glob("*.db")} == before


@pytest.mark.sqlite_only
def test_sqlite_is_durable_and_private(box):
    client = box.client()
    writer = client.services.store.db._writer
    settings = [
        client.call(writer.execute_fetchall, f"PRAGMA {name}")[0][0] for name in ("journal_mode", "synchronous")
    ]
    assert settings == ["wal", 2]
    assert [oct(path.stat().st_mode)[-3:] for path in (box.state, box.state / "executor.db")] == ["700", "600"]


@pytest.mark.sqlite_only
def test_another_programs_database_is_refused(box):
    box.state.mkdir()
    with closing(sqlite3.connect(box.state / "executor.db")) as other:
        other.execute("CREATE TABLE recipes (name)")
    assert json.loads(box.cli("list", "--json", status=2).stdout)["error"]["code"] == "foreign_database"

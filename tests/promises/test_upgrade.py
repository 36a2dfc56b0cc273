"""A state folder that the release itself has made is upgraded whole, whatever happens meanwhile."""

import fcntl
import os
import signal
import socket
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from executor import Client
from executor.core.state import TaskStatus
from executor.daemon.systemd import Notifier
from executor.store.database import BadContent, split_script
from tests.rig.box import refusal, until
from tests.rig.doomed import doom_backup, doom_statement
from tests.rig.history import connected
from tests.rig.model import Held, call, error, failing, finish
from tests.rig.release import released_daemon, unpack_release

NOTE = call("write_file", path="note", content="The first turn.")
IN_GIT = ("succeeded", "failed", "blocked", "blocked by its group", "running", "queued")
KEPT = dict.fromkeys(("definitions", "versions", "tasks", "steps", "queue", "audit", "log", "group_caps"), "*")
KEPT["spend"] = "task_id, step, seq, time, model, input_tokens, output_tokens, cost_usd, group_name"


def work_of_the_release(box, model):
    """Returns the ids by their keys, each of which begins with the task's status. The daemon is killed at work."""
    box.repository()
    box.set(tool_failure_cutoff=1, tool_failure_retries=0, daily_max_tokens=10**6)
    daemon = released_daemon(box, unpack_release(box.folder / "release"))
    ids = {}
    with Client(f"unix://{box.state}/one.sock") as client:

        def start(key, *replies, **options):
            if replies:
                options |= {"workspace": box.work, "worktree": True}
                options |= {"prompt": "Go.", "model": model.script(key.replace(" ", "-"), *replies)}
            ids[key] = client.submit(key=key, **options).id
            return ids[key]

        ship = {"run": "echo ${#TOKEN}", "env": {"TOKEN": "{{ inputs.token }}"}, "approval": "Ship it?"}
        flow = {"inputs": {"token": {"secret": True}}, "steps": {"ship": ship}}
        start("succeeded", NOTE, "Done.")
        start("failed", NOTE, failing)
        start("blocked", NOTE, finish("blocked", "Which one?"))
        start("blocked by its group", NOTE, "Done.", group="capped", group_max_tokens=100)
        start("recovery_required", workflow={"steps": {"deploy": {"run": "sleep 9", "timeout": "300ms"}}})
        start("waiting question", workflow={"steps": {"ask": {"ask": "Which?"}}})
        start("waiting approval", workflow=flow, inputs={"token": "eleven-long"})
        for task_id in ids.values():
            client.wait(task_id, 60)
        start("queued", NOTE, "Done.", after=[ids["waiting approval"]])
        client.pause(start("paused", "Done.", after=[ids["waiting approval"]]))
        client.cancel(start("cancelled", "Done.", at="1h"))
        start("running", NOTE, held := Held("Done."))
        assert held.asked.wait(60)
    daemon.crash()
    return ids


def contents(box):
    with connected(box) as db:
        return {table: set(db.execute(f"SELECT {columns} FROM {table}")) for table, columns in KEPT.items()}


def kill_in_the_transaction(box):
    """Returns a process that has opened the database afterwards."""
    if not box.env["EXECUTOR_DATABASE_URL"]:
        assert box.spawn("serve", prepare=partial(doom_statement, "DROP TABLE first_log")).wait(60) == -signal.SIGKILL
        return box.spawn("list")
    with connected(box) as db:
        db.execute("LOCK TABLE tasks IN ROW EXCLUSIVE MODE")  # holds the upgrade up late, and no backup

        def waiting():
            here = "(SELECT oid FROM pg_database WHERE datname = current_database())"
            return db.execute(f"SELECT COUNT(*) FROM pg_locks WHERE NOT granted AND database = {here}").fetchone()[0]

        daemon = box.spawn("serve")
        until(lambda: waiting() == 1)
        daemon.crash()
        successor = box.spawn("list")
        until(lambda: waiting() == 2)  # the server still works for the dead one
        return successor


def assert_release_cannot_charge(box, client, task_id):
    """A node of it that was only cut off would leave the sums of the caps behind."""
    script = (box.folder / "release/executor/store/sql/log.sql").read_text()
    (charge,) = (sql for sql in split_script(script) if sql.startswith("INSERT INTO spend"))
    used = {"model": "m", "input_tokens": 1, "output_tokens": 1, "cost_usd": 1}
    with pytest.raises(BadContent, match="attempt"):
        client.sql(charge, task_id=task_id, step="main", seq=99, time=0, **used)


@pytest.mark.slow
def test_releases_work_survives_kills_during_the_upgrade_and_is_then_finished(box, model):
    ids = work_of_the_release(box, model)
    stored, done = contents(box), box.git("rev-parse", f"executor/{ids['succeeded']}")
    assert box.spawn("serve", prepare=doom_backup).wait(60) == -signal.SIGKILL
    successor = kill_in_the_transaction(box)
    assert successor.wait(60) == 0, successor.log()
    assert contents(box) == stored
    assert {path.name.rsplit("-", 2)[0] for path in (box.state / "backups").iterdir()} == {"before-format-2"}

    client = box.client()
    found = {task.key: task.status for task in client.tasks()}
    assert (found, set(found.values())) == ({key: key.split()[0] for key in ids}, set(TaskStatus))
    kinds = ["approval", "question", "reconcile", "blocked", "blocked", "paused", "failed", "stuck"]
    assert [kind for _, kind in client.needs()] == kinds
    assert [(one.cap, one.used) for one in client.why(ids["blocked by its group"]).budgets] == [(100, 110)]
    assert client.call(client.services.store.spend_sums.since, 0).input_tokens == 100 * len(stored["spend"])
    assert "+The first turn." in client.diff(ids["succeeded"]).diff
    assert_release_cannot_charge(box, client, ids["running"])

    model.script("failed", "Done.")
    for name in ("blocked", "blocked-by-its-group", "running"):
        model.script(name, error(400, "The stored reply was asked for again."), "Done.")
    node = box.node()
    node.retry(ids["failed"])
    node.unblock(ids["blocked"], message="The first.")
    node.unblock(ids["blocked by its group"], group_max_tokens=1000)
    node.reconcile(ids["recovery_required"], applied=True)
    node.answer(ids["waiting question"], "This.")
    node.approve(ids["waiting approval"])
    node.resume(ids["paused"])
    ended = {key: node.until(task_id, lambda task: not task.moving) for key, task_id in ids.items()}
    assert {key: task.status for key, task in ended.items() if not task.success} == {"cancelled": "cancelled"}
    assert ended["waiting approval"].output == str(len("eleven-long"))  # so the key still opens its secret
    assert {box.git("show", f"executor/{ids[key]}:note") for key in IN_GIT} == {"The first turn."}
    assert box.git("rev-parse", f"executor/{ids['succeeded']}") == done
    assert (node.needs(), node.verify_audit().ok) == ([], True)


@pytest.fixture
def first_format(box):
    box.state.mkdir(mode=0o700)
    with closing(sqlite3.connect(box.state / "executor.db")) as db:
        db.executescript(Path(__file__).with_name("format_1.sql").read_text() + "UPDATE leases SET retired = 1")


@pytest.mark.sqlite_only
@pytest.mark.usefixtures("first_format")
def test_nodes_wait_for_one_upgrade_and_ask_systemd_for_time(box):
    address = f"@executor-upgrade-{os.getpid()}"
    hasty = partial(setattr, Notifier, "EXTEND_EVERY_S", 0.05)
    box.set(claim="targeted")
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager, (box.state / "upgrade.lock").open("a") as lock:
        manager.bind("\0" + address[1:])
        manager.settimeout(40)
        fcntl.flock(lock, fcntl.LOCK_EX)  # as a process that is upgrading
        daemons = [box.spawn("serve", node="a"), box.spawn("serve", node="b", prepare=hasty, NOTIFY_SOCKET=address)]
        assert {manager.recv(99) for _ in range(3)} == {b"EXTEND_TIMEOUT_USEC=90000000"}
        assert not (box.state / "backups").exists()
        lock.close()
        until(lambda: manager.recv(99) == b"READY=1")
    until(lambda: all("is ready" in daemon.log() for daemon in daemons))
    assert len(list((box.state / "backups").iterdir())) == 1


@pytest.mark.sqlite_only
@pytest.mark.usefixtures("first_format")
def test_upgrade_that_fails_leaves_no_backup_to_pile_up_with_each_restart(box, monkeypatch):
    monkeypatch.setattr("executor.store.sqlite.LOCK_WAIT_S", 0.05)
    with connected(box) as db:
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("BEGIN IMMEDIATE")
        assert "locked" in refusal(box.client).message
    assert list((box.state / "backups").iterdir()) == []
    assert box.client().verify_audit().ok

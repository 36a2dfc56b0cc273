"""A programming error is logged once with its traceback, and blocks its task. It is never taken for an outage."""

import pytest

from executor.core.commands import Claim, RenewApprovals, Settle
from executor.core.rules.decide import decide
from executor.engine.attempts import Claimant, claim
from executor.store import leases, logs
from tests.rig.box import job, outcomes, until
from tests.rig.faults import take_bugs


def planted_bug(*_, **__):
    raise KeyError("planted")


def break_rule(patch, *commands):
    def broken(task, command, *rest):
        return planted_bug() if isinstance(command, commands) else decide(task, command, *rest)

    patch.setattr("executor.engine.engine.decide", broken)


def assert_logged_once(daemon_log, cause="planted_bug"):
    (logged,) = take_bugs(daemon_log)
    assert "Traceback" in logged and cause in logged
    assert not [line for line in daemon_log if "tried again" in line or "goes on by itself" in line]


PLACES = {
    "claiming": lambda patch: break_rule(patch, Claim),
    "building the attempt": lambda patch: patch.setattr("executor.attempts.runner.Recorder", planted_bug),
    "working": lambda patch: patch.setattr("executor.attempts.steps.run.RunStep.execute", planted_bug),
    "saving": lambda patch: patch.setattr("executor.attempts.workspace.AttemptWorkspace.save", planted_bug),
    "settling": lambda patch: break_rule(patch, Settle),
}


@pytest.mark.parametrize("place", PLACES)
def test_bug_blocks_its_task_until_a_person_says_to_go_on(box, monkeypatch, daemon_log, place):
    node = box.node()
    with monkeypatch.context() as patch:
        PLACES[place](patch)
        tasks = [node.run(job("true")) for _ in range(2)]
    for task in tasks:
        assert (task.status, task.error.code, outcomes(task) in ([], ["blocked"])) == (
            "blocked",
            "internal_error",
            True,
        )
        assert f"executor unblock {task.id}" in node.why(task.id).commands
    assert_logged_once(daemon_log)
    node.unblock(tasks[0].id)
    assert (node.settled(tasks[0].id).success, node.verify_audit().ok) == (True, True)


@pytest.mark.parametrize("place", ["saving", "settling"])
def test_bug_after_a_once_action_never_lets_it_run_twice(box, monkeypatch, daemon_log, place):
    node = box.node()
    with monkeypatch.context() as patch:
        PLACES[place](patch)
        task = node.run({"deploy": {"run": "echo x >> runs"}})
    assert task.status == "recovery_required"
    assert_logged_once(daemon_log)
    assert (node.reconcile(task.id, applied=True).success, box.lines("runs")) == (True, ["x"])


def test_bug_in_a_sweep_blocks_the_task_that_it_met(box, monkeypatch, daemon_log):
    node = box.node(lease="300ms", approval_expiry="1ms")
    break_rule(monkeypatch, RenewApprovals)
    task = node.until(node.start({"a": {"run": "true", "approval": "Go?"}}), lambda task: task.status == "blocked")
    assert task.error.code == "internal_error"
    assert_logged_once(daemon_log)


def test_bug_in_recovery_ends_the_dead_nodes_attempt(box, monkeypatch, daemon_log):
    dead = box.node()
    dead.drain()
    task_id = dead.start(job("true"))
    host = dead.services.host
    dead.call(
        claim,
        dead.services.engine,
        task_id,
        "main",
        Claimant("one", host, dead.node.lease.id, (f"host:{host}",), box.state),
    )
    dead.stop()
    break_rule(monkeypatch, Settle)
    task = box.node().settled(task_id)
    assert (task.error.code, outcomes(task)) == ("internal_error", ["blocked"])
    assert_logged_once(daemon_log)


@pytest.mark.parametrize("sql", ["INSERT INTO log (no_such_column) VALUES (1)", "INSERT INTO log VALUES (:not_given)"])
def test_wrong_sql_is_a_bug_and_not_an_outage(box, monkeypatch, daemon_log, sql):
    node = box.node()
    monkeypatch.setitem(logs.SQL, "append", sql)
    assert node.run(job("true")).error.code == "internal_error"
    assert "BadStatement" in take_bugs(daemon_log)[0]
    assert not [line for line in daemon_log if "goes on by itself" in line]


def test_bug_that_even_prevents_the_block_is_not_logged_again_and_stops_no_other_task(box, monkeypatch, daemon_log):
    node, tries = box.node(), []
    task_id = node.start(job("true"), at="1h")

    def broken(task, *rest):
        return planted_bug(tries.append(1)) if task.id == task_id else decide(task, *rest)

    monkeypatch.setattr("executor.engine.engine.decide", broken)
    node.skip(3600)
    until(lambda: len(tries) >= 6)
    assert node.run(job("true")).success
    node.stop()
    assert ["could not be blocked" in line for line in take_bugs(daemon_log)] == [False, True]


def test_bug_in_a_recurring_job_is_logged_once_and_the_node_works_on(box, monkeypatch, daemon_log):
    node, rounds = box.node(lease="300ms"), []
    monkeypatch.setattr(node.services.store.queue, "end_future_backoffs", lambda: planted_bug(rounds.append(1)))
    until(lambda: len(rounds) >= 3)
    assert node.run(job("true")).success
    assert_logged_once(daemon_log)


def test_wrong_sql_in_a_leases_renewal_is_not_taken_for_an_outage(box, monkeypatch, daemon_log):
    node = box.node(lease="300ms")
    monkeypatch.setitem(leases.SQL, "renew", "UPDATE leases SET no_such_column = 1")
    until(lambda: any("BadStatement" in line for line in daemon_log))
    node.stop()
    assert_logged_once(daemon_log, "BadStatement")


def test_system_error_that_the_attempt_does_not_handle_leaves_it_not_open(box, monkeypatch, daemon_log):
    def unhandled(*_):
        raise PermissionError("planted")

    monkeypatch.setattr("executor.attempts.runner.launching", unhandled)
    task = box.node().run(job("true"))
    assert (task.error.code, outcomes(task)) == ("internal_error", ["blocked"])
    assert_logged_once(daemon_log, "PermissionError")

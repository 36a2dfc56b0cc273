"""Real daemons: escalation between them, restarts, kills and signals."""

import json
import signal

import pytest

from tests.rig.box import outcomes, running, statuses, until
from tests.rig.model import Held, busy, failing, sh


def test_node_target_runs_the_last_attempt_on_the_other_daemon(box, model):
    box.set(tool_failure_cutoff=1, escalation_node="gpu", model=model.sequence("m", failing, failing, failing, "Done."))
    box.serve()
    client = box.client()
    task_id = client.start()
    client.until(task_id, lambda task: task.steps[0].escalated)
    box.serve(node="gpu")
    assert [attempt.node for attempt in client.settled(task_id).steps[0].attempts] == ["one", "one", "one", "gpu"]
    (escalation,) = client.events(task_id, "execution-escalation-retry")
    assert (escalation.metadata["node"], len(client.events(task_id, "execution-tool-failure-retry"))) == ("gpu", 2)
    assert [json.loads(line)["name"] for line in box.cli("nodes", "--json").stdout.splitlines()] == ["gpu", "one"]


def test_agent_out_of_turns_stays_blocked_across_restarts_until_unblock(box, model):
    box.set(model=model.script("m", busy), max_turns=2)
    daemon, client = box.serve(), box.client()
    task = client.run()
    assert (task.status, outcomes(task), task.steps[0].consecutive_failures) == ("blocked", ["out_of_turns"] * 2, 2)
    daemon.crash()
    box.serve()
    assert client.run({"a": {"run": "true"}}).success
    assert (client.get(task.id).status, len(model.requests)) == ("blocked", 4)
    model.script("m", "Done.")
    box.cli("unblock", task.id[:5])
    assert client.settled(task.id).success


def test_kill_in_a_backoff_a_model_call_and_a_shell_command(box, model):
    sleeper, held = box.sleeper(), Held("Done.")
    box.set(retry_backoff_ms=5000, tool_failure_cutoff=1)
    daemon, client = box.serve(), box.client()
    hang = f"echo x >> hung; setsid {sleeper} & exec env -i {sleeper}"
    thinking = client.start(model=model.script("thinking", sh("echo x >> thought"), held))
    working = client.start(model=model.script("working", sh("echo x >> worked"), sh(hang), "Done."))
    until(lambda: held.asked.is_set() and [process.name() for process in running(sleeper)].count("sleep") == 2)
    waiting = client.start(model=model.sequence("waiting", failing, "Done."))
    due = client.until(waiting, lambda task: task.steps[0].not_before).steps[0].not_before
    daemon.crash()
    held.release()
    box.serve()
    assert not running(sleeper)
    assert [outcomes(client.settled(one)) for one in (thinking, working)] == [["lost", "succeeded"]] * 2
    assert client.settled(waiting).steps[0].attempts[1].started_at >= due
    assert [request.turn for request in model.asked("thinking")] == [0, 1, 1]
    assert [request.turn for request in model.asked("working")] == [0, 1, 2]
    assert "outcome is unknown" in model.asked("working")[2].last
    assert [box.lines(name) for name in ("thought", "worked", "hung")] == [["x"]] * 3
    assert "intact" in box.cli("audit", "--verify").stdout


def test_sigterm_stops_attempts_without_spending_anything(box, model):
    sleeper = box.sleeper()
    daemon, client = box.serve(shutdown_grace="1500ms"), box.client()
    quick = client.start({"a": {"run": "touch begun; sleep 0.3"}})
    stuck = client.start(model=model.script("m", sh(sleeper), "Done."))
    until(lambda: running(sleeper) and (box.work / "begun").exists())
    assert (daemon.stop(), running(sleeper), client.get(quick).status) == (0, [], "succeeded")
    assert client.nodes().nodes[0].status == "offline"
    box.serve()
    step = client.settled(stuck).steps[0]
    assert ([a.outcome for a in step.attempts], step.retries) == (["shutdown", "succeeded"], 0)


def test_drain_finishes_what_runs_claims_nothing_and_exits(box):
    daemon, client = box.serve(), box.client()
    first = client.start({"a": {"run": "touch begun; until [ -f go ]; do sleep 0.02; done"}})
    until((box.work / "begun").exists)
    box.cli("drain")
    second = client.start({"a": {"run": "true"}})
    box.write("go", "")
    assert (daemon.wait(30), client.get(first).status, client.get(second).status) == (0, "succeeded", "queued")


def test_name_is_held_by_one_process_and_bad_settings_exit_78(box):
    box.serve()
    assert "already running" in box.cli("serve", status=78, socket=box.folder / "other.sock").stderr
    assert "EXECUTOR_CONCURRENCY" in box.cli("serve", status=78, concurrency="lots").stderr


def test_sighup_reloads_and_json_log_lines_are_json(box):
    env_file = box.write("../executor.env", "EXECUTOR_CONCURRENCY=1")
    daemon, client = box.serve("--env-file", env_file, log_format="json"), box.client()
    env_file.write_text("EXECUTOR_CONCURRENCY=7")
    daemon.send_signal(signal.SIGHUP)
    until(lambda: client.nodes().nodes[0].concurrency == 7)
    task = client.run({"a": {"run": "true"}})
    daemon.stop()
    lines = [json.loads(line) for line in daemon.log().splitlines()]
    assert [line["task"] for line in lines if line["message"] == "task:succeeded"] == [task.id]


def test_frozen_node_is_recovered_and_writes_nothing_when_it_wakes(box, model):
    sleeper = box.sleeper()
    box.set(lease="1500ms", model=model.script("m", sh(sleeper), "Done."))
    frozen, client = box.serve(), box.client()
    task_id = client.start()
    until(lambda: running(sleeper))
    box.serve(node="two")
    client.freeze(frozen)
    task = client.settled(task_id)
    assert ([(a.node, a.outcome) for a in task.steps[0].attempts], running(sleeper)) == (
        [("one", "lost"), ("two", "succeeded")],
        [],
    )
    record = client.audit(task_id), client.logs(task_id)
    frozen.send_signal(signal.SIGCONT)
    assert client.run({"a": {"run": "true"}}, node="one").success
    assert (client.audit(task_id), client.logs(task_id)) == record


def test_lone_node_that_slept_past_its_lease_keeps_its_attempts(box):
    daemon, client = box.serve(lease="600ms"), box.client()
    task_id = client.start({"a": {"run": "touch begun; until [ -f go ]; do sleep 0.02; done"}})
    until((box.work / "begun").exists)
    client.freeze(daemon)
    until(lambda: client.nodes().nodes[0].status == "offline")
    daemon.send_signal(signal.SIGCONT)
    assert client.wait(task_id, 1.5).status == "running"
    box.write("go", "")
    assert outcomes(client.settled(task_id)) == ["succeeded"]


def test_cancel_with_the_daemon_dead_kills_what_it_left(box, model):
    sleeper = box.sleeper()
    daemon, client = box.serve(), box.client()
    task_id = client.start(model=model.script("m", sh(sleeper)))
    until(lambda: running(sleeper))
    daemon.crash()
    assert (box.json("cancel", task_id)["status"], running(sleeper)) == ("cancelled", [])


def test_killed_deploys_never_run_twice(box):
    sleeper = box.sleeper()
    daemon, client = box.serve(), box.client()

    def deploy(name, **keys):
        return client.start({"deploy": {"run": f"echo x >> {name}; {sleeper}", **keys}})

    unchecked, checked = deploy("unchecked"), deploy("checked", reconcile="test -s checked")
    early = f'[ "$EXECUTOR_ATTEMPT" != 1 ] || {{ touch begun; {sleeper}; }}; echo x >> early'
    missed = client.start({"deploy": {"run": early, "reconcile": "test -s early"}})
    until(lambda: box.lines("unchecked") and box.lines("checked") and (box.work / "begun").exists())
    client.pause(unchecked)
    daemon.crash()
    box.serve()
    assert client.resume(unchecked).status == "recovery_required"
    assert [client.settled(one).status for one in (checked, missed)] == ["succeeded"] * 2
    assert [box.lines(name) for name in ("unchecked", "checked", "early")] == [["x"]] * 3
    assert "--not-applied" in box.cli("why", unchecked).stdout
    assert box.json("reconcile", unchecked, "--applied")["status"] == "succeeded"


def undoable(name, after, undo=""):
    return {"run": "true", "needs": after, "undo": f"echo {name} >> undone{undo}"}


@pytest.mark.parametrize("broken", [False, True])
def test_undo_is_newest_first_and_once_each_with_a_kill_between_any_two(box, broken):
    steps = {
        "a": undoable("a", []),
        "b": undoable("b", "a", "; false" * broken),
        "c": undoable("c", "b"),
        "d": {"run": "false", "needs": "c"},
    }
    client = box.client()
    task_id, kills = client.start(steps), 0
    while (task := client.get(task_id)).status != "failed":
        if task.status == "recovery_required":
            assert (broken, task.error.step, box.lines("undone")) == (True, "b", ["c", "b"])
            client.reconcile(task_id, applied=True)
        kills += box.work_until_killed(client, task_id, after="task:(undo-queued|step-recovery-required)")
    assert (box.lines("undone"), statuses(task)) == (
        ["c", "b", "a"],
        {"a": "undone", "b": "undone", "c": "undone", "d": "failed"},
    )
    assert kills >= 2


MIXED = {
    "pick": {"run": "echo left", "effect": "repeatable"},
    "left": {"run": "echo x >> left", "needs": "pick", "when": 'steps.pick.output == "left"'},
    "beside": {"run": "true", "needs": "pick", "effect": "repeatable"},
    "right": {"run": "false", "needs": "pick", "when": 'steps.pick.output == "right"'},
    "again": {
        "wants": ["left", "right", "beside"],
        "loop": {
            "max": 3,
            "until": 'steps.grow.output == "xx"',
            "steps": {
                "grow": {"run": 'echo "x$P"', "effect": "repeatable", "env": {"P": "{{ previous.grow.output }}"}}
            },
        },
    },
    "ship": {"run": "echo x >> shipped", "needs": "again", "approval": "Ship?", "reconcile": "test -s shipped"},
}


def test_kill_after_every_commit_ends_as_an_unbroken_run_does(box):
    box.set(failure_limit=9)
    node = box.node()
    control = node.run(MIXED, workspace=None, scratch=True)
    node.approve(control.id)
    control = node.settled(control.id)
    node.stop()
    client = box.client()
    task_id, seen = client.start(MIXED), box.folder / "seen"
    while (task := client.get(task_id)).status != "succeeded":
        if task.status == "waiting":
            client.approve(task_id)
        elif task.status == "recovery_required":
            assert task.error.step == "left"
            client.reconcile(task_id, applied=bool(box.lines("left")))
        box.work_until_killed(client, task_id, after=".", once_each=seen)
    assert [(s.id, s.status, s.output) for s in task.steps] == [(s.id, s.status, s.output) for s in control.steps]
    assert (box.lines("left"), box.lines("shipped"), client.verify_audit().ok) == (["x"], ["x"], True)
    assert len(seen.read_text().splitlines()) >= 14

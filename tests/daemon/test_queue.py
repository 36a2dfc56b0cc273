"""Order, keys, locks and the other things that decide when a task runs."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.rig.box import job, outcomes, refusal, running, until
from tests.rig.model import Held


def test_priority_then_age(box):
    client = box.client()
    ids = [
        client.start(job(f"echo {name} >> order"), priority=priority)
        for name, priority in zip("abcd", (0, 5, 0, 5), strict=True)
    ]
    node = box.node(concurrency=1)
    assert all(node.settled(one).success for one in ids)
    assert box.lines("order") == list("bdac")


TURN = "echo in >> turns; sleep 0.1; echo out >> turns"


def most_at_once(box):
    words = box.lines("turns")
    return max(words[:n].count("in") - words[:n].count("out") for n in range(len(words)))


@pytest.mark.parametrize("options", [{"lock": "db"}, {"shared": False}, {"lock": "db", "shared": False}])
def test_tasks_take_turns_at_a_lock_or_a_folder_also_across_nodes(box, options):
    one, _ = box.node(), box.node(node="two")
    ids = [one.start(job(TURN), **options) for _ in range(8)]
    assert all(one.settled(task_id).success for task_id in ids)
    assert most_at_once(box) == 1


def test_concurrency_is_used_and_bounded(box):
    node = box.node(concurrency=3)
    meet = "echo in >> turns; until [ $(grep -c in turns) -ge 3 ]; do sleep 0.02; done; echo out >> turns"
    assert all(node.settled(task_id).success for task_id in [node.start(job(meet)) for _ in range(7)])
    assert most_at_once(box) == 3


def test_lock_is_held_through_a_backoff_and_given_up_by_a_pause(box):
    node = box.node(retry_backoff_ms=60_000, concurrency=1)
    first = node.start({"main": {"run": "false", "effect": "repeatable"}}, lock="db")
    node.until(first, lambda task: outcomes(task) == ["failed"])
    waiting = [node.start(job("true"), lock="db") for _ in range(3)]
    assert node.run(job("true")).success  # a backoff holds no slot, and waiters do not clog the queue
    assert f"task {first} holds the lock db" in node.why(waiting[0]).text
    node.pause(first)
    assert all(node.settled(one).success for one in waiting)


def test_after_waits_for_success_and_why_names_the_failed_task(box):
    node = box.node()
    first = node.run(job("test -f fixed"))
    second = node.start(job("true"), after=[first.id[:6]])
    assert node.run(job("true")).success
    assert node.get(second).status == "queued"
    assert f"task {first.id} (failed)" in node.why(second).text
    box.write("fixed", "")
    node.retry(first.id)
    assert node.settled(second).success


def test_after_several_waits_for_all(box):
    node = box.node()
    gates = [node.run({"ask": {"ask": "Go?"}}).id for _ in range(2)]
    last = node.start(job("true"), after=gates)
    node.answer(gates[1], "yes")
    assert (node.run(job("true")).success, node.get(last).status) == (True, "queued")
    node.answer(gates[0], "yes")
    assert node.settled(last).success


def test_at_holds_a_task_until_its_time(box):
    node = box.node()
    later = node.start(job("true"), at="2h")
    assert (node.run(job("true")).success, node.get(later).status) == (True, "queued")
    node.skip(7200)
    assert node.settled(later).success


def test_key_returns_the_first_task_also_in_a_race_and_refuses_other_content(box):
    clients = [box.client() for _ in range(4)]
    with ThreadPoolExecutor(8) as pool:
        ids = set(pool.map(lambda client: client.start(job("true"), key="k"), clients * 2))
    assert (len(ids), len(clients[0].tasks())) == (1, 1)
    assert refusal(clients[0].start, job("false"), key="k").code == "key_conflict"


def test_batch_is_all_or_none(box):
    client = box.client()
    good = {"workflow": {"steps": job("true")}}
    assert "Task 2" in refusal(client.submit_batch, [good, good | {"workspace": "relative"}]).message
    assert "nosuch" in refusal(client.submit_batch, [good, good | {"after": "nosuch"}]).message
    assert client.tasks() == []
    first, second = client.submit_batch([good | {"key": "first"}, good | {"after": ["first"]}])
    assert first.id in client.why(second.id).text


def test_submitting_with_no_node_alive_says_how_to_start_one(box):
    client = box.client()
    (warning,) = client.submit(workflow={"steps": job("true")}).warnings
    assert (warning.code, "executor serve" in warning.message) == ("no_live_node", True)
    box.node()
    assert client.submit(workflow={"steps": job("true")}).warnings == []


def test_model_that_no_node_knows_is_refused(box):
    node = box.node()
    assert 'Did you mean "ollama"' in refusal(node.start, model="olama/qwen3").message
    assert refusal(node.start).code == "no_model"


@pytest.mark.sqlite_only
def test_scratch_is_empty_and_the_tasks_own(box):
    node = box.node()
    tasks = [node.run(job("ls -A; touch mine"), workspace=None, scratch=True) for _ in range(2)]
    assert [task.output for task in tasks] == ["", ""]
    assert tasks[0].workspace.path != tasks[1].workspace.path


@pytest.mark.parametrize("place", ["state", "state/run", "missing", "link"])
@pytest.mark.sqlite_only
def test_unusable_workspace_is_refused(box, place):
    node = box.node()
    (box.folder / "link").symlink_to(box.state)
    assert refusal(node.start, job("true"), workspace=box.folder / place).code == "bad_workspace"


def test_step_for_an_offline_node_says_so_and_fails_after_the_wait(box):
    node = box.node(lease="1s")
    task_id = node.start(job("true"), node="gpu")
    assert 'node "gpu", which is offline' in node.why(task_id).text
    node.skip(3601)
    assert node.settled(task_id).error.code == "node_unavailable"


def test_foreground_node_works_its_own_task_and_no_other(box):
    other = box.client().start(job("true"))
    here = box.node(foreground=True)
    assert (here.run(job("true")).success, here.get(other).status) == (True, "queued")
    box.node()
    tasks = [here.run(job("true")) for _ in range(5)]
    assert {task.steps[0].attempts[0].node for task in tasks} == {here.node.identity.name}


@pytest.mark.sqlite_only
def test_refused_first_connection_blocks_only_in_the_foreground(box, unused_port):
    box.set(providers__down__base_url=f"http://127.0.0.1:{unused_port}/v1")
    task = box.node(foreground=True).run(model="down/m")
    assert (task.status, f"127.0.0.1:{unused_port}" in task.error.message) == ("blocked", True)
    node = box.node()
    assert node.until(node.start(model="down/m"), lambda task: "throttled" in outcomes(task)).moving


def test_unreadable_task_does_not_stop_the_others(box, daemon_log):
    client = box.client()
    bad, good = client.start(job("true")), client.start(job("true"))
    client.sql("UPDATE tasks SET state = 'rubbish' WHERE id = :id", id=bad)
    node = box.node(concurrency=1)
    assert node.settled(good).success
    until(lambda: any(bad in line for line in daemon_log))
    assert ([task.id for task in node.tasks()], node.page().warnings[0].code) == ([good], "unreadable_task")


def test_rows_behind_a_lock_are_not_starved_by_an_unreadable_one_or_spared_the_node_wait(box):
    node = box.node(retry_backoff_ms=10**8, retry_backoff_max_ms=10**8, lease="1s")
    holder = node.start({"main": {"run": "false", "effect": "repeatable"}}, lock="db")
    node.until(holder, lambda task: outcomes(task) == ["failed"])
    away, bad, good = (node.start(job("true"), lock="db", node=name) for name in ("away", None, None))
    until(lambda: len(node.sql("SELECT 1 FROM queue WHERE gate <> ''")) == 3)
    node.stop()
    node = box.node(lease="1s")
    node.sql("UPDATE tasks SET state = 'rubbish' WHERE id = :id", id=bad)
    node.cancel(holder)
    assert node.settled(good).success
    node.skip(3601)
    assert node.settled(away).error.code == "node_unavailable"


def test_gate_does_not_get_a_task_past_after_or_at(box):
    client, ask = box.client(), {"ask": {"ask": "Go?"}}
    ids = [client.start(ask, after=[client.start(job("true"))]), client.start(ask, at="1h")]
    assert [refusal(client.answer, one, "yes").code for one in ids] == ["not_its_turn"] * 2


@pytest.mark.sqlite_only
def test_options_that_would_be_ignored_are_refused(box):
    client = box.client()
    assert "--verify" in refusal(client.start, job("true"), verify="false").message
    assert (
        refusal(client.start, {"workspace": str(box.work), "steps": job("true")}, workspace=None, scratch=True).code
        == "bad_workspace"
    )


def test_reload_takes_new_settings_and_promotes_but_a_bad_file_changes_nothing(box, model):
    env_file = box.write("../executor.env", "EXECUTOR_FAILURE_LIMIT=1\n")
    name = box.agent("tool", '[ "$EXECUTOR_ATTEMPT" = 2 ] || kill -9 $$')
    node, held = box.node(env_file=env_file), Held("Done.")
    task, undisturbed = node.run(model=name), node.start(model=model.script("m", held))
    env_file.write_text("EXECUTOR_FAILURE_LIMIT=many\n")
    assert "EXECUTOR_FAILURE_LIMIT" in refusal(node.reload).message
    assert (node.services.engine.policy.failure_limit, node.get(task.id).status) == (1, "blocked")
    env_file.write_text("EXECUTOR_FAILURE_LIMIT=2\n")
    node.reload()
    held.release()
    assert (node.settled(task.id).success, outcomes(node.settled(undisturbed))) == (True, ["succeeded"])


def test_nodes_with_different_policies_warn(box):
    box.node()
    assert "failure_limit" in box.node(node="two", failure_limit=5).nodes().warnings[0].message


def test_scratch_workspace_is_found_after_the_state_folder_has_moved(box):
    node = box.node()
    steps = {"a": {"run": "echo kept > f"}, "b": {"run": "cat f", "needs": "a", "approval": "Go on?"}}
    task = node.run(steps, workspace=None)
    node.stop()
    node = box.node(state_dir=box.state.rename(box.folder / "moved"))
    node.approve(task.id)
    assert (node.settled(task.id).output, box.state.exists()) == ("kept", False)


def test_refusals_name_the_way_on(box):
    node = box.node()
    asking, approving = node.run({"a": {"ask": "Which?"}}), node.run({"a": {"run": "true", "approval": "Go?"}})
    assert f"executor answer {asking.id}" in refusal(node.approve, asking.id).message
    assert f"executor approve {approving.id}" in refusal(node.answer, approving.id, "yes").message
    assert "It has: a." in refusal(node.logs, asking.id, step="deploy").message
    assert "the node's PATH" in node.run(job("no-such-program")).error.message


def test_task_that_needs_a_person_gives_up_its_lock(box):
    node = box.node()
    waiting = node.run({"a": {"run": "true"}, "b": {"ask": "Which?", "needs": "a"}}, lock="db")
    assert (waiting.status, node.run(job("true"), lock="db").success) == ("waiting", True)


def test_node_that_starts_with_a_higher_limit_promotes(box):
    node = box.node(failure_limit=1)
    task = node.run(job('[ "$EXECUTOR_ATTEMPT" = 2 ] || kill -9 $$'))
    node.stop()
    assert (task.status, box.node(failure_limit=2).settled(task.id).success) == ("blocked", True)


def test_unreadable_task_does_not_stop_recovery_and_the_next_sweep_tries_it_again(box):
    sleepers, client = [box.sleeper(), box.sleeper()], box.client()
    bad, good = (client.start(job(f'[ "$EXECUTOR_ATTEMPT" = 2 ] || {one}')) for one in sleepers)
    daemon = box.serve()
    until(lambda: all(map(running, sleepers)))
    daemon.crash()
    ((state,),) = client.sql("SELECT state FROM tasks WHERE id = :id", id=bad)
    client.sql("UPDATE tasks SET state = 'rubbish' WHERE id = :id", id=bad)
    node = box.node(lease="1s")
    assert outcomes(node.settled(good)) == ["lost", "succeeded"]
    client.sql("UPDATE tasks SET state = :state WHERE id = :id", id=bad, state=state)
    assert outcomes(node.settled(bad)) == ["lost", "succeeded"]


@pytest.mark.sqlite_only
def test_after_a_break_others_get_time_to_reconnect_beyond_the_lease(box):
    node, began = box.node(lease="1s"), time.monotonic()
    node.skip(60)
    until(lambda: node.call(node.node.lease.may_expire_others))
    assert time.monotonic() - began >= 1 + 3

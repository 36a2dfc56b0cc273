"""Webhooks, schedules and the report."""

import json
from datetime import datetime

import pytest

from executor.store.clock import system_clock
from tests.rig.box import job, refusal, until
from tests.rig.model import failing, finish


def test_receiver_that_is_down_across_a_restart_gets_each_event_signed(box, receiver, daemon_log):
    receiver.up = False
    node = box.node()
    node.run(job("true"))
    failed, waiting = node.run(job("false"), title="<!channel> @here & co"), node.run({"a": {"ask": "Which?"}})
    until(lambda: node.sql("SELECT MIN(tries) FROM outbox")[0][0])
    node.stop()
    receiver.up = True
    node = box.node()
    until(lambda: not node.sql("SELECT 1 FROM outbox"))
    notices = {notice["data"]["task_id"]: notice for notice in receiver.got.values()}
    assert {key: notice["type"] for key, notice in notices.items()} == {
        failed.id: "task:failed",
        waiting.id: "task:waiting",
    }
    assert "&lt;!channel&gt; @\u200bhere &amp; co" in notices[failed.id]["text"]
    assert sum("not delivered" in line for line in daemon_log) == 1


def test_receiver_that_hangs_holds_up_no_task(box, receiver):
    receiver.answering.clear()
    node = box.node(webhook_events="all", concurrency=1)
    node.run(job("true"))
    receiver.asked.wait(30)
    assert (node.run(job("true")).success, receiver.got) == (True, {})


def go_to(box, time):
    box.clock.skipped = round(datetime.fromisoformat(time).timestamp() * 1000) - system_clock()


@pytest.mark.parametrize(
    ("night", "fired"),
    [("2027-03-27", ["03-28T01:00", "03-29T00:30"]), ("2027-10-30", ["10-31T00:30", "11-01T01:30"])],
    ids=["02:30 does not exist", "02:30 comes twice"],
)
def test_three_nodes_fire_once_also_when_the_clocks_change(box, night, fired):
    go_to(box, f"{night}T22:00Z")
    nodes = [box.node(node=f"n{number}") for number in range(3)]
    nodes[0].add_schedule("nightly", "30 2 * * *", tz="Europe/Berlin", workflow={"steps": job("true")})
    for _ in range(58):
        nodes[0].skip(1800)
        for future in [box.portal.start_task_soon(node.services.scheduler.fire_due) for node in nodes]:
            future.result()
        for task in nodes[0].tasks(status="queued"):
            nodes[0].settled(task.id)
    assert [task.created_at[5:16] for task in reversed(nodes[0].tasks(group="nightly"))] == fired


def test_schedule_runs_once_after_downtime_and_skips_while_its_last_task_is_unfinished(box):
    client = box.client()
    client.add_schedule("often", "* * * * *", workflow={"steps": {"a": {"ask": "Go?"}}}, timeout="90s")
    client.skip(86_400)
    node = box.node(lease="1s")
    (first,) = until(node.tasks)
    node.skip(60)
    assert "Skipped" in until(lambda: node.schedules()[0].problem)
    assert refusal(node.run_schedule, "often").code == "still_unfinished"
    node.answer(first.id, "yes")
    node.skip(60)
    until(lambda: len(node.tasks()) == 2)
    assert node.call(node.services.engine.load, first.id).options.timeout_ms == 90_000


def test_each_firing_fixes_its_own_git_base_and_keeps_its_secret_sealed(box):
    box.repository()
    node, bases = box.node(), []
    flow = {
        "inputs": {"s": {"secret": True}},
        "steps": {"a": {"run": 'test "$S" = hunter22', "env": {"S": "{{ inputs.s }}"}}},
    }
    node.add_schedule("nightly", "@daily", workflow=flow, inputs={"s": "hunter22"}, workspace=box.work, worktree=True)
    for _ in range(2):
        box.git("commit", "-q", "--allow-empty", "-m", "More")
        task = node.settled(node.run_schedule("nightly").id)
        bases.append((task.success, task.workspace.base == box.git("rev-parse", "HEAD")))
    assert (bases, "hunter22" in repr(node.sql("SELECT * FROM schedules"))) == ([(True, True)] * 2, False)


def test_firing_that_makes_no_task_is_told_of(box, receiver):
    node = box.node(lease="1s")
    node.add_schedule("nightly", "@hourly", workflow={"steps": job("true")}, workspace=box.work)
    box.work.rmdir()
    node.skip(3600)
    assert [notice["type"] for notice in until(lambda: list(receiver.got.values()))] == ["schedule:failed"]


@pytest.mark.parametrize(
    ("cron", "tz", "words"),
    [("61 * * * *", "UTC", "minute"), ("@daily", "Europe/Berln", '"Europe/Berlin"'), ("0 0 31 2 *", "UTC", "wrong")],
)
def test_bad_schedule_is_refused(box, cron, tz, words):
    assert words in refusal(box.client().add_schedule, "s", cron, "Go.", tz=tz).message


def test_report_equals_figures_worked_out_by_hand(box, model):
    prices = {
        "test/weak": {"input": 100, "output": 0},
        "test/strong": {"input": 1000, "output": 0},
    }  # 1 and 10 cents a call
    node = box.node(prices=json.dumps(prices), tool_failure_cutoff=1, tool_failure_retries=1)
    strong = model.script("strong", lambda request: failing if "hopeless" in request.prompt else "Done.")
    stories = [["Done."], ["Done."], [failing, "Done."], [failing], [failing], [finish("blocked", "Which port?")]]
    for number, replies in enumerate(stories):
        node.run(
            "hopeless" if number == 4 else "Go.", model=model.sequence("weak", *replies), escalate=strong, group="g"
        )
    node.run(model=strong)
    report = node.report(group="g", since="1h")
    assert ({k: n for k, n in report.outcomes.items() if n}, [one.reason for one in report.waiting]) == (
        {"succeeded": 4, "failed": 1, "blocked": 1},
        ["Which port?"],
    )
    assert [(one.model, one.input_tokens, round(one.cost_usd, 6)) for one in report.spend] == [
        ("test/strong", 200, 0.2),
        ("test/weak", 900, 0.09),
    ]
    assert [(error.tool, error.text, error.count) for error in report.tool_errors] == [
        ("shell", "broken 0 [exit code 1]", 6)
    ]
    (weak,) = report.models
    assert (weak.tasks, weak.first_try, weak.rescued_by_retry, weak.rescued_by_escalation, weak.first_try_rate) == (
        5,
        2,
        1,
        1,
        0.4,
    )
    assert (weak.cost_per_success_usd, node.report().tasks) == (pytest.approx(0.28 / 4), 7)
    node.skip(7200)
    assert node.report(since="1h").tasks == 0

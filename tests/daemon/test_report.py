"""The report, `why` and what needs a person, on a real database."""

import json
import shlex
from functools import partial

import pytest

from executor.api.account.needs import needs
from executor.core.log import RunningCharge, Usage
from tests.rig.box import job
from tests.rig.model import busy, failing, finish

PRICES = json.dumps({"test/weak": {"input": 100, "output": 0}, "test/strong": {"input": 1000, "output": 0}})  # 1¢, 10¢
ASK = {"a": {"ask": "Which?", "choices": ["this one", "-that"]}}
DEPLOY = {"a": {"run": "true", "approval": "Deploy?"}}


def test_attempts_tickets_and_rungs_each_add_up_to_the_cost(box, model):
    node = box.node(prices=PRICES, tool_failure_cutoff=1, tool_failure_retries=1)
    strong = model.script("strong", lambda request: failing if "hopeless" in request.prompt else "Done.")
    tasks = [
        node.run(prompt, model=model.sequence(name, *replies), escalate=strong, key=prompt)
        for prompt, name, replies in [
            ("easy", "weak", ["Done."]),
            ("twice", "weak", [failing, "Done."]),
            ("hopeless", "weak", [failing]),
            ("asks", "weak", [finish("blocked", "Which port?"), "Done."]),
            ("local", "own", [failing]),
        ]
    ]
    assert [one.usage.cost_usd for one in tasks[2].steps[0].attempts] == pytest.approx([0.01, 0.01, 0.1])
    assert node.why(tasks[2].id).cause == "The same tool error ended all 3 attempts: broken 0 [exit code 1]"
    model.script("weak", "Done.")
    node.settled(node.retry(tasks[2].id).id)
    node.settled(node.unblock(tasks[3].id, message="80").id)

    report = node.report()
    assert [(one.key, one.rung, one.model, round(one.usage.cost_usd, 6)) for one in report.tickets] == [
        ("local", "escalation", strong, 0.1),
        ("asks", "first try", "test/weak", 0.02),
        ("hopeless", "your retry", "test/weak", 0.13),
        ("twice", "retry 1", "test/weak", 0.02),
        ("easy", "first try", "test/weak", 0.01),
    ]
    assert [(one.rung, one.model, one.tries, one.rescues, one.usage.cost_usd) for one in report.rungs] == [
        ("first try", "test/own", 1, 0, None),
        ("first try", "test/weak", 4, 2, pytest.approx(0.05)),
        ("retry 1", "test/own", 1, 0, None),
        ("retry 1", "test/weak", 2, 1, pytest.approx(0.02)),
        ("escalation", strong, 2, 1, pytest.approx(0.2)),
        ("your retry", "test/weak", 1, 1, pytest.approx(0.01)),
    ]
    assert (report.cost_usd, report.unpriced_tokens, report.findings) == (pytest.approx(0.28), 220, [])


def test_a_window_counts_what_was_spent_in_it_and_tells_of_earlier_tasks_that_wait(box, model):
    node = box.node(prices=PRICES)
    weak = model.sequence("weak", finish("blocked", "Which port?"), "Done.")
    old = node.run(model=weak, group="g")
    node.run(ASK)
    node.skip(7200)
    node.settled(node.unblock(old.id, message="80").id)
    node.run(model=model.script("own", "Done."))
    report = node.report(since="1h")
    assert (report.tasks, report.cost_usd, report.needs_you, report.needs_you_earlier) == (1, None, [], 1)
    assert [(one.model, one.cost_usd, one.unpriced_tokens) for one in report.spent.models] == [
        (weak, pytest.approx(0.01), 0),
        ("test/own", None, 110),
    ]
    used = node.report(since="1h", group="g").spent.usage
    assert (used.cost_usd, used.unpriced_tokens) == (pytest.approx(0.01), 0)


def test_a_run_that_is_counted_again_charges_the_later_attempt_only_the_rest(box, model):
    node = box.node(prices=PRICES, tool_failure_cutoff=1)
    task = node.run(model=model.sequence("weak", failing, "Done."))
    (seq,) = node.sql("SELECT MIN(seq) FROM spend")[0]
    for tokens, dollars in ((150, 0.015), (400, 0.04), (50, 0.005)):  # the last has not yet counted the lost part
        total = RunningCharge(seq, "test/weak", Usage(tokens, 10, cost_usd=dollars), Usage(), "main", 0, last_seq=1000)
        node.call(node.services.store.logs.append, task.id, [], [total])
    used = [one.usage for one in node.get(task.id).steps[0].attempts]
    assert [(one.input_tokens, round(one.cost_usd, 6)) for one in used] == [(100, 0.01), (400, 0.04)]


def test_needs_are_in_order_and_only_those_that_are_listed_are_read(box, model):
    node = box.node()
    approval = node.run(DEPLOY).id
    question = node.run(ASK, group="g").id
    blocked = node.run(model=model.script("m", finish("blocked", "Which port?"))).id
    failed = node.run(job("echo no such table; false"), key="T-1").id
    stuck = node.start(job("true"), after=[failed])
    further = node.start(job("true"), after=[stuck])
    node.run(job("true"))
    paused = node.pause(node.start(job("true"), at="1d")).id
    node.start(job("true"), at="1d")
    beside = node.start(DEPLOY | {"b": {"run": "true", "node": "away"}})
    assert node.get(beside).status == "queued"
    assert node.needs() == [
        (beside, "approval"),
        (approval, "approval"),
        (question, "question"),
        (blocked, "blocked"),
        (paused, "paused"),
        (failed, "failed"),
        (further, "stuck"),
        (stuck, "stuck"),
    ]
    cause = f"It comes after task {failed} (T-1), which has failed. The command failed (exit code 1): no such table"
    assert (node.why(further).cause, node.report().needs_you[-1].reason) == (cause, cause)
    assert f"Cause: {cause}" in node.why(further).text

    store = node.services.store
    node.skip(60)
    read = []
    load = store.tasks.load_many
    store.tasks.load_many = lambda ids: read.extend(ids) or load(ids)
    listed, counts = node.call(partial(needs, store, str, failed_since=store.now(), group=None, limit=1))
    assert [one.id for one in listed] == [beside, question, blocked, paused, further]
    assert (set(read), counts["failed"], counts["stuck"]) == ({one.id for one in listed} | {stuck, failed}, 0, 2)
    listed, _ = node.call(partial(needs, store, str, failed_since=None, group="g", limit=9))
    assert [one.id for one in listed] == [question]


@pytest.mark.sqlite_only
def test_commands_work_as_they_are_pasted(box, model):
    node = box.node()
    ids = [
        node.run(DEPLOY).id,
        node.run(ASK).id,
        node.run(model=model.script("m", busy, "Done."), max_total_tokens=50).id,
    ]
    approval, question, blocked = node.report().needs_you
    assert approval.commands[0] == f"executor why {ids[0]}"
    assert approval.commands[1].endswith(f"--step a --digest {node.get(ids[0]).steps[0].gate.digest}")
    for command in (approval.commands[1], question.commands[1], *blocked.commands):
        box.cli(*shlex.split(command)[1:])
    assert [(task.success, task.output) for task in map(node.settled, ids)] == [
        (True, ""),
        (True, "-that"),
        (True, "Done."),
    ]


@pytest.mark.sqlite_only
def test_why_names_the_budgets_that_are_spent(box, model):
    node = box.node(prices=PRICES, model=model.script("weak", busy))
    tokens = node.why(node.run(group="a", group_max_cost=5, group_max_tokens=100).id)
    assert tokens.commands == [f"executor unblock {tokens.id} --group-max-tokens TOKENS"]
    assert [(one.option, one.cap, one.used) for one in tokens.budgets] == [("group_max_tokens", 100, 110)]
    both = node.why(node.run(group="b", group_max_cost=0.01, group_max_tokens=100).id)
    assert both.commands == [f"executor unblock {both.id} --group-max-cost DOLLARS --group-max-tokens TOKENS"]


@pytest.mark.sqlite_only
def test_one_command_frees_what_a_groups_cap_blocks_and_leaves_a_question_open(box, model):
    node = box.node(model=model.script("m", busy, "Done."))
    asking = node.run(model=model.script("asking", finish(status="blocked")), group="g", group_max_tokens=150)
    capped = [node.run(group="g") for _ in range(2)]
    commands = {need.id: need.commands for need in node.report().needs_you}
    assert commands[capped[0].id] == commands[capped[1].id]
    box.cli(*shlex.split(commands[capped[0].id][0])[1:])
    assert [bool(node.events(task.id, "unblocked")) for task in (asking, *capped)] == [False, True, True]

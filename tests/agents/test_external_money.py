"""What an external agent is charged, and how a cap stops it."""

import json
import shlex
import sys

import pytest

from executor.core.log import RunningCharge, Usage
from executor.daemon.metrics import Metrics
from tests.agents.scripted_programs import (
    IN_BACKGROUND,
    INIT,
    THREAD,
    TOOL_RESULT,
    item,
    read,
    reply,
    report,
    resumed,
    runs,
)
from tests.agents.test_external_agents import PEERS, result
from tests.rig.box import outcomes, running, until
from tests.rig.repositories import codes
from tests.spending_drill import MODELS, SpendingDrill

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(("agent", "seed"), list(zip(MODELS, (2, 5, 8, 1, 4), strict=True)))
def test_books_agree_with_the_providers_through_kills_and_throttling(box, agent, seed):
    found = SpendingDrill(box, agent, seed).run()
    assert found["lost"] and found["throttled"]


@pytest.mark.parametrize("dollars", [1.0, 0.4])
def test_claude_codes_budget_stop_is_charged_and_blocks(box, dollars):
    name = runs(box, "claude-code", [INIT, result(subtype="error_max_budget_usd", total_cost_usd=dollars)])
    task = box.node().run(model=name, max_cost=1)
    assert (outcomes(task), task.error.code, task.usage.cost_usd) == (["blocked"], "cost_budget", dollars)


def test_budget_stop_names_the_cap_that_is_spent_and_goes_on_if_that_has_been_raised(box):
    stop = [
        "touch begun; until [ -f go ]; do sleep .02; done",
        result(subtype="error_max_budget_usd", total_cost_usd=1),
    ]
    node = box.node(model=runs(box, "claude-code", stop))
    task_id = node.start(group="g", group_max_cost=1)
    until((box.work / "begun").exists)
    node.unblock(task_id, group_max_cost=2)
    box.write("go", "")
    task = node.settled(task_id)
    assert (outcomes(task), task.error.code, task.usage.cost_usd) == (["paused", "blocked"], "group_budget", 2)


def test_price_of_the_users_own_outranks_claude_codes_count(box):
    name = runs(box, "claude-code", [reply(1), report(5, 100_000)])
    task = box.node(prices='{"claude-code": {"input": 1, "output": 0}}').run(model=name, max_cost=1)
    assert (task.usage.cost_usd, "--max-budget-usd" in read(box, "arguments")) == (0.1, False)


@pytest.mark.parametrize("then", [TOOL_RESULT, reply(2, dollars=0.03)])
def test_it_is_stopped_at_the_cap_once_its_tool_has_ended_or_it_calls_its_model_again(box, then):
    name = runs(box, "claude-code", [INIT, reply(1), "sleep .3; touch ended", then, "sleep 5; touch late", result()])
    task = box.node().run(model=name, max_cost=0.2)
    assert (task.error.code, (box.work / "ended").exists(), (box.work / "late").exists()) == (
        "cost_budget",
        True,
        False,
    )


def test_last_reply_stands_although_it_spends_the_budget(box):
    name = runs(
        box, "claude-code", [reply(1, 0.03), TOOL_RESULT, reply(2, type="text", text="Done."), "sleep .2", result()]
    )
    assert box.node().run(model=name, max_cost=0.2).success


@pytest.mark.parametrize(("basis", "expected"), [("list", (0.2, None)), ("unknown", (None, 1.5))])
def test_estimate_gives_way_to_claude_codes_report_unless_that_is_a_guess(box, basis, expected):
    name = runs(box, "claude-code", [reply(1, model="claude-new"), "sleep .1", report(0.2, 100_000, basis)])
    usage = box.node().run(model=name).usage
    assert (usage.input_tokens, usage.cost_usd, usage.estimated_cost_usd) == (100_000, *expected)


@pytest.mark.parametrize("total", [report(0.9, 300_000), report(0.3, 100_000)], ids=["saved", "not saved"])
def test_crash_keeps_what_was_used_ends_the_agent_and_charges_nothing_twice(box, total):
    sleeper = box.sleeper()
    second = reply(2)
    second["message"]["content"] = []  # it is charged, but adds nothing to the log
    name = runs(box, "claude-code", [INIT, reply(1), TOOL_RESULT, second, sleeper], [INIT, reply(3), total])
    daemon, client = box.serve(failure_limit=1), box.client()
    task_id = client.start(model=name)
    until(lambda: client.get(task_id).usage.cost_usd == pytest.approx(0.6) and running(sleeper))
    daemon.crash()
    until(lambda: not running(sleeper))
    task = box.node(failure_limit=1).settled(task_id)
    assert (outcomes(task), resumed(box)) == (["lost", "succeeded"], [False, True])
    assert (task.usage.input_tokens, task.usage.cost_usd) == (300_000, pytest.approx(0.9))
    assert [attempt.usage.cost_usd for attempt in task.steps[0].attempts] == pytest.approx([0.6, 0.3])


def test_attempt_that_is_over_changes_no_charge(box):
    node = box.node(model=runs(box, "claude-code", [reply(1), result()]))
    task = node.run()
    (seq,) = node.sql("SELECT seq FROM spend")[0]
    late = RunningCharge(seq, "claude-code", Usage(1), Usage(), "main", 0, last_seq=seq)
    node.call(node.services.store.logs.append, task.id, [], [late])
    assert node.get(task.id).usage == task.usage


def test_metrics_count_a_running_charge_once(box):
    node = box.node(model=runs(box, "claude-code", [reply(1), "sleep .1", reply(2), "sleep .1", report(0.75, 200_000)]))
    metrics = Metrics(node.services.engine, node.node.dispatcher, node.node.attempts)
    node.run()
    lines = node.call(metrics.scrape).decode().splitlines()
    counted = [line.split()[-1] for line in lines if "_total{" in line and "claude-code" in line]
    assert counted == ["200000.0", "0.0", "0.75"]


def test_plain_codex_is_counted_at_the_fallback_price(box):
    used = {"type": "turn.completed", "usage": {"input_tokens": 100_000, "output_tokens": 1000}}
    node = box.node(model=runs(box, "codex", [THREAD, used]))
    task = node.run(max_cost=1, verify="false")
    assert (task.error.code, codes(task)) == ("cost_budget", ["unpriced_model"])
    assert (task.usage.cost_usd, task.usage.estimated_cost_usd) == (None, 1.575)
    assert "$1.5750 is a high estimate" in task.error.message
    assert (node.report().cost_usd, node.report().estimated_cost_usd) == (None, 1.575)
    assert "$1.57 estimated" in box.cli("report").stdout.replace("$1.58", "$1.57")


def test_cap_also_stops_a_subagent_that_works_on_after_a_result(box):
    first, second = (reply(number) | {"parent_tool_use_id": "t"} for number in (1, 2))
    name = runs(box, "claude-code", [INIT, IN_BACKGROUND, result(), first, "sleep .3", second, "sleep 5; touch late"])
    task = box.node().run(model=name, max_cost=0.2)
    assert (task.error.code, (box.work / "late").exists()) == ("cost_budget", False)


def test_codex_is_charged_after_a_crash_for_what_only_its_rollout_knows(box):
    def used(tokens):
        record = {"thread_id": "abc", "thread_token_usage": {"input_tokens": tokens}}
        return json.dumps({"type": "token_usage_record", "payload": record}) + "\n"

    rollout = box.home / ".codex/sessions/2026/01/01/rollout-2026-01-01T00-00-00-abc.jsonl"
    rollout.parent.mkdir(parents=True)
    rollout.write_text(used(100))
    name = runs(box, "codex", [THREAD, item("started", type="command_execution", command="make"), "sleep 60"])
    daemon, client = box.serve(), box.client()
    task_id = client.start(model=name, max_total_tokens=200)
    until(lambda: client.get(task_id).usage.input_tokens and client.texts(task_id, "tool"))
    daemon.crash()
    rollout.write_text(used(100) + used(250))
    task = box.node().settled(task_id)
    assert (task.error.code, task.usage.input_tokens, resumed(box)) == ("token_budget", 250, [False])
    assert [attempt.usage.input_tokens for attempt in task.steps[0].attempts] == [100, 150]


def test_acp_agent_that_has_loaded_its_session_after_a_crash_is_not_charged_twice(box):
    box.set(providers__peer__api="acp", providers__peer__command=shlex.join([*PEERS, "acp", "loads"]))
    sleeper = box.sleeper()
    daemon, client = box.serve(), box.client()
    task_id = client.start(f"true\n{sleeper}", model="peer")
    until(lambda: client.get(task_id).usage.cost_usd and running(sleeper))
    daemon.crash()
    task = box.node().settled(task_id)
    assert (outcomes(task), task.usage.cost_usd) == (["lost", "succeeded"], 0.5)


def test_cap_waits_for_the_last_reply_and_for_tools_that_run_side_by_side(box):
    both = reply(1)
    both["message"]["content"].append({"type": "tool_use", "id": "u", "name": "Bash"})
    name = runs(box, "claude-code", [both, TOOL_RESULT, "sleep .2; touch ended", reply(2), "sleep 5"])
    node = box.node(model=name)
    assert (node.run(max_cost=0.2).error.code, (box.work / "ended").exists()) == ("cost_budget", True)
    begun = {"type": "stream_event", "event": {"type": "message_start", "message": reply(2)["message"]}}
    runs(box, "claude-code", [reply(1, 0.03), TOOL_RESULT, begun, "sleep .2", result()])
    assert node.run(max_cost=0.2).success


def test_claude_code_that_counts_anew_when_it_is_resumed_is_charged_for_each_run(box):
    def ended(dollars):
        counts = {"outputTokens": 10}
        return result(
            total_cost_usd=dollars, usage={"output_tokens": 10}, modelUsage={"m": counts}, result=str(dollars)
        )

    name = runs(box, "claude-code", [INIT, ended(0.5)], [INIT, ended(0.75)])
    assert box.node().run(model=name, verify="test -f prompt2").usage.cost_usd == 1.25


def test_output_of_claude_codes_subagents_is_charged_from_their_transcripts(box):
    message = reply(1)["message"]
    line = json.dumps({"type": "assistant", "message": message | {"usage": {"output_tokens": 5000}}})
    folder = "~/.claude/projects/work/abc/subagents"
    written = f"mkdir -p {folder}; echo '{line}' > {folder}/agent-a.jsonl; sleep .7"
    first, second = (reply(number) | {"parent_tool_use_id": "t"} for number in (1, 2))
    name = runs(box, "claude-code", [INIT, first, written, second, "sleep 5"], [INIT, result()])
    node = box.node()
    task = node.run(model=name, max_total_tokens=104_000)
    assert (task.error.code, task.usage.input_tokens, task.usage.output_tokens) == ("token_budget", 200_000, 5000)
    node.unblock(task.id, max_total_tokens=10**6)
    assert node.settled(task.id).usage == task.usage


ACP = """
import json, sys, time
say = lambda **message: print(json.dumps({"jsonrpc": "2.0", **message}), flush=True)
counts = lambda n: dict(inputTokens=10 * n, cachedReadTokens=80 * n, outputTokens=10 * n, totalTokens=100 * n)
for request in map(json.loads, sys.stdin):
    result = {"protocolVersion": 1, "sessionId": "s"}
    if request["method"] == "session/prompt":
        for n in range(1, int(sys.argv[1])):
            update = {"sessionUpdate": "usage_update", "used": 1, "size": 2, "cumulativeUsage": counts(n)}
            say(method="session/update", params={"sessionId": "s", "update": update})
            time.sleep(0.3)
        result = {"stopReason": "end_turn", "usage": counts(2)}
    say(id=request["id"], result=result)
"""


@pytest.mark.parametrize(("updates", "tokens"), [(0, (180, 20)), (20, (270, 30))])
def test_acp_agents_tokens_count_from_its_reply_or_as_it_goes(box, updates, tokens):
    command = shlex.join([sys.executable, str(box.write("agent.py", ACP)), str(updates)])
    node = box.node(providers__peer__api="acp", providers__peer__command=command)
    task = node.run(model="peer", max_total_tokens=150, verify="false")
    assert (task.error.code, task.usage.input_tokens, task.usage.output_tokens) == ("token_budget", *tokens)

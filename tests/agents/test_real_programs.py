"""Claude Code and Codex themselves, against the scripted model. docs/architecture.md says how to run this."""

import json
import os
import re
import time
from datetime import datetime
from pathlib import Path

import psutil
import pytest

from tests.rig import wires
from tests.rig.box import PATH, is_alive, outcomes, running, until
from tests.rig.logins import log_in
from tests.rig.model import Held, Raw, Say, call, error, failing
from tests.rig.model import any_shell as shell
from tests.rig.repositories import codes
from tests.spending_drill import SpendingDrill

PROGRAMS = os.environ.get("AGENT_PROGRAMS")
pytestmark = pytest.mark.skipif(not PROGRAMS, reason="AGENT_PROGRAMS does not name a folder with claude and codex")


@pytest.fixture(params=["claude-code/claude-sonnet-4-5", "codex/gpt-5.2"])
def agent(request, box, model):
    assert not any(line.split()[0] != "Iface" for line in Path("/proc/net/route").read_text().splitlines()), (
        "run this in a network namespace that has only loopback"
    )
    box.set(PATH=f"{PROGRAMS}:{PATH}", sandbox="require", tool_failure_retries=0, tool_failure_cutoff=2)
    box.set(providers__claude_code__base_url=model.root, providers__claude_code__api_key="made-up-key")
    box.set(providers__codex__base_url=model.url, CLAUDE_CODE_MAX_RETRIES=0)
    return request.param


def test_it_reaches_its_provider_with_no_network_and_outlives_a_command_that_takes_too_much(box, model, agent):
    hog = shell("/usr/bin/python3 -c 'import time; taken = b\"x\" * 2_000_000_000; time.sleep(60)'")
    model.script(agent.partition("/")[2], hog, shell("curl -s https://unlisted.invalid/; touch made"), "All done.")
    node = box.node(network="none", max_memory="1GB")
    task = node.run(model=agent, verify="test -f made")
    log = "".join(entry.text for entry in node.logs(task.id))
    assert (outcomes(task), "MAX_MEMORY" in log, "to unlisted.invalid:443" in log) == (["succeeded"], True, True), log


def test_it_finishes_what_a_model_failed(box, model, agent):
    model.script(agent.partition("/")[2], shell("exit 3"), shell("echo hi > made"), "All done.")
    node = box.node()
    task = node.run(model=model.script("weak", failing), escalate=agent, verify="test -f made")
    log = [entry for entry in node.logs(task.id) if entry.attempt == 2]
    assert (outcomes(task), task.output) == (["failed", "succeeded"], "All done."), log
    assert [entry.type for entry in log if entry.type.startswith("tool_")] == [
        "tool_error",
        "tool_result",
        "tool_result",
    ]
    assert task.usage.cost_usd > 0


def replies(model, agent):
    """The requests of its conversation, without those that a program makes on the side."""
    return [request for request in model.asked(agent.partition("/")[2]) if request.body.get("tools")]


def words(messages):
    return re.findall(r"Do the job|First\.|is missing|touch made", str(messages))


MISSING = "test -f made || { echo 'made is' missing; exit 1; }"


def test_it_is_resumed_for_a_repair_and_for_a_warning_and_charged_once(box, model, agent):
    script = ("First.", shell("touch made made.orig"), "Second.", "It is needed.")
    model.script(agent.partition("/")[2], *script)
    box.repository()
    node = box.node(prices=json.dumps({"codex/gpt-5.2": {"input": 3, "output": 15}}))
    task = node.run(model=agent, verify=MISSING, worktree=True)
    assert (outcomes(task), task.output, codes(task)) == (["succeeded"], "Second.", ["stray_files"])
    assert task.warnings[0].message.endswith("It is needed.")
    asked = replies(model, agent)
    assert [request.turn for request in asked] == [0, 1, 2, 3]
    assert words(asked[1].messages) == ["Do the job", "First.", "is missing"]
    for key in ("system", "instructions", "tools", "prompt_cache_key"):
        assert all(request.body.get(key) == asked[0].body.get(key) for request in asked), key
    assert (task.usage.input_tokens, task.usage.cost_usd) == (400, pytest.approx(0.0018))
    assert len(node.events(task.id, "repair-started")) == 1


def test_its_repair_survives_a_kill(box, model, agent):
    held = Held(shell("touch made"))
    model.script(agent.partition("/")[2], "First.", held, "Second.")
    daemon = box.serve()
    task_id = box.client().start(model=agent, verify=MISSING)
    assert held.asked.wait(60)
    daemon.crash()
    model.script(agent.partition("/")[2], "First.", shell("touch made"), shell("touch made"), "Second.")
    task = box.node().settled(task_id)
    held.release()
    assert (outcomes(task), task.output) == (["lost", "succeeded"], "Second.")
    assert [request.turn for request in replies(model, agent)].count(0) == 1


def test_conversation_that_it_has_lost_is_begun_anew(box, model, agent):
    model.sequence(agent.partition("/")[2], "First.", shell("touch made"), "Second.")
    box.set(sandbox_writable=f"{box.home}/.claude,{box.home}/.codex")
    task = box.node().run(model=agent, verify=f"rm -rf ~/.claude/projects ~/.codex/sessions; {MISSING}")
    assert (outcomes(task), replies(model, agent)[1].turn) == (["succeeded"], 0)
    assert {"Do the job", "is missing"} <= set(words(replies(model, agent)[1].messages))


@pytest.mark.parametrize("agent", ["claude-code/claude-sonnet-4-5"], indirect=True)
def test_claude_codes_repair_has_the_turns_and_the_dollars_that_are_left(box, model, agent):
    model.script(agent.partition("/")[2], shell("true"), "First.", shell("true"), shell("touch made"), "Second.")
    node = box.node(failure_limit=1)
    assert outcomes(node.run(model=agent, verify=MISSING, max_turns=3)) == ["out_of_turns"]
    task = node.run(model=agent, verify=MISSING, max_cost=0.0024)
    assert (outcomes(task), task.usage.cost_usd) == (["succeeded"], pytest.approx(0.00225))


def test_its_streak_is_cut_off_and_a_model_finishes(box, model, agent):
    model.script(agent.partition("/")[2], shell("false"))
    task = box.node().run(model=agent, escalate=model.script("strong", "Done."))
    assert (outcomes(task), task.steps[0].attempts[0].streak) == (["failed", "succeeded"], 2)


def test_its_bad_key_blocks(box, model, agent):
    model.script(agent.partition("/")[2], error(401, "invalid key", type="authentication_error"))
    assert box.node().run(model=agent).error.code == "auth"


CLAUDE = pytest.mark.parametrize("agent", ["claude-code/claude-sonnet-4-5"], indirect=True)
CODEX = pytest.mark.parametrize("agent", ["codex/gpt-5.2"], indirect=True)
PRICES = json.dumps({"codex/gpt-5.2": {"input": 3, "output": 15}})
A_CALL = 0.00045


def slowly(reply):
    return lambda request: time.sleep(0.5) or reply


def test_it_is_stopped_at_the_cap_and_goes_on_in_its_conversation_under_a_higher_one(box, model, agent):
    model.script(agent.partition("/")[2], *[slowly(shell("true"))] * 6, "Done.")
    node = box.node(prices=PRICES)
    task = node.run(model=agent, max_cost=0.001)
    assert (outcomes(task), task.error.code) == (["blocked"], "cost_budget")
    assert task.usage.cost_usd == pytest.approx(3 * A_CALL)
    assert len(replies(model, agent)) <= 4
    node.unblock(task.id, max_cost=1)
    task = node.settled(task.id)
    assert (task.output, [request.turn for request in replies(model, agent)].count(0)) == ("Done.", 1)
    assert round(task.usage.cost_usd / A_CALL, 6) in range(len(replies(model, agent)) - 1, len(model.requests) + 1)


def test_it_is_stopped_at_a_cap_in_tokens(box, model, agent):
    model.script(agent.partition("/")[2], slowly(shell("true")))
    task = box.node().run(model=agent, max_total_tokens=300)
    assert (task.error.code, task.usage.input_tokens, task.usage.output_tokens) == ("token_budget", 300, 30)


def test_turn_that_fails_is_charged(box, model, agent):
    model.script(agent.partition("/")[2], shell("true"), shell("true"), error(400, "No.", type="invalid_request_error"))
    task = box.node(prices=PRICES).run(model=agent)
    assert (task.status, task.usage.cost_usd) == ("failed", pytest.approx(2 * A_CALL))


def test_it_dies_with_its_node_and_is_resumed_with_what_it_had_used(box, model, agent):
    held = Held(shell("true"))
    name = model.script(agent.partition("/")[2], shell("true"), shell("sleep 1"), held, shell("true")).partition("/")[2]
    box.set(prices=PRICES)
    daemon, client = box.serve(), box.client()
    task_id = client.start(model=agent)
    assert held.asked.wait(60)
    until(lambda: client.get(task_id).usage.cost_usd == pytest.approx(2 * A_CALL))
    started = psutil.Process(daemon.pid).children(recursive=True)
    assert any(process.name() in ("claude", "codex") for process in started)
    daemon.crash()
    until(lambda: not any(map(is_alive, started)))
    held.release()
    model.sequence(name, "Done.")
    task = box.node().settled(task_id)
    assert (outcomes(task), replies(model, agent)[-1].turn >= 2) == (["lost", "succeeded"], True)
    assert task.usage.cost_usd == pytest.approx(3 * A_CALL)


def test_it_waits_for_a_subscriptions_reset_and_goes_on_in_its_conversation(box, model, agent):
    resets_at = int(time.time()) + 3 * 86_400
    headers = {"status": "rejected", "reset": str(resets_at), "representative-claim": "seven_day"}
    headers = {f"anthropic-ratelimit-unified-{name}": value for name, value in headers.items()}
    kind = "rate_limit_error" if "claude" in agent else "usage_limit_reached"
    name = agent.partition("/")[2]
    model.script(name, shell("true"), error(429, "Limit.", headers, type=kind, resets_at=resets_at))
    log_in(box)
    node = box.node(providers__claude_code__auth="login", TZ="Asia/Tokyo", lease="30d")
    task_id = node.start(model=agent)
    step = node.until(task_id, lambda task: task.steps[0].not_before).steps[0]
    assert 0 <= datetime.fromisoformat(step.not_before).timestamp() - resets_at < 65
    model.sequence(name, "Done.")
    node.skip(3 * 86_400 + 65)
    task = node.settled(task_id)
    assert (outcomes(task), task.steps[0].retries) == (["throttled", "succeeded"], 0)
    assert replies(model, agent)[-1].turn >= 1


@CODEX
def test_codex_that_is_out_of_credits_blocks(box, model, agent):
    headers = {"x-codex-rate-limit-reached-type": "workspace_owner_credits_depleted"}
    model.script("gpt-5.2", error(429, "Limit.", headers, type="usage_limit_reached"))
    assert box.node().run(model=agent).error.code == "quota"


@pytest.mark.parametrize(("auth", "billed"), [("", "made-up-key"), ("key", "made-up-key"), ("login", "subscriber")])
def test_which_account_is_billed(box, model, agent, auth, billed):
    model.script(agent.partition("/")[2], shell("echo ok"), "Done.")
    token = log_in(box)
    box.set(providers__claude_code__api_key="", ANTHROPIC_API_KEY="made-up-key", CODEX_API_KEY="made-up-key")
    box.set(providers__claude_code__auth=auth, providers__codex__auth=auth, pass_env="*_API_KEY")
    task = box.node().run(model=agent)
    sent = {one.headers.get("x-api-key") or one.headers["authorization"].split()[1] for one in model.requests}
    assert (task.success, sent) == (True, {billed.replace("subscriber", token)})
    assert codes(task) == ([] if auth else ["key_outranks_login"])
    said = box.cli("doctor", "--model", agent).stdout
    assert ("the subscription that" if auth == "login" else "the key from") in " ".join(said.split())


@CLAUDE
def test_key_from_claude_codes_own_settings_is_not_taken_for_its_login(box, model, agent):
    model.script("claude-sonnet-4-5", slowly("Done."))
    log_in(box)
    (box.home / ".claude/settings.json").write_text('{"apiKeyHelper": "echo made-up-key"}')
    task = box.node(providers__claude_code__auth="login").run(model=agent)
    assert (task.error.code, "settings.json" in task.error.message) == ("auth", True)


@CLAUDE
def test_claude_code_is_waited_for_while_a_command_runs_in_the_background(box, model, agent):
    model.script(
        "claude-sonnet-4-5", call("Bash", command="sleep 6; touch late", run_in_background=True), "Begun.", "Done."
    )
    task = box.node().run(model=agent)
    assert (task.output, (box.work / "late").exists(), task.usage.cost_usd) == (
        "Done.",
        True,
        pytest.approx(3 * A_CALL),
    )


def delegating(request):
    if "Its part" in json.dumps(request.messages[0]):
        return [shell("sleep 6; touch late"), "My part is done."][min(request.turn, 1)]
    return [call("Agent", description="A part", prompt="Its part"), "Begun.", "Done."][min(request.turn, 2)]


@CLAUDE
def test_claude_code_is_waited_for_while_a_subagent_works(box, model, agent):
    model.script("claude-sonnet-4-5", delegating)
    task = box.node().run(model=agent)
    assert (task.output, (box.work / "late").exists(), task.usage.cost_usd) == (
        "Done.",
        True,
        pytest.approx(5 * A_CALL),
    )


@CLAUDE
def test_subagent_that_claude_code_gives_up_on_is_no_success(box, model, agent):
    model.script("claude-sonnet-4-5", delegating)
    box.set(CLAUDE_CODE_PRINT_BG_WAIT_CEILING_MS=500)
    task = box.node().run({"a": {"agent": "Go.", "effect": "once"}}, model=agent)
    assert (task.status, "(A part)" in task.error.message) == ("failed", True)


def test_server_that_it_leaves_running_is_stopped_and_it_is_asked_if_it_is_done(box, model, agent):
    sleeper = box.sleeper()
    start = call("Bash", command=sleeper, run_in_background=True)
    if "codex" in agent:
        start = call("exec_command", cmd=sleeper, yield_time_ms=300)
    model.script(agent.partition("/")[2], start, "Begun.", "Done.")
    task = box.node(tool_timeout="2s").run(model=agent)
    assert (outcomes(task), task.output, running(sleeper)) == (["succeeded"], "Done.", [])
    assert "Nothing of yours is running now" in json.dumps(replies(model, agent)[-1].messages)


@CODEX
@pytest.mark.parametrize("fork", [False, True])
def test_codexs_subagents_are_charged(box, model, agent, fork):
    def reply(request):
        if "Its part" in json.dumps([one for one in request.messages if one.get("role") == "user"]):
            return "My part is done."
        if request.turn != 1:
            return {0: shell("true"), 2: shell("sleep 2")}.get(request.turn, "Done.")
        body, headers = wires.render(request, call("spawn_agent", message="Its part", fork_context=fork))
        return Raw(200, body.replace('"name": "spawn', '"namespace": "multi_agent_v1", "name": "spawn'), headers)

    model.script("gpt-5.2", reply)
    task = box.node().run(model=agent)
    assert any("Its part" in request.last for request in model.requests)
    assert "Nothing of yours" not in str([request.messages for request in model.requests])
    assert (task.success, task.usage.input_tokens) == (True, 100 * len(model.requests))


@pytest.mark.parametrize("seed", range(3))
def test_its_books_agree_with_the_providers(box, agent, seed):
    SpendingDrill(box, agent.partition("/")[0], seed, PROGRAMS).run()


@CLAUDE
def test_cap_stops_claude_codes_subagent_by_its_output(box, model, agent):
    def reply(request):
        if "Its part" not in json.dumps(request.messages[0]):
            return call("Agent", description="A part", prompt="Its part", run_in_background=False)
        body, headers = wires.render(request, Say(calls=shell("true")(request).calls, usage=(100, 8000)))
        start, mark, end = body.rpartition("event: content_block_start")
        return Raw(200, (time.sleep(0.7) or part for part in (start, mark + end)), headers)

    model.script("claude-sonnet-4-5", reply)
    task = box.node().run(model=agent, max_total_tokens=20_000)
    assert (task.error.code, task.usage.output_tokens // 8000, len(model.requests) <= 6) == ("token_budget", 3, True)


@CLAUDE
def test_prompt_that_starts_like_a_command_reaches_claude_codes_model(box, model, agent):
    model.sequence("claude-sonnet-4-5", "Mended.")
    assert box.node().run("/export returns a 500.", model=agent).output == "Mended."


def test_empty_reply_is_no_answer(box, model, agent):
    model.script(agent.partition("/")[2], shell("true"), "")
    task = box.node().run(model=agent)
    assert (task.status, "no final answer" in task.error.message) == ("failed", True)

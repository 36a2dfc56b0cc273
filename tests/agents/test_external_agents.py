import json
import shlex
import sys

import pytest

from tests.rig.box import ROOT, outcomes, running
from tests.rig.model import failing

PEERS = [sys.executable, str(ROOT / "tests" / "agents" / "peers.py")]


def printing(box, provider, events, then=""):
    """Stands a script that prints these events in for the provider's program."""
    box.write("events", "".join(json.dumps(event) + "\n" for event in events))
    script = box.write("agent.sh", f'echo "$@" > arguments; env > environment; cat events; {then}')
    box.set(**{f"providers__{provider.replace('-', '_')}__command": f"sh {script}"})
    return provider


def claude(role, **block):
    return {
        "type": role,
        "message": {"id": "m1", "model": "claude-sonnet-4-5", "content": [block], "usage": {"input_tokens": 1000}},
    }


def result(**fields):
    return {"type": "result", "subtype": "success", "result": "All done.", **fields}


def command(number, **fields):
    return {
        "type": "item.completed",
        "item": {"id": str(number), "type": "command_execution", "command": "make", "status": "completed", **fields},
    }


CLAUDE_FAILS = [
    claude("assistant", type="tool_use", id="t", name="Bash", input={}),
    claude("user", type="tool_result", tool_use_id="t", is_error=True, content=[{"type": "text", "text": "boom"}]),
]
TURN_DONE = {"type": "turn.completed", "usage": {"input_tokens": 70, "output_tokens": 7}}


@pytest.mark.parametrize(
    ("provider", "events", "then", "expected"),
    [
        ("claude-code", [result()], "exit 1", ["succeeded"]),
        ("claude-code", [], "exit 0", ["failed"]),
        ("claude-code", CLAUDE_FAILS, "exit 0", ["failed"] * 3),
        ("claude-code", [result(is_error=True, api_error_status=401)], "", ["blocked"]),
        ("claude-code", [result(is_error=True, result="Not logged in · Please run /login")], "", ["blocked"]),
        ("claude-code", [result(subtype="error_max_turns")], "", ["out_of_turns"] * 2),
        ("codex", [{"type": "error", "message": "Reconnecting"}, TURN_DONE], "", ["succeeded"]),
        ("codex", [command(n, exit_code=1) for n in range(5)] + [TURN_DONE], "", ["failed"] * 3),
        ("codex", [command(1, exit_code=None)], "", ["failed"] * 3),
        (
            "codex",
            [{"type": "turn.failed", "error": {"message": "unexpected status 401 Unauthorized"}}],
            "",
            ["blocked"],
        ),
    ],
)
def test_terminal_event_decides_and_failed_commands_make_a_streak(box, provider, events, then, expected):
    name = printing(box, provider, events, then)
    assert outcomes(box.node().run(model=name)) == expected


def test_agent_that_lingers_after_its_verdict_is_killed_and_its_cost_recorded(box, monkeypatch):
    monkeypatch.setattr("executor.agents.external.program.EXIT_GRACE_S", 0.1)
    sleeper = box.sleeper()
    printing(
        box,
        "claude-code",
        [result(total_cost_usd=0.5, usage={"input_tokens": 1, "cache_read_input_tokens": 9})],
        sleeper,
    )
    task = box.node(ANTHROPIC_API_KEY="its-own-key", OPENAI_API_KEY="not-its-key").run(
        model="claude-code/opus", max_cost=2
    )
    assert (task.output, task.usage.cost_usd, task.usage.input_tokens, running(sleeper)) == ("All done.", 0.5, 10, [])
    assert "--model opus --max-budget-usd 2.0000" in (box.work / "arguments").read_text()
    assert [line for line in box.lines("environment") if "API_KEY" in line] == ["ANTHROPIC_API_KEY=its-own-key"]


def test_agent_that_is_cut_off_is_charged_for_what_it_used(box):
    printing(box, "claude-code", CLAUDE_FAILS * 5, "sleep 30")
    assert box.node(tool_failure_retries=0).run(model="claude-code").usage.cost_usd == pytest.approx(0.003)


def test_acp_agent_finishes_what_a_model_failed(box, model):
    node = box.node(
        providers__peer__api="acp", providers__peer__command=shlex.join([*PEERS, "acp"]), tool_failure_retries=0
    )
    task = node.run(
        "false\ntouch made", model=model.script("weak", failing), escalate="peer/big", verify="test -f made"
    )
    assert (outcomes(task), task.output, task.usage.cost_usd) == (["failed", "succeeded"], "Done by big", 0.25)
    assert [entry.type for entry in node.logs(task.id) if entry.tool == "execute"] == [
        "tool",
        "tool_error",
        "tool",
        "tool_result",
    ]


def test_model_finishes_what_an_acp_agent_failed(box, model):
    node = box.node(
        providers__peer__api="acp", providers__peer__command=shlex.join([*PEERS, "acp"]), tool_failure_retries=0
    )
    task = node.run("false\n" * 5 + "sleep 1; touch ran", model="peer", escalate=model.script("strong", "Done."))
    assert (outcomes(task), task.steps[0].attempts[0].streak, (box.work / "ran").exists()) == (
        ["failed", "succeeded"],
        5,
        False,
    )


def test_acp_agent_that_exits_fails_with_its_last_words(box):
    task = box.node(providers__peer__api="acp", providers__peer__command="sh -c 'echo no licence >&2; exit 3'").run(
        model="peer"
    )
    assert (task.status, "no licence" in task.error.message) == ("failed", True)

"""Claude Code and Codex themselves, against the scripted model. docs/architecture.md says how to run this."""

import os
from pathlib import Path

import pytest

from tests.rig.box import PATH, outcomes
from tests.rig.model import call, error, failing

PROGRAMS = os.environ.get("AGENT_PROGRAMS")
pytestmark = pytest.mark.skipif(not PROGRAMS, reason="AGENT_PROGRAMS does not name a folder with claude and codex")


def shell(command):
    def reply(request):
        tools = [tool.get("name") for tool in request.body.get("tools", ())]
        name = next((name for name in ("Bash", "exec_command", "shell_command") if name in tools), None)
        return call(name, **{"cmd" if name == "exec_command" else "command": command}) if name else "A title"

    return reply


@pytest.fixture(params=["claude-code/claude-sonnet-4-5", "codex/gpt-5.2"])
def agent(request, box, model):
    assert not any(line.split()[0] != "Iface" for line in Path("/proc/net/route").read_text().splitlines()), (
        "run this in a network namespace that has only loopback"
    )
    box.set(PATH=f"{PROGRAMS}:{PATH}", sandbox="require", tool_failure_retries=0, tool_failure_cutoff=2)
    box.set(providers__claude_code__base_url=model.root, providers__claude_code__api_key="made-up-key")
    box.set(providers__codex__base_url=model.url, CLAUDE_CODE_MAX_RETRIES=0)
    return request.param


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


def test_its_streak_is_cut_off_and_a_model_finishes(box, model, agent):
    model.script(agent.partition("/")[2], shell("false"))
    task = box.node().run(model=agent, escalate=model.script("strong", "Done."))
    assert (outcomes(task), task.steps[0].attempts[0].streak) == (["failed", "succeeded"], 2)


def test_its_bad_key_blocks(box, model, agent):
    model.script(agent.partition("/")[2], error(401, "invalid key", type="authentication_error"))
    assert box.node().run(model=agent).error.code == "auth"

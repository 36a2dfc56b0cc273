import json
import re
import socket
import subprocess
import sys

import pytest

from tests.agents.test_external_agents import PEERS
from tests.rig.box import default_sandbox, running, until
from tests.rig.model import call, finish, sh


def configure(box, **servers):
    box.set(mcp_config=box.write("../mcp.json", json.dumps({"mcpServers": servers})))


def offered(request):
    return [tool["function"]["name"] for tool in request.body["tools"]]


def test_reference_server_works_and_a_steps_tools_narrow_it(box, model):
    configure(
        box,
        time={"command": sys.executable, "args": ["-m", "mcp_server_time", "--local-timezone", "UTC"]},
        unused={"command": "touch", "args": "started"},
    )
    name = model.script("m", call("time__get_current_time", timezone="Asia/Tokyo"), sh("true"), finish())
    node = box.node()
    task = node.run({"a": {"agent": "Go.", "tools": ["time__get_current_time"]}}, model=name)
    assert (offered(model.requests[0]), (box.work / "started").exists()) == (
        ["time__get_current_time", "finish"],
        False,
    )
    assert ("+09:00" in node.texts(task.id, "tool_result")[0], "no tool" in node.texts(task.id, "tool_error")[0]) == (
        True,
        True,
    )


def test_server_that_errs_hangs_or_dies_harms_only_that_call_and_leaves_no_process(box, model):
    configure(
        box, peer={"command": PEERS[0], "args": [PEERS[1], "mcp", str(box.folder)], "env": {"GREETING": "${WORD}"}}
    )
    calls = [call("peer__refuse"), call("peer__hang"), call("peer__die"), call("peer__echo", text="hello")]
    node = box.node(tool_timeout=2, WORD="there")
    task = node.run(model=model.script("m", *calls, "Done."))
    assert (task.status, len(node.texts(task.id, "tool_error")), node.texts(task.id, "tool_result")) == (
        "succeeded",
        3,
        ["hello there"],
    )
    assert not running(f"mcp {box.folder}")


def test_server_that_never_answers_is_killed_and_the_task_goes_on(box, model):
    sleeper = box.sleeper()
    configure(box, mute={"command": "sleep", "args": sleeper.split()[1:]}, missing={"command": "no-such-server"})
    task = box.node(mcp_start_timeout=0.5).run(model=model.script("m", sh("true"), "Done."))
    (warning,) = task.warnings
    assert (task.status, warning.code, running(sleeper)) == ("succeeded", "mcp_unavailable", [])
    assert ("did not answer" in warning.message, "no such program" in warning.message) == (True, True)


@pytest.mark.parametrize(
    ("transport", "kind", "path"),
    [
        ("streamable-http", "http", "mcp"),
        pytest.param("sse", "sse", "sse", marks=pytest.mark.slow),
        pytest.param("sse", None, "sse", marks=pytest.mark.slow),
    ],
)
def test_server_at_an_address(box, model, transport, kind, path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with subprocess.Popen(
        [*PEERS, "mcp", str(port), transport], env=box.env, stderr=subprocess.PIPE, stdout=subprocess.DEVNULL
    ) as server:
        try:
            until(lambda: b"running on" in server.stderr.readline())
            configure(box, web={"type": kind, "url": f"http://127.0.0.1:{port}/{path}"})
            node = box.node()
            task = node.run(model=model.script("m", call("web__echo", text="hi"), "Done."))
        finally:
            server.kill()
    assert node.texts(task.id, "tool_result") == ["hi"]


def lax(*tools):
    return {"command": PEERS[0], "args": [PEERS[1], "lax-mcp", json.dumps(tools)]}


@pytest.mark.slow
def test_faulty_tools_spoil_neither_their_server_nor_the_request_and_results_arrive_whole(box, model):
    either = {"anyOf": [{"properties": {"result": {"type": "object"}}}, {"required": ["other"]}]}
    tools = [{"name": "either", "inputSchema": either, "outputSchema": {"type": "array"}}, {"name": "bare"}, {}, 7]
    configure(box, peer=lax(*tools) | {"env": {"PEER_TOKEN": "sésame-ouvre"}})
    image = {"type": "image", "mimeType": "image/png", "data": "AAAA"}
    results = [
        {"content": [image], "structuredContent": {"key": "sésame-ouvre"}},
        {"content": [{"type": "text", "text": "Found."}], "structuredContent": {"rows": "sésame-ouvre" * 6000}},
        {"content": [{"type": "hologram"}]},
    ]
    node = box.node()
    task = node.run(model=model.script("m", *(call("peer__either", result=one) for one in results), "Done."))
    shown = {tool["function"]["name"]: tool["function"] for tool in model.requests[0].body["tools"]}
    assert shown["peer__either"]["parameters"] == {"type": "object", "properties": {"result": {"type": "object"}}}
    assert '{"required":["other"]}' in shown["peer__either"]["description"]
    assert shown["peer__bare"]["parameters"] == {"type": "object", "properties": {}}
    assert json.loads(model.requests[1].last)["content"].endswith('image/png, 3 bytes]\n{"key": "[masked]"}')
    assert "characters left out" in model.requests[2].last
    assert not re.search("same|uvre", model.requests[2].last)  # a cut before masking would leave half a secret
    assert "not valid MCP" in node.texts(task.id, "tool_error")[0]


@pytest.mark.slow
def test_editors_file_decides_where_servers_run_and_those_that_cannot_are_reported(box, model):
    box.write("sub/file", "")
    secrets = box.write("../peer.env", "PEER_TOKEN=open-sesame\n")
    peer = lax({"name": "where"}, {"name": "drop"})
    servers = {
        "peer": peer | {"cwd": "${workspaceFolder}/sub", "envFile": str(secrets), "excludeTools": ["drop"]},
        "asks": {"command": "touch", "args": ["started", "${input:key}"]},
        "lost": peer | {"cwd": "nowhere"},
    }
    box.set(mcp_config=box.write("../mcp.json", "// Ours\n" + json.dumps({"servers": servers})))
    node = box.node()
    task = node.run(model=model.script("m", call("peer__where"), "Done."))
    assert [name for name in offered(model.requests[0]) if "__" in name] == ["peer__where"]
    assert json.loads(model.requests[1].last)["content"] == f"{box.work}/sub [masked]"
    assert not (box.work / "started").exists()
    (warning,) = task.warnings
    assert warning.code == "mcp_unavailable"
    assert "${input:key}" in warning.message
    assert "nowhere, is not a folder" in warning.message


def test_doctor_finds_a_broken_escalation_target_and_a_dead_server(box, model):
    box.set(model=model.script("m", sh("echo ok")), escalation_model=model.script("toolless", "I cannot."))
    configure(box, missing={"command": "no-such-server"}, peer=lax({"name": "where"}))
    checks = {check["name"]: check for check in box.json("doctor", status=1)["checks"]}
    assert checks["MCP server peer"]["message"] == "1 tool"
    found = {name: check["status"] for name, check in checks.items()}
    assert found == {
        "database": "ok",
        "disk": "ok",
        **({"sandbox": "ok", "limits": "ok"} if default_sandbox() == "auto" else {"sandbox": "warning"}),
        "MCP server missing": "failed",
        "MCP server peer": "ok",
        "model": "ok",
        "escalation model": "failed",
    }
    assert (len(model.requests), box.client().tasks()) == (2, [])


def test_step_that_fails_while_servers_are_open_keeps_its_own_reason(box, model):
    configure(box, broken={"command": "false"})
    steps = {"a": {"run": "echo text"}, "b": {"agent": "{{ steps.a.output * 3 }}", "needs": "a"}}
    assert box.node().run(steps, model=model.script("m", "Done.")).error.code == "template_error"

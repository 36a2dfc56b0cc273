"""What we send, turn after turn, through a real node."""

import json
import ssl
from collections.abc import Iterator

import pytest
import trustme
from pydantic import TypeAdapter

from executor.agents.tools import BuiltInTool
from tests.rig.model import Raw, Say, ScriptedModel, busy, error, finish, sh
from tests.rig.wires import delta, sse

OVERFLOW = error(400, "This model's maximum context length is 4096 tokens")


def node_for(box, model, api, **settings):
    return box.node(
        providers__test__api=api, providers__test__base_url=model.root if api == "anthropic" else model.url, **settings
    )


def official_type(api, stream):
    from anthropic.types import message_create_params as messages
    from openai.types.chat import completion_create_params as chat
    from openai.types.responses import response_create_params as responses

    module, name = {
        "anthropic": (messages, "Message"),
        "openai-chat": (chat, "Completion"),
        "openai-responses": (responses, "Response"),
    }[api]
    return TypeAdapter(getattr(module, f"{name}CreateParams{'' if stream else 'Non'}Streaming"))


def realised(value):
    """The SDKs' types have lazy iterables, which are only checked as they are read."""
    if isinstance(value, dict):
        return {key: realised(inner) for key, inner in value.items()}
    return [realised(inner) for inner in value] if isinstance(value, list | Iterator) else value


@pytest.mark.parametrize("api", ["anthropic", "openai-responses", "openai-chat"])
def test_requests_fit_the_official_types_through_tool_results_and_reasoning(box, model, api):
    name = model.script("m", Say("Looking.") + sh("echo fine") + sh("false"), "Done?", finish())
    for stream in (True, False):
        node = node_for(box, model, api, providers__test__stream=stream, providers__test__max_output_tokens=500)
        assert node.run(model=name).success
        node.stop()
        body = model.requests[-1].body
        assert (
            realised(official_type(api, stream).validate_python(body)) == body
        )  # a key that it does not know is dropped
        thought = {"anthropic": '"signature": "signed0"', "openai-responses": '"encrypted_content": "sealed0"'}.get(
            api, "fine"
        )
        assert thought in json.dumps(body)
        assert model.requests[-2].messages == model.requests[-1].messages[: len(model.requests[-2].messages)]
    expected = {"anthropic": ("cache_control", {"type": "ephemeral"}), "openai-responses": ("store", False)}.get(
        api, ("max_tokens", 500)
    )
    assert body[expected[0]] == expected[1]


def test_signatures_reasoning_and_odd_arguments_go_back_as_servers_want_them(box, model):
    signature = {"google": {"thought_signature": "abc"}}
    first = sse(
        delta(reasoning_content="Think."),
        delta(tool_calls=[{"index": 0, "id": "a", "function": {"name": "shell", "arguments": {"command": "true"}}}]),
        delta(tool_calls=[{"index": 0, "extra_content": signature}]),
        delta(tool_calls=[{"index": 1, "id": "b", "function": {"name": "shell", "arguments": ""}}]),
        delta("stop"),
        "[DONE]",
    )
    assert box.node().run(model=model.script("m", Raw(200, first), finish())).success
    sent = model.requests[1].messages[2]
    assert (sent["reasoning_content"], sent["tool_calls"][0]["extra_content"]) == ("Think.", signature)
    assert [one["function"]["arguments"] for one in sent["tool_calls"]] == ['{"command": "true"}', "{}"]


def test_refused_thinking_is_left_out_once_and_never_resent_unchanged(box, model, monkeypatch):
    monkeypatch.setattr("executor.agents.providers.bodies.KEPT_FROM", 0)
    stale = error(400, "Invalid `signature` in `thinking` block")
    node = node_for(box, model, "anthropic")
    assert node.run(model=model.sequence("m", busy, stale, "Done.")).success
    assert ["signed0" in json.dumps(request.body) for request in model.requests] == [False, True, False]
    assert (node.run(model=model.sequence("stuck", busy, stale)).status, len(model.asked("stuck"))) == ("failed", 3)


def test_system_prompt_and_tools_are_frozen_across_a_restart(box, model, monkeypatch):
    node = box.node()
    task = node.run(model=model.script("m", finish("blocked"), "Done."))
    node.stop()
    monkeypatch.setattr("executor.agents.prompts.SYSTEM", "A new release's words.")
    monkeypatch.setattr("executor.agents.factory.built_in", dict)
    node = box.node()
    node.unblock(task.id)
    node.settled(task.id)
    first, second = model.requests
    assert (second.messages[:2], second.body["tools"]) == (first.messages, first.body["tools"])


def test_prompt_that_overflows_by_itself_fails_and_says_so(box, model):
    task = box.node().run(model=model.script("m", OVERFLOW))
    assert (task.error.code, len(model.requests)) == ("context_overflow", 1)


def test_output_cap_above_the_window_is_lowered_and_not_inherited(box, model):
    small = model.script("small", lambda request: OVERFLOW if request.body["max_tokens"] > 4096 else finish("failed"))
    task = node_for(box, model, "anthropic", tool_failure_retries=0).run(
        model=small, escalate=model.script("big", "Done."), retry_on="any"
    )
    assert (task.success, [request.body["max_tokens"] for request in model.requests]) == (
        True,
        [16384, 8192, 4096, 16384],
    )


@pytest.mark.parametrize(("tokens", "codes"), [(4096, ["prompt_truncated"]), (8100, [])])
def test_server_that_silently_truncates_is_warned_of(box, model, tokens, codes):
    task = box.node().run("word " * 8000, model=model.script("m", Say("Done.", usage=(tokens, 5))))
    assert [warning.code for warning in task.warnings] == codes


def test_call_that_the_provider_rejects_is_the_models_own_tool_error(box, model):
    node = box.node(tool_failure_retries=0)
    task = node.run(model=model.script("m", error(400, "bad call", code="tool_use_failed")))
    assert (task.steps[0].attempts[0].streak, task.usage.input_tokens > 0) == (5, True)
    assert "bad call" in model.requests[1].last


def test_extra_headers_and_body_fields(box, model):
    node = box.node(providers__test__headers='{"X-Team": "a"}', providers__test__body='{"temperature": 0}')
    node.run(model=model.script("m", "Done."))
    assert (model.requests[0].headers["x-team"], model.requests[0].body["temperature"]) == ("a", 0)


def test_proxy_variables_are_obeyed(box, model, unused_port):
    box.set(providers__far__base_url=f"http://127.0.0.1:{unused_port}/v1", HTTP_PROXY=model.root)
    model.script("m", "Done.")
    assert box.node(foreground=True).run(model="far/m").success
    assert box.node(foreground=True, NO_PROXY="127.0.0.1").run(model="far/m").status == "blocked"


def test_private_certificate_authority_is_trusted_only_when_named(box):
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(box.folder / "ca.pem")
    server = ScriptedModel(tls=context)
    box.stack.callback(server.close)
    box.set(model=server.script("m", "Done."), providers__test__base_url=server.url.replace("http", "https"))
    assert "certificate" in box.node(foreground=True).run().error.message
    assert box.node(foreground=True, SSL_CERT_FILE=box.folder / "ca.pem").run().success


def test_tool_whose_arguments_are_all_optional_can_be_described():
    class ListFiles(BuiltInTool):
        name = "list_files"
        path: str = "."

    expected = {"type": "object", "properties": {"path": {"type": "string"}}, "required": []}
    assert ListFiles.describe()["parameters"] == expected

"""What providers really send, reduced to small cases."""

import itertools
import json
import time
from email.utils import formatdate

import pytest

from executor.agents.providers.errors import ProviderError, classify, retry_after
from tests.agents.asking import ask
from tests.rig.model import Raw
from tests.rig.wires import STREAM, delta, sse

pytestmark = pytest.mark.anyio


def stream(*events):
    return Raw(200, sse(*events), STREAM)


def piece(arguments, name=None, **keys):
    return delta(tool_calls=[{"function": {"name": name, "arguments": arguments}, **keys}])


async def fault_of(model, reply, api="openai-chat", **settings):
    with pytest.raises(ProviderError) as caught:
        await ask(model, reply, api, **settings)
    return caught.value


@pytest.mark.parametrize(
    "pieces",
    [
        [piece('{"p":1}', "f", id="a"), piece('{"p":2}', "f", id="b")],
        [piece('{"p":1}', "f", id="a", index=0), piece('{"p":2}', "f", id="b", index=0)],
        [piece('{"p":1}', "f", id="", index=0), piece('{"p":2}', "f", id="", index=0)],
        [
            piece('{"p"', "f", id="a", index=5),
            piece('{"p"', "f", id="b", index=9),
            piece(":1}", index=5),
            piece(":2}", index=9),
        ],
        [piece('{"p"', "f", id="a"), piece(":1}"), piece({"p": 2}, "f", id="b")],
    ],
)
async def test_call_deltas_are_matched_by_id_then_index_then_order(model, pieces):
    reply = await ask(model, stream(*pieces, delta("stop"), "[DONE]"))
    assert [(call.name, call.parsed) for call in reply.calls] == [("f", {"p": 1}), ("f", {"p": 2})]
    assert len({call.id for call in reply.calls} - {""}) == 2


async def test_comments_empty_choices_and_odd_line_breaks_are_read_through(model):
    text = json.dumps(delta(content="a\u2028b\x85c"), ensure_ascii=False)
    tail = sse(delta("stop"), {"choices": [], "usage": {"prompt_tokens": 3, "completion_tokens": 4}})
    reply = await ask(model, Raw(200, f":\n\ndata:\n\n{sse({'choices': []})}data: {text}\r\r{tail}"))
    assert (reply.text, reply.usage.output_tokens) == ("a\u2028b\x85c", 4)


def endless(first, filler):
    yield first
    for _ in itertools.count():
        time.sleep(0.02)
        yield filler


@pytest.mark.parametrize(
    ("api", "filler"),
    [("openai-chat", ":\n\n"), ("openai-chat", sse(delta(content=""))), ("anthropic", sse({"type": "ping"}))],
)
async def test_keep_alives_do_not_reset_the_idle_timer(model, api, filler):
    assert "nothing came" in (await fault_of(model, Raw(200, endless(filler, filler)), api, timeout="300ms")).message


async def test_reading_stops_at_the_end_marker_though_the_socket_stays_open(model):
    assert (await ask(model, Raw(200, endless(sse(delta(content="hi"), "[DONE]"), ":\n\n")))).text == "hi"


START = {"type": "message_start", "message": {"usage": {"input_tokens": 50}}}


@pytest.mark.parametrize(
    ("api", "body"),
    [
        ("anthropic", sse(START, {"type": "error", "error": {"type": "overloaded_error", "message": "Overloaded"}})),
        ("anthropic", sse(START)),
        ("openai-chat", sse(delta(content="half"))),
        ("openai-chat", sse(delta(content="half")) + 'data: {"choi'),
        ("openai-chat", sse(delta(content="half"), {"error": {"code": 502, "message": "upstream"}})),
        ("openai-responses", sse({"type": "response.output_text.delta", "delta": "half"})),
    ],
)
async def test_reply_that_breaks_off_is_dropped_waited_out_and_charged(model, api, body):
    error = await fault_of(model, Raw(200, body), api)
    assert (error.kind, error.usage.input_tokens > 0) == ("throttled", True)


async def test_thought_cut_off_before_its_signature_is_not_kept(model):
    content = [{"type": "text", "text": "So."}, {"type": "thinking", "thinking": "Hm", "signature": ""}]
    reply = await ask(model, Raw(200, {"content": content, "stop_reason": "max_tokens"}), "anthropic")
    assert (reply.native, reply.cut_off) == (None, True)


async def test_whole_reply_cut_off_inside_a_call_has_no_arguments_to_run(model):
    content = [{"type": "tool_use", "id": "a", "name": "shell", "input": {"command": "rm -r /tmp"}}]
    assert (await ask(model, Raw(200, {"content": content, "stop_reason": "max_tokens"}), "anthropic")).calls[
        0
    ].arguments == ""


@pytest.mark.parametrize(
    ("status", "error", "headers", "fault"),
    [
        (429, {"code": "insufficient_quota"}, {}, "quota"),
        (429, {"message": "You exceeded your quota. Retry in 3s"}, {}, "throttled"),
        (429, {"type": "rate_limit_error", "details": {"error_code": "enforced_spend_limit_reached"}}, {}, "quota"),
        (400, {"message": "Your credit balance is too low"}, {}, "quota"),
        (402, {}, {}, "quota"),
        (402, {}, {"retry-after": "5"}, "throttled"),
        (403, {"metadata": {"reasons": ["violence"]}}, {}, "bad_request"),
        (400, {"message": "API key not valid."}, {}, "auth"),
        (529, {}, {}, "throttled"),
        (503, {"type": "unavailable_error"}, {}, "throttled"),
        (400, {"type": "exceed_context_size_error"}, {}, "context_overflow"),
        (
            400,
            {"type": "BadRequestError", "message": "This model's maximum context length is 4096"},
            {},
            "context_overflow",
        ),
        (500, "no user query found in messages", {}, "context_overflow"),
        (404, {"message": "no such model"}, {}, "bad_request"),
    ],
)
def test_classification(status, error, headers, fault):
    assert classify(status, {"error": error}, headers).kind == fault


def test_retry_after_in_its_forms():
    forms = [
        {"retry-after-ms": "250"},
        {"retry-after-ms": "0", "retry-after": "1.5"},
        {"retry-after": "-1"},
        {"retry-after": "soon"},
    ]
    assert [retry_after(headers) for headers in forms] == [250, 1500, 0, 0]
    assert 3_000_000 < retry_after({"retry-after": formatdate(time.time() + 3600, usegmt=True)}) <= 3_600_000

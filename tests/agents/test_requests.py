"""What a request makes of the turns before it."""

import json
from dataclasses import asdict

import pytest

from executor.agents.conversation import OPENING, SHORTENED, SUMMED_UP, Call, Conversation, Reply, Shortening, size_of
from executor.agents.providers import bodies
from executor.agents.providers.bodies import BodyEncoder
from executor.agents.providers.model import WIRES
from executor.agents.providers.openai_chat import OpenAIChat
from executor.agents.providers.openrouter import needs_cache_marks, with_cache_marks
from executor.agents.providers.wire import Request
from executor.core.log import Entry, EntryType
from executor.settings import Provider
from tests.agents.asking import conversation_after, model_at
from tests.rig.model import Raw, busy, finish, sh
from tests.rig.wires import delta, sse

pytestmark = pytest.mark.anyio
FUNCTION = {"name": "shell", "arguments": "{}"}
SIGNATURE = {"type": "reasoning.encrypted", "id": "call_0", "data": "sealed"}
ALWAYS_CALL_0 = {
    "anthropic": {"content": [{"type": "tool_use", "id": "call_0", "name": "shell"}], "stop_reason": "tool_use"},
    "openai-chat": sse(
        delta("stop", tool_calls=[{"id": "call_0", "function": FUNCTION}], reasoning_details=[SIGNATURE])
    ),
    "openai-responses": {"output": [{"type": "function_call", "call_id": "call_0", **FUNCTION}]},
}


@pytest.mark.parametrize("api", ALWAYS_CALL_0)
async def test_id_that_repeats_from_turn_to_turn_is_replaced_once_and_for_all(model, api):
    model.script("m", Raw(200, ALWAYS_CALL_0[api]))
    replies = []
    for _ in range(4):
        async with model_at(model, api) as asker:
            replies.append(await asker(conversation_after(*replies)))
    ids = [reply.calls[0].id for reply in replies]
    assert (ids[0], len(set(ids))) == ("call_0", 4)
    *_, before, last = model.requests
    assert last.messages[: len(before.messages)] == before.messages
    mentions = 3 if api == "openai-chat" else 2  # the call, its result, and there its signature
    assert [json.dumps(last.body).count(one) for one in ids[:3]] == [mentions] * 3


async def test_ids_that_were_stored_twice_go_back_as_they_were_signed(model):
    model.script("m", "Done.")
    old = Reply(calls=(Call("call_0", "shell", "{}"),))
    async with model_at(model, "anthropic") as asker:
        await asker(conversation_after(old, old))
    assert json.dumps(model.requests[0].body).count("call_0") == 4


@pytest.mark.parametrize(
    ("provider", "url", "name", "body", "expected"),
    [
        ("mine", "https://openrouter.ai/api/v1", "anthropic/claude-x", "{}", True),
        ("mine", "https://eu.openrouter.ai/api/v1", "~anthropic/claude-x-latest", "{}", True),
        ("openrouter", "http://proxy/v1", "anthropic/claude-x", "{}", True),
        ("openrouter", "https://openrouter.ai/api/v1", "openai/gpt-x", "{}", False),
        ("openrouter", "https://openrouter.ai/api/v1", "anthropic/claude-x", '{"cache_control": {}}', False),
        ("mine", "https://notopenrouter.ai/v1", "anthropic/claude-x", "{}", False),
    ],
)
def test_only_claude_through_openrouter_is_marked_for_caching(provider, url, name, body, expected):
    assert needs_cache_marks(provider, Provider(base_url=url, body=body), name) == expected


def test_cache_marks_move_on_and_nothing_else_changes(box, model):
    model.script("anthropic/claude-x", busy, sh("echo a") + sh("echo b"), finish())
    assert box.node(providers__openrouter__base_url=model.url).run(model="openrouter/anthropic/claude-x").success
    sent = [[json.dumps(message) for message in request.messages] for request in model.requests]
    mark = ', "cache_control": {"type": "ephemeral"}'
    assert [[n for n, text in enumerate(texts) if mark in text] for texts in sent] == [[0, 1], [0, 1, 3], [0, 3, 6]]
    _, second, third = ([text.replace(mark, "") for text in texts] for texts in sent)
    assert (third[: len(second)], "cache_control" in model.requests[0].body) == (second, False)


def test_caching_is_asked_for_over_openrouters_responses_api(box, model):
    model.script("anthropic/claude-x", finish())
    node = box.node(providers__openrouter__base_url=model.url, providers__openrouter__api="openai-responses")
    node.run(model="openrouter/anthropic/claude-x")
    assert model.requests[0].body["cache_control"] == {"type": "ephemeral"}


def history():
    """One conversation, after each thing that can happen to it."""
    conversation = Conversation()

    def log(kind, text, call=None, payload=None):
        conversation.read(Entry("main", 1, 1, 0, kind, text, call=call, payload=payload), text)

    def work(*results):
        calls = tuple(Call(f"c{conversation.turns}_{n}", "shell", "{}") for n in range(len(results)))
        conversation.receive(Reply("So.", calls))
        for index, result in enumerate(results):
            assert conversation.size  # measured while results are missing, as it may be at any time
            log(EntryType.TOOL_RESULT, result, str(index))

    for step in (
        lambda: log(EntryType.PROMPT, "Do it.", OPENING, '["Be careful.", []]'),
        lambda: work("a" * 900, "b" * 900),
        lambda: work(""),
        lambda: work("c" * 900),
        lambda: log(EntryType.PROMPT, "The operator says: hurry."),
        lambda: log(EntryType.NOTE, "Stubs.", SHORTENED, json.dumps(asdict(Shortening(2, 300, False)))),
        lambda: work("d" * 900),
        lambda: log(EntryType.PROMPT, "So far.", SUMMED_UP, json.dumps(asdict(Shortening(1, 300, True, "So far.")))),
        lambda: log(EntryType.PROMPT, "Do it anew.", OPENING, '["Be brief.", []]'),
    ):
        step()
        yield conversation


@pytest.mark.parametrize("marks", [False, True])
@pytest.mark.parametrize("wire", WIRES.values())
async def test_what_is_kept_from_earlier_turns_never_goes_stale(wire, marks, monkeypatch):
    monkeypatch.setattr(bodies, "KEPT_FROM", 0)
    monkeypatch.setattr(bodies, "BLOCK_BYTES", 1500)
    encoder = BodyEncoder(wire, with_thinking=True, marks_cache=marks)
    for conversation in history():
        body = wire(Request(conversation, "m", True, 100, "max_tokens")).body()
        messages = list(body[wire.history_field])
        for item in conversation.items:
            messages += [{"role": "user", "content": item}] if isinstance(item, str) else wire.messages(item, True)
        expected = with_cache_marks(messages) if marks and wire.marks_messages else messages
        encoded = encoder.encode(body, conversation.items, {})
        sent = b"".join([part async for part in encoded])
        assert len(sent) == encoded.size
        assert json.loads(sent) == body | {wire.history_field: expected}
        setup = conversation.opening_size - size_of(conversation.prompt)
        assert conversation.size == setup + sum(map(size_of, conversation.items))


def test_each_turn_is_encoded_once_however_many_follow(box, model, monkeypatch):
    monkeypatch.setattr(bodies, "KEPT_FROM", 0)
    encoded = []
    messages = OpenAIChat.messages
    monkeypatch.setattr(OpenAIChat, "messages", lambda turn, thinks: encoded.append(turn) or messages(turn, thinks))
    assert box.node().run(model=model.script("m", *[busy] * 6, finish())).success
    assert (len(encoded), len(model.requests)) == (6, 7)

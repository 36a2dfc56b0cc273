"""A streamed reply in each wire format, with the fields that the real services send. Each event is an HTTP chunk."""

import json

from tests.rig.wires import sse

HEAD = b"HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\ntransfer-encoding: chunked\r\n\r\n"
PADDING = "Zq3xK9"  # OpenAI adds a few random characters to each event


def response(api, turn, words, tool, arguments, prompt_tokens):
    """The pieces to write, in order. `words` and `arguments` are lists of text, each of which gets an event."""
    events = APIS[api](turn, words, tool, arguments, prompt_tokens)
    lines = [sse(event).encode() for event in events]
    return [HEAD, *(b"%x\r\n%b\r\n" % (len(line), line) for line in lines), b"0\r\n\r\n"]


def _chat(turn, words, tool, arguments, prompt_tokens):
    head = {"id": f"chatcmpl-{turn:029}", "object": "chat.completion.chunk", "created": 1_790_000_000, "model": "stub"}
    head |= {"service_tier": "default", "system_fingerprint": "fp_0123456789", "usage": None}

    def event(finish=None, **delta):
        choice = {"index": 0, "delta": delta, "logprobs": None, "finish_reason": finish}
        return head | {"choices": [choice], "obfuscation": PADDING}

    yield event(role="assistant", content="")
    yield from (event(content=word) for word in words)
    call = {"index": 0, "id": f"call_{turn}", "type": "function", "function": {"name": tool, "arguments": ""}}
    yield event(tool_calls=[call])
    yield from (event(tool_calls=[{"index": 0, "function": {"arguments": piece}}]) for piece in arguments)
    yield event("tool_calls")
    yield head | {"choices": [], "usage": {"prompt_tokens": prompt_tokens, "completion_tokens": 500}}
    yield "[DONE]"


def _responses(turn, words, tool, arguments, prompt_tokens):
    part = {"type": "output_text", "text": "".join(words), "annotations": []}
    message = {"type": "message", "id": f"msg_{turn:048}", "role": "assistant", "content": [part]}
    call = {"type": "function_call", "id": f"fc_{turn:048}", "call_id": f"call_{turn}", "name": tool}
    call["arguments"] = "".join(arguments)
    items = [(message, "output_text", "text", words)] if words else []
    items.append((call, "function_call_arguments", "arguments", arguments))
    whole = {"id": f"resp_{turn:048}", "object": "response", "status": "in_progress", "output": []}
    events = [{"type": "response.created", "response": whole}]
    for index, (item, kind, field, pieces) in enumerate(items):
        place = {"item_id": item["id"], "output_index": index}
        empty = {"content": []} if item is message else {"arguments": ""}
        events.append({"type": "response.output_item.added", "output_index": index, "item": item | empty})
        events += ({"type": f"response.{kind}.delta", **place, "delta": one, "obfuscation": PADDING} for one in pieces)
        events.append({"type": f"response.{kind}.done", **place, field: "".join(pieces)})
        events.append({"type": "response.output_item.done", "output_index": index, "item": item})
    usage = {"input_tokens": prompt_tokens, "output_tokens": 500}
    ending = {"status": "completed", "output": [item for item, *_ in items], "usage": usage}
    events.append({"type": "response.completed", "response": whole | ending})
    return [event | {"sequence_number": number} for number, event in enumerate(events)]


def _anthropic(turn, words, tool, arguments, prompt_tokens):
    message = {"id": f"msg_{turn:024}", "type": "message", "role": "assistant", "model": "stub", "content": []}
    yield {"type": "message_start", "message": message | {"usage": {"input_tokens": prompt_tokens, "output_tokens": 1}}}
    blocks = [({"type": "text", "text": ""}, "text_delta", "text", words)] if words else []
    call = {"type": "tool_use", "id": f"toolu_{turn}", "name": tool, "input": {}}
    blocks.append((call, "input_json_delta", "partial_json", arguments))
    for index, (block, kind, field, pieces) in enumerate(blocks):
        yield {"type": "content_block_start", "index": index, "content_block": block}
        for piece in pieces:
            yield {"type": "content_block_delta", "index": index, "delta": {"type": kind, field: piece}}
        yield {"type": "content_block_stop", "index": index}
    yield {"type": "message_delta", "delta": {"stop_reason": "tool_use"}, "usage": {"output_tokens": 500}}
    yield {"type": "message_stop"}


APIS = {"openai-chat": _chat, "openai-responses": _responses, "anthropic": _anthropic}


def tokens(text):
    """Four characters each."""
    return [text[at : at + 4] for at in range(0, len(text), 4)]


def whole(**arguments):
    return [json.dumps(arguments)]

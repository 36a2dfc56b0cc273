"""A scripted reply in each provider's format."""

import json

STREAM = {"content-type": "text/event-stream"}
JSON = {"content-type": "application/json"}


def turns(messages):
    """Runs of the model's own items: one reply can be several of them in the Responses API."""
    own = [m.get("role") == "assistant" or m.get("type") in ("function_call", "reasoning") for m in messages]
    return sum(now and not before for before, now in zip([False, *own], own, strict=False))


def sse(*events):
    lines = []
    for event in events:
        name = f"event: {event['type']}\n" if isinstance(event, dict) and "type" in event else ""
        lines.append(f"{name}data: {event if isinstance(event, str) else json.dumps(event)}\n\n")
    return "".join(lines)


def delta(finish=None, **fields):
    return {"choices": [{"index": 0, "delta": fields, "finish_reason": finish}]}


def render(request, say):
    path = request.path.partition("?")[0]
    whole, events = {"completions": _chat, "messages": _anthropic, "responses": _responses}[path.split("/")[-1]](
        request, say
    )
    return (sse(*events), STREAM) if request.body.get("stream") else (json.dumps(whole), JSON)


def _chat(request, say):
    calls = [
        {
            "index": n,
            "id": f"call_{request.turn}_{n}",
            "type": "function",
            "function": {"name": name, "arguments": arguments},
        }
        for n, (name, arguments) in enumerate(say.calls)
    ]
    usage = {"prompt_tokens": say.usage[0], "completion_tokens": say.usage[1]}
    finish = "tool_calls" if calls else "stop"
    message = {"role": "assistant", "content": say.text or None, "tool_calls": calls}
    events = [delta(content=say.text), *(delta(tool_calls=[one]) for one in calls), delta(finish)]
    whole = {"choices": [{"message": message, "finish_reason": finish}], "usage": usage}
    return whole, [*events, {"choices": [], "usage": usage}, "[DONE]"]


def _anthropic(request, say):
    blocks = [{"type": "thinking", "thinking": "Let me see.", "signature": f"signed{request.turn}"}]
    blocks += [{"type": "text", "text": say.text}] if say.text else []
    blocks += [
        {"type": "tool_use", "id": f"toolu_{request.turn}_{n}", "name": name, "input": json.loads(arguments)}
        for n, (name, arguments) in enumerate(say.calls)
    ]
    stop = "tool_use" if say.calls else "end_turn"
    head = {"id": f"msg_{request.turn}", "type": "message", "role": "assistant", "model": request.body["model"]}
    events = [
        {
            "type": "message_start",
            "message": head | {"content": [], "usage": {"input_tokens": say.usage[0], "output_tokens": 1}},
        }
    ]
    for index, block in enumerate(blocks):
        if block["type"] == "thinking":
            empty = {"thinking": "", "signature": ""}
            parts = [{"type": f"{key}_delta", key: block[key]} for key in empty]
        elif block["type"] == "text":
            empty, parts = {"text": ""}, [{"type": "text_delta", "text": block["text"]}]
        else:
            empty, parts = {"input": {}}, [{"type": "input_json_delta", "partial_json": json.dumps(block["input"])}]
        events.append({"type": "content_block_start", "index": index, "content_block": block | empty})
        events += ({"type": "content_block_delta", "index": index, "delta": part} for part in parts)
        events.append({"type": "content_block_stop", "index": index})
    events.append({"type": "message_delta", "delta": {"stop_reason": stop}, "usage": {"output_tokens": say.usage[1]}})
    usage = {"input_tokens": say.usage[0], "output_tokens": say.usage[1]}
    return head | {"content": blocks, "stop_reason": stop, "usage": usage}, [*events, {"type": "message_stop"}]


def _responses(request, say):
    turn = request.turn
    summary = [{"type": "summary_text", "text": "Let me see."}]
    items = [{"type": "reasoning", "id": f"rs_{turn}", "summary": summary, "encrypted_content": f"sealed{turn}"}]
    if say.text:
        content = [{"type": "output_text", "text": say.text, "annotations": []}]
        items.append(
            {"type": "message", "id": f"msg_{turn}", "role": "assistant", "status": "completed", "content": content}
        )
    items += [
        {
            "type": "function_call",
            "id": f"fc_{turn}_{n}",
            "call_id": f"call_{turn}_{n}",
            "name": name,
            "arguments": arguments,
        }
        for n, (name, arguments) in enumerate(say.calls)
    ]
    usage = {"input_tokens": say.usage[0], "output_tokens": say.usage[1], "total_tokens": sum(say.usage)}
    whole = {"id": f"resp_{turn}", "object": "response", "status": "completed", "output": items, "usage": usage}
    events = [{"type": "response.created", "response": whole | {"status": "in_progress", "output": [], "usage": None}}]
    events += ({"type": "response.output_item.done", "output_index": n, "item": item} for n, item in enumerate(items))
    return whole, [*events, {"type": "response.completed", "response": whole}]

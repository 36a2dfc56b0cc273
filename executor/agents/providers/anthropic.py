"""Anthropic's Messages API, with prompt caching on and thinking blocks sent back untouched."""

import json
from collections import defaultdict
from typing import ClassVar

from executor.agents.conversation import Bill, Call, Json, Reply, Turn, as_object
from executor.agents.providers.billing import anthropic_bill, read_usage
from executor.agents.providers.errors import ENDED_EARLY, NO_CALL_CAME, ErrorKind, ProviderError, classify
from executor.agents.providers.wire import Request, Wire, with_unique_ids

_THOUGHTS = ("thinking", "redacted_thinking")
_DELTAS = {
    "text_delta": "text",
    "thinking_delta": "thinking",
    "signature_delta": "signature",
    "input_json_delta": "partial_json",
}


class Anthropic(Wire):
    path = "/v1/messages"
    fixed_headers: ClassVar = {"anthropic-version": "2023-06-01"}
    default_max_tokens = 16384
    binds_thinking = True

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        self._blocks: dict[int, Json] = {}
        self._pieces: dict[tuple[int, str], list[str]] = defaultdict(list)
        self._counts: Json = {}
        self._stop: str | None = None
        self._stop_details: Json = {}

    @staticmethod
    def key_header(key: str) -> dict[str, str]:
        return {"x-api-key": key}

    def body(self) -> Json:
        request = self.request
        conversation = request.conversation
        tools = [
            {"name": tool["name"], "description": tool["description"], "input_schema": tool["parameters"]}
            for tool in conversation.tools
        ]
        return {
            "model": request.model,
            "max_tokens": request.max_tokens,
            "system": conversation.system,
            "tools": tools,
            "messages": [],
            "stream": request.stream,
            "cache_control": {"type": "ephemeral"},
        }

    @staticmethod
    def messages(turn: Turn, with_thinking: bool) -> list[Json]:
        reply = turn.reply
        uses = (
            {"type": "tool_use", "id": call.id, "name": call.name, "input": call.parsed or {}} for call in reply.calls
        )
        if reply.native and with_thinking:
            content = [next(uses) if block["type"] == "tool_use" else block for block in reply.native]
        elif reply.text.strip():
            content = [{"type": "text", "text": reply.text}, *uses]
        else:
            content = list(uses)
        results = [
            {"type": "tool_result", "tool_use_id": call.id, "content": result.text, "is_error": result.error}
            for call, result in turn.answered()
        ]
        messages: list[Json] = [{"role": "assistant", "content": content}]
        if results:
            messages.append({"role": "user", "content": results})
        return messages

    def read_whole(self, body: Json) -> None:
        self.read_event(body)
        self._blocks = dict(enumerate(body["content"]))
        self._read_progress(body, body.get("usage"))
        self.complete = True

    def read_event(self, event: Json) -> bool:
        if event.get("error"):
            raise classify(None, event, {})
        match event.get("type"):
            case "content_block_delta" if field := _DELTAS.get(event["delta"].get("type")):
                piece = event["delta"][field]
                self._pieces[event["index"], field].append(piece)
                return bool(piece)
            case "message_start":
                self._read_progress({}, event["message"].get("usage"))
            case "content_block_start":
                self._blocks[event["index"]] = event["content_block"]
            case "message_delta":
                self._read_progress(event["delta"], event.get("usage"))
            case "message_stop":
                self.complete = True
                self.ended = True
            case _:
                return False
        return True

    def _read_progress(self, message: Json, usage: Json | None) -> None:
        self._stop = message.get("stop_reason") or self._stop
        self._stop_details = as_object(message.get("stop_details")) or self._stop_details
        if usage:
            self._counts |= {key: value for key, value in usage.items() if value is not None}  # totals, not increments
            self.usage = read_usage(self._counts)

    def bill(self) -> Bill | None:
        if not self._counts or not (self._stop or self.complete):
            return None
        refusals = [as_object(block.get("trigger")) for block in self._blocks.values() if _is_fallback(block)]
        if self._stop == "refusal":
            refusals.append(self._stop_details)
        return anthropic_bill(self._counts, self.request.model, refusals)

    def reply(self) -> Reply:
        if not (self._stop or self.complete):
            raise ProviderError(ErrorKind.THROTTLED, ENDED_EARLY)
        if self._stop == "model_context_window_exceeded":
            raise ProviderError(ErrorKind.OVERFLOW, "the reply ran into the end of the context window")
        for (index, field), pieces in self._pieces.items():
            self._blocks[index][field] = (self._blocks[index].get(field) or "") + "".join(pieces)
        blocks = _without_declined_work(list(self._blocks.values()))
        ended_early = self._stop not in (None, "end_turn", "stop_sequence", "tool_use")
        calls = [
            Call(block.get("id") or "", block["name"], _arguments(block, ended_early and block is blocks[-1]))
            for block in blocks
            if block["type"] == "tool_use"
        ]
        if self._stop == "tool_use" and not calls:
            raise ProviderError(ErrorKind.MISTAKE, NO_CALL_CAME)
        # A thought that was cut off before its signature would poison every later request.
        kept = [
            {"type": "tool_use"} if block["type"] == "tool_use" else block
            for block in blocks
            if block["type"] in ("tool_use", "redacted_thinking", "fallback")
            or block.get("signature")
            or block.get("text", "").strip()
        ]
        return Reply(
            text="".join(block["text"] for block in blocks if block["type"] == "text"),
            calls=with_unique_ids(calls, self.request.conversation),
            native=kept if any(block["type"] in _THOUGHTS for block in kept) else None,
            cut_off=self._stop == "max_tokens",
            refused=self._stop == "refusal",
            unfinished=ended_early and self._stop not in ("max_tokens", "refusal"),
            thinking="".join(block.get("thinking") or "" for block in blocks),
            usage=self.usage,
        )


def _is_fallback(block: object) -> bool:
    """Whether it marks the place where a model declined, and the provider had another one take over."""
    return as_object(block).get("type") == "fallback"


def _without_declined_work(blocks: list[Json]) -> list[Json]:
    """The calls of a model that went on to decline are not to be run, and its thoughts are not to be sent back."""
    takeover = max((number for number, block in enumerate(blocks) if _is_fallback(block)), default=0)
    before = [block for block in blocks[:takeover] if block["type"] in ("text", "fallback")]
    return before + blocks[takeover:]


def _arguments(block: Json, cut_off: bool) -> str:
    if "partial_json" in block and (block["partial_json"] or not block.get("input")):
        return str(block["partial_json"])
    # Outside a stream, arguments that were cut off come as a valid object that lacks their end.
    if cut_off:
        return ""
    return json.dumps(block.get("input") or {})

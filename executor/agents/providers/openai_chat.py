"""OpenAI's chat completions, as the many compatible servers really speak it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from executor.agents.conversation import Call, Json, Reply, Turn
from executor.agents.providers.billing import reported_cost
from executor.agents.providers.errors import NO_CALL_CAME, ErrorKind, ProviderError, classify
from executor.agents.providers.finish_reasons import FinishReason, read_finish_reason
from executor.agents.providers.wire import Request, Wire, count, with_unique_ids
from executor.core.log import Usage

_REASONING = ("reasoning_content", "reasoning")


@dataclass
class _PartialCall:
    id: str
    index: object
    name: str = ""
    arguments: list[str] = field(default_factory=list)
    extra: Json | None = None


class OpenAIChat(Wire):
    path = "/chat/completions"
    marks_messages = True

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        self._text: list[str] = []
        self._thinking: list[str] = []
        self._reasoning_field: str | None = None
        self._details: list[Json] = []
        self._extra: Json | None = None
        self._calls: list[_PartialCall] = []
        self._finish = FinishReason.STOP
        self._finish_words = ""  # as the server gave them

    def body(self) -> Json:
        request = self.request
        conversation = request.conversation
        messages: list[Json] = [{"role": "system", "content": conversation.system}]
        tools = [{"type": "function", "function": tool} for tool in conversation.tools]
        body: Json = {"model": request.model, "messages": messages, "tools": tools}
        if request.stream:
            body |= {"stream": True, "stream_options": {"include_usage": True}}
        if request.max_tokens:
            body[request.max_tokens_field] = request.max_tokens
        return body

    @staticmethod
    def messages(turn: Turn, with_thinking: bool) -> list[Json]:
        reply = turn.reply
        native: Json = {"message": {}, "calls": [None] * len(reply.calls)}
        if reply.native and with_thinking:
            native = reply.native
        message: Json = {"role": "assistant", "content": reply.text or None, **native["message"]}
        for call, extra in zip(reply.calls, native["calls"], strict=True):
            function = {"name": call.name or "unnamed", "arguments": call.sendable_arguments}
            sent = {"id": call.id, "type": "function", "function": function}
            message.setdefault("tool_calls", []).append(sent | {"extra_content": extra} if extra else sent)
        return [
            message,
            *({"role": "tool", "tool_call_id": c.id, "content": result.text} for c, result in turn.answered()),
        ]

    def read_whole(self, body: Json) -> None:
        self.read_event(body)
        self.complete = bool(body["choices"])

    def read_event(self, event: Json) -> bool:
        if usage := event.get("usage") or ("x_groq" in event and (event["x_groq"] or {}).get("usage")):
            self.usage = _usage(usage)
        choice = (event.get("choices") or [{}])[0]
        has_error = bool(event.get("error") or choice.get("error") or event.get("object") == "error")
        if has_error or choice.get("finish_reason") or choice.get("native_finish_reason"):
            self._read_ending(event, choice, has_error=has_error)
        delta = choice.get("delta") or choice.get("message") or {}
        has_content = False
        for name, value in delta.items():
            if value and name != "role":
                has_content = True
                self._read_field(name, value, whole="delta" not in choice)
        if "reasoning_content" in delta or "reasoning" in delta:
            self._read_reasoning(delta)
        return has_content

    def _read_ending(self, event: Json, choice: Json, *, has_error: bool) -> None:
        reason = choice.get("finish_reason")
        native_reason = choice.get("native_finish_reason")
        finish = read_finish_reason(reason, native_reason)
        if finish > self._finish:
            self._finish = finish
            self._finish_words = str(native_reason or reason)
        if finish in (FinishReason.MALFORMED, FinishReason.REFUSAL):  # these say more than an error beside them
            self.complete = True
        elif has_error:
            error = classify(None, choice if choice.get("error") else event, {})
            if error.kind is not ErrorKind.CUT_OFF:
                raise error
            self._finish = FinishReason.LENGTH
            self.complete = True
        elif finish is FinishReason.ERROR:
            raise ProviderError(ErrorKind.THROTTLED, f"the reply ended with an error ({self._finish_words[:100]})")
        elif reason:
            self.complete = True

    def _read_field(self, name: str, value: Any, *, whole: bool) -> None:
        match name:
            case "content" if isinstance(value, str):
                self._text.append(value)
            case "content":
                for part in value:
                    self._text.append(part.get("text") or "")
                    self._thinking += (thought.get("text") or "" for thought in part.get("thinking") or ())
            case "tool_calls":
                for call in value:
                    self._read_call(call, whole=whole)
            case "refusal":
                self._text.append(value)
                self._finish = FinishReason.REFUSAL
            case "reasoning_details":
                for detail in value:
                    self._read_detail(detail)
            case "extra_content":
                self._extra = value

    def _read_reasoning(self, delta: Json) -> None:
        """Some servers send it under both names. Even an empty one says which name the server wants back."""
        for name in _REASONING:
            if isinstance(delta.get(name), str):
                self._reasoning_field = self._reasoning_field or name
                self._thinking.append(delta[name])
                return

    def _read_detail(self, detail: Json) -> None:
        """OpenRouter streams a signed block of reasoning in pieces, and wants it back whole."""
        last = self._details[-1] if self._details else {}
        if not last or "data" in detail or any(detail.get(key) != last.get(key) for key in ("type", "index")):
            self._details.append(dict(detail))
            return
        for key, value in detail.items():
            if key in ("text", "summary"):
                last[key] = (last.get(key) or "") + (value or "")
            else:
                last[key] = value or last.get(key, value)

    def _read_call(self, delta: Json, *, whole: bool) -> None:
        """A new id opens a call; otherwise the index finds one; otherwise the last one goes on."""
        call_id = delta.get("id") or ""
        index = delta.get("index")
        function = delta.get("function") or {}
        call = None if whole else self._open_call(call_id, index)
        if call is None or (not call_id and function.get("name") and call.name and _is_whole(call)):
            call = _PartialCall(call_id, index)
            self._calls.append(call)
        call.name = call.name or str(function.get("name") or "")
        if (arguments := function.get("arguments")) is not None:
            call.arguments.append(arguments if isinstance(arguments, str) else json.dumps(arguments))
        call.extra = delta.get("extra_content") or call.extra

    def _open_call(self, call_id: str, index: object) -> _PartialCall | None:
        for call in reversed(self._calls):
            if index in (None, call.index) and call_id in ("", call.id):
                return call
        return None

    def reply(self) -> Reply:
        if self._finish is FinishReason.MALFORMED:
            raise ProviderError(ErrorKind.MISTAKE, f"It ended the reply with {self._finish_words[:100]}")
        if self._finish is FinishReason.TOOL_CALLS and not self._calls:
            raise ProviderError(ErrorKind.MISTAKE, NO_CALL_CAME)
        given = [Call(str(call.id), call.name, "".join(call.arguments)) for call in self._calls]
        calls = with_unique_ids(given, self.request.conversation)
        thinking = "".join(self._thinking)
        message: Json = {}
        if self._reasoning_field == _REASONING[0] or (self._reasoning_field and thinking and not self._details):
            message[self._reasoning_field] = thinking
        if self._details:
            message["reasoning_details"] = [_following_its_call(detail, given, calls) for detail in self._details]
        if self._extra:
            message["extra_content"] = self._extra
        extras = [call.extra for call in self._calls]
        return Reply(
            text="".join(self._text),
            calls=calls,
            native={"message": message, "calls": extras} if message or any(extras) else None,
            cut_off=self._finish is FinishReason.LENGTH,
            refused=self._finish is FinishReason.REFUSAL,
            unfinished=self._finish is FinishReason.OTHER,
            thinking=thinking,
            usage=self.usage,
        )


def _following_its_call(detail: Json, given: Sequence[Call], renamed: Sequence[Call]) -> Json:
    """OpenRouter ties Gemini's signature to a call by the call's id."""
    for old, new in zip(given, renamed, strict=True):
        if detail.get("id") == old.id:
            return detail | {"id": new.id}
    return detail


def _is_whole(call: _PartialCall) -> bool:
    text = "".join(call.arguments)
    return bool(text) and Call("", "", text).parsed is not None


def _usage(usage: Any) -> Usage:
    read = count(usage, "prompt_tokens")
    written = count(usage, "completion_tokens")
    return Usage(
        input_tokens=read,
        output_tokens=written,
        unlisted_tokens=max(0, count(usage, "total_tokens") - read - written),
        cache_read_tokens=count(usage, "prompt_tokens_details", "cached_tokens"),
        cache_write_tokens=count(usage, "prompt_tokens_details", "cache_write_tokens"),
        cost_usd=reported_cost(usage),
    )

"""OpenAI's Responses API, stateless: nothing is stored there, and reasoning items are sent back each time."""

from executor.agents.conversation import Call, Json, Reply, Turn
from executor.agents.providers.billing import reported_cost
from executor.agents.providers.errors import ENDED_EARLY, ErrorKind, ProviderError, classify
from executor.agents.providers.openrouter import CACHE_CONTROL
from executor.agents.providers.wire import Request, Wire, count, with_unique_ids
from executor.core.log import Usage
from executor.core.text import one_line

_STATUS_BY_LAST_EVENT = {
    "response.completed": "completed",
    "response.done": "completed",  # OpenRouter's
    "response.incomplete": "incomplete",
    "response.failed": "failed",
}
_IN_BACKGROUND = 'the response runs in the background, where it is not followed; take "background" out of the BODY'


class OpenAIResponses(Wire):
    path = "/responses"
    history_field = "input"

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        self._items: list[Json] = []
        self._stopped_by: str | None = None

    def body(self) -> Json:
        request = self.request
        conversation = request.conversation
        body: Json = {
            "model": request.model,
            "instructions": conversation.system,
            "input": [],
            "tools": [{"type": "function", "strict": False, **tool} for tool in conversation.tools],
            "store": False,
            "stream": request.stream,
        }
        if request.with_thinking:
            body["include"] = ["reasoning.encrypted_content"]
        if request.marks_cache:  # OpenRouter takes no `cache_control` on this API's blocks
            body["cache_control"] = CACHE_CONTROL
        if request.max_tokens:
            body["max_output_tokens"] = request.max_tokens
        return body

    @staticmethod
    def messages(turn: Turn, with_thinking: bool) -> list[Json]:
        reply = turn.reply
        calls = (
            {"type": "function_call", "call_id": call.id, "name": call.name, "arguments": call.sendable_arguments}
            for call in reply.calls
        )
        if reply.native:
            native = reply.native if with_thinking else _without_reasoning(reply.native)
            items = [item | next(calls) if item["type"] == "function_call" else item for item in native]
        elif reply.text:
            items = [{"role": "assistant", "content": reply.text}, *calls]
        else:
            items = list(calls)
        return items + [
            {"type": "function_call_output", "call_id": call.id, "output": result.text}
            for call, result in turn.answered()
        ]

    def read_whole(self, body: Json) -> None:
        if usage := body.get("usage"):
            self.usage = _usage(usage)
        if body.get("error"):
            raise classify(None, body, {})
        status = body.get("status") or "completed"  # some compatible servers give none
        if status in ("queued", "in_progress") and body.get("background"):
            raise ProviderError(ErrorKind.BAD_REQUEST, _IN_BACKGROUND)
        if status not in ("completed", "incomplete"):
            raise ProviderError(ErrorKind.THROTTLED, f"the response is not completed: {one_line(str(status))}")
        self._items = body["output"] or self._items
        if status == "incomplete":
            self._stopped_by = (body.get("incomplete_details") or {}).get("reason") or "max_output_tokens"
        self.complete = True
        self.ended = True

    def read_event(self, event: Json) -> bool:
        kind = event.get("type") or ""
        if kind == "error" or event.get("error"):
            raise classify(None, event, {})
        if kind in _STATUS_BY_LAST_EVENT:
            self.read_whole({"output": None, "status": _STATUS_BY_LAST_EVENT[kind]} | event["response"])
        elif kind == "response.output_item.done":
            self._items.append(event["item"])
        return kind.endswith((".delta", ".added", ".done"))

    def reply(self) -> Reply:
        def of(kind: str) -> list[Json]:
            return [item for item in self._items if item["type"] == kind]

        if not self.complete:
            raise ProviderError(ErrorKind.THROTTLED, ENDED_EARLY)
        messages = of("message")
        thoughts = [part for item in of("reasoning") for part in item.get("summary") or item.get("content") or ()]
        calls = [
            Call(item.get("call_id") or "", item["name"], item.get("arguments") or "") for item in of("function_call")
        ]
        has_refusal = any(part["type"] == "refusal" for message in messages for part in message["content"])
        stopped_early = self._stopped_by not in (None, "max_output_tokens", "content_filter")
        has_no_answer = bool(messages) and not calls and not _is_an_answer(messages[-1])
        return Reply(
            text="\n\n".join(filter(None, map(_text, messages))),
            calls=with_unique_ids(calls, self.request.conversation),
            native=_replayable(self._items),
            cut_off=self._stopped_by == "max_output_tokens",
            refused=self._stopped_by == "content_filter" or has_refusal,
            unfinished=stopped_early or (has_no_answer and self._stopped_by is None),
            thinking="\n\n".join(part.get("text") or "" for part in thoughts),
            usage=self.usage,
        )


def _is_an_answer(message: Json) -> bool:
    """Commentary is what a model says on its way to one."""
    return message.get("phase") != "commentary" and message.get("status") != "incomplete"


def _text(message: Json) -> str:
    content = message["content"]
    if isinstance(content, str):
        return content
    return "".join(part.get("text") or part.get("refusal") or "" for part in content)


def _replayable(items: list[Json]) -> list[Json]:
    kept = [item for item in items if item["type"] in ("reasoning", "message", "function_call")]
    # Reasoning without its content is a reference to something that was never stored, and would be refused.
    if not all(item.get("encrypted_content") or item.get("content") for item in kept if item["type"] == "reasoning"):
        return _without_reasoning(kept)
    while kept and kept[-1]["type"] == "reasoning":
        kept.pop()
    return kept


def _without_reasoning(items: list[Json]) -> list[Json]:
    """The ids go too, since they tie an item to the reasoning before it. A message keeps its phase."""
    plain: list[Json] = []
    for item in items:
        if item["type"] == "function_call":
            plain.append({"type": "function_call"})
        elif item["type"] == "message" and _text(item):
            plain.append({"type": "message", "role": "assistant", "content": _text(item)})
            if item.get("phase"):
                plain[-1]["phase"] = item["phase"]
    return plain


def _usage(usage: Json) -> Usage:
    return Usage(
        input_tokens=count(usage, "input_tokens"),
        output_tokens=count(usage, "output_tokens"),
        cache_read_tokens=count(usage, "input_tokens_details", "cached_tokens"),
        cache_write_tokens=count(usage, "input_tokens_details", "cache_write_tokens"),
        cost_usd=reported_cost(usage),
    )

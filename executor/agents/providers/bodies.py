"""A request's body as bytes. Each request repeats the whole conversation, so its items are encoded once and kept."""

from collections.abc import AsyncIterator
from functools import partial

import httpx
from pydantic_core import to_json

from executor.agents.conversation import Item, Json, PerItem
from executor.agents.providers.openrouter import as_part, first_marked, with_cache_marks
from executor.agents.providers.wire import Wire

BLOCK_BYTES = 80_000
KEPT_FROM = 6  # items. Keeping fewer would save next to no time, and a crowd of short tasks would feel the memory


class Body(httpx.AsyncByteStream):
    """It is let go of as it is sent, since the reply takes long and a node may be waiting for a thousand."""

    def __init__(self, parts: list[bytes]) -> None:
        self._parts = parts
        self.size = sum(map(len, parts)) + len(parts) - 1

    async def __aiter__(self) -> AsyncIterator[bytes]:
        """In blocks, since TLS copies what it is given several times, and large buffers are slow to come by."""
        parts = self._parts
        self._parts = []
        step = max(1, len(parts) * BLOCK_BYTES // self.size)
        for start in range(0, len(parts), step):
            comma = [b""] if start else []
            yield b",".join(comma + parts[start : start + step])


class BodyEncoder:
    def __init__(self, wire: type[Wire], *, with_thinking: bool, marks_cache: bool) -> None:
        self._field = wire.history_field
        self._marks = marks_cache and wire.marks_messages
        self._messages = partial(_messages, wire, with_thinking)
        self._encode = partial(_encoded, wire, with_thinking, self._marks)
        self._kept = PerItem(self._encode)

    def encode(self, body: Json, items: list[Item], overrides: Json) -> Body:
        """`body` is the wire's, and `overrides` is the provider's BODY."""
        fields = body | overrides
        if self._field in overrides:
            return Body([to_json(fields)])
        opening = fields.pop(self._field)
        history = self._kept.of(items) if len(items) >= KEPT_FROM else list(map(self._encode, items))
        if self._marks:
            start = first_marked(items)
            newest = [message for item in items[start:] for message in self._messages(item)]
            marked = with_cache_marks([*opening, *newest])
            history[start:] = [_elements(marked[len(opening) :])]
            opening = marked[: len(opening)]
        parts = list(filter(None, [_elements(opening), *history])) or [b""]
        # The rest goes onto the first part and the last, so that the long middle is copied only once.
        parts[0] = b'%b,"%b":[%b' % (to_json(fields)[:-1], self._field.encode(), parts[0])
        parts[-1] += b"]}"
        return Body(parts)


def _messages(wire: type[Wire], with_thinking: bool, item: Item) -> list[Json]:
    if isinstance(item, str):
        return [{"role": "user", "content": item}]
    return wire.messages(item, with_thinking)


def _encoded(wire: type[Wire], with_thinking: bool, in_parts: bool, item: Item) -> bytes:
    messages = _messages(wire, with_thinking, item)
    if in_parts:
        messages = [as_part(message) for message in messages]
    return _elements(messages)


def _elements(messages: list[Json]) -> bytes:
    """A JSON array without its brackets."""
    return to_json(messages)[1:-1]

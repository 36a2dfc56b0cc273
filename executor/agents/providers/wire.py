"""What a wire format must provide, and the server-sent events that all of them stream."""

import hashlib
from abc import ABC, abstractmethod
from codecs import BOM_UTF8
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, ClassVar

from executor.agents.conversation import Bill, Call, Conversation, Json, Reply, Turn
from executor.core.log import Usage

BYTES_PER_TOKEN = 4
_DATA = (b"data", BOM_UTF8 + b"data")
_ERROR = (b"error", BOM_UTF8 + b"error")


@dataclass(frozen=True)
class Request:
    conversation: Conversation
    model: str
    stream: bool
    max_tokens: int | None
    max_tokens_field: str
    with_thinking: bool = True  # send the model's earlier reasoning back
    marks_cache: bool = False  # ask for caching, on a wire format that has no need to as a rule


class Wire(ABC):
    """One exchange: builds the request, then gathers the reply. Reading raises ProviderError on an error."""

    path: str
    history_field = "messages"
    fixed_headers: ClassVar[dict[str, str]] = {}
    default_max_tokens: int | None = None
    marks_messages = False  # for the cache, if the request asks for that
    binds_thinking = False  # to all that came before it, so that it is refused once any of that has changed

    def __init__(self, request: Request) -> None:
        self.request = request
        self.ended = False  # the stream's end marker has come
        self.complete = False  # the reply is whole, even if the marker never comes
        self.usage: Usage | None = None

    @staticmethod
    def key_header(key: str) -> dict[str, str]:
        return {"authorization": f"Bearer {key}"}

    def bill(self) -> Bill | None:
        """None if `usage` is all there is to charge."""
        return None

    @abstractmethod
    def body(self) -> Json:
        """Without the conversation's items, which go at the end of the list `history_field`."""

    @staticmethod
    @abstractmethod
    def messages(turn: Turn, with_thinking: bool) -> list[Json]:
        """The model's reply and the results of its calls."""

    @abstractmethod
    def read_whole(self, body: Json) -> None: ...

    @abstractmethod
    def read_event(self, event: Json) -> bool:
        """Whether the event carried anything, as opposed to only keeping the connection alive."""

    @abstractmethod
    def reply(self) -> Reply: ...


class EventParser:
    """Splits on CR and LF bytes only: text can hold U+2028 and its like, which `str.splitlines` would split on."""

    # Not `httpx-sse`: it refuses a mislabelled stream, and drops llama.cpp's `error:` lines and an unended last event.

    def __init__(self) -> None:
        self._unended = bytearray()  # the start of a line
        self._data: list[bytes] = []
        self._after_cr = False

    def feed(self, chunk: bytes) -> list[bytes]:
        """The data of each event that this chunk completes."""
        events = []
        data = self._data
        for line in self._lines(chunk):
            if not line:
                if event := b"\n".join(data).strip():
                    events.append(event)
                data.clear()
                continue
            field, _, value = line.partition(b":")
            if field in _DATA:
                data.append(value)
            elif field in _ERROR and value:
                data.append(b'{"error":%b}' % value)
        return events

    def _lines(self, chunk: bytes) -> list[bytes]:
        if self._after_cr:
            chunk = chunk.removeprefix(b"\n")
        self._after_cr = chunk.endswith(b"\r")
        if b"\r" in chunk:
            chunk = chunk.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        *lines, rest = chunk.split(b"\n")
        if lines:
            lines[0] = bytes(self._unended + lines[0])
            self._unended.clear()
        self._unended += rest
        return lines

    def finish(self) -> list[bytes]:
        """A last event that lacks its blank line."""
        return self.feed(b"\n\n\n")


def count(source: Any, *path: str) -> int:
    """A token count from a provider's usage object, or 0."""
    for key in path:
        if not isinstance(source, dict):
            return 0
        source = source.get(key)
    if isinstance(source, (int, float)) and 0 <= source < 2**40:
        return int(source)
    return 0


def with_unique_ids(calls: Iterable[Call], conversation: Conversation) -> tuple[Call, ...]:
    """An id that is blank, or that the conversation has had before, is replaced.

    That is done before the reply is stored. Stored ids never change, since later thinking is signed over them.
    """
    found: dict[str, Call] = {}
    for call in calls:
        call_id = call.id
        while not call_id or call_id in found or call_id in conversation.call_ids:
            # Nine letters and digits are the one form that every server accepts.
            call_id = hashlib.sha256(f"{conversation.turns} {len(found)} {call_id}".encode()).hexdigest()[:9]
        found[call_id] = Call(call_id, call.name, call.arguments)
    return tuple(found.values())

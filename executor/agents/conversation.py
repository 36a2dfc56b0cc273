"""A conversation with a model. It is rebuilt from the log, which is its only stored form."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

from executor.core.log import Entry, EntryType, Usage
from executor.core.text import clean

Json = dict[str, Any]  # a provider's own payload
# What an entry's `call` holds when it is not the index of a tool call.
OPENING = "opening"
NUDGE = "nudge"
MISTAKE = "mistake"
SENT_BACK = "sent-back"
SESSION = "session"
LOOP_REFUSAL = "Refused: you are in a loop, repeating calls that keep giving the same result. Do something different."


@dataclass(frozen=True)
class Call:
    id: str
    name: str
    arguments: str  # JSON as the model wrote it; it may be broken

    @cached_property
    def parsed(self) -> Json | None:
        try:
            value = loads(self.arguments.strip() or "{}")
        except ValueError:
            return None
        return value if isinstance(value, dict) else None

    @property
    def sendable_arguments(self) -> str:
        """Servers choke on broken or empty arguments in the history, so those go back as an empty object."""
        return self.arguments if self.parsed else "{}"

    @cached_property
    def signature(self) -> str:
        return f"{self.name} {self.arguments if self.parsed is None else json.dumps(self.parsed, sort_keys=True)}"


@dataclass(frozen=True)
class Reply:
    text: str = ""
    calls: tuple[Call, ...] = ()
    native: Any = None  # what the provider wants back beyond the text and the calls
    cut_off: bool = False
    refused: bool = False
    thinking: str = ""  # only logged
    usage: Usage | None = None  # only charged
    prompt_truncated: bool = False  # only warned of

    def encode(self) -> str:
        calls = [[call.id, call.name, call.arguments] for call in self.calls]
        fields = {"text": self.text, "calls": calls, "native": self.native}
        return json.dumps({k: v for k, v in (fields | {"cut_off": self.cut_off, "refused": self.refused}).items() if v})

    @classmethod
    def decode(cls, payload: str) -> "Reply":
        fields = json.loads(payload)
        return cls(**fields | {"calls": tuple(Call(*call) for call in fields.get("calls", ()))})


@dataclass(frozen=True)
class Result:
    text: str
    error: bool


@dataclass
class Turn:
    reply: Reply
    started: set[int] = field(default_factory=set)
    results: dict[int, Result] = field(default_factory=dict)

    def answered(self) -> list[tuple[Call, Result]]:
        return [(call, self.results[index]) for index, call in enumerate(self.reply.calls)]


class Conversation:
    """`items` are the user's messages and the model's turns, in order. They are only ever appended to."""

    def __init__(self) -> None:
        self.system = ""
        self.tools: list[Json] = []  # name, description, parameters
        self.items: list[str | Turn] = []
        self.last_turn: Turn | None = None
        self.turns = 0  # also those before a context overflow
        self.nudged = False
        self._recent: list[tuple[str, str]] = []

    def receive(self, reply: Reply) -> None:
        self.turns += 1
        if reply.text.strip() or reply.calls:
            self.last_turn = Turn(reply)
            self.items.append(self.last_turn)

    def read(self, entry: Entry, text: str) -> None:
        """Take in one log entry, whose exact text is `text`."""
        if entry.call == OPENING:
            self.system, self.tools = _setup(entry.payload or "")
            self.items = []
            self.last_turn = None
            self.nudged = False
        if entry.type is EntryType.PROMPT or entry.call == MISTAKE:
            if self.items or entry.call == OPENING:
                self.items.append(text)
            self.nudged |= entry.call == NUDGE
        elif entry.call not in (None, SESSION) and self.last_turn:
            self._read_call(self.last_turn, int(entry.call or 0), entry)

    def _read_call(self, turn: Turn, index: int, entry: Entry) -> None:
        if entry.type is EntryType.TOOL:
            turn.started.add(index)
            return
        turn.results[index] = Result(entry.text, entry.type in (EntryType.TOOL_ERROR, EntryType.TOOL_INTERRUPTED))
        self.nudged &= entry.type is not EntryType.TOOL_RESULT
        if entry.text != LOOP_REFUSAL:
            self._recent = [*self._recent[-5:], (turn.reply.calls[index].signature, entry.text)]

    def texts(self) -> Iterator[str]:
        yield self.system
        for item in self.items:
            if isinstance(item, str):
                yield item
            else:
                yield item.reply.text
                yield from (text for call, result in item.answered() for text in (call.arguments, result.text))

    def is_looping(self, call: Call) -> bool:
        """Whether the call is one of four alike in a row, or of two that alternated six times, results included."""
        recent = self._recent
        if len(recent) >= 4 and len(set(recent[-4:])) == 1:
            return call.signature == recent[-1][0]
        return len(recent) == 6 and recent[:2] * 3 == recent and call.signature in (recent[0][0], recent[1][0])


@lru_cache(maxsize=8)
def _setup(payload: str) -> tuple[str, list[Json]]:
    system, tools = json.loads(payload)
    return system, tools


_DECODER = json.JSONDecoder(parse_constant=lambda _: None)


def loads(data: str | bytes) -> Any:
    """JSON from outside, without NaN and lone surrogates, which providers refuse to take back. Raises ValueError."""
    text = data.decode(errors="replace") if isinstance(data, bytes) else data
    try:
        value = _DECODER.decode(text)
        if "\\ud" in text or "\\uD" in text:
            value = json.loads(clean(json.dumps(value, ensure_ascii=False)))
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    return value


def as_object(value: object) -> Json:
    """An empty one in place of anything else, since providers send all sorts."""
    return value if isinstance(value, dict) else {}

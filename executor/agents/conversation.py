"""A conversation with a model. It is rebuilt from the log, which is its only stored form."""

import json
from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, Generic, TypeVar

from pydantic_core import from_json, to_json

from executor.core.log import Entry, EntryType, Usage
from executor.core.text import clean, one_line, shorten

T = TypeVar("T")
Json = dict[str, Any]  # a provider's own payload
# What an entry's `call` holds when it is not the index of a tool call.
OPENING = "opening"
NUDGE = "nudge"
MISTAKE = "mistake"
SENT_BACK = "sent-back"
SESSION = "session"
REMINDER = "reminder"
WINDOW = "window"
SHORTENED = "shortened"
SUMMED_UP = "summed-up"
UNSEEN_ERROR = "Not yet: part of this reply did not work. See what came of it. Then go on, or call `finish` again."
GO_ON = "Older parts of this conversation have been shortened, to make room. Go on with the job."
WITH_OWN_PAYLOAD = (OPENING, SESSION, WINDOW, SHORTENED, SUMMED_UP)  # any other entry's is a reply
FIRST_REPLIES = 10
_REPEATS_THE_REPLY = ("text", "message", "function_call")  # among the parts of a `native`
MESSAGE_BYTES = 40  # of JSON around each message, call and result
LOOP_REFUSAL = "Refused: you are in a loop, repeating calls that keep giving the same result. Do something different."


@dataclass(frozen=True, slots=True)
class Call:
    id: str
    name: str
    arguments: str  # JSON as the model wrote it; it may be broken

    @property
    def parsed(self) -> Json | None:
        """Not kept: it would double the memory of a conversation in which files are written."""
        try:
            value = loads(self.arguments.strip() or "{}")
        except ValueError:
            return None
        return value if isinstance(value, dict) else None

    @property
    def sendable_arguments(self) -> str:
        """Servers choke on broken or empty arguments in the history, so those go back as an empty object."""
        return self.arguments if self.parsed else "{}"

    @property
    def signature(self) -> str:
        parsed = self.parsed
        return f"{self.name} {self.arguments if parsed is None else _SORTED.encode(parsed)}"


@dataclass(frozen=True)
class Billed:
    """One item of a reply's bill."""

    usage: Usage
    priced_as: str | None = None  # PROVIDER/NAME, if another model than the one that was asked did this part


Bill = tuple[Billed, ...]


@dataclass(frozen=True, slots=True)
class Reply:
    text: str = ""
    calls: tuple[Call, ...] = ()
    native: Any = None  # what the provider wants back beyond the text and the calls
    cut_off: bool = False  # at the output limit
    cut_at: int = 0  # that limit, in tokens, if it was ours
    refused: bool = False
    unfinished: bool = False  # it ended for another reason than that the model had said all
    density: float = 0  # the tokens that the provider counted for each byte of the request
    thinking: str = ""  # only logged
    usage: Usage | None = None  # only charged
    bill: Bill | None = None  # charged in place of `usage`, where the provider itemises
    prompt_truncated: bool = False  # only warned of

    @property
    def size(self) -> int:
        """In a request, in bytes."""
        native = self.native
        if isinstance(native, list):
            native = [part for part in native if part["type"] not in _REPEATS_THE_REPLY]
        calls = sum(size_of(call.arguments) + size_of(call.id + call.name) for call in self.calls)
        return size_of(self.text) + calls + len(to_json(native))

    def as_stored(self) -> "Reply":
        """Without what is only logged, charged or warned of."""
        ending = (self.cut_off, self.cut_at, self.refused, self.unfinished)
        return Reply(self.text, self.calls, self.native, *ending, self.density)

    def encode(self) -> str:
        calls = [[call.id, call.name, call.arguments] for call in self.calls]
        fields = {"text": self.text, "calls": calls, "native": self.native, "density": self.density}
        ending = {
            "cut_off": self.cut_off,
            "cut_at": self.cut_at,
            "refused": self.refused,
            "unfinished": self.unfinished,
        }
        return json.dumps({name: value for name, value in (fields | ending).items() if value})

    @classmethod
    def decode(cls, payload: str) -> "Reply":
        fields = json.loads(payload)
        return cls(**fields | {"calls": tuple(Call(*call) for call in fields.get("calls", ()))})


@dataclass(frozen=True, slots=True)
class Result:
    text: str
    error: bool
    is_stub: bool = False

    def stubbed(self) -> "Result":
        if self.is_stub:
            return self
        stub = f"[Old output of {len(self.text):,} characters, left out. It began: {one_line(self.text, 50)}]"
        return Result(min(self.text, stub, key=len), self.error, is_stub=True)

    def cut_to(self, length: int) -> "Result":
        if len(self.text) <= length:
            return self
        text = shorten(self.text, length, "there is no room for them, so ask for less at a time")
        return replace(self, text=min(self.text, text, key=len))


@dataclass(slots=True)
class Turn:
    reply: Reply
    started: set[int] = field(default_factory=set)
    results: dict[int, Result] = field(default_factory=dict)

    @property
    def is_answered(self) -> bool:
        return len(self.results) == len(self.reply.calls)

    def answered(self) -> list[tuple[Call, Result]]:
        return [(call, self.results[index]) for index, call in enumerate(self.reply.calls)]


Item = str | Turn


def size_of(item: Item) -> int:
    """In a request, in bytes."""
    if isinstance(item, str):
        return len(to_json(item)) + MESSAGE_BYTES
    return item.reply.size + sum(size_of(result.text) for result in item.results.values())


class PerItem(Generic[T]):
    """What a function makes of each item, worked out once, so that a turn costs the same however many came before.

    That holds because a list of items is only ever appended to, and a turn changes no more once it is answered.
    """

    def __init__(self, function: Callable[[Item], T]) -> None:
        self._function = function
        self._items: list[Item] = []
        self._values: list[T] = []

    def of(self, items: list[Item]) -> list[T]:
        if items is not self._items:
            self._items = items
            self._values = []
        for item in items[len(self._values) :]:
            if isinstance(item, Turn) and not item.is_answered:
                break
            self._values.append(self._function(item))
        return [*self._values, *map(self._function, items[len(self._values) :])]


@dataclass(frozen=True)
class Shortening:
    """How a conversation is made shorter. It is stored in the log, so that a restart does just the same."""

    newest: int  # the items at the end that keep their results or, after a summary, that stay at all
    result_length: int  # the most that one of those results keeps
    drops_thinking: bool  # the provider refuses thinking once anything before it has changed
    summary: str = ""

    def applied_to(self, items: list[Item]) -> list[Item]:
        old = len(items) - self.newest
        shorter = [self.shortened(item, is_old=number < old) for number, item in enumerate(items)]
        # Thinking can be left out only of turns that are over, and it takes a user's message to end one.
        if self.drops_thinking and isinstance(items[-1], Turn):
            shorter.append(GO_ON)
        return shorter

    def shortened(self, item: Item, *, is_old: bool) -> Item:
        if isinstance(item, str):
            return item
        reply = replace(item.reply, native=None) if self.drops_thinking and item.reply.native else item.reply
        results = {n: one.stubbed() if is_old else one.cut_to(self.result_length) for n, one in item.results.items()}
        return Turn(reply, item.started, results)


class Conversation:
    """`items` are the user's messages and the model's turns, in order. Only a `Shortening` changes earlier ones."""

    def __init__(self) -> None:
        self.system = ""
        self.tools: list[Json] = []  # name, description, parameters
        self.items: list[Item] = []
        self.last_turn: Turn | None = None
        self.turns = 0  # also those that are no longer among the items
        self.call_ids: set[str] = set()  # of all those turns
        self.failed_replies = 0  # the latest in a row whose calls all failed
        self.nudged = False
        self.was_doubted = False  # for a `finish` beside a call that failed
        self.learnt_window: int | None = None
        self.overflows = 0  # since the last reply
        self.must_shorten = False  # it has overflowed as it is
        self.is_shortened = False  # since the last reply or overflow
        self.density = 0.0  # of the last reply
        self.longest_cut = 0  # the highest output limit at which a reply was cut off
        self.prompt = ""
        self.summary = ""  # the latest
        self.first_words: list[str] = []  # of the model, which is where its plan is
        self.later_messages: list[str] = []  # from an operator, and of a failed check
        self._setup_size = 0
        self._sizes = PerItem(size_of)
        self._is_counted = False  # whether it is settled if the last reply is one of `failed_replies`
        self._recent: list[tuple[str, str]] = []

    @property
    def size(self) -> int:
        """Of a request, in bytes."""
        return self._setup_size + sum(self.sizes)

    @property
    def sizes(self) -> list[int]:
        """Of each item."""
        return self._sizes.of(self.items)

    @property
    def opening_size(self) -> int:
        """Of the part that is never shortened."""
        return self._setup_size + size_of(self.prompt)

    @property
    def has_turns(self) -> bool:
        return any(isinstance(item, Turn) for item in self.items)

    def with_items(self, items: list[Item]) -> "Conversation":
        """A copy to measure or to send."""
        other = copy(self)
        other.items = items
        other._sizes = PerItem(size_of)
        return other

    def read(self, entry: Entry, text: str) -> None:
        """Take in one log entry, whose exact text is `text`."""
        if entry.call == OPENING:
            self._open(entry.payload or "", text)
        elif entry.call == WINDOW:
            self._learn(json.loads(entry.payload or ""))
        elif entry.call in (SHORTENED, SUMMED_UP):
            self._shorten(Shortening(**json.loads(entry.payload or "")), text if entry.call == SUMMED_UP else None)
        elif entry.call != SESSION:
            self._count_failure(entry)
            if entry.type is EntryType.PROMPT or entry.call == MISTAKE:
                self._read_message(entry, text)
            elif entry.call is not None and self.last_turn:
                self._read_call(self.last_turn, int(entry.call), entry)

    def _open(self, setup: str, prompt: str) -> None:
        self.system, self.tools = _setup(setup)
        self._setup_size = len(setup.encode())
        self.prompt = prompt
        self.items = [prompt]
        self.last_turn = None
        self.nudged = False
        self.must_shorten = False

    def _learn(self, window: int | None) -> None:
        """From an overflow. None forgets what was learnt."""
        self.learnt_window = window
        self.must_shorten = window is not None
        self.is_shortened = False
        if window is None:
            self.overflows = 0
        else:
            self.overflows += 1

    def _shorten(self, shortening: Shortening, recap: str | None) -> None:
        if recap is not None:
            self.summary = shortening.summary
            self.items = [f"{self.prompt}\n\n{recap}", *self.items[len(self.items) - shortening.newest :]]
        self.items = shortening.applied_to(self.items)
        self.must_shorten = False
        self.is_shortened = True

    def receive(self, reply: Reply) -> None:
        self.turns += 1
        self.call_ids.update(call.id for call in reply.calls)
        self.overflows = 0
        self.is_shortened = False
        self.density = reply.density or self.density
        self.longest_cut = max(self.longest_cut, reply.cut_at)
        self._is_counted = False
        if reply.text.strip() and len(self.first_words) < FIRST_REPLIES:
            self.first_words.append(reply.text)
        if reply.text.strip() or reply.calls:
            self.last_turn = Turn(reply)
            self.items.append(self.last_turn)

    def _count_failure(self, entry: Entry) -> None:
        if entry.type is EntryType.TOOL_RESULT:
            self.failed_replies = 0
            self._is_counted = True
        elif entry.type is EntryType.TOOL_ERROR and entry.call is not None and not self._is_counted:
            self.failed_replies += 1
            self._is_counted = True

    def _read_message(self, entry: Entry, text: str) -> None:
        if self.items:
            self.items.append(text)
            if entry.call in (None, SENT_BACK):
                self.later_messages.append(text)
        self.nudged |= entry.call == NUDGE

    def _read_call(self, turn: Turn, index: int, entry: Entry) -> None:
        if entry.type is EntryType.TOOL:
            turn.started.add(index)
            return
        turn.results[index] = Result(entry.text, entry.type in (EntryType.TOOL_ERROR, EntryType.TOOL_INTERRUPTED))
        self.nudged &= entry.type is not EntryType.TOOL_RESULT
        self.was_doubted |= entry.text == UNSEEN_ERROR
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


_SORTED = json.JSONEncoder(sort_keys=True)
_DECODER = json.JSONDecoder(parse_constant=lambda _: None)


def loads(data: str | bytes) -> Any:
    """JSON from outside, without NaN and lone surrogates, which providers refuse to take back. Raises ValueError."""
    try:
        return from_json(data, allow_inf_nan=False, cache_strings="keys")
    except (ValueError, TypeError):  # it is the quicker, and refuses all that needs mending
        return _mended(data)


def _mended(data: str | bytes) -> Any:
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

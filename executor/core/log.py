"""A step's log, and the streak that is read from it."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum


class EntryType(StrEnum):
    PROMPT = "prompt"
    TEXT = "text"
    THINKING = "thinking"
    TOOL = "tool"
    TOOL_RESULT = "tool_result"
    TOOL_ERROR = "tool_error"
    TOOL_INTERRUPTED = "tool_interrupted"
    NOTE = "note"


@dataclass(frozen=True, slots=True)
class Usage:
    """`input_tokens` includes the cached ones."""

    input_tokens: int = 0
    output_tokens: int = 0
    cache_read_tokens: int = 0
    cache_write_tokens: int = 0
    cost_usd: float | None = None
    unlisted_tokens: int = 0  # thinking that a provider bills as output, but shows only in its total
    estimated_cost_usd: float | None = None  # at the fallback price, of the part that has no `cost_usd`
    unpriced_tokens: int = 0  # of the stored charges that have no `cost_usd`

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            self.input_tokens + other.input_tokens,
            self.output_tokens + other.output_tokens,
            self.cache_read_tokens + other.cache_read_tokens,
            self.cache_write_tokens + other.cache_write_tokens,
            plus(self.cost_usd, other.cost_usd),
            self.unlisted_tokens + other.unlisted_tokens,
            plus(self.estimated_cost_usd, other.estimated_cost_usd),
            self.unpriced_tokens + other.unpriced_tokens,
        )

    def beyond(self, other: "Usage") -> "Usage":
        """The tokens of each kind that this has more of, without a cost."""
        return Usage(
            max(0, self.input_tokens - other.input_tokens),
            max(0, self.output_tokens - other.output_tokens),
            max(0, self.cache_read_tokens - other.cache_read_tokens),
            max(0, self.cache_write_tokens - other.cache_write_tokens),
        )

    @property
    def is_empty(self) -> bool:
        return not (self.input_tokens or self.output_tokens or self.unlisted_tokens or self.cost_usd)


def largest(*counts: Usage) -> Usage:
    """The most tokens of each kind."""
    found = Usage()
    for one in counts:
        found += one.beyond(found)
    return found


def plus(one: float | None, other: float | None) -> float | None:
    """Of two costs. It is unknown only if both are."""
    if other is None:
        return one
    return (one or 0) + other


@dataclass(frozen=True, slots=True)
class Entry:
    step: str
    seq: int
    attempt: int
    time: int
    type: EntryType
    text: str
    tool: str | None = None
    call: str | None = None  # the entry's part in the conversation, such as the tool call that it answers
    payload: str | None = None  # JSON, never shown: a model's exact reply, or a conversation's set-up or session
    sealed: str | None = None  # the exact text, where masking changed it


@dataclass(frozen=True, slots=True)
class Charge:
    """What one model call used. It is stored with the log entry `seq`."""

    seq: int
    model: str
    usage: Usage


@dataclass(frozen=True, slots=True)
class RunningCharge(Charge):
    """All that one run of an external agent has used so far. It needs no new entry, and replaces the last of `seq`."""

    earlier: Usage  # that it replaces
    step: str
    time: int
    last_seq: int  # if another has added to the log since, the attempt is over, and this is not stored


def streak(newest_first: Iterable[EntryType]) -> int:
    """The tool errors that no tool result has followed. Pass only the entries after the cursor."""
    count = 0
    for kind in newest_first:
        if kind is EntryType.TOOL_RESULT:
            break
        count += kind is EntryType.TOOL_ERROR
    return count

"""Why a chat completion ended. Compatible servers pass on their models' own words for that, in any letter case."""

import re
from enum import IntEnum, auto
from functools import lru_cache


class FinishReason(IntEnum):
    """From the least grave to the gravest. If a reply is given several, the gravest counts."""

    STOP = auto()
    TOOL_CALLS = auto()
    OTHER = auto()  # nothing says that the model had finished
    LENGTH = auto()
    ERROR = auto()
    MALFORMED = auto()
    REFUSAL = auto()


# Gemini puts a prefix on some, as in "content_filter: RECITATION".
_WORDS = {
    FinishReason.MALFORMED: "malformed_(function|tool)_call|unexpected_tool_call",
    FinishReason.REFUSAL: "content_filter|safety|recitation|blocklist|prohibited|spii|model_armor"
    "|refusal|guardrail|sensitive",
    FinishReason.ERROR: "error$|^abort|insufficient_system_resource",
    FinishReason.LENGTH: "length$|^max_(output_)?tokens|context_window_exceeded",
    FinishReason.OTHER: "^(other|language|malformed_response|missing_thought_signature|too_many_tool_calls"
    "|pause_turn)$",
    FinishReason.TOOL_CALLS: "^(tool_calls|function_call)$",
    FinishReason.STOP: "^(stop|stop_sequence|end_turn|eos|eos_token|completed?|tool_use|null|none|)$",
}


def read_finish_reason(reason: object, native_reason: object) -> FinishReason:
    """OpenRouter gives the model's own reason beside its own, which may call any ending "stop"."""
    own = _recognised(str(reason or "")) or FinishReason.OTHER
    native = _recognised(str(native_reason or "")) or FinishReason.STOP
    return max(own, native)


@lru_cache(maxsize=32)
def _recognised(reason: str) -> FinishReason | None:
    return next((kind for kind, words in _WORDS.items() if re.search(words, reason.lower())), None)

"""What a person types to find something: words that must all occur, in any order and letter case."""

import re
from dataclasses import dataclass

MAX_SEARCH = 200  # characters
MAX_PATTERNS = 4
_UNSURE = re.compile(r'(?:i\u0307|[^ -~]|["\\%])+')  # the first is the small form of a Turkish dotted I


@dataclass(frozen=True)
class Search:
    words: tuple[str, ...] = ()

    @classmethod
    def of(cls, typed: str) -> "Search":
        return cls(tuple(_folded(typed).split()))

    def matches(self, text: str) -> bool:
        lowered = _folded(text)
        return all(word in lowered for word in self.words)

    @property
    def patterns(self) -> list[str]:
        """For `LOWER(column) LIKE`, to pass over most of what cannot match. `matches` has the last word.

        Databases differ in the letter case of all but ASCII, and JSON escapes some signs, so these only match anything.
        """
        longest = sorted(self.words, key=len, reverse=True)[:MAX_PATTERNS]
        return [_UNSURE.sub("%", f"%{word}%") for word in longest]


def _folded(text: str) -> str:
    """A capital sigma has two small forms, by its place in a word."""
    return text.lower().replace("\N{GREEK SMALL LETTER FINAL SIGMA}", "\N{GREEK SMALL LETTER SIGMA}")

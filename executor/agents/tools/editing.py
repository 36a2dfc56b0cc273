"""Puts new text in the place of old, and leaves every byte that it need not change."""

import operator
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from itertools import takewhile

from executor.agents.text_files import has_mixed_line_ends, line_end_of, with_line_ends, with_line_feeds
from executor.agents.tools.matching import Place, all_places, places

MAX_COMPARED_LINES = 20_000


class NoMatch(Exception):
    pass


@dataclass
class Ambiguous(Exception):
    places: list[Place]


@dataclass(frozen=True)
class Edited:
    text: str
    places: list[Place]  # of the new text


def edit(text: str, old: str, new: str, *, everywhere: bool = False) -> Edited:
    """Raises NoMatch or Ambiguous. `everywhere` holds only for matches that are exact but for line ends."""
    usual_end = line_end_of(text)
    if usual_end == "\r":
        text, old, new = (with_line_feeds(one) for one in (text, old, new))
        edited = edit(text, old, new, everywhere=everywhere)
        return replace(edited, text=edited.text.replace("\n", "\r"))
    found = all_places(text, old) if everywhere else []
    found = found or [_only_place(text, old, new)]
    pieces: list[str] = []
    changed = []
    done = 0
    growth = 0
    for place in found:
        fitted = _fitted(text[place.start : place.end], old, new, place, _line_end_at(text, place) or usual_end)
        pieces += (text[done : place.start], fitted)
        start = place.start + growth
        changed.append(replace(place, start=start, end=start + len(fitted)))
        growth += len(fitted) - (place.end - place.start)
        done = place.end
    return Edited("".join([*pieces, text[done:]]), changed)


def _only_place(text: str, old: str, new: str) -> Place:
    found = places(text, old)
    if not found or _is_a_twin(text, found[0], new):
        raise NoMatch
    if len(found) > 1:
        raise Ambiguous(found)
    return found[0]


def _is_a_twin(text: str, place: Place, new: str) -> bool:
    """Whether the edit has been made already, so that what matches at another indent is other code that looks alike."""
    if not (place.missing_indent or place.excess_indent) or not new.strip():
        return False
    made = [one for one in places(text, new) if one.exact]
    return len(made) == 1 and (made[0].end <= place.start or place.end <= made[0].start)


def rewritten(before: str, content: str) -> str:
    """`content` with the line ends of `before`, unless it has carriage returns of its own."""
    end = line_end_of(before)
    if "\r" in content:
        return content
    if has_mixed_line_ends(before) and before.count("\n") <= MAX_COMPARED_LINES:
        return _fitted(before, before, content, Place(0, len(before)), end)
    return with_line_ends(content, end)


def _line_end_at(text: str, place: Place) -> str | None:
    """Of the line on which the place starts, if that ends nearby."""
    position = text.find("\n", place.start, place.end + 1000)
    if position < 0:
        return None
    return "\r\n" if text.endswith("\r", 0, position) else "\n"


def _fitted(found: str, old: str, new: str, place: Place, end: str) -> str:
    """`new` as it goes into the file, where `found` is what `old` has matched. The lines that both have stay."""
    old_lines = _lines(with_line_ends(old, "\n"))
    new_lines = _lines(with_line_ends(new, "\n"))
    lines = [_indented(line, place).replace("\n", end) for line in new_lines]
    if new_lines and not old_lines[0].strip():  # the match starts at the end of a line, so this goes on that line
        lines[0] = new_lines[0].replace("\n", end)
    if found == with_line_ends(old, end):
        return "".join(lines)
    lacks_last_end = found.count("\n") < old.count("\n")
    file_lines = [*_lines(found + end * lacks_last_end), ""]  # blanks at the end of `old` may have matched nothing
    for in_old, in_new in _unchanged(old_lines, new_lines):
        lines[in_new] = file_lines[in_old]
    return "".join(lines).removesuffix(end if lacks_last_end else "")


def _unchanged(old: list[str], new: list[str]) -> Iterator[tuple[int, int]]:
    """The places of the lines that both have. Both ends come first, since a diff may pair up the wrong repeats."""
    head = _common_start(old, new)
    tail = _common_start(old[head:][::-1], new[head:][::-1])
    middle = SequenceMatcher(None, old[head : len(old) - tail], new[head : len(new) - tail]).get_matching_blocks()
    yield from ((number, number) for number in range(head))
    for in_old, in_new, count in middle:
        yield from ((head + in_old + number, head + in_new + number) for number in range(count))
    yield from ((len(old) - number, len(new) - number) for number in range(1, tail + 1))


def _common_start(old: list[str], new: list[str]) -> int:
    return sum(takewhile(bool, map(operator.eq, old, new)))


def _indented(line: str, place: Place) -> str:
    """Raises NoMatch if the line has less indent than all must lose."""
    if not line.strip():
        return line
    if not line.startswith(place.excess_indent):
        raise NoMatch
    return place.missing_indent + line.removeprefix(place.excess_indent)


def _lines(text: str) -> list[str]:
    """With their ends. `str.splitlines` would also split at form feeds and their like."""
    return re.findall(r"[^\n]*\n|[^\n]+", text)

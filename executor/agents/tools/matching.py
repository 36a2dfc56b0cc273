"""Finds the places in a file that an edit means. White space is forgiven; nothing is ever picked for being similar."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, islice

from executor.agents.text_files import has_mixed_line_ends, line_end_of, with_line_ends

ENOUGH = 100  # places, to know that an edit is ambiguous
_BLANK = " \t\r"
_WORD = re.compile(r"\w\w")


@dataclass(frozen=True)
class Place:
    start: int
    end: int
    exact: bool = True  # but perhaps for line ends
    missing_indent: str = ""  # the file has this before each line, and the edit has not
    excess_indent: str = ""  # the other way round


def places(text: str, old: str) -> list[Place]:
    """The exact ones or, if there are none, those that differ in white space. They may overlap."""
    for form in (old, with_line_ends(old, line_end_of(text))):
        if found := list(islice(_exact_places(text, form, overlapping=True), ENOUGH)):
            return found
    return list(islice(_loose_places(text, old), ENOUGH))


def _exact_places(text: str, old: str, *, overlapping: bool) -> Iterator[Place]:
    for start in _occurrences(text, old, 1 if overlapping else len(old)):
        end = start + len(old)
        if not any(edge and text.startswith("\r\n", edge - 1) for edge in (start, end)):
            yield Place(start, end)


def all_places(text: str, old: str) -> list[Place]:
    """That are exact but for line ends. They do not overlap."""
    if not has_mixed_line_ends(text):
        return list(_exact_places(text, with_line_ends(old, line_end_of(text)), overlapping=False))
    pattern = r"\r?\n".join(map(re.escape, with_line_ends(old, "\n").split("\n")))
    return [Place(*match.span()) for match in re.finditer(pattern, text)]


def _occurrences(text: str, part: str, stride: int) -> Iterator[int]:
    start = text.find(part)
    while start >= 0:
        yield start
        start = text.find(part, start + stride)


def _loose_places(text: str, old: str) -> Iterator[Place]:
    """Candidates are found with the white space around all lines removed, and are then looked at closely."""
    wanted = [line.removesuffix("\r") for line in old.split("\n")]
    needle = "\n".join(line.strip(_BLANK) for line in wanted)
    if not needle.strip():
        return
    rows = text.split("\n")
    if rows[-1]:
        rows.append("")  # so that a last line which lacks its end matches one that has it
    bare = [row.strip(_BLANK) for row in rows]
    starts = _starts(rows)
    bare_starts = _starts(bare)
    for offset in _occurrences("\n".join(bare), needle, 1):
        first = bisect_right(bare_starts, offset) - 1
        block = [row.removesuffix("\r") for row in rows[first : first + len(wanted)]]
        column = len(_indent(block[0])) + offset - bare_starts[first]
        if found := _but_for_indent(block, wanted) or _but_for_trailing_space(block, wanted, column):
            start = starts[first] + found.start
            end = min(starts[first + len(wanted) - 1] + found.end, len(text))
            yield Place(start, end, False, found.missing_indent, found.excess_indent)


def _but_for_trailing_space(block: list[str], wanted: list[str], column: int) -> Place | None:
    """The columns in the block's first and last row. `column` is that of the first character that is not blank."""
    start = column - len(_indent(wanted[0])) if _has_text(wanted[0]) else len(block[0])
    splits_an_indent = 0 < start < column == len(_indent(block[0]))
    if start < 0 or splits_an_indent or _splits_a_word(block[0], start):
        return None
    *rows, last_row = block[0][start:], *block[1:]
    *lines, last = wanted
    if any(row.rstrip(_BLANK) != line.rstrip(_BLANK) for row, line in zip(rows, lines, strict=True)):
        return None
    passed = 0 if rows else start
    if last_row.startswith(last) and not _splits_a_word(last_row, len(last)):
        return Place(start, passed + len(last))
    if last_row.rstrip(_BLANK) == last.rstrip(_BLANK):
        return Place(start, passed + len(last_row))
    return None


def _but_for_indent(block: list[str], wanted: list[str]) -> Place | None:
    """Whole lines only, each indented by the same more, or the same less."""
    pairs = [(row, line) for row, line in zip(block, wanted, strict=True) if _has_text(line)]
    row, line = pairs[0]
    missing = _indent(row).removesuffix(_indent(line)) if len(_indent(row)) > len(_indent(line)) else ""
    excess = "" if missing else _indent(line).removesuffix(_indent(row))
    if not (missing or excess):
        return None
    if any((excess + row).rstrip(_BLANK) != (missing + line).rstrip(_BLANK) for row, line in pairs):
        return None
    if wanted[-1] and not _has_text(wanted[-1]):  # part of the next line's indent, of which nothing is known
        return None
    start = 0 if _has_text(wanted[0]) else len(block[0])
    end = len(block[-1]) if wanted[-1] else 0
    return Place(start, end, False, missing, excess)


def _starts(rows: list[str]) -> list[int]:
    return [0, *accumulate(len(row) + 1 for row in rows)]


def _indent(line: str) -> str:
    return line[: len(line) - len(line.lstrip(_BLANK))]


def _has_text(line: str) -> bool:
    return bool(line.strip(_BLANK))


def _splits_a_word(row: str, column: int) -> bool:
    return column > 0 and bool(_WORD.match(row, column - 1))

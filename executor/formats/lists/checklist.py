"""A checklist. It is read by its indentation, since people type lists that Markdown would not show as one."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field

from executor.formats.lists.records import Listing, Record, refusal

_BULLET = r"(?:[-*+•–—]|\d{1,9}[.)])"
_BOX = r"\\?\[(?P<mark>[^\S\n]{0,3}(?:[^\s\d\]\\][^\S\n]{0,3})?)\\?\](?![(\[:])|(?P<symbol>[☐☑☒✅])\ufe0f?"
CHECKBOX = re.compile(rf"^[^\S\n]*+(?P<bullet>{_BULLET}[^\S\n]*+)?(?:{_BOX})", re.MULTILINE)
_OTHER_ITEM = re.compile(rf"[\s>]*+{_BULLET}\s")
_TICKS = set("xX✓✔☑☒✅")
_HEADINGS = ("title", "body")


@dataclass
class _Item:
    line: int
    indent: int
    mark: str
    title: str
    body: list[str] = field(default_factory=list)

    def holds(self, line: str) -> bool:
        """A checkbox that is one space further in is a slip, and not a part of this item."""
        step = 2 if has_checkbox(line) else 1
        return not line.strip() or _indent(line) >= self.indent + step


def has_checkbox(line: str) -> bool:
    return _checkbox(line) is not None


def read_checklist(name: str, lines: Sequence[str], literal: Collection[int]) -> Listing:
    """`literal` numbers the lines in which a checkbox is only text. Raises Invalid."""
    listing = Listing(name, has_columns=False)
    strays = list[int]()
    under_ticked = list[int]()
    for item in _items(lines, literal, strays):
        place = f"{name}:{item.line}"
        if item.mark in _TICKS:
            numbered = enumerate(item.body, item.line + 1)
            under_ticked += (number for number, line in numbered if number not in literal and _is_unticked(line))
        elif item.mark:
            raise refusal(place, f"[{item.mark}] is neither ticked nor unticked. Write [x] or [ ].")
        elif (body := _dedented(item.body)) or item.title:
            listing.add(Record(place, _HEADINGS, (item.title, body)))
    listing.pass_over(under_ticked, "an unticked item under a ticked one")
    listing.pass_over(strays, "text that is neither an item with a checkbox nor indented under one")
    return listing


def _items(lines: Sequence[str], literal: Collection[int], strays: list[int]) -> Iterator[_Item]:
    """Adds to `strays` the lines that may have been meant as an item, or as a part of one."""
    item = None
    for number, line in enumerate(lines, 1):
        if item and item.holds(line):
            item.body.append(line)
            continue
        follows_item = item is not None and not item.mark and bool(lines[number - 2].strip())
        if item:
            yield item
        item = None
        box = _checkbox(line)
        if box and number not in literal:
            item = _Item(number, _indent(line), _mark(box), line[box.end() :].strip())
        elif "[ ]" in line or _OTHER_ITEM.match(line) or (follows_item and not line.startswith("#")):
            strays.append(number)
    if item:
        yield item


def _checkbox(line: str) -> re.Match[str] | None:
    box = CHECKBOX.match(line)
    if box and not box["bullet"] and _mark(box) not in ("", *_TICKS):  # such as a footnote
        return None
    return box


def _mark(box: re.Match[str]) -> str:
    """Empty for a box that is not ticked."""
    return (box["symbol"] or box["mark"]).strip().replace("☐", "")


def _is_unticked(line: str) -> bool:
    box = _checkbox(line)
    return box is not None and not _mark(box)


def _indent(line: str) -> int:
    return len(line[: len(line) - len(line.lstrip())].expandtabs(4))


def _dedented(lines: Sequence[str]) -> str:
    margin = min((_indent(line) for line in lines if line.strip()), default=0)
    return "\n".join(_without_margin(line.rstrip(), margin) for line in lines).strip("\n")


def _without_margin(line: str, margin: int) -> str:
    """Tabs past the margin stay, as in a Makefile."""
    width = 0
    for position, character in enumerate(line):
        if width >= margin:
            return " " * (width - margin) + line[position:]
        width += 4 - width % 4 if character == "\t" else 1
    return ""

"""Tells what kind of list a file is. Its content decides, since stdin has no name and names mislead."""

import json
import re
from pathlib import PurePath

from executor.core.encoding import decode
from executor.formats.lists.checklist import CHECKBOX
from executor.formats.lists.delimited import header_of, read_delimited
from executor.formats.lists.json_array import read_array
from executor.formats.lists.records import Listing, refusal
from executor.formats.lists.tables import NO_HEADER, Row

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # a ZIP archive, and Office's older container
_ARRAY = re.compile(r"""\s*+\[\s*+([{"'“]|/[/*]|\]?\s*+\Z)""")
_OBJECT = re.compile(r"[\s\ufeff]*+(\{|\Z)")
_OBJECT_LINE = re.compile(r'^[ \t]*+\{[ \t]*+"', re.MULTILINE)
_MARKUP = re.compile(r"\s*+<(\?xml|!doctype|html|table|meta)", re.IGNORECASE)
_TABLE_RULE = re.compile(r"^(?=[^\n|]*+\|)[ \t|:]*+-[ \t|:-]*+$", re.MULTILINE)  # under a Markdown table's header
_KINDS = 'A list is a table with a header, a checklist of "- [ ] …" items, a JSON array, or JSON lines.'


def read_list(name: str, data: bytes) -> Listing | None:
    """None for JSON lines, which are requests as they stand. Raises Invalid."""
    if data.startswith(_WORKBOOKS):
        from executor.formats.lists.workbook import read_workbook

        return read_workbook(name, data)
    text = decode(data, name)
    suffix = PurePath(name).suffix.lower()
    if _ARRAY.match(text):
        return read_array(name, text)
    if _OBJECT.match(text):
        _refuse_lone_object(name, text)
        return None
    if suffix in (".jsonl", ".ndjson"):
        return None
    if _MARKUP.match(text):
        raise refusal(f"{name}:1", "this is HTML or XML. Open it in a spreadsheet, and save it as .xlsx or CSV.")
    if listing := _table_or_checklist(name, text, suffix):
        return listing
    if text.lstrip().startswith("["):
        return read_array(name, text)
    if suffix == ".json":
        raise refusal(f"{name}:1", 'it should start with "[". JSON has no comments or other text around it.')
    if _OBJECT_LINE.search(text):
        return None
    if suffix in (".csv", ".tsv"):
        raise refusal(f"{name}:1", NO_HEADER)
    raise refusal(f"{name}:1", f"there is no checkbox, and {NO_HEADER} {_KINDS}")


def _table_or_checklist(name: str, text: str, suffix: str) -> Listing | None:
    header = header_of(text)
    marks = (CHECKBOX.search(text), _TABLE_RULE.search(text))
    markdown_lines = [text.count("\n", 0, mark.start()) + 1 for mark in marks if mark]
    if header and suffix not in (".md", ".markdown") and _is_delimited(text, header, markdown_lines):
        return read_delimited(name, text, header)
    if markdown_lines:
        from executor.formats.lists.markdown import read_markdown

        if listing := read_markdown(name, text):
            return listing
    if header and header.known_columns > 1:
        return read_delimited(name, text, header)
    return None


def _is_delimited(text: str, header: Row, markdown_lines: list[int]) -> bool:
    """A ticket's description may hold Markdown, but then in a quoted cell, below the header."""
    if not markdown_lines:
        return not str(header.cells[0]).startswith("# ") or len(header.cells) > 1
    first = min(markdown_lines)
    if first <= header.line:
        return False
    *between, marked = text.split("\n", first)[header.line : first]
    if not between and _TABLE_RULE.match(marked):
        return False
    is_in_quotes = sum(line.count('"') for line in between) % 2 == 1
    return is_in_quotes or header.known_columns > 1


def _refuse_lone_object(name: str, text: str) -> None:
    """Read as JSON lines, an object that spreads over several would give an error for each."""
    if "\n" not in text.strip():
        return
    try:
        found = json.loads(text)
    except (ValueError, RecursionError):
        return
    inner = [key for key, value in found.items() if value and isinstance(value, list) and isinstance(value[0], dict)]
    hint = f"Keep only its array, as with `jq .{inner[0]}`." if inner else "Put it between [ and ], or on one line."
    raise refusal(f"{name}:1", f"this is one JSON object, and not a list. {hint}")

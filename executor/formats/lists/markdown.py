"""A Markdown file: its checklist, or else its tables."""

import re
from collections.abc import Sequence

from markdown_it import MarkdownIt
from markdown_it.token import Token

from executor.formats.lists.checklist import has_checkbox, read_checklist
from executor.formats.lists.records import Listing, refusal
from executor.formats.lists.tables import Row, add_rows

MAX_LINES = 100_000
MAX_LENGTH = 4_000_000
_BAR = re.compile(r"(?<!\\)\|")
_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)


def read_markdown(name: str, text: str) -> Listing | None:
    """None if it has neither. Raises Invalid."""
    if text.count("\n") > MAX_LINES or len(text) > MAX_LENGTH:
        limit = f"{MAX_LINES:,} lines or {MAX_LENGTH:,} characters"
        raise refusal(name, f"it is over the limit of {limit} of Markdown. Split it.")
    lines = text.split("\n")
    blocks = MarkdownIt("commonmark").enable("table").disable("inline").parse(text)
    literal = _literal_lines(name, blocks, lines)
    tables = [_rows(block, lines) for block in blocks if block.type == "table_open" and block.level == 0]
    tables = [rows for rows in tables if rows[0].known_columns]
    tickets = [rows for rows in tables if rows[0].known_columns > 1]
    if any(has_checkbox(line) for number, line in enumerate(lines, 1) if number not in literal):
        if tickets:
            problem = "the file has both this table of tasks and a checklist."
            raise refusal(f"{name}:{tickets[0][0].line}", f"{problem} Put each in a file of its own.")
        return read_checklist(name, lines, literal)
    if not tables:
        return None
    listing = Listing(name)
    for header, *rows in tickets or tables:
        add_rows(listing, header, rows)
    if tickets:
        listing.pass_over([rows[0].line for rows in tables if rows[0].known_columns == 1], "a table of other things")
    return listing


def _literal_lines(name: str, blocks: Sequence[Token], lines: Sequence[str]) -> set[int]:
    """The numbers of those in fenced code and in comments."""
    literal = set[int]()
    for block in blocks:
        is_comment = block.type == "html_block" and block.content.lstrip().startswith("<!--")
        if not (block.map and (is_comment or block.type == "fence")):
            continue
        start, end = block.map
        closing = "-->" if is_comment else block.markup
        last = block.content if is_comment else lines[end - 1]
        if closing not in last and any(map(has_checkbox, lines[start:end])):
            raise refusal(f"{name}:{start + 1}", f"this is never closed, and hides checkboxes. End it with {closing}.")
        literal.update(range(start + 1, end + 1))
    return literal


def _rows(table: Token, lines: Sequence[str]) -> list[Row]:
    """From the lines themselves, since the parser drops the cells that a row has too many of."""
    assert table.map
    start, end = table.map
    return [Row(index + 1, _cells(lines[index])) for index in range(start, end) if index != start + 1]


def _cells(line: str) -> list[str]:
    cells = _BAR.split(line.strip().removeprefix("|"))
    if len(cells) > 1 and not cells[-1]:
        cells.pop()
    return [_BREAK.sub("\n", cell.replace("\\|", "|")).strip() for cell in cells]

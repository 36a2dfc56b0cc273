"""The report as text. It fits a terminal's width; in a pipe nothing is wrapped, and each ticket is one line."""

import os
import shutil
import sys
import textwrap
from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size

from executor.cli import output
from executor.cli.report import tables
from executor.cli.report.outline import Outline, Todo, facts, name, word
from executor.core.text import clean, printable
from executor.formats.report import Ticket

_GAP = "  "
_NARROWEST = 40
_NAME_WIDTH = 60
_MIN_TEXT_WIDTH = 30
_STYLES = {"failed": "red", "held": "yellow", "cancelled": "dim", "unfinished": "cyan"}


def show_report(outline: Outline) -> None:
    width = None
    if sys.stdout.isatty() or "COLUMNS" in os.environ:
        width = max(_NARROWEST, shutil.get_terminal_size().columns)
    _Page(width).report(outline)


class _Page:
    def __init__(self, width: int | None) -> None:
        self._width = width

    def report(self, outline: Outline) -> None:
        if outline.todos:
            output.say(f"Needs you ({outline.needs_count:,})", "bold")
        for todo in outline.todos:
            self._todo(todo)
        self._pointers(outline.more_needs(), after_text=bool(outline.todos))
        if outline.todos or outline.more_needs():
            output.say("")
        headline, *totals = outline.totals()
        self._text(headline, style="bold")
        for sentence in totals:
            self._text(sentence)
        for table in tables.failures(outline):
            self._table(table)
        self._tickets(outline.tickets)
        self._pointers(outline.more_tickets(), after_text=True)
        for table in tables.figures(outline):
            self._table(table)

    def _todo(self, todo: Todo) -> None:
        output.say("")
        for need in todo.needs:
            self._named(word(need.kind), name(need), need.id, "yellow")
        if todo.others:
            output.say(f"  and {todo.others:,} more")
        self._text(todo.needs[0].reason, "  ")
        for command in todo.commands:  # never wrapped, so that it can be pasted
            output.say(f"    {command}", "cyan")

    def _named(self, label: str, text: str, task_id: str, style: str | None) -> None:
        room = self._width - len(label) - len(task_id) - 2 * len(_GAP) if self._width else sys.maxsize
        print(output.styled(label, style, sys.stdout), _cut(_plain(text), room), _plain(task_id), sep=_GAP)

    def _pointers(self, pointers: Sequence[tuple[str, str]], *, after_text: bool) -> None:
        if pointers and after_text:
            output.say("")
        for sentence, command in pointers:
            fits = not self._width or len(sentence) + len(command) < self._width
            output.say(f"{sentence} {command}" if fits else f"{sentence}\n    {command}")

    def _tickets(self, tickets: Sequence[Ticket]) -> None:
        """A table where the width allows; otherwise each ticket's facts get a line of their own."""
        if not tickets:
            return
        output.say("")
        found = [facts(ticket) for ticket in tickets]
        headings = [heading for heading in found[0] if any(one[heading] for one in found)]
        header = [heading.upper() for heading in ("Outcome", "Ticket", "Id", *headings)]
        rows = [
            [word(ticket.outcome), _plain(name(ticket)), ticket.id, *(one[heading] or "-" for heading in headings)]
            for ticket, one in zip(tickets, found, strict=True)
        ]
        widths = _widths([header, *rows])
        if self._width:
            room = self._width - sum(widths) + widths[1] - len(_GAP) * (len(widths) - 1)
            if room < min(widths[1], _MIN_TEXT_WIDTH):
                return self._stacked(tickets, widths[0])
            widths[1] = min(widths[1], room)
        elif widths[1] > _NAME_WIDTH:  # a longer one is whole, and puts only its own line out of step
            widths[1] = _NAME_WIDTH
        heading = _row(header, widths)
        output.say(heading.rstrip() if self._width else f"{heading}{_GAP}WHY", "bold")
        for ticket, row in zip(tickets, rows, strict=True):
            self._ticket(ticket, row, widths)
        return None

    def _ticket(self, ticket: Ticket, row: list[str], widths: list[int]) -> None:
        outcome = output.styled(row[0].ljust(widths[0]), _STYLES.get(ticket.outcome, "green"), sys.stdout)
        if not self._width:
            print(outcome, _row(row[1:], widths[1:]), _plain(_why(ticket)), sep=_GAP)
            return
        print(outcome, _row([_cut(row[1], widths[1]), *row[2:]], widths[1:]).rstrip(), sep=_GAP)
        self._text(_why(ticket), " " * widths[0] + _GAP, style="dim")

    def _stacked(self, tickets: Sequence[Ticket], label_width: int) -> None:
        indent = " " * label_width + _GAP
        for ticket in tickets:
            label = word(ticket.outcome).ljust(label_width)
            self._named(label, name(ticket), ticket.id, _STYLES.get(ticket.outcome, "green"))
            self._text("; ".join(filter(None, facts(ticket).values())), indent)
            self._text(_why(ticket), indent, style="dim")

    def _table(self, table: tables.Table) -> None:
        output.say(f"\n{table.title}", "bold")
        rows = [[heading.upper() for heading in table.header], *([*map(_plain, row)] for row in table.rows)]
        widths = _widths(rows)[:-1]
        for row in rows if table.rows else ():
            start = _row(row[:-1], widths) + _GAP
            is_tight = self._width and self._width - len(start) < min(len(row[-1]), _MIN_TEXT_WIDTH // 2)
            if is_tight:
                output.say(start.rstrip())
                self._text(row[-1], "    ")
            else:
                self._text(row[-1], " " * len(start), first=start, style="dim" if row is rows[0] else None)
        for note in table.notes:
            self._text(note, "  ", first="")

    def _text(self, text: str, indent: str = "", *, first: str | None = None, style: str | None = None) -> None:
        first = indent if first is None else first
        lines = [first + _plain(text)] if text else []
        if self._width:
            wrapper = textwrap.TextWrapper(self._width, first, indent, break_long_words=False, break_on_hyphens=False)
            lines = wrapper.wrap(_plain(text))
        for line in lines:
            output.say(line, style)


def _why(ticket: Ticket) -> str:
    if ticket.url and ticket.url not in ticket.why:
        return f"{ticket.why} {ticket.url}"
    return ticket.why


def _plain(text: str) -> str:
    """On one line, so that it cannot pass for another ticket or a command."""
    return " ".join(printable(clean(text)).split())


def _cut(text: str, width: int) -> str:
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, max(1, width - 1)).rstrip() + "…"


def _widths(rows: Sequence[Sequence[str]]) -> list[int]:
    return [max(map(cell_len, column)) for column in zip(*rows, strict=True)]


def _row(cells: Sequence[str], widths: Sequence[int]) -> str:
    return _GAP.join(cell + " " * (width - cell_len(cell)) for cell, width in zip(cells, widths, strict=True))

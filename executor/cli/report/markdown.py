"""The report as Markdown that is safe to post: what users and agents have written stays text."""

import re
from collections.abc import Iterator, Sequence

from executor.cli.report import tables
from executor.cli.report.outline import Outline, Todo, facts, name, word
from executor.core import posts
from executor.core.text import clean, if_any, printable
from executor.formats.report import Ticket

_MARKUP = re.compile(r"[\\`*_\[\]<>|&~$#]|^[-+=]")
_LIST_NUMBER = re.compile(r"^\d+(?=[.)])")
# A forge makes a link of a bare address, and a picture of a word between colons. A break goes after each of these.
_LINKED = re.compile(r"(?i):(?=//|[\w+-]+:)|\bwww(?=\.)")
_PLAIN_URL = re.compile(r"https?://[\w.:/%~-]+", re.ASCII)


def as_markdown(outline: Outline) -> str:
    return "\n\n".join(_blocks(outline))


def _blocks(outline: Outline) -> Iterator[str]:
    if outline.todos:
        yield f"## Needs you ({outline.needs_count:,})"
    for todo in outline.todos:
        yield from _todo(todo)
    yield from _pointers(outline.more_needs())
    yield "## Tickets"
    yield from map(_text, outline.totals())
    if outline.tickets:
        yield _tickets(outline.tickets)
    yield from _pointers(outline.more_tickets())
    for table in (*tables.failures(outline), *tables.figures(outline)):
        yield f"## {table.title}"
        if table.rows:
            yield _table(table.header, [[*map(_text, row)] for row in table.rows])
        yield from map(_text, table.notes)


def _todo(todo: Todo) -> Iterator[str]:
    lines = [f"- **{_text(word(need.kind))}** {_text(name(need))} ({_text(need.id)})" for need in todo.needs]
    yield "\n".join(lines) + if_any("\n- and {:,} more", todo.others)
    yield _text(todo.needs[0].reason)
    yield _code(todo.commands)


def _pointers(pointers: Sequence[tuple[str, str]]) -> Iterator[str]:
    for sentence, command in pointers:
        yield _text(sentence)
        yield _code([command])


def _tickets(tickets: Sequence[Ticket]) -> str:
    rows = []
    for ticket in tickets:
        link = if_any(" [Pull request]({})", _PLAIN_URL.fullmatch(ticket.url or "") and ticket.url)
        cells = (name(ticket), ticket.id, word(ticket.outcome), *facts(ticket).values())
        rows.append([*map(_text, cells), _text(ticket.why) + link])
    return _table(["Ticket", "Id", "Outcome", *facts(tickets[0]), "Why"], rows)


def _table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    lines = (header, ["---"] * len(header), *rows)
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def _code(commands: Sequence[str]) -> str:
    """Exact, so that it can be pasted. A forge acts on nothing inside a block of code."""
    body = printable(clean("\n".join(commands)))
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", body))])
    return f"{fence}sh\n{body}\n{fence}"


def _text(text: str) -> str:
    line = _LINKED.sub("\\g<0>\u200b", posts.inert(" ".join(printable(clean(text)).split())))
    return _LIST_NUMBER.sub(r"\g<0>\\", _MARKUP.sub(r"\\\g<0>", line))

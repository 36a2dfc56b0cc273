"""A window onto a task's log, from any place and in either direction, so that a browser never holds all of it."""

from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing
from dataclasses import dataclass, field

from executor.concurrency import paced
from executor.core import summary
from executor.core.log import Entry
from executor.core.search import Search
from executor.core.state import Task
from executor.core.text import Mask, if_any, printable, without_escapes
from executor.core.units import format_time
from executor.store.logs import LogFilter, Logs

PAGE = 200


@dataclass(frozen=True)
class Place:
    step: str
    seq: int


@dataclass(frozen=True)
class Walk:
    """Through the steps in their order, or through one. It leaves out the entry at `start`."""

    step: str | None = None
    start: Place | None = None
    backwards: bool = False
    search: Search = field(default_factory=Search)
    errors_only: bool = False


async def window(logs: Logs, task: Task, walk: Walk) -> tuple[list[Entry], bool]:
    """A page of entries, oldest first, and whether there are more beyond it."""
    found: list[Entry] = []
    async with aclosing(_entries(logs, task, walk)) as entries:
        async for entry in entries:
            found.append(entry)
            if len(found) > PAGE:
                break
    page = found[:PAGE]
    if walk.backwards:
        page.reverse()
    return page, len(found) > PAGE


async def as_text(logs: Logs, task: Task, mask: Mask) -> AsyncIterator[str]:
    """The whole log, in pieces. Later lines of an entry are indented, so that they cannot pass for entries."""
    lines = []
    async for entry in _entries(logs, task, Walk()):
        head = f"{format_time(entry.time)} {entry.step}#{entry.attempt} {entry.type}{if_any(' {}', entry.tool)}"
        line = printable(without_escapes(mask(f"{head}: {entry.text}")))
        lines.append(line.rstrip("\n").replace("\n", "\n    ") + "\n")
        if len(lines) == PAGE:
            yield "".join(lines)
            lines = []
    yield "".join(lines)


async def _entries(logs: Logs, task: Task, walk: Walk) -> AsyncGenerator[Entry]:
    wanted = LogFilter(walk.errors_only, tuple(walk.search.patterns))
    for step in _steps(task, walk):
        seq = walk.start.seq if walk.start and walk.start.step == step else None
        while page := await logs.filtered(task.id, step, seq, wanted, PAGE + 1, backwards=walk.backwards):
            async for entry in paced(page):
                if not walk.search.words or walk.search.matches(f"{entry.tool or ''} {without_escapes(entry.text)}"):
                    yield entry
            seq = page[-1].seq


def _steps(task: Task, walk: Walk) -> list[str]:
    steps = [step.id for step in summary.counted(task, replaced=True) if walk.step in (None, step.id)]
    if walk.backwards:
        steps.reverse()
    if walk.start and walk.start.step in steps:
        return steps[steps.index(walk.start.step) :]
    return steps

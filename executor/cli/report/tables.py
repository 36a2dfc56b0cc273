"""The parts of a report that add tasks up."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from executor.cli import render
from executor.cli.report.outline import Outline
from executor.core.costs import dollars
from executor.core.text import if_any, listed
from executor.formats.report import ModelRecord, ModelSpend, Rung

_MAX_CAUSES = 10


@dataclass(frozen=True)
class Table:
    """Only its last column may be long."""

    title: str
    header: list[str]
    rows: list[list[str]]
    notes: list[str] = field(default_factory=list)  # sentences that go below it


def failures(outline: Outline) -> list[Table]:
    """Not where each has a cause of its own, and is listed with it anyway."""
    causes = outline.report.causes
    if not (causes and (outline.is_summed_up or causes[0].tasks > 1)):
        return []
    shown = causes if outline.everything else causes[:_MAX_CAUSES]
    rows = [[f"{one.tasks:,}", one.ids[0], one.cause] for one in shown]
    rest = sum(one.tasks for one in causes[len(shown) :])
    notes = [f"Another {rest:,} failed for other causes."] if rest else []
    return [Table("Failures by cause", ["Tickets", "Newest", "Cause"], rows, notes)]


def figures(outline: Outline) -> list[Table]:
    return [table for table in _figures(outline) if table.rows or table.notes]


def _figures(outline: Outline) -> Iterator[Table]:
    report = outline.report
    if outline.is_summed_up or not report.tickets:
        rows = [
            [f"{one.tasks:,}", f"{one.warned:,}", f"{one.level}: {one.reason} ({listed(one.ids, 2)})"]
            for one in report.evidence
        ]
        yield Table("What the successes rest on", ["Tasks", "Warned", "Evidence"], rows)
    starts = [_start(one, is_whole=not outline.unpriced_tokens) for one in report.models]
    rungs = [_rung(one) for one in report.rungs]
    yield Table("Models and rungs", ["Rung", "Model", "Tries", "Succeeded", "Cost"], rungs, [*starts, *report.findings])
    yield Table("Spending", ["Model", "Tokens in", "Tokens out", "Cost"], [_spend(one) for one in report.spend])
    errors = [[f"{one.count:,}", one.tool or "-", one.text] for one in report.tool_errors]
    yield Table("Tool errors", ["Times", "Tool", "Error"], errors)


def _rung(one: Rung) -> list[str]:
    counts = [f"{one.tries:,}", f"{one.rescues:,}"] if one.tries else ["-", "-"]
    return [one.rung, one.model, *counts, render.cost(one.usage)]


def _spend(one: ModelSpend) -> list[str]:
    cost = render.cost(one) if one.cost_usd is not None or one.unpriced_tokens else "no known price"
    return [one.model, f"{one.input_tokens:,}", f"{one.output_tokens:,}", cost]


def _start(one: ModelRecord, *, is_whole: bool) -> str:
    price = ""
    if one.cost_per_success_usd is not None:
        price = f", for {dollars(one.cost_per_success_usd)} a success" + if_any(" by known prices alone", not is_whole)
    ways = {
        "at the first try": one.first_try,
        "by a retry": one.rescued_by_retry,
        "by escalation": one.rescued_by_escalation,
        "by your retry": one.rescued_by_operator,
    }
    how = if_any(" ({})", render.tally(ways))
    return f"Of {one.tasks:,} that started on {one.model} and ended, {one.succeeded:,} succeeded{how}{price}."

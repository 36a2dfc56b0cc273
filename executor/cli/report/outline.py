"""What a report says, whatever its form. A large one is summed up."""

import shlex
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from executor.cli import render
from executor.core.costs import in_words
from executor.core.text import counted, if_any, one_line
from executor.formats.report import Need, Report, Ticket

LARGE = 60  # tickets
_NEEDS_IF_LARGE = 5  # of each kind
_NAMES_IF_LARGE = 3  # of the tasks that one command moves
_NEVER_CUT = ("approval", "question", "reconcile")
_WORDS = {"pull_request": "pull request"}


@dataclass(frozen=True)
class Todo:
    """Tasks that the same commands move."""

    needs: Sequence[Need]
    others: int  # that are not named
    commands: Sequence[str]


@dataclass(frozen=True)
class Outline:
    report: Report
    everything: bool = False
    complete: Callable[[str], str] = str  # makes a command reach the same store

    @property
    def is_summed_up(self) -> bool:
        return not self.everything and sum(self.report.ticket_outcomes.values()) > LARGE

    @property
    def needs_count(self) -> int:
        return self.report.needs_you_count or len(self._needs)

    @cached_property
    def _needs(self) -> list[Need]:
        """An older node only lists what waits, and has no commands."""
        report = self.report
        if report.ticket_outcomes:
            return report.needs_you
        return [
            Need(kind=one.status, commands=[f"executor why {one.id}"], **one.model_dump())
            for one in (*report.waiting, *report.not_landed)
        ]

    @cached_property
    def todos(self) -> list[Todo]:
        alike: dict[tuple[str, ...], list[Need]] = {}
        for need in self._needs:
            alike.setdefault((need.kind, *need.commands), []).append(need)
        found = []
        kinds: Counter[str] = Counter()
        for (kind, *commands), needs in alike.items():
            kinds[kind] += 1
            if self.is_summed_up and kinds[kind] > _NEEDS_IF_LARGE and kind not in _NEVER_CUT:
                continue
            named = needs[:_NAMES_IF_LARGE] if self.is_summed_up else needs
            found.append(Todo(named, len(needs) - len(named), [self.complete(line) for line in commands]))
        return found

    def more_needs(self) -> list[tuple[str, str]]:
        """Sentences about those that are not shown, each with the command that shows them."""
        report = self.report
        found = []
        if left_out := self.needs_count - sum(len(todo.needs) + todo.others for todo in self.todos):
            command = self._all if self.is_summed_up else self._list
            found.append((f"{left_out:,} more {_need(left_out)} you:", command))
        if earlier := report.needs_you_earlier:
            command = self.complete(f"executor report{self._group}")
            found.append((f"{counted(earlier, 'earlier task')} {_need(earlier)} you:", command))
        return found

    @property
    def tickets(self) -> list[Ticket]:
        return [] if self.is_summed_up else self.report.tickets

    def more_tickets(self) -> list[tuple[str, str]]:
        """As `more_needs`."""
        total = sum(self.report.ticket_outcomes.values())
        known = len(self.report.tickets)
        found = []
        if len(self.tickets) < known:
            found.append(("For every ticket:" if known == total else f"For the {known} that went worst:", self._all))
        if known < total:
            found.append((f"For all {counted(self.report.tasks, 'task')}:", self._list))
        return found

    @property
    def _all(self) -> str:
        return self.complete(f"executor report --all{self._selection}")

    @property
    def _list(self) -> str:
        return self.complete(f"executor list --limit {self.report.tasks}{self._selection}")

    @property
    def _selection(self) -> str:
        return if_any(" --since {}", self.report.since) + self._group

    @property
    def _group(self) -> str:
        return if_any(" --group {}", self.report.group and shlex.quote(self.report.group))

    def totals(self) -> list[str]:
        """The first sentence sums all up."""
        report = self.report
        found = [self._headline() + self._cost_sentence()]
        found += (f"Onto {one.target} in {one.repository}: {render.tally(one.outcomes)}." for one in report.landings)
        spent = render.cost(report.spent.usage) if render.has_cost(report.spent.usage) else ""
        if spent and spent != self._cost():
            when = f"Since {render.local(report.since)}" if report.since else "In all"
            others = "earlier or pruned tasks" if report.since else "tasks that have been pruned"
            found.append(f"{when}, spending came to {spent}, with that of {others}.")
        return found

    def _headline(self) -> str:
        report = self.report
        if not report.tasks:
            return "No tasks."
        if not report.ticket_outcomes:
            return f"{counted(report.tasks, 'task')}: {render.tally(report.outcomes)}."
        words = {"pull_request": "in an open pull request"}
        best_first = {words.get(name, name): count for name, count in reversed(report.ticket_outcomes.items())}
        return f"{counted(sum(best_first.values()), 'ticket')}: {render.tally(best_first)}."

    def _cost_sentence(self) -> str:
        report = self.report
        subject = "It" if (sum(report.ticket_outcomes.values()) or report.tasks) == 1 else "They"
        if report.cost_usd is None and not report.estimated_cost_usd:
            return if_any(f" {subject} used {{:,}} tokens with no known price.", self.unpriced_tokens)
        return f" {subject} cost {self._cost()}."

    def _cost(self) -> str:
        report = self.report
        return in_words(report.cost_usd, report.estimated_cost_usd, self.unpriced_tokens)

    @property
    def unpriced_tokens(self) -> int:
        """An older node does not count them, but its models with no cost show."""
        unpriced = (one for one in self.report.spend if one.cost_usd is None)
        return self.report.unpriced_tokens or sum(one.input_tokens + one.output_tokens for one in unpriced)


def name(task: Need | Ticket) -> str:
    return if_any("{}: ", one_line(render.shown_key(task.key), 60)) + one_line(task.title, 200)


def word(kind_or_outcome: str) -> str:
    return _WORDS.get(kind_or_outcome, kind_or_outcome)


def facts(ticket: Ticket) -> dict[str, str]:
    """By heading. One that does not apply is empty."""
    evidence = ticket.evidence
    return {
        "Evidence": evidence.level if evidence else "",
        "Change": render.size(evidence) if evidence else "",
        "Rung": ticket.rung or "",
        "Cost": render.cost(ticket.usage) if render.has_cost(ticket.usage) else "",
    }


def _need(number: int) -> str:
    return "needs" if number == 1 else "need"

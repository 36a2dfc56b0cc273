"""The report's tickets, what they need, and why they have failed. Only those that will be listed are kept."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain, islice

from executor.api import views
from executor.api.account.cases import blockers_of, cases_of
from executor.concurrency import paced
from executor.core import explain_cause, needs, rungs, tickets
from executor.core.log import Usage
from executor.core.needs import Case, NeedKind
from executor.core.rungs import Try
from executor.core.text import Mask
from executor.core.tickets import TicketOutcome
from executor.engine.holdups import Holdups
from executor.formats.report import Cause, Ticket
from executor.store.tasks import Tasks

MAX_TICKETS = 200
MAX_IDS = 50


@dataclass(frozen=True)
class _Entry:
    case: Case
    ladders: Sequence[Sequence[Try]]
    usage: Usage


@dataclass
class _Failures:
    example: str
    ids: list[str] = field(default_factory=list)


class TicketTally:
    """Give it the tasks newest first, so that a pull request's repairs come before the task that opened it."""

    def __init__(self, mask: Mask) -> None:
        self._mask = mask
        self._outcomes: Counter[TicketOutcome] = Counter()
        self._entries: dict[TicketOutcome, list[_Entry]] = {outcome: [] for outcome in TicketOutcome}
        self._needs: dict[NeedKind, list[Case]] = {kind: [] for kind in NeedKind}
        self._failures: dict[str, _Failures] = {}
        self._newest_repairs: dict[str, Case] = {}  # by the task that opened the pull request, until that comes
        self._repair_usage: dict[str, Usage] = defaultdict(Usage)
        self.needs_count = 0

    def add(self, case: Case, ladders: Sequence[Sequence[Try]], usage: Usage) -> None:
        task = case.task
        if kind := needs.kind_of(case):
            self.needs_count += 1
            if len(self._needs[kind]) < MAX_TICKETS:
                self._needs[kind].append(case)
        if repair := task.options.repair:
            self._newest_repairs.setdefault(repair.first, case)
            self._repair_usage[repair.first] += usage
            return
        if self._newest_repairs.pop(task.id, None):
            usage += self._repair_usage.pop(task.id)
        self._add_ticket(case, kind, ladders, usage)

    async def add_lone_repairs(self, stored: Tasks) -> None:
        """The task that opened their pull request is not in the report. They go under its name, with their own cost."""
        openers = [case.opener for case in self._newest_repairs.values() if case.opener]
        found = {case.task.id: case for case in await cases_of(stored, openers, Holdups(stored))}
        for opener, repair in self._newest_repairs.items():
            case = found.get(opener, repair)
            self._add_ticket(case, needs.kind_of(case), (), self._repair_usage[opener])

    def _add_ticket(self, case: Case, kind: NeedKind | None, ladders: Sequence[Sequence[Try]], usage: Usage) -> None:
        task = case.task
        outcome = tickets.outcome_of(case, kind)
        self._outcomes[outcome] += 1
        if len(self._entries[outcome]) < MAX_TICKETS:
            self._entries[outcome].append(_Entry(case, ladders, usage))
        if outcome is TicketOutcome.FAILED and (cause := explain_cause.of_task(task, self._mask)):
            key = cause.key
            if key not in self._failures:
                self._failures[key] = _Failures(cause.shared)
            self._failures[key].ids.append(task.id)

    def outcomes(self) -> dict[str, int]:
        return {outcome.value: self._outcomes[outcome] for outcome in TicketOutcome}

    def in_need(self) -> list[Case]:
        return list(islice(chain(*self._needs.values()), MAX_TICKETS))

    def causes(self) -> list[Cause]:
        commonest_first = sorted(self._failures.values(), key=lambda one: -len(one.ids))
        return [Cause(cause=one.example, tasks=len(one.ids), ids=one.ids[:MAX_IDS]) for one in commonest_first]

    async def tickets(self, stored: Tasks) -> list[Ticket]:
        worst = [(outcome, entry) for outcome, entries in self._entries.items() for entry in entries][:MAX_TICKETS]
        blockers = await blockers_of(stored, (entry.case for _, entry in worst))
        found = []
        async for outcome, entry in paced(worst):
            task = entry.case.task
            highest = rungs.highest(entry.ladders)
            ticket = Ticket(
                id=task.id,
                key=task.key,
                title=task.title,
                status=task.status,
                outcome=outcome,
                evidence=views.evidence(entry.case.last_pushed),
                rung=highest.rung if highest else None,
                model=highest.model if highest else None,
                usage=views.usage(entry.usage),
                why=tickets.why(entry.case, blockers.get(task.id), self._mask),
                url=task.pull_request.url if task.pull_request else None,
            )
            found.append(ticket)
        return found

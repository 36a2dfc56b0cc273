"""The report: what needs a person, what became of each ticket, what it cost, and which rungs are worth their cost."""

from collections import defaultdict
from collections.abc import Sequence

from executor.api import views
from executor.api.account import needs
from executor.api.account.cases import cases_of
from executor.api.account.spending import spent
from executor.api.account.tickets import TicketTally
from executor.api.account.totals import Totals
from executor.concurrency import paced
from executor.core import costs, rungs
from executor.core.findings import History
from executor.core.policy import Policy
from executor.core.rules.change import Event
from executor.core.state import TASK_ACTIVE, Task
from executor.core.text import Mask
from executor.core.units import format_time
from executor.engine.holdups import Holdups
from executor.formats.report import Report, Rung
from executor.store.store import Store

PAGE = 200


async def compile_report(store: Store, since: int | None, group: str | None, mask: Mask, policy: Policy) -> Report:
    """Of the tasks that were submitted since then."""
    reader = _Reader(store, mask)
    before = None
    while page := await store.tasks.page(group=group, since=since, before=before, limit=PAGE):
        before = page[-1]
        await reader.add([task_id for _, task_id in page])
    tickets = reader.tickets
    await tickets.add_lone_repairs(store.tasks)
    account = {
        "needs_you": await needs.describe(store, tickets.in_need(), mask, policy),
        "needs_you_count": tickets.needs_count,
        "needs_you_earlier": 0 if since is None else await needs.count_earlier(store, since, group),
        "tickets": await tickets.tickets(store.tasks),
        "ticket_outcomes": tickets.outcomes(),
        "causes": tickets.causes(),
        "rungs": _rungs(reader.history),
        "findings": reader.history.findings(),
        "spent": await spent(store, since, group),
    }
    return reader.totals.as_report(format_time(since) if since else None, group).model_copy(update=account)


class _Reader:
    """Makes the same few queries for each page of tasks."""

    def __init__(self, store: Store, mask: Mask) -> None:
        self._store = store
        self._holdups = Holdups(store.tasks)
        self.totals = Totals(mask)
        self.tickets = TicketTally(mask)
        self.history = History()

    async def add(self, ids: Sequence[str]) -> None:
        store = self._store
        charged = await store.spend.by_attempt(ids)  # before the tasks, so that they have every attempt that it names
        self.totals.add_spending(one for spending in charged.values() for one in spending)
        self.totals.add_errors(await store.logs.error_endings(ids))
        tasks = await store.tasks.readable(ids)
        events = await self._events(tasks)
        async for case in paced(await cases_of(store.tasks, tasks, self._holdups)):
            task = case.task
            spending = charged.pop(task.id, ())
            usage = costs.total(spending)
            ladders = rungs.ladders(task, events.get(task.id, {}), costs.by_attempt(task, spending))
            for ladder in ladders:
                self.history.add(ladder, is_settled=task.status not in TASK_ACTIVE)
            self.tickets.add(case, ladders, usage)
            self.totals.add_task(task, usage.cost_usd)
            self.totals.add_need(task, case.holdups)
        for spending in charged.values():  # of tasks that cannot be read
            for one in spending:
                self.history.add_unknown(one.model, one.usage)

    async def _events(self, tasks: Sequence[Task]) -> dict[str, dict[int, Event]]:
        wanted: dict[tuple[str, ...], list[str]] = defaultdict(list)
        for task in tasks:
            if types := rungs.event_types(task):
                wanted[types].append(task.id)
        found: dict[str, dict[int, Event]] = {}
        for types, ids in wanted.items():
            found |= await self._store.audit.of_types(ids, types)
        return found


def _rungs(history: History) -> list[Rung]:
    return [
        Rung(model=model, rung=rung, tries=record.tries, rescues=record.rescues, usage=views.usage(record.usage))
        for (model, rung), record in history.records().items()
    ]

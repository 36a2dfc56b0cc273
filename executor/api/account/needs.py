"""What needs a person, with the commands for each."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from executor.api.account.cases import blockers_of, cases_of
from executor.concurrency import paced
from executor.core.explain_commands import Remedies, command
from executor.core.needs import Case, NeedKind, kind_of, reason, waits_only_for_its_group
from executor.core.policy import Policy
from executor.core.text import Mask
from executor.engine.budgets import spent_budgets
from executor.engine.holdups import Holdups
from executor.formats.report import Need
from executor.store.needs import Candidate
from executor.store.store import Store


async def needs(
    store: Store,
    mask: Mask,
    *,
    failed_since: int | None,
    group: str | None,
    limit: int,
    policy: Policy | None = None,
    is_shown: Callable[[NeedKind, int], bool] = lambda kind, count: True,
) -> tuple[list[Need], dict[str, int]]:
    """Of each kind, the newest `limit` of any age, and how many there are. With no time, every failure counts.

    Only those that are listed are read. Without the node's `policy`, the amounts in commands rest on the defaults.
    """
    waiting = await store.needs.counts(group)
    others = sorted(await _not_waiting(store, failed_since, group), key=lambda one: -one.position)
    counts = {}
    newest = []
    for kind in NeedKind:
        ids = [one.id for one in others if one.kind is kind]
        counts[kind.value] = waiting[kind] + len(ids)
        if is_shown(kind, counts[kind.value]):
            newest += await store.needs.newest(kind, group, limit) if waiting[kind] else ids[:limit]
    listed = await describe(store, await _read(store, newest), mask, policy or Policy())
    return listed, counts


async def count_earlier(store: Store, since: int, group: str | None) -> int:
    """How many tasks from before then need a person. A failure counts only if it has come since."""
    position = since * 1000
    waiting = await store.needs.counts(group, before=position)
    return waiting.total() + sum(one.position < position for one in await _not_waiting(store, since, group))


async def _not_waiting(store: Store, failed_since: int | None, group: str | None) -> list[Candidate]:
    """Those that need a person without waiting for one. Each has its kind."""
    found = await store.needs.candidates(failed_since, group)
    unsure = {one.id: one for one in found if one.kind is None}
    found += (replace(unsure[case.task.id], kind=kind_of(case)) for case in await _read(store, list(unsure)))
    return [one for one in found if one.kind]


async def describe(store: Store, cases: Sequence[Case], mask: Mask, policy: Policy) -> list[Need]:
    """One that has moved on meanwhile is left out."""
    blockers = await blockers_of(store.tasks, cases)
    budgets = await spent_budgets(store, [case.task for case in cases], policy)
    found = []
    stand_ins: dict[str, str] = {}  # so that one command stands for all that a group's cap blocks
    async for case in paced(cases):
        task = case.task
        if (kind := kind_of(case)) is None:
            continue
        stand_in = None
        if task.group and waits_only_for_its_group(task):
            stand_in = stand_ins.setdefault(task.group, task.id)
        remedies = Remedies(task, policy, case.holdups, budgets.get(task.id, ()), to_paste=True, stand_in=stand_in)
        commands = remedies.commands()
        need = Need(
            id=task.id,
            key=task.key,
            title=task.title,
            status=task.status,
            kind=kind,
            reason=reason(case, kind, blockers.get(task.id), mask),
            commands=commands or [command(task, "why")],
        )
        found.append(need)
    return found


async def _read(store: Store, ids: Sequence[str]) -> list[Case]:
    tasks = await store.tasks.readable(ids)
    return await cases_of(store.tasks, tasks, Holdups(store.tasks))

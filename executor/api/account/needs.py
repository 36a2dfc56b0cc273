"""What needs a person, with the commands for each."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, islice

from executor.api.account.cases import blockers_of, cases_of
from executor.api.views import Mask
from executor.concurrency import paced
from executor.core.explain_commands import Remedies, command
from executor.core.needs import Case, NeedKind, kind_of, reason
from executor.core.policy import Policy
from executor.core.state import Reason, StepStatus, Task
from executor.engine.budgets import spent_budgets
from executor.engine.holdups import Holdups
from executor.formats.report import Need
from executor.store.needs import Candidate
from executor.store.store import Store

_PLACES = {kind: place for place, kind in enumerate(NeedKind)}


async def needs(
    store: Store, mask: Mask, *, failed_since: int | None, group: str | None, limit: int, policy: Policy | None = None
) -> tuple[list[Need], dict[str, int]]:
    """Of each kind, the newest `limit` of any age, and how many there are. With no time, every failure counts.

    Only those that are listed are read. Without the node's `policy`, the amounts in commands rest on the defaults.
    """
    found = await in_need(store, failed_since, group)
    counts = Counter(one.kind for one in found)
    found.sort(key=lambda one: (_PLACES[one.kind or NeedKind.STUCK], -one.position))
    newest = [one for _, alike in groupby(found, key=lambda one: one.kind) for one in islice(alike, limit)]
    listed = await describe(store, await _read(store, newest), mask, policy or Policy())
    return listed, {kind.value: counts[kind] for kind in NeedKind}


async def in_need(store: Store, failed_since: int | None, group: str | None) -> list[Candidate]:
    """Each has its kind."""
    found = await store.needs.candidates(failed_since, group)
    unsure = {one.id: one for one in found if one.kind is None}
    found += (replace(unsure[case.task.id], kind=kind_of(case)) for case in await _read(store, list(unsure.values())))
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
        if task.group and _waits_only_for_its_group(task):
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


def _waits_only_for_its_group(task: Task) -> bool:
    reasons = {step.reason for step in task.steps.values() if step.status is StepStatus.BLOCKED}
    return reasons == {Reason.GROUP_BUDGET} and not task.paused


async def _read(store: Store, candidates: Sequence[Candidate]) -> list[Case]:
    tasks = await store.tasks.readable([one.id for one in candidates])
    return await cases_of(store.tasks, tasks, Holdups(store.tasks))

"""Whether a task may make another model call."""

from collections.abc import Sequence
from dataclasses import dataclass

from executor.core.commands import Outcome
from executor.core.costs import SpentBudget, is_out_of_budget
from executor.core.log import Usage
from executor.core.policy import Policy, coalesce
from executor.core.state import Ending, Reason, Task
from executor.core.text import if_any
from executor.store.spend import Caps
from executor.store.store import Store

DAY_MS = 86_400_000
_ESTIMATE = " Of that, ${:.4f} is a high estimate for a model with no known price; give its price in EXECUTOR_PRICES."


@dataclass(frozen=True)
class Budget:
    reason: Reason
    whose: str
    hint: str
    cap: float
    used: float
    in_dollars: bool
    estimated: float | None = None  # the part of `used` that is at the fallback price

    @property
    def left(self) -> float:
        return round(self.cap - self.used, 9)

    @property
    def option(self) -> str | None:
        """The field of `unblock` that raises it."""
        if self.reason is Reason.DAILY_BUDGET:
            return None
        if self.reason is Reason.GROUP_BUDGET:
            return "group_max_cost" if self.in_dollars else "group_max_tokens"
        return "max_cost" if self.in_dollars else "max_total_tokens"

    def block(self) -> Outcome:
        """How an attempt ends when this is spent."""
        amounts = f"{self.used:,.0f} of {self.cap:,.0f} tokens"
        if self.in_dollars:
            amounts = f"${self.used:.4f} of ${self.cap:g}"
        estimate = if_any(_ESTIMATE, self.estimated)
        message = f"{self.whose} budget is spent: {amounts}. {self.hint}{estimate}"
        return Outcome(Ending.BLOCKED, message, reason=self.reason)


async def budgets(store: Store, task: Task, policy: Policy) -> list[Budget]:
    """Those that apply to the task. With none set, nothing is read."""
    found = await _of_task(store, task, policy)
    if task.group:
        found += await of_group(store, task.group)
    return found + await of_day(store, policy)


async def spent_budgets(store: Store, tasks: Sequence[Task], policy: Policy) -> dict[str, list[SpentBudget]]:
    """For each of these tasks that a budget has blocked, all of its budgets that are spent now."""
    blocked = [task for task in tasks if is_out_of_budget(task)]
    if not blocked:
        return {}
    usage = await store.spend.usage({task_id for task in blocked for task_id in _sharing_budget(task)})
    groups = {group: await of_group(store, group) for group in {task.group for task in blocked} if group}
    daily = await of_day(store, policy)
    found = {}
    for task in blocked:
        used = sum((usage.get(task_id, Usage()) for task_id in _sharing_budget(task)), Usage())
        applying = [*_own(task, _caps(task, policy), used), *groups.get(task.group or "", ()), *daily]
        found[task.id] = [SpentBudget(one.option, one.cap, one.used) for one in applying if one.left <= 0]
    return found


def _sharing_budget(task: Task) -> tuple[str, ...]:
    if repair := task.options.repair:
        return (task.id, *repair.earlier)
    return (task.id,)


def _caps(task: Task, policy: Policy) -> Caps:
    max_cost = coalesce(task.options.max_cost, default=policy.max_cost)
    return Caps(max_cost, task.options.max_total_tokens or policy.max_total_tokens)


async def _of_task(store: Store, task: Task, policy: Policy) -> list[Budget]:
    caps = _caps(task, policy)
    if caps == Caps():
        return []
    used = await store.spend.of_task(task.id)
    if repair := task.options.repair:
        used = sum((await store.spend.usage(repair.earlier)).values(), used)
    return _own(task, caps, used)


def _own(task: Task, caps: Caps, used: Usage) -> list[Budget]:
    hint = "Unblock it with a higher --max-{}."
    if task.options.repair:
        hint = f"That counts the earlier work on its pull request. {hint}"
    dollars = _dollars(Reason.COST_BUDGET, "The task's", hint.format("cost"), caps.dollars, used)
    return dollars + _tokens(Reason.TOKEN_BUDGET, "The task's", hint.format("total-tokens"), caps.tokens, used)


async def of_group(store: Store, group: str) -> list[Budget]:
    caps = await store.spend.group_caps(group)
    if caps == Caps():
        return []
    used = await store.spend_sums.of_group(group)
    hint = "Unblock any of its tasks with a higher --group-max-{}."
    dollars = _dollars(Reason.GROUP_BUDGET, "The group's", hint.format("cost"), caps.dollars, used)
    return dollars + _tokens(Reason.GROUP_BUDGET, "The group's", hint.format("tokens"), caps.tokens, used)


async def of_day(store: Store, policy: Policy) -> list[Budget]:
    caps = Caps(policy.daily_max_cost, policy.daily_max_tokens)
    if caps == Caps():
        return []
    used = await store.spend_sums.since(store.now() - DAY_MS)
    hint = "The task goes on by itself as the last 24 hours' spending falls, or when EXECUTOR_DAILY_MAX_{} is raised."
    dollars = _dollars(Reason.DAILY_BUDGET, "The daily", hint.format("COST"), caps.dollars, used)
    return dollars + _tokens(Reason.DAILY_BUDGET, "The daily", hint.format("TOKENS"), caps.tokens, used)


def _dollars(reason: Reason, whose: str, hint: str, cap: float | None, used: Usage) -> list[Budget]:
    if cap is None:
        return []
    spent = (used.cost_usd or 0) + (used.estimated_cost_usd or 0)
    return [Budget(reason, whose, hint, cap, spent, in_dollars=True, estimated=used.estimated_cost_usd)]


def _tokens(reason: Reason, whose: str, hint: str, cap: int | None, used: Usage) -> list[Budget]:
    if cap is None:
        return []
    return [Budget(reason, whose, hint, cap, used.input_tokens + used.output_tokens, in_dollars=False)]

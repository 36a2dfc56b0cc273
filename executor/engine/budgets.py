"""Whether a task may make another model call."""

from dataclasses import dataclass

from executor.core.commands import Outcome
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


async def _of_task(store: Store, task: Task, policy: Policy) -> list[Budget]:
    max_cost = coalesce(task.options.max_cost, default=policy.max_cost)
    caps = Caps(max_cost, task.options.max_total_tokens or policy.max_total_tokens)
    if caps == Caps():
        return []
    used = await store.spend.of_task(task.id)
    hint = "Unblock it with a higher --max-{}."
    if repair := task.options.repair:
        used = sum((await store.spend.usage(repair.earlier)).values(), used)
        hint = f"That counts the earlier work on its pull request. {hint}"
    dollars = _dollars(Reason.COST_BUDGET, "The task's", hint.format("cost"), caps.dollars, used)
    return dollars + _tokens(Reason.TOKEN_BUDGET, "The task's", hint.format("total-tokens"), caps.tokens, used)


async def of_group(store: Store, group: str) -> list[Budget]:
    caps = await store.spend.group_caps(group)
    if caps == Caps():
        return []
    used = await store.spend.of_group(group)
    hint = "Unblock the group with a higher --group-max-{}."
    dollars = _dollars(Reason.GROUP_BUDGET, "The group's", hint.format("cost"), caps.dollars, used)
    return dollars + _tokens(Reason.GROUP_BUDGET, "The group's", hint.format("tokens"), caps.tokens, used)


async def of_day(store: Store, policy: Policy) -> list[Budget]:
    caps = Caps(policy.daily_max_cost, policy.daily_max_tokens)
    if caps == Caps():
        return []
    used = await store.spend.since(store.now() - DAY_MS)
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

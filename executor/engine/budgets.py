"""Whether a task may make another model call."""

from dataclasses import dataclass

from executor.core.commands import Outcome
from executor.core.policy import Policy
from executor.core.state import Task
from executor.core.status import Ending, Reason
from executor.store.store import Store

DAY_MS = 86_400_000


@dataclass(frozen=True)
class Budget:
    reason: Reason
    whose: str
    hint: str
    cap: float
    used: float
    in_dollars: bool

    @property
    def left(self) -> float:
        return round(self.cap - self.used, 9)

    def block(self) -> Outcome:
        amounts = (
            f"${self.used:.4f} of ${self.cap:g}" if self.in_dollars else f"{self.used:,.0f} of {self.cap:,.0f} tokens"
        )
        return Outcome(Ending.BLOCKED, f"{self.whose} budget is spent: {amounts}. {self.hint}", reason=self.reason)


async def budgets(store: Store, task: Task, policy: Policy) -> list[Budget]:
    """Those that apply to the task. With none set, nothing is read."""
    options = task.options
    found = []
    max_cost = policy.max_cost if options.max_cost is None else options.max_cost
    max_tokens = options.max_total_tokens or policy.max_total_tokens
    if max_cost is not None or max_tokens:
        cost, tokens = await store.spend.of_task(task.id)
        if max_cost is not None:
            found.append(
                Budget(Reason.COST_BUDGET, "The task's", "Unblock it with a higher --max-cost.", max_cost, cost, True)
            )
        if max_tokens:
            hint = "Unblock it with a higher --max-total-tokens."
            found.append(Budget(Reason.TOKEN_BUDGET, "The task's", hint, max_tokens, tokens, False))
    if task.group:
        found += await of_group(store, task.group)
    return found + await of_day(store, policy)


async def of_group(store: Store, group: str) -> list[Budget]:
    caps = await store.spend.group_caps(group)
    if caps == (None, None):
        return []
    hints = ("Unblock the group with a higher --group-max-cost.", "Unblock the group with a higher --group-max-tokens.")
    return _pair(Reason.GROUP_BUDGET, "The group's", hints, caps, await store.spend.of_group(group))


async def of_day(store: Store, policy: Policy) -> list[Budget]:
    caps = (policy.daily_max_cost, policy.daily_max_tokens)
    if caps == (None, None):
        return []
    hint = "The task goes on by itself as the last 24 hours' spending falls, or when EXECUTOR_DAILY_MAX_{} is raised."
    hints = (hint.format("COST"), hint.format("TOKENS"))
    return _pair(Reason.DAILY_BUDGET, "The daily", hints, caps, await store.spend.since(store.now() - DAY_MS))


def _pair(
    reason: Reason, whose: str, hints: tuple[str, str], caps: tuple[float | None, int | None], used: tuple[float, int]
) -> list[Budget]:
    """Each tuple has dollars first, then tokens."""
    return [Budget(reason, whose, hints[n], cap, used[n], n == 0) for n, cap in enumerate(caps) if cap is not None]

"""What was spent: by which attempt, against which budget, and in words."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from executor.core.log import Usage, plus
from executor.core.state import Reason, Step, StepStatus, Task

NOTHING = Usage()
Shares = dict[tuple[str, int], Usage]  # by step and attempt
_BUDGETS = (Reason.COST_BUDGET, Reason.TOKEN_BUDGET, Reason.GROUP_BUDGET, Reason.DAILY_BUDGET)


@dataclass(frozen=True, slots=True)
class AttemptSpend:
    step: str
    attempt: int
    model: str
    usage: Usage


@dataclass(frozen=True)
class SpentBudget:
    option: str | None  # the field of `unblock` that raises it; a daily budget has none
    cap: float
    used: float


def total(spending: Iterable[AttemptSpend]) -> Usage:
    return add_up([one.usage for one in spending])


def add_up(usages: Collection[Usage]) -> Usage:
    """Of stored usage. It is quicker than `sum`, which makes a record of each partial sum."""
    if len(usages) < 2:
        return next(iter(usages), NOTHING)
    input_tokens = output_tokens = unpriced_tokens = 0
    cost = estimated = None
    for one in usages:
        input_tokens += one.input_tokens
        output_tokens += one.output_tokens
        unpriced_tokens += one.unpriced_tokens
        cost = plus(cost, one.cost_usd)
        estimated = plus(estimated, one.estimated_cost_usd)
    return Usage(
        input_tokens, output_tokens, cost_usd=cost, estimated_cost_usd=estimated, unpriced_tokens=unpriced_tokens
    )


def by_attempt(task: Task, spending: Iterable[AttemptSpend]) -> Shares:
    """A charge of an attempt that began after the task was read goes to the one before, so that the sum is whole."""
    shares: Shares = {}
    for one in spending:
        known = len(task.steps[one.step].attempts) if one.step in task.steps else 0
        key = (one.step, max(1, min(one.attempt, known)))
        shares[key] = shares[key] + one.usage if key in shares else one.usage
    return shares


def waits_for_budget(step: Step) -> bool:
    return step.status is StepStatus.BLOCKED and step.reason in _BUDGETS


def is_out_of_budget(task: Task) -> bool:
    return any(map(waits_for_budget, task.steps.values()))


def dollars(cost: float | None) -> str:
    if cost is None:
        return "-"
    if 0 < cost < 0.00005:
        return "<$0.0001"
    if 0 < cost < 1:
        return f"${cost:.4f}"
    return f"${cost:.2f}"


def in_words(cost: float | None, estimated: float | None, unpriced_tokens: int) -> str:
    """What is known of a cost, and what is not. Usage with no price never reads as free."""
    unknown = ""
    if estimated:
        unknown = f"{dollars(estimated)} estimated"
    if unpriced_tokens:
        tokens = f"{unpriced_tokens:,} unpriced tokens"
        unknown = f"{tokens} ({unknown})" if unknown else tokens
    if cost is None or not unknown:
        return unknown or dollars(cost)
    return f"{dollars(cost)} and {unknown}"

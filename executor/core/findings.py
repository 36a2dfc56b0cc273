"""What a history of tries says about the ladder. Where it is too short to tell, nothing is said."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from statistics import fmean

from executor.core import costs, rungs
from executor.core.log import Usage
from executor.core.rungs import ESCALATION, FIRST_TRY, REPAIRS, RERUN, YOUR_RETRY, Try

MIN_TRIES = 20
MIN_ESCALATIONS = 10
MIN_STRONG_RATE = 0.5
STANDARD_ERRORS = 2
_NAMES = {
    rungs.retry(1): "the first retry",
    rungs.retry(2): "the second retry",
    rungs.retry(3): "the third retry",
    RERUN: "the rerun",
    ESCALATION: "the escalation",
}


@dataclass
class Record:
    """Of one model on one rung."""

    tries: int = 0
    rescues: int = 0
    ended: list[Usage] = field(default_factory=list)  # of each try that has succeeded or failed
    other: list[Usage] = field(default_factory=list)  # of the rest, and of repairs

    @property
    def usage(self) -> Usage:
        return costs.add_up((*self.ended, *self.other))


@dataclass(frozen=True, slots=True)
class _Start:
    """How one step fared on the model that it started with."""

    first: Try
    whole: Try  # with its retries
    escalation: Try | None


class History:
    def __init__(self) -> None:
        self._records: dict[tuple[str, str], Record] = defaultdict(Record)
        self._starts: dict[str, list[_Start]] = defaultdict(list)

    def add(self, ladder: Sequence[Try], *, is_settled: bool) -> None:
        """One step's tries. Unless its task `is_settled`, more may follow."""
        for one in ladder:
            if one.model:
                self._count(self._records[one.model, one.rung], one)
        model = ladder[0].model
        own = [one for one in ladder if one.model == model and one.rung not in (YOUR_RETRY, *REPAIRS)]
        if model and own and is_settled and own[-1].succeeded is not None:
            escalation = next((one for one in ladder if one.rung == ESCALATION and one.model != model), None)
            self._starts[model].append(_Start(own[0], _as_one(own), escalation))

    def add_unknown(self, model: str, usage: Usage) -> None:
        self._records[model, rungs.UNKNOWN].other.append(usage)

    @staticmethod
    def _count(record: Record, one: Try) -> None:
        is_try = one.rung not in REPAIRS
        record.tries += is_try
        if is_try and one.succeeded is not None:
            record.rescues += one.succeeded
            record.ended.append(one.usage)
        else:
            record.other.append(one.usage)

    def records(self) -> dict[tuple[str, str], Record]:
        """By model and rung, from the first try upwards."""
        return dict(sorted(self._records.items(), key=lambda item: (rungs.height(item[0][1]), item[0][0])))

    def findings(self) -> list[str]:
        false_savings = (self._false_saving(model) for model in sorted(self._starts))
        return [*filter(None, false_savings), *self._of_later_rungs()]

    def _of_later_rungs(self) -> Iterator[str]:
        for (model, rung), record in self.records().items():
            number = rungs.retry_number(rung)
            if len(record.ended) < MIN_TRIES or not (number or rung in (RERUN, ESCALATION)):
                continue
            used = costs.add_up(record.ended)
            finding = f"With {model}, {_NAMES.get(rung, rung)} rescued {record.rescues} of {len(record.ended)}"
            if used.cost_usd is not None or used.unpriced_tokens:
                finding += f", for {costs.in_words(used.cost_usd, used.estimated_cost_usd, used.unpriced_tokens)}"
            if record.rescues and used.cost_usd and not used.unpriced_tokens:
                finding += f": {costs.dollars(used.cost_usd / record.rescues)} a rescue"
            if number == self._last_useful_retry() + 1:
                finding += f". EXECUTOR_TOOL_FAILURE_RETRIES={number - 1} leaves it out"
            yield f"{finding}."

    def _last_useful_retry(self) -> int:
        """With any model, since the setting is for all of them."""
        return max((rungs.retry_number(rung) for (_, rung), one in self._records.items() if one.rescues), default=0)

    def _false_saving(self, cheap: str) -> str | None:
        """Whether starting on this model has cost more than starting on the one that it most often escalates to."""
        starts = self._starts[cheap]
        by_model: dict[str, list[Try]] = defaultdict(list)
        for one in (start.escalation for start in starts):
            if one and one.model and one.succeeded is not None:
                by_model[one.model].append(one)
        if len(starts) < MIN_TRIES or not by_model:
            return None
        strong, escalations = max(by_model.items(), key=lambda item: len(item[1]))
        wholes = [start.whole for start in starts]
        does_as_well = _success_rate(escalations) >= max(_success_rate(wholes), MIN_STRONG_RATE)
        prices = self._strong_prices(strong, escalations)
        if not (len(escalations) >= MIN_ESCALATIONS and does_as_well and _is_loss(wholes, prices)):
            return None
        paid = costs.dollars(costs.add_up([one.usage for one in wholes]).cost_usd)
        successes = sum(bool(one.succeeded) for one in wholes)
        saved = costs.dollars(successes * fmean(prices))
        advice = f"Start on {strong}."
        if not _is_loss([start.first for start in starts], prices):
            advice = "Its retries make the difference, so allow fewer."
        return (
            f"Starting on {cheap} cost more than it saved: {paid} to finish {successes} of {len(starts)}, "
            f"which {strong} would have done for about {saved}. {advice}"
        )

    def _strong_prices(self, strong: str, escalations: Sequence[Try]) -> list[float]:
        """An escalation finds work half done, so the model's own first tries count instead if they are dearer."""
        prices = _prices([one.usage for one in escalations])
        first_tries = self._records.get((strong, FIRST_TRY), Record()).ended
        if prices and len(first_tries) >= MIN_ESCALATIONS:
            return max(prices, _prices(first_tries) or prices, key=fmean)
        return prices


def _as_one(tries: Sequence[Try]) -> Try:
    if len(tries) == 1:
        return tries[0]
    return Try(FIRST_TRY, tries[0].model, costs.add_up([one.usage for one in tries]), tries[-1].succeeded)


def _is_loss(cheap: Sequence[Try], strong_prices: Sequence[float]) -> bool:
    """Whether they cost more than a strong try for each success would have, even with the benefit of the doubt."""
    paid = _prices([one.usage for one in cheap])
    if not (paid and strong_prices):
        return False
    at_most = fmean(strong_prices) + _margin(strong_prices)
    losses = [price - at_most if one.succeeded else price for price, one in zip(paid, cheap, strict=True)]
    return fmean(losses) - _margin(losses) > 0


def _success_rate(tries: Sequence[Try]) -> float:
    return fmean(bool(one.succeeded) for one in tries)


def _prices(usages: Sequence[Usage]) -> list[float]:
    """Empty unless all of it has a price."""
    if any(one.unpriced_tokens for one in usages) or all(one.cost_usd is None for one in usages):
        return []
    return [one.cost_usd or 0 for one in usages]


def _margin(values: Sequence[float]) -> float:
    mean = fmean(values)
    variance = sum((value - mean) ** 2 for value in values) / (len(values) - 1)
    return STANDARD_ERRORS * math.sqrt(variance / len(values))

"""What a history of tries says about the ladder. Where it is too short to tell, nothing is said."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from statistics import fmean, stdev

from executor.core import costs, rungs
from executor.core.log import Usage
from executor.core.rungs import ESCALATION, FIRST_TRY, REPAIRS, RERUN, YOUR_RETRY, Try

MIN_TRIES = 20
MIN_ESCALATIONS = 10
STANDARD_ERRORS = 2
_ORDINALS = {1: "first", 2: "second", 3: "third"}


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

    usage: Usage
    succeeded: bool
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
            usage = costs.add_up(one.usage for one in own)
            self._starts[model].append(_Start(usage, own[-1].succeeded, escalation))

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
            name = f"the {_ORDINALS[number]} retry" if number in _ORDINALS else rung if number else f"the {rung}"
            used = costs.add_up(record.ended)
            finding = f"With {model}, {name} rescued {record.rescues} of {len(record.ended)}"
            if used.cost_usd is not None or used.unpriced_tokens:
                finding += f", for {costs.in_words(used.cost_usd, used.estimated_cost_usd, used.unpriced_tokens)}"
            if record.rescues and used.cost_usd and not used.unpriced_tokens:
                finding += f": {costs.dollars(used.cost_usd / record.rescues)} a rescue"
            if number and not self._rescues_from(number):
                finding += f". EXECUTOR_TOOL_FAILURE_RETRIES={number - 1} leaves it out"
            yield f"{finding}."

    def _rescues_from(self, number: int) -> int:
        """By this retry and later ones, with any model, since the setting is for all of them."""
        return sum(record.rescues for (_, rung), record in self._records.items() if rungs.retry_number(rung) >= number)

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
        successes = sum(start.succeeded for start in starts)
        does_as_well = fmean(bool(one.succeeded) for one in escalations) >= max(successes / len(starts), 0.5)
        paid = _prices([start.usage for start in starts])
        strong_prices = self._strong_prices(strong, escalations)
        if not (len(escalations) >= MIN_ESCALATIONS and does_as_well and paid and strong_prices):
            return None
        at_most = fmean(strong_prices) + _margin(strong_prices)
        losses = [price - at_most * start.succeeded for price, start in zip(paid, starts, strict=True)]
        if fmean(losses) - _margin(losses) <= 0:
            return None
        saved = successes * fmean(strong_prices)
        return (
            f"Starting on {cheap} cost more than it saved: {costs.dollars(sum(paid))} to finish {successes} of "
            f"{len(starts)}, which {strong} would have done for about {costs.dollars(saved)}. Start on {strong}."
        )

    def _strong_prices(self, strong: str, escalations: Sequence[Try]) -> list[float]:
        """An escalation finds work half done, so the model's own first tries count instead if they are dearer."""
        prices = _prices([one.usage for one in escalations])
        first_tries = self._records.get((strong, FIRST_TRY), Record()).ended
        if prices and len(first_tries) >= MIN_ESCALATIONS:
            return max(prices, _prices(first_tries) or prices, key=fmean)
        return prices


def _prices(usages: Sequence[Usage]) -> list[float]:
    """Empty unless all of it has a price."""
    if any(one.unpriced_tokens for one in usages) or all(one.cost_usd is None for one in usages):
        return []
    return [one.cost_usd or 0 for one in usages]


def _margin(values: Sequence[float]) -> float:
    return STANDARD_ERRORS * stdev(values) / math.sqrt(len(values))

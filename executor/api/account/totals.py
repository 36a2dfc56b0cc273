"""The report's sums over tasks: statuses, landings, evidence, spending, errors, and how each starting model fares."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from executor.api.account.spending import dearest_first
from executor.core import judgement, summary
from executor.core.costs import AttemptSpend, add_up
from executor.core.evidence import Level
from executor.core.landing import LandingStatus
from executor.core.log import Usage, plus
from executor.core.state import Job, Reason, Task, TaskStatus
from executor.core.text import Mask, abridged
from executor.formats import report

MAX_LISTED = 50
MAX_ERRORS_LISTED = 10


def _verdict(task: Task) -> str | None:
    """How the task's starting model did, once that is known. A pull request's repair is no start."""
    if task.options.repair:
        return None
    if task.status is not TaskStatus.SUCCEEDED:
        tripped = task.status is TaskStatus.BLOCKED and any(
            step.reason is Reason.BREAKER for step in task.steps.values()
        )
        if task.status is TaskStatus.FAILED or tripped:
            return "failed"
        return None
    if task.retried:
        return "rescued_by_operator"
    if any(step.ladder.escalation for step in task.steps.values()):
        return "rescued_by_escalation"
    starts = [sum(one.job is Job.ACTION and not one.continues for one in step.attempts) for step in task.steps.values()]
    repairs = task.landing.repairs if task.landing else 0  # these are owed to others' work, not to the model
    if sum(count - 1 for count in starts if count) > repairs:
        return "rescued_by_retry"
    return "first_try"


class Totals:
    def __init__(self, mask: Mask) -> None:
        self._mask = mask
        self._outcomes: Counter[str] = Counter()
        self._waiting: list[report.Waiting] = []
        self._landings: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)  # by repository and target
        self._not_landed: list[report.Waiting] = []
        self._usage: dict[str, Usage] = defaultdict(Usage)
        self._errors: Counter[tuple[str | None, str]] = Counter()
        self._examples: dict[tuple[str | None, str], str] = {}
        self._verdicts: dict[str, Counter[str]] = defaultdict(Counter)
        self._costs_by_start: dict[str, float | None] = {}
        self._standings: dict[tuple[Level, str], list[tuple[str, bool]]] = defaultdict(list)  # ids, and if warned

    def add_spending(self, spending: Iterable[AttemptSpend]) -> None:
        by_model: dict[str, list[Usage]] = defaultdict(list)
        for one in spending:
            by_model[one.model].append(one.usage)
        for model, usages in by_model.items():
            self._usage[model] += add_up(usages)

    def add_errors(self, errors: list[tuple[str | None, str]]) -> None:
        """Errors are alike if their last lines are, apart from numbers."""
        for (tool, ending), count in Counter(errors).items():
            gist = abridged(" ".join(self._mask(ending).strip().splitlines()[-2:]), 300)
            kind = (tool, re.sub(r"\d+", "0", gist))
            self._errors[kind] += count
            self._examples.setdefault(kind, gist)

    def add_task(self, task: Task, cost: float | None) -> None:
        self._outcomes[task.status] += 1
        if landing := task.landing:
            self._landings[task.workspace.repository or "", landing.target][landing.status] += 1
            if landing.status is LandingStatus.FAILED:
                self._list(self._not_landed, task, landing.reason or "")
        elif task.options.land and task.is_over:
            self._list(self._not_landed, task, summary.detail(task) or f"It was {task.status} before it could land.")
        if task.status is TaskStatus.SUCCEEDED and (standing := judgement.standing(task)):
            self._standings[standing.level, standing.reason].append((task.id, bool(task.warnings)))
        starts = [(one.started_at, one.model) for step in task.steps.values() for one in step.attempts if one.model]
        if starts and (verdict := _verdict(task)):
            model = min(starts, key=lambda start: start[0])[1]
            self._verdicts[model][verdict] += 1
            self._costs_by_start[model] = plus(self._costs_by_start.get(model), cost)

    def add_need(self, task: Task, holdups: Mapping[str, TaskStatus]) -> None:
        if holdups:
            self._list(self._waiting, task, f"It comes after {summary.named(holdups)}.")
        elif not (task.is_over or task.is_moving) or (task.pull_request and task.pull_request.stopped):
            self._list(self._waiting, task, summary.detail(task))

    def _list(self, listed: list[report.Waiting], task: Task, reason: str) -> None:
        if len(listed) < MAX_LISTED:
            reason = abridged(self._mask(reason), 200)
            entry = report.Waiting(id=task.id, key=task.key, title=task.title, status=task.status, reason=reason)
            listed.append(entry)

    def as_report(self, since: str | None, group: str | None) -> report.Report:
        total = sum(self._usage.values(), Usage())
        return report.Report(
            since=since,
            group=group,
            tasks=self._outcomes.total(),
            outcomes={status.value: self._outcomes[status] for status in TaskStatus},
            waiting=self._waiting,
            cost_usd=total.cost_usd,
            estimated_cost_usd=total.estimated_cost_usd,
            unpriced_tokens=total.unpriced_tokens,
            spend=dearest_first(self._usage),
            tool_errors=[
                report.ToolError(tool=kind[0], text=self._examples[kind], count=count)
                for kind, count in self._errors.most_common(MAX_ERRORS_LISTED)
            ],
            models=[self._record(model, counts) for model, counts in sorted(self._verdicts.items())],
            evidence=self._evidence(),
            landings=[
                report.LandingCount(
                    repository=repository, target=target, outcomes={one.value: counts[one] for one in LandingStatus}
                )
                for (repository, target), counts in sorted(self._landings.items())
            ],
            not_landed=self._not_landed,
        )

    def _evidence(self) -> list[report.EvidenceCount]:
        """The weakest first, since that is what a person must read."""
        weakest_first = sorted(self._standings.items(), key=lambda item: (item[0][0].rank, item[0][1]))
        return [
            report.EvidenceCount(
                level=level,
                reason=reason,
                tasks=len(tasks),
                warned=sum(warned for _, warned in tasks),
                ids=[task_id for task_id, _ in tasks[:MAX_LISTED]],
            )
            for (level, reason), tasks in weakest_first
        ]

    def _record(self, model: str, counts: Counter[str]) -> report.ModelRecord:
        tasks = counts.total()
        cost = self._costs_by_start[model]
        succeeded = tasks - counts["failed"]
        return report.ModelRecord(
            model=model,
            tasks=tasks,
            succeeded=succeeded,
            first_try=counts["first_try"],
            rescued_by_retry=counts["rescued_by_retry"],
            rescued_by_escalation=counts["rescued_by_escalation"],
            rescued_by_operator=counts["rescued_by_operator"],
            first_try_rate=counts["first_try"] / tasks,
            retry_rescue_rate=counts["rescued_by_retry"] / tasks,
            escalation_rescue_rate=counts["rescued_by_escalation"] / tasks,
            cost_usd=cost,
            cost_per_success_usd=cost / succeeded if cost is not None and succeeded else None,
        )

"""A digest of many tasks: what worked, what it cost, what needs a person, and how each starting model fares."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping

from executor.concurrency import paced
from executor.core import judgement, summary
from executor.core.evidence import Level
from executor.core.landing import LandingStatus
from executor.core.log import Usage, plus
from executor.core.state import Job, Reason, Task, TaskStatus
from executor.core.text import one_line
from executor.core.units import format_time
from executor.engine.holdups import Holdups
from executor.formats import results
from executor.store.store import Store

PAGE = 200
MAX_LISTED = 50
MAX_ERRORS_LISTED = 10


async def compile_report(
    store: Store, since: int | None, group: str | None, mask: Callable[[str], str]
) -> results.Report:
    tally = _Tally(mask)
    holdups = Holdups(store.tasks)
    before = None
    while page := await store.tasks.page(group=group, since=since, before=before, limit=PAGE):
        before = page[-1]
        ids = [task_id for _, task_id in page]
        costs = tally.add_spending(await store.spend.by_model(ids))
        tally.add_errors(await store.logs.error_endings(ids))
        async for record in paced((await store.tasks.load_many(ids)).values()):
            if record:
                tally.add_task(record.task, costs.get(record.task.id))
                tally.add_need(record.task, await holdups.of(record.task))
    return tally.report(format_time(since) if since else None, group)


def _verdict(task: Task) -> str | None:
    """How the task's starting model did, once that is known."""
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


class _Tally:
    def __init__(self, mask: Callable[[str], str]) -> None:
        self._mask = mask
        self._outcomes: Counter[str] = Counter()
        self._waiting: list[results.Waiting] = []
        self._landings: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)  # by repository and target
        self._not_landed: list[results.Waiting] = []
        self._usage: dict[str, Usage] = defaultdict(Usage)
        self._errors: Counter[tuple[str | None, str]] = Counter()
        self._examples: dict[tuple[str | None, str], str] = {}
        self._verdicts: dict[str, Counter[str]] = defaultdict(Counter)
        self._costs_by_start: dict[str, float | None] = {}
        self._standings: dict[tuple[Level, str], list[tuple[str, bool]]] = defaultdict(list)  # ids, and if warned

    def add_spending(self, spending: list[tuple[str, str, Usage]]) -> dict[str, float | None]:
        """Returns each task's cost."""
        by_task: dict[str, float | None] = {}
        for task_id, model, usage in spending:
            self._usage[model] += usage
            by_task[task_id] = plus(by_task.get(task_id), usage.cost_usd)
        return by_task

    def add_errors(self, errors: list[tuple[str | None, str]]) -> None:
        """Errors are alike if their last lines are, apart from numbers."""
        for tool, ending in errors:
            gist = one_line(" ".join(self._mask(ending).strip().splitlines()[-2:])[-300:], 300)
            kind = (tool, re.sub(r"\d+", "0", gist))
            self._errors[kind] += 1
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

    def _list(self, listed: list[results.Waiting], task: Task, reason: str) -> None:
        if len(listed) < MAX_LISTED:
            reason = one_line(self._mask(reason), 200)
            entry = results.Waiting(id=task.id, key=task.key, title=task.title, status=task.status, reason=reason)
            listed.append(entry)

    def report(self, since: str | None, group: str | None) -> results.Report:
        spend = [
            results.ModelSpend(
                model=model,
                input_tokens=used.input_tokens,
                output_tokens=used.output_tokens,
                cost_usd=used.cost_usd,
                estimated_cost_usd=used.estimated_cost_usd,
            )
            for model, used in self._usage.items()
        ]
        total = sum(self._usage.values(), Usage())
        return results.Report(
            since=since,
            group=group,
            tasks=self._outcomes.total(),
            outcomes={status.value: self._outcomes[status] for status in TaskStatus},
            waiting=self._waiting,
            cost_usd=total.cost_usd,
            estimated_cost_usd=total.estimated_cost_usd,
            spend=sorted(spend, key=lambda one: (-(one.cost_usd or 0), one.model)),
            tool_errors=[
                results.ToolError(tool=kind[0], text=self._examples[kind], count=count)
                for kind, count in self._errors.most_common(MAX_ERRORS_LISTED)
            ],
            models=[self._record(model, counts) for model, counts in sorted(self._verdicts.items())],
            evidence=self._evidence(),
            landings=[
                results.LandingCount(
                    repository=repository, target=target, outcomes={one.value: counts[one] for one in LandingStatus}
                )
                for (repository, target), counts in sorted(self._landings.items())
            ],
            not_landed=self._not_landed,
        )

    def _evidence(self) -> list[results.EvidenceCount]:
        """The weakest first, since that is what a person must read."""
        weakest_first = sorted(self._standings.items(), key=lambda item: (item[0][0].rank, item[0][1]))
        return [
            results.EvidenceCount(
                level=level,
                reason=reason,
                tasks=len(tasks),
                warned=sum(warned for _, warned in tasks),
                ids=[task_id for task_id, _ in tasks[:MAX_LISTED]],
            )
            for (level, reason), tasks in weakest_first
        ]

    def _record(self, model: str, counts: Counter[str]) -> results.ModelRecord:
        tasks = counts.total()
        cost = self._costs_by_start[model]
        succeeded = tasks - counts["failed"]
        return results.ModelRecord(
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

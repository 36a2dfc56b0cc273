"""Stored records as the API shows them. All text is masked here."""

from collections.abc import Mapping, Sequence

from executor.core import costs, explain_cause, judgement, summary
from executor.core.explain import ClusterState, Explanation
from executor.core.log import Entry, Usage
from executor.core.spec import split
from executor.core.state import Attempt, Failure, Notice, Step, StepStatus, Task, TaskStatus
from executor.core.text import Mask, on_text
from executor.core.units import format_time
from executor.formats import results
from executor.store.audit import AuditEvent
from executor.store.leases import KnownNode


def task(
    task: Task,
    used: Usage | None,
    mask: Mask,
    *,
    spending: Sequence[costs.AttemptSpend] = (),
    with_steps: bool = True,
    warnings: Sequence[Notice] = (),
    recorded: bool = True,
    failure: Failure | None = None,
    holdups: Mapping[str, TaskStatus] | None = None,
) -> results.Task:
    """`spending` is `used` by attempt, which only its steps show.

    Without `recorded`, it has an outcome that the store has refused, and `failure` is that outcome's own error.
    """
    counts = summary.counts(task)
    output = summary.output(task)
    place = task.workspace
    error = summary.error(task) or failure
    shares = costs.by_attempt(task, spending)
    steps = summary.counted(task, replaced=True) if with_steps else []
    return results.Task(
        id=task.id,
        title=task.title,
        key=task.key,
        group=task.group,
        created_at=format_time(task.created_at),
        ended_at=_time(task.ended_at),
        status=task.status,
        success=task.status is TaskStatus.SUCCEEDED,
        coverage="complete" if summary.complete(task) else "partial",
        paused=task.paused,
        output=output and mask(output),
        workspace=results.Workspace(**{name: getattr(place, name) for name in results.Workspace.model_fields}),
        evidence=evidence(task),
        land=task.options.land,
        landing=results.Landing.model_validate(task.landing.as_json(mask)) if task.landing else None,
        push=_push(task, mask),
        pull_request=results.PullRequest.model_validate(task.pull_request.as_json()) if task.pull_request else None,
        held_up_by=[results.Holdup(id=other, status=status) for other, status in (holdups or {}).items()],
        error=_notice(error, mask) if error else None,
        steps=[_step(task, step, shares, mask) for step in steps],
        usage=usage(used or Usage()),
        summary=results.Summary(
            succeeded=counts[StepStatus.SUCCEEDED], failed=counts[StepStatus.FAILED], skipped=counts[StepStatus.SKIPPED]
        ),
        warnings=[_notice(notice, mask) for notice in (*task.warnings, *warnings)],
        recorded=recorded,
    )


def usage(used: Usage) -> results.Usage:
    return results.Usage(
        input_tokens=used.input_tokens,
        output_tokens=used.output_tokens,
        cost_usd=used.cost_usd,
        estimated_cost_usd=used.estimated_cost_usd,
        unpriced_tokens=used.unpriced_tokens,
    )


def evidence(task: Task) -> results.Evidence | None:
    if standing := judgement.standing(task):
        return results.Evidence.model_validate(standing.as_json())
    return None


def _push(task: Task, mask: Mask) -> results.Push | None:
    if push := task.push:
        reason = push.reason and mask(push.reason)
        draft = mask(push.draft) or None
        return results.Push(target=task.options.target or "", status=push.status, reason=reason, draft=draft)
    return None


def _step(task: Task, step: Step, shares: costs.Shares, mask: Mask) -> results.Step:
    spec = task.spec(step.id)
    scope = split(step.id)[0]
    due = max(step.not_before, task.options.at * (not task.started))
    return results.Step(
        id=step.id,
        kind=spec.kind,
        status=step.status,
        reason=step.reason,
        message=step.error and mask(step.error),
        output=step.output and mask(step.output),
        text=step.progress.text and mask(step.progress.text),
        needs=[scope + name for name in spec.needs],
        wants=[scope + name for name in spec.wants],
        consecutive_failures=step.ladder.consecutive_failures,
        retries=step.ladder.retries,
        escalated=step.ladder.escalation is not None,
        not_before=_time(due) if step.status is StepStatus.READY else None,
        gate=_gate(step, spec.choices, mask),
        attempts=[_attempt(attempt, shares.get((step.id, attempt.number), Usage())) for attempt in step.attempts],
    )


def _gate(step: Step, choices: Sequence[str], mask: Mask) -> results.Gate | None:
    if (gate := step.gate) is None:
        return None
    return results.Gate(
        kind=step.reason or "",
        text=mask(gate.text),
        choices=[] if gate.digest else list(choices),
        digest=gate.digest,
        command=gate.command and mask(gate.command),
        env={name: mask(value) for name, value in gate.env.items()},
        undo=gate.undo,
        tree=gate.tree,
        asked_at=format_time(gate.asked_at),
    )


def _attempt(attempt: Attempt, used: Usage) -> results.Attempt:
    times = {"started_at": format_time(attempt.started_at), "ended_at": _time(attempt.ended_at)}
    return results.Attempt.model_validate(
        {name: getattr(attempt, name, None) for name in results.Attempt.model_fields} | times | {"usage": usage(used)}
    )


def _notice(notice: Notice | Failure, mask: Mask) -> results.Notice:
    return results.Notice(code=notice.code, message=mask(notice.message), step=notice.step)


def _time(ms: int | None) -> str | None:
    return format_time(ms) if ms else None


def why(task: Task, cluster: ClusterState, blocker: Task | None, mask: Mask) -> results.Why:
    """`blocker` is the first of the tasks that hold it up."""
    explanation = Explanation(task, cluster)
    headline, *rest = map(mask, explanation.lines)
    found = explain_cause.behind(cluster.holdups, blocker, mask) or explain_cause.of_task(task, mask)
    if found and found.is_news:
        rest.insert(0, f"Cause: {found.line}")
    return results.Why(
        id=task.id,
        status=task.status,
        text="\n".join([headline, *rest]),
        commands=explanation.commands,
        cause=found.line if found else None,
        budgets=[results.SpentBudget(**vars(budget)) for budget in cluster.budgets],
    )


def entry(entry: Entry, mask: Mask) -> results.LogEntry:
    return results.LogEntry(
        step=entry.step,
        seq=entry.seq,
        attempt=entry.attempt,
        time=format_time(entry.time),
        type=entry.type,
        tool=entry.tool and mask(entry.tool),
        text=mask(entry.text),
    )


def event(event: AuditEvent, mask: Mask) -> results.AuditEvent:
    metadata = {key: on_text(mask, value) for key, value in event.metadata.items()}
    return results.AuditEvent.model_validate(vars(event) | {"time": format_time(event.time), "metadata": metadata})


def node(node: KnownNode) -> results.Node:
    profile = node.profile
    status = "offline"
    if node.alive:
        status = "draining" if profile.draining else "alive"
    return results.Node(
        name=profile.name,
        status=status,
        host=profile.hostname,
        pid=profile.pid,
        version=profile.version,
        claim=profile.claim,
        foreground=profile.foreground,
        concurrency=profile.concurrency,
        running=node.running,
        model=profile.policy.model,
        socket=profile.socket,
        started_at=format_time(profile.started_at),
        seen_at=format_time(node.seen_at),
    )

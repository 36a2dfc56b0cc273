"""The `retry` verb: run failed steps again, without ever passing off an incomplete result as complete."""

from dataclasses import replace

from executor.core.commands import Retry
from executor.core.errors import Refused
from executor.core.rules import transitions
from executor.core.rules.change import Change
from executor.core.rules.failure import BREAKER
from executor.core.rules.graph import HALTED, UPSTREAM_FAILED, members
from executor.core.spec import StepKind, split
from executor.core.state import ENDED, Job, Notice, Phase, Status, Step, Task


def retry(change: Change, command: Retry) -> None:
    task = change.task
    if task.cancelled:
        raise Refused("nothing_to_retry", "The task was cancelled, which is final. Submit it again.")
    queued = [step for step in task.steps.values() if step.status is Status.READY and command.step in (None, step.id)]
    unwinding = any(step.job is Job.UNDO for step in task.steps.values())
    if command.node and queued:
        _move(change, queued, command)
        task = change.task
        if unwinding or not _choose(task, "", command.step, []):
            return
    if unwinding:
        raise Refused("undo_unfinished", f"The task is still being undone. See `executor why {task.id}`.")
    kept: list[Notice] = []
    chosen = _choose(task, "", command.step, kept)
    if not chosen:
        reasons = " ".join(notice.message for notice in kept) or "No step has failed or tripped its breaker."
        if any(step.status is Status.BLOCKED for step in task.steps.values()):
            reasons += f" A blocked step goes on with `unblock`; see `executor why {task.id}`."
        raise Refused("nothing_to_retry", f"There is nothing to retry. {reasons}")

    warnings = tuple(notice for notice in task.warnings if notice.code != "retry_skipped")
    change.task = replace(task, halted=None, retried=True, warnings=(*warnings, *kept))
    change.emit("retried", steps=list(chosen), model=command.model, node=command.node, message=command.message)
    _reopen(change, "", set(chosen), command)
    if command.node:
        _leave_host(change)


def _move(change: Change, steps: list[Step], command: Retry) -> None:
    """Send steps that wait in the queue to another node, as when their host is gone for good."""
    _leave_host(change)
    for step in steps:
        if step.job is Job.ACTION and not step.acted and change.task.spec(step.id).kind is not StepKind.ASK:
            step = replace(transitions.reset(step), guidance=command.message or step.guidance)
            if command.model:
                escalation = step.escalation and replace(step.escalation, model=command.model)
                step = replace(step, model=command.model, escalation=escalation)
        change.emit("step-moved", change.put(replace(step, node=command.node, since=change.now)), node=command.node)


def _leave_host(change: Change) -> None:
    change.task = replace(change.task, workspace=replace(change.task.workspace, home=None, may_be_left=True))


def _choose(task: Task, scope: str, only: str | None, kept: list[Notice]) -> list[str]:
    """The steps of a scope to run again. Failed steps that must stay failed are added to `kept`."""
    chosen = []
    for step in members(task, scope):
        halts = task.spec(step.id).halts
        # A halting failure left alone would halt the task again at once.
        named = only is None or step.id == only or only.startswith(f"{step.id}.")
        if step.status is Status.UNDONE or _holds_undone(task, step):
            chosen.append(step.id)
        elif step.status is Status.FAILED and (named or halts):
            if consumers := [] if halts else _consumers(task, step):
                message = f'"{step.id}" stays failed, because {", ".join(consumers)} went ahead without it.'
                kept.append(Notice("retry_skipped", message, step.id))
            else:
                chosen += [step.id, *_choose_inside(task, step, None, kept)]
        elif step.status is Status.BLOCKED and step.reason == BREAKER and named:
            chosen.append(step.id)
        elif step.status is Status.RUNNING or step.reason == HALTED:
            chosen += _choose_inside(task, step, None if step.id == only else only, kept)
        elif step.passes and named:
            for inner in task.steps.values():
                if inner.id.startswith(f"{step.id}.") and inner.status is Status.FAILED:
                    message = f'"{inner.id}" stays failed, because the loop "{step.id}" went ahead without it.'
                    kept.append(Notice("retry_skipped", message, inner.id))
    return chosen


def _choose_inside(task: Task, loop: Step, only: str | None, kept: list[Notice]) -> list[str]:
    """A pass that `until` has judged is finished, and stays as it is."""
    mid_pass = loop.passes and (loop.continues or loop.status is Status.RUNNING)
    return _choose(task, f"{loop.id}.{loop.passes}.", only, kept) if mid_pass else []


def _holds_undone(task: Task, loop: Step) -> bool:
    return any(
        step.status is Status.UNDONE or _holds_undone(task, step)
        for number in range(loop.first_pass, loop.passes + 1)
        for step in members(task, f"{loop.id}.{number}.")
    )


def _consumers(task: Task, failed: Step) -> list[str]:
    """The steps that want `failed`, or a step skipped because of it, and have fixed their inputs without it."""
    scope, name = split(failed.id)
    graph = task.workflow.graph(scope)
    missing = [name]
    consumers = []
    for source in missing:
        for other in graph.dependents[source]:
            step = task.steps[scope + other]
            if source in graph.steps[other].needs:
                missing += [] if other in missing else [other]
            elif step.went_ahead or step.live or step.condition is False:
                consumers.append(f'"{step.id}"')
    return list(dict.fromkeys(consumers))


def _reopen(change: Change, scope: str, chosen: set[str], command: Retry) -> None:
    """Reset the chosen steps, and hand back to the graph whatever they had skipped or must now hold up."""
    graph = change.task.workflow.graph(scope)
    reopened = set()
    for step in members(change.task, scope):
        skipped = step.status is Status.SKIPPED and step.reason in (UPSTREAM_FAILED, HALTED)
        if step.passes and step.status is Status.RUNNING:
            change.put(replace(step, halted=None))
            _reopen(change, f"{step.id}.{step.passes}.", chosen, command)
        elif step.id in chosen or skipped:
            _reset(change, step, chosen, command)
            reopened.add(split(step.id)[1])

    for step in members(change.task, scope):
        name = split(step.id)[1]
        if step.status in ENDED or step.status is Status.RUNNING:
            continue
        unstarted = step.status in (Status.READY, Status.WAITING) and step.job is Job.ACTION and not step.went_ahead
        if unstarted and reopened.intersection(graph.steps[name].inputs):
            transitions.requeue(change, replace(transitions.reset(step), gate=None))
        _hold_behind_undone(change, step, chosen)


def _hold_behind_undone(change: Change, step: Step, chosen: set[str]) -> None:
    """An undone step runs again before those that depend on it through a step that stays succeeded."""
    scope, name = split(step.id)
    graph = change.task.workflow.graph(scope)
    steps = change.task.steps
    kept = [source for source in graph.steps[name].inputs if steps[scope + source].status is Status.SUCCEEDED]
    beside = (other for other in chosen if kept and split(other)[0] == scope)
    again = {other for other in beside if any(graph.comes_before(split(other)[1], source) for source in kept)}
    if again and step.status is Status.PENDING:
        earlier = change.task.behind.get(step.id, ())
        change.task = replace(change.task, behind={**change.task.behind, step.id: tuple(sorted(again.union(earlier)))})


def _reset(change: Change, step: Step, chosen: set[str], command: Retry) -> None:
    task = change.task
    if task.spec(step.id).kind is StepKind.LOOP:
        step = replace(step, halted=None, text=None, choice=None)
        if _holds_undone(task, step):
            step = replace(step, first_pass=step.passes + 1, last_pass=0, continues=False)
        transitions.requeue(change, step)
        if step.continues:
            _reopen(change, f"{step.id}.{step.passes}.", chosen, command)
        return
    if step.id not in chosen and step.acted:
        # Halted between its `once` action and its end: only what is left of it may run.
        return transitions.requeue(
            change, step if step.continues or step.phase is Phase.VERIFY else transitions.reset(step)
        )
    step = replace(
        transitions.reset(step), retries=0, consecutive_failures=0, escalation=None, acted=False, granted=None
    )
    if step.id in chosen:
        agent = task.spec(step.id).kind is StepKind.AGENT
        step = replace(
            step,
            model=command.model if agent else None,
            node=command.node,
            max_turns=command.max_turns or step.max_turns,
            timeout_ms=command.timeout or step.timeout_ms,
            guidance=command.message or step.guidance,
        )
    transitions.requeue(change, step)

"""The `retry` verb: run failed steps again, without ever passing off an incomplete result as complete."""

from dataclasses import replace

from executor.core.errors import Refused
from executor.core.rules import evidence, transitions
from executor.core.rules.change import Change
from executor.core.spec import split
from executor.core.state import ENDED, Job, Ladder, Notice, Overrides, Reason, Step, StepStatus, Task, TaskStatus
from executor.core.workspace import Onto


def retry(change: Change, only: str | None, given: Overrides) -> None:
    """`only` names the one step that is meant."""
    task = change.task
    if task.cancelled:
        hint = ", with another key" if task.key else ""
        raise Refused("nothing_to_retry", f"The task was cancelled, which is final. Submit it again{hint}.")
    queued = [step for step in task.steps.values() if step.status is StepStatus.READY and only in (None, step.id)]
    unwinding = any(step.job is Job.UNDO for step in task.steps.values())
    if given.node and queued:
        _move(change, queued, given)
        task = change.task
        if unwinding or not (_failed_judge(task) or _choose(task, "", only, [])):
            return
    if unwinding:
        raise Refused("undo_unfinished", f"The task is still being undone. See `executor why {task.id}`.")
    kept: list[Notice] = []
    judge = _failed_judge(task)
    chosen = list(dict.fromkeys([*judge, *_choose(task, "", only, kept)]))
    if not chosen:
        reasons = " ".join(notice.message for notice in kept) or "No step has failed or tripped its breaker."
        if any(step.status is StepStatus.BLOCKED for step in task.steps.values()):
            reasons += f" A blocked step goes on with `unblock`; see `executor why {task.id}`."
        raise Refused("nothing_to_retry", f"There is nothing to retry. {reasons}")

    warnings = tuple(notice for notice in task.warnings if notice.code != "retry_skipped")
    change.task = replace(task, halted=None, retried=True, warnings=(*warnings, *kept), reopenings=0)
    if not judge:
        change.task = replace(change.task, judging=None)
    if target := target_of_retry(task):
        change.task = replace(change.task, workspace=replace(change.task.workspace, onto=Onto(target)))
    asked = {"model": given.model, "node": given.node, "message": given.guidance} | given.commands
    change.emit("retried", steps=list(chosen), **asked)
    _reopen(change, "", set(chosen), given)
    if task.workspace.traits.has_branch:  # some may have been held back for a judgement that is no longer due
        evidence.reconsider_held(change)
    for step_id in judge:
        if change.task.steps[step_id].status is not StepStatus.PENDING:  # it lies in a loop that has ended
            _reset(change, change.task.steps[step_id], {step_id}, given)
    if given.node:
        _leave_host(change)


def target_of_retry(task: Task) -> str | None:
    """The branch on whose latest tip a retry starts, since the task may have failed only because that was red.

    Of several steps, some would keep results that were reached on the old base.
    """
    workspace = task.workspace
    if task.status is not TaskStatus.FAILED or task.landing or workspace.unsaved or not workspace.follows_target:
        return None
    step, *others = task.steps.values()
    if others or not task.spec(step.id).traits.uses_model:
        return None
    return task.options.target


def _failed_judge(task: Task) -> list[str]:
    """The step that was reopened to have the change judged, if that has failed and nothing was undone for it."""
    if not task.judging or any(step.status is StepStatus.UNDONE for step in task.steps.values()):
        return []
    step = task.steps[task.judging]
    if step.status is StepStatus.FAILED or step.reason is Reason.BREAKER:
        return [step.id]
    return []


def _move(change: Change, steps: list[Step], given: Overrides) -> None:
    """Send steps that wait in the queue to another node, as when their host is gone for good."""
    _leave_host(change)
    for step in steps:
        asks_person = change.task.spec(step.id).traits.asks_person
        if step.job is Job.ACTION and not (step.effect.acted or asks_person or step.progress.reopened):
            overrides = step.overrides.updated(
                Overrides(guidance=given.guidance, prepare=given.prepare, verify=given.verify)
            )
            step = replace(transitions.reset(step), overrides=overrides)
            if given.model:
                step = transitions.with_model(step, given.model)
        step = replace(step, overrides=replace(step.overrides, node=given.node), since=change.now)
        change.emit("step-moved", change.put(step), node=given.node)


def _leave_host(change: Change) -> None:
    change.task = replace(change.task, workspace=change.task.workspace.free_to_move())


def _choose(task: Task, scope: str, only: str | None, kept: list[Notice]) -> list[str]:
    """The steps of a scope to run again. Failed steps that must stay failed are added to `kept`."""
    chosen = []
    for step in task.members(scope):
        halts = task.spec(step.id).halts
        # A halting failure left alone would halt the task again at once.
        named = only is None or step.id == only or only.startswith(f"{step.id}.")
        if step.status is StepStatus.UNDONE or _holds_undone(task, step):
            chosen.append(step.id)
        elif step.status is StepStatus.FAILED and (named or halts):
            if not (halts or step.id == task.judging) and (consumers := _consumers(task, step)):
                message = f'"{step.id}" stays failed, because {", ".join(consumers)} went ahead without it.'
                kept.append(Notice("retry_skipped", message, step.id))
            else:
                chosen += [step.id, *_choose_inside(task, step, None, kept)]
        elif step.status is StepStatus.BLOCKED and step.reason is Reason.BREAKER and named:
            chosen.append(step.id)
        elif step.status is StepStatus.RUNNING or step.reason is Reason.HALTED:
            chosen += _choose_inside(task, step, None if step.id == only else only, kept)
        elif step.iteration.passes and named:
            for inner in task.steps.values():
                if inner.id.startswith(f"{step.id}.") and inner.status is StepStatus.FAILED:
                    message = f'"{inner.id}" stays failed, because the loop "{step.id}" went ahead without it.'
                    kept.append(Notice("retry_skipped", message, inner.id))
    return chosen


def _choose_inside(task: Task, loop: Step, only: str | None, kept: list[Notice]) -> list[str]:
    """A pass that `until` has judged is finished, and stays as it is."""
    if loop.iteration.passes and (loop.progress.continues or loop.status is StepStatus.RUNNING):
        return _choose(task, loop.pass_scope, only, kept)
    return []


def _holds_undone(task: Task, loop: Step) -> bool:
    return any(
        step.status is StepStatus.UNDONE or _holds_undone(task, step)
        for number in range(loop.iteration.first_pass, loop.iteration.passes + 1)
        for step in task.members(f"{loop.id}.{number}.")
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
                if other not in missing:
                    missing.append(other)
            elif step.went_ahead or step.live or step.condition is False:
                consumers.append(f'"{step.id}"')
    return list(dict.fromkeys(consumers))


def _reopen(change: Change, scope: str, chosen: set[str], given: Overrides) -> None:
    """Reset the chosen steps, and hand back to the graph whatever they had skipped or must now hold up."""
    graph = change.task.workflow.graph(scope)
    reopened = set()
    for step in change.task.members(scope):
        skipped = step.status is StepStatus.SKIPPED and step.reason in (Reason.UPSTREAM_FAILED, Reason.HALTED)
        if step.iteration.passes and step.status is StepStatus.RUNNING:
            change.put(replace(step, iteration=replace(step.iteration, halted=None)))
            _reopen(change, step.pass_scope, chosen, given)
        elif step.id in chosen or skipped:
            _reset(change, step, chosen, given)
            reopened.add(split(step.id)[1])

    for step in change.task.members(scope):
        name = split(step.id)[1]
        if step.status in ENDED or step.status is StepStatus.RUNNING:
            continue
        about_to_run = step.status in (StepStatus.READY, StepStatus.WAITING)
        unstarted = about_to_run and step.job is Job.ACTION and not step.went_ahead
        if unstarted and reopened.intersection(graph.steps[name].inputs):
            transitions.requeue(change, replace(transitions.reset(step), gate=None))
        _hold_behind_undone(change, step, chosen)


def _hold_behind_undone(change: Change, step: Step, chosen: set[str]) -> None:
    """An undone step runs again before those that depend on it through a step that stays succeeded."""
    scope, name = split(step.id)
    graph = change.task.workflow.graph(scope)
    steps = change.task.steps
    kept = [source for source in graph.steps[name].inputs if steps[scope + source].status is StepStatus.SUCCEEDED]
    beside = (other for other in chosen if kept and split(other)[0] == scope)
    again = {other for other in beside if any(graph.comes_before(split(other)[1], source) for source in kept)}
    if again and step.status is StepStatus.PENDING:
        earlier = change.task.behind.get(step.id, ())
        change.task = replace(change.task, behind={**change.task.behind, step.id: tuple(sorted(again.union(earlier)))})


def _reset(change: Change, step: Step, chosen: set[str], given: Overrides) -> None:
    spec = change.task.spec(step.id)
    if spec.loop:
        return _reset_loop(change, step, chosen, given)
    if step.id not in chosen and step.effect.acted:
        # Halted between its `once` action and its end: only what is left of it may run.
        resumable = step.progress.continues or step.progress.phase.after_action
        return transitions.requeue(change, step if resumable else transitions.reset(step))
    step = replace(transitions.reset(step), ladder=Ladder(), effect=replace(step.effect, acted=False, granted=None))
    if step.id in chosen:
        if not spec.traits.uses_model:
            given = replace(given, model=None)
        step = replace(step, overrides=replace(step.overrides, model=None, node=None).updated(given))
    transitions.requeue(change, step)


def _reset_loop(change: Change, loop: Step, chosen: set[str], given: Overrides) -> None:
    iteration = replace(loop.iteration, halted=None)
    progress = replace(loop.progress, text=None, choice=None)
    if _holds_undone(change.task, loop):
        iteration = replace(iteration, first_pass=iteration.passes + 1, last_pass=0)
        progress = replace(progress, continues=False)
    transitions.requeue(change, replace(loop, iteration=iteration, progress=progress))
    if progress.continues:
        _reopen(change, loop.pass_scope, chosen, given)

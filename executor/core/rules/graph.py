"""Carries each change of a step through the graph: what it frees, skips or halts, and where a loop goes next."""

from dataclasses import replace

from executor.core.context import evaluate
from executor.core.errors import Invalid
from executor.core.evidence import Level
from executor.core.rules import effects, evidence, gates, transitions
from executor.core.rules.change import Change
from executor.core.spec import loop_of, split
from executor.core.state import ENDED, Failure, Job, Reason, Step, StepStatus, Task


def add_steps(change: Change, scope: str) -> None:
    for name in change.task.workflow.graph(scope).steps:
        change.put(Step(scope + name))


def advance(change: Change) -> None:
    # A failure halts before any other step that moved in this change can start.
    for step_id in list(change.moved):
        if change.task.steps[step_id].status is StepStatus.FAILED:
            _halt(change, change.task.steps[step_id])
    while change.moved:
        step = change.task.steps[change.moved.popleft()]
        if step.status is StepStatus.PENDING:
            _consider(change, step)
        elif step.status is StepStatus.BLOCKED and _halted(change.task, split(step.id)[0]):
            transitions.skip(change, step, Reason.HALTED)
        elif step.status in ENDED:
            _follow(change, step)
        if not change.moved:
            evidence.advance(change)
    if change.task.halted:
        effects.queue_next_undo(change)


def _consider(change: Change, step: Step) -> None:
    """Start, skip or leave a pending step."""
    task = change.task
    scope = split(step.id)[0]
    spec = task.spec(step.id)
    needs = [task.steps[scope + name] for name in spec.needs]
    needs += (task.steps[other] for other in task.behind.get(step.id, ()) if not task.steps[other].ok)
    if task.cancelled:
        transitions.cancel(change, step)
    elif scope and task.steps[loop_of(scope)].status is StepStatus.PENDING:
        return  # a retry has reopened the loop, which waits for its own inputs
    elif any(need.status in ENDED and not need.ok and need.reason is not Reason.HALTED for need in needs):
        transitions.skip(change, step, Reason.UPSTREAM_FAILED)
    elif _halted(task, scope) and not _is_interrupted(step):
        transitions.skip(change, step, Reason.HALTED)
    elif step.block_asked is not None:
        transitions.block(change, step, Reason.OPERATOR, step.block_asked)
    elif any(other.status not in ENDED for other in (*needs, *(task.steps[scope + name] for name in spec.wants))):
        return
    elif any(need.status is StepStatus.SKIPPED for need in needs):
        transitions.skip(change, step, Reason.CONDITION)
    elif not evidence.holds_back(task, step):
        try:
            _start(change, step)
        except Invalid as error:
            _fail(change, change.task.steps[step.id], Reason.TEMPLATE_ERROR, error.message)


def _is_interrupted(step: Step) -> bool:
    """An attempt that was only interrupted may finish in a halted task, as it would have with no interruption."""
    return step.progress.continues and bool(step.attempts) and step.reason is not Reason.PROVIDER_WAIT


def _start(change: Change, step: Step) -> None:
    spec = change.task.spec(step.id)
    if spec.when and step.condition is None:
        step = change.put(replace(step, condition=evaluate(change.task, split(step.id)[0], spec.when)))
        change.emit("condition-decided", step, value=step.condition)
    if step.condition is False:
        transitions.skip(change, step, Reason.CONDITION)
    elif spec.loop:
        _enter_loop(change, step, spec.loop.max)
    elif not gates.hold(change, step):
        change.put(replace(step, status=StepStatus.READY))


def _follow(change: Change, step: Step) -> None:
    scope, name = split(step.id)
    waiting = [scope + other for other in change.task.workflow.graph(scope).dependents[name]]
    waiting += (other for other, sources in change.task.behind.items() if step.id in sources)
    change.moved.extend(other for other in waiting if change.task.steps[other].status is StepStatus.PENDING)
    if change.task.options.standard.level is not Level.CLAIMED:  # the step may have made the evidence hold again
        evidence.reconsider_held(change)
    if step.iteration.passes:
        for inner in change.task.members(step.pass_scope):
            if inner.status is StepStatus.PENDING:  # reopened by a retry, in a loop that did not get to start again
                if step.status is StepStatus.CANCELLED:
                    transitions.cancel(change, inner)
                else:
                    transitions.skip(change, inner, Reason.HALTED)
    if scope:
        _review_pass(change, change.task.steps[loop_of(scope)])


def _fail(change: Change, step: Step, reason: Reason, message: str) -> None:
    transitions.fail(change, step, reason, message)
    _halt(change, change.task.steps[step.id])


def _halt(change: Change, failed: Step) -> None:
    """Stop the failed step's scope, and each scope around it up to a loop that may fail."""
    if change.task.landing:  # a repair's failure is its landing's, and undoes nothing
        return
    failure = Failure(failed.reason or Reason.FAILED, failed.error or "", failed.id)
    step_id = failed.id
    halted = None
    if step_id == change.task.judging:  # it answers for the whole change, and its loops have ended
        change.task = replace(change.task, halted=change.task.halted or failure)
        halted = ""
    while halted != "" and change.task.spec(step_id).halts:
        halted = split(step_id)[0]
        if halted:
            step_id = loop_of(halted)
            loop = change.task.steps[step_id]
            change.put(replace(loop, iteration=replace(loop.iteration, halted=loop.iteration.halted or failure)))
        else:
            change.task = replace(change.task, halted=change.task.halted or failure)
    if halted is not None:
        _skip_unstarted(change, halted)


def _skip_unstarted(change: Change, scope: str) -> None:
    for step in list(change.task.steps.values()):
        if not step.id.startswith(scope) or step.job is not Job.ACTION:
            continue
        if step.status is StepStatus.PENDING:
            change.moved.append(step.id)  # so that one which needs the failed step is skipped for that reason
        elif step.status in (StepStatus.WAITING, StepStatus.BLOCKED) or (
            step.status is StepStatus.READY and not _is_interrupted(step)
        ):
            transitions.skip(change, step, Reason.HALTED)


def _halted(task: Task, scope: str) -> bool:
    if not scope or (task.judging or "").startswith(scope):
        return task.halted is not None
    loop = task.steps[loop_of(scope)]
    return loop.iteration.halted is not None or _halted(task, split(loop.id)[0])


def _enter_loop(change: Change, loop: Step, passes: int) -> None:
    """Begin the loop or, after a retry, take it up where it stopped."""
    mid_pass = loop.progress.continues
    loop = replace(loop, status=StepStatus.RUNNING, went_ahead=True, progress=replace(loop.progress, continues=False))
    if mid_pass:
        change.put(loop)
        change.moved.extend(step.id for step in change.task.members(loop.pass_scope))
        return
    iteration = loop.iteration
    if iteration.passes >= iteration.last_pass:
        loop = replace(loop, iteration=replace(iteration, last_pass=iteration.passes + passes))
    _next_pass(change, loop)


def _next_pass(change: Change, loop: Step) -> None:
    loop = change.put(replace(loop, iteration=replace(loop.iteration, passes=loop.iteration.passes + 1)))
    change.emit("pass-started", loop, number=loop.iteration.passes)
    add_steps(change, loop.pass_scope)


def _review_pass(change: Change, loop: Step) -> None:
    task = change.task
    scope = loop.pass_scope
    steps = task.members(scope)
    if loop.status is not StepStatus.RUNNING or any(step.status not in ENDED for step in steps):
        return
    if any(step.status is StepStatus.CANCELLED for step in steps):
        return transitions.cancel(change, loop)
    if failure := loop.iteration.halted:
        return _fail(change, transitions.continuing(loop), Reason(failure.code), failure.message)
    if any(step.reason is Reason.HALTED for step in steps):
        return transitions.skip(change, transitions.continuing(loop), Reason.HALTED)
    until = task.workflow.loop(loop.id).until
    was_last = loop.iteration.passes >= loop.iteration.last_pass
    try:
        met = evaluate(task, scope, until) if until else None
    except Invalid as error:
        return _fail(change, loop, Reason.TEMPLATE_ERROR, error.message)
    change.emit("pass-ended", loop, number=loop.iteration.passes, until=met)
    if met or (was_last and not until):
        last = steps[-1].progress
        transitions.succeed(change, replace(loop, progress=replace(loop.progress, text=last.text, choice=last.choice)))
    elif was_last:
        _fail(change, loop, Reason.LOOP_EXHAUSTED, f"`{until}` was still false after pass {loop.iteration.passes}.")
    elif task.cancelled:
        transitions.cancel(change, loop)
    elif _halted(task, split(loop.id)[0]):
        transitions.skip(change, loop, Reason.HALTED)
    else:
        _next_pass(change, loop)

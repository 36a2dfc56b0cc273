"""What an operator can do to a task. A refused verb raises before anything is committed."""

from collections.abc import Callable
from dataclasses import replace

from executor.core.commands import (
    Answer,
    Approve,
    Block,
    Cancel,
    Operation,
    Pause,
    Reconcile,
    Reject,
    Resume,
    Retry,
    Unblock,
)
from executor.core.errors import Invalid, NotFound, Refused, suggest
from executor.core.log import EntryType
from executor.core.rules import effects, gates, transitions
from executor.core.rules.change import Change
from executor.core.rules.retry import retry
from executor.core.spec import StepKind
from executor.core.state import ENDED, TASK_ENDED, Job, Status, Step, Task
from executor.core.text import one_line


def operate(change: Change, verb: Operation) -> None:
    task = change.task
    if verb.step is not None:
        require_step(task, verb.step)
    if task.paused and isinstance(verb, Approve | Reject | Answer | Unblock | Retry):
        raise Refused("task_paused", f"The task is paused. Run `executor resume {task.id}` first.")
    if task.status in TASK_ENDED and isinstance(verb, Cancel | Pause | Resume | Block):
        hint = f" To run its failed steps again: `executor retry {task.id}`." if task.halted else ""
        raise Refused("task_ended", f"The task has already ended ({task.status}).{hint}")
    match verb:
        case Cancel():
            _cancel(change)
        case Pause():
            _pause(change)
        case Resume():
            _resume(change, verb)
        case Block():
            _block(change, verb)
        case Unblock():
            _unblock(change, verb)
        case Retry():
            retry(change, verb)
        case Approve():
            gates.approve(change, _gate(task, verb.step, gates.APPROVAL), verb)
        case Reject():
            gates.reject(change, _gate(task, verb.step, gates.APPROVAL), verb)
        case Answer():
            gates.answer(change, _gate(task, verb.step, gates.QUESTION), verb)
        case Reconcile():
            _reconcile(change, verb)
    if verb.owner and change.task.owner != verb.owner:
        change.task = replace(change.task, owner=verb.owner)
        change.emit("taken-to-foreground")


def require_step(task: Task, step_id: str) -> None:
    if step_id not in task.steps:
        hint = suggest(step_id, task.steps) or f" It has: {one_line(', '.join(task.steps), 300)}."
        raise NotFound("step_not_found", f'The task has no step "{step_id}".{hint}')


def _cancel(change: Change) -> None:
    """Live attempts end when their nodes have stopped them. An unknown outcome stays until it is settled."""
    if change.task.cancelled:
        return
    change.task = replace(change.task, cancelled=True, paused=False)
    change.emit("cancel-requested")
    for step in list(change.task.steps.values()):
        if step.status in ENDED or step.status in (Status.RUNNING, Status.RECOVERY_REQUIRED):
            continue
        if step.job is Job.UNDO:
            effects.drop_undo(change, step)
        elif step.job is Job.ACTION:
            transitions.cancel(change, step)


def _pause(change: Change) -> None:
    if not change.task.paused:
        change.task = replace(change.task, paused=True)
        change.emit("paused")


def _resume(change: Change, verb: Resume) -> None:
    if not change.task.paused:
        if verb.owner and not change.task.owner:
            return
        raise Refused(
            "not_paused", f"The task is {change.task.status}, not paused. See `executor why {change.task.id}`."
        )
    change.task = replace(change.task, paused=False)
    change.emit("resumed")
    for step in list(change.task.steps.values()):
        if step.status is Status.READY:  # time spent paused was not spent waiting for a provider or a node
            change.put(replace(step, since=change.now, throttled_since=None))


def _block(change: Change, verb: Block) -> None:
    def stoppable(step: Step) -> bool:
        if step.job is not Job.ACTION or change.task.spec(step.id).kind is StepKind.LOOP or change.task.cancelled:
            return False
        if step.status is Status.PENDING:
            return step.id == verb.step
        return step.status not in ENDED and step.status is not Status.RECOVERY_REQUIRED

    message = verb.message or "Blocked by an operator."
    for step in _matching(change.task, verb.step, stoppable, "nothing_to_block", "No step can be blocked"):
        if step.live:
            change.emit("block-requested", change.put(replace(step, block_asked=message)), message=message)
        else:
            transitions.block(change, step, "operator", message)


def _unblock(change: Change, verb: Unblock) -> None:
    def blocked(step: Step) -> bool:
        return step.status is Status.BLOCKED

    if verb.budgets and change.task.status not in TASK_ENDED:
        _set_budgets(change, verb)
        if not any(map(blocked, change.task.steps.values())):
            return
    steps = _matching(change.task, verb.step, blocked, "not_blocked", "No step is blocked")
    for step in [_only(steps)] if verb.message else steps:
        change.emit("unblocked", step, reason=step.reason, message=verb.message, model=verb.model)
        step = replace(
            step,
            consecutive_failures=0,
            throttled_since=None,
            max_turns=verb.max_turns or step.max_turns,
            timeout_ms=verb.timeout or step.timeout_ms,
        )
        if verb.model and change.task.spec(step.id).kind is StepKind.AGENT:
            if step.acted:
                raise Refused("action_begun", f'"{step.id}" has begun its `once` action, so it must keep its model.')
            escalation = step.escalation and replace(step.escalation, model=verb.model)
            step = replace(transitions.reset(step), model=verb.model, escalation=escalation)
        if verb.message and step.continues:
            change.note(step, verb.message, EntryType.PROMPT)
        transitions.requeue(change, replace(step, guidance=verb.message or step.guidance))


def _set_budgets(change: Change, verb: Unblock) -> None:
    """A group's caps are stored beside the task, in the same commit."""
    task = change.task
    options = change.task.options
    if not task.group and (verb.group_max_cost is not None or verb.group_max_tokens):
        raise Invalid(
            "no_group", "The task is in no group. Raise its own budget with --max-cost or --max-total-tokens."
        )
    max_cost = options.max_cost if verb.max_cost is None else verb.max_cost
    options = replace(options, max_cost=max_cost, max_total_tokens=verb.max_total_tokens or options.max_total_tokens)
    change.task = replace(task, options=options)
    change.emit("budget-set", **verb.budgets)


def _reconcile(change: Change, verb: Reconcile) -> None:
    def unknown(step: Step) -> bool:
        return step.status is Status.RECOVERY_REQUIRED

    step = _only(_matching(change.task, verb.step, unknown, "nothing_to_reconcile", "No outcome is unknown"))
    if step.job is Job.UNDO:
        change.emit("reconciled", step, applied=verb.applied)
        (effects.undone if verb.applied else effects.drop_undo)(change, replace(step, reason=None, error=None))
    elif verb.applied:
        effects.applied(change, step)
    else:
        transitions.requeue(change, effects.not_applied(change, step))


def _gate(task: Task, step_id: str | None, kind: str) -> Step:
    def asks(step: Step) -> bool:
        return step.status is Status.WAITING and step.reason == kind

    waiting = {step.reason for step in task.steps.values() if step.gate and step_id in (None, step.id)}
    if waiting and kind not in waiting:
        hint = f"answer {task.id} VALUE" if kind == gates.APPROVAL else f"approve {task.id}` or `reject"
        raise Refused("not_waiting", f"No {kind} is open, but the task's {waiting.pop()} is. Use `executor {hint}`.")
    return _only(_matching(task, step_id, asks, "not_waiting", f"No {kind} is open"))


def _matching(task: Task, step_id: str | None, fits: Callable[[Step], bool], code: str, problem: str) -> list[Step]:
    steps = [step for step in task.steps.values() if step_id in (None, step.id) and fits(step)]
    if not steps:
        state = f'"{step_id}" is {task.steps[step_id].status}' if step_id else f"the task is {task.status}"
        raise Refused(code, f"{problem}: {state}. See `executor why {task.id}`.")
    return steps


def _only(steps: list[Step]) -> Step:
    if len(steps) > 1:
        names = ", ".join(step.id for step in steps)
        raise Invalid("ambiguous_step", f"More than one step could be meant: {names}. Name one with --step.")
    return steps[0]

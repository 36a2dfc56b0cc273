"""What an operator can do to a task: a class for each verb. A refused verb raises before anything is committed."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar

from executor.core.decisions import require_unchanged
from executor.core.errors import Invalid, Refused
from executor.core.log import EntryType
from executor.core.rules import effects, gates, landing_verbs, messages, pull_requests, push_verbs, transitions
from executor.core.rules.change import Change
from executor.core.rules.retry import retry
from executor.core.rules.selection import only_step, open_gate, require_step, steps_where
from executor.core.state import (
    ENDED,
    TASK_ENDED,
    Job,
    Message,
    Overrides,
    Phase,
    Progress,
    Reason,
    Step,
    StepStatus,
    Task,
)
from executor.core.text import if_any


@dataclass(frozen=True, kw_only=True)
class Verb(ABC):
    """With `owner`, that foreground node takes the task in the same commit."""

    step: str | None = None
    owner: str | None = None
    shown: str | None = None  # the digest of the decision that it answers
    refused_while_paused: ClassVar[bool] = False
    refused_once_ended: ClassVar[bool] = False

    def comes_too_late(self, task: Task) -> bool:
        return self.refused_once_ended and task.status in TASK_ENDED

    @abstractmethod
    def apply(self, change: Change) -> None:
        """Raises Refused or Invalid."""


def operate(change: Change, verb: Verb) -> None:
    """Apply a verb, after the checks that all verbs share."""
    task = change.task
    if verb.step is not None:
        require_step(task, verb.step)
    if verb.shown is not None:
        require_unchanged(task, verb.step, type(verb).__name__.lower(), verb.shown)
    if task.paused and verb.refused_while_paused:
        raise Refused("task_paused", f"The task is paused. Run `executor resume {task.id}` first.")
    if verb.comes_too_late(task):
        hint = if_any(" To run its failed steps again: `executor retry {}`.", task.halted and task.id)
        raise Refused("task_ended", f"The task has already ended ({task.status}).{hint}")
    verb.apply(change)
    if verb.owner and change.task.owner != verb.owner:
        change.task = replace(change.task, owner=verb.owner)
        change.emit("taken-to-foreground")


@dataclass(frozen=True)
class Cancel(Verb):
    """Live attempts end when their nodes have stopped them. An unknown outcome stays until it is settled."""

    def comes_too_late(self, task: Task) -> bool:
        return task.is_over and not (task.pull_request and task.pull_request.is_tended)

    def apply(self, change: Change) -> None:
        if change.task.cancelled:
            return
        if change.task.is_over:
            pull_requests.leave(change)
            return
        push_verbs.cancel(change)
        if landing := change.task.landing:
            landing_verbs.cancel(change, landing)
            if not landing.decides:
                return
        change.task = replace(change.task, cancelled=True, paused=False)
        change.emit("cancel-requested")
        for step in list(change.task.steps.values()):
            if step.status in ENDED or step.status in (StepStatus.RUNNING, StepStatus.RECOVERY_REQUIRED):
                continue
            if step.job is Job.UNDO:
                effects.drop_undo(change, step)
            elif step.job is Job.ACTION:
                transitions.cancel(change, step)


@dataclass(frozen=True)
class Pause(Verb):
    refused_once_ended = True

    def apply(self, change: Change) -> None:
        if not change.task.paused:
            change.task = replace(change.task, paused=True)
            change.emit("paused")


@dataclass(frozen=True)
class Resume(Verb):
    def comes_too_late(self, task: Task) -> bool:
        return task.is_over

    def apply(self, change: Change) -> None:
        task = change.task
        if not task.paused:
            if self.owner and not task.owner:
                return
            raise Refused("not_paused", f"The task is {task.status}, not paused. See `executor why {task.id}`.")
        change.task = replace(task, paused=False)
        change.emit("resumed")
        for step in list(task.steps.values()):
            if step.status is StepStatus.READY:  # time spent paused was not spent waiting for a provider or a node
                change.put(replace(step, since=change.now, progress=replace(step.progress, throttled_since=None)))


@dataclass(frozen=True)
class Block(Verb):
    message: str | None = None
    refused_once_ended = True

    def apply(self, change: Change) -> None:
        task = change.task

        def stoppable(step: Step) -> bool:
            if step.job is not Job.ACTION or task.spec(step.id).loop or task.cancelled:
                return False
            if step.status is StepStatus.PENDING:
                return step.id == self.step
            return step.status not in ENDED and step.status is not StepStatus.RECOVERY_REQUIRED

        message = self.message or "Blocked by an operator."
        for step in steps_where(task, self.step, stoppable, "nothing_to_block", "No step can be blocked"):
            if step.live:
                change.emit("block-requested", change.put(replace(step, block_asked=message)), message=message)
            else:
                transitions.block(change, step, Reason.OPERATOR, message)


@dataclass(frozen=True)
class Unblock(Verb):
    message: str | None = None
    model: str | None = None
    max_turns: int | None = None
    timeout: int | None = None
    prepare: str | None = None
    verify: str | None = None
    max_cost: float | None = None
    max_total_tokens: int | None = None
    group_max_cost: float | None = None
    group_max_tokens: int | None = None
    refused_while_paused = True

    @property
    def caps_group(self) -> bool:
        """Whether it sets a budget of the task's group, which is stored beside the task in the same commit."""
        return self.group_max_cost is not None or bool(self.group_max_tokens)

    def apply(self, change: Change) -> None:
        def blocked(step: Step) -> bool:
            return step.status is StepStatus.BLOCKED

        names = ("max_cost", "max_total_tokens", "group_max_cost", "group_max_tokens")
        budgets = {name: value for name in names if (value := getattr(self, name)) is not None}
        if budgets and not change.task.is_over:
            self._set_budgets(change)
            change.emit("budget-set", **budgets)
            if not any(map(blocked, change.task.steps.values())):
                return
        steps = steps_where(change.task, self.step, blocked, "not_blocked", "No step is blocked")
        if self.message:
            steps = [only_step(steps)]
        for step in steps:
            self._lift(change, step)

    def _lift(self, change: Change, step: Step) -> None:
        given = Overrides(
            max_turns=self.max_turns,
            timeout_ms=self.timeout,
            guidance=self.message,
            prepare=self.prepare,
            verify=self.verify,
        )
        change.emit("unblocked", step, reason=step.reason, message=self.message, model=self.model, **given.commands)
        step = replace(
            step,
            ladder=replace(step.ladder, consecutive_failures=0),
            progress=replace(step.progress, throttled_since=None),
            overrides=step.overrides.updated(given),
        )
        if given.commands:
            step = replace(step, progress=_checked_again(step.progress, new_prepare=bool(self.prepare)))
        if self.model and change.task.spec(step.id).traits.uses_model:
            if step.effect.acted:
                raise Refused("action_begun", f'"{step.id}" has begun its `once` action, so it must keep its model.')
            step = transitions.with_model(step, self.model)
        if self.message and step.progress.continues:
            change.note(step, self.message, EntryType.PROMPT)
        transitions.requeue(change, step)

    def _set_budgets(self, change: Change) -> None:
        if self.caps_group and not change.task.group:
            hint = "Raise its own budget with --max-cost or --max-total-tokens."
            raise Invalid("no_group", f"The task is in no group. {hint}")
        options = change.task.options
        if self.max_cost is not None:
            options = replace(options, max_cost=self.max_cost)
        if self.max_total_tokens:
            options = replace(options, max_total_tokens=self.max_total_tokens)
        change.task = replace(change.task, options=options)


def _checked_again(progress: Progress, *, new_prepare: bool) -> Progress:
    """Work that is done stays done, and the new commands are tried on it."""
    repairs = replace(progress.repairs, failure=None, passed=None)
    progress = replace(progress, new_prepare=progress.new_prepare or new_prepare, verdict=None, repairs=repairs)
    is_in_repair = progress.text is not None
    if progress.phase.after_action or is_in_repair:
        return replace(progress, phase=Phase.VERIFY, time_used=0, repairs=replace(repairs, silent=True))
    return progress


@dataclass(frozen=True)
class Retry(Verb):
    message: str | None = None
    model: str | None = None
    node: str | None = None
    max_turns: int | None = None
    timeout: int | None = None
    prepare: str | None = None
    verify: str | None = None
    refused_while_paused = True

    def apply(self, change: Change) -> None:
        given = Overrides(self.model, self.node, self.max_turns, self.timeout, self.message, self.prepare, self.verify)
        landing = change.task.landing
        if landing and not (landing.is_with_agent or change.task.cancelled):
            landing_verbs.retry(change, landing, given)
        elif change.task.push and not change.task.cancelled:
            push_verbs.retry(change, change.task.push, given)
        else:
            retry(change, landing.step if landing else self.step, given)


@dataclass(frozen=True)
class Tell(Verb):
    message: Message

    def apply(self, change: Change) -> None:
        messages.tell(change, self.step, self.message)


@dataclass(frozen=True)
class Approve(Verb):
    digest: str | None = None  # of what the operator was shown
    refused_while_paused = True

    def apply(self, change: Change) -> None:
        if landing := landing_verbs.held(change.task):
            landing_verbs.approve(change, landing, self.digest)
        elif push := push_verbs.held(change.task):
            push_verbs.approve(change, push, self.digest)
        else:
            gates.approve(change, open_gate(change.task, self.step, Reason.APPROVAL), self.digest)


@dataclass(frozen=True)
class Reject(Verb):
    message: str | None = None
    refused_while_paused = True

    def apply(self, change: Change) -> None:
        if landing := landing_verbs.held(change.task):
            landing_verbs.reject(change, landing, self.message)
        elif push := push_verbs.held(change.task):
            push_verbs.reject(change, push, self.message)
        else:
            gates.reject(change, open_gate(change.task, self.step, Reason.APPROVAL), self.message)


@dataclass(frozen=True)
class Land(Verb):
    onto: str
    force: bool = False
    refused_while_paused = True

    def apply(self, change: Change) -> None:
        landing_verbs.land(change, self.onto, force=self.force)


@dataclass(frozen=True)
class Answer(Verb):
    value: str
    refused_while_paused = True

    def apply(self, change: Change) -> None:
        gates.answer(change, open_gate(change.task, self.step, Reason.QUESTION), self.value)


@dataclass(frozen=True)
class Reconcile(Verb):
    applied: bool
    attempt: int | None = None  # that the operator has looked into

    def apply(self, change: Change) -> None:
        def unknown(step: Step) -> bool:
            return step.status is StepStatus.RECOVERY_REQUIRED

        step = only_step(steps_where(change.task, self.step, unknown, "nothing_to_reconcile", "No outcome is unknown"))
        if self.attempt not in (None, step.last_action):
            problem = f'It is attempt {step.last_action} of "{step.id}" whose outcome is unknown.'
            raise Refused("task_changed", f"{problem} See `executor why {change.task.id}`.")
        if step.job is Job.UNDO:
            change.emit("reconciled", step, applied=self.applied)
            settle_undo = effects.undone if self.applied else effects.drop_undo
            settle_undo(change, replace(step, reason=None, error=None))
        elif self.applied:
            effects.applied(change, step)
        else:
            transitions.requeue(change, effects.not_applied(change, step))

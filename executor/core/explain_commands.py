"""The commands with which a person moves a task that waits for one. `why` and the report both take them from here."""

import math
import shlex
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from executor.core import summary
from executor.core.costs import SpentBudget, waits_for_budget
from executor.core.decisions import verbs_of_delivery
from executor.core.landing import Hold, Landing
from executor.core.policy import Policy, limits
from executor.core.pull_request import Push, PushStatus
from executor.core.state import NEEDS_PERSON, TASK_ENDED, Ending, Reason, Step, StepStatus, Task, TaskStatus
from executor.core.text import if_any
from executor.core.units import format_duration

MAX_STEPS = 30
_SEND_BACK = '--message "WHAT TO CHANGE"'
_UNBLOCK_OPTIONS: dict[Reason | None, str] = {
    Reason.AGENT: '--message "YOUR ANSWER"',
    Reason.CHECK_UNUSABLE: '--verify "COMMAND"',
}
_OWN_BUDGETS: dict[Reason | None, str] = {Reason.COST_BUDGET: "max_cost", Reason.TOKEN_BUDGET: "max_total_tokens"}
_WRONG_COMMANDS = {"prepare": "`prepare` failed", "verify": "`verify` failed (exit code 127)"}


def command(task: Task, verb: str, rest: str = "", step: Step | None = None) -> str:
    """It names the step only if another could be meant."""
    line = f"executor {verb} {task.id} {rest}".rstrip()
    if step and sum(other.status is step.status for other in task.steps.values()) > 1:
        line += f" --step {step.id}"
    return line


@dataclass(frozen=True)
class Remedies:
    """With `to_paste`, the commands are for someone who reads them later, and runs one as it is.

    An approval then covers only what is there now, amounts and choices are filled in, and a command that would need the
    person's own words is left out, unless there is no other.
    """

    task: Task
    policy: Policy
    holdups: Mapping[str, TaskStatus]
    budgets: Sequence[SpentBudget]
    to_paste: bool = False
    # Raising a group's cap through one task frees all that it blocks. `--group` would lift other blocks too.
    stand_in: str | None = None

    def commands(self) -> list[str]:
        return list(dict.fromkeys(self._all()))

    def _all(self) -> Iterator[str]:
        task = self.task
        if task.paused:
            yield command(task, "resume")
            if self.to_paste and task.status is TaskStatus.PAUSED:  # the others are refused until then
                return
        steps = summary.counted(task)
        waiting = [step for step in steps if step.status in NEEDS_PERSON]
        if self.to_paste and len(waiting) > 1:  # a report's one line tells of only the first
            yield command(task, "why")
        for step in waiting[:MAX_STEPS]:
            yield from self._for_step(step)
        if self.holdups:
            yield self._for_holdup()
        if task.cancelled:
            return
        if delivery := task.landing or task.push:
            yield from self._for_delivery(delivery)
        elif task.status in TASK_ENDED:
            yield from self._for_failure(steps)

    def _for_step(self, step: Step) -> Iterator[str]:
        task = self.task
        if step.status is StepStatus.RECOVERY_REQUIRED:
            yield from self._for_unknown_outcome(step)
        elif waits_for_budget(step):
            yield from self._for_budgets(step)
        elif step.status is StepStatus.BLOCKED:
            if step.reason is Reason.BREAKER and (more := self._more_room(step)):
                yield command(task, "unblock", more, step)
            yield command(task, "unblock", _UNBLOCK_OPTIONS.get(step.reason, ""), step)
        elif step.reason is Reason.QUESTION:
            yield from self._for_question(step)
        elif self.to_paste and step.gate:
            yield command(task, "why")  # a report's one line is not all that the approval covers
            if step.gate.tree and not task.workspace.is_unchanged:
                yield command(task, "diff")
            yield command(task, "approve", f"--step {step.id} --digest {step.gate.digest}")
            yield command(task, "reject", f"--step {step.id}")
        else:
            yield command(task, "approve", step=step)
            yield command(task, "reject", step=step)

    def _for_unknown_outcome(self, step: Step) -> Iterator[str]:
        if self.to_paste:
            yield command(self.task, "why")
        for verdict in ("--applied", "--not-applied"):
            if self.to_paste:
                attempt = if_any(" --attempt {}", step.last_action)
                yield command(self.task, "reconcile", f"{verdict} --step {step.id}{attempt}")
            else:
                yield command(self.task, "reconcile", verdict, step)

    def _for_question(self, step: Step) -> Iterator[str]:
        if not self.to_paste:
            yield command(self.task, "answer", "VALUE", step)
            return
        # The step is always named, or the answer could go to a question that is asked later.
        for choice in self.task.spec(step.id).choices:
            if choice.startswith("-"):  # or it would be read as an option; the space is ignored
                choice = f" {choice}"
            yield command(self.task, "answer", f"{shlex.quote(choice)} --step {step.id}")
        if not self.task.spec(step.id).choices:
            yield command(self.task, "answer", f'"YOUR ANSWER" --step {step.id}')

    def _more_room(self, step: Step) -> str:
        allowed = limits(self.task, step, self.policy)
        match step.attempts[-1].outcome:
            case Ending.OUT_OF_TURNS:
                return f"--max-turns {2 * allowed.max_turns}"
            case Ending.TIMED_OUT:
                return f"--timeout {format_duration(2 * allowed.timeout_ms)}"
        return ""

    def _for_budgets(self, step: Step) -> Iterator[str]:
        """One command raises all that are spent, since any that was left would block the task again."""
        spent: dict[str, SpentBudget | None] = {one.option: one for one in self.budgets if one.option}
        if not self.budgets and step.reason in _OWN_BUDGETS:  # the node that ran it has a cap that is not known here
            spent[_OWN_BUDGETS[step.reason]] = None
        options = " ".join(f"--{name.replace('_', '-')} {self._amount(name, one)}" for name, one in spent.items())
        if self.stand_in and spent and all(name.startswith("group_") for name in spent):
            yield f"executor unblock {self.stand_in} {options}"
        elif spent or not (self.budgets or step.reason is Reason.DAILY_BUDGET):
            yield command(self.task, "unblock", options, step)

    def _amount(self, option: str, budget: SpentBudget | None) -> str:
        """Twice what has been used."""
        in_dollars = option.endswith("cost")
        if not (self.to_paste and budget):
            return "DOLLARS" if in_dollars else "TOKENS"
        if in_dollars:
            return f"{math.ceil(round(200 * budget.used, 6)) / 100 or 1:.2f}"
        return f"{2 * budget.used:.0f}"

    def _for_holdup(self) -> str:
        other, status = next(iter(self.holdups.items()))
        if status == TaskStatus.CANCELLED:
            return command(self.task, "cancel")
        verb = "retry" if status == TaskStatus.FAILED else "why"
        return f"executor {verb} {other}"

    def _for_delivery(self, delivery: Landing | Push) -> Iterator[str]:
        task = self.task
        verbs = verbs_of_delivery(delivery)
        if not verbs:
            return
        if delivery.status is PushStatus.FAILED:
            yield command(task, "retry", _SEND_BACK)
            return
        if "approve" not in verbs:
            yield command(task, "retry")
        elif self.to_paste:
            yield command(task, "diff")
            yield command(task, "approve", f"--digest {task.workspace.head}")
        else:
            yield command(task, "approve")
        if "reject" in verbs:
            yield command(task, "reject")
        if delivery.hold is not Hold.TARGET:  # which is no fault of the work
            yield from self._with_own_words(_SEND_BACK)

    def _for_failure(self, steps: Sequence[Step]) -> Iterator[str]:
        if not any(step.status in (StepStatus.FAILED, StepStatus.UNDONE) for step in steps):
            return
        yield command(self.task, "retry")
        for name, sign in _WRONG_COMMANDS.items():
            if any((step.error or "").startswith(sign) for step in steps):
                yield from self._with_own_words(f'--{name} "COMMAND"')
        if any(attempt.model for step in steps if step.status is StepStatus.FAILED for attempt in step.attempts):
            yield from self._with_own_words("--model PROVIDER/NAME")

    def _with_own_words(self, options: str) -> Iterator[str]:
        """A further way to retry."""
        if not self.to_paste:
            yield command(self.task, "retry", options)

"""In one line: why a task has failed or does not go on, read from all its attempts and not only its last state."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import takewhile

from executor.core import summary
from executor.core.landing import Landing, LandingStatus
from executor.core.state import FAILURES, Ending, Job, Reason, Step, StepStatus, Task, TaskStatus
from executor.core.text import Mask, abridged, if_any, listed, without_escapes

WIDTH = 240
_OUTPUT_WIDTH = 160
_COMMAND = re.compile(r"`(\w+)` failed \(([^)]*)\): (.*)", re.DOTALL)
_COMMANDS = {"verify": "The check", "run": "The command"}
_TOOL_ERROR = " The last tool error: "
_TOOLS = "A tool kept failing"
_FIRST_COMMIT = re.compile(r" Before any repair, the work was commit \w+\.$")
_REPAIR_FAILED = "Its repair has failed."
_VARYING = re.compile(r"\b(?=[a-f-]*\d)[0-9a-f-]{7,}\b|\b[a-f]{12}\b|/tmp[\w./-]*/|\d+(?:[.,]\d+)*")
_RULE = re.compile(r"([=_.*-])\1{3,}")  # such as a test runner draws, to the width that its numbers leave
_AFTER_ATTEMPTS = (
    Reason.ATTEMPT_FAILED,
    Reason.ACTION_FAILED,
    Reason.RETRIES_EXHAUSTED,
    Reason.ESCALATION_EXHAUSTED,
    Reason.BREAKER,
    Reason.RETRY,
    Reason.ESCALATION,
    Reason.RERUN,
)


@dataclass(frozen=True)
class Cause:
    detail: str  # masked, and of any length
    subject: str = ""  # what has failed, if `detail` is its output
    extent: str = ""  # what to say in place of `subject`, with how often
    context: str = ""  # a sentence, or a step's name, that goes before all
    is_news: bool = False  # it says more than the task's last state does

    @property
    def line(self) -> str:
        return self._with(self.extent)

    @property
    def shared(self) -> str:
        """Without how often it happened, so that it can stand for other tasks too."""
        return self._with(self.subject)

    @property
    def key(self) -> str:
        """The same for causes that differ only in numbers and ids."""
        return Cause(_generalised(self.detail), self.subject, context=_generalised(self.context)).shared

    def _with(self, opening: str) -> str:
        detail = _end_of(self.detail) if self.subject else abridged(self.detail, WIDTH)
        return f"{self.context} {if_any('{}: ', opening)}{detail}".strip()


def of_task(task: Task, mask: Mask) -> Cause | None:
    """None if nothing has gone wrong, and nobody is being asked anything."""
    landing = task.landing
    if task.status is TaskStatus.CANCELLED:
        return None
    if landing and landing.status is LandingStatus.FAILED:
        return _of_landing(task, landing, mask)
    if step := _culprit(task):
        cause = _of_step(task, step, mask)
        return replace(cause, context=f'Step "{step.id}":') if len(task.steps) > 1 else cause
    if detail := summary.detail(task):
        return Cause(_readable(task, detail, mask))
    return None


def behind(holdups: Mapping[str, TaskStatus], first: Task | None, mask: Mask) -> Cause | None:
    """Of a task that others hold up. `first` is the first of them, if it could be read."""
    if not holdups:
        return None
    other, status = next(iter(holdups.items()))
    name = f"task {other}" + if_any(" ({})", first and first.key and listed([mask(first.key)]))
    state = {TaskStatus.FAILED: "has failed", TaskStatus.CANCELLED: "was cancelled"}.get(status, f"is {status}")
    context = f"It comes after {name}, which {state}."
    if first and (cause := of_task(first, mask)):
        return replace(cause, context=f"{context} {cause.context}".rstrip(), is_news=True)
    return Cause("", context=context)


def _culprit(task: Task) -> Step | None:
    """The step that has failed, is blocked or waits for another try. Of a loop, the one inside it."""
    if task.status is TaskStatus.FAILED and not task.push:
        failure = task.halted
        step = None
        while failure and failure.step in task.steps and task.steps[failure.step] is not step:
            step = task.steps[failure.step]
            failure = step.iteration.halted
        if task.halted:
            return step
        return next((step for step in summary.counted(task) if step.status is StepStatus.FAILED), None)
    for step in task.steps.values():
        is_stopped = step.status in (StepStatus.BLOCKED, StepStatus.RECOVERY_REQUIRED)
        if is_stopped or (step.status is StepStatus.READY and step.reason in _AFTER_ATTEMPTS):
            return step
    return None


def _of_step(task: Task, step: Step, mask: Mask) -> Cause:
    actions = (one for one in reversed(step.attempts) if one.job is Job.ACTION)
    recent = takewhile(lambda one: one.outcome is not Ending.SUCCEEDED, actions)
    errors = [one.error or "" for one in recent if one.outcome in FAILURES]
    message = step.error or (task.halted and task.halted.message) or next(iter(errors), "")
    last = _of_error(_readable(task, message, mask))
    if len(errors) < 2 or step.reason not in _AFTER_ATTEMPTS:
        return last
    causes = {error: _of_error(_readable(task, error, mask)) for error in set(errors)}
    return replace(last, extent=_extent([causes[error] for error in errors]), is_news=True)


def _of_error(message: str) -> Cause:
    if found := _COMMAND.match(message):
        name, ending, output = found.groups()
        subject = f"{_COMMANDS.get(name, f'`{name}`')} failed"
        return Cause(output, subject, f"{subject} ({ending})")
    said, has_tool_error, error = message.partition(_TOOL_ERROR)
    if has_tool_error:
        return Cause(error, _TOOLS, f"{abridged(said, 100)} The last tool error")
    return Cause(message)


def _extent(newest_first: list[Cause]) -> str:
    last = newest_first[0]
    count = len(newest_first)
    alike = [one for one in newest_first if one.subject == last.subject]
    is_same = len(set(alike)) == 1 or len({one.key for one in alike}) == 1
    attempts = "both attempts" if count == 2 else f"all {count} attempts"
    if len(alike) < count:
        attempts = f"{len(alike)} of {count} attempts"
    if not last.subject:
        if is_same and len(alike) == count:
            return f"{attempts.capitalize()} ended the same way"
        return f"The last of {count} failed attempts"
    if last.subject == _TOOLS:
        return f"The same tool error ended {attempts}" if is_same else f"Tool errors ended {attempts}, the last being"
    return f"{last.subject} on {attempts}" + ("" if is_same else ", the last time with")


def _of_landing(task: Task, landing: Landing, mask: Mask) -> Cause:
    context = f"It has not landed on {landing.target}."
    reason = _FIRST_COMMIT.sub("", landing.reason or "")
    step = task.steps.get(landing.step or "")
    if not (step and reason.startswith(_REPAIR_FAILED)):
        return Cause(_readable(task, reason, mask), context=context)
    if conflicts := task.workspace.conflicts:
        context += f" It conflicted in {mask(listed(conflicts, 3))}."
    elif landing.output:
        context += " Merged with that, it failed a check."
    cause = Cause(_readable(task, reason.removeprefix(_REPAIR_FAILED), mask))
    if step.status is StepStatus.FAILED:
        cause = _of_step(task, step, mask)
    return replace(cause, context=f"{context} {_REPAIR_FAILED}", is_news=True)


def _readable(task: Task, text: str, mask: Mask) -> str:
    """It is masked before anything is cut, which could leave half a secret. Paths start at the task's own folder."""
    text = mask(text)
    if folder := (task.workspace.path or "").rstrip("/"):
        text = text.replace(f"{folder}/", "")
    return text


def _end_of(output: str) -> str:
    line = " ".join(_RULE.sub(r"\1\1\1", without_escapes(output)).split())
    if len(line) <= _OUTPUT_WIDTH:
        return line
    end = line[-_OUTPUT_WIDTH:]
    cut_word, _, rest = end.partition(" ")
    return f"… {rest if len(cut_word) < 40 else end}"


def _generalised(text: str) -> str:
    return _VARYING.sub("0", text)

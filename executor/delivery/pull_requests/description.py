"""What a pull request and its commits say. Words that are not the executor's own are masked, and made inert."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from executor.core import judgement, posts
from executor.core.context import render
from executor.core.log import Usage
from executor.core.pull_request import issue_heading, issue_of
from executor.core.rules import pushes
from executor.core.state import Task
from executor.core.text import Mask, counted, if_any, one_line, shorten
from executor.delivery.message import MAX_SUMMARY, trailers

MAX_REPAIRS_SHOWN = 10
_END = f"{posts.MARK} end -->"
_DRAFT = f"{posts.MARK} draft -->"
_OWN_PART = re.compile(rf"(?s){posts.MARK} task \w+ -->.*{_END}")


def mark_of(task_id: str) -> str:
    return f"{posts.MARK} task {task_id} -->"


def says_draft(body: str) -> bool:
    """Whether it is a draft by the executor's doing."""
    return _DRAFT in body


def updated(body: str, own_part: str) -> str:
    """What people have written around the executor's part stays."""
    new, found = _OWN_PART.subn(lambda _: own_part, body, count=1)
    return new if found else f"{body}\n\n{own_part}".lstrip()


def commit_message(task: Task, mask: Mask) -> str:
    summary = posts.inert(shorten(mask(_summary(task)), MAX_SUMMARY).strip())
    key = posts.inert(one_line(mask(task.key or ""), 1000))
    return "\n\n".join(filter(None, (posts.title(mask(task.title)), summary, trailers(task, key))))


def _summary(task: Task) -> str:
    step = judgement.working_step(task)
    return (step and step.progress.text) or ""


@dataclass(frozen=True)
class Description:
    _tasks: Sequence[Task]  # the one that opened it, then its repairs, up to the one that has just been pushed
    _used: Usage
    _mask: Mask

    def text(self) -> str:
        first = self._tasks[0]
        latest = self._tasks[-1]
        parts = [mark_of(first.id), self._ticket(first)]
        if latest.push and latest.push.draft:
            parts += (_DRAFT, "### Why this is a draft", self._quoted(latest.push.draft))
        parts += ("### What was asked", self._quoted(_asked(first)))
        parts += ("### What was done, in the agent's words", self._quoted(_summary(first)))
        parts += self._repairs()
        parts += ("### Evidence", *self._evidence(latest))
        parts += ("### Cost", self._cost(), _END)
        return "\n\n".join(filter(None, parts))

    def _ticket(self, task: Task) -> str:
        if number := issue_of(task.key, task.workspace.remote):
            return f"Closes #{number}."
        return if_any("Ticket: `{}`", posts.title(self._mask(task.key or "")).replace("`", "'"))

    def _quoted(self, text: str, limit: int = 6000) -> str:
        return posts.quoted(self._mask(text) or "(nothing)", limit)

    def _repairs(self) -> list[str]:
        parts: list[str] = []
        pushed = [task for task in self._tasks if pushes.is_on_remote(task)]
        for number, task in list(enumerate(pushed))[-MAX_REPAIRS_SHOWN:]:
            if task.options.repair:
                account = f"Sent back because {task.options.repair.why}.\n\n{_summary(task)}"
                parts += (f"### Repair {number}", self._quoted(account, 2000))
        return parts

    def _evidence(self, task: Task) -> list[str]:
        standing = judgement.weigh(task)
        size = standing.size
        extent = f"{counted(size.files, 'file')}, +{size.added:,} -{size.removed:,}"
        judged = f"That is for commit {task.workspace.head} ({extent} against its target), and for no later one."
        parts = [f"**{standing.level}**: {standing.reason}. {judged}"]
        checks = dict.fromkeys(task.spec(step.id).verify for step in judgement.checked_steps(task))
        lines = [*(f"Check: {one}" for one in checks), *(f"Warning: {one.message}" for one in task.warnings)]
        if lines:
            parts.append(self._quoted("\n".join(lines), 4000))
        return parts

    def _cost(self) -> str:
        used = self._used
        attempts = [one for task in self._tasks for step in task.steps.values() for one in step.attempts]
        models = ", ".join(dict.fromkeys(attempt.model for attempt in attempts if attempt.model))
        dollars = "No price is known"
        if used.cost_usd is not None:
            dollars = f"${used.cost_usd:,.4f}{if_any(', and more with no known price', used.estimated_cost_usd)}"
        tokens = f"{used.input_tokens:,} tokens in and {used.output_tokens:,} out"
        tries = counted(len(attempts), "attempt")
        return f"{dollars}: {tokens}, in {tries}{if_any(' by `{}`', posts.title(models))}. Task `{self._tasks[0].id}`."


def _asked(task: Task) -> str:
    """Of a tracker's task only the issue, since what comes before that is its operator's."""
    step = judgement.working_step(task)
    if step is None:
        return task.title
    prompt = render(task, step.id, task.spec(step.id).body)
    if number := issue_of(task.key, task.workspace.remote):
        return "".join(prompt.partition(issue_heading(number))[1:]) or task.title
    return prompt

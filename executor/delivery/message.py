"""The message of the one commit as which a task lands."""

import re

from executor.core import judgement
from executor.core.state import Task
from executor.core.text import if_any, one_line, printable, shorten
from executor.workspaces.git.target import TASK_TRAILER

MAX_SUMMARY = 4000
# What git would take for one of our trailers, for a comment, or for the end of the message.
_MEANINGFUL = re.compile(r"(?im)^(?=executor-|---|#|diff -|index: )")


def commit_message(task: Task) -> str:
    summary = shorten((task.landing and task.landing.summary) or "", MAX_SUMMARY).strip()
    paragraphs = (_MEANINGFUL.sub(" ", printable(text)) for text in (task.title, summary) if text)
    return "\n\n".join([*paragraphs, trailers(task, printable(one_line(task.key or "", 1000)))])


def trailers(task: Task, key: str) -> str:
    """`key` is the task's, as it may be written there."""
    level = judgement.weigh(task).level
    lines = (if_any("Executor-Key: {}", key), f"{TASK_TRAILER}: {task.id}", f"Executor-Evidence: {level}")
    return "\n".join(filter(None, lines))

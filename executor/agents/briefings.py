"""What an agent is told of other work that its own rests on."""

from collections.abc import Sequence

from executor.core import judgement
from executor.core.context import render
from executor.core.state import Task
from executor.core.text import if_any, shorten

MAX_PART = 4000
REPAIR_OPENING = "You have done this job once"
_RESOLVE = "Keep what each side meant to do, and leave no conflict marker."


def of_rebase(task: Task, conflicts: str, arrivals: str) -> str:
    """With no landing, it is the task's start or a retry."""
    landing = task.landing
    if task.options.repair:
        return _of_pull_request(task, conflicts)
    if landing is None:
        problem = "The work that you build on conflicts."
        if task.workspace.follows_target:
            problem = f"The work so far conflicts with the latest {task.options.target}."
        opening = f"{problem} Your first job is to resolve that. {_RESOLVE}"
        return conflicts and f"{opening}\n\n{conflicts}"
    parts = [
        f"{REPAIR_OPENING}, but the work has not landed on {landing.target}. {landing.reason or ''}",
        if_any("The end of the check's output:\n{}", landing.output),
        f"The files now hold that work on top of the latest {landing.target}.",
        if_any("This has landed there meanwhile, newest first:\n{}", arrivals),
        conflicts and f"Resolve these conflicts. {_RESOLVE}\n\n{conflicts}",
        "Make your work fit. Do not take back what others have landed, or weaken the tests.",
    ]
    return "\n\n".join(part.rstrip() for part in parts if part)


def _of_pull_request(task: Task, conflicts: str) -> str:
    files = f"The files hold the pull request's branch as it is now, merged with the latest {task.options.target}."
    again = "You have begun this repair before, and your changes are in the files too. See that they still fit."
    parts = [files]
    if task.workspace.upstream:
        parts.append(again)
    if conflicts:
        parts += (f"Resolve these conflicts. {_RESOLVE}", conflicts)
    return "\n\n".join(parts)


def of_foundations(tasks: Sequence[Task]) -> str:
    """Of the tasks that one builds on."""
    return "\n\n".join(map(_of_foundation, tasks))


def _of_foundation(task: Task) -> str:
    lines = [f'You build on the task "{task.title}", whose work is in the files already.']
    if step := judgement.working_step(task):
        lines.append(f"It was asked: {shorten(render(task, step.id, task.spec(step.id).body), MAX_PART)}")
        summary = (task.landing and task.landing.summary) or step.progress.text
        lines.append(if_any("Its agent said: {}", shorten(summary or "", MAX_PART)))
    return "\n".join(filter(None, lines))

"""What the executor's comment says of a task or a pull request."""

from executor.core import judgement, posts, summary
from executor.core.forge import PullStatus
from executor.core.state import Task, TaskStatus
from executor.core.text import Mask

MAX_DETAIL = 1500
AGAIN = "To have it tried again, take the label off and put it on again."


def of_issue(task: Task, mask: Mask) -> str:
    """It changes only when there is news, since each change is a request."""
    name = f"Task `{task.id}`"
    if pull := task.pull_request:
        if pull.status is PullStatus.MERGED:
            return f"{name} is done: {pull.url} has been merged."
        if pull.status is PullStatus.CLOSED:
            return f"{name} opened {pull.url}, which was closed and not merged. {AGAIN}"
        return f"{name} has opened {pull.url}."
    if task.landing and task.landing.commit:
        return f"{name} has landed on `{posts.title(task.landing.target)}` as {task.landing.commit}."
    if task.status is TaskStatus.CANCELLED:
        return f"{name} was cancelled. {AGAIN}"
    if task.status is TaskStatus.FAILED:
        return f"{name} has failed. {AGAIN}{_detail(task, mask)}"
    return f"{name} {_unfinished(task, mask)}"


def of_refusal(reason: str) -> str:
    hint = "Someone who can write to the repository must read it as it is now, take the label off, and put it on again."
    return f"This issue has not been taken: {reason}. {hint}"


def of_pull_request(first: Task, repair: Task | None, mask: Mask) -> tuple[str, bool]:
    """Also whether that is news enough for a new comment. `repair` is its last."""
    text, is_news = _of_repair(repair, mask) if repair else ("", False)
    if first.pull_request and (stopped := first.pull_request.stopped):
        stop = f"The executor has stopped repairing this pull request.\n\n{posts.quoted(mask(stopped))}"
        if is_news:
            stop += f"\n\n{text}"
        return stop, True
    return text or "Nothing here calls for a repair.", is_news


def _of_repair(repair: Task, mask: Mask) -> tuple[str, bool]:
    name = f"The last repair, task `{repair.id}`,"
    if repair.status is TaskStatus.SUCCEEDED:
        return f"{name} has been pushed.", False
    if repair.status is TaskStatus.CANCELLED:
        return f"{name} was cancelled.", True
    if repair.status is TaskStatus.FAILED:
        return f"{name} has failed.{_detail(repair, mask)}{_last_words(repair, mask)}", True
    return f"{name} {_unfinished(repair, mask)}", not repair.is_moving


def _unfinished(task: Task, mask: Mask) -> str:
    if task.is_moving:
        return "is at work." if task.started else "is queued."
    if task.status is TaskStatus.PAUSED:
        return "is paused."
    return f"waits for whoever runs the executor: `executor why {task.id}`.{_detail(task, mask)}"


def _detail(task: Task, mask: Mask) -> str:
    detail = summary.detail(task)
    return detail and f"\n\n{posts.quoted(mask(detail), MAX_DETAIL)}"


def _last_words(task: Task, mask: Mask) -> str:
    step = judgement.working_step(task)
    if step and step.ok and step.progress.text:
        return f"\n\nIts agent said:\n\n{posts.quoted(mask(step.progress.text), MAX_DETAIL)}"
    return ""

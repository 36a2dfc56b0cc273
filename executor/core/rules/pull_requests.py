"""A pull request that is open: its repairs, and its end."""

from dataclasses import replace

from executor.core import commands
from executor.core.forge import PullStatus
from executor.core.rules.change import Change


def apply(change: Change, command: commands.PullRequestCommand) -> None:
    pull = change.task.pull_request
    if pull is None or pull.status is not PullStatus.OPEN:
        return
    match command:
        case commands.RecordPullStatus(status) if status is not PullStatus.OPEN:
            pull = replace(pull, status=status, stopped=None)
            change.emit(f"pull-request-{status}", url=pull.url, number=pull.number)
        case commands.RecordRepair(task_id, repair) if task_id not in pull.repairs:
            has_new_word = not set(repair.words) <= set(pull.seen)
            in_a_row = 1 if has_new_word else pull.in_a_row + 1
            seen = tuple(dict.fromkeys((*pull.seen, *repair.causes, *repair.words)))
            pull = replace(pull, repairs=(*pull.repairs, task_id), in_a_row=in_a_row, seen=seen, stopped=None)
            change.emit("pull-request-repair-started", repair=task_id, message=repair.why)
        case commands.StopRepairs(reason) if reason != pull.stopped:
            pull = replace(pull, stopped=reason)
            change.emit("pull-request-stopped" if reason else "pull-request-cleared", url=pull.url, message=reason)
    change.task = replace(change.task, pull_request=pull)


def leave(change: Change) -> None:
    """It stays open, and is no longer looked at."""
    if pull := change.task.pull_request:
        change.task = replace(change.task, pull_request=replace(pull, tended=False))
        change.emit("pull-request-left", url=pull.url, number=pull.number)

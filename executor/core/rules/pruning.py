"""What a task's record, and those of the unfinished tasks, say against pruning it or deleting its branch.

A reason gives its kind first, and any details after a colon, so that many can be summed up.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

from executor.core.forge import PullStatus
from executor.core.landing import LandingStatus
from executor.core.state import TASK_ENDED, Task


@dataclass
class Needs:
    """What unfinished tasks rely on. Each maps to the id of one that does."""

    tasks: dict[str, str] = field(default_factory=dict)
    commits: dict[str, str] = field(default_factory=dict)
    targets: dict[tuple[str | None, str | None], str] = field(default_factory=dict)  # by repository and branch

    def add(self, unfinished: Task) -> None:
        workspace = unfinished.workspace
        if unfinished.status not in TASK_ENDED:
            self.tasks |= dict.fromkeys(unfinished.options.after, unfinished.id)
        self.commits |= dict.fromkeys(filter(None, (workspace.base, workspace.root)), unfinished.id)
        target = unfinished.landing.target if unfinished.landing else unfinished.options.target
        if target:
            self.targets[workspace.repository, target] = unfinished.id

    def of_branch(self, task: Task, own_commits: Iterable[str]) -> str | None:
        """The id of an unfinished task that starts from this task's branch, or is to land on it."""
        builders = (self.commits[commit] for commit in own_commits if commit in self.commits)
        return next(builders, None) or self.targets.get((task.workspace.repository, task.workspace.branch))


def reason_to_keep(task: Task, needs: Needs) -> str | None:
    if task.landing and not task.landing.has_ended:
        return f"its landing has not ended: it is {task.landing.status}"
    if not task.is_over or task.has_live_attempt:
        return f"it has not ended: it is {task.status}"
    if follower := needs.tasks.get(task.id):
        return f"an unfinished task comes after it or builds on it: {follower}"
    return None


def reason_to_keep_branch(task: Task) -> str | None:
    """None if the record says that all its work has landed, or has been merged."""
    if task.landing and task.landing.status is LandingStatus.LANDED:
        return None
    if task.pull_request is None:
        return "its work has not landed"
    if task.pull_request.status is not PullStatus.MERGED:
        return f"its pull request was not merged: {task.pull_request.url}"
    if task.workspace.head != task.workspace.upstream:  # a repair that the merge has overtaken
        return f"its pull request was merged without this work: {task.pull_request.url}"
    return None

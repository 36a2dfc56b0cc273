"""Finds the pull requests that conflict with their targets. Git is asked, since a forge says that late or vaguely."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from executor.core.forge import Pull
from executor.core.state import Task
from executor.delivery.pull_requests.remotes import Remotes
from executor.workspaces.git.merging import merging


@dataclass
class Conflicts:
    """For one repository. It remembers each answer for as long as both commits stay."""

    _remotes: Remotes
    _known: dict[tuple[str, str], bool] = field(default_factory=dict)  # by head, and the target's tip

    async def among(self, pulls: Sequence[tuple[Task, Pull]]) -> set[int]:
        """Each comes with the task that opened it. Raises the errors of a forge, Invalid or OSError."""
        if not pulls:
            return set()
        any_task, _ = pulls[0]
        async with self._remotes.open(any_task.workspace) as remote:
            tips = await remote.branches(list({pull.target for _, pull in pulls}))
            pairs = {pull.number: (pull.head, tips[pull.target]) for _, pull in pulls if pull.target in tips}
            self._known = {pair: self._known[pair] for pair in pairs.values() if pair in self._known}
            new = {number: pair for number, pair in pairs.items() if pair not in self._known}
            if new:
                heads = {task.workspace.branch or "": pull.head for task, pull in pulls if pull.number in new}
                await remote.fetch_tips(tips | heads)
                async with merging(remote.repository, self._remotes.temporary, next(iter(tips.values()))) as merger:
                    merger.ignore_merge_attributes()
                    for head, tip in new.values():
                        self._known[head, tip] = bool((await merger.merge(tip, head, ("target", "task"))).account)
        return {number for number, pair in pairs.items() if self._known[pair]}

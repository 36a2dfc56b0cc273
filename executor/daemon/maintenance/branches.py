"""Deletes the branches of pruned tasks, where their work has landed and nothing else would be lost."""

from dataclasses import dataclass

from executor.core.errors import Invalid
from executor.core.rules.pruning import Needs, reason_to_keep_branch
from executor.core.state import Task
from executor.workspaces.factory import WorkspaceFactory
from executor.workspaces.git.branch import Branch
from executor.workspaces.git.worktrees import worktree_with


@dataclass(frozen=True)
class BranchVerdict:
    task_id: str
    name: str
    kept_because: str | None  # None if it has been deleted


@dataclass(frozen=True)
class BranchPruner:
    """It changes only repositories on this host. Of one at a URL that is the mirror, and the URL is only read."""

    _workspaces: WorkspaceFactory
    _needs: Needs
    _dry_run: bool

    async def prune(self, task: Task) -> BranchVerdict | None:
        """None if the task has no branch."""
        record = task.workspace
        if not (record.traits.has_branch and task.started and record.branch):
            return None
        repositories = self._workspaces.repositories
        if record.origin not in (None, repositories.host):
            return BranchVerdict(task.id, record.branch, f"its repository is on another host: {record.repository}")
        try:
            async with self._workspaces.launcher() as launcher:
                branch = Branch.of(repositories.of(record, launcher.processes), task.id, record)
                if not (branch.repository.path.exists() and await branch.repository.tip(branch.ref)):
                    return None
                reason = reason_to_keep_branch(task) or await self._in_use(task, branch) or await _loss(task, branch)
                if not (reason or self._dry_run):
                    await branch.delete()
        except (Invalid, OSError) as error:
            reason = f"git could not check or delete it: {error}"
        return BranchVerdict(task.id, record.branch, reason)

    async def _in_use(self, task: Task, branch: Branch) -> str | None:
        if await branch.has_moves_of_others():
            return "somebody else has committed to it, or has moved it"
        if worktree := await worktree_with(branch.repository, branch.ref):
            return f"it is checked out: {worktree.path}"
        if await branch.repository.tip(branch.ref) != branch.head:
            return "it is not at the commit that the task ended with"
        own_commits = await branch.repository.git.run("rev-list", branch.head, f"^{branch.base}", "--")
        if other := self._needs.of_branch(task, own_commits.split()):
            return f"an unfinished task starts from it or lands on it: {other}"
        return None


async def _loss(task: Task, branch: Branch) -> str | None:
    """What the branch alone holds, although the record says that its work is elsewhere."""
    repository = branch.repository
    if task.landing and task.landing.commit:
        tip = await repository.current(f"refs/heads/{task.landing.target}")
        commit = task.landing.commit
        if not (tip and await repository.has(commit) and await repository.contains(tip, commit)):
            return f"the commit as which it landed is no longer on its target: {commit[:12]}, {task.landing.target}"
        if await repository.contains(tip, branch.root):
            return None
    if set(await repository.refs("--contains", branch.root)) <= {branch.ref}:  # only the task's own part lands
        return f"no other branch has the commit that it started from: {branch.root[:12]}"
    return None

"""Makes a batch into commits, one on top of another, and finds what keeps a task out of it."""

from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from executor.core.errors import Invalid
from executor.core.state import Task
from executor.core.text import abridged, listed
from executor.delivery.ledger import Ledger
from executor.delivery.message import commit_message
from executor.workspaces.git.fetching import Fetcher
from executor.workspaces.git.merging import Merger, merging
from executor.workspaces.git.target import TargetBranch, Tip


@dataclass
class Stack:
    """A task that conflicts only with earlier ones of the batch is in none of these: it waits for their outcome."""

    head: str
    commits: dict[str, str] = field(default_factory=dict)  # by task, the lowest first
    obstacles: dict[str, str] = field(default_factory=dict)  # for which a task is not to blame
    conflicts: dict[str, str] = field(default_factory=dict)


@dataclass
class Stacker:
    _target: TargetBranch
    _ledger: Ledger
    _fetcher: Callable[[Task], Fetcher]
    _is_online: Callable[[str], Awaitable[bool]]
    _temporary: Path
    _present: set[str] = field(default_factory=set)  # heads that the repository is known to have

    async def stack(self, batch: Sequence[Task], tip: Tip, landed: Collection[str], *, keep: bool = True) -> Stack:
        """`landed` are the tasks in the tip's history. With `keep`, the repository then has the commits."""
        stack = Stack(tip.commit)
        repository = self._target.repository
        branches = {} if repository.url else await repository.refs("refs/heads")
        for task in batch:
            problem = await self._missing_foundations(task, tip, landed) or await self._missing_head(task)
            if problem := problem or await self._commits_by_hand(task, branches):
                stack.obstacles[task.id] = problem
        worktree = await self._target.worktree()
        async with merging(repository, self._temporary, tip.commit) as merger:
            worktree = worktree and worktree.borrowing(merger.objects)
            for task in batch:
                if task.id in stack.obstacles or not (commit := await self._commit(merger, stack, task)):
                    continue
                if problem := await self._target.obstacle(worktree, tip, commit):
                    stack.obstacles[task.id] = problem
                else:
                    stack.head = stack.commits[task.id] = commit
            if keep and stack.commits:
                await merger.keep(stack.head, [tip.commit])
        return stack

    async def _commit(self, merger: Merger, stack: Stack, task: Task) -> str | None:
        merge = await merger.apply(stack.head, task.workspace.base or "", task.workspace.head or "")
        if merge.account:
            if not stack.commits:
                where = listed(merge.conflicts) or abridged(self._ledger.as_stored(merge.account), 300)
                stack.conflicts[task.id] = f"It conflicts with {self._target.name} in {where}."
            return None
        if paths := await merger.files_with_new_markers(stack.head, merge.tree):
            stack.conflicts[task.id] = f"It has conflict markers in {listed(paths)}."
            return None
        return await merger.commit(merge.tree, [stack.head], commit_message(task))

    async def _missing_foundations(self, task: Task, tip: Tip, landed: Collection[str]) -> str:
        repository = self._target.repository
        missing = [other for other in task.options.build_on if other not in landed]
        for other in await self._ledger.load(missing):
            head = other.workspace.head or ""
            merged_by_hand = tip.exists and await repository.has(head) and await repository.contains(tip.commit, head)
            if merged_by_hand or head == other.workspace.base:
                missing.remove(other.id)
        if not missing:
            return ""
        cure = f"executor land {' '.join(missing)} --onto {self._target.name}"
        return f"It builds on {', '.join(missing)}, which must land on {self._target.name} first: `{cure}`."

    async def _commits_by_hand(self, task: Task, branches: Mapping[str, str]) -> str:
        """What lands is what was judged. A person who has corrected it on its branch does not expect that."""
        record = task.workspace
        tip = branches.get(f"refs/heads/{record.branch}")
        if tip is None or tip == record.head or await self._target.repository.contains(record.head or "", tip):
            return ""
        take = f'To have them checked and taken in: `executor retry {task.id} --message "Keep my commits."`'
        return (
            f"Its branch {record.branch} has commits that are not the task's. {take}. To land without them, rename it."
        )

    async def _missing_head(self, task: Task) -> str:
        record = task.workspace
        if record.head in self._present:
            return ""
        at_hand = record.origin or record.push or await self._target.repository.has(record.head or "")
        if not (at_hand or await self._is_online(record.host or "")):
            return f'Its commits are on the host of node "{record.node}", where no node is alive. Start one there.'
        try:
            self._present.add(await self._fetcher(task).head_of(record))
        except Invalid as error:
            return f"Its commits cannot be had: {error.message.rstrip('.')}."
        return ""

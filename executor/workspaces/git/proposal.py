"""The one commit as which a task's work goes into a pull request.

Its attempts' own commits stay behind. Their messages could close issues, and their files may hold conflict markers, or
a secret that was taken out again.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from executor.core.forge import ForgeRefused
from executor.core.text import clean
from executor.core.workspace import WorkspaceRecord
from executor.workspaces.git.merging import merging
from executor.workspaces.git.repository import Repository


@dataclass(frozen=True)
class Proposal:
    commit: str
    changed: list[str]  # the paths that differ from a plain merge of what the forge has already
    has_unjudged: bool  # the target lacks some of the task's base, which its evidence says nothing of


async def propose(
    repository: Repository, temporary: Path, record: WorkspaceRecord, tip: str, pushed: Sequence[str], message: str
) -> Proposal:
    """`tip` is the target's. `pushed` are other commits that the forge has, and that the work may rest on."""
    head = record.head or ""
    base = record.base or ""
    fork = await repository.git.run("merge-base", head, tip, exits=(0, 1))
    if not fork:
        raise ForgeRefused("The work shares no history with its target.")
    known = [one for one in pushed if await repository.has(one) and await repository.contains(head, one)]
    if record.upstream and record.upstream not in known:
        raise ForgeRefused("The work does not rest on its pull request's branch, whose commits it would undo.")
    first, *others = parents = await _independent(repository, [*known, fork])
    has_unjudged = not await repository.contains(tip, base)
    if has_unjudged and not record.root:  # a person has named this base, and its commits are theirs
        parents = await _independent(repository, [*parents, base])
    async with merging(repository, temporary, fork) as merger:
        for other in others:
            merge = await merger.merge(other, first, ("target", "task"))
            first = await merger.commit(merge.tree, [first, other], "What the forge has")
        changed = await merger.git.fields("diff-tree", "-r", "-z", "--name-only", "--no-renames", first, head, "--")
        commit = await merger.commit(f"{head}^{{tree}}", parents, message)
        await merger.keep(commit, [head])
    return Proposal(commit, [clean(path) for path in changed], has_unjudged)


async def _independent(repository: Repository, commits: Sequence[str]) -> list[str]:
    """In their order, without those that another has in its history."""
    if len(commits) == 1:
        return list(commits)
    kept = (await repository.git.run("merge-base", "--independent", *commits)).split()
    return [commit for commit in dict.fromkeys(commits) if commit in kept]

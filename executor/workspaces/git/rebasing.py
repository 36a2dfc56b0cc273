"""Giving a task a new base: its target's tip, or the merged work of other tasks. Conflicts are left for its agent."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from executor.core.text import clean, shorten
from executor.workspaces.git.diff import size
from executor.workspaces.git.merging import Merge, Merger, merging
from executor.workspaces.git.repository import Repository
from executor.workspaces.interface import Rebased

MAX_SHOWN_FILES = 20
MAX_SHOWN = 8000
MAX_ARRIVALS = 50
_EARLIER = "refs/executor/before-repair"


@dataclass(frozen=True)
class Rebaser:
    """Each method raises Invalid or OSError."""

    _repository: Repository
    _temporary: Path

    async def onto_tip(self, tip: str, base: str, head: str) -> Rebased:
        repository = self._repository
        if head == base:
            return Rebased(tip, await repository.revision(tip))
        shared = await repository.git.run("merge-base", head, tip, exits=(0, 1))
        follows = bool(shared) and await repository.contains(shared, base)
        arrivals = await repository.git.run("rev-list", f"-{MAX_ARRIVALS}", "--oneline", tip, f"^{base}", "--")
        found = Rebased(tip, await repository.revision(head), arrivals=clean(arrivals))
        if not (follows and shared == tip):
            async with merging(repository, self._temporary, tip) as merger:
                merge = await merger.apply(tip, shared if follows else base, head)
                # As a parent, a head with more than the task's own part would seem to have had that taken back.
                parents = [head, tip] if follows else [tip]
                commit = await merger.commit(merge.tree, parents, f"Put the work of {head} on top of {tip}")
                await merger.keep(commit, [head, tip])
                if not follows:  # then nothing else would keep it
                    await repository.git.run("update-ref", f"{_EARLIER}/{head}", head)
                account = await _account(merger, tip, head, merge)
            revision = await repository.revision(commit)
            found = replace(found, revision=revision, conflicts=merge.conflicts, account=account)
        return replace(found, revision=replace(found.revision, size=await size(repository, tip, found.revision.head)))

    async def onto_pull_request(self, branch_tip: str, tip: str, upstream: str | None, head: str) -> Rebased:
        """Any work since `upstream` goes on top of the pull request's branch, and that is merged with the target."""
        own = await self.onto_tip(branch_tip, upstream or head, head)
        fork = await self._repository.git.run("merge-base", own.revision.head, tip)
        whole = await self.onto_tip(tip, fork, own.revision.head)
        conflicts = tuple(dict.fromkeys((*own.conflicts, *whole.conflicts)))
        account = "\n".join(filter(None, (own.account, whole.account)))
        return replace(whole, conflicts=conflicts, account=account, upstream=branch_tip)

    async def onto_heads(self, heads: Sequence[str]) -> Rebased:
        repository = self._repository
        independent = (await repository.git.run("merge-base", "--independent", *heads)).split()
        base, *others = (head for head in dict.fromkeys(heads) if head in independent)
        conflicts: list[str] = []
        accounts = []
        if others:
            async with merging(repository, self._temporary, base) as merger:
                for head in others:
                    merge = await merger.merge(base, head, ("one", "other"))
                    conflicts += merge.conflicts
                    accounts.append(await _account(merger, base, head, merge))
                    base = await merger.commit(merge.tree, [base, head], "Merge the work that the task builds on")
                await merger.keep(base, heads)
        account = shorten("\n".join(filter(None, accounts)), MAX_SHOWN)
        return Rebased(base, await repository.revision(base), tuple(dict.fromkeys(conflicts)), account)


async def _account(merger: Merger, ours: str, theirs: str, merge: Merge) -> str:
    if not merge.account:
        return ""
    git = merger.git.with_variables(GIT_LITERAL_PATHSPECS="1")
    patch = await git.run("diff-tree", "-p", ours, merge.tree, "--", *merge.conflicts[:MAX_SHOWN_FILES])
    sides = f"The two sides are the commits {ours} and {theirs}."
    return f"{shorten(merge.account, MAX_SHOWN // 4)}\n{sides}\n\n{shorten(clean(patch), MAX_SHOWN)}".rstrip()

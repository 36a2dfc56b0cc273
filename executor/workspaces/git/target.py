"""A branch on which work lands, in the user's repository or at a URL. It only ever moves forward, from a known tip."""

from dataclasses import dataclass
from pathlib import Path

import anyio

from executor.workspaces.git import lfs
from executor.workspaces.git.command import GitError
from executor.workspaces.git.repository import FETCH_TIMEOUT_S, Repository
from executor.workspaces.git.settings import read_settings
from executor.workspaces.git.worktrees import Worktree, worktree_with

TASK_TRAILER = "Executor-Task"
_NOTE = "executor: land"


@dataclass(frozen=True)
class Tip:
    commit: str
    exists: bool = True  # otherwise the branch is to be made from this commit


@dataclass(frozen=True)
class TargetBranch:
    """Each method raises Invalid or OSError."""

    repository: Repository
    name: str
    _temporary: Path

    @property
    def _ref(self) -> str:
        return f"refs/heads/{self.name}"

    async def tip(self, otherwise: str | None) -> Tip:
        """A missing branch starts at `otherwise` or, without that, at the repository's HEAD."""
        repository = self.repository
        if commit := await repository.current(self._ref):
            return Tip(commit)
        if otherwise:
            await repository.prepare(otherwise)
            return Tip(otherwise, exists=False)
        if repository.url:
            return Tip(await repository.fetch("HEAD"), exists=False)
        return Tip(await repository.git.run("rev-parse", "--verify", "HEAD^{commit}"), exists=False)

    async def landed(self, tip: Tip) -> dict[str, str]:
        """The commit of each task that is in its history, the latest first."""
        search = ("--topo-order", "--basic-regexp", f"--grep=^{TASK_TRAILER}: ")
        shown = ("--no-commit-header", f"--format=%H %(trailers:key={TASK_TRAILER},valueonly,separator=%x20)")
        listing = await self.repository.git.run("rev-list", *search, *shown, tip.commit, "--")
        return {task_id: line.split()[0] for line in listing.splitlines() for task_id in line.split()[1:]}

    async def adds(self, tip: Tip, commit: str) -> set[str]:
        """The commits that a move would bring. None, if the commit was made on another host."""
        listing = await self.repository.git.run("rev-list", "--ignore-missing", commit, f"^{tip.commit}", "--")
        return set(listing.split())

    async def worktree(self) -> Worktree | None:
        """The user's checkout of it."""
        if self.repository.url:
            return None
        alias_of = await self.repository.git.run("symbolic-ref", "-q", self._ref, exits=(0, 1))
        return await worktree_with(self.repository, alias_of or self._ref)

    async def obstacle(self, worktree: Worktree | None, tip: Tip, commit: str) -> str:
        """Why the user's checkout cannot be taken to this commit; or nothing."""
        if worktree is None:
            return ""
        problem = "it has no commit yet. Make one"
        if tip.exists:
            problem = await worktree.obstacle(tip.commit, commit, self._temporary)
        return problem and f"{self.name} is checked out in {worktree.path}, and {problem}."

    async def move(self, tip: Tip, commit: str) -> bool:
        """False if somebody else has just moved it, or has put something in its way in their checkout."""
        try:
            return await self._move(tip, commit)
        except GitError:
            if await self.repository.current(self._ref) in (tip.commit, ""):
                raise
            return False

    async def _move(self, tip: Tip, commit: str) -> bool:
        if self.repository.url:
            await self._push(tip, commit)
            return True
        worktree = await self.worktree()
        if await self.obstacle(worktree, tip, commit):
            return False
        with anyio.CancelScope(shield=True):
            if worktree:
                await worktree.fast_forward(self._ref, tip.commit, commit, _NOTE)
            else:
                git = self.repository.git.with_settings({"core.fsync": "reference"})
                old = tip.commit if tip.exists else ""
                await git.run("update-ref", "--create-reflog", "-m", _NOTE, self._ref, commit, old)
        return True

    async def _push(self, tip: Tip, commit: str) -> None:
        repository = self.repository
        store = (await read_settings(repository)).lfs_store
        with anyio.move_on_after(FETCH_TIMEOUT_S):
            url = repository.url or ""
            await lfs.push(repository, url, await lfs.stored(repository, store, commit, f"^{tip.commit}"))
            options = ("-q", "--recurse-submodules=no", "--no-follow-tags")
            await repository.online.run("push", *options, url, f"{commit}:{self._ref}")
            return
        raise GitError(f"Pushing to {repository.url} took more than ten minutes.")

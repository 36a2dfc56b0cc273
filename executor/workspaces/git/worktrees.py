"""A checkout of the user's that has a target checked out, and so must move with it, files and all."""

import os
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from executor.core.text import listed
from executor.filesystem import temporary_folder
from executor.workspaces.git.command import Git
from executor.workspaces.git.index import NO_DOWNLOADS, filters_of
from executor.workspaces.git.repository import Repository
from executor.workspaces.git.settings import LFS, quoted, read_settings

_UNDER_WAY = {
    "MERGE_HEAD": "merge",
    "rebase-merge": "rebase",
    "rebase-apply": "rebase",
    "CHERRY_PICK_HEAD": "cherry-pick",
    "REVERT_HEAD": "revert",
    "sequencer": "cherry-pick",
    "BISECT_START": "bisection",
}
_RETURNS_TO = ("rebase-merge/head-name", "rebase-apply/head-name", "BISECT_START")
# One process, which outlives a killed node. The files go first: the other way round, they would seem to undo the work.
_FAST_FORWARD = """git update-index -q --ignore-submodules --refresh || true
git read-tree -m -u --no-recurse-submodules "$2" "$3"
git update-ref -m "$4" "$1" "$3" "$2" || { git read-tree -m -u --no-recurse-submodules "$3" "$2"; exit 1; }
"""


@dataclass(frozen=True)
class Worktree:
    """As it was when `worktree_with()` looked. Git runs no filter here but LFS."""

    path: Path
    _git: Git
    _problem: str = ""  # that stands in the way of any move
    _filters: frozenset[str] = frozenset()
    _staged: frozenset[str] = frozenset()
    _edited: frozenset[str] = frozenset()

    def borrowing(self, objects: Path) -> "Worktree":
        """For `obstacle`, with commits that the repository does not have yet."""
        return replace(self, _git=self._git.with_variables(GIT_ALTERNATE_OBJECT_DIRECTORIES=quoted(str(objects))))

    async def obstacle(self, old: str, new: str, temporary: Path) -> str:
        """Why it cannot go from one commit to the other, as the end of a sentence; or nothing."""
        if self._problem:
            return self._problem
        fields = await self._git.fields("diff-tree", "-r", "-z", "--no-renames", "--name-status", old, new)
        changes = dict(zip(fields[1::2], fields[::2], strict=True))
        if self._staged.intersection(changes):  # those that are as they should be were written before a kill
            differing = set(await self._git.fields("diff-index", "--cached", "-z", "--name-only", new))
            done = self._staged - differing - self._edited
            changes = {path: kind for path, kind in changes.items() if path not in done}
        leaving = {path for path, kind in changes.items() if kind == "D"}
        users = {path for path in changes if path in self._staged or path in self._edited}
        users.update(*(self._in_the_way(path, leaving) for path, kind in changes.items() if kind == "A"))
        if users:
            return f"landing would overwrite your {listed(sorted(users))}. Commit that, or move it away"
        if filtered := await self._filtered(list(changes), new, temporary):
            return f"a filter would run on {listed(filtered)}. Check out another branch there"
        return ""

    def _in_the_way(self, added: str, leaving: set[str]) -> set[str]:
        """What is untracked or ignored at the place of a new file, or of a folder that it needs."""
        for part in (*reversed(Path(added).parents[:-1]), Path(added)):
            full = self.path / part
            if not os.path.lexists(full):
                return set()
            if full.is_symlink() or not full.is_dir():
                return {str(part)} - leaving
        inside = (one for one in (self.path / added).rglob("*") if one.is_symlink() or not one.is_dir())
        return {str(one.relative_to(self.path)) for one in inside} - leaving

    async def _filtered(self, paths: list[str], new: str, temporary: Path) -> list[str]:
        if not self._filters:
            return []
        found = list((await filters_of(self._git, paths)).items())
        with temporary_folder(temporary) as folder:
            then = self._git.with_variables(GIT_INDEX_FILE=str(folder / "index"))
            await then.run("read-tree", new)
            found += (await filters_of(then, paths, "--cached")).items()
        return sorted({path for path, name in found if name in self._filters})

    async def fast_forward(self, ref: str, old: str, new: str, note: str) -> None:
        await self._git.with_settings({"core.fsync": "reference"}).script(_FAST_FORWARD, ref, old, new, note)


async def worktree_with(repository: Repository, ref: str) -> Worktree | None:
    """Raises GitError."""
    if repository.mirror_of:
        return None
    found = []
    for entry in "\0".join(await repository.git.fields("worktree", "list", "--porcelain", "-z")).split("\0\0"):
        first, *facts = entry.split("\0")
        checkout = repository.local(Path(first.removeprefix("worktree ")))
        if f"branch {ref}" in facts or ("detached" in facts and await _returns_to(checkout, ref)):
            found.append(checkout)
    if not found:
        return None
    checkout, *others = found
    if others:
        return Worktree(checkout.path, checkout.git, f"also in {others[0].path}. Check out another branch in one")
    if not os.path.exists(checkout.path / ".git"):
        return Worktree(checkout.path, checkout.git, "the node cannot see that. If it is gone: git worktree prune")
    folder = await _own_folder(checkout)
    if doing := next((name for file, name in _UNDER_WAY.items() if (folder / file).exists()), None):
        return Worktree(checkout.path, checkout.git, f"a {doing} is under way there. Finish it, or abort it")
    return await _surveyed(checkout)


async def _own_folder(checkout: Repository) -> Path:
    return Path(await checkout.git.run("rev-parse", "--absolute-git-dir"))


async def _returns_to(checkout: Repository, ref: str) -> bool:
    """Whether a rebase or a bisection has left the branch only for a while."""
    if not os.path.exists(checkout.path / ".git"):
        return False
    folder = await _own_folder(checkout)
    for name in _RETURNS_TO:
        with suppress(OSError):
            if os.fsdecode((folder / name).read_bytes()).strip() in (ref, ref.removeprefix("refs/heads/")):
                return True
    return False


async def _surveyed(checkout: Repository) -> Worktree:
    filters = frozenset((await read_settings(checkout)).filters) - {LFS}
    off = {"clean": "", "smudge": "", "process": "", "required": "false"}
    settings = {f"filter.{name}.{key}": value for name in filters for key, value in off.items()}
    git = checkout.git.with_settings(settings | NO_DOWNLOADS)
    options = ("--porcelain", "-z", "--no-renames", "--untracked-files=no", "--ignore-submodules")
    entries = await git.fields("--no-optional-locks", "status", *options)
    staged = frozenset(entry[3:] for entry in entries if entry[0] != " ")
    edited = frozenset(entry[3:] for entry in entries if entry[1] != " ")
    return Worktree(checkout.path, git, "", filters, staged, edited)

"""Merges with no checkout, in a git folder of our own that knows no driver, filter or hook of the user's."""

import hashlib
import os
import re
import shutil
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from executor.core.errors import Invalid
from executor.core.evidence import CONFLICT_MARKER
from executor.core.text import clean
from executor.filesystem import temporary_tree
from executor.workspaces.git.command import PACK, Git, GitError, object_format, records
from executor.workspaces.git.repository import Repository
from executor.workspaces.git.settings import UserSettings, quoted, read_settings

OLDEST_GIT = (2, 38)  # that has `merge-tree --write-tree`
_EMPTY_TREE = {name: hashlib.new(name, b"tree 0\0").hexdigest() for name in ("sha1", "sha256")}
_CAN_MERGE: set[str | None] = set()  # programs that have been found to be new enough


@dataclass(frozen=True)
class Merge:
    tree: str  # with conflict markers, if there are conflicts
    conflicts: tuple[str, ...] = ()  # their paths
    account: str = ""  # git's own, of each conflict


@dataclass(frozen=True)
class Merger:
    """Use `merging()`. What it makes is lost unless it is kept. Each method raises GitError."""

    git: Git
    objects: Path
    _repository: Repository
    _settings: UserSettings

    async def use_attributes_of(self, commit: str) -> None:
        """Git reads `merge=union` from the files of a work tree."""
        if self._settings.promisor:
            await self._repository.fetch_missing(commit, self._settings.promisor)
        options = ("-r", "-z", "--name-only", _EMPTY_TREE[object_format(commit)], commit)
        if paths := await self.git.fields("diff-tree", *options, "--", ":(glob)**/.gitattributes"):
            await self.git.run("read-tree", commit)
            await self.git.run("checkout-index", "-f", "-z", "--stdin", stdin=records(paths))

    def ignore_merge_attributes(self) -> None:
        """From now on, merge as a forge does, which knows no `merge=union`."""
        with (self.objects.parent / "git/info/attributes").open("a") as attributes:
            attributes.write("* !merge\n")

    async def apply(self, onto: str, base: str, head: str) -> Merge:
        """The change from `base` to `head`, made to `onto`, whatever history they share."""
        return await self.merge(await self.commit(f"{onto}^{{tree}}", [base], "The target"), head, ("target", "task"))

    async def merge(self, ours: str, theirs: str, labels: tuple[str, str]) -> Merge:
        for label, commit in zip(labels, (ours, theirs), strict=True):
            (self.objects.parent / "git/refs/heads" / label).write_text(f"{commit}\n")
        fields = await self.git.fields("merge-tree", "--write-tree", "--name-only", "-z", *labels, exits=(0, 1))
        if not fields:
            raise GitError(f"git could not merge the commit {theirs} of {self._repository.path}.")
        tree, *rest = fields
        if not rest:
            return Merge(tree)
        said = "".join(field for field in rest if field.startswith("CONFLICT") and field.endswith("\n"))
        return Merge(tree, tuple(map(clean, rest[: rest.index("")])), clean(said).strip() or "CONFLICT")

    async def commit(self, tree: str, parents: Sequence[str], message: str) -> str:
        options = (word for parent in parents for word in ("-p", parent))
        return await self.git.run("commit-tree", "--no-gpg-sign", *options, tree, stdin=f"{message}\n".encode())

    async def files_with_new_markers(self, old: str, new: str) -> list[str]:
        options = ("-r", "-p", "-U0", "-M", "--no-prefix", f"-G^{CONFLICT_MARKER}")
        patch = await self.git.with_settings({"core.quotePath": "false"}).run("diff-tree", *options, old, new)
        marked = (one for one in re.split(r"(?m)^diff --git ", patch) if re.search(rf"(?m)^\+{CONFLICT_MARKER}", one))
        return [clean(re.findall(r"(?m)^\+\+\+ (.*)", one)[0].rstrip("\t")) for one in marked]

    async def keep(self, commit: str, known: Sequence[str]) -> None:
        """Put it in the repository, which has the `known` commits."""
        revisions = records([commit, *(f"^{one}" for one in known)], "\n")
        async with self.git.stream(*PACK, stdin=revisions) as pack:
            await self._repository.receive(pack, commit)


@asynccontextmanager
async def merging(repository: Repository, temporary: Path, commit: str) -> AsyncIterator[Merger]:
    """With the attributes of `commit`, in a new folder inside `temporary`."""
    settings = await read_settings(repository)
    async with temporary_tree(temporary) as folder:
        settings.write(folder / "git", commit, with_filters=False)
        with (folder / "git/info/attributes").open("a") as attributes:
            attributes.write("\n* !diff\n")  # or markers could hide in a lock file that is set not to be shown
        for name in ("files", "objects"):
            (folder / name).mkdir()
        git = Git(replace(repository.git.shell, cwd=folder / "files")).with_variables(
            GIT_DIR=str(folder / "git"),
            GIT_WORK_TREE=str(folder / "files"),
            GIT_OBJECT_DIRECTORY=str(folder / "objects"),
            GIT_ALTERNATE_OBJECT_DIRECTORIES=":".join(quoted(str(one)) for one in settings.object_folders),
            GIT_CONFIG_GLOBAL=os.devnull,
            GIT_CONFIG_NOSYSTEM="1",
        )
        git = git.with_settings({"core.attributesFile": str(folder / "git/info/global-attributes")})
        merger = Merger(git, folder / "objects", repository, settings)
        await merger.use_attributes_of(commit)
        yield merger


async def require_merging(git: Git) -> None:
    """Raises Invalid if this git cannot merge without a checkout."""
    program = shutil.which("git", path=git.shell.env.get("PATH"))
    if program in _CAN_MERGE:
        return
    said = await git.run("version")
    if tuple(map(int, re.findall(r"\d+", said)[:2])) < OLDEST_GIT:
        needed = ".".join(map(str, OLDEST_GIT))
        raise Invalid("old_git", f"Landing and --build-on need git {needed} or later, and this is {said}. Upgrade it.")
    _CAN_MERGE.add(program)

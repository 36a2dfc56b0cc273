"""The tree of a checkout's files. It depends on them, on the commit that it started from and on the ignore rules."""

import os
import re
import stat
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from executor.workspaces.environments import NEVER_COMMITTED, is_virtual_environment
from executor.workspaces.git.command import Git, GitError, records
from executor.workspaces.git.filters import checked_filters, explained
from executor.workspaces.git.index import PrivateIndex, is_tracked, set_entries
from executor.workspaces.git.settings import LFS
from executor.workspaces.git.submodules import GITLINK

_DENIED = "Permission denied"  # of a folder that it cannot read, git only warns
_REFUSED = "Ignoring path"  # and so it does of a name that it takes for `.git`, such as `.GIT` or `git~1`
_MAKE_READABLE = r"find . ! -type l \( ! -perm -u+r -o -type d ! -perm -u+x \) -exec chmod u+rX {} \; || true"
_PLACEHOLDER = ".executor-placeholder"


@dataclass
class Snapshot:
    """Is taken once. It then answers what may be committed."""

    _index: PrivateIndex
    _root: Path
    _start: str
    _filters: Collection[str]  # that the user has configured
    _carry: Sequence[str]
    _environments: dict[str, bool] = field(default_factory=dict)
    tree: str = ""
    lfs_paths: list[str] = field(default_factory=list)  # changed since the start

    async def take(self, submodules: Mapping[str, str | None]) -> None:
        """`submodules` has the commit of each, or None if its path now holds something else."""
        try:
            try:
                await self._take(submodules)
            except GitError as error:
                if _DENIED not in error.message:
                    raise
                await self._index.git.script(_MAKE_READABLE)
                await self._take(submodules)
        except GitError as error:
            raise explained(error, self._filters) from error.__cause__

    async def _take(self, submodules: Mapping[str, str | None]) -> None:
        git = replace(self._index.git, fatal_warning=_DENIED)
        await self._index.begin(self._start)
        fields = await git.fields("diff-files", "-z", "--name-status", "--ignore-submodules")
        changes = {path: status for status, path in zip(fields[::2], fields[1::2], strict=True)}
        edited = [path for path, status in changes.items() if status != "D" and self._is_file(path)]
        removed = (changes.keys() - edited) | {path for path, commit in submodules.items() if commit is None}
        links = (f"{GITLINK} {commit}\t{path}" for path, commit in submodules.items() if commit)
        await set_entries(git, [*links, *map(self._removal, removed)])
        paths = edited + await self._new_files(git)
        filters = await checked_filters(self._index, self._filters, paths, removed)
        self.lfs_paths = [path for path, name in filters.items() if name == LFS and LFS in self._filters]
        if paths:
            adding = replace(git, fatal_warning=_REFUSED)
            await adding.run("update-index", "--add", "--remove", "--replace", "-z", "--stdin", stdin=records(paths))
        self.tree = await git.run("write-tree")

    def _removal(self, path: str) -> str:
        return f"0 {self._start}\t{path}"

    def _is_file(self, path: str) -> bool:
        try:
            return stat.S_IFMT(os.lstat(self._root / path).st_mode) in (stat.S_IFREG, stat.S_IFLNK)
        except (FileNotFoundError, NotADirectoryError):
            return False

    async def _new_files(self, git: Git) -> list[str]:
        """Git does not look into another repository, unless the index has a path in it. So it is given one."""
        excluded = [f"--exclude={name}/" for name in NEVER_COMMITTED]
        excluded += ("--exclude=/" + re.sub(r"(\W)", r"\\\1", path).replace("\\/", "/") for path in self._carry)
        placeholders: list[str] = []
        while True:
            listed = await git.fields("ls-files", "-z", "--others", "--exclude-standard", *excluded)
            paths = [path for path in listed if not await self.is_never_committed(path)]
            inner = [path + _PLACEHOLDER for path in paths if path.endswith("/")]
            if not inner:
                await set_entries(git, map(self._removal, placeholders))
                return paths
            if set(inner).intersection(placeholders):
                raise GitError(f"git cannot add the files of {os.path.dirname(inner[0])}. Rename that folder.")
            await set_entries(git, (f"100644 {self._start}\t{path}" for path in inner))
            placeholders += inner

    async def is_never_committed(self, path: str) -> bool:
        """Of a path that the start does not track: whether it is carried, or is, links to or lies in an environment."""
        *folders, name = path.split("/")
        if any(f"{path}/".startswith(f"{one}/") for one in self._carry) or set(folders).intersection(NEVER_COMMITTED):
            return True
        full = self._root / path
        if full.is_symlink() and (name in NEVER_COMMITTED or self._leads_to_environment(full)):
            return True
        for depth in range(len(folders)):
            if await self._is_environment("/".join(folders[: depth + 1])):
                return True
        return False

    def _leads_to_environment(self, link: Path) -> bool:
        target = Path(os.path.realpath(link))
        sandbox = self._index.git.shell.sandbox
        return is_virtual_environment(target) or bool(sandbox and is_virtual_environment(sandbox.on_host(target)))

    async def _is_environment(self, folder: str) -> bool:
        """One in which the project tracks files is its own, such as a test's fixture."""
        if folder not in self._environments:
            looks_so = is_virtual_environment(self._root / folder)
            self._environments[folder] = looks_so and not await is_tracked(self._index.git, self._start, folder)
        return self._environments[folder]

"""Looks at a checkout through the executor's own index, and makes other checkouts in which to run its checks."""

import os
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Iterator, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

import anyio

from executor.filesystem import is_inside, temporary_tree
from executor.sandbox.launcher import Launcher, Reach
from executor.workspaces.git import objects
from executor.workspaces.git.checkout import Checkout
from executor.workspaces.git.command import Git, GitError, records
from executor.workspaces.git.index import set_entries
from executor.workspaces.git.repository import Repository
from executor.workspaces.git.submodules import GITLINK
from executor.workspaces.inspection import CleanCheckout, Survey, Version, Versions, Watch, blob_of

# Compiled Python is judged by its source's size and second, which two versions of a test can share.
_COPY = 'cp -a ./. "$1"; find "$1" -name __pycache__ -type d -prune -exec rm -rf {} +'
_TOUCH = '; git ls-tree -rz --name-only "$2" | (cd "$1"; xargs -0 touch -c -h -- 2>/dev/null || true)'
OpenClean = Callable[[Path, Launcher], Awaitable[tuple[CleanCheckout, Checkout]]]


@dataclass
class GitInspector:
    notes: Path
    _checkout: Checkout
    _repository: Repository
    _base: str
    _carry: Collection[str]
    _reach: Reach
    _launcher: Launcher
    _lock: Callable[[], AbstractAsyncContextManager[None]]
    _open_clean: OpenClean
    _tree: Callable[[], Awaitable[str]]  # of the files as they are. The caller holds the lock
    _changed: dict[str, Versions] = field(default_factory=dict)  # against the base, by tree; only the latest

    @property
    def _git(self) -> Git:
        return self._checkout.index.git

    async def base_files(self) -> dict[str, Version]:
        return await objects.files_of(self._repository.git, self._base)

    async def survey(self, watch: Watch) -> Survey:
        root = self._reach.root
        async with self._lock():
            tree = await self._tree()
            others = await self._git.fields("ls-files", "-z", "--others", "--directory")
            carried = [root / path for path in self._carry]
            watched = await anyio.to_thread.run_sync(watch, root, others)
            ignored = await self._store([path for path in watched if not is_inside(root / path, carried)])
            if tree not in self._changed:
                self._changed = {tree: await self._differences(self._base, tree)}
            return Survey(tree, self._changed[tree], ignored)

    async def _differences(self, old: str, new: str) -> Versions:
        """What makes `new` of `old`."""
        fields = await self._git.fields("diff-tree", "-r", "-z", "--no-renames", "--ignore-submodules=none", old, new)
        found: dict[str, Version | None] = {}
        for details, path in zip(fields[::2], fields[1::2], strict=True):
            _, mode, _, blob, _ = details.split()
            found[path] = objects.version_of(mode, blob)
        return found

    async def _store(self, paths: list[str]) -> Versions:
        """Files that no commit will hold, so that they can be compared and put back. A folder is only noted."""
        found = {path[:-1]: f"{GITLINK} {self._base}" for path in paths if path.endswith("/")}
        if not (files := [path for path in paths if not path.endswith("/")]):
            return found
        with self._own_index(self._git) as git:
            await git.run("update-index", "--add", "--remove", "-z", "--stdin", stdin=records(files))
            entries = (entry.split("\t", 1) for entry in await git.fields("ls-files", "-z", "--stage"))
        return found | {path: details.rpartition(" ")[0] for details, path in entries}

    @contextmanager
    def _own_index(self, git: Git) -> Iterator[Git]:
        file = self._checkout.index.work / f"index-{secrets.token_hex(4)}"
        try:
            yield git.with_variables(GIT_INDEX_FILE=str(file))
        finally:
            file.unlink(missing_ok=True)

    async def sizes(self, versions: Collection[Version]) -> dict[Version, int]:
        return await objects.sizes(self._git, versions)

    def contents(self, sizes: Mapping[Version, int]) -> AsyncIterator[tuple[Version, bytes]]:
        return objects.contents(self._git, sizes)

    @asynccontextmanager
    async def copy(self, versions: Versions, *, rebuild: bool) -> AsyncIterator[Reach]:
        # Beside the checkout, so that what its `.git` names by a relative path is still there.
        async with temporary_tree(self._reach.root.parent) as folder:
            git = replace(self._git, shell=self._git.shell.with_writable({}, [folder]))
            await git.script(_COPY + _TOUCH if rebuild else _COPY, str(folder), self._base)
            await self._write(folder, versions)
            yield replace(self._reach, copy=folder)

    @asynccontextmanager
    async def clean_checkout(self, versions: Versions) -> AsyncIterator[tuple[CleanCheckout, Launcher]]:
        async with temporary_tree(self._reach.root.parent) as folder, self._launcher.apart() as launcher:
            workspace, checkout = await self._open_clean(folder / self._reach.root.name, launcher)
            await self._write(workspace.reach.root, versions)
            await checkout.adopt({path: blob_of(one) for path, one in versions.items() if one and _is_submodule(one)})
            yield workspace, launcher

    async def put_back(self, tree: str) -> None:
        async with self._lock():
            await self._write(self._reach.root, await self._differences(await self._tree(), tree))
            if await self._tree() != tree:
                raise GitError(f"The earlier files of {self._reach.root} cannot be put back.")

    async def _write(self, root: Path, versions: Versions) -> None:
        """Git does it, in the sandbox, since the folder may hold links to anywhere."""
        shell = self._git.shell.with_writable({"GIT_WORK_TREE": str(root)}, [root])
        removed = [f"{_mode(root / path)} {self._base}\t{path}" for path, one in versions.items() if one is None]
        written = [f"{one}\t{path}" for path, one in versions.items() if one and not _is_submodule(one)]
        with self._own_index(Git(replace(shell, cwd=root))) as git:
            if removed:
                await set_entries(git, removed)
                await git.script('git read-tree --reset -u "$(git mktree </dev/null)"')
            if written:
                await set_entries(git, written)
                await git.run("checkout-index", "--all", "--force")


def _mode(path: Path) -> str:
    """Under which git removes it. It removes an empty folder only as a submodule."""
    return GITLINK if os.path.isdir(path) and not os.path.islink(path) else "100644"


def _is_submodule(version: Version) -> bool:
    return version.startswith(GITLINK)

"""A task's checkout of one repository, with a checkout of its own inside it for each submodule."""

import hashlib
import json
import os
import shlex
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import anyio

from executor.core.workspace import Revision
from executor.filesystem import has_no_link, remove_tree, write_whole
from executor.processes.shortage import is_shortage
from executor.sandbox.launcher import Launcher
from executor.sandbox.shell import Shell
from executor.workspaces.git import lfs
from executor.workspaces.git.agents_git import AgentsGit
from executor.workspaces.git.command import PACK, GitError, records
from executor.workspaces.git.filters import CannotCommit, smudge
from executor.workspaces.git.index import PrivateIndex
from executor.workspaces.git.repository import Repository
from executor.workspaces.git.settings import LFS, UserSettings, read_settings
from executor.workspaces.git.snapshot import Snapshot
from executor.workspaces.git.submodules import declared, gitlinks, submodule_repository


@dataclass(frozen=True)
class Layout:
    """Where a checkout and its submodules are."""

    launcher: Launcher
    root: Path
    final: Path  # differs from `root` while it is being made
    private: Path  # out of the agent's reach
    branch: str
    carry: tuple[str, ...] = ()


@dataclass(frozen=True)
class _State:
    start: str  # the commit that the files were checked out from
    head: str  # the last that the repository has received
    agents_head: str | None = None  # as it was at the last commit, and so already taken into account
    smudged: tuple[str, ...] = ()  # the filters that the files have been written through


class Checkout:
    """Use `open_checkout()`. The caller keeps the task's parallel steps out."""

    def __init__(
        self, layout: Layout, path: str, repository: Repository, base: str, settings: UserSettings, shell: Shell
    ) -> None:
        self._layout = layout
        self._path = path  # empty, unless this is a submodule
        self._folder = layout.root / path
        self._private = _private_folder(layout, path)
        self._repository = repository
        self._base = base
        self._settings = settings
        self._shell = shell
        self.index = PrivateIndex(self._private, shell, settings)
        self._agents = AgentsGit(shell, repository, self.index)
        self._links: dict[str, str] = {}
        self._inner: dict[str, Checkout] = {}
        self._lacks_lfs = ""
        self._lacks_submodules: list[str] = []

    @property
    def head(self) -> str:
        return self._state.head

    @property
    def readable(self) -> list[Path]:
        """What the agent's git borrows."""
        inner = (path for one in self._inner.values() for path in one.readable)
        return [*_borrowed(self._settings), *inner]

    @property
    def lacks(self) -> list[str]:
        """A sentence for each part of the repository's content that could not be had just now."""
        inner = (sentence for one in self._inner.values() for sentence in one.lacks)
        return [sentence for sentence in (self._lacks_lfs, *self._lacks_submodules, *inner) if sentence]

    async def _save(self, state: _State) -> None:
        await anyio.to_thread.run_sync(write_whole, self._private / "state.json", json.dumps(asdict(state)))
        self._state = state

    def reload(self) -> None:
        """A parallel step may have committed since this one opened the checkout."""
        self._state = self._load()
        for inner in self._inner.values():
            inner.reload()

    def _load(self) -> _State:
        return _State(**json.loads((self._private / "state.json").read_text()))

    async def open(self, head: str) -> None:
        """An empty folder is filled."""
        self.index.write(head)
        stored = None
        with suppress(FileNotFoundError):
            stored = self._state = self._load()
        if stored:
            await self._smudge()
        else:
            await self._begin(head)
        if self._state != stored:
            await self._save(self._state)
        await self._open_submodules()

    async def _begin(self, head: str) -> None:
        """Files that are there already, as the first release made them, are taken as they are."""
        new = not os.path.lexists(self._folder / ".git") and bool(self._path or not os.listdir(self._folder))
        self._state = _State(head if new else self._base, head)
        await self._fetch_files(self._state.start)
        await self.index.check_out(self._state.start, files=new)
        await self._smudge()
        if new:
            await self.index.copy_start()
            await self._install_agents_git()

    async def _fetch_files(self, commit: str) -> None:
        if self._settings.promisor:
            await self._repository.fetch_missing(commit, self._settings.promisor)

    async def _smudge(self) -> None:
        """With each filter that is new, or that lacked content the last time."""
        for name in self._settings.filters:
            if name in self._state.smudged:
                continue
            if lacks := await smudge(name, self.index, self._repository, self._settings, self._state.start):
                self._lacks_lfs = lacks
            else:
                self._state = replace(self._state, smudged=(*self._state.smudged, name))

    async def _install_agents_git(self) -> None:
        branch = None if self._path else self._layout.branch
        final = self._layout.final / self._path
        await self._agents.install(self._settings, self._private / "agents", final, branch, self.head)

    async def _open_submodules(self) -> None:
        self._links = await gitlinks(self._repository, self._state.start)
        at_base = self._links and await gitlinks(self._repository, self._base)
        self._inner = {}
        self._lacks_submodules = []
        for path, commit in self._links.items():
            name = os.path.join(self._path, path)
            try:
                inner = await submodule_repository(self._repository, self._base, path, commit)
                if inner is None or not _is_folder(self._layout.root, name):
                    continue
                await inner.prepare(commit)
                if not await inner.has(commit):
                    raise GitError(f"{inner.path} lacks its commit {commit}. Fetch that there.")
            except GitError as error:
                if is_shortage(error):
                    raise
                self._lacks_submodules.append(f"The submodule {name} is empty. {error.message}")
                continue
            self._inner[path] = await open_checkout(self._layout, inner, at_base.get(path, commit), commit, name)

    async def snapshot(self, message: str, *, alone: bool = False) -> Snapshot:
        """Of the files as they are now. Edits in a submodule are committed there, with this message."""
        carry = () if self._path else self._layout.carry
        snapshot = Snapshot(self.index, self._folder, self._state.start, self._settings.filters, carry)
        await snapshot.take(await self._commit_submodules(message, alone=alone))
        return snapshot

    async def _commit_submodules(self, message: str, *, alone: bool) -> dict[str, str | None]:
        found: dict[str, str | None] = {}
        named = set(self._links)
        if self._links:
            with suppress(GitError):
                named = set(await declared(self.index.git, "--file", ".gitmodules"))
        for path, commit in self._links.items():
            name = os.path.join(self._path, path)
            folder = self._folder / path
            if not _is_folder(self._layout.root, name) or (path not in named and os.listdir(folder)):
                found[path] = None
            elif path in self._inner and not os.listdir(folder):  # as after `git submodule deinit`
                found[path] = self._inner[path].head
            elif path in self._inner:
                found[path] = (await self._inner[path].commit(message, alone=alone)).head
            elif os.listdir(folder):
                own = AgentsGit(replace(self._shell, cwd=folder), self._repository, self.index)
                if not await own.is_clean_at(commit):
                    cure = f"Run `git submodule update --init {shlex.quote(name)}` in your checkout"
                    if self._repository.mirror_of:
                        cure = "Mend what its warning says"
                    hint = f"{cure}, then unblock the task."
                    raise CannotCommit(f"The task has changed the submodule {name}, which this host lacks. {hint}")
        return found

    async def commit(self, message: str, *, alone: bool) -> Revision:
        """The head, which the repository then has with all its content. `alone`: nothing is running in the checkout."""
        try:
            return await self._commit(message, alone=alone)
        except (GitError, OSError):
            with suppress(OSError):
                await anyio.to_thread.run_sync(self.index.clear)
            raise

    async def _commit(self, message: str, *, alone: bool) -> Revision:
        git = self.index.git
        snapshot = await self.snapshot(message, alone=alone)
        state = self._state
        head = state.head
        known = {state.start, state.head}
        agents_head = await self._agents.head()
        if agents_head and agents_head not in (state.head, state.agents_head):
            known.update((await self._repository.names()).values())
            floor = None if self._path else state.start  # a submodule may be set to any commit
            if await self._agents.take_commits(agents_head, floor, known, snapshot):
                head = agents_head
        if snapshot.tree != await git.run("rev-parse", f"{head}^{{tree}}"):
            head = await git.run(
                "commit-tree", "--no-gpg-sign", "-p", head, snapshot.tree, stdin=f"{message}\n".encode()
            )
        await self.store_lfs(snapshot)
        if head != state.head:
            revisions = records([head, *(f"^{commit}" for commit in known)], "\n")
            async with git.stream(*PACK, stdin=revisions) as pack:
                await self._repository.receive(pack, head)
        if (head, agents_head) != (state.head, state.head):
            await self._save(replace(state, head=head, agents_head=agents_head))
            await self._move_agents_git(alone=alone)
        return Revision(head, snapshot.tree)

    async def _move_agents_git(self, *, alone: bool) -> None:
        if not await self._agents.follow(self.head) and alone:
            with suppress(GitError):
                await self._install_agents_git()

    async def store_lfs(self, snapshot: Snapshot) -> None:
        """Put the content of the LFS files that have changed into the repository's store."""
        if paths := set(snapshot.lfs_paths):
            entries = (entry.split("\t", 1) for entry in await self.index.git.fields("ls-files", "-z", "--stage"))
            blobs = (details.split()[1] for details, path in entries if path in paths)
            for digest in await lfs.pointed_to(self.index.git, blobs):
                await lfs.copy(digest, self.index.lfs_store, self._settings.lfs_store)

    async def paths_not_in(self, commit: str, snapshot: Snapshot) -> list[str]:
        """The files of which the commit has no copy."""
        options = ("-r", "-z", "--name-only", "--diff-filter=d")
        return await self.index.git.fields("diff-tree", *options, commit, snapshot.tree)

    async def side_work(self) -> list[str]:
        """What the agent has stashed, or committed to a branch that it then left."""
        found = [f"{self._path} {ref}".lstrip() for ref in await self._agents.side_work()]
        for inner in self._inner.values():
            found += await inner.side_work()
        return found

    async def adopt(self, submodules: Mapping[str, str]) -> None:
        """Of a checkout that is thrown away: set these submodules to these commits, and show the files as committed."""
        for path in submodules.keys() & self._inner.keys():
            await self._inner[path].switch(submodules[path], keep_changes=False)
        await self._agents.commit_all()

    async def switch(self, commit: str, *, keep_changes: bool) -> None:
        """Make the files those of a commit; ignored ones stay. Raises GitError where changes are in the way."""
        await self._fetch_files(commit)
        await self.snapshot("Work that was left behind")
        if LFS in self._settings.filters and await self.index.under_filter(LFS):
            with suppress(GitError):
                await lfs.fetch(self._repository, commit)
        await self.index.switch(self.head if keep_changes else None, commit)
        await self._save(replace(self._state, start=commit, head=commit, agents_head=await self._agents.head()))
        await self.index.copy_start()
        await self._move_agents_git(alone=True)
        await self._open_submodules()
        for path, inner in self._inner.items():
            if inner.head != self._links[path] or not keep_changes:
                await inner.switch(self._links[path], keep_changes=keep_changes)


async def open_checkout(layout: Layout, repository: Repository, base: str, head: str, path: str = "") -> Checkout:
    """In a folder that exists."""
    settings = await read_settings(repository)
    shell = await layout.launcher.bare_shell(layout.root, [_private_folder(layout, path), *_borrowed(settings)])
    checkout = Checkout(layout, path, repository, base, settings, replace(shell, cwd=layout.root / path))
    await checkout.open(head)
    return checkout


async def create_checkout(layout: Layout, repository: Repository, base: str, head: str) -> None:
    """Whole or not at all."""
    draft = layout.root.with_suffix(".partial")
    for folder in (draft, layout.private):
        await anyio.to_thread.run_sync(remove_tree, folder)
    draft.mkdir()
    await open_checkout(replace(layout, root=draft), repository, base, head)
    draft.rename(layout.root)


def _private_folder(layout: Layout, path: str) -> Path:
    return layout.private / hashlib.sha256(os.fsencode(path)).hexdigest()[:12]


def _borrowed(settings: UserSettings) -> list[Path]:
    return [*settings.object_folders, settings.lfs_store / "objects"]


def _is_folder(root: Path, path: str) -> bool:
    """With no link on the way to it."""
    return os.path.isdir(root / path) and has_no_link(root / path, root)

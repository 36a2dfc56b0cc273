"""Finds a task's repository on this host, and the commit that a new task starts from."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from executor.core.errors import Invalid, suggest
from executor.core.kinds import WorkspaceKind
from executor.core.text import Masker
from executor.core.workspace import Revision, WorkspaceRecord, is_url
from executor.processes.children import Processes
from executor.settings.live import LiveConfig
from executor.state_folder import StateFolder
from executor.workspaces.git.command import Git, GitError, object_format
from executor.workspaces.git.index import filters_of
from executor.workspaces.git.repository import Repository
from executor.workspaces.git.settings import LFS


@dataclass
class Repositories:
    _config: LiveConfig
    _state: StateFolder
    host: str

    def at(self, path: Path, processes: Processes) -> Repository:
        """One of the user's, on this host."""
        config = self._config.current
        forges = tuple(config.forges.values())
        return Repository(processes, config.environ, self._state.repositories, path, forges=forges)

    def of(self, record: WorkspaceRecord, processes: Processes) -> Repository:
        location = record.repository or ""
        repository = self.at(Path(location), processes)
        if record.origin == self.host:
            return repository
        return repository.mirror(location, record.base or "")

    async def pin(self, location: str, ref: str | None, processes: Processes) -> WorkspaceRecord:
        """A workspace whose base is the commit that `ref` names now."""
        name = ref or "HEAD"
        if location.startswith("-") or name.startswith("-"):
            raise GitError("A repository or a ref cannot start with a dash.")
        if Masker().mask(location) != location:
            raise GitError("The repository's URL holds a password. Use a git credential helper or SSH instead.")
        origin = None
        if is_url(location):
            repository = await self._mirror(location, processes)
            names = await _fetched(repository, name)
        else:
            origin = self.host
            location = await _root_of(self.at(Path(location), processes))
            repository = self.at(Path(location), processes)
            names = [name]
        for one in names:
            with suppress(GitError):
                base = await repository.git.run("rev-parse", "--verify", "-q", f"{one}^{{commit}}")
                tree = await repository.git.run("log", "-1", "--format=%T", base, "--")  # a partial clone may lack it
                record = WorkspaceRecord(WorkspaceKind.GIT, repository=location, origin=origin, host=origin, base=base)
                return record.at(Revision(base, tree))
        hint = "Make a first commit."
        if ref:
            known = [one.split("/", 2)[2] for one in await repository.names()]
            hint = "Check its name." + suggest(ref, known)
            if f"origin/{ref}" in known:
                hint = f'Did you mean "origin/{ref}"?'
        raise GitError(f'{location} has no commit "{name}". {hint}')

    async def _mirror(self, url: str, processes: Processes) -> Repository:
        """With the branches and tags that the URL has now. The length of its ids tells its object format."""
        anywhere = self.at(self._state.path, processes)
        listing = await anywhere.online.run("ls-remote", url, "HEAD", "refs/heads/*")
        any_commit = listing.partition("\t")[0]
        repository = anywhere.mirror(url, any_commit)
        await repository.create(any_commit)
        await repository.fetch_names()
        return repository

    async def has_uncommitted_changes(self, repository: Repository, base: str) -> bool:
        """To tracked files. Git reads them under empty settings, since the repository's could name a filter to run."""
        with suppress(Invalid, OSError, ValueError), self._state.temporary_folder() as empty:
            paths = ("rev-parse", "--path-format=absolute", "--git-path", "index", "--git-path", "objects")
            index, objects = (await repository.git.run(*paths)).splitlines()
            git = repository.git.with_variables(
                GIT_CONFIG_GLOBAL=os.devnull, GIT_CONFIG_NOSYSTEM="1", GIT_DIR=str(empty)
            )
            await git.run("init", "-q", "--bare", "--template=", f"--object-format={object_format(base)}")
            Path(empty, "HEAD").write_text(base)
            git = git.with_variables(GIT_WORK_TREE=".", GIT_INDEX_FILE=index, GIT_OBJECT_DIRECTORY=objects)
            options = ("--porcelain", "-z", "--no-renames", "--untracked-files=no", "--ignore-submodules")
            changes = os.path.exists(index) and await git.fields("--no-optional-locks", "status", *options)
            return bool(changes and set(changes) - await _merely_touched(git, changes))
        return False


async def _merely_touched(git: Git, changes: list[str]) -> set[str]:
    """Without their filter, LFS and git-crypt files all seem changed. So for them only the size counts."""
    filters = await filters_of(git, [change[3:] for change in changes if change.startswith(" M")])
    if not (paths := {path for path, name in filters.items() if name in (LFS, "git-crypt")}):
        return set()
    sizes = re.findall(r"(?s)([^\0]+)\0.*?size: (\d+)\tflags: \w+\n", await git.run("ls-files", "-z", "--debug") + "\n")
    return {
        f" M {path}" for path, size in sizes if path in paths and (git.shell.cwd / path).stat().st_size == int(size)
    }


async def _fetched(mirror: Repository, ref: str) -> list[str]:
    """What `ref` may mean in the mirror. The remote itself knows no such name as `main~2` or a short id."""
    with suppress(GitError):
        return [await mirror.fetch(ref)]
    return [f"refs/remotes/origin/{ref}", ref]


async def _root_of(inside: Repository) -> str:
    folder = inside.path
    try:
        bare = await inside.git.run("rev-parse", "--is-bare-repository") == "true"
    except GitError as error:  # git exits with 128 for both, and its locale is C
        if "not a git repository" in error.message:
            hint = "Run `git init` and commit, or use a folder."
            raise GitError(f"{folder} is not in a git repository. {hint}") from None
        if found := re.search(r"safe\.directory '?(.+?)'?$", error.message):
            hint = f"If you trust it, run as root: git config --system --add safe.directory '{found[1]}'"
            raise GitError(f"Git refuses {folder}, because the node's user does not own it. {hint}") from None
        raise
    return await inside.git.run("rev-parse", "--absolute-git-dir" if bare else "--show-toplevel")

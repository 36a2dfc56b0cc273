"""Finds a task's repository on this host, and the commit that a new task starts from."""

import hashlib
import os
import re
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import anyio

from executor.core.kinds import WorkspaceKind
from executor.core.state import WorkspaceRecord, is_url
from executor.core.text import Masker
from executor.settings.live import LiveConfig
from executor.workspaces.git.command import Git, GitError, object_format
from executor.workspaces.git.repository import Repository

FETCH_TIMEOUT_S = 600


@dataclass
class Repositories:
    _config: LiveConfig
    _mirrors: Path
    _host: str

    @property
    def _git(self) -> Git:
        return Git(self._config.current.environ)

    def of(self, location: str, origin: str | None) -> Repository:
        """`origin` is the host on which `location` is a path."""
        if origin == self._host:
            return Repository(self._git, Path(location))
        digest = hashlib.sha256(location.encode()).hexdigest()[:16]
        return Repository(self._git, self._mirrors / f"{digest}.git", mirror_of=location)

    async def pin(self, location: str, ref: str | None, push: bool) -> WorkspaceRecord:
        """A workspace whose base is the commit that `ref` names now."""
        name = ref or "HEAD"
        if location.startswith("-") or name.startswith("-"):
            raise GitError("A repository or a ref cannot start with a dash.")
        if Masker().mask(location) != location:
            raise GitError("The repository's URL holds a password. Use a git credential helper or SSH instead.")
        if is_url(location):
            repository = self.of(location, None)
            with anyio.move_on_after(FETCH_TIMEOUT_S) as limit:
                name = await repository.fetch(name)
            if limit.cancelled_caught:
                raise GitError(f"Fetching {location} took more than ten minutes.")
        else:
            location = await self._root_of(location)
            repository = self.of(location, self._host)
        try:
            base, tree = (await repository.run("rev-parse", f"{name}^{{commit}}", f"{name}^{{tree}}")).split()
        except (GitError, ValueError):
            hint = "Check its name." if ref else "Make a first commit."
            raise GitError(f'{location} has no commit "{ref or "HEAD"}". {hint}') from None
        push = push and is_url(location)
        return WorkspaceRecord(WorkspaceKind.GIT, repository=location, base=base, head=base, tree=tree, push=push)

    async def _root_of(self, folder: str) -> str:
        try:
            bare = await self._git.run(folder, "rev-parse", "--is-bare-repository") == "true"
        except GitError as error:  # git exits with 128 for both, and its locale is C
            if "not a git repository" in error.message:
                hint = "Run `git init` and commit, or use a folder."
                raise GitError(f"{folder} is not in a git repository. {hint}") from None
            if found := re.search(r"dubious ownership in repository at ('.+?')", error.message):
                hint = f"If you trust it, run as root: git config --system --add safe.directory {found[1]}"
                raise GitError(f"Git refuses {folder}, because the node's user does not own it. {hint}") from None
            raise
        return await self._git.run(folder, "rev-parse", "--absolute-git-dir" if bare else "--show-toplevel")

    async def has_uncommitted_changes(self, folder: str, base: str) -> bool:
        """To tracked files. Git reads them under empty settings, since the repository's could name a filter to run."""
        with suppress(GitError, OSError, ValueError), tempfile.TemporaryDirectory() as empty:
            paths = ("rev-parse", "--path-format=absolute", "--git-path", "index", "--git-path", "objects")
            index, objects = (await self._git.run(folder, *paths)).splitlines()
            more = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1", "GIT_DIR": empty}
            await self._git.run(empty, "init", "-q", "--bare", "--template=", object_format(base), more=more)
            Path(empty, "HEAD").write_text(base)
            more |= {"GIT_WORK_TREE": ".", "GIT_INDEX_FILE": index, "GIT_OBJECT_DIRECTORY": objects}
            status = ("--no-optional-locks", "status", "--porcelain", "--untracked-files=no", "--ignore-submodules")
            return os.path.exists(index) and bool(await self._git.run(folder, *status, more=more))
        return False

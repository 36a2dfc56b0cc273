"""Git workspaces.

A task works in a checkout with a `.git` of its own, which borrows the objects of its source: the user's repository,
or our mirror of a URL. The agent can write all of the checkout, so once it exists, git runs there only as confined as
the agent is. Commits reach the source as a bundle, which is mere data.
"""

import hashlib
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import anyio

from executor.core.errors import Invalid
from executor.core.kinds import WorkspaceKind
from executor.core.state import Revision, WorkspaceRecord, is_url
from executor.core.text import Masker, one_line
from executor.filesystem import file_lock, remove_tree
from executor.processes.environment import inheritable
from executor.state_folder import StateFolder

# No setting or hook in a repository may make git run a program on our behalf.
_INERT = {
    "core.hooksPath": "/dev/null",
    "core.fsmonitor": "false",
    "core.alternateRefsCommand": "true",
    "gc.auto": "0",
    "maintenance.auto": "false",
}
_KEPT = re.compile("GIT_(SSH|SSL|ASKPASS|CONFIG_(GLOBAL|SYSTEM|NOSYSTEM)|EXEC)")
_IDENTITY = {"user.name": "executor", "user.email": "executor@localhost"}
_NEVER_COMMITTED = ".venv/\n__pycache__/\nnode_modules/\n"
MAX_DIFF_LENGTH = 20_000_000


class GitError(Invalid):
    def __init__(self, message: str) -> None:
        super().__init__("git_failed", message)


def git_environment(environ: Mapping[str, str], *, online: bool = False) -> dict[str, str]:
    """Only a command that talks to a remote gets the variables that look secret, for its credential helpers."""
    environ = environ if online else inheritable(environ, ())
    env = {k: v for k, v in environ.items() if _KEPT.match(k) or not k.startswith(("GIT_", "EXECUTOR_"))}
    for number, (key, value) in enumerate(_INERT.items()):
        env |= {f"GIT_CONFIG_KEY_{number}": key, f"GIT_CONFIG_VALUE_{number}": value}
    env |= {} if online else {"GIT_ALLOW_PROTOCOL": ""}
    return env | {"GIT_CONFIG_COUNT": str(len(_INERT)), "GIT_TERMINAL_PROMPT": "0", "LC_ALL": "C"}


def _object_format(commit: str) -> str:
    return f"--object-format={'sha256' if len(commit) == 64 else 'sha1'}"


class Git:
    """Git on repositories that no agent of a git workspace can write."""

    def __init__(self, state: StateFolder, host: str, environ: Mapping[str, str]) -> None:
        self._state = state
        self._host = host
        self.environ = environ

    async def run(self, folder: Path | str, *args: str, online: bool = False, more: Mapping[str, str] = {}) -> str:
        """Raises GitError."""
        env = {**git_environment(self.environ, online=online), **more}
        try:
            done = await anyio.run_process(
                ["git", "-C", str(folder), *args],
                env=env,
                check=False,
                stdin=subprocess.DEVNULL,
                start_new_session=True,
            )
        except OSError as error:
            raise GitError(f"Cannot run git ({error.strerror}). Git workspaces need it installed.") from None
        if done.returncode:
            detail = one_line(Masker().mask(done.stderr.decode(errors="replace")), 400)
            raise GitError(f"git {args[0]} failed in {folder}: {detail or f'exit code {done.returncode}'}")
        return done.stdout.decode(errors="replace").rstrip("\n")

    def source(self, workspace: WorkspaceRecord) -> Path:
        """The repository on this host that holds the task's branch."""
        repository = workspace.repository or ""
        if workspace.origin != self._host:
            return self._state.path / "repositories" / f"{hashlib.sha256(repository.encode()).hexdigest()[:16]}.git"
        return Path(repository)

    async def pin(self, repository: str, ref: str | None, push: bool) -> WorkspaceRecord:
        """A workspace whose base is the commit that `ref` names now."""
        if repository.startswith("-") or (ref or "").startswith("-"):
            raise GitError("A repository or a ref cannot start with a dash.")
        if Masker().mask(repository) != repository:
            raise GitError("The repository's URL holds a password. Use a git credential helper or SSH instead.")
        if is_url(repository):
            with anyio.move_on_after(600) as limit:
                source = await self._fetch(WorkspaceRecord(WorkspaceKind.GIT, repository=repository), ref or "HEAD")
            if limit.cancelled_caught:
                raise GitError(f"Fetching {repository} took more than ten minutes.")
            folder, name = source
        else:
            bare = await self._inside(repository) == "true"
            repository = await self.run(repository, "rev-parse", "--absolute-git-dir" if bare else "--show-toplevel")
            folder = Path(repository)
            name = ref or "HEAD"
        try:
            base, tree = (await self.run(folder, "rev-parse", f"{name}^{{commit}}", f"{name}^{{tree}}")).split()
        except (GitError, ValueError):
            hint = "Check its name." if ref else "Make a first commit."
            raise GitError(f'{repository} has no commit "{ref or "HEAD"}". {hint}') from None
        return WorkspaceRecord(
            WorkspaceKind.GIT, repository=repository, base=base, head=base, tree=tree, push=push and is_url(repository)
        )

    async def has_uncommitted_changes(self, workspace: WorkspaceRecord) -> bool:
        """To tracked files. Git reads them under empty settings, since the repository's could name a filter to run."""
        repository = workspace.repository or ""
        base = workspace.base or ""
        with suppress(GitError, OSError, ValueError), tempfile.TemporaryDirectory() as empty:
            paths = ("rev-parse", "--path-format=absolute", "--git-path", "index", "--git-path", "objects")
            index, objects = (await self.run(repository, *paths)).splitlines()
            more = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1", "GIT_DIR": empty}
            await self.run(empty, "init", "-q", "--bare", "--template=", _object_format(base), more=more)
            Path(empty, "HEAD").write_text(base)
            more |= {"GIT_WORK_TREE": ".", "GIT_INDEX_FILE": index, "GIT_OBJECT_DIRECTORY": objects}
            status = ("--no-optional-locks", "status", "--porcelain", "--untracked-files=no", "--ignore-submodules")
            return os.path.exists(index) and bool(await self.run(repository, *status, more=more))
        return False

    async def _inside(self, folder: str) -> str:
        try:
            return await self.run(folder, "rev-parse", "--is-bare-repository")
        except GitError as error:
            if "not a git repository" in error.message:
                hint = "Run `git init` and commit, or use a folder."
                raise GitError(f"{folder} is not in a git repository. {hint}") from None
            if found := re.search(r"dubious ownership in repository at ('.+?')", error.message):
                hint = f"If you trust it, run as root: git config --system --add safe.directory {found[1]}"
                raise GitError(f"Git refuses {folder}, because the node's user does not own it. {hint}") from None
            raise

    async def ready_source(self, workspace: WorkspaceRecord) -> Path:
        """The source, made if it is a mirror, and with the base in it if a URL can supply that."""
        if workspace.origin == self._host:
            return self.source(workspace)
        source = await self._mirror(workspace)
        if is_url(workspace.repository or "") and not await self.has(source, workspace.base or ""):
            await self._fetch(workspace, workspace.base or "")
        return source

    async def _mirror(self, workspace: WorkspaceRecord) -> Path:
        source = self.source(workspace)
        source.parent.mkdir(exist_ok=True)
        async with file_lock(source.with_suffix(".turn")):
            if not (source / "HEAD").exists():
                await self.run(source.parent, "init", "-q", "--bare", "--template=", str(source))
        return source

    async def _fetch(self, workspace: WorkspaceRecord, ref: str) -> tuple[Path, str]:
        source = await self._mirror(workspace)
        url = workspace.repository or ""
        async with file_lock(source.with_suffix(".turn")):
            await self.run(source, "fetch", "-q", "--no-tags", url, f"+{ref}:refs/executor/fetched", online=True)
            return source, await self.run(source, "rev-parse", "refs/executor/fetched")

    async def has(self, source: Path, commit: str) -> bool:
        try:
            await self.run(source, "cat-file", "-e", f"{commit}^{{commit}}")
        except GitError:
            return False
        return True

    async def objects(self, workspace: WorkspaceRecord) -> Path:
        common = await self.run(self.source(workspace), "rev-parse", "--path-format=absolute", "--git-common-dir")
        return Path(common) / "objects"

    async def borrowed_folders(self, workspace: WorkspaceRecord) -> list[Path]:
        """Where a checkout's borrowed objects are. Asked of the source, since the agent can write the checkout."""
        objects = await self.objects(workspace)
        further = objects / "info" / "alternates"
        lines = further.read_text().splitlines() if further.exists() else []
        return [objects, *(objects / line for line in lines if line.endswith("/objects"))]

    async def check_out(self, workspace: WorkspaceRecord, path: Path) -> None:
        """Make the checkout, whole or not at all, at the workspace's head."""
        assert workspace.base and workspace.head and workspace.branch
        source = await self.ready_source(workspace)
        objects = await self.objects(workspace)
        draft = path.with_suffix(".partial")
        shallow = objects.parent / "shallow"
        await anyio.to_thread.run_sync(remove_tree, draft)
        init = ("init", "-q", "--template=", _object_format(workspace.base), "-b", workspace.branch, str(draft))
        await self.run(path.parent, *init)
        if workspace.origin != self._host:  # a mirror moves with the state folder, as the checkout does
            objects = Path(os.path.relpath(objects, draft.resolve() / ".git" / "objects"))
        for name, content in (("objects/info/alternates", f"{objects}\n"), ("info/exclude", _NEVER_COMMITTED)):
            (draft / ".git" / name).parent.mkdir(exist_ok=True)
            (draft / ".git" / name).write_text(content)
        with suppress(FileNotFoundError):
            shutil.copy(shallow, draft / ".git")
        for key, fallback in _IDENTITY.items():
            await self.run(draft, "config", key, await self.run(source, "config", "--default", "", key) or fallback)
        await self.run(draft, "reset", "-q", "--hard", workspace.head)
        await self.ensure_branch(workspace)
        draft.rename(path)

    async def ensure_branch(self, workspace: WorkspaceRecord) -> None:
        if not await self._tip(source := self.source(workspace), workspace.branch or ""):
            await self.run(source, "update-ref", f"refs/heads/{workspace.branch}", workspace.head or "", "")

    async def revision(self, workspace: WorkspaceRecord, commit: str) -> Revision:
        return Revision(commit, await self.run(await self.ready_source(workspace), "rev-parse", f"{commit}^{{tree}}"))

    async def added_commits(self, workspace: WorkspaceRecord) -> str | None:
        """The tip of the task's branch, if the user has committed on top of the task's work."""
        source = self.source(workspace)
        tip = await self._tip(source, workspace.branch or "")
        if tip in ("", workspace.head) or await self.run(source, "rev-list", "-1", workspace.head or "", f"^{tip}"):
            return None
        return tip

    async def _tip(self, source: Path, branch: str) -> str:
        return await self.run(source, "for-each-ref", "--format=%(objectname)", f"refs/heads/{branch}")

    async def receive(self, workspace: WorkspaceRecord, bundle: Path, head: str) -> None:
        """Take a bundle's objects into the source, and check that all of `head` is there."""
        await self.run(self.source(workspace), "bundle", "unbundle", str(bundle))
        await self.run(self.source(workspace), "rev-list", "--quiet", "--objects", head, "--not", "--all")

    async def publish(self, workspace: WorkspaceRecord, head: str) -> None:
        """Move the task's branch to `head`, unless that would lose the user's commits or touch their checkout."""
        source = self.source(workspace)
        ref = f"refs/heads/{workspace.branch}"
        tip = await self._tip(source, workspace.branch or "")
        checked_out = f"branch {ref}" in (await self.run(source, "worktree", "list", "--porcelain")).splitlines()
        if checked_out and tip != head:
            raise GitError(f"{workspace.branch} is checked out in {source}, so it was not moved to {head}.")
        if tip not in ("", workspace.head) and await self.run(source, "rev-list", "-1", tip, f"^{head}"):
            raise GitError(f"{workspace.branch} has commits that the task lacks, so it was not moved to {head}.")
        await self.run(source, "update-ref", ref, head, tip)
        if workspace.push:
            force = "+" if tip == workspace.head else ""
            await self.run(source, "push", "-q", workspace.repository or "", f"{force}{ref}:{ref}", online=True)

    async def diff(self, workspace: WorkspaceRecord) -> str:
        args = ("diff", "--no-ext-diff", "--no-textconv", "--no-color", "--src-prefix=a/", "--dst-prefix=b/")
        text = await self.run(self.source(workspace), *args, f"{workspace.base}", f"{workspace.head}", "--")
        if len(text) > MAX_DIFF_LENGTH:
            raise GitError(f"The diff is over {MAX_DIFF_LENGTH:,} characters. Read it with git, on {workspace.branch}.")
        return text and text + "\n"

"""The repository on this host that holds a task's branch: the user's own, or our mirror of one that is elsewhere."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

import anyio

from executor.core.state import Revision, WorkspaceRecord, is_url
from executor.filesystem import file_lock
from executor.workspaces.git.command import Git, GitError, git_environment
from executor.workspaces.transfer import pack

MAX_DIFF_LENGTH = 20_000_000


@dataclass(frozen=True)
class Branch:
    """A task's branch, as its record has it."""

    name: str
    base: str
    head: str
    push: bool

    @classmethod
    def of(cls, record: WorkspaceRecord) -> "Branch":
        assert record.branch and record.base and record.head
        return cls(record.branch, record.base, record.head, record.push)

    @property
    def ref(self) -> str:
        return f"refs/heads/{self.name}"


@dataclass(frozen=True)
class Repository:
    git: Git
    path: Path
    mirror_of: str | None = None  # a URL, or a path on another host

    async def run(self, *args: str, online: bool = False) -> str:
        return await self.git.run(self.path, *args, online=online)

    async def prepare(self, base: str) -> None:
        """Make it if it is a mirror, with the base in it if a URL can supply that."""
        if self.mirror_of:
            await self._create_mirror()
            if is_url(self.mirror_of) and not await self.has(base):
                await self.fetch(base)

    async def _create_mirror(self) -> None:
        self.path.parent.mkdir(exist_ok=True)
        async with file_lock(self.path.with_suffix(".turn")):
            if not (self.path / "HEAD").exists():
                await self.git.run(self.path.parent, "init", "-q", "--bare", "--template=", str(self.path))

    async def fetch(self, ref: str) -> str:
        """What `ref` names at the mirrored URL, once that is here."""
        await self._create_mirror()
        async with file_lock(self.path.with_suffix(".turn")):
            await self.run(
                "fetch", "-q", "--no-tags", self.mirror_of or "", f"+{ref}:refs/executor/fetched", online=True
            )
            return await self.run("rev-parse", "refs/executor/fetched")

    async def has(self, commit: str) -> bool:
        try:
            await self.run("cat-file", "-e", f"{commit}^{{commit}}")
        except GitError:
            return False
        return True

    async def revision(self, commit: str) -> Revision:
        return Revision(commit, await self.run("rev-parse", f"{commit}^{{tree}}"))

    async def objects(self) -> Path:
        return Path(await self.run("rev-parse", "--path-format=absolute", "--git-common-dir")) / "objects"

    async def object_folders(self) -> list[Path]:
        """Where a checkout's borrowed objects are. Asked here, since the agent can write the checkout."""
        objects = await self.objects()
        further = objects / "info" / "alternates"
        lines = further.read_text().splitlines() if further.exists() else []
        return [objects, *(objects / line for line in lines if line.endswith("/objects"))]

    async def _tip(self, branch: Branch) -> str:
        return await self.run("for-each-ref", "--format=%(objectname)", branch.ref)

    async def ensure(self, branch: Branch) -> None:
        if not await self._tip(branch):
            await self.run("update-ref", branch.ref, branch.head, "")

    async def added_commits(self, branch: Branch) -> str | None:
        """The tip of the branch, if the user has committed on top of the task's work."""
        tip = await self._tip(branch)
        if tip in ("", branch.head) or await self.run("rev-list", "-1", branch.head, f"^{tip}"):
            return None
        return tip

    async def pack(self, branch: Branch, *, with_base: bool) -> bytes:
        """A bundle of the branch, or nothing if that would be empty."""
        await self.ensure(branch)
        revisions = [branch.ref] if with_base else [branch.ref, f"^{branch.base}"]
        if not await self.run("rev-list", "-1", *revisions):
            return b""
        argv = ["git", "-C", str(self.path), "bundle", "create", "-q", "-", *revisions]
        return await pack(argv, git_environment(self.git.environ))

    async def unpack(self, archive: bytes, head: str) -> None:
        if archive:
            with tempfile.NamedTemporaryFile() as bundle:
                await anyio.Path(bundle.name).write_bytes(archive)
                await self.receive(Path(bundle.name), head)

    async def receive(self, bundle: Path, head: str) -> None:
        """Take in a bundle's objects, and check that all of `head` is there."""
        await self.run("bundle", "unbundle", str(bundle))
        await self.run("rev-list", "--quiet", "--objects", head, "--not", "--all")

    async def publish(self, branch: Branch, head: str) -> None:
        """Move the branch to `head`, unless that would lose the user's commits or touch their checkout."""
        tip = await self._tip(branch)
        checked_out = f"branch {branch.ref}" in (await self.run("worktree", "list", "--porcelain")).splitlines()
        if checked_out and tip != head:
            raise GitError(f"{branch.name} is checked out in {self.path}, so it was not moved to {head}.")
        if tip not in ("", branch.head) and await self.run("rev-list", "-1", tip, f"^{head}"):
            raise GitError(f"{branch.name} has commits that the task lacks, so it was not moved to {head}.")
        await self.run("update-ref", branch.ref, head, tip)
        if branch.push:
            force = "+" if tip == branch.head else ""
            await self.run("push", "-q", self.mirror_of or "", f"{force}{branch.ref}:{branch.ref}", online=True)

    async def diff(self, branch: Branch) -> str:
        options = ("--no-ext-diff", "--no-textconv", "--no-color", "--src-prefix=a/", "--dst-prefix=b/")
        text = await self.run("diff", *options, branch.base, branch.head, "--")
        if len(text) > MAX_DIFF_LENGTH:
            raise GitError(f"The diff is over {MAX_DIFF_LENGTH:,} characters. Read it with git, on {branch.name}.")
        return text and text + "\n"

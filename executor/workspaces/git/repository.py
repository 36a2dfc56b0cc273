"""The repository on this host that holds a task's branch: the user's own, or our mirror of one that is elsewhere."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import anyio

from executor.core.workspace import Revision, is_url
from executor.filesystem import file_lock, temporary_folder
from executor.processes.children import Processes
from executor.sandbox.shell import Shell
from executor.settings.forges import ForgeSite
from executor.workspaces.git.command import Git, GitError, Input, git_environment, object_format, records
from executor.workspaces.git.credentials import with_tokens

FETCH_TIMEOUT_S = 600
LISTING_TIMEOUT_S = 120
_NAMES = ("+refs/heads/*:refs/remotes/origin/*", "+refs/tags/*:refs/tags/*")
_FETCHED = "refs/executor/fetched"
_QUIETLY = ("-q", "--no-tags", "--no-write-fetch-head", "--recurse-submodules=no")


@dataclass(frozen=True)
class Repository:
    """No agent of a git workspace can write it, so git runs here outside the sandbox."""

    processes: Processes
    environ: Mapping[str, str]
    mirrors: Path  # the folder that holds all mirrors
    path: Path
    mirror_of: str | None = None  # a URL, or a path on another host
    forges: tuple[ForgeSite, ...] = ()

    def local(self, path: Path) -> "Repository":
        """Another of the user's repositories."""
        return replace(self, path=path, mirror_of=None)

    def mirror(self, location: str, commit: str) -> "Repository":
        """The mirror of another repository, which has this commit."""
        name = hashlib.sha256(location.encode(errors="surrogateescape")).hexdigest()[:16]
        if object_format(commit) != "sha1":
            name += f"-{object_format(commit)}"
        return replace(self, path=self.mirrors / f"{name}.git", mirror_of=location)

    @property
    def url(self) -> str | None:
        if self.mirror_of and is_url(self.mirror_of):
            return self.mirror_of
        return None

    @cached_property
    def git(self) -> Git:
        return Git(Shell(self.processes, self.path, git_environment(self.environ)))

    @cached_property
    def online(self) -> Git:
        git = Git(Shell(self.processes, self.path, git_environment(self.environ, online=True)))
        return with_tokens(git, self.forges)

    @cached_property
    def _answers(self) -> dict[tuple[str, ...], str]:
        return {}

    @cached_property
    def _present(self) -> set[str]:
        """Commits that it has been found to have. Git keeps even an unreachable one for weeks."""
        return set()

    async def ask_once(self, *args: str) -> str:
        """The output of a git command whose answer stays the same for this piece of work."""
        if args not in self._answers:
            self._answers[args] = await self.git.run(*args)
        return self._answers[args]

    async def prepare(self, commit: str) -> None:
        """Make it if it is a mirror, with the commit in it if a URL can supply that."""
        await self.create(commit)
        if self.url and not await self.has(commit):
            await self.fetch_names()
            if not await self.has(commit):
                await self.fetch(commit)

    async def create(self, commit: str) -> None:
        """If it is a mirror. It appears whole, and its HEAD names no branch that a task could have."""
        if not self.mirror_of or (self.path / "HEAD").exists():
            return
        self._present.clear()
        self.mirrors.mkdir(exist_ok=True)
        async with file_lock(self.path.with_suffix(".turn")):
            if not (self.path / "HEAD").exists():
                with temporary_folder(self.mirrors) as folder:
                    options = ("--template=", f"--object-format={object_format(commit)}", "--initial-branch=executor")
                    await self.local(folder).git.run("init", "-q", "--bare", *options, "mirror")
                    (folder / "mirror").replace(self.path)

    async def fetch_names(self) -> None:
        """The branches and tags of the mirrored URL."""
        async with file_lock(self.path.with_suffix(".turn")):
            await self._fetch("--prune", "--update-shallow", self.mirror_of or "", *_NAMES)

    async def fetch(self, ref: str) -> str:
        """What `ref` names at the mirrored URL, once that is here."""
        async with file_lock(self.path.with_suffix(".turn")):
            await self._fetch("--update-shallow", self.mirror_of or "", f"+{ref}:{_FETCHED}")
            return await self.git.run("rev-parse", _FETCHED)

    async def fetch_from(self, url: str, refs: Sequence[str]) -> None:
        """Only their commits: no ref here changes."""
        if not self.mirror_of:
            return await self._fetch(url, *refs)
        async with file_lock(self.path.with_suffix(".turn")):
            return await self._fetch("--update-shallow", url, *refs)

    async def _fetch(self, *args: str, stdin: bytes = b"", settings: Mapping[str, str] = {}) -> None:
        if self.mirror_of:  # git never collects a mirror's garbage, such as what a killed fetch has left
            for leftover in self.path.glob("objects/*/tmp_*"):
                leftover.unlink(missing_ok=True)
        with anyio.move_on_after(FETCH_TIMEOUT_S):
            await self.online.with_settings(settings).run("fetch", *_QUIETLY, *args, stdin=stdin)
            return
        raise GitError(f"Fetching into {self.path} took more than ten minutes.")

    async def fetch_missing(self, commit: str, promisor: str) -> None:
        """What a partial clone lacks of the commit's files. Trees come first, and then the blobs that they name."""
        asked: list[str] = []
        while True:
            listing = await self.git.run("rev-list", "--objects", "--missing=print", "--no-walk", "--quiet", commit)
            missing = [line[1:] for line in listing.splitlines() if line.startswith("?")]
            if not missing:
                return
            if missing == asked:
                raise GitError(f'The remote "{promisor}" of {self.path} did not send the files of {commit}.')
            asked = missing
            settings = {"fetch.negotiationAlgorithm": "noop"}
            await self._fetch("--filter=blob:none", "--stdin", promisor, stdin=records(asked, "\n"), settings=settings)

    async def has(self, commit: str) -> bool:
        """`commit` is an id, never a name that could move."""
        if not self.path.exists():
            return False
        if commit not in self._present and await self.git.succeeds("cat-file", "-e", f"{commit}^{{commit}}"):
            self._present.add(commit)
        return commit in self._present

    async def contains(self, tip: str, commit: str) -> bool:
        """Whether `commit` is in the history of `tip`."""
        return not await self.git.run("rev-list", "-1", commit, f"^{tip}", "--")

    async def revision(self, commit: str) -> Revision:
        return Revision(commit, await self.git.run("rev-parse", f"{commit}^{{tree}}"))

    async def refs(self, *options: str) -> dict[str, str]:
        """What each ref names. `options` are those of `git for-each-ref`."""
        listing = await self.git.run("for-each-ref", "--format=%(refname) %(objectname)", *options)
        found = dict(line.split(" ") for line in listing.split("\n") if line)
        self._present.update(commit for ref, commit in found.items() if ref.startswith("refs/heads/"))
        return found

    async def tip(self, ref: str) -> str:
        """Empty if there is no such ref."""
        return (await self.refs(ref)).get(ref, "")

    async def current(self, ref: str) -> str:
        """What `ref` names just now: at the URL, if this is the mirror of one. Empty if there is no such ref."""
        if not self.url:
            return await self.tip(ref)
        with anyio.move_on_after(LISTING_TIMEOUT_S) as waiting:
            listing = await self.online.run("ls-remote", self.url, ref)
        if waiting.cancelled_caught:
            raise GitError(f"{self.url} has not answered in {LISTING_TIMEOUT_S} seconds.")
        commit = next((line.partition("\t")[0] for line in listing.splitlines() if line.endswith(f"\t{ref}")), "")
        if commit and not await self.has(commit):
            return await self.fetch(ref)
        return commit

    async def names(self) -> dict[str, str]:
        """The branches, tags and remote-tracking names that a clone of the user's own would have."""
        found = await self.refs("refs/heads", "refs/tags", "refs/remotes")
        if not self.mirror_of:
            return found
        found = {ref: commit for ref, commit in found.items() if not ref.startswith("refs/heads/")}
        return found | {ref.replace("refs/remotes/origin/", "refs/heads/", 1): commit for ref, commit in found.items()}

    async def git_folder(self) -> Path:
        """The one that all its worktrees share."""
        if self.mirror_of:
            return self.path
        return Path(await self.ask_once("rev-parse", "--path-format=absolute", "--git-common-dir"))

    async def receive(self, pack: Input, head: str) -> None:
        """Take in a pack, which is mere data, and check that all of `head` is then there."""
        objects = await self.git_folder() / "objects"
        (objects / "pack").mkdir(exist_ok=True)
        with temporary_folder(objects) as folder:
            printed = await self.git.run("index-pack", "--stdin", str(folder / "new.pack"), stdin=pack)
            for suffix in (".pack", ".idx"):  # git sees a pack once it has its index
                (folder / f"new{suffix}").replace(objects / "pack" / f"pack-{printed.split()[-1]}{suffix}")
        await self.git.run("rev-list", "--quiet", "--objects", head, "--not", "--all", "--")

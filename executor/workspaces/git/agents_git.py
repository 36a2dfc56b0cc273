"""The checkout's `.git`, which is the agent's to use or to ruin. Nothing depends on it but the agent's own commits."""

import os
import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import anyio

from executor.filesystem import remove_tree
from executor.processes.shortage import is_shortage
from executor.sandbox.shell import Shell
from executor.workspaces.git.command import PACK, Git, GitError, git_environment, records
from executor.workspaces.git.index import PrivateIndex, filters_of, ignored
from executor.workspaces.git.repository import Repository
from executor.workspaces.git.settings import UserSettings
from executor.workspaces.git.snapshot import Snapshot
from executor.workspaces.git.submodules import GITLINK

PATIENCE_S = 10  # a pipe in place of one of its files would make git wait for ever
PACKING_PATIENCE_S = 120
_INSTALL = """if [ -e .git ] || [ -L .git ]; then
    chmod -R u+rwX .git 2>/dev/null || true
    rm -rf .git
fi
cp -R "$1" .git
cp -p "$2" .git/index
"""
_FOLLOW = """git update-ref HEAD "$2"
folder=.git
[ -d .git ] || folder=$(git rev-parse --git-dir)
cp -p "$1" "$folder/index.new"
mv "$folder/index.new" "$folder/index"
"""


class AgentsGit:
    def __init__(self, shell: Shell, repository: Repository, index: PrivateIndex) -> None:
        env = git_environment(shell.env) | {"GIT_DIR": ".git", "GIT_WORK_TREE": "."}
        self._git = Git(replace(shell, env=env))
        self._repository = repository
        self._index = index

    async def install(self, settings: UserSettings, draft: Path, final: Path, branch: str | None, head: str) -> None:
        """A new one with the repository's names, in place of what is there. `final` is where the checkout will be."""
        await anyio.to_thread.run_sync(remove_tree, draft)
        settings.write(draft, head)
        objects = settings.object_folders[0]
        if self._repository.mirror_of:  # a mirror moves with the state folder, as the checkout does
            objects = Path(os.path.relpath(objects, final / ".git" / "objects"))
        (draft / "objects" / "info" / "alternates").write_bytes(records([str(objects)], "\n"))
        names = await self._repository.names()
        if branch:
            names[f"refs/heads/{branch}"] = head
            (draft / "HEAD").write_bytes(records([f"ref: refs/heads/{branch}"], "\n"))
        (draft / "packed-refs").write_bytes(records((f"{commit} {ref}" for ref, commit in names.items()), "\n"))
        git = self._git
        if git.shell.cwd != final:  # no agent can reach the folder yet, so the index's sandbox will do, which is open
            git = self._index.git
        await git.script(_INSTALL, str(draft), str(self._index.file))

    async def head(self) -> str | None:
        with anyio.move_on_after(PATIENCE_S), suppress(GitError):
            found = await self._git.run("rev-parse", "--verify", "-q", "HEAD^{commit}")
            if re.fullmatch("[0-9a-f]{40,64}", found):
                return found
        return None

    async def side_work(self) -> list[str]:
        """Its stash and branches, where they name commits that the repository lacks."""
        listing = ""
        with anyio.move_on_after(PATIENCE_S), suppress(GitError):
            listing = await self._git.run(
                "for-each-ref", "--format=%(objectname) %(refname)", "refs/heads", "refs/stash"
            )
        found = await self._repository.git.run(
            "cat-file", "--batch-check=%(rest)", stdin=records(listing.splitlines(), "\n")
        )
        missing = set(re.findall(r"(?m)^(\w+) missing$", found))
        return [ref for commit, _, ref in (line.partition(" ") for line in listing.splitlines()) if commit in missing]

    async def is_clean_at(self, commit: str) -> bool:
        """Of a submodule that only the agent or `prepare` has fetched."""
        with anyio.move_on_after(PACKING_PATIENCE_S), suppress(GitError):
            keys = await self._git.fields("config", "-z", "--name-only", "--get-regexp", r"^filter\.", exits=(0, 1))
            git = self._git.with_settings(dict.fromkeys(keys, ""))
            status = ("status", "--porcelain", "--untracked-files=normal", "--ignore-submodules=none")
            return await self.head() == commit and not await git.run(*status)
        return False

    async def follow(self, head: str) -> bool:
        """Move it to the commit that the executor's index has. False if it is too damaged for that."""
        with anyio.move_on_after(PATIENCE_S), suppress(GitError):
            await self._git.script(_FOLLOW, str(self._index.file), head)
            return True
        return False

    async def commit_all(self) -> None:
        with suppress(GitError):
            await self._git.script("git add --all; git commit -q --no-gpg-sign -m 'The change'")

    async def take_commits(self, head: str, floor: str | None, known: Collection[str], snapshot: Snapshot) -> bool:
        """Copy its commits beyond the `known` ones. True if they are whole, keep `floor` and are all allowed."""
        revisions = records([head, *(f"^{commit}" for commit in known)], "\n")
        git = self._index.git
        try:
            with anyio.move_on_after(PACKING_PATIENCE_S):
                async with self._git.stream(*PACK, stdin=revisions) as pack:
                    await git.run("index-pack", "--stdin", "--strict", stdin=pack)
                await git.run("rev-list", "--quiet", "--objects", "--stdin", stdin=revisions)
                if floor:
                    await git.run("merge-base", "--is-ancestor", floor, head)
                return await self._hold_nothing_forbidden(revisions, snapshot)
        except GitError as error:
            if is_shortage(error):
                raise
        return False

    async def _hold_nothing_forbidden(self, revisions: bytes, snapshot: Snapshot) -> bool:
        """No ignored file or environment, no link to another repository, and nothing that may have missed a filter."""
        git = self._index.git
        log = ("log", "--stdin", "--format=", "--raw", "-c", "--root", "-z", "--no-renames", "--ignore-submodules=none")
        text = await git.run(*log, stdin=revisions)
        changes = re.findall(r"(:[^\0]*)\0([^\0]*)\0", text)
        if any(GITLINK in details.replace(":", "").split() for details, _ in changes):
            return False
        paths = {path for details, path in changes if not details.endswith("D")}
        start = self._index.start
        if await filters_of(git, paths) or await filters_of(start, paths, "--cached"):
            return False
        new = paths.difference(await start.fields("ls-files", "-z"))
        for path in new:
            if os.path.basename(path) in ("pyvenv.cfg", "node_modules") or await snapshot.is_never_committed(path):
                return False
        return not await ignored(start, new)

"""A checkout of the task's own branch, committed at the end of each attempt."""

import hashlib
import os
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, nullcontext, suppress
from dataclasses import replace
from pathlib import Path

import anyio

from executor.core.branches import own_branch
from executor.core.errors import NeedsPerson
from executor.core.rules.publishing import BRANCH_NOT_UPDATED, SUBMODULE_CHANGED
from executor.core.state import Notice, Reason
from executor.core.text import shorten
from executor.core.workspace import Onto, Revision, WorkspaceRecord
from executor.filesystem import file_lock
from executor.sandbox.files import opened_folder
from executor.sandbox.launcher import Launcher, Reach
from executor.state_folder import StateFolder
from executor.workspaces.carry import Carried
from executor.workspaces.environments import is_environment
from executor.workspaces.git.archive import pack, unpack
from executor.workspaces.git.branch import Branch, NameTaken
from executor.workspaces.git.change import GitChange
from executor.workspaces.git.checkout import Checkout, Layout, create_checkout, open_checkout
from executor.workspaces.git.command import GitError
from executor.workspaces.git.diff import diff, size
from executor.workspaces.git.fetching import Fetcher, serve_fetch
from executor.workspaces.git.filters import CannotCommit
from executor.workspaces.git.inspector import GitInspector
from executor.workspaces.git.merging import merging, require_merging
from executor.workspaces.git.rebasing import Rebaser
from executor.workspaces.git.remote import at_forge
from executor.workspaces.git.repositories import Repositories
from executor.workspaces.git.users_checkout import UsersCheckout
from executor.workspaces.interface import AttemptAccess, Reset, Workspace
from executor.workspaces.transfer import TransferKind, fetch_or_abandon

WITH_BASE = "with base"
NAMES_PATIENCE_S = 60
MAX_RESET_PASSES = 10


class GitWorkspace(Workspace):
    _checkout: Checkout  # once it is open

    def __init__(
        self,
        record: WorkspaceRecord,
        task_id: str,
        repositories: Repositories,
        launcher: Launcher,
        state: StateFolder,
        private_paths: Sequence[str],
    ) -> None:
        super().__init__(record)
        self._task_id = task_id
        self._repositories = repositories
        self._state = state
        self._private_paths = private_paths
        self._is_here = record.host == repositories.host
        self._repository = repositories.of(record, launcher.processes)
        self._users = UsersCheckout(self._repository.local(Path(record.repository or "")))
        private = self.path.with_suffix(".private") if record.path else self.path
        self._layout = Layout(launcher, self.path, self.path, private, record.branch or "", record.carry)
        self._carried = Carried(self._users.path, self.path, private / "carried", record.carry)

    def _branch(self, record: WorkspaceRecord) -> Branch:
        return Branch.of(self._repository, self._task_id, record)

    @property
    def _away(self) -> str | None:
        """The host of the user's repository, if that is not this one."""
        return self._repository.mirror_of and self._record.origin

    async def open(self, attempt: AttemptAccess) -> None:
        with at_forge() if self._record.remote else nullcontext():
            await self._open(attempt)

    async def _open(self, attempt: AttemptAccess) -> None:
        self.path.parent.mkdir(exist_ok=True)
        async with self.lock():
            if attempt.only_publishes and (attempt.record.coming_from or not self.path.exists()):
                hint = "Put it back and unblock the task, or submit the task again."
                raise CannotCommit(f"The work was done in a checkout that is not at {self.path}. {hint}")
            if not attempt.only_publishes:
                await self._require_carried()
            if host := attempt.record.coming_from:  # unless a parallel step has just fetched it
                await self._move_from(host, attempt)
            if onto := await attempt.onto():
                await self._rebase(onto, attempt)
            self._record = attempt.record
            branch = self._branch(attempt.record)
            if not self.path.exists():
                await self._claim(branch, attempt)
                await self._create(branch)
            await self._open_checkout(branch)
            if attempt.starts_alone and (tip := await branch.added_commits(self._checkout.head)):
                self.is_pristine = False
                with suppress(GitError):  # the checkout's own changes are in the way
                    await self._checkout.switch(tip, keep_changes=True)
            if not attempt.only_publishes:
                await self._furnish(fresh=attempt.starts_alone)
                self._make_inspector(branch)

    async def _rebase(self, onto: Onto, attempt: AttemptAccess) -> None:
        """It is stored last, so after a kill it is all done again."""
        branch = self._branch(attempt.record)
        await self._repository.prepare(branch.root)
        await require_merging(self._repository.git)
        fetcher = Fetcher(self._repository, attempt.record, self._repositories.host, attempt.transfer)
        rebaser = Rebaser(self._repository, self._state.temporary)
        if onto.target and onto.branch:
            tips = [await fetcher.tip(name) for name in (onto.branch, onto.target)]
            if not all(tips):
                problem = f"{attempt.record.remote} no longer has both branches, {onto.branch} and {onto.target}."
                raise NeedsPerson(Reason.WORKSPACE_UNAVAILABLE.value, f"{problem} Put them back, or cancel the task.")
            rebased = await rebaser.onto_pull_request(tips[0], tips[1], attempt.record.upstream, branch.head)
        elif onto.target:
            tip = await fetcher.tip(onto.target) or onto.otherwise or branch.base
            await fetcher.commit(tip)
            is_claimed = branch.head != branch.base or self.path.exists()
            added = is_claimed and await branch.added_commits(branch.head)
            rebased = await rebaser.onto_tip(tip, branch.base, added or branch.head)
        else:
            heads = [await fetcher.head_of(other) for other in await attempt.records_of(onto.tasks)]
            rebased = await rebaser.onto_heads(heads)
        if self.path.exists():
            await self._open_checkout(branch)
            try:
                await self._checkout.switch(rebased.revision.head, keep_changes=True)
            except GitError:  # the branch has all the work, so this is what a kill has left half written
                await self._checkout.switch(rebased.revision.head, keep_changes=False)
        await attempt.rebased(rebased)

    def _make_inspector(self, branch: Branch) -> None:
        self.inspector = GitInspector(
            self._layout.private,
            self._checkout,
            self._repository,
            branch.base,
            self._record.carry,
            self.reach,
            self._layout.launcher,
            self.lock,
            self._open_clean,
            self._tree,
        )

    async def _open_clean(self, path: Path, launcher: Launcher) -> tuple[Workspace, Checkout]:
        record = replace(self._record, path=str(path), head=self._record.base)
        other = GitWorkspace(record, self._task_id, self._repositories, launcher, self._state, self._private_paths)
        await other.open_for_trial()
        return other, other._checkout

    async def open_for_trial(self) -> None:
        await self._require_carried()
        await self._create(self._branch(self._record))
        await self._open_checkout(self._branch(self._record))
        await self._furnish(fresh=True)

    async def _require_carried(self) -> None:
        for path in self._record.carry:
            problem: str | None = "this host has no such file. Make it here"
            if self._users.exists and os.path.lexists(self._users.path / path):
                base = "HEAD" if self._away else self._record.base or ""
                problem = await self._users.carry_problem(path, base, self._private_paths)
            if problem:
                message = f"The task carries {self._users.path / path}, but {problem}, then unblock the task."
                raise NeedsPerson(Reason.WORKSPACE_UNAVAILABLE.value, message)

    async def _claim(self, branch: Branch, attempt: AttemptAccess) -> None:
        await self._repository.prepare(branch.root)
        if self._repository.url:
            with anyio.move_on_after(NAMES_PATIENCE_S), suppress(GitError):  # those of the submission will do
                await self._repository.fetch_names()
        may_be_taken = self._record.branch != own_branch(self._task_id) and branch.head == branch.base
        if self._away and may_be_taken and (problem := await attempt.transfer(self._away, TransferKind.CLAIM)):
            raise NameTaken(problem.decode(errors="replace"))
        await branch.claim()

    async def _create(self, branch: Branch) -> None:
        await create_checkout(self._layout, self._repository, branch.base, branch.head)
        self.is_pristine = branch.head == branch.base

    async def _open_checkout(self, branch: Branch) -> None:
        self._checkout = await open_checkout(self._layout, self._repository, branch.base, branch.head)
        self.lacks = self._checkout.lacks

    async def _furnish(self, *, fresh: bool) -> None:
        """What commands need besides the tracked files. `fresh`: no work is in progress."""
        record = self._record
        with opened_folder(self.path, Path(record.folder).parts, make=True):
            pass
        if fresh or not self._carried.is_in_place:
            await self.restore_carried()
        view = None
        home = Path(self._repository.environ.get("HOME", "/"))
        if self._users.exists and not home.is_relative_to(self._users.path):  # a repository of dotfiles stays as it is
            view = await self._users.view(self.path, record.carry)
        cache = self._state.caches / hashlib.sha256(os.fsencode(record.repository or "")).hexdigest()[:16]
        self.reach = Reach(self.path, self.path / record.folder, tuple(self._checkout.readable), view, cache)

    async def _move_from(self, host: str, attempt: AttemptAccess) -> None:
        branch = self._branch(attempt.record)
        arrived = await fetch_or_abandon(self._fetch(attempt, host, branch), self._task_id, attempt.record)
        commit = branch.head if arrived else branch.root
        revision = await self._repository.revision(commit)
        if self.path.exists():
            await self._open_checkout(branch)
            await self._checkout.switch(commit, keep_changes=False)
        await attempt.arrived(lost=not arrived, revision=revision)

    async def _fetch(self, attempt: AttemptAccess, host: str, branch: Branch) -> None:
        await self._repository.prepare(branch.root)
        if not await self._repository.has(branch.head):
            detail = "" if await self._repository.has(branch.root) else WITH_BASE
            data = await attempt.transfer(host, TransferKind.PACK, detail)
            await unpack(self._repository, data, branch.root, branch.head)

    @asynccontextmanager
    async def preparing(self, *, anew: bool = False) -> AsyncIterator[None]:
        if not self._record.carry:
            yield
            return
        async with file_lock(self._layout.private / "carried.turn"):
            if anew:
                await anyio.to_thread.run_sync(self._carried.forget)
            await anyio.to_thread.run_sync(self._carried.restore)
            yield
            await anyio.to_thread.run_sync(self._carried.keep)

    async def restore_carried(self) -> list[str]:
        if not self._record.carry:
            return []
        async with file_lock(self._layout.private / "carried.turn"):
            changed = await anyio.to_thread.run_sync(self._carried.restore)
        return [path for path in changed if not is_environment(self._users.path / path)]

    async def tree(self) -> str:
        async with self.lock():
            return await self._tree()

    async def _tree(self) -> str:
        self._checkout.reload()
        return (await self._checkout.snapshot(f"Task {self._task_id}")).tree

    async def changed_paths(self, since_ms: int) -> list[str]:
        assert self.inspector
        return sorted((await self.inspector.survey(lambda root, ignored: [])).changed)

    async def paths_between(self, old: str, new: str) -> list[str]:
        return await self._repository.git.fields("diff-tree", "-r", "-z", "--name-only", old, new)

    async def obstacle_to_reset(self, attempt: AttemptAccess, first: str) -> str | None:
        if not await self._repository.has(first):
            return "the step's first files were left behind on another host"
        if await self._branch(attempt.record).was_moved_by_others():
            return "somebody else has committed to the task's branch"
        return None

    async def reset(self, attempt: AttemptAccess, first: str, name: str, place: str) -> Reset:
        """With one more commit, since the branch may have been pushed or looked at. After a kill it is done again."""
        repository = self._repository
        failed = await self.commit(attempt, f"Work that was left behind\n\n{place}.")
        tree = (await repository.revision(first)).tree
        stored = attempt.record.head or ""
        abandoned = failed.head if failed.tree != tree else stored
        if (await repository.revision(abandoned)).tree == tree:
            return Reset(failed)
        ref = f"refs/executor/abandoned/{self._task_id}/{name}"
        await repository.git.run("update-ref", ref, abandoned)
        head = failed.head
        if failed.tree != tree:
            message = f"Take back the changes of the attempts that failed\n\n{place}. They are kept as {ref}."
            async with merging(repository, self._state.temporary, first) as merger:
                head = await merger.commit(tree, [failed.head], message)
                await merger.keep(head, [failed.head, first])
            await self._go_back(head, tree)
        return Reset(Revision(head, tree, await size(repository, self._record.base or "", head)), abandoned, ref)

    async def _go_back(self, commit: str, tree: str) -> None:
        """Taking an ignore rule back lays bare the files that it hid, and those may be more ignore rules."""
        for _ in range(MAX_RESET_PASSES):
            await self._checkout.switch(commit, keep_changes=False)
            if await self._tree() == tree:
                return await self._furnish(fresh=True)
        raise GitError(f"The step's first files cannot be put back in {self.path}.")

    async def commit(self, attempt: AttemptAccess, message: str) -> Revision:
        self._checkout.reload()
        revision = await self._checkout.commit(message, alone=attempt.alone)
        return replace(revision, size=await size(self._repository, self._record.base or "", revision.head))

    async def publish(self, attempt: AttemptAccess, head: str) -> list[Notice]:
        branch = self._branch(attempt.record)
        if head == branch.head == branch.base:
            return []
        held = await branch.publish(head)
        if self._away:
            held = await self._deliver(attempt, self._away, branch, head)
        notices = []
        if held:
            notices.append(Notice(BRANCH_NOT_UPDATED, f"The work has not reached its branch: {held}"))
        if paths := ", ".join(await branch.in_submodules(head)):
            where = f"Its commits are on the branch {own_branch(self._task_id)} of that repository"
            hint = "push them before you push the merge."
            notices.append(Notice(SUBMODULE_CHANGED, f"The task has changed the submodule {paths}. {where}; {hint}"))
        return notices

    async def _deliver(self, attempt: AttemptAccess, host: str, branch: Branch, head: str) -> str | None:
        """Only what that host has not been sent before. Returns why, if the user holds the branch there."""
        sent = await self._repository.tip(branch.sent_ref)
        data = await pack(self._repository, branch.root, head, sent or branch.root)
        held = await attempt.transfer(host, TransferKind.DELIVER, head, data)
        await self._repository.git.run("update-ref", branch.sent_ref, head)
        return held.decode(errors="replace") or None

    async def serve_transfer(self, kind: TransferKind, detail: str, archive: bytes) -> bytes:
        branch = self._branch(self._record)
        if kind is TransferKind.PACK:
            return await pack(self._repository, branch.root, branch.head, None if detail else branch.root)
        if kind is TransferKind.FETCH:
            return await serve_fetch(self._repository, self._record, detail)
        if kind is TransferKind.CLAIM:
            try:
                await branch.claim()
            except NameTaken as error:
                return error.message.encode(errors="replace")
            return b""
        await unpack(self._repository, archive, branch.root, detail)
        return (await branch.publish(detail) or "").encode(errors="replace")

    async def reason_to_keep(self, *, warned: bool, dry_run: bool) -> str | None:
        record = self._record
        branch = self._branch(record)
        has_files = self._is_here and bool(record.path) and self.path.exists()
        if not self._is_here and (record.unsaved or (warned and self._away)):
            return f'its work has not reached its branch, and is on node "{record.node}"'
        if not await self._repository.has(branch.head):
            if has_files or (warned and self._away):
                return f"its repository lacks its commits. Remove {self.path} to let it go"
            return None
        if has_files and (paths := await self.uncommitted()):
            return (
                f"{self.path} has work that its branch lacks: {shorten(', '.join(paths), 200)}. Remove it to let it go"
            )
        if branch.head == branch.base:
            return None
        refs = await self._repository.refs("--contains", branch.head)
        wanted = branch.sent_ref if self._away or branch.push else "refs/heads/"
        if warned and not any(ref.startswith(wanted) for ref in refs):
            return "its work has not reached its branch"
        if not (refs or dry_run):  # its branch has been removed, and git would collect its commits
            await self._repository.git.run("update-ref", branch.spare_ref, branch.head)
        return None

    async def uncommitted(self) -> list[str]:
        branch = self._branch(self._record)
        async with self.lock():
            await self._open_checkout(branch)
            snapshot = await self._checkout.snapshot(f"Task {self._task_id}")
            await self._checkout.store_lfs(snapshot)
            return await self._checkout.paths_not_in(branch.head, snapshot) + await self._checkout.side_work()

    async def diff(self) -> str:
        branch = self._branch(self._record)
        if branch.head == branch.base:
            return ""
        return await diff(self._repository, branch.base, branch.head, branch.name)

    def change(self) -> GitChange:
        branch = self._branch(self._record)
        return GitChange(self._repository, branch.base, branch.head)

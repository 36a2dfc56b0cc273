"""A checkout of the task's own branch, committed at the end of each attempt."""

from executor.core.state import Revision, WorkspaceRecord
from executor.workspaces.git.checkout import Checkout, create_checkout
from executor.workspaces.git.repository import Branch, Repository
from executor.workspaces.interface import AttemptAccess, Workspace
from executor.workspaces.transfer import TransferKind, fetch_or_abandon

WITH_BASE = "with base"


class GitWorkspace(Workspace):
    def __init__(self, record: WorkspaceRecord, task_id: str, repository: Repository) -> None:
        super().__init__(record)
        self._task_id = task_id
        self._repository = repository

    async def open(self, attempt: AttemptAccess) -> None:
        self.path.parent.mkdir(exist_ok=True)
        async with self.lock():
            if host := attempt.record.coming_from:  # unless a parallel step has just fetched it
                await self._move_from(host, attempt)
            if not self.path.exists():
                await create_checkout(self._repository, Branch.of(attempt.record), self.path)
            self.readable = await self._repository.object_folders()
            if attempt.starts_alone and (tip := await self._repository.added_commits(Branch.of(attempt.record))):
                await Checkout(await attempt.confined_shell()).fast_forward(tip)

    async def _move_from(self, host: str, attempt: AttemptAccess) -> None:
        branch = Branch.of(attempt.record)
        arrived = await fetch_or_abandon(self._fetch(attempt, host, branch), self._task_id, attempt.record)
        commit = branch.head if arrived else branch.base
        revision = await self._repository.revision(commit)
        if self.path.exists():
            self.readable = await self._repository.object_folders()
            await Checkout(await attempt.confined_shell()).move_to(commit)
        await attempt.arrived(lost=not arrived, revision=revision)

    async def _fetch(self, attempt: AttemptAccess, host: str, branch: Branch) -> None:
        await self._repository.prepare(branch.base)
        if not await self._repository.has(branch.head):
            detail = "" if await self._repository.has(branch.base) else WITH_BASE
            await self._repository.unpack(await attempt.transfer(host, TransferKind.PACK, detail), branch.head)

    async def tree(self, attempt: AttemptAccess) -> str:
        return await Checkout(await attempt.confined_shell()).tree()

    async def commit(self, attempt: AttemptAccess, message: str) -> Revision | None:
        checkout = Checkout(await attempt.confined_shell())
        revision = await checkout.commit(message)
        branch = Branch.of(attempt.record)
        if revision.head == branch.head:
            return None
        bundle = self.path.with_suffix(".bundle")
        try:
            if await checkout.bundle(branch.base, bundle):
                await self._repository.receive(bundle, revision.head)
        finally:
            bundle.unlink(missing_ok=True)
        return revision

    async def publish(self, attempt: AttemptAccess, head: str) -> None:
        """If the user's repository is on another host and that is offline, the commits wait for it."""
        branch = Branch.of(attempt.record)
        await self._repository.publish(branch, head)
        if self._record.origin and self._repository.mirror_of:
            archive = await self._repository.pack(branch, with_base=False)
            await attempt.transfer(self._record.origin, TransferKind.DELIVER, head, archive)

    async def serve_transfer(self, kind: TransferKind, detail: str, archive: bytes) -> bytes:
        branch = Branch.of(self._record)
        if kind is TransferKind.PACK:
            return await self._repository.pack(branch, with_base=detail == WITH_BASE)
        await self._repository.unpack(archive, head=detail)
        await self._repository.publish(branch, head=detail)
        return b""

    async def diff(self) -> str:
        branch = Branch.of(self._record)
        if branch.head == branch.base:
            return ""
        return await self._repository.diff(branch)

"""Getting commits that are not a task's own onto this host: a branch's tip, or another task's head."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from executor.core.workspace import WorkspaceRecord
from executor.workspaces.git.archive import pack, unpack
from executor.workspaces.git.command import GitError
from executor.workspaces.git.remote import Remote
from executor.workspaces.git.repository import Repository
from executor.workspaces.transfer import TransferKind


@dataclass(frozen=True)
class Fetcher:
    """For the task with this `record`. Each method raises Invalid."""

    _repository: Repository
    _record: WorkspaceRecord
    _host: str
    _ask: Callable[[str, TransferKind, str], Awaitable[bytes]]

    @property
    def _shared(self) -> str:
        return self._record.root or self._record.base or ""

    async def tip(self, branch: str) -> str:
        """Empty if there is no such branch."""
        ref = f"refs/heads/{branch}"
        if self._repository.mirror_of and self._record.origin:
            return await self._from(self._record.origin, ref)
        return await _tip(self._repository, self._record, ref)

    async def commit(self, commit: str) -> None:
        """One that the task's home repository has."""
        await self._repository.prepare(commit)
        if self._record.origin and not await self._repository.has(commit):
            await self._from(self._record.origin, commit)

    async def head_of(self, other: WorkspaceRecord) -> str:
        repository = self._repository
        head = other.head or ""
        if await repository.has(head):
            return head
        if other.push:
            with suppress(GitError):  # its host may have it still
                await repository.prepare(head)
        holder = other.origin or other.coming_from or other.host or self._host
        if not await repository.has(head) and (holder == self._host or not await self._from(holder, head)):
            raise GitError(f"{other.repository} no longer has the commit {head} of the branch {other.branch}.")
        return head

    async def _from(self, host: str, name: str) -> str:
        await self._repository.prepare(self._shared)
        answer = await self._ask(host, TransferKind.FETCH, f"{self._shared} {name}")
        commit, _, archive = answer.partition(b"\n")
        await unpack(self._repository, archive, self._shared, commit.decode())
        return commit.decode()


async def _tip(repository: Repository, record: WorkspaceRecord, ref: str) -> str:
    """The branches that a pull request is about are the forge's, also for a task in the user's own repository."""
    if record.remote:
        branch = ref.removeprefix("refs/heads/")
        return (await Remote(repository, record.remote).fetch([branch])).get(branch, "")
    return await repository.current(ref)


async def serve_fetch(repository: Repository, record: WorkspaceRecord, detail: str) -> bytes:
    """The commit's id, and what the asking host lacks of it; or nothing, if there is none of that name."""
    shared, _, name = detail.partition(" ")
    commit = await _tip(repository, record, name) if name.startswith("refs/") else name
    if not (commit and await repository.has(commit)):
        return b""
    await repository.prepare(shared)
    return f"{commit}\n".encode() + await pack(repository, shared, commit, shared)

"""What every kind of workspace does, and what it needs of the attempt that works in it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager
from pathlib import Path
from typing import Protocol

from executor.core.errors import Refused
from executor.core.state import Revision, WorkspaceRecord
from executor.filesystem import file_lock
from executor.sandbox.shell import Shell
from executor.workspaces.transfer import CannotMove, TransferKind


class AttemptAccess(Protocol):
    @property
    def record(self) -> WorkspaceRecord:
        """As it is stored now, which a parallel step may have changed."""

    @property
    def starts_alone(self) -> bool:
        """Whether this is a fresh action with nothing beside it, so that files can change under no work in progress."""

    async def confined_shell(self) -> Shell:
        """As confined as the agent, without its step's variables."""

    async def transfer(self, host: str, kind: TransferKind, detail: str = "", archive: bytes = b"") -> bytes:
        """Have a node on another host carry out a request. Raises CannotMove."""

    async def arrived(self, *, lost: bool, revision: Revision | None = None) -> None:
        """Store that the files are now on this host or, with `lost`, have been begun anew."""


class Workspace(ABC):
    """A task's files on this host. The defaults suit a kind that keeps no history."""

    def __init__(self, record: WorkspaceRecord) -> None:
        self._record = record
        self.path = Path(record.path or "")
        self.readable: Sequence[Path] = ()  # other folders that a sandbox must show

    @abstractmethod
    async def open(self, attempt: AttemptAccess) -> None:
        """Make the files ready at `path`. Raises Invalid or OSError."""

    def lock(self) -> AbstractAsyncContextManager[None]:
        """Keeps the task's parallel steps out."""
        return file_lock(self.path.with_suffix(".turn"))

    async def tree(self, attempt: AttemptAccess) -> str | None:
        """A digest of the files as they are now."""
        return None

    async def commit(self, attempt: AttemptAccess, message: str) -> Revision | None:
        """The new head, if the files have changed."""
        return None

    async def publish(self, attempt: AttemptAccess, head: str) -> None:
        """Put a commit where the task's owner will look for it."""
        raise NotImplementedError

    async def serve_transfer(self, kind: TransferKind, detail: str, archive: bytes) -> bytes:
        """Carry out the `transfer` of another host."""
        raise CannotMove(f"a {self._record.kind} workspace is not moved")

    async def diff(self) -> str:
        """What the task has changed, up to its last attempt."""
        raise Refused(
            "not_git", f"The task's workspace is a {self._record.kind} one. Only --worktree tasks have a diff."
        )

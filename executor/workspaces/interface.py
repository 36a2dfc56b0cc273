"""What every kind of workspace does, and what it needs of the attempt that works in it."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import anyio

from executor.core.errors import Refused
from executor.core.state import Notice
from executor.core.workspace import Onto, Revision, WorkspaceRecord
from executor.filesystem import file_lock
from executor.sandbox.launcher import Reach
from executor.workspaces.inspection import Change, Inspector
from executor.workspaces.modified import modified_since
from executor.workspaces.transfer import CannotMove, TransferKind


@dataclass(frozen=True)
class Rebased:
    base: str
    revision: Revision
    conflicts: tuple[str, ...] = ()
    account: str = ""  # of the conflicts
    arrivals: str = ""  # a line for each commit that the old base lacked
    upstream: str | None = None  # the tip of the pull request's branch, if the work was put on top of that too


@dataclass(frozen=True)
class Reset:
    revision: Revision
    abandoned: str | None = None  # the commit with the changes that were taken away, if there were any
    ref: str | None = None  # that holds it


class AttemptAccess(Protocol):
    @property
    def record(self) -> WorkspaceRecord:
        """As it is stored now, which a parallel step may have changed."""

    @property
    def alone(self) -> bool:
        """Whether no other step of the task is running."""

    @property
    def starts_alone(self) -> bool:
        """Whether this is a fresh action with nothing beside it, so that files can change under no work in progress."""

    @property
    def only_publishes(self) -> bool:
        """Whether the work has passed already, so that no command will run."""

    async def transfer(self, host: str, kind: TransferKind, detail: str = "", archive: bytes = b"") -> bytes:
        """Have a node on another host carry out a request. Raises CannotMove."""

    async def arrived(self, *, lost: bool, revision: Revision | None = None) -> None:
        """Store that the files are now on this host or, with `lost`, have been begun anew."""

    async def onto(self) -> Onto | None:
        """What the work has yet to be put on top of, as it is stored at this moment."""

    async def records_of(self, task_ids: Sequence[str]) -> list[WorkspaceRecord]:
        """The workspaces of other tasks."""

    async def rebased(self, rebased: Rebased) -> None:
        """Store the work's new base and head."""


class Workspace(ABC):
    """A task's files on this host. The defaults suit a kind that keeps no history."""

    def __init__(self, record: WorkspaceRecord) -> None:
        self._record = record
        self.path = Path(record.path or "")
        self.reach = Reach(self.path, self.path)  # complete once it is open
        self.is_pristine = False  # it has just been made from the task's base, so nothing in it is an agent's
        self.lacks: list[str] = []  # a sentence for each part of the repository's content that could not be had
        self.inspector: Inspector | None = None  # once it is open, if it has a history

    @abstractmethod
    async def open(self, attempt: AttemptAccess) -> None:
        """Make the files ready at `path`. Raises Invalid or OSError."""

    async def open_for_trial(self) -> None:
        """As `open` does for a new task, but with no trace in the user's repository."""
        raise NotImplementedError

    def lock(self) -> AbstractAsyncContextManager[None]:
        """Keeps the task's parallel steps out."""
        return file_lock(self.path.with_suffix(".turn"))

    @asynccontextmanager
    async def preparing(self, *, anew: bool = False) -> AsyncIterator[None]:
        """What the block does to carried files stays for later checks. With `anew`, what earlier ones did goes."""
        yield

    async def restore_carried(self) -> list[str]:
        """Undo what an agent has done to carried files. Returns those that it had changed, but for environments."""
        return []

    async def tree(self) -> str | None:
        """A digest of the files as they are now."""
        return None

    @property
    def project_root(self) -> Path:
        """Above `path`, if that is only a part of a repository."""
        return self.path

    async def changed_paths(self, since_ms: int) -> list[str]:
        """Since the base or, with no history, since a time."""
        return await anyio.to_thread.run_sync(modified_since, self.path, since_ms)

    async def paths_between(self, old: str, new: str) -> list[str]:
        """Those in which two commits differ."""
        raise NotImplementedError

    async def obstacle_to_reset(self, attempt: AttemptAccess, first: str) -> str | None:
        """Why `reset` would lose something, as the end of a sentence."""
        raise NotImplementedError

    async def reset(self, attempt: AttemptAccess, first: str, name: str, place: str) -> Reset:
        """Make the files those of an earlier commit, and keep the present ones under a ref. The caller has the lock."""
        raise NotImplementedError

    async def commit(self, attempt: AttemptAccess, message: str) -> Revision:
        """The head, with the files as they are now."""
        raise NotImplementedError

    async def publish(self, attempt: AttemptAccess, head: str) -> list[Notice]:
        """Put a commit where the task's owner will look for it. Returns what they should know of that."""
        raise NotImplementedError

    async def serve_transfer(self, kind: TransferKind, detail: str, archive: bytes) -> bytes:
        """Carry out the `transfer` of another host."""
        raise CannotMove(f"a {self._record.kind} workspace is not moved")

    async def uncommitted(self) -> list[str]:
        """The files of which the stored head has no copy, and the agent's refs of which the repository has none."""
        return []

    async def reason_to_keep(self, *, warned: bool, dry_run: bool) -> str | None:
        """Why pruning the task would lose something. `warned`: its work was known not to be on its branch."""
        return None

    async def diff(self) -> str:
        """What the task has changed, up to its last attempt."""
        raise self._has_no_diff()

    def change(self) -> Change:
        """The same, file by file."""
        raise self._has_no_diff()

    def _has_no_diff(self) -> Refused:
        problem = f"The task's workspace is a {self._record.kind} one."
        return Refused("not_git", f"{problem} Only --worktree tasks have a diff.")

"""What a workspace with a history offers to those who judge its change. None of it depends on the agent's git state."""

from collections.abc import AsyncIterator, Callable, Collection, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from executor.sandbox.launcher import Launcher, Reach

Version = str  # of a file: its mode and its blob, with a space between
Versions = Mapping[str, Version | None]  # by path; None stands for no such file
Watch = Callable[[Path, list[str]], list[str]]  # picks among what a commit leaves out; it may block


@dataclass(frozen=True)
class Survey:
    """A checkout's files at one moment."""

    tree: str
    changed: Versions  # since the base
    ignored: Versions  # those that are watched


@dataclass(frozen=True)
class FileDiff:
    """One file of a committed change."""

    path: str
    old_path: str | None  # if it was moved, with its content unchanged
    old: Version | None
    new: Version | None
    added: int | None  # lines; None if it is binary, or too large to compare
    removed: int | None

    @property
    def has_new_content(self) -> bool:
        return not (self.old and self.new and blob_of(self.old) == blob_of(self.new))


class CleanCheckout(Protocol):
    reach: Reach

    def preparing(self) -> AbstractAsyncContextManager[None]: ...


class History(Protocol):
    """The stored versions of files. Each method raises Invalid or OSError."""

    async def base_files(self) -> Mapping[str, Version]: ...

    async def sizes(self, versions: Collection[Version]) -> dict[Version, int]:
        """In bytes, as they are stored. Submodules have none."""

    def contents(self, sizes: Mapping[Version, int]) -> AsyncIterator[tuple[Version, bytes]]: ...


class Change(History, Protocol):
    """What a task has committed since its base. It can be read with no checkout."""

    async def files(self) -> list[FileDiff]: ...

    async def patches(self, files: Sequence[FileDiff]) -> list[str | None]:
        """For each of all its `files`, what follows its `diff --git` line. None where that is too large."""


class Inspector(History, Protocol):
    """Of a checkout."""

    @property
    def notes(self) -> Path:
        """A folder for the caller's own records, which lasts as the checkout does and which no agent can reach."""

    async def survey(self, watch: Watch) -> Survey: ...

    def copy(self, versions: Versions, *, rebuild: bool) -> AbstractAsyncContextManager[Reach]:
        """A copy of the checkout, ignored files and all, with these versions. `rebuild`: what is built looks stale."""

    def clean_checkout(self, versions: Versions) -> AbstractAsyncContextManager[tuple[CleanCheckout, Launcher]]:
        """A new checkout of the base with these versions, and with a /tmp, caches and processes of its own."""

    async def put_back(self, tree: str) -> None:
        """Make the files that are not ignored those of an earlier survey."""


def blob_of(version: Version) -> str:
    return version.split()[1]

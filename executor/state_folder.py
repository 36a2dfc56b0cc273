"""The state folder, and the kernel locks by which a node on this host is known to be alive."""

import fcntl
import os
import secrets
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from pathlib import Path

from executor import disk
from executor.core.errors import Invalid
from executor.filesystem import create_once, remove_abandoned, remove_tree, temporary_folder, try_lock

_TEMPORARY = "tmp-*"  # in a run folder, one for each attempt and each turn at a landing queue


class StateFolder:
    def __init__(self, path: Path) -> None:
        with self._translating_errors(path):
            path.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.path = path.resolve()
        self.workspaces = self.path / "workspaces"
        self.repositories = self.path / "repositories"
        self.caches = self.path / "caches"

    @cached_property
    def host(self) -> str:
        """Names this folder among others that use one database. A copy of the folder gets another name."""
        with self._translating_errors(self.path):
            file = self.path / "host-id"
            return f"{create_once(file, secrets.token_hex(6))}-{file.stat().st_ino:x}"

    def disk_shortage(self) -> str | None:
        """Why there is too little room for new work, if so. The workspaces may be on a disk of their own."""
        return disk.shortage(self.path) or disk.shortage(self.workspaces)

    def has_room(self) -> bool:
        return self.disk_shortage() is None

    def discard_workspace(self, task_id: str) -> None:
        for suffix in ("", ".private", ".partial"):
            remove_tree(self.workspaces / f"{task_id}{suffix}")
        for suffix in (".bundle", ".turn"):
            with suppress(OSError):
                (self.workspaces / f"{task_id}{suffix}").unlink()

    @property
    def temporary(self) -> Path:
        """Where temporary folders are made."""
        with self._translating_errors(self.path):
            (self.path / "tmp").mkdir(exist_ok=True)
        return self.path / "tmp"

    @contextmanager
    def temporary_folder(self) -> Iterator[Path]:
        with ExitStack() as stack:
            with self._translating_errors(self.path):
                folder = stack.enter_context(temporary_folder(self.temporary))
            yield folder

    def remove_leftovers(self) -> None:
        """What killed processes have left half made. None of it is the only copy of anything. This blocks."""
        for parent in (self.path / "tmp", self.path / "backups", self.workspaces, self.repositories, self.caches):
            remove_abandoned(parent)
        for run_folder in self.path.glob("run/*"):
            with suppress(OSError):
                for folder in run_folder.glob(_TEMPORARY):
                    if not (run_folder / "lock").exists():  # the lease is forgotten, so no recovery will come for it
                        remove_tree(folder)
        for draft in (*self.workspaces.glob("*.partial"), *self.workspaces.glob("*.bundle")):
            with suppress(OSError), draft.with_suffix(".turn").open("a") as lock:
                if try_lock(lock.fileno()):
                    remove_tree(draft)
                    draft.unlink(missing_ok=True)
                    if not draft.with_suffix("").exists():
                        remove_tree(draft.with_suffix(".private"))

    def run_folder(self, lease: str) -> Path:
        """Where the holder of a lease keeps its lock and the ids of its processes."""
        return self.path / "run" / lease

    @contextmanager
    def holding(self, lease: str) -> Iterator[None]:
        """For as long as this lasts and this process lives, `is_alive(lease)`."""
        with self._translating_errors(self.path):
            self.run_folder(lease).mkdir(mode=0o700, parents=True)
            lock = os.open(self.run_folder(lease) / "locking", os.O_CREAT | os.O_RDWR, 0o600)
        try:
            fcntl.flock(lock, fcntl.LOCK_EX)
            os.rename(self.run_folder(lease) / "locking", self.run_folder(lease) / "lock")
            yield
        finally:
            os.close(lock)

    def is_alive(self, lease: str) -> bool | None:
        """Whether the process that took the lease still exists; None if this folder cannot tell."""
        try:
            with (self.run_folder(lease) / "lock").open("rb") as lock:
                return not try_lock(lock.fileno(), shared=True)
        except OSError:
            return None

    def dead_leases(self) -> list[str]:
        try:
            return [lease for lease in os.listdir(self.path / "run") if self.is_alive(lease) is False]
        except OSError:
            return []

    def remove_temporary_files(self, lease: str) -> None:
        """This blocks."""
        for folder in self.run_folder(lease).glob(_TEMPORARY):
            remove_tree(folder)

    def forget(self, lease: str) -> None:
        remove_tree(self.run_folder(lease))

    @staticmethod
    @contextmanager
    def _translating_errors(path: Path) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            hint = "Make it a folder that this user can write, or set EXECUTOR_STATE_DIR to one."
            if error.errno in disk.NO_ROOM:
                hint = "Free some space on its disk."
            raise Invalid("bad_state_folder", f"Cannot use the state folder {path}: {error.strerror}. {hint}") from None

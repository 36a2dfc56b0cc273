"""The state folder, and the kernel locks by which a node on this host is known to be alive."""

import fcntl
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path

from executor.core.errors import Invalid
from executor.filesystem import create_once, remove_tree, try_lock


class StateFolder:
    def __init__(self, path: Path) -> None:
        with self._translating_errors(path):
            path.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.path = path.resolve()
        self.workspaces = self.path / "workspaces"

    @cached_property
    def host(self) -> str:
        """Names this folder among others that use one database. A copy of the folder gets another name."""
        with self._translating_errors(self.path):
            file = self.path / "host-id"
            return f"{create_once(file, secrets.token_hex(6))}-{file.stat().st_ino:x}"

    def discard_workspace(self, task_id: str) -> None:
        remove_tree(self.workspaces / task_id)
        with suppress(OSError):
            (self.workspaces / f"{task_id}.turn").unlink()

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

    def forget(self, lease: str) -> None:
        remove_tree(self.run_folder(lease))

    @staticmethod
    @contextmanager
    def _translating_errors(path: Path) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            hint = "Make it a folder that this user can write, or set EXECUTOR_STATE_DIR to one."
            raise Invalid("bad_state_folder", f"Cannot use the state folder {path}: {error.strerror}. {hint}") from None

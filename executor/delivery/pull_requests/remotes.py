"""Runs git for a task's repository on a forge, outside any attempt."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from secrets import token_hex

from executor.core.workspace import WorkspaceRecord
from executor.sandbox.launcher import launching
from executor.sandbox.policy import SandboxPolicy
from executor.state_folder import StateFolder
from executor.workspaces.git.remote import Remote
from executor.workspaces.git.repositories import Repositories


@dataclass
class Remotes:
    _state: StateFolder
    _repositories: Repositories
    _sandboxes: SandboxPolicy
    _lease: Callable[[], str]

    @property
    def temporary(self) -> Path:
        return self._state.temporary

    @asynccontextmanager
    async def open(self, record: WorkspaceRecord) -> AsyncIterator[Remote]:
        """If the node dies, the processes end with its lease."""
        lease = self._lease()
        folder = self._state.run_folder(lease)
        async with launching(self._sandboxes, lease, folder, folder / f"tmp-{token_hex(4)}") as launcher:
            repository = self._repositories.of(record, launcher.processes)
            await repository.create(record.base or "")
            yield Remote(repository, record.remote or "")

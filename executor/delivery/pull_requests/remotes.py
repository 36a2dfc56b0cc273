"""Runs git for a task's repository on a forge, outside any attempt."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from executor.core.workspace import WorkspaceRecord
from executor.delivery.repositories import open_repository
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
        opening = open_repository(record, self._lease(), self._state, self._sandboxes, self._repositories)
        async with opening as (repository, _):
            yield Remote(repository, record.remote or "")

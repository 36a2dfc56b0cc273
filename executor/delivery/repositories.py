"""Opens a task's repository outside any attempt, to land its work or to push it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from secrets import token_hex

from executor.core.workspace import WorkspaceRecord
from executor.sandbox.launcher import Launcher, launching
from executor.sandbox.policy import SandboxPolicy
from executor.state_folder import StateFolder
from executor.workspaces.git.repositories import Repositories
from executor.workspaces.git.repository import Repository


@asynccontextmanager
async def open_repository(
    record: WorkspaceRecord, lease: str, state: StateFolder, sandboxes: SandboxPolicy, repositories: Repositories
) -> AsyncIterator[tuple[Repository, Launcher]]:
    """With the launcher that runs its git. If the node dies, those processes end with its lease."""
    folder = state.run_folder(lease)
    async with launching(sandboxes, lease, folder, folder / f"tmp-{token_hex(4)}") as launcher:
        repository = repositories.of(record, launcher.processes)
        await repository.create(record.base or "")
        yield repository, launcher

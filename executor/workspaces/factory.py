"""Builds the workspace that a task's record describes."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import assert_never

from executor.core.kinds import WorkspaceKind
from executor.core.workspace import WorkspaceRecord
from executor.sandbox.launcher import Launcher, launching
from executor.sandbox.policy import SandboxPolicy
from executor.settings.live import LiveConfig
from executor.state_folder import StateFolder
from executor.workspaces.folder import FolderWorkspace
from executor.workspaces.git.repositories import Repositories
from executor.workspaces.git.workspace import GitWorkspace
from executor.workspaces.interface import Workspace
from executor.workspaces.scratch import ScratchWorkspace


@dataclass
class WorkspaceFactory:
    repositories: Repositories
    _state: StateFolder
    _sandboxes: SandboxPolicy
    _config: LiveConfig

    def of(self, task_id: str, record: WorkspaceRecord, launcher: Launcher) -> Workspace:
        match record.kind:
            case WorkspaceKind.FOLDER:
                return FolderWorkspace(record)
            case WorkspaceKind.SCRATCH:
                return ScratchWorkspace(record, task_id, self._state.workspaces)
            case WorkspaceKind.GIT:
                private = self._config.current.private_paths
                return GitWorkspace(record, task_id, self.repositories, launcher, self._state, private)
            case _:
                assert_never(record.kind)

    @asynccontextmanager
    async def launcher(self, *, sandboxed: bool = False) -> AsyncIterator[Launcher]:
        """For work that is no attempt's. What needs no sandbox writes nothing, and so works on a full disk."""
        with self._state.temporary_folder() if sandboxed else nullcontext(Path(os.devnull)) as folder:
            async with launching(self._sandboxes, "none", folder, folder / "work") as launcher:
                yield launcher

    @asynccontextmanager
    async def outside_attempt(
        self, task_id: str, record: WorkspaceRecord, *, sandboxed: bool = False
    ) -> AsyncIterator[Workspace]:
        async with self.launcher(sandboxed=sandboxed) as launcher:
            yield self.of(task_id, record, launcher)

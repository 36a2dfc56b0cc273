"""Builds the workspace that a task's record describes."""

from dataclasses import dataclass
from pathlib import Path
from typing import assert_never

from executor.core.kinds import WorkspaceKind
from executor.core.state import Task
from executor.workspaces.folder import FolderWorkspace
from executor.workspaces.git.repositories import Repositories
from executor.workspaces.git.workspace import GitWorkspace
from executor.workspaces.interface import Workspace
from executor.workspaces.scratch import ScratchWorkspace


@dataclass
class WorkspaceFactory:
    _repositories: Repositories
    _folder: Path  # holds the workspaces that the executor makes

    def of(self, task: Task) -> Workspace:
        record = task.workspace
        match record.kind:
            case WorkspaceKind.FOLDER:
                return FolderWorkspace(record)
            case WorkspaceKind.SCRATCH:
                return ScratchWorkspace(record, task.id, self._folder)
            case WorkspaceKind.GIT:
                return GitWorkspace(record, task.id, self._repositories.of(record.repository or "", record.origin))
            case _:
                assert_never(record.kind)

"""A folder of the user's, in which a task works in place."""

import os
from pathlib import Path

from executor.formats.project import repository_root
from executor.workspaces.interface import AttemptAccess, Workspace
from executor.workspaces.transfer import CannotMove


class FolderWorkspace(Workspace):
    @property
    def project_root(self) -> Path:
        return repository_root(self.path) or self.path

    async def open(self, attempt: AttemptAccess) -> None:
        if not os.path.isdir(self.path):
            problem = f'The workspace {self.path} does not exist on node "{self._record.node}".'
            raise CannotMove(f"{problem} A folder is not moved; make it there, or use --worktree or --scratch.")

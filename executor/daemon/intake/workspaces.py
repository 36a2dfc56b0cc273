"""Where a new task will work. A folder is checked if it is on this host, and a git base is fixed."""

import os
from dataclasses import replace
from pathlib import Path

from executor.core.errors import Invalid
from executor.core.kinds import WorkspaceKind
from executor.core.state import Notice, WorkspaceRecord, is_url
from executor.daemon.intake.eligible_nodes import EligibleNodes
from executor.daemon.services import Services
from executor.formats.requests import TaskRequest
from executor.formats.workflow.schema import GitFile


class Workspaces:
    def __init__(self, services: Services, eligible: EligibleNodes) -> None:
        self._services = services
        self._eligible = eligible
        self._pinned: dict[
            tuple[str, str | None, bool], tuple[WorkspaceRecord, list[Notice]]
        ] = {}  # once for a whole batch

    async def choose(self, request: TaskRequest, place: str | GitFile | None) -> tuple[WorkspaceRecord, list[Notice]]:
        if place is None or place == "scratch":
            if request.worktree:
                raise Invalid("bad_workspace", "A worktree needs a repository. Give its path as the workspace.")
            return WorkspaceRecord(WorkspaceKind.SCRATCH), []
        host = self._services.host
        here = self._eligible.start_here(request.node)
        home = host if here and not request.node else None
        if isinstance(place, str) and not request.worktree:
            return WorkspaceRecord(WorkspaceKind.FOLDER, self._folder(place, here=here), request.shared, home=home), []
        git = GitFile(git=place) if isinstance(place, str) else place
        if is_url(git.git):
            return await self._pin(git.git, git)
        pinned, warnings = await self._pin(self._folder(git.git, here=True), git)
        return replace(pinned, origin=host, host=host, home=home), warnings

    async def _pin(self, repository: str, git: GitFile) -> tuple[WorkspaceRecord, list[Notice]]:
        key = (repository, git.ref, git.push)
        if key not in self._pinned:
            workspace = await self._services.git.pin(*key)
            warnings = []
            if not (git.ref or is_url(repository)) and await self._services.git.has_uncommitted_changes(workspace):
                message = f"{workspace.repository} has uncommitted changes. The task starts from the last commit."
                warnings.append(Notice("uncommitted_changes", message))
            self._pinned[key] = workspace, warnings
        return self._pinned[key]

    def _folder(self, path: str, *, here: bool) -> str:
        if not os.path.isabs(path):
            raise Invalid("bad_workspace", f'The workspace "{path}" must be an absolute path, or "scratch".')
        if not here:
            return os.path.normpath(path)
        real = Path(os.path.realpath(path))
        state = self._services.state
        if real.is_relative_to(state.path) and not (real.is_relative_to(state.workspaces) and real != state.workspaces):
            raise Invalid("bad_workspace", f"The workspace {path} is part of the state folder. Choose another folder.")
        if not os.path.isdir(real):
            hint = "Make it first. (The system unit hides /home and /tmp; use /srv/executor.)"
            raise Invalid("bad_workspace", f"The workspace {path} is not a folder that the node can see. {hint}")
        if not os.access(real, os.W_OK | os.X_OK):
            hint = "Give its user access (under systemd, also ReadWritePaths=), or use --scratch."
            raise Invalid("bad_workspace", f"The node cannot write to the workspace {path}. {hint}")
        return str(real)

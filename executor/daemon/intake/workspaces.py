"""Where a new task will work. A folder is checked if it is on this host, and a git base is fixed."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from executor.core.errors import Invalid
from executor.core.kinds import WorkspaceKind
from executor.core.state import Notice, WorkspaceRecord, is_url
from executor.formats.requests import TaskRequest
from executor.formats.workflow.schema import GitFile
from executor.state_folder import StateFolder
from executor.workspaces.git.repositories import Repositories

# By repository, ref and push, so that the tasks of a batch all start from one commit.
Pins = dict[tuple[str, str | None, bool], tuple[WorkspaceRecord, list[Notice]]]


@dataclass
class WorkspaceSelector:
    _repositories: Repositories
    _state: StateFolder
    _host: str

    async def select(
        self, request: TaskRequest, declared: str | GitFile | None, starts_here: bool, pins: Pins
    ) -> tuple[WorkspaceRecord, list[Notice]]:
        """`declared` is the workspace that the task's workflow names."""
        if request.scratch and declared not in (None, "scratch"):
            raise Invalid("bad_workspace", "The workflow names its own workspace. Remove that, or leave out --scratch.")
        place = declared or request.workspace
        if place is None or place == "scratch":
            if request.worktree:
                raise Invalid("bad_workspace", "A worktree needs a repository. Give its path as the workspace.")
            return WorkspaceRecord(WorkspaceKind.SCRATCH), []
        home = self._host if starts_here and not request.node else None
        if isinstance(place, str) and not request.worktree:
            path = self._folder(place, here=starts_here)
            return WorkspaceRecord(WorkspaceKind.FOLDER, path, request.shared, home=home), []
        git = GitFile(git=place) if isinstance(place, str) else place
        if is_url(git.git):
            return await self._pin(git.git, git, pins)
        pinned, warnings = await self._pin(self._folder(git.git, here=True), git, pins)
        return replace(pinned, origin=self._host, host=self._host, home=home), warnings

    async def _pin(self, location: str, git: GitFile, pins: Pins) -> tuple[WorkspaceRecord, list[Notice]]:
        key = (location, git.ref, git.push)
        if key not in pins:
            record = await self._repositories.pin(*key)
            warnings = []
            from_checkout = not (git.ref or is_url(location))
            if from_checkout and await self._repositories.has_uncommitted_changes(
                record.repository or "", record.base or ""
            ):
                message = f"{record.repository} has uncommitted changes. The task starts from the last commit."
                warnings.append(Notice("uncommitted_changes", message))
            pins[key] = record, warnings
        return pins[key]

    def _folder(self, path: str, *, here: bool) -> str:
        if not os.path.isabs(path):
            raise Invalid("bad_workspace", f'The workspace "{path}" must be an absolute path, or "scratch".')
        if not here:
            return os.path.normpath(path)
        real = Path(os.path.realpath(path))
        state = self._state
        if real.is_relative_to(state.path) and not (real.is_relative_to(state.workspaces) and real != state.workspaces):
            raise Invalid("bad_workspace", f"The workspace {path} is part of the state folder. Choose another folder.")
        if not os.path.isdir(real):
            hint = "Make it first. (The system unit hides /home and /tmp; use /srv/executor.)"
            raise Invalid("bad_workspace", f"The workspace {path} is not a folder that the node can see. {hint}")
        if not os.access(real, os.W_OK | os.X_OK):
            hint = "Give its user access (under systemd, also ReadWritePaths=), or use --scratch."
            raise Invalid("bad_workspace", f"The node cannot write to the workspace {path}. {hint}")
        return str(real)

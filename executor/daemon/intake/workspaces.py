"""Where a new task will work. A folder is checked if it is on this host, and its project file is read."""

import os
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from executor.core.errors import Invalid
from executor.core.kinds import WorkspaceKind
from executor.core.workspace import Onto, WorkspaceRecord, is_url
from executor.daemon.intake.git_workspaces import GitRequest, GitSelector, Selected
from executor.daemon.intake.predecessors import Predecessor
from executor.formats.project import find_project, repository_root
from executor.formats.requests import TaskRequest
from executor.formats.workflow.schema import GitFile, Placement
from executor.settings.live import LiveConfig
from executor.state_folder import StateFolder
from executor.workspaces.factory import WorkspaceFactory
from executor.workspaces.git.project import below


@dataclass
class WorkspaceSelector:
    _workspaces: WorkspaceFactory
    _state: StateFolder
    _config: LiveConfig
    _host: str

    @asynccontextmanager
    async def batch(self) -> AsyncIterator[GitSelector]:
        """For `select`, so that the tasks of one batch start from one commit."""
        async with AsyncExitStack() as stack:
            yield GitSelector(self._workspaces, self._config.current.private_paths, stack)

    async def select(
        self,
        request: TaskRequest,
        declared: Placement,
        foundations: Sequence[Predecessor],
        starts_here: bool,
        git: GitSelector,
    ) -> Selected:
        """`declared` is what the task's workflow says of its workspace."""
        named = declared.workspace or (declared.repository and GitFile(git=declared.repository))
        if named and (request.repository or (request.scratch and named != "scratch")):
            option = "--repository" if request.repository else "--scratch"
            raise Invalid("bad_workspace", f"The workflow names its own workspace. Remove that, or leave out {option}.")
        first = foundations[0] if foundations else None
        place = named or request.repository or request.workspace
        if first and place is None and not request.scratch:
            place = GitFile(git=first.place, push=first.workspace.push)
        wants_git = request.wants_git or bool(declared.git_keys)
        if place is None or place == "scratch":
            if wants_git:
                raise Invalid("bad_workspace", "A worktree needs a repository. Give its path as the workspace.")
            return Selected(WorkspaceRecord(WorkspaceKind.SCRATCH))
        home = self._host if starts_here and not request.node else None
        if isinstance(place, str) and not wants_git:
            record = WorkspaceRecord(
                WorkspaceKind.FOLDER, self._folder(place, here=starts_here), request.shared, home=home
            )
            return self._with_project(record) if starts_here else Selected(record)
        source = GitFile(git=place) if isinstance(place, str) else place
        return await self._select_git(source, request, declared, foundations, home, git)

    async def _select_git(
        self,
        source: GitFile,
        request: TaskRequest,
        declared: Placement,
        foundations: Sequence[Predecessor],
        home: str | None,
        git: GitSelector,
    ) -> Selected:
        asked = GitRequest(
            location=source.git,
            ref=request.base or declared.base or source.ref,
            push=source.push,
            branch=request.branch or declared.branch,
            carry=tuple(request.carry or declared.carry or ()),
            prepares=bool(request.prepare),
        )
        if not is_url(source.git):
            asked = replace(asked, location=self._folder(source.git, here=True))
        if foundations:
            asked = _building_on(foundations[0], asked)
        selected = await git.select(asked)
        record = selected.record
        if record.origin:
            record = replace(record, home=home)
        if foundations:
            _require_same_repository(record, foundations)
            await git.require_merging(record)
        elif declared.target and not asked.ref:
            record = replace(record, onto=Onto(declared.target), follows_target=True)
        return replace(selected, record=record)

    def _with_project(self, record: WorkspaceRecord) -> Selected:
        """The task works in the folder of its project file."""
        submitted = Path(record.path or "")
        found = find_project(submitted, repository_root(submitted) or submitted)
        if found is None:
            return Selected(record)
        folder, project = found
        path = self._folder(str(folder), here=True)
        return Selected(replace(record, path=path, submitted_in=below(folder, submitted)), project)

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


def _building_on(first: Predecessor, asked: GitRequest) -> GitRequest:
    """With what the inherited commands need."""
    theirs = first.workspace
    asked = replace(asked, prepares=asked.prepares or bool(first.command("prepare")))
    if asked.carry or not Path(asked.location).is_relative_to(theirs.repository or ""):
        return asked
    return replace(asked, carry=tuple(f"{theirs.repository}/{path}" for path in theirs.carry))


def _require_same_repository(record: WorkspaceRecord, foundations: Sequence[Predecessor]) -> None:
    for one in foundations:
        if one.workspace.location != record.location:
            problem = f"Task {one.name} works on {one.workspace.repository}, and this one on {record.repository}."
            raise Invalid("several_repositories", f"{problem} Build only on tasks of one repository, or use --after.")

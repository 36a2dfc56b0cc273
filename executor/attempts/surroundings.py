"""What an agent finds around it in its workspace: the files that it may reach, the project's rules, earlier work."""

from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import accumulate
from pathlib import Path

from executor.agents.handoffs import EarlierFiles
from executor.agents.long_output import LongOutput
from executor.agents.orientation import Orientation
from executor.agents.tools import selects
from executor.attempts.context import AttemptContext
from executor.core.errors import Invalid
from executor.filesystem import is_inside
from executor.processes.environment import unattended
from executor.sandbox.files import Files
from executor.sandbox.shell import Shell
from executor.workspaces.interface import Workspace

TMP = Path("/tmp")


@dataclass
class Surroundings:
    """Of a workspace that is open."""

    _context: AttemptContext
    _workspace: Workspace
    _temporary: Path  # the attempt's own, which a sandbox shows as /tmp

    def unattended(self, shell: Shell) -> Shell:
        """A step's own variables, and those that an operator passes on, stay as they are."""
        kept = (*self._context.spec.env, *self._context.config.settings.pass_env)
        return replace(shell, env=unattended(shell.env, kept))

    def files(self, shell: Shell) -> tuple[Files, LongOutput]:
        """For the tools beside this shell: the workspace, and the temporary files that its commands see."""
        own = self._temporary
        folders = {own: own}
        mounted = []
        tools = self._context.spec.tools
        if shell.sandbox:
            own = TMP
            folders = {TMP: shell.sandbox.on_host(TMP)}
            mounted = [folder for folder in shell.sandbox.writable if folder != TMP]
        elif tools is None or any(selects(pattern, "shell") for pattern in tools):  # which reaches them anyway
            folders |= {folder: folder for folder in (TMP, Path(shell.env.get("TMPDIR") or TMP))}
        files = Files(self._workspace.path, self._context.config.private_paths, shell.cwd, folders, mounted)
        return files, LongOutput(files, own)

    def orientation(self) -> Orientation:
        context = self._context
        options = context.task.options
        verify = context.spec.verify and context.masker.mask(context.spec.verify)
        folders = [(folder, self._files_in(folder)) for folder in self._folders_from_root()]
        cwd = self._workspace.reach.cwd
        return Orientation(cwd, verify, options.standard, options.instructions, folders, context.masker)

    def _folders_from_root(self) -> list[Path]:
        """Of the repository, down to where the task works or was submitted."""
        cwd = self._workspace.reach.cwd
        submitted = self._workspace.path / self._context.task.workspace.submitted_in
        deepest = submitted if is_inside(submitted, [cwd]) else cwd
        root = self._workspace.project_root
        if not is_inside(deepest, [root]):
            return []
        return list(accumulate(deepest.parts[len(root.parts) :], Path.joinpath, initial=root))

    def _files_in(self, folder: Path) -> Files:
        """A link that an agent has made must not lead out of its workspace."""
        workspace = self._workspace
        top = workspace.path if is_inside(folder, [workspace.path]) else workspace.project_root
        return Files(top, self._context.config.private_paths, folder)

    async def earlier_files(self) -> EarlierFiles:
        """What the attempts before this one have changed, as far as that can be told."""
        step = self._context.task.steps[self._context.step.id]
        abandoned = step.progress.abandoned
        changed: list[str] = []
        with suppress(Invalid, OSError):
            if abandoned and step.start and step.start.head:
                changed = await self._workspace.paths_between(step.start.head, abandoned)
            else:
                changed = await self._workspace.changed_paths(step.attempts[0].started_at)
        return EarlierFiles(changed, abandoned)

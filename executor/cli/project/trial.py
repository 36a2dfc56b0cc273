"""Tries a project file as a task would: in a checkout and a sandbox, but with no model, branch or database."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

import anyio

from executor.checks.commands import OUTPUT_LIMIT, StepCommand
from executor.checks.links import other_code
from executor.checks.programs import not_found
from executor.cli.checks import Check
from executor.cli.project.recipes import Project
from executor.core.errors import Invalid
from executor.core.text import shorten
from executor.core.units import format_duration
from executor.daemon.intake.git_workspaces import GitRequest, Selected
from executor.daemon.intake.workspaces import WorkspaceSelector
from executor.processes.children import CannotStart
from executor.sandbox.launcher import Launcher
from executor.sandbox.policy import SandboxPolicy
from executor.settings import Configuration
from executor.settings.live import LiveConfig
from executor.state_folder import StateFolder
from executor.workspaces.factory import WorkspaceFactory
from executor.workspaces.git.repositories import Repositories
from executor.workspaces.git.users_checkout import UsersCheckout
from executor.workspaces.interface import Workspace

_HOST = "here"
_LAST_LINES = 30


@dataclass(frozen=True)
class Stage(Check):
    seconds: float | None = None
    output: str = ""  # the end of it, if the stage failed


class Trial:
    def __init__(self, configuration: Configuration, folder: Path, report: Callable[[Stage], None]) -> None:
        self._folder = folder
        self._report = report
        self._config = config = LiveConfig(configuration)
        self._state = state = StateFolder(configuration.settings.state_dir)
        self._workspaces = WorkspaceFactory(Repositories(config, state, _HOST), state, SandboxPolicy(config), config)

    async def project(self) -> Project:
        """Raises Invalid if the folder is in no checkout with a commit."""
        repositories = self._workspaces.repositories
        async with self._workspaces.launcher() as launcher:
            record = await repositories.pin(str(self._folder), None, launcher.processes)
            users = UsersCheckout(repositories.of(record, launcher.processes))
            if not users.exists:
                raise Invalid("bad_workspace", f"{self._folder} is a bare repository. Run this in a checkout of it.")
            untracked = await users.untracked()
            ignored = await users.ignored(untracked)
        path = self._config.current.environ.get("PATH")
        return Project(
            self._folder,
            users.path,
            [users.path / one for one in untracked],
            [users.path / one for one in ignored],
            path,
        )

    async def run(self) -> None:
        """Raises Invalid if no task could be submitted here."""
        async with WorkspaceSelector(self._workspaces, self._state, self._config, _HOST).batch() as git:
            selected = await git.select(GitRequest(str(self._folder)))
        for notice in selected.notices:
            self._report(Stage("checkout", "warning", notice.message))
        with self._state.temporary_folder() as folder:
            record = replace(selected.record, path=str(folder / "checkout"), branch="executor/trial")
            async with self._workspaces.launcher(sandboxed=True) as launcher:
                await self._try(selected, self._workspaces.of("trial", record, launcher), launcher)

    async def _try(self, selected: Selected, workspace: Workspace, launcher: Launcher) -> None:
        began = anyio.current_time()
        try:
            await workspace.open_for_trial()
        except (Invalid, OSError) as error:
            return self._report(Stage("checkout", "failed", str(error)))
        what = ", ".join([f"commit {(selected.record.base or '')[:10]}", *selected.record.carry])
        self._report(Stage("checkout", "ok", shorten(what, 200), anyio.current_time() - began))
        for sentence in (*workspace.lacks, *launcher.policy.make_writable_folders()):
            self._report(Stage("checkout", "warning", sentence))
        if not (await launcher.shell(workspace.reach)).sandbox:
            self._report(Stage("sandbox", "warning", str(launcher.policy.problem)))
        if prepare := selected.project.prepare:
            async with workspace.preparing():
                if not await self._run("prepare", prepare, workspace, launcher):
                    return None
            assert workspace.reach.shared_cache
            await launcher.share_caches(workspace.reach.shared_cache)
        if not (verify := selected.project.verify):
            return self._report(
                Stage("verify", "failed", "there is none. Put the command that runs your tests in the file.")
            )
        await self._run("verify", verify, workspace, launcher)
        shell = await launcher.shell(workspace.reach)
        if (view := workspace.reach.view) and (warning := await other_code(verify, shell, view)):
            self._report(Stage("verify", "warning", warning))
        if paths := await workspace.uncommitted():
            message = f"each task would commit {shorten(', '.join(paths), 300)}. Have git ignore what is generated."
            self._report(Stage("files", "warning", message))
        return None

    async def _run(self, name: str, command: str, workspace: Workspace, launcher: Launcher) -> bool:
        shell = replace(await launcher.shell(workspace.reach), masker=self._config.current.masker)
        shell = StepCommand(name, command, from_project=True).shown_what_it_names(shell)
        timeout_ms = self._config.settings.policy().timeout_ms
        began = anyio.current_time()
        try:
            result = await shell.run(command, timeout_s=timeout_ms / 1000, limit=OUTPUT_LIMIT)
        except CannotStart as error:
            self._report(Stage(name, "failed", str(error)))
            return False
        seconds = anyio.current_time() - began
        missing = result.exit and await not_found(command, result.exit.code, result.output, shell)
        if result.ok and not missing:
            self._report(Stage(name, "ok", command, seconds))
            return True
        ending = str(result.exit or f"not finished after {format_duration(timeout_ms)}")
        if missing:
            ending = f'there is no program "{missing}" on the PATH'
        end = "\n".join(self._config.mask(result.output).splitlines()[-_LAST_LINES:])
        self._report(Stage(name, "failed", f"{command}: {ending}", seconds, shorten(end, 4000)))
        return False

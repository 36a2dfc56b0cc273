"""Runs a check on a commit, in a clean checkout and as confined as an agent."""

from dataclasses import dataclass, replace
from pathlib import Path

from executor.agents.prompts import OUTPUT_END
from executor.checks.commands import OUTPUT_LIMIT, StepCommand
from executor.checks.programs import not_found
from executor.core.errors import NeedsPerson
from executor.core.text import clean, if_any, one_line
from executor.core.units import format_duration
from executor.core.workspace import WorkspaceRecord
from executor.delivery.checks import Check, Command
from executor.filesystem import temporary_tree
from executor.processes.children import CannotStart
from executor.sandbox.launcher import Launcher
from executor.sandbox.shell import Shell
from executor.workspaces.factory import WorkspaceFactory


@dataclass(frozen=True)
class Failure:
    check: Check
    message: str
    output: str = ""  # the end of it
    unusable: bool = False  # it could not be run, which says nothing of the work


@dataclass
class CheckRunner:
    _workspaces: WorkspaceFactory
    _launcher: Launcher
    _record: WorkspaceRecord  # of any task of the repository
    _temporary: Path

    async def run(self, check: Check, commit: str) -> Failure | None:
        """Raises Invalid or OSError if there can be no checkout."""
        async with temporary_tree(self._temporary) as folder, self._launcher.apart() as launcher:
            record = replace(self._record, path=str(folder / "checkout"), branch="executor/landing", root=None)
            record = replace(record, base=commit, head=commit, folder=check.folder, carry=tuple(sorted(check.carry)))
            workspace = self._workspaces.of("landing", record, launcher)
            try:
                await workspace.open_for_trial()
            except NeedsPerson as error:
                return Failure(check, error.message.replace(", then unblock the task", ""), unusable=True)
            launcher.policy.make_writable_folders()
            for command in check.commands:
                if failure := await _run(check, command, await launcher.shell(workspace.reach)):
                    refusals = if_any(". {}", launcher.remarks.refusals.removesuffix("."))
                    return replace(failure, message=failure.message + refusals)
        return None


async def _run(check: Check, command: Command, shell: Shell) -> Failure | None:
    sandbox = shell.sandbox and replace(shell.sandbox, own_variables=frozenset(dict(command.env)))
    env = {**shell.env, **dict(command.about_task), **dict(command.env)}
    shell = replace(shell, env=env, sandbox=sandbox, masker=check.masker)
    shell = StepCommand(command.name, command.text, from_project=command.from_project).shown_what_it_names(shell)
    name = f"`{one_line(check.masker.mask(command.text), 200)}`"
    try:
        result = await shell.run(command.text, timeout_s=check.timeout_ms / 1000, limit=OUTPUT_LIMIT)
    except CannotStart as error:
        return Failure(check, f"{name} cannot run. {error}", unusable=True)
    if result.exit and (program := await not_found(command.text, result.exit.code, result.output, shell)):
        return Failure(check, f'{name} cannot run, because there is no program "{program}".', unusable=True)
    if result.ok:
        return None
    ending = result.exit or f"not finished after {format_duration(check.timeout_ms)}"
    return Failure(check, f"{name} fails ({ending})", check.masker.mask(clean(result.output))[-OUTPUT_END:])

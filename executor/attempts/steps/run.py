"""A step that runs a shell command."""

from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import partial

from executor.attempts.context import AttemptContext
from executor.attempts.recorder import Recorder
from executor.attempts.watcher import FileWatcher
from executor.attempts.workspace import AttemptWorkspace
from executor.checks.commands import StepCommand
from executor.core.commands import Outcome
from executor.core.rules.gates import match_choice
from executor.core.state import Ending, Phase
from executor.processes.children import TRY_LATER


@dataclass
class RunStep:
    _context: AttemptContext
    _recorder: Recorder
    _workspace: AttemptWorkspace
    _watcher: FileWatcher

    async def execute(self) -> Outcome:
        spec = self._context.spec
        shell = await self._workspace.shell(trusted=True)
        begin_once = partial(self._recorder.progress, Phase.EXECUTE, "step") if spec.once else None
        command = StepCommand("run", spec.body, merge_stderr=False)
        # What an author's command does to carried files stays, unless a parallel agent could have done it.
        async with (
            self._workspace.preparing() if self._context.alone else nullcontext(),
            self._watcher.running_command(),
        ):
            outcome = await command.run(shell, self._recorder.journal, begin_once)
        if outcome.exit_code == TRY_LATER:
            return Outcome(Ending.THROTTLED, f"The command asked to be tried later (exit code {TRY_LATER}).")
        if outcome.ending is not Ending.SUCCEEDED:
            return outcome
        last_line = (outcome.text or "").rpartition("\n")[2]
        return replace(outcome, choice=match_choice(last_line, spec.choices))

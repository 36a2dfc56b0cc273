"""Runs a command that a task's author wrote, and logs it as a tool call."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from executor.agents.journal import Journal
from executor.checks.programs import not_found
from executor.core.commands import Outcome
from executor.core.log import EntryType
from executor.core.state import Ending, Reason
from executor.core.text import abridged
from executor.processes.children import CannotStart
from executor.sandbox.shell import Shell, words_of

OUTPUT_LIMIT = 100_000  # fits in an environment variable
_NOT_FOUND = "(Commands get the node's PATH, not the submitter's. Give the full path, or install it in `prepare`.)"


@dataclass(frozen=True)
class StepCommand:
    name: str  # its key in a workflow file
    text: str
    only_looks: bool = False  # so its "no" is no tool error
    merge_stderr: bool = True
    from_project: bool = False  # so it may be a stranger's, and is shown no more than the agent is
    decides: bool = False  # so a program that it cannot find says nothing of the work

    async def run(self, shell: Shell, journal: Journal, flush: Callable[[], Awaitable[None]] | None = None) -> Outcome:
        """`flush` stores the start in place of the journal's own. Raises CannotStart."""
        shell = self.shown_what_it_names(shell)
        self._log(journal, EntryType.TOOL, shell.masker.mask(self.text))
        await (flush or journal.flush)()
        try:
            result = await shell.run(self.text, limit=OUTPUT_LIMIT, merge_stderr=self.merge_stderr)
        except CannotStart as error:
            self._log(journal, EntryType.TOOL_ERROR, str(error))
            raise
        assert result.exit
        if self.decides and (name := await not_found(self.text, result.exit.code, result.output, shell)):
            self._log(journal, EntryType.NOTE, f"{result.output}\n[{result.exit}]")
            message = f'`{self.name}` cannot run, because there is no program "{name}". {_NOT_FOUND}'
            return Outcome(Ending.BLOCKED, message, reason=Reason.CHECK_UNUSABLE)
        if result.ok:
            self._log(journal, EntryType.TOOL_RESULT, result.output)
            return Outcome(Ending.SUCCEEDED, text=result.stdout.strip())
        self._log(journal, EntryType.TOOL_ERROR, f"{result.output}\n[{result.exit}]".lstrip("\n"))
        detail = abridged(shell.masker.mask(result.output or self.text), 850)
        if result.exit.code == 127:
            detail += f" {_NOT_FOUND}"
        ending = Ending.KILLED if result.exit.signalled else Ending.FAILED
        message = f"`{self.name}` failed ({result.exit}): {detail}"
        return Outcome(ending, message, text=result.output, check_failed=True, exit_code=result.exit.code)

    def shown_what_it_names(self, shell: Shell) -> Shell:
        if self.from_project:
            return shell.with_named(words_of(self.text))
        return shell.with_readable(words_of(self.text))

    def _log(self, journal: Journal, kind: EntryType, text: str) -> None:
        journal.add(EntryType.NOTE if self.only_looks else kind, text, tool=self.name)

"""Whether an action that says it is done has succeeded."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from executor.agents.journal import Journal
from executor.checks.commands import StepCommand
from executor.core.commands import Outcome
from executor.core.log import EntryType
from executor.core.spec import StepSpec
from executor.core.state import Ending
from executor.sandbox.shell import Shell


async def verify(done: Outcome, spec: StepSpec, shell: Callable[[], Awaitable[Shell]], journal: Journal) -> Outcome:
    """`done` if its choice is valid and the step's `verify` passes; otherwise a failed or an unusable check."""
    if spec.choices and done.choice is None:
        problem = f"The last line of the step's output was not one of: {', '.join(spec.choices)}."
        journal.add(EntryType.TOOL_ERROR, problem, tool="choices")
        return Outcome(Ending.FAILED, problem, check_failed=True)
    if spec.verify:
        command = StepCommand("verify", spec.verify, from_project="verify" in spec.from_project, decides=True)
        check = await command.run(await shell(), journal)
        if check.ending is Ending.BLOCKED:
            return check
        if check.ending is not Ending.SUCCEEDED:
            return replace(check, ending=Ending.FAILED)
    return done

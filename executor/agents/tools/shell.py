"""The tool that runs commands."""

from pydantic import Field

from executor.agents.assignment import Assignment
from executor.agents.long_output import MAX_KEPT_BYTES
from executor.agents.tools.base import BuiltInTool, ToolError, ToolTimeout
from executor.agents.tools.masks import refuse_mask
from executor.agents.tools.searches import exit_1_is_an_answer
from executor.processes.children import CannotStart, Exit


class Shell(BuiltInTool):
    """Run a shell command and return its output."""

    name = "shell"
    command: str
    timeout: float | None = Field(None, ge=0, description="Seconds")

    async def run(self, assignment: Assignment, limit: int) -> str:
        refuse_mask(assignment, self.command)
        timeout = min(self.timeout or assignment.tool_timeout_s, assignment.tool_timeout_s)
        is_search = exit_1_is_an_answer(self.command)
        try:
            result = await assignment.shell.run(
                self.command, timeout_s=timeout, limit=MAX_KEPT_BYTES, merge_stderr=not is_search
            )
        except CannotStart as error:
            raise ToolError(str(error)) from None
        output = await assignment.long_output.cut(result.output if result.stderr else result.stdout, limit)
        if result.exit is None:
            raise ToolTimeout(_followed_by(output, f"timed out after {timeout:g}s and was killed"))
        if is_search and result.exit == Exit(1) and not result.stderr.strip():
            return _followed_by(output, f"{result.exit}: no match, or not the same")
        if not result.ok:
            raise ToolError(_followed_by(output, str(result.exit)))
        return output or "[no output]"


def _followed_by(output: str, ending: str) -> str:
    lines = output.rstrip("\n")
    return f"{lines}\n[{ending}]".lstrip("\n")

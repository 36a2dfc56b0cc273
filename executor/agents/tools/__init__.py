"""The built-in agent's tools, and the choice among them that a step makes."""

from fnmatch import fnmatchcase
from functools import cache

from executor.agents.tools.base import BuiltInTool, Invocation, Tool, ToolError, ToolTimeout
from executor.agents.tools.files import EditFile, ReadFile, WriteFile
from executor.agents.tools.finish import FINISH, Finish, describe_finish
from executor.agents.tools.shell import Shell

__all__ = [
    "FINISH",
    "BuiltInTool",
    "Finish",
    "Invocation",
    "Tool",
    "ToolError",
    "ToolTimeout",
    "built_in",
    "describe_finish",
    "narrowed",
    "selects",
]


@cache
def built_in() -> dict[str, Tool]:
    def tool(kind: type[BuiltInTool]) -> Tool:
        return Tool(kind.describe(), kind.writes, lambda arguments: kind.checked(arguments).run)

    return {kind.name: tool(kind) for kind in (Shell, ReadFile, WriteFile, EditFile)}


def narrowed(tools: dict[str, Tool], allowed: tuple[str, ...] | None) -> dict[str, Tool]:
    """The tools that a step's `tools` names: by name, by pattern, or by their MCP server."""
    if allowed is None:
        return tools
    return {name: tool for name, tool in tools.items() if any(selects(pattern, name) for pattern in allowed)}


def selects(pattern: str, name: str) -> bool:
    return fnmatchcase(name, pattern) or name.startswith(f"{pattern}__")

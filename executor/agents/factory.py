"""Picks the agent that a model's provider calls for, and gathers its tools."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from importlib import import_module
from types import ModuleType

import anyio

from executor.agents.assignment import Assignment
from executor.agents.external.claude_code import ClaudeCode
from executor.agents.external.codex import Codex
from executor.agents.external.jsonl import Jsonl
from executor.agents.external.program import ExternalAgent
from executor.agents.loop import Agent
from executor.agents.providers.connections import Connections
from executor.agents.providers.model import Model
from executor.agents.tools import FINISH, Tool, built_in, narrowed, selects
from executor.core.commands import Outcome
from executor.core.errors import missing_extra, suggest
from executor.core.state import Notice
from executor.settings import Configuration

_PROGRAMS: dict[str, Callable[[Assignment], ExternalAgent]] = {
    "jsonl": Jsonl,
    "claude-code": ClaudeCode,
    "codex": Codex,
}


async def run_agent(assignment: Assignment, connections: Connections, config: Configuration) -> Outcome:
    if program := _PROGRAMS.get(assignment.provider.api or ""):
        return await program(assignment).run()
    if assignment.provider.api == "acp":
        outcome: Outcome = await (await with_extra("acp", "external.acp")).Acp(assignment).run()
        return outcome
    model = Model(assignment.provider, assignment.name, assignment.key_variable, connections, config.environ)
    async with _tools(assignment, config) as tools:
        for pattern in assignment.spec.tools or ():
            if pattern != FINISH and not any(selects(pattern, name) for name in tools):
                message = f'`tools` names "{pattern}", which is not available.{suggest(pattern, tools)}'
                await assignment.supervisor.warn(Notice("unknown_tool", message))
        return await Agent(assignment, model, narrowed(tools, assignment.spec.tools)).run()


@asynccontextmanager
async def _tools(assignment: Assignment, config: Configuration) -> AsyncIterator[dict[str, Tool]]:
    allowed = assignment.spec.tools
    wanted = {
        name: server
        for name, server in config.mcp_servers.items()
        if allowed is None or any(selects(pattern.partition("__")[0], name) for pattern in allowed)
    }
    if not wanted:
        yield built_in()
        return
    async with (await with_extra("mcp", "mcp_tools")).connected(wanted, assignment.shell, config.settings) as servers:
        if problems := [f'The MCP server "{one.name}" did not start: {one.problem}' for one in servers if one.problem]:
            await assignment.supervisor.warn(Notice("mcp_unavailable", "\n".join(problems)))
        yield built_in() | {name: tool for server in servers for name, tool in server.tools.items()}


async def with_extra(extra: str, module: str) -> ModuleType:
    """A module of this package that needs an optional dependency. These are slow to import."""
    try:
        return await anyio.to_thread.run_sync(import_module, f"executor.agents.{module}")
    except ImportError:
        raise missing_extra(extra) from None

"""Picks the agent that a model's provider calls for, and gathers its tools."""

from collections.abc import Callable
from importlib import import_module
from types import ModuleType

import anyio

from executor.agents.assignment import Assignment, Worker
from executor.agents.external.agent import ExternalAgent
from executor.agents.external.claude_code import ClaudeCode
from executor.agents.external.codex import Codex
from executor.agents.external.jsonl import Jsonl
from executor.agents.loop import Agent
from executor.agents.prices import listed_window
from executor.agents.providers.connections import Connections
from executor.agents.providers.model import Model
from executor.agents.tools import FINISH, Tool, built_in, narrowed, selects
from executor.core.errors import missing_extra, suggest
from executor.core.state import Notice
from executor.settings import Configuration

_PROGRAMS: dict[str, Callable[[Assignment], ExternalAgent]] = {
    "jsonl": Jsonl,
    "claude-code": ClaudeCode,
    "codex": Codex,
}


async def start_agent(assignment: Assignment, connections: Connections, config: Configuration) -> Worker:
    if program := _PROGRAMS.get(assignment.provider.api or ""):
        return program(assignment)
    if assignment.provider.api == "acp":
        agent: Worker = (await with_extra("acp", "external.acp")).Acp(assignment)
        return agent
    model = Model(
        assignment.provider,
        assignment.name,
        assignment.key_variable,
        connections,
        config.environ,
        provider_name=assignment.provider_name,
        masker=assignment.shell.masker,
    )
    tools = built_in() | await _mcp_tools(assignment, config)
    for pattern in assignment.spec.tools or ():
        if pattern != FINISH and not any(selects(pattern, name) for name in tools):
            message = f'`tools` names "{pattern}", which is not available.{suggest(pattern, tools)}'
            await assignment.supervisor.warn(Notice("unknown_tool", message))
    window = assignment.provider.context or listed_window(config, assignment.model)
    return Agent(assignment, model, narrowed(tools, assignment.spec.tools), window)


async def _mcp_tools(assignment: Assignment, config: Configuration) -> dict[str, Tool]:
    allowed = assignment.spec.tools
    wanted = {
        name: server
        for name, server in config.mcp_servers.items()
        if allowed is None or any(selects(pattern.partition("__")[0], name) for pattern in allowed)
    }
    if not wanted:
        return {}
    connected = (await with_extra("mcp", "mcp_tools")).connected(wanted, assignment.shell, config.settings)
    servers = await assignment.resources.enter(connected)
    if problems := [f'The MCP server "{one.name}" did not start: {one.problem}' for one in servers if one.problem]:
        await assignment.supervisor.warn(Notice("mcp_unavailable", "\n".join(problems)))
    return {name: tool for server in servers for name, tool in server.tools.items()}


async def with_extra(extra: str, module: str) -> ModuleType:
    """A module of this package that needs an optional dependency. These are slow to import."""
    try:
        return await anyio.to_thread.run_sync(import_module, f"executor.agents.{module}")
    except ImportError:
        raise missing_extra(extra) from None

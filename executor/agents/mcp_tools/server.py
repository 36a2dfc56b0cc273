"""One attempt's connections to its MCP servers, and its calls to them."""

import logging
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial

import anyio
from anyio.abc import TaskGroup
from mcp import Client, MCPError, types
from pydantic import ValidationError

from executor.agents.assignment import Assignment
from executor.agents.conversation import Json
from executor.agents.long_output import MAX_KEPT_BYTES
from executor.agents.mcp_tools.listing import ListedTool, Listing, offered_name
from executor.agents.mcp_tools.results import result_text
from executor.agents.mcp_tools.transports import Transport, Transports
from executor.agents.tools.base import Invocation, Tool, ToolError, ToolTimeout, invalid_arguments
from executor.concurrency import task_group
from executor.core.text import abridged, clean, if_any, shorten
from executor.sandbox.shell import Shell
from executor.settings import Settings
from executor.settings.mcp import McpServer

logging.getLogger("mcp").addHandler(logging.NullHandler())  # its failures reach the log as tool errors


class Server:
    """The SDK's client must be entered and left in one task, so each connection has a task that owns it."""

    def __init__(self, name: str, config: McpServer, shell: Shell, group: TaskGroup, start_timeout_s: float) -> None:
        self.name = name
        self._config = config
        self._masker = shell.masker
        self._transports = Transports(config.in_workspace(shell.cwd), shell)
        self._group = group
        self._start_timeout_s = start_timeout_s
        self._client: Client | None = None
        self._owner = anyio.CancelScope()
        self.tools: dict[str, Tool] = {}
        self.problem: str | None = None

    async def connect(self) -> None:
        """Sets `problem` if it fails."""
        if self._config.problem:
            self.problem = self._config.problem
            return
        settled = anyio.Event()
        self._owner = anyio.CancelScope()
        self.problem = f"it did not answer in {self._start_timeout_s:g}s"
        self._group.start_soon(self._own, self._owner, settled)
        with anyio.move_on_after(self._start_timeout_s):
            await settled.wait()
        if self._client:
            self.problem = None
        else:
            self._owner.cancel()

    async def _own(self, scope: anyio.CancelScope, settled: anyio.Event) -> None:
        causes = []
        with scope:
            for transport in self._transports.to_try():
                try:
                    await self._hold(transport, settled)
                except Exception as error:
                    causes.append(self._cause(error))
                    self.problem = causes[0]  # a later transport was only a guess
                if settled.is_set():
                    break
        settled.set()

    async def _hold(self, transport: Transport, settled: anyio.Event) -> None:
        """Keeps a connection open until it fails or is cancelled."""
        listing = Listing()
        client = Client(transport, middleware=[listing.middleware])
        try:
            async with client:
                listed = await listing.fetch(client)
                self.tools = dict(self._tool(one) for one in listed if self._config.offers(one.name))
                self._client = client
                settled.set()
                await anyio.sleep_forever()
        finally:
            if self._client is client:
                self._client = None

    def _cause(self, error: BaseException) -> str:
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        cause = abridged(self._masker.mask(str(error)), 400) or type(error).__name__
        said = abridged(self._masker.mask(self._transports.stderr()), 450)
        return f"{cause} {said}".rstrip()

    def _tool(self, listed: ListedTool) -> tuple[str, Tool]:
        name = offered_name(self.name, listed.name)
        description = {"name": name, "description": listed.description, "parameters": listed.schema.parameters}

        def bind(arguments: Json) -> Invocation:
            names = listed.schema.names
            if names is not None and not arguments.keys() <= set(names):  # many servers would drop it without a word
                raise invalid_arguments(name, arguments, names)
            return partial(self._call, listed.name, arguments)

        return name, Tool(description, not listed.only_reads, bind)

    async def _call(self, tool: str, arguments: Json, assignment: Assignment, limit: int) -> str:
        if self._client is None:
            await self.connect()
        if self._client is None:
            raise ToolError(f'The MCP server "{self.name}" is not available: {self.problem}')
        result = None
        problem = f"no answer in {assignment.tool_timeout_s:g}s"
        try:
            with anyio.move_on_after(assignment.tool_timeout_s):
                result = await self._client.call_tool(tool, arguments)
        except ValidationError as error:
            raise ToolError(f"The tool ran, but its result is not valid MCP: {self._cause(error)}") from None
        except Exception as error:
            problem = self._cause(error)
            if isinstance(error, MCPError) and error.code not in (types.CONNECTION_CLOSED, types.REQUEST_TIMEOUT):
                raise ToolError(problem) from None
        if result is None:
            self._owner.cancel()  # the next call starts it anew
            self._client = None
            message = f'The call to the MCP server "{self.name}" was cut off: {problem}'
            raise ToolTimeout(assignment.shell.with_sandbox_hint(message))
        text = clean(result_text(result)) or "[no output]"
        text = shorten(assignment.shell.masker.remove(text), MAX_KEPT_BYTES)
        text = await assignment.long_output.cut(text + if_any("\n{}", assignment.shell.take_remarks()), limit)
        if result.is_error:
            raise ToolError(text)
        return text


@asynccontextmanager
async def connected(configs: Mapping[str, McpServer], shell: Shell, settings: Settings) -> AsyncIterator[list[Server]]:
    unconfined = replace(shell, sandbox=None)
    required = settings.insists_on_sandbox
    timeout_s = settings.mcp_start_timeout / 1000
    async with task_group() as owners:
        servers = [
            Server(
                name,
                config,
                shell.apart(f"mcp/{name}") if config.sandbox or required else unconfined,
                owners,
                timeout_s,
            )
            for name, config in configs.items()
        ]
        async with task_group() as starting:
            for server in servers:
                starting.start_soon(server.connect)
        yield servers
        owners.cancel_scope.cancel()

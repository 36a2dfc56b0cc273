"""The ways to reach a server: a child's standard streams, streamable HTTP, and the older SSE."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from dataclasses import replace
from typing import Any

import anyio
import httpx2
from mcp import types
from mcp.client.sse import sse_client
from mcp.client.streamable_http import streamable_http_client
from mcp.shared.message import SessionMessage

from executor.agents.json_lines import MAX_LINE_BYTES, JsonLines
from executor.concurrency import task_group
from executor.processes.children import CannotStart
from executor.sandbox.shell import Shell
from executor.settings.mcp import McpServer

Transport = AbstractAsyncContextManager[Any]
_TIMEOUT = httpx2.Timeout(None, connect=15)


class Transports:
    def __init__(self, config: McpServer, shell: Shell) -> None:
        self._config = config
        self._shell = shell
        self._lines: JsonLines | None = None

    def to_try(self) -> list[Transport]:
        """In order. Most files do not say which kind an address is, so SSE is tried if streamable HTTP fails."""
        if self._config.command:
            return [self._stdio()]
        if self._config.type == "sse":
            return [self._sse()]
        return [self._http(), self._sse()]

    def stderr(self) -> str:
        """What the latest child has written there."""
        if self._lines is None:
            return ""
        return self._lines.stderr()

    def _shell_for(self, argv: list[str]) -> Shell:
        shell = self._shell.with_writable(self._config.env)
        if not self._config.cwd:
            return shell.with_readable(argv)
        folder = shell.cwd / self._config.cwd
        if not folder.is_dir():
            raise CannotStart(f'its "cwd", {folder}, is not a folder')
        shell = shell.with_readable([*argv, str(folder)])
        return replace(shell, cwd=folder, env={**shell.env, "PWD": str(folder)})

    @asynccontextmanager
    async def _stdio(self) -> AsyncIterator[Any]:
        argv = [self._config.command or "", *self._config.args]
        shell = self._shell_for(argv)
        to_session, incoming = anyio.create_memory_object_stream[SessionMessage | Exception]()
        outgoing, from_session = anyio.create_memory_object_stream[SessionMessage]()

        async def read(lines: JsonLines) -> None:
            with to_session, suppress(anyio.BrokenResourceError):
                while (message := await lines.receive()) is not None:
                    with suppress(ValueError):
                        await to_session.send(SessionMessage(types.jsonrpc_message_adapter.validate_python(message)))

        async def write(lines: JsonLines) -> None:
            async for sent in from_session:
                await lines.send(sent.message.model_dump(mode="json", by_alias=True, exclude_unset=True))

        with to_session, incoming, outgoing, from_session:
            async with shell.spawn(argv, is_service=True) as child, task_group() as group:
                self._lines = lines = JsonLines(child, shell.masker)
                for work in (JsonLines.pump, read, write):
                    group.start_soon(work, lines)
                yield incoming, outgoing
                group.cancel_scope.cancel()

    @asynccontextmanager
    async def _http(self) -> AsyncIterator[Any]:
        url = await self._allowed_url()
        async with (
            self._http_client() as http,
            streamable_http_client(url, http_client=http, max_sse_event_size=MAX_LINE_BYTES) as streams,
        ):
            yield streams

    @asynccontextmanager
    async def _sse(self) -> AsyncIterator[Any]:
        url = await self._allowed_url()
        client = sse_client(url, httpx_client_factory=self._http_client, max_sse_event_size=MAX_LINE_BYTES)
        async with client as streams:
            yield streams

    async def _allowed_url(self) -> str:
        """The node makes the connection, but what is sent is the agent's."""
        url = self._config.url or ""
        if refusal := await self._shell.refusal_of(url):
            raise CannotStart(refusal)
        return url

    def _http_client(self, *_: object, **__: object) -> httpx2.AsyncClient:
        """What the SDK proposes is ignored: its read timeout would end a connection that is merely idle."""
        return httpx2.AsyncClient(headers=self._config.headers, timeout=_TIMEOUT)

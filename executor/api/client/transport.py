"""How a client reaches its store: at an address that it was given, or else the user's own, by any way that works."""

import os
import ssl
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import anyio
import httpx
from anyio.abc import TaskGroup, TaskStatus

from executor.api.sockets import STORE_HEADER, address_of, is_served, user_name
from executor.concurrency import task_group
from executor.settings import Configuration

if TYPE_CHECKING:
    from executor.api.dependencies import Backend

SYSTEM_SOCKET = Path("/run/executor/executor.sock")
MAX_SPARE = 64
_KEPT_ALIVE = httpx.Limits(keepalive_expiry=30)


def in_process(backend: "Backend") -> httpx.AsyncBaseTransport:
    from executor.api.app import create_app

    return httpx.ASGITransport(create_app(backend), client=(user_name(os.geteuid()), 0))


def only_reads(request: httpx.Request) -> bool:
    return request.method == "GET" or request.url.path.endswith(("/logs", "/tasks/lookup"))


class Socket(httpx.AsyncBaseTransport):
    """Each request in flight has a pool of its own, since a shared one examines all its connections for each."""

    def __init__(self, path: Path) -> None:
        self._held = ExitStack()
        try:
            address = self._held.enter_context(address_of(path))
        except OSError:
            address = str(path)  # connecting will say what is wrong
        unused = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # httpx's own would be slow to make
        self._new_pool = partial(httpx.AsyncHTTPTransport, uds=address, verify=unused, limits=_KEPT_ALIVE)
        self._spare: list[httpx.AsyncHTTPTransport] = []
        self._room = MAX_SPARE

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        """The whole response, since the node may also stop between the headers and the body."""
        pool = self._spare.pop() if self._spare else self._new_pool()
        try:
            response = await pool.handle_async_request(request)
            await response.aread()
            return response
        finally:
            if len(self._spare) < self._room:
                self._spare.append(pool)
            else:
                with anyio.CancelScope(shield=True):
                    await pool.aclose()

    async def aclose(self) -> None:
        self._room = 0
        while self._spare:
            await self._spare.pop().aclose()
        self._held.close()


def live_sockets(config: Configuration) -> list[Path]:
    """Of the nodes that use this state folder; the one that the settings name comes first."""
    if is_served(config.socket):
        return [config.socket]
    try:
        return [path for path in sorted(config.settings.state_dir.glob("*.sock")) if is_served(path)]
    except OSError:
        return []


class OwnStore(httpx.AsyncBaseTransport):
    """Through a live node's socket, or through the same application in this process. Use `own_store()`."""

    def __init__(self, config: Configuration, group: TaskGroup, before_opening: Callable[[], None]) -> None:
        self._before_opening = before_opening
        self._config = config
        self._group = group
        self._store_id = config.store_id
        self._other_store = False
        self._socket: Socket | None = None
        self._local: httpx.AsyncBaseTransport | None = None
        self._opening = anyio.Lock(fast_acquire=True)
        self.closed = anyio.Event()

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        request.headers[STORE_HEADER] = self._store_id
        if socket := self._live_socket():
            try:
                response = await socket.handle_async_request(request)
                if response.status_code != httpx.codes.MISDIRECTED_REQUEST:
                    return response
                self._other_store = True  # the node on this socket uses another store
            except httpx.TransportError as error:
                # The node has stopped. A request that may have changed something is not sent twice.
                if not (only_reads(request) or isinstance(error, httpx.ConnectError)):
                    raise
            if socket is self._socket:
                self._socket = None
                await socket.aclose()
        async with self._opening:
            self._local = self._local or await self._group.start(self._open_here)
        return await self._local.handle_async_request(request)

    def _live_socket(self) -> Socket | None:
        if not (self._socket or self._other_store) and (paths := live_sockets(self._config)):
            self._socket = Socket(paths[0])
        return self._socket

    async def _open_here(self, task_status: TaskStatus[httpx.AsyncBaseTransport]) -> None:
        from executor.api.dependencies import Backend
        from executor.daemon.services import open_services

        self._before_opening()
        async with open_services(self._config) as services:
            task_status.started(in_process(Backend(services)))
            await self.closed.wait()

    async def aclose(self) -> None:
        if self._socket:
            await self._socket.aclose()


@asynccontextmanager
async def own_store(config: Configuration, before_opening: Callable[[], None]) -> AsyncIterator[OwnStore]:
    async with task_group() as group:
        transport = OwnStore(config, group, before_opening)
        try:
            yield transport
        finally:
            transport.closed.set()

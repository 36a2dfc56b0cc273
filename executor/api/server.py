"""Serves the API on a node's socket, and on TCP."""

import asyncio
import logging
import os
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path

import anyio
import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.h11_impl import H11Protocol

from executor.api.sockets import address_of, is_served, peer_user
from executor.concurrency import task_group
from executor.core.errors import Invalid


class _Protocol(H11Protocol):
    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        connection = transport.get_extra_info("socket")
        if connection.family == socket.AF_UNIX:
            self.client = (peer_user(connection), 0)


class _Server(uvicorn.Server):
    """Stops when it is told to. Signals are the node's business, and an idle server need not tick."""

    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self.up = anyio.Event()
        self.done = anyio.Event()

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield

    async def main_loop(self) -> None:
        self.up.set()
        await self.done.wait()


@asynccontextmanager
async def serving(app: ASGIApp, listener: socket.socket) -> AsyncIterator[None]:
    logging.getLogger("uvicorn.error").disabled = True  # it speaks only of clients that misbehave or hang up
    config = uvicorn.Config(
        app,
        http=_Protocol,
        ws="none",
        lifespan="off",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        server_header=False,
        date_header=False,
        timeout_keep_alive=60,
        timeout_graceful_shutdown=1,
        h11_max_incomplete_event_size=2**20,  # a log cursor names every step
    )
    server = _Server(config)
    async with task_group() as group:
        group.start_soon(server.serve, [listener])
        await server.up.wait()
        yield
        server.done.set()


@contextmanager
def tcp_listener(host: str, port: int) -> Iterator[socket.socket]:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        hint = "Set EXECUTOR_LISTEN to a free port on an address of this machine."
        raise Invalid(
            "bad_settings", f"Cannot listen on {host}:{port}: {os.strerror(error.errno or 0)}. {hint}"
        ) from None
    with listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        yield listener


@contextmanager
def unix_listener(path: Path) -> Iterator[socket.socket]:
    """Open to its owner and its group; the folder around it decides whether the group can get there."""
    if is_served(path):
        hint = "Stop it, or give this node its own EXECUTOR_NODE and EXECUTOR_SOCKET."
        raise Invalid("node_name_taken", f"A node is already running on {path}. {hint}")
    with socket.socket(socket.AF_UNIX) as listener:
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if path.is_socket():
                path.unlink()
            with address_of(path) as address:
                listener.bind(address)
            path.chmod(0o660)  # before listen(), so nobody connects under a wider mode
            listener.listen(2048)
        except OSError as error:
            hint = "Set EXECUTOR_SOCKET to a free path that this user can write."
            raise Invalid("bad_settings", f"Cannot make the socket {path}: {error.strerror or error}. {hint}") from None
        ours = path.stat().st_ino
        try:
            yield listener
        finally:
            with suppress(OSError):
                if path.stat().st_ino == ours:
                    os.unlink(path)

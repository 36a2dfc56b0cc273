"""The proxy of one attempt. It runs in the node, and serves sockets that were bound in the attempt's namespace."""

import resource
import socket
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import AbstractContextManager, suppress

import anyio
from loguru import logger

from executor.concurrency import task_group
from executor.core.hosts import Endpoint, HostRule, Network
from executor.sandbox.network.failures import Refusal, Refused, Unreachable
from executor.sandbox.network.router import Router, tunnel_scheme
from executor.sandbox.network.session import Session
from executor.sandbox.network.streams import BROKEN, TcpStream, relay

__all__ = ["Proxy", "Refusal"]

MAX_CONNECTIONS = 256
ACCEPT_AGAIN_S = 0.1
Handler = Callable[[TcpStream], Awaitable[None]]


class Proxy:
    """`environ` is the node's, and may name the user's own proxy.

    `on_refusal` is called for every refused request, and `on_failure` with a sentence for an allowed one that fails.
    """

    def __init__(
        self,
        network: Network,
        environ: Mapping[str, str],
        on_refusal: Callable[[Refusal], None],
        on_failure: Callable[[str], None],
    ) -> None:
        self._router = Router(network, environ)
        self._on_refusal = on_refusal
        self._on_failure = on_failure
        self._places = anyio.Semaphore(_connection_limit())

    async def serve(self, listener: socket.socket) -> None:
        """Answer HTTP proxy requests until cancelled. Closes the listener and its connections."""

        async def answer(client: TcpStream) -> None:
            await Session(client, self._router, self._on_refusal, self._on_failure).run()

        await self._accept(listener, answer)

    async def forward(self, listener: socket.socket, endpoint: Endpoint) -> None:
        """Relay TCP to an endpoint on the node's loopback until cancelled. Closes the listener and its connections."""

        async def join(client: TcpStream) -> None:
            with suppress(Unreachable):
                async with await self._router.connect_directly(endpoint) as server:
                    await relay(client, server)

        await self._accept(listener, join)

    def allowing(self, rules: Sequence[HostRule]) -> AbstractContextManager[None]:
        """Allow more for the length of a block. A tunnel that was opened in it stays open."""
        return self._router.allowing(rules)

    async def check(self, endpoint: Endpoint) -> Refusal | None:
        """Judge without connecting. A host that is allowed but cannot be reached is not refused."""
        try:
            with suppress(Unreachable):
                await self._router.route(endpoint, tunnel_scheme(endpoint))
        except Refused as refused:
            self._on_refusal(refused.refusal)
            return refused.refusal
        return None

    async def _accept(self, listener: socket.socket, handler: Handler) -> None:
        """Clients over the limit wait in the kernel's queue, where they cost the node no descriptor."""
        with listener:
            listener.setblocking(False)
            listener.listen(socket.SOMAXCONN)
            async with task_group() as group:
                while True:
                    await anyio.wait_readable(listener)
                    await self._places.acquire()
                    try:
                        connection, _ = listener.accept()
                    except OSError:  # the client has left, or the node is out of descriptors
                        self._places.release()
                        await anyio.sleep(ACCEPT_AGAIN_S)
                    else:
                        group.start_soon(self._handle, connection, handler)

    async def _handle(self, connection: socket.socket, handler: Handler) -> None:
        try:
            with connection:
                await handler(TcpStream(connection))
        except* BROKEN:
            pass
        except* Exception as errors:  # one connection must not end the attempt
            logger.debug("The sandbox's proxy dropped a connection: {!r}", errors.exceptions)
        finally:
            self._places.release()


def _connection_limit() -> int:
    """A connection takes two descriptors, so an attempt gets an eighth of the node's at most."""
    descriptors, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    if descriptors == resource.RLIM_INFINITY:
        return MAX_CONNECTIONS
    return min(MAX_CONNECTIONS, descriptors // 16)

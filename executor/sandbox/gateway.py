"""The listeners that the node keeps on a sandbox's own loopback. They are the only way out of it."""

import errno
import socket
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager

from anyio.abc import TaskGroup

from executor.concurrency import task_group
from executor.core.hosts import OWN_LOOPBACK, Endpoint, HostRule
from executor.sandbox.namespaces import Namespaces
from executor.sandbox.network.proxy import Proxy


class Gateway:
    def __init__(self, proxy: Proxy, namespaces: Namespaces) -> None:
        self._proxy = proxy
        self._namespaces = namespaces
        self.port = 0  # of the proxy
        self._forwarded: set[tuple[str, int]] = set()

    async def open(self, rules: Sequence[HostRule], tasks: TaskGroup) -> None:
        """For as long as `tasks`. Raises OSError."""
        await self._forward(rules, tasks)
        listener = await self._listen("127.0.0.1", 0)
        self.port = listener.getsockname()[1]
        tasks.start_soon(self._proxy.serve, listener)

    @asynccontextmanager
    async def reaching(self, rules: Sequence[HostRule]) -> AsyncIterator[None]:
        """More hosts, for the length of the block. Raises OSError."""
        earlier = set(self._forwarded)
        async with task_group() as tasks:
            try:
                await self._forward(rules, tasks)
                with self._proxy.allowing(rules):
                    yield
            finally:
                self._forwarded = earlier
                tasks.cancel_scope.cancel()

    async def _forward(self, rules: Iterable[HostRule], tasks: TaskGroup) -> None:
        """A port of the node's loopback appears at the same port of the sandbox's, so that any protocol works."""
        for rule in rules:
            if rule.host not in OWN_LOOPBACK or rule.port is None:
                continue
            for address in ("127.0.0.1", "::1") if rule.host == "localhost" else (rule.host,):
                if (address, rule.port) in self._forwarded:
                    continue
                try:
                    listener = await self._listen(address, rule.port)
                except OSError as error:
                    if error.errno in (errno.EAFNOSUPPORT, errno.EADDRNOTAVAIL):  # a machine without IPv6
                        continue
                    raise OSError(error.errno, f"{rule} cannot be passed into the sandbox: {error.strerror}") from None
                self._forwarded.add((address, rule.port))
                tasks.start_soon(self._proxy.forward, listener, Endpoint(rule.host, rule.port))

    async def _listen(self, address: str, port: int) -> socket.socket:
        listener = await self._namespaces.socket(socket.AF_INET6 if ":" in address else socket.AF_INET)
        try:
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            listener.bind((address, port))
            listener.listen()
        except OSError:
            listener.close()
            raise
        return listener

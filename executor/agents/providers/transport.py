"""An httpx transport for model calls that need no proxy. It hands over all that has come in one piece.

A stream has an HTTP chunk and a TLS record for each token. httpx's own transport takes each of them through several
layers of Python; here the event loop decrypts them, and llhttp parses them. Not aiohttp, which does the same, but adds
9 MB to every node.
"""

import asyncio
import re
import socket
import ssl
from collections import defaultdict
from collections.abc import AsyncIterator
from typing import Any, cast

import aiohappyeyeballs
import anyio
import httpx

from executor.agents.providers.response_reader import ResponseReader

KEEP_ALIVE_S = 5
NEXT_ADDRESS_AFTER_S = 0.25
_PORTS = {"http": 80, "https": 443}
_HEADER = re.compile(rb"[\w!#$%&'*+.^`|~-]+: [^\0\r\n]*")


class _Connection(asyncio.Protocol):
    transport: asyncio.Transport
    socket: socket.socket

    def __init__(self) -> None:
        self.reader: ResponseReader | None = None  # while a request is under way
        self.is_closed = False
        self._waiter: asyncio.Future[None] | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.socket = transport.get_extra_info("socket")

    def data_received(self, data: bytes) -> None:
        if self.reader and not self.reader.is_whole:
            self.reader.feed(data)
            self._wake()
        else:  # such as a 408, which must not pass for the answer to the next request
            self.close()

    def eof_received(self) -> None:
        self.close()  # even if some of the request is unsent

    def connection_lost(self, error: Exception | None) -> None:
        self.is_closed = True
        if self.reader:
            self.reader.hung_up(error)
            self._wake()

    def close(self) -> None:
        if not self.is_closed:
            self.is_closed = True
            self.transport.abort()

    def _wake(self) -> None:
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)

    async def send(self, head: bytes, content: httpx.AsyncByteStream) -> None:
        """It does not wait for the socket, since the content is in memory anyway."""
        async for block in content:
            if not self.transport.is_closing():
                self.transport.write(head + block)
            head = b""

    async def more(self, reader: ResponseReader) -> None:
        """Returns once more has come. Raises httpx.TransportError if nothing can."""
        if reader.error:
            raise reader.error
        self._waiter = asyncio.get_running_loop().create_future()
        await self._waiter


class _Idle:
    """The connections to one server that can be used again."""

    def __init__(self) -> None:
        self._expiries: dict[_Connection, asyncio.TimerHandle] = {}

    def put(self, connection: _Connection) -> None:
        self._expiries[connection] = asyncio.get_running_loop().call_later(KEEP_ALIVE_S, self._expire, connection)

    def take(self) -> _Connection | None:
        while self._expiries:
            connection, expiry = self._expiries.popitem()
            expiry.cancel()
            if not connection.is_closed:
                return connection
        return None

    def _expire(self, connection: _Connection) -> None:
        del self._expiries[connection]
        connection.close()


class _Body(httpx.AsyncByteStream):
    def __init__(self, connection: _Connection, reader: ResponseReader, idle: _Idle) -> None:
        self._connection = connection
        self._reader = reader
        self._idle = idle

    async def __aiter__(self) -> AsyncIterator[bytes]:
        reader = self._reader
        while reader.pieces or not reader.is_whole:
            if reader.pieces:
                data = b"".join(reader.pieces)
                reader.pieces.clear()
                yield data
            else:
                await self._connection.more(reader)

    async def aclose(self) -> None:
        connection = self._connection
        connection.reader = None
        is_usable = self._reader.keeps_alive and not connection.is_closed
        # A server may answer before it has read all of the request.
        if is_usable and not connection.transport.get_write_buffer_size():
            self._idle.put(connection)
        else:
            connection.close()


class DirectTransport(httpx.AsyncBaseTransport):
    """For requests that say how long their content is. Only connecting has a time limit."""

    def __init__(self, context: ssl.SSLContext) -> None:
        self._context = context
        self._idle: dict[tuple[str, bytes], _Idle] = defaultdict(_Idle)

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        head = _head(request)
        idle = self._idle[request.url.scheme, request.url.netloc]
        await anyio.lowlevel.checkpoint_if_cancelled()
        connection = idle.take() or await self._connect(request.url, request.extensions["timeout"]["connect"])
        if connection.is_closed:
            raise httpx.RemoteProtocolError("the server closed it at once")
        reader = connection.reader = ResponseReader()
        try:
            await connection.send(head, cast(httpx.AsyncByteStream, request.stream))
            while not reader.status:
                await connection.more(reader)
        except BaseException:
            connection.close()
            raise
        body = _Body(connection, reader, idle)
        extensions = {"socket": connection.socket}
        return httpx.Response(reader.status, headers=reader.headers, stream=body, extensions=extensions)

    async def _connect(self, url: httpx.URL, timeout_s: float) -> _Connection:
        if url.scheme not in _PORTS:
            raise httpx.UnsupportedProtocol("the URL begins with neither http:// nor https://")
        loop = asyncio.get_running_loop()
        host = url.raw_host.decode()
        tls: dict[str, Any] = {"ssl": self._context, "server_hostname": host} if url.scheme == "https" else {}
        try:
            with anyio.move_on_after(timeout_s):
                addresses = await loop.getaddrinfo(host, url.port or _PORTS[url.scheme], type=socket.SOCK_STREAM)
                opened = await aiohappyeyeballs.start_connection(addresses, happy_eyeballs_delay=NEXT_ADDRESS_AFTER_S)
                _, connection = await loop.create_connection(_Connection, sock=opened, **tls)
                return connection
        except OSError as error:
            raise httpx.ConnectError(str(error)) from error
        raise httpx.ConnectTimeout(f"no answer in {timeout_s:g} seconds")

    async def aclose(self) -> None:
        for idle in self._idle.values():
            while connection := idle.take():
                connection.close()
        await anyio.lowlevel.checkpoint()  # the sockets close at the loop's next turn


def _head(request: httpx.Request) -> bytes:
    lines = [b"%b: %b" % header for header in request.headers.raw]
    if not all(map(_HEADER.fullmatch, lines)):
        raise httpx.LocalProtocolError("the key or one of the HEADERS has a character that HTTP does not allow")
    return b"\r\n".join([b"%b %b HTTP/1.1" % (request.method.encode(), request.url.raw_path), *lines, b"\r\n"])

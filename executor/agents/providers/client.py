"""The HTTP client for model calls. It is slow to import, so `Connections` does that when a model is first asked.

Not httpx, as elsewhere: a stream has an HTTP chunk and a TLS record for each token, and httpx takes each through
several layers of Python.
"""

import asyncio
import os
import platform
import re
import socket
import ssl
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from functools import lru_cache

import aiohttp
import httpx
from aiohttp.abc import AbstractStreamWriter
from yarl import URL

from executor.agents.providers.errors import ErrorKind, ProviderError
from executor.core.errors import causes

CONNECT_TIMEOUT_S = 15
KEEP_ALIVE_S = 5
MAX_HEADER_BYTES = 100_000
MAX_REPLY_BYTES = 64_000_000
GULP_BYTES = 32_768
_KERNEL = tuple(map(int, re.findall(r"\d+", platform.release())[:2]))
# Others may not report the bytes that are already waiting when a socket's low-water mark is lowered.
_CAN_HOLD_BACK = platform.system() == "Linux" and _KERNEL >= (4, 18)
_UNREACHABLE = (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError, aiohttp.ClientHttpProxyError)


class Response:
    def __init__(self, response: aiohttp.ClientResponse) -> None:
        self.status = response.status
        self.headers: Mapping[str, str] = response.headers
        self._response = response
        self._size = 0

    @property
    def is_success(self) -> bool:
        return 200 <= self.status < 300

    async def read(self) -> bytes:
        """All that has come, or nothing at the end.

        Await nothing else between two reads: aiohttp drops what is unread when the connection breaks.
        """
        chunk = await self._response.content.readany()
        self._size += len(chunk)
        if self._size > MAX_REPLY_BYTES:
            raise ProviderError(ErrorKind.BAD_REQUEST, f"the reply is over the limit of {MAX_REPLY_BYTES:,} bytes")
        return chunk

    async def gulp(self, seconds: float) -> bytes:
        """As `read`, but for so long the kernel keeps small pieces to itself, and does not wake the process."""
        connection = self._response.connection
        transport = connection and connection.transport
        if not (transport and _CAN_HOLD_BACK):
            return await self.read()
        _wake_at(transport, GULP_BYTES)
        timer = asyncio.get_running_loop().call_later(seconds, _wake_at, transport, 1)
        try:
            return await self.read()
        finally:
            timer.cancel()
            _wake_at(transport, 1)

    async def skip_end(self) -> None:
        """Reading the end of the body lets the connection be used again."""
        with suppress(aiohttp.ClientError):
            await self._response.content.readany()


def _wake_at(transport: asyncio.Transport, size: int) -> None:
    if not transport.is_closing() and (connected := transport.get_extra_info("socket")):
        with suppress(OSError):
            connected.setsockopt(socket.SOL_SOCKET, socket.SO_RCVLOWAT, size)


class _Body(aiohttp.Payload):
    """aiohttp warns of plain bytes over a megabyte, though with no compression it only hands them to the socket."""

    _autoclose = True

    @property
    def size(self) -> int:
        return len(self._value)

    def decode(self, encoding: str = "utf-8", errors: str = "strict") -> str:
        return str(self._value, encoding, errors)

    async def write(self, writer: AbstractStreamWriter) -> None:
        await writer.write(self._value)


class Client:
    def __init__(self) -> None:
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=KEEP_ALIVE_S),
            timeout=aiohttp.ClientTimeout(connect=CONNECT_TIMEOUT_S),
            cookie_jar=aiohttp.DummyCookieJar(),
            skip_auto_headers=("accept", "accept-encoding"),  # a proxy that compresses may hold a stream back
            max_field_size=MAX_HEADER_BYTES,
        )

    @asynccontextmanager
    async def post(
        self, url: httpx.URL, headers: Mapping[str, str], content: bytes, proxy: str | None, trust: ssl.SSLContext
    ) -> AsyncIterator[Response]:
        """Raises ProviderError, also from the reading of the response."""
        if proxy and not proxy.lower().startswith(("http://", "https://")):
            raise ProviderError(ErrorKind.UNREACHABLE, "the proxy variables name a proxy that is not HTTP or HTTPS")
        try:
            response = await self._session.post(
                _address(url), data=_Body(content), headers=headers, proxy=proxy, ssl=trust, allow_redirects=False
            )
            try:
                yield Response(response)
            finally:
                response.release()  # which closes the connection, unless all has been read
        except _UNREACHABLE as error:
            raise ProviderError(ErrorKind.UNREACHABLE, _cause(error)) from None
        except (aiohttp.ClientError, aiohttp.http.HttpProcessingError) as error:
            raise ProviderError(ErrorKind.THROTTLED, f"the connection broke ({_cause(error)})") from None

    async def aclose(self) -> None:
        await self._session.close()


@lru_cache(maxsize=64)
def _address(url: httpx.URL) -> URL:
    return URL(str(url.copy_with(userinfo=b"")), encoded=True)


def _cause(outer: Exception) -> str:
    """The innermost message, which says "Connection refused". Some outer ones hold a URL, and so perhaps a password."""
    if isinstance(outer, aiohttp.ClientHttpProxyError):
        return f"the proxy answered {outer.status} {outer.message}"
    if isinstance(outer, aiohttp.ClientResponseError):
        return outer.message
    if isinstance(outer, aiohttp.InvalidURL):
        return "the base URL or the proxy's is not valid"
    if isinstance(outer, aiohttp.ConnectionTimeoutError):
        return f"no answer in {CONNECT_TIMEOUT_S} seconds"
    if isinstance(outer, aiohttp.ServerDisconnectedError):
        return "the server closed it without a response"
    *_, error = causes(outer)
    if isinstance(error, ConnectionError) and error.errno:
        return os.strerror(error.errno)
    return str(error) or type(error).__name__

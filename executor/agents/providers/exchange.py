"""One HTTP request to a provider, and the reading of its response, streamed or not."""

import os
import socket
from collections.abc import AsyncIterator, Iterable
from contextlib import nullcontext, suppress
from typing import cast

import anyio
import httpx

from executor.agents.conversation import Reply, loads
from executor.agents.providers.connections import Connections, Route
from executor.agents.providers.errors import ENDED_EARLY, ErrorKind, ProviderError, classify
from executor.agents.providers.gulps import held_back, socket_of
from executor.agents.providers.wire import EventParser, Wire
from executor.core.errors import causes
from executor.core.units import format_duration

MAX_REPLY_BYTES = 64_000_000
# Nothing is shown before a reply is whole. So a stream that has lasted a while is read only at the ticks of a clock
# that all streams share, and its end is seen at most one tick late.
SLOW_AFTER_S = 0.2
TICK_S = 0.1
# Servers mislabel their content and ignore `stream`, so the first bytes decide how a response is read.
_STREAM_STARTS = (b"data", b"event", b":", b"id:", b"retry", b"error")


class Exchange:
    """Its idle timer is reset only by real content, so keep-alives cannot hold it open."""

    def __init__(self, wire: Wire, idle_ms: int) -> None:
        self._wire = wire
        self._idle_ms = idle_ms
        self._timer = anyio.move_on_after(idle_ms / 1000)
        self.events = 0

    async def run(self, connections: Connections, request: httpx.Request, proxy_route: Route) -> Reply:
        try:
            with self._timer:
                async with await connections.send_to_model(request, proxy_route) as response:
                    await self._read(response)
            if self._wire.complete or self._wire.ended:
                return self._wire.reply()
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
            raise ProviderError(ErrorKind.UNREACHABLE, _cause(error)) from None
        except httpx.HTTPError as error:
            raise ProviderError(ErrorKind.THROTTLED, f"the connection broke ({_cause(error)})") from None
        except OSError as error:
            raise ProviderError(
                ErrorKind.UNREACHABLE, f"{error} (check SSL_CERT_FILE and the proxy variables)"
            ) from None
        except (ValueError, TypeError, LookupError, AttributeError) as error:
            raise ProviderError(ErrorKind.THROTTLED, f"the reply cannot be read ({error!r})") from None
        if self._timer.cancelled_caught:
            raise ProviderError(ErrorKind.THROTTLED, f"nothing came for {format_duration(self._idle_ms)}")
        raise ProviderError(ErrorKind.THROTTLED, ENDED_EARLY)

    async def _read(self, response: httpx.Response) -> None:
        chunks = _Bounded(response)
        start = b""
        async for chunk in chunks:
            start += chunk
            if len(start.strip()) >= 8:
                break
        if response.is_success and start.lstrip(b"\xef\xbb\xbf \r\n").startswith(_STREAM_STARTS):
            return await self._read_stream(start, chunks, socket_of(response))
        data = b"".join([start, *[chunk async for chunk in chunks]])
        try:
            body = loads(data)
        except ValueError:
            body = data.decode(errors="replace")
        if not response.is_success:
            raise classify(response.status_code, body, response.headers)
        if isinstance(body, str) and body.lstrip().startswith("<"):
            raise ProviderError(ErrorKind.BAD_REQUEST, "this is a web page, not a model API; check the base URL")
        self._wire.read_whole(body)

    async def _read_stream(self, start: bytes, chunks: AsyncIterator[bytes], connected: socket.socket | None) -> None:
        events = EventParser()
        slow_from = anyio.current_time() + SLOW_AFTER_S
        self._take(events.feed(start))
        while not self._wire.ended:
            now = anyio.current_time()
            is_slow = slow_from < now < self._timer.deadline - 2 * TICK_S  # what is held back must not pass for silence
            with held_back(connected, TICK_S - now % TICK_S) if connected and is_slow else nullcontext():
                chunk = await anext(chunks, None)
            if chunk is None:
                break
            self._take(events.feed(chunk))
        if self._wire.ended:
            # The body's end usually follows at once, and reading it lets the connection be used again.
            self._timer.deadline = anyio.current_time() + 0.05
            with suppress(httpx.HTTPError):
                await anext(chunks, None)
        else:
            self._take(events.finish())

    def _take(self, events: Iterable[bytes]) -> None:
        wire = self._wire
        before = self.events
        for data in events:
            if wire.ended:
                break
            if data == b"[DONE]":
                wire.ended = True
            elif wire.read_event(loads(data)):
                self.events += 1
        if self.events > before:
            self._timer.deadline = anyio.current_time() + self._idle_ms / 1000


class _Bounded:
    """A response's bytes, up to the limit."""

    def __init__(self, response: httpx.Response) -> None:
        is_encoded = any(name.lower() == b"content-encoding" for name, _ in response.headers.raw)
        self._chunks = response.aiter_bytes() if is_encoded else aiter(cast(httpx.AsyncByteStream, response.stream))
        self._size = 0

    def __aiter__(self) -> "_Bounded":
        return self

    async def __anext__(self) -> bytes:
        chunk = await anext(self._chunks)
        self._size += len(chunk)
        if self._size > MAX_REPLY_BYTES:
            raise ProviderError(ErrorKind.BAD_REQUEST, f"the reply is over the limit of {MAX_REPLY_BYTES:,} bytes")
        return chunk


def _cause(outer: Exception) -> str:
    """The innermost message, which says "Connection refused" where the outer ones say nothing."""
    *_, error = causes(outer)
    if isinstance(error, ConnectionError) and error.errno:
        return os.strerror(error.errno)
    return str(error) or type(error).__name__

"""One HTTP request to a provider, and the reading of its response, streamed or not."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

import anyio
import httpx

from executor.agents.conversation import Reply, loads
from executor.agents.providers.connections import Connections, Route
from executor.agents.providers.errors import ENDED_EARLY, ErrorKind, ProviderError, classify
from executor.agents.providers.wire import EventParser, Wire
from executor.core.units import format_duration

if TYPE_CHECKING:
    from executor.agents.providers.client import Response

# Waking for a token costs many times what reading it does, and nothing is shown before the reply is whole. So a stream
# that has lasted a while is read only at the ticks of a clock that all streams share. Its end is at most one tick late.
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

    async def run(
        self, connections: Connections, url: httpx.URL, headers: Mapping[str, str], content: bytes, proxy_route: Route
    ) -> Reply:
        try:
            client = await connections.model_client()
            trust = connections.trust(url, proxy_route)
            with self._timer:
                async with client.post(url, headers, content, proxy_route.proxy, trust) as response:
                    await self._read(response)
            if self._wire.complete or self._wire.ended:
                return self._wire.reply()
        except OSError as error:
            hint = "check SSL_CERT_FILE and the proxy variables"
            raise ProviderError(ErrorKind.UNREACHABLE, f"{error} ({hint})") from None
        except (ValueError, TypeError, LookupError, AttributeError) as error:
            raise ProviderError(ErrorKind.THROTTLED, f"the reply cannot be read ({error!r})") from None
        if self._timer.cancelled_caught:
            raise ProviderError(ErrorKind.THROTTLED, f"nothing came for {format_duration(self._idle_ms)}")
        raise ProviderError(ErrorKind.THROTTLED, ENDED_EARLY)

    async def _read(self, response: "Response") -> None:
        start = b""
        while len(start.strip()) < 8 and (chunk := await response.read()):
            start += chunk
        if response.is_success and start.lstrip(b"\xef\xbb\xbf \r\n").startswith(_STREAM_STARTS):
            return await self._read_stream(start, response)
        chunks = [start]
        while chunk := await response.read():
            chunks.append(chunk)
        data = b"".join(chunks)
        try:
            body = loads(data)
        except ValueError:
            body = data.decode(errors="replace")
        if not response.is_success:
            raise classify(response.status, body, response.headers)
        if isinstance(body, str) and body.lstrip().startswith("<"):
            raise ProviderError(ErrorKind.BAD_REQUEST, "this is a web page, not a model API; check the base URL")
        self._wire.read_whole(body)

    async def _read_stream(self, chunk: bytes, response: "Response") -> None:
        events = EventParser()
        slow_from = anyio.current_time() + SLOW_AFTER_S
        while chunk:
            self._take(events.feed(chunk))
            now = anyio.current_time()
            if self._wire.ended:
                self._timer.deadline = now + 0.05  # the body's end usually follows at once
                return await response.skip_end()
            if slow_from < now < self._timer.deadline - 2 * TICK_S:  # what is held back must not pass for silence
                chunk = await response.gulp(TICK_S - now % TICK_S)
            else:
                chunk = await response.read()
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

"""One end of an HTTP/1 connection."""

from contextlib import suppress

import anyio
import h11
from anyio.abc import ByteStream

MAX_HEADER_BYTES = 65536
LINGER_S = 2.0


class Peer:
    """`role` is ours. Raises h11.ProtocolError, and whatever the stream raises."""

    def __init__(self, stream: ByteStream, role: type[h11.CLIENT] | type[h11.SERVER]) -> None:
        self.stream = stream
        self.http = h11.Connection(role, max_incomplete_event_size=MAX_HEADER_BYTES)

    async def receive(self) -> h11.Event:
        while (event := self.http.next_event()) is h11.NEED_DATA:
            try:
                self.http.receive_data(await self.stream.receive())
            except anyio.EndOfStream:
                self.http.receive_data(b"")
        assert isinstance(event, h11.Event)
        return event

    async def send(self, event: h11.Event) -> None:
        if data := self.http.send(event):
            await self.stream.send(data)

    async def send_error(self, status: int, reason: str, text: str, *, with_body: bool = True) -> None:
        """The last thing that is said on a connection. A response that has begun is only cut short."""
        if self.http.our_state not in (h11.IDLE, h11.SEND_RESPONSE):
            return
        body = f"{text}\n".encode(errors="replace")
        headers = [
            ("Content-Type", "text/plain; charset=utf-8"),
            ("Content-Length", str(len(body))),
            ("Connection", "close"),
        ]
        with anyio.move_on_after(LINGER_S):
            await self.send(h11.Response(status_code=status, reason=reason.encode("ascii", "replace"), headers=headers))
            if with_body:
                await self.send(h11.Data(body))

    async def linger(self) -> None:
        """Closing with input unread resets the connection, and the other side may then lose the last response."""
        with anyio.move_on_after(LINGER_S), suppress(OSError):
            await self.stream.send_eof()
            async for _ in self.stream:
                pass

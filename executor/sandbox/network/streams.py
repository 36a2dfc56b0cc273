"""TCP connections that read only when they are asked to, so that a fast sender fills no buffer of the node's."""

import os
import socket
from collections.abc import Sequence
from contextlib import suppress

import anyio
from anyio.abc import ByteStream
from anyio.lowlevel import checkpoint

from executor.concurrency import task_group
from executor.sandbox.network.failures import Unreachable

CHUNK_BYTES = 65536
CONNECT_S = 10.0  # for each address
HEAD_START_S = 0.25
MAX_ADDRESSES = 4  # of each family
HALF_CLOSED_S = 300.0  # of silence, once the other side has stopped sending
BROKEN = (OSError, anyio.BrokenResourceError, anyio.ClosedResourceError, anyio.EndOfStream)


class TcpStream(ByteStream):
    """Owns the socket. Raises OSError."""

    def __init__(self, connection: socket.socket) -> None:
        self._socket = connection
        self._sending = anyio.Lock(fast_acquire=True)  # TLS also sends while it receives
        connection.setblocking(False)
        with suppress(OSError):
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)

    async def receive(self, max_bytes: int = CHUNK_BYTES) -> bytes:
        await checkpoint()
        while True:
            try:
                data = self._socket.recv(max_bytes)
            except BlockingIOError:
                await anyio.wait_readable(self._socket)
                continue
            if not data:
                raise anyio.EndOfStream
            return data

    async def send(self, item: bytes) -> None:
        await checkpoint()
        rest = memoryview(item)
        async with self._sending:
            while rest:
                try:
                    rest = rest[self._socket.send(rest) :]
                except BlockingIOError:
                    await anyio.wait_writable(self._socket)

    async def send_eof(self) -> None:
        self._socket.shutdown(socket.SHUT_WR)

    async def aclose(self) -> None:
        self._socket.close()


async def connect(addresses: Sequence[str], port: int) -> TcpStream:
    """To the first that answers. IPv4 and IPv6 race, since one of them is often silently broken. Raises Unreachable."""
    preferred = [address for address in addresses if _family(address) == _family(addresses[0])]
    others = [address for address in addresses if address not in preferred]
    connected: list[socket.socket] = []
    problems: list[str] = []
    preferred_failed = anyio.Event()

    async def try_each(candidates: Sequence[str]) -> None:
        for address in candidates[:MAX_ADDRESSES]:
            try:
                connected.append(await _connect(address, port))
            except OSError as error:
                problems.append(error.strerror or "no answer came in time")
            else:
                group.cancel_scope.cancel()
                return
        preferred_failed.set()

    try:
        async with task_group() as group:
            group.start_soon(try_each, preferred)
            with anyio.move_on_after(HEAD_START_S):
                await preferred_failed.wait()
            await try_each(others)
        if not connected:
            raise Unreachable(problems[0].lower())
        return TcpStream(connected.pop())
    finally:
        for unused in connected:
            unused.close()


def _family(address: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ":" in address else socket.AF_INET


async def _connect(address: str, port: int) -> socket.socket:
    connection = socket.socket(_family(address))
    try:
        connection.setblocking(False)
        with suppress(BlockingIOError):
            connection.connect((address, port))
        with anyio.fail_after(CONNECT_S):
            await anyio.wait_writable(connection)
        if code := connection.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR):
            raise OSError(code, os.strerror(code))
    except BaseException:
        connection.close()
        raise
    return connection


async def relay(one: ByteStream, other: ByteStream) -> None:
    """Copies both ways until both have stopped sending, or one breaks."""
    is_half_closed = False

    async def copy(source: ByteStream, target: ByteStream) -> None:
        nonlocal is_half_closed
        try:
            async for chunk in source:
                if not await _delivered(chunk, target):
                    break  # what the target said before it closed is still to be copied the other way
                if is_half_closed:
                    group.cancel_scope.deadline = anyio.current_time() + HALF_CLOSED_S
            with suppress(OSError):
                await target.send_eof()
        except (*BROKEN, NotImplementedError):  # TLS cannot be closed by half
            group.cancel_scope.cancel()
        is_half_closed = True
        group.cancel_scope.deadline = anyio.current_time() + HALF_CLOSED_S

    async with task_group() as group:
        group.start_soon(copy, one, other)
        group.start_soon(copy, other, one)


async def _delivered(chunk: bytes, target: ByteStream) -> bool:
    try:
        await target.send(chunk)
    except BROKEN:
        return False
    return True

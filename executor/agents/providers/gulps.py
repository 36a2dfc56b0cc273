"""Keeps a slow stream from waking the process for each token, which costs many times what reading the token does."""

import asyncio
import platform
import re
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import httpx

GULP_BYTES = 32_768
_KERNEL = tuple(map(int, re.findall(r"\d+", platform.release())[:2]))
# Others may not report the bytes that are already waiting when a socket's low-water mark is lowered.
_CAN_HOLD_BACK = platform.system() == "Linux" and _KERNEL >= (4, 18)


def socket_of(response: httpx.Response) -> socket.socket | None:
    """None if it cannot be held back."""
    if not _CAN_HOLD_BACK:
        return None
    found: socket.socket | None = response.extensions.get("socket")
    if stream := response.extensions.get("network_stream"):  # of httpx's own transport
        found = stream.get_extra_info("socket")
    return found


@contextmanager
def held_back(connected: socket.socket, seconds: float) -> Iterator[None]:
    """For so long, the kernel tells of nothing but many bytes or the connection's end."""
    _wake_at(connected, GULP_BYTES)
    timer = asyncio.get_running_loop().call_later(seconds, _wake_at, connected, 1)
    try:
        yield
    finally:
        timer.cancel()
        _wake_at(connected, 1)


def _wake_at(connected: socket.socket, size: int) -> None:
    with suppress(OSError, ValueError):  # it has been closed
        connected.setsockopt(socket.SOL_SOCKET, socket.SO_RCVLOWAT, size)

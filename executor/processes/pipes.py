"""A child's standard streams."""

import math
import os

import anyio

LINGER_S = 0.1  # how long output is awaited after the exit, since a background child may hold the pipe open
LINGER_BYTES = 2**21


class Pipe:
    """A child's output, in chunks. It ends at end of file, or shortly after the child has exited."""

    def __init__(self, fd: int) -> None:
        os.set_blocking(fd, False)
        self._fd = fd
        self._deadline = math.inf
        self._allowance = math.inf
        self._waiting: anyio.CancelScope | None = None

    @property
    def is_open(self) -> bool:
        return self._fd >= 0

    def __aiter__(self) -> "Pipe":
        return self

    async def __anext__(self) -> bytes:
        while self._fd >= 0 and self._allowance > 0:
            await anyio.lowlevel.checkpoint()
            try:
                chunk = os.read(self._fd, 65536)
            except BlockingIOError:
                with anyio.CancelScope(deadline=self._deadline) as self._waiting:
                    await anyio.wait_readable(self._fd)
                if self._waiting.cancelled_caught:
                    break
                continue
            if chunk:
                self._allowance -= len(chunk)
                return chunk
            self.close()
        raise StopAsyncIteration

    def child_exited(self) -> None:
        self._deadline = anyio.current_time() + LINGER_S
        self._allowance = LINGER_BYTES
        if self._waiting:
            self._waiting.deadline = self._deadline

    async def discard(self) -> None:
        """Keep reading, so that a server which a command left in the background does not stall or die."""
        self._deadline = self._allowance = math.inf
        async for _ in self:
            pass

    def close(self) -> None:
        if self._fd >= 0:
            os.close(self._fd)
            self._fd = -1

"""JSON-RPC framing on a child of ours, so that the protocol SDKs need not start processes themselves."""

import json
from collections import deque
from contextlib import suppress

import anyio

from executor.agents.conversation import Json, loads
from executor.concurrency import Signal, task_group
from executor.core.text import Masker
from executor.processes.children import Child, Exit
from executor.processes.output import LineSplitter, OutputBuffer
from executor.sandbox.shell import collect

MAX_LINE_BYTES = 16_000_000


class JsonLines:
    """`pump` must run beside its users. A line over the limit ends the connection, since a reply is lost with it."""

    def __init__(self, child: Child, masker: Masker) -> None:
        self._child = child
        self._stderr = OutputBuffer(4000, masker)
        self._sending = anyio.Lock()
        self._inbox: deque[Json] = deque()
        self._moved = Signal()
        self.has_ended = False

    async def pump(self) -> None:
        async with task_group() as group:
            group.start_soon(collect, self._child.stderr, self._stderr)
            try:
                await self._read()
            finally:
                self.has_ended = True
                self._moved.fire()

    async def _read(self) -> None:
        lines = LineSplitter(MAX_LINE_BYTES)
        async for chunk in self._child.stdout:
            for line in lines.feed(chunk):
                if line is None:
                    return self._stderr.feed(
                        f"\nA line of output was over the limit of {MAX_LINE_BYTES:,} bytes.".encode()
                    )
                with suppress(ValueError):  # servers do print the odd banner
                    if isinstance(message := loads(line), dict):
                        self._inbox.append(message)
            self._moved.fire()
            while self._inbox:
                await self._moved.next().wait()

    async def receive(self) -> Json | None:
        while not self._inbox and not self.has_ended:
            await self._moved.next().wait()
        self._moved.fire()
        return self._inbox.popleft() if self._inbox else None

    async def send(self, message: Json) -> None:
        async with self._sending:
            await self._child.send(json.dumps(message).encode() + b"\n")

    async def close(self) -> None:
        """The process is ended by whoever started it."""

    async def exit(self) -> Exit:
        with anyio.move_on_after(1):
            return await self._child.wait()
        return Exit(1)

    def stderr(self) -> str:
        return self._stderr.text()

"""Ends a child as soon as this process dies, for one that would otherwise go on spending until a node comes back."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from executor.processes.children import Child, Processes

# Its input ends when we do, however that comes about. A line dismisses it.
_WATCH = 'read -r line || { kill -s TERM -- "-$0"; sleep 1; kill -s KILL -- "-$0"; } 2>/dev/null'


@asynccontextmanager
async def lifeline(processes: Processes, child: Child) -> AsyncIterator[None]:
    """For the length of the block. Raises CannotStart."""
    if child.process.is_enclosed:  # its sandbox sees to that
        yield
        return
    argv = ["/bin/sh", "-c", _WATCH, str(child.process.pid)]
    async with processes.spawn(argv, Path("/"), {"PATH": os.defpath}, merge_stderr=True) as watcher:
        try:
            yield
        finally:
            await watcher.send(b"\n")

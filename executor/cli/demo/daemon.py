"""A demo's own daemon."""

import os
import sys
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from pathlib import Path

import anyio

from executor.api.client.clients import AsyncClient, client_for
from executor.api.client.connection import Connection
from executor.api.client.transport import Socket
from executor.api.sockets import is_served
from executor.core.errors import Unavailable


def bare_environment() -> dict[str, str]:
    """None of the user's settings, keys or git variables."""
    return {
        name: value
        for name, value in os.environ.items()
        if name in ("PATH", "HOME", "LANG") or name.startswith(("PYTHON", "LD_"))
    }


@asynccontextmanager
async def demo_daemon(folder: Path, model_url: str) -> AsyncIterator[AsyncClient]:
    """With an environment of its own, so that none of the user's settings, keys or tasks are involved."""
    socket = folder / "state" / "demo.sock"
    settings = {
        "STATE_DIR": str(folder / "state"),
        "NODE": "demo",
        "PROVIDERS__DEMO__BASE_URL": model_url,
        "TOOL_FAILURE_CUTOFF": "2",
        "RETRY_BACKOFF_MS": "700",
        "SHUTDOWN_GRACE": "0",
        "LOG_LEVEL": "ERROR",
    }
    env = bare_environment() | {"XDG_CONFIG_HOME": str(folder)}
    env |= {f"EXECUTOR_{name}": value for name, value in settings.items()}
    daemon = await anyio.open_process([sys.executable, "-m", "executor", "serve"], env=env, stdout=None, stderr=None)
    try:
        while not is_served(socket):
            if daemon.returncode is not None:
                raise Unavailable("unreachable", "The demo's daemon did not start; its message is above.")
            await anyio.sleep(0.05)
        async with aclosing(Socket(socket)) as transport:
            yield client_for(Connection(transport))
    finally:
        with anyio.CancelScope(shield=True):
            if daemon.returncode is None:
                daemon.terminate()
            await daemon.aclose()

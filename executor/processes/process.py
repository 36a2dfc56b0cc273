"""A process that has been started, by the node itself or by a sandbox's keeper."""

import os
import subprocess
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Protocol

import anyio

Streams = tuple[int, int, int]  # stdin, stdout and stderr


class Process(Protocol):
    """It leads a session of its own."""

    is_enclosed: bool  # it ends with its sandbox, which ends with the node
    overrun: str  # see `Exit`

    @property
    def pid(self) -> int | None:
        """None for one in a sandbox that has ended."""

    @property
    def returncode(self) -> int | None: ...

    async def wait(self) -> None:
        """For one caller only."""

    def release(self) -> None:
        """Nobody will wait for it any more."""


Start = Callable[[Sequence[str], Path, Mapping[str, str], Streams], Awaitable[Process]]


class LocalProcess:
    is_enclosed = False
    overrun = ""

    def __init__(self, popen: subprocess.Popen[bytes]) -> None:
        self._popen = popen

    @classmethod
    async def start(cls, argv: Sequence[str], cwd: Path, env: Mapping[str, str], streams: Streams) -> "LocalProcess":
        """Raises OSError or ValueError."""
        return cls(cls.popen(argv, cwd, env, streams))

    @staticmethod
    def popen(argv: Sequence[str], cwd: Path, env: Mapping[str, str], streams: Streams) -> subprocess.Popen[bytes]:
        stdin, stdout, stderr = streams
        return subprocess.Popen(
            argv, cwd=cwd, env=env, stdin=stdin, stdout=stdout, stderr=stderr, start_new_session=True
        )

    @property
    def pid(self) -> int:
        return self._popen.pid

    @property
    def returncode(self) -> int | None:
        return self._popen.returncode

    async def wait(self) -> None:
        with suppress(AttributeError, OSError):  # no pidfd on this system: the loop below polls
            handle = os.pidfd_open(self.pid)
            try:
                await anyio.wait_readable(handle)
            finally:
                os.close(handle)
        while self._popen.poll() is None:
            await anyio.sleep(0.02)

    def release(self) -> None:
        self._popen.poll()

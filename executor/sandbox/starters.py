"""The node's end of a starter (see `keeper.py`), and of the commands that it starts."""

import errno
import os
import re
import signal
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from executor.processes.kill import MARK
from executor.processes.process import Streams
from executor.sandbox.channel import Channel, in_file


class EnclosedProcess:
    is_enclosed = True

    def __init__(self, number: int, mark: str, handle: int, channel: Channel) -> None:
        self.number = number  # its id in the sandbox's outer namespace
        self.mark = mark
        self.overrun = ""
        self.returncode: int | None = None
        self.last_look: Callable[[], Awaitable[None]] | None = None  # between its exit and the news of it
        self._handle = handle  # a pidfd
        self._channel = channel

    @property
    def pid(self) -> int | None:
        with suppress(OSError):
            if found := re.search(r"(?m)^Pid:\s*(\d+)", Path(f"/proc/self/fdinfo/{self._handle}").read_text()):
                return int(found[1])
        return None

    async def wait(self) -> None:
        try:
            code, _ = await self._channel.receive()
        finally:
            self.release()
        if self.last_look:
            await self.last_look()
        self.returncode = int(code) if code and not self.overrun else -signal.SIGKILL  # no word: its starter was killed

    def release(self) -> None:
        self._channel.close()
        if self._handle >= 0:
            os.close(self._handle)
        self._handle = -1


@dataclass(frozen=True)
class Starter:
    channel: Channel  # when it is closed, the starter stays only until its commands have ended

    async def start(self, argv: Sequence[str], cwd: Path, env: Mapping[str, str], streams: Streams) -> EnclosedProcess:
        """For one task at a time. Raises OSError or ValueError."""
        variables = dict(zip(_encoded(env), _encoded(env.values()), strict=True))
        with in_file((_encoded(argv), os.fsencode(cwd), variables)) as request:
            channel, answer, handle = await self.channel.ask(b"run", [request.fileno(), *streams])
        if handle is None:
            channel.close()
            code = int(answer or errno.EPIPE)
            raise OSError(code, os.strerror(code))
        return EnclosedProcess(int(answer), env[MARK], handle, channel)


def _encoded(texts: Collection[str]) -> list[bytes]:
    """All at once, which is many times quicker. Raises ValueError."""
    found = os.fsencode("".join([f"{text}\0" for text in texts])).split(b"\0")[:-1]
    if len(found) != len(texts):
        raise ValueError("embedded null byte")
    return found

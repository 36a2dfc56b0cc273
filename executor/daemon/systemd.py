"""Telling systemd how the daemon is. Without systemd, all of this does nothing."""

import os
import re
import socket
from collections.abc import Callable, Mapping
from contextlib import suppress

import anyio


class Notifier:
    EXTEND_EVERY_S = 10.0

    def __init__(self, environ: Mapping[str, str]) -> None:
        self._address = re.sub("^@", "\0", environ.get("NOTIFY_SOCKET", ""))
        ours = environ.get("WATCHDOG_PID", str(os.getpid())) == str(os.getpid())
        usec = environ.get("WATCHDOG_USEC", "")
        self._watchdog_s = int(usec) / 1e6 if ours and usec.isdecimal() else 0

    def send(self, *lines: str) -> None:
        if self._address:
            with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
                channel.setblocking(False)
                channel.sendto("\n".join(lines).encode(), self._address)

    async def extend_start(self, opened: anyio.Event) -> None:
        """The upgrade of a large store can outlast TimeoutStartSec, and would then be begun anew for ever."""
        await anyio.sleep(self.EXTEND_EVERY_S)
        while not opened.is_set():
            self.send("EXTEND_TIMEOUT_USEC=90000000")
            await anyio.sleep(self.EXTEND_EVERY_S)

    async def feed_watchdog(self, healthy: Callable[[], bool]) -> None:
        while self._watchdog_s:
            if healthy():
                self.send("WATCHDOG=1")
            await anyio.sleep(self._watchdog_s / 4)

"""A socket between the node and a sandbox's keeper, which carries short messages and open files."""

import errno
import marshal
import os
import socket
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, BinaryIO

import anyio

from executor.core.text import abridged
from executor.processes.shortage import TRANSIENT


class NoNamespaces(Exception):
    """This machine does not allow what a lasting sandbox needs."""


class Channel:
    def __init__(self, ours: socket.socket) -> None:
        ours.setblocking(False)
        self._socket = ours

    @classmethod
    def pair(cls) -> tuple["Channel", socket.socket]:
        """Ours, and the end to hand over."""
        ours, theirs = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        return cls(ours), theirs

    async def ask(self, message: bytes, files: Sequence[int] = ()) -> tuple["Channel", bytes, int | None]:
        """A channel of the question's own, and the first answer on it. For one task at a time. Raises OSError."""
        ours, theirs = Channel.pair()
        try:
            with theirs:
                await self._send(message, [theirs.fileno(), *files])
            return ours, *await ours.receive()
        except BaseException:
            ours.close()
            raise

    async def _send(self, message: bytes, files: Sequence[int]) -> None:
        while True:
            with suppress(BlockingIOError):
                socket.send_fds(self._socket, [message], files)
                return
            await anyio.wait_writable(self._socket)

    async def receive(self) -> tuple[bytes, int | None]:
        """A message, which is empty at the end, and the file that came with it. Raises OSError."""
        await anyio.wait_readable(self._socket)
        message, files, flags, _ = socket.recv_fds(self._socket, 1024, 1)
        if flags & socket.MSG_CTRUNC:
            raise OSError(errno.EMFILE, os.strerror(errno.EMFILE))
        for file in files:
            os.set_inheritable(file, False)
        return message, next(iter(files), None)

    @property
    def is_open(self) -> bool:
        """Of one on which nothing is said unasked."""
        try:
            return bool(self._socket.recv(1, socket.MSG_PEEK))
        except OSError as error:
            return isinstance(error, BlockingIOError)

    def hang_up(self) -> None:
        self._socket.shutdown(socket.SHUT_WR)

    def close(self) -> None:
        self._socket.close()


def in_file(content: Any) -> BinaryIO:
    """A file for what may be too long for a message."""
    file = open(os.memfd_create("request"), "wb")  # noqa: SIM115
    file.write(marshal.dumps(content))
    file.flush()
    return file


def failure(complaint: bytes) -> Exception:
    """What a keeper's words mean. A shortage passes, and must not be taken for a lack of namespaces."""
    text = complaint.decode(errors="replace").strip()
    for code in TRANSIENT:
        if os.strerror(code) in text:
            return OSError(code, os.strerror(code))
    return NoNamespaces(abridged(text.rpartition("\n")[2], 300) or "its keeper died")

"""Unix sockets: who is at the other end, and paths longer than the kernel's limit."""

import os
import pwd
import socket
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

MAX_ADDRESS_BYTES = 100
STORE_HEADER = "x-executor-store"  # which store a client means; the node on a socket may have another


@contextmanager
def address_of(path: Path) -> Iterator[str]:
    """A name for the socket that fits in a socket address, good for the length of the block. Raises OSError."""
    if len(os.fsencode(path)) <= MAX_ADDRESS_BYTES or not hasattr(os, "O_PATH"):
        yield str(path)
        return
    folder = os.open(path.parent, os.O_PATH)
    try:
        yield f"/proc/self/fd/{folder}/{path.name}"
    finally:
        os.close(folder)


def is_served(path: Path) -> bool:
    try:
        with address_of(path) as address, socket.socket(socket.AF_UNIX) as probe:
            probe.settimeout(1)
            probe.connect(address)
    except OSError:
        return False
    return True


def user_name(uid: int) -> str:
    try:
        return pwd.getpwuid(uid).pw_name
    except KeyError:
        return f"uid {uid}"


def peer_user(connection: socket.socket) -> str:
    if hasattr(socket, "SO_PEERCRED"):
        return user_name(struct.unpack("3i", connection.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12))[1])
    return user_name(struct.unpack_from("2I", connection.getsockopt(0, 1, 76))[1])  # LOCAL_PEERCRED, on the BSDs

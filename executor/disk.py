"""When a disk has too little room left for new work."""

import errno
import os
from pathlib import Path

NO_ROOM = (errno.ENOSPC, errno.EDQUOT)
_RESERVE_PERCENT = 5
_MAX_RESERVE_BYTES = 500_000_000
_MAX_RESERVE_INODES = 10_000


def reserve_bytes(total: int) -> int:
    """A disk of `total` bytes is short once less than this is free."""
    return min(total * _RESERVE_PERCENT // 100, _MAX_RESERVE_BYTES)


def reserve_inodes(total: int) -> int:
    return min(total * _RESERVE_PERCENT // 100, _MAX_RESERVE_INODES)


def shortage(folder: Path) -> str | None:
    """A sentence that says why the folder's disk is short; None if it is not, or will not say.

    The sentence stays the same while the cause does. The kernel answers from memory, so this may run on the event loop.
    """
    try:
        disk = os.statvfs(folder)
    except OSError:
        return None
    # A file system without a limit reports a total of 0, and so has no reserve.
    reserve = reserve_bytes(disk.f_blocks * disk.f_frsize)
    if disk.f_bavail * disk.f_frsize < reserve:
        return f"The disk of {folder} has less than {reserve / 1e6:.3g} MB free."
    reserve = reserve_inodes(disk.f_files)
    if disk.f_favail < reserve:
        return f"The disk of {folder} has room for fewer than {reserve} more files (inodes)."
    return None

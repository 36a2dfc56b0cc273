"""When the machine runs out of something. That is no fault of an agent's, so it must cost a task nothing."""

import errno
import os
import re
from collections.abc import Awaitable, Callable
from typing import TypeVar

import anyio
from loguru import logger

from executor.core.errors import errno_of

T = TypeVar("T")

TRANSIENT = (errno.EMFILE, errno.ENFILE, errno.EAGAIN, errno.ENOMEM)
_SHORTAGES = (*TRANSIENT, errno.ENOSPC, errno.EDQUOT, errno.EROFS)


def is_shortage(error: Exception) -> bool:
    return errno_of(error) in _SHORTAGES


def shortage_suffix(error: Exception) -> str:
    """For the end of a message to another host, where `shortage_reported` reads it. Empty for other errors."""
    code = errno_of(error)
    return f": {os.strerror(code)}" if code in _SHORTAGES else ""


def shortage_reported(stderr: str) -> OSError | None:
    """To raise from. git and tar have one exit code for all failures, so only their words, in the C locale, tell."""
    for code in _SHORTAGES:
        if re.search(rf"(?m)[:(] ?{os.strerror(code)}[).]*$", stderr):
            return OSError(code, os.strerror(code))
    return None


async def retry_on_shortage(action: Callable[[], Awaitable[T]]) -> T:
    """Repeat an action for as long as it cannot begin for want of file descriptors, processes or memory."""
    logged = False
    while True:
        try:
            return await action()
        except Exception as error:
            if errno_of(error) not in TRANSIENT:
                raise
            if not logged:
                logger.error(f"{error}. The attempt waits. Raise the limit, or lower EXECUTOR_CONCURRENCY.")
            logged = True
        await anyio.sleep(0.5)

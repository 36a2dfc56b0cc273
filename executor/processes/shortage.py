"""When the machine runs out of something. That is no fault of an agent's, so it must cost a task nothing."""

import errno
import os
from collections.abc import Awaitable, Callable
from typing import TypeVar

import anyio
from loguru import logger

T = TypeVar("T")
_PASSING = tuple(map(os.strerror, (errno.EMFILE, errno.ENFILE, errno.EAGAIN, errno.ENOMEM)))
_LASTING = tuple(map(os.strerror, (errno.ENOSPC, errno.EDQUOT, errno.EROFS)))


def is_shortage(error: Exception) -> bool:
    """By its words, which also git and tar pass on."""
    return any(words in str(error) for words in _PASSING + _LASTING)


async def retry_while_short(action: Callable[[], Awaitable[T]]) -> T:
    """Repeat an action for as long as it cannot begin for want of file descriptors, processes or memory."""
    told = False
    while True:
        try:
            return await action()
        except Exception as error:
            if not any(f": {words}" in str(error) or f"] {words}" in str(error) for words in _PASSING):
                raise
            if not told:
                logger.error(f"{error}. The attempt waits. Raise the limit, or lower EXECUTOR_CONCURRENCY.")
            told = True
        await anyio.sleep(0.5)

"""Programming errors, as opposed to outages and bad input."""

import traceback

from loguru import logger

from executor.core.errors import ExecutorError, InternalError
from executor.store.database import BadContent, Conflict


def is_bug(error: Exception) -> bool:
    """Whether our own code is at fault, so that trying again would not help."""
    return isinstance(error, InternalError) or not isinstance(error, ExecutorError | OSError | Conflict | BadContent)


class BugLog:
    def __init__(self) -> None:
        self._seen: set[tuple[object, ...]] = set()

    def log(self, consequence: str, error: Exception) -> str:
        """Log the traceback, unless the same code has failed in the same way before. Returns words for a user."""
        places = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)]
        if (key := (type(error), *places)) not in self._seen:
            self._seen.add(key)
            # As text, because loguru's own default would print the values of variables, keys among them.
            details = "".join(traceback.format_exception(error))
            logger.error(f"{consequence} This is a fault in the executor itself; please report it.\n{details}")
        return f"A fault in the executor itself ({type(error).__name__}). The node's log has the traceback."

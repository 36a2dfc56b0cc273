"""Waiting out a store that refuses, and saying so once rather than on every try."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import anyio
from loguru import logger

from executor.core.errors import ExecutorError, Unavailable

T = TypeVar("T")
FIRST_WAIT_S = 0.05
MAX_WAIT_S = 1.0
REPEAT_AFTER_S = 300


class ErrorHandler:
    def __init__(self) -> None:
        self._said: dict[str, float] = {}
        self._store_failed_at: float | None = None

    def report(self, message: str) -> None:
        now = anyio.current_time()
        self._said = {detail: when for detail, when in self._said.items() if now - when < REPEAT_AFTER_S}
        if message not in self._said:
            self._said[message] = now
            logger.error(message)

    def store_failed(self, error: ExecutorError) -> None:
        self._store_failed_at = anyio.current_time()
        self.report(f"{error.message} Nothing is lost: work waits, and goes on by itself once this is mended.")

    def store_worked(self) -> None:
        if self._store_failed_at is not None and anyio.current_time() - self._store_failed_at > 3 * MAX_WAIT_S:
            self._store_failed_at = None
            self._said.clear()
            logger.info("The database works again.")

    @contextmanager
    def isolating(self, task_id: str) -> Iterator[None]:
        """One bad task must not stop the work on the others."""
        try:
            yield
        except Unavailable:
            raise
        except Exception as error:
            cause = error.message if isinstance(error, ExecutorError) else repr(error)
            self.report(f"Task {task_id} is passed over for now, and will be tried again. {cause}")

    @contextmanager
    def surviving(self, chore: str) -> Iterator[None]:
        """For one round of a recurring chore, whose failure must not end the node."""
        try:
            yield
        except Unavailable as error:
            self.store_failed(error)
        except Exception as error:
            self.report(f"{chore} failed, and will be tried again: {error!r}")

    async def retry_while_unavailable(self, action: Callable[[], Awaitable[T]]) -> T:
        """Repeat a safely repeatable action until the store takes it."""
        wait = FIRST_WAIT_S
        while True:
            try:
                return await action()
            except Unavailable as error:
                self.store_failed(error)
            await anyio.sleep(wait)
            wait = min(wait * 2, MAX_WAIT_S)

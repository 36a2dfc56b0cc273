"""What background work does about errors: it waits out an outage, blocks a task for a bug, and logs each once."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import TypeVar

import anyio
from loguru import logger

from executor.core.commands import BlockForBug
from executor.core.errors import ExecutorError, Unavailable
from executor.engine.bugs import is_bug
from executor.engine.engine import Engine

T = TypeVar("T")
FIRST_WAIT_S = 0.05
MAX_WAIT_S = 1.0
REPEAT_AFTER_S = 300


class ErrorHandler:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._logged: dict[str, float] = {}
        self._store_failed_at: float | None = None

    def report(self, message: str) -> None:
        now = anyio.current_time()
        self._logged = {text: when for text, when in self._logged.items() if now - when < REPEAT_AFTER_S}
        if message not in self._logged:
            self._logged[message] = now
            logger.error(message)

    def store_failed(self, error: ExecutorError) -> None:
        if is_bug(error):
            self._engine.bugs.log("The database refused a statement.", error)
            return
        self._store_failed_at = anyio.current_time()
        self.report(f"{error.message} Nothing is lost: work waits, and goes on by itself once this is mended.")

    def store_worked(self) -> None:
        if self._store_failed_at is not None and anyio.current_time() - self._store_failed_at > 3 * MAX_WAIT_S:
            self._store_failed_at = None
            self._logged.clear()
            logger.info("The database works again.")

    @asynccontextmanager
    async def isolating(self, task_id: str, step: str | None = None, lease: str | None = None) -> AsyncIterator[None]:
        """One bad task must not stop the work on the others. A bug also ends the step's attempt under `lease`."""
        try:
            yield
        except Unavailable:
            raise
        except Exception as error:
            left_open = lease and isinstance(error, OSError)  # the attempt should have made an outcome of it
            if not (is_bug(error) or left_open):
                self.report(f"Task {task_id} is passed over for now. {error}")
                return
            command = BlockForBug(self.log_bug(task_id, error), step, lease)
            try:
                await self.retry_while_unavailable(lambda: self._engine.apply(task_id, command))
            except Exception as second:
                self._engine.bugs.log(f"Task {task_id} could not be blocked, and is passed over.", second)

    def log_bug(self, task_id: str, error: Exception) -> str:
        """Returns the message with which to block the task."""
        return self._engine.bugs.log(f"Task {task_id} is being blocked.", error)

    @contextmanager
    def recurring(self, job: str) -> Iterator[None]:
        """For one round of a recurring job, whose failure must not end the node."""
        try:
            yield
        except Unavailable as error:
            self.store_failed(error)
        except Exception as error:
            if is_bug(error):
                self._engine.bugs.log(f"{job} failed.", error)
            else:
                self.report(f"{job} failed, and will be tried again: {error}")

    async def retry_while_unavailable(self, action: Callable[[], Awaitable[T]]) -> T:
        """Repeat a safely repeatable action until the store takes it."""
        # Not `tenacity`: every read and write of an attempt comes through here, and it adds some 50 µs to each.
        wait = FIRST_WAIT_S
        while True:
            try:
                return await action()
            except Unavailable as error:
                self.store_failed(error)
            await anyio.sleep(wait)
            wait = min(wait * 2, MAX_WAIT_S)

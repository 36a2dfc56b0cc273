"""Storing how attempts ended. An outcome that the store refuses is kept, and offered again until it is taken."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import anyio

from executor.core.commands import Settle
from executor.core.errors import Unavailable
from executor.core.log import Charge, Entry
from executor.core.rules.decide import decide
from executor.core.state import Ending, Failure, Task
from executor.engine.attempts import settle
from executor.engine.engine import Engine
from executor.engine.error_handler import ErrorHandler
from executor.store.database import BadContent, Conflict
from executor.store.logs import Fenced
from executor.store.tasks import UnknownFields

WITHHELD = "[the database refused this text]"


class PendingOutcomes:
    def __init__(self, engine: Engine, errors: ErrorHandler) -> None:
        self._engine = engine
        self._errors = errors
        self._kept: dict[tuple[str, str], tuple[Settle, float]] = {}

    def __bool__(self) -> bool:
        """Whether any outcome is waiting for the store."""
        return bool(self._kept)

    async def record(self, task_id: str, command: Settle, entries: Sequence[Entry], charges: Sequence[Charge]) -> None:
        key = (task_id, command.step)
        began = anyio.current_time()

        async def offer() -> None:
            try:
                try:
                    await settle(self._engine, task_id, command, entries, charges)
                except BadContent:
                    bare = replace(command, outcome=replace(command.outcome, message=WITHHELD, text=WITHHELD))
                    emptied = [replace(e, text=WITHHELD, tool=None, call=None, payload=None) for e in entries]
                    await settle(self._engine, task_id, bare, emptied, charges)
            except (Unavailable, BadContent, Conflict) as error:
                self._kept[key] = (command, began)
                with self._engine.watch(task_id) as watch:
                    watch.changed.fire()
                if isinstance(error, Unavailable):
                    raise
                raise Unavailable("store_unavailable", f"The database refuses an outcome: {error}.") from error

        try:
            await self._errors.retry_while_unavailable(offer)
        except UnknownFields:  # the attempt stays open for a newer node, which goes on from its log
            with suppress(Fenced):
                await self._errors.retry_while_unavailable(lambda: self._engine.append(task_id, entries, charges))
            raise
        finally:
            self._kept.pop(key, None)

    def kept_for_s(self, task_id: str) -> float | None:
        """How long an outcome of this task has been waiting for the store."""
        waits = (anyio.current_time() - began for (other, _), (_, began) in self._kept.items() if other == task_id)
        return max(waits, default=None)

    def as_if_stored(self, task: Task) -> tuple[Task, Failure | None]:
        """The task once its kept outcomes are stored, and the error of one that did not succeed."""
        failure = None
        for (task_id, step_id), (command, _) in self._kept.items():
            if task_id == task.id:
                task = decide(task, command, self._engine.policy, self._engine.store.now()).task
                if command.outcome.ending is not Ending.SUCCEEDED:
                    failure = Failure(command.outcome.ending.value, command.outcome.message, step_id)
        return task, failure

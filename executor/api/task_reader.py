"""Finds tasks by the names that users give, waits for them, and shows them."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

import anyio

from executor.api import views
from executor.attempts.outcomes import PendingOutcomes
from executor.core import costs
from executor.core.errors import Unavailable
from executor.core.state import TASK_ENDED, Notice, Task, TaskStatus
from executor.core.text import Mask, clean
from executor.engine.engine import Engine
from executor.engine.holdups import Holdups, may_be_held_up
from executor.formats import results

_WHOLE_ID = re.compile("[0-9a-f]{12}")
UNRECORDED_WAIT_S = 10
HOLDUP_POLL_S = 1


@dataclass
class TaskReader:
    _engine: Engine
    _mask: Mask
    _outcomes: PendingOutcomes | None  # of this process's node
    _closing: bool = False

    async def resolve(self, name: str) -> str:
        """A task's id: from itself, or else from the task's key, or else from its start."""
        name = clean(name)
        tasks = self._engine.store.tasks
        if _WHOLE_ID.fullmatch(name):
            if self._engine.knows(name):
                return name
            return await tasks.with_id_or_key(name) or name
        return await tasks.with_key(name) or await tasks.with_id_or_key(name.strip()) or await tasks.resolve(name)

    async def load(self, name: str) -> Task:
        return await self._engine.load(await self.resolve(name))

    async def view(
        self, task: Task, warnings: Sequence[Notice] = (), holdups: Mapping[str, TaskStatus] | None = None
    ) -> results.Task:
        spending: Sequence[costs.AttemptSpend] = ()
        failure = None
        # Before any await: were the outcome stored meanwhile, the task would seem to go back to running.
        recorded = not self._outcomes or self._outcomes.kept_for_s(task.id) is None
        if self._outcomes and not recorded:
            task, failure = self._outcomes.as_if_stored(task)
        if task.started:
            with suppress(Unavailable):  # the task itself is known, and worth more than an error
                spending = (await self._engine.store.spend.by_attempt([task.id])).get(task.id, ())
        return views.task(
            task,
            costs.total(spending),
            self._mask,
            spending=spending,
            warnings=warnings,
            recorded=recorded,
            failure=failure,
            holdups=holdups,
        )

    async def wait(self, task_id: str, seconds: float) -> results.Task:
        """Until it has settled, or a task that it comes after has failed or was cancelled."""
        deadline = anyio.current_time() + seconds
        task = await self._until_settled(task_id, min(seconds, HOLDUP_POLL_S))
        while may_be_held_up(task):
            holdups = await Holdups(self._engine.store.tasks).of(task)
            left = deadline - anyio.current_time()
            if left <= 0 or self._closing or TASK_ENDED.intersection(holdups.values()):
                return await self.view(task, holdups=holdups)
            task = await self._until_settled(task_id, min(left, HOLDUP_POLL_S))
        if task.is_moving and (left := deadline - anyio.current_time()) > 0:
            task = await self._until_settled(task_id, left)
        return await self.view(task)

    async def _until_settled(self, task_id: str, seconds: float) -> Task:
        """Until the task has ended or needs a person, or the store has refused its outcome for too long."""

        def settled(task: Task) -> bool:
            overdue = self._outcomes and (self._outcomes.kept_for_s(task_id) or 0) >= UNRECORDED_WAIT_S
            return not task.is_moving or bool(overdue) or self._closing

        task = await self._engine.wait_until(task_id, settled, seconds)
        if self._closing and seconds:
            await anyio.sleep(min(seconds, 0.1))  # or a client would ask again and again until the socket is closed
        return task

    def close(self) -> None:
        """Answer all who wait, since the node is stopping."""
        self._closing = True
        self._engine.wake_watchers()

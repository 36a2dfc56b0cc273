"""Finds the tasks for which a queued one would wait for ever, unless a person moved them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from executor.concurrency import paced
from executor.core.state import TASK_ACTIVE, Task, TaskStatus
from executor.store.tasks import Tasks

SHORT_CHAIN = 4
READ_AHEAD = 100
_GO_ON = TASK_ACTIVE | {TaskStatus.SUCCEEDED}


def may_be_held_up(task: Task) -> bool:
    return task.status is TaskStatus.QUEUED and not task.started and bool(task.options.after)


@dataclass
class Holdups:
    """For one moment: it reads each task once, and follows each link once."""

    _tasks: Tasks
    _statuses: dict[str, TaskStatus] = field(default_factory=dict)
    _awaited: dict[str, tuple[str, ...]] = field(default_factory=dict)  # also for tasks that are gone or unreadable
    _found: dict[str, Mapping[str, TaskStatus]] = field(default_factory=dict)
    _reads: int = 0
    _reading_ahead: bool = True

    async def expect(self, tasks: Sequence[Task]) -> None:
        """Before `of` is asked about many tasks: what they come straight after is then read in one go."""
        for task in tasks:
            self._note(task)
        self._reads = 0
        await self._read(list({other: None for task in tasks for other in self._awaited[task.id]}))

    async def of(self, task: Task) -> Mapping[str, TaskStatus]:
        """Those that it comes after, directly or not, and that have failed, were cancelled or need a person."""
        if not may_be_held_up(task):
            return {}
        self._note(task)
        self._reads = 0
        self._reading_ahead = True
        path = [task.id]
        entered = set()
        async for task_id in paced(_tops(path)):
            if task_id in self._found:
                path.pop()
            elif task_id in entered:
                self._found[task_id] = self._gather(path.pop())
            else:
                entered.add(task_id)
                await self._read(self._awaited[task_id])
                path += (other for other in self._awaited[task_id] if other not in self._found)
        return self._found[task.id]

    def _gather(self, task_id: str) -> Mapping[str, TaskStatus]:
        """The nearest first."""
        awaited = [other for other in self._awaited[task_id] if other in self._statuses]
        found = {other: self._statuses[other] for other in awaited if self._statuses[other] not in _GO_ON}
        for other in awaited:
            found |= self._found.get(other, {})
        return found

    async def _read(self, ids: Sequence[str]) -> None:
        if not (unknown := [one for one in ids if one not in self._awaited]):
            return
        self._awaited |= dict.fromkeys(unknown, ())
        tasks = await self._tasks.readable(unknown)
        self._reads += 1
        if tasks and self._reads > SHORT_CHAIN and self._reading_ahead:
            tasks += await self._queued_before(tasks[0])
        for task in tasks:
            self._note(task)

    async def _queued_before(self, task: Task) -> list[Task]:
        """A long chain was most likely submitted in a row, so these save a read for each link."""
        page = await self._tasks.page(
            statuses=[TaskStatus.QUEUED.value], before=(task.position, task.id), limit=READ_AHEAD
        )
        ids = [task_id for _, task_id in page]
        if not set(ids).intersection(task.options.after):  # this one was not, or it ends here
            self._reading_ahead = False
            return []
        return await self._tasks.readable([task_id for task_id in ids if task_id not in self._awaited])

    def _note(self, task: Task) -> None:
        self._statuses[task.id] = task.status
        self._awaited[task.id] = task.options.after if may_be_held_up(task) else ()


def _tops(stack: list[str]) -> Iterator[str]:
    while stack:
        yield stack[-1]

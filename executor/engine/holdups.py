"""Finds the tasks for which a queued one would wait for ever, unless a person moved them."""

from dataclasses import dataclass, field

from executor.core.state import TASK_ACTIVE, Task, TaskStatus
from executor.store.tasks import Tasks


def may_be_held_up(task: Task) -> bool:
    return task.status is TaskStatus.QUEUED and not task.started and bool(task.options.after)


@dataclass
class Holdups:
    """For one moment: it reads each task once."""

    _tasks: Tasks
    _known: dict[str, tuple[TaskStatus, tuple[str, ...]]] = field(default_factory=dict)  # and what each waits for

    async def of(self, task: Task) -> dict[str, TaskStatus]:
        """Those that it comes after, directly or not, and that have failed, were cancelled or need a person."""
        found = dict[str, TaskStatus]()
        seen = set[str]()
        level = list(_awaited(task))
        while level:
            for other in await self._tasks.readable([one for one in level if one not in self._known]):
                self._known[other.id] = (other.status, _awaited(other))
            seen.update(level)
            known = {one: self._known[one] for one in level if one in self._known}
            found |= {one: status for one, (status, _) in known.items() if status not in _GO_ON}
            level = list(dict.fromkeys(one for _, awaited in known.values() for one in awaited if one not in seen))
        return found


_GO_ON = TASK_ACTIVE | {TaskStatus.SUCCEEDED}


def _awaited(task: Task) -> tuple[str, ...]:
    return task.options.after if may_be_held_up(task) else ()

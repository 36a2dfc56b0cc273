"""Reads what other tasks mean for some tasks, with a few queries for all of them."""

from collections.abc import Iterable, Sequence

from executor.concurrency import paced
from executor.core.needs import Case
from executor.core.state import Task
from executor.engine.holdups import Holdups, may_be_held_up
from executor.store.tasks import Tasks


async def cases_of(stored: Tasks, tasks: Sequence[Task], holdups: Holdups) -> list[Case]:
    known = {task.id: task for task in tasks}
    relatives = {other for task in tasks if task.pull_request for other in _relatives(task)}
    known |= {task.id: task for task in await stored.readable(list(relatives - known.keys()))}
    await holdups.expect(tasks)
    found = []
    async for task in paced(tasks):
        if may_be_held_up(task):
            found.append(Case(task, await holdups.of(task)))
        elif repair := task.options.repair:
            found.append(Case(task, opener=known.get(repair.first)))
        else:
            found.append(Case(task, repairs=[known[other] for other in _relatives(task) if other in known]))
    return found


async def blockers_of(stored: Tasks, cases: Iterable[Case]) -> dict[str, Task]:
    """For each task that is held up, the first of those that hold it up."""
    first = {case.task.id: next(iter(case.holdups)) for case in cases if case.holdups}
    tasks = {task.id: task for task in await stored.readable(list(set(first.values())))}
    return {task_id: tasks[other] for task_id, other in first.items() if other in tasks}


def _relatives(task: Task) -> Sequence[str]:
    if repair := task.options.repair:
        return [repair.first]
    return task.pull_request.repairs if task.pull_request else ()

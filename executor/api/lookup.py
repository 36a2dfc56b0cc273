"""Finds the tasks that have some requests' keys, and says whether they were asked the same."""

from collections.abc import Sequence

from executor.api import views
from executor.concurrency import paced
from executor.core import costs
from executor.core.spec import MAIN
from executor.core.state import Task
from executor.core.text import Mask
from executor.formats import results
from executor.formats.lists.keys import wording
from executor.formats.requests import TaskRequest
from executor.store.store import Store
from executor.store.tasks import Unreadable


async def known_keys(store: Store, requests: Sequence[TaskRequest], mask: Mask) -> results.KnownKeys:
    prompts = {request.key: request.prompt or "" for request in requests if request.key}
    keys = {task_id: key for key, task_id in (await store.tasks.with_keys(list(prompts))).items()}
    records = await store.tasks.load_many(list(keys))
    charged = await store.spend.by_attempt(list(keys))
    known = {}
    async for task_id, record in paced(records.items()):
        if record is None:
            raise Unreadable(task_id)
        key = keys[task_id]
        asked = mask(prompts[key]).strip()  # since the stored one is masked
        stored = mask(_prompt(record.task)).strip()
        spending = charged.get(task_id, ())
        known[key] = results.KnownKey(
            key=key,
            task=views.task(record.task, costs.total(spending), mask, spending=spending),
            same_prompt=wording(asked) == wording(stored),
            same_title=_title(asked) == _title(stored),
        )
    return results.KnownKeys(keys=[known[key] for key in prompts if key in known])


def _prompt(task: Task) -> str:
    """Empty for a workflow."""
    return "" if task.workflow.templated else task.workflow.steps[MAIN].body


def _title(prompt: str) -> str:
    return wording(prompt.partition("\n")[0]).casefold()

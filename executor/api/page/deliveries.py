"""Work on its way to a branch or a pull request, and what has arrived lately."""

from executor.api import views
from executor.api.page.shapes import Deliveries
from executor.concurrency import paced
from executor.core.forge import PullStatus
from executor.core.landing import LandingStatus
from executor.core.state import Task, TaskStatus
from executor.core.text import Mask
from executor.formats import results
from executor.store.store import Store

MAX_LISTED = 500
RECENT = 100  # tasks that have succeeded, among which arrivals are looked for
MAX_ARRIVALS = 25


async def deliveries(store: Store, mask: Mask) -> Deliveries:
    landing = list(await store.landings.unfinished())
    pushing = await store.pull_requests.unfinished()
    recent = await store.tasks.page(statuses=[TaskStatus.SUCCEEDED.value], limit=RECENT)
    queue = sorted(await store.tasks.readable(landing[:MAX_LISTED]), key=_place_in_queue)
    pulls = await store.tasks.readable(pushing[:MAX_LISTED])
    arrived = list(filter(_has_arrived, await store.tasks.readable([task_id for _, task_id in recent])))

    async def shown(tasks: list[Task]) -> list[results.Task]:
        usage = await store.spend.usage([task.id for task in tasks])
        return [views.task(task, usage.get(task.id), mask, with_steps=False) async for task in paced(tasks)]

    return Deliveries(
        queue=await shown(queue),
        pull_requests=await shown(pulls),
        stopped={task.id: mask(why) for task in pulls if (why := task.pull_request and task.pull_request.stopped)},
        arrived=await shown(arrived[:MAX_ARRIVALS]),
        left_out=len(landing[MAX_LISTED:]) + len(pushing[MAX_LISTED:]),
    )


def _place_in_queue(task: Task) -> tuple[bool, int, int]:
    """What is held comes last, since it holds up nothing."""
    return not task.is_moving, task.landing.since if task.landing else 0, task.position


def _has_arrived(task: Task) -> bool:
    if task.pull_request:
        return task.pull_request.status is not PullStatus.OPEN and not task.options.repair
    return bool(task.landing and task.landing.status is LandingStatus.LANDED)

"""Finds the held landings whose cause has gone, with no run of a check and no trace in the repository."""

from collections.abc import Sequence

from executor.core.landing import Hold
from executor.core.state import Task
from executor.delivery.ledger import Ledger
from executor.delivery.queues import LandingQueue
from executor.delivery.turn import landing_of, tip_for


async def freed(queue: LandingQueue, ledger: Ledger, tasks: Sequence[Task]) -> list[str]:
    """One whose obstacle is now another is among them, so that it is held anew for that. Raises Invalid or OSError."""
    tip = await tip_for(queue.target, tasks[0])
    for_the_tip = [task for task in tasks if landing_of(task).hold is Hold.TARGET]
    found = [task.id for task in for_the_tip if landing_of(task).tip != tip.commit]
    if obstructed := [task for task in tasks if landing_of(task).hold is Hold.OBSTACLE]:
        stack = await queue.stacker.stack(obstructed, tip, await queue.target.landed(tip), keep=False)
        reasons = {task_id: ledger.as_stored(reason) for task_id, reason in stack.obstacles.items()}
        found += (task.id for task in obstructed if reasons.get(task.id) != landing_of(task).reason)
    return found

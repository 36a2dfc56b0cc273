"""Pruning: ended tasks go, with the workspaces that the executor made for them. Folders and branches stay."""

import anyio

from executor.core.errors import NotFound
from executor.core.status import TASK_ENDED
from executor.daemon.attempt.courier import DISCARD
from executor.daemon.services import Services
from executor.engine.budgets import DAY_MS
from executor.store import pruning, transfers
from executor.store.tasks import Unreadable


async def prune(services: Services, age_ms: int, *, dry_run: bool = False) -> list[str]:
    """The ids of the tasks that were removed."""
    store = services.store
    removed = []
    async for task_id in pruning.ended_before(store.db, store.now() - age_ms):
        try:
            record = await store.tasks.load(task_id)
        except (NotFound, Unreadable):
            continue
        task = record.task
        only_copy = any(notice.code == "branch_not_updated" for notice in task.warnings)
        if task.status not in TASK_ENDED or only_copy or not record.whole:
            continue
        elsewhere = [
            transfers.request(host, task_id, DISCARD)[1] for host in task.workspace.hosts if host != services.host
        ]
        if dry_run or await pruning.remove(store.db, record, elsewhere):
            removed.append(task_id)
            if not dry_run:
                await anyio.to_thread.run_sync(services.state.discard_workspace, task_id)
    if removed and not dry_run:
        await pruning.forget_spending(store.db, store.now() - DAY_MS)
    return removed

"""Pruning: ended tasks go, with the workspaces that the executor made for them. Folders and branches stay."""

from dataclasses import dataclass

import anyio
from loguru import logger

from executor.core.errors import NotFound
from executor.core.state import TASK_ENDED
from executor.engine.budgets import DAY_MS
from executor.engine.error_handler import ErrorHandler
from executor.settings.live import LiveConfig
from executor.state_folder import StateFolder
from executor.store import pruning, transfers
from executor.store.rows import Record
from executor.store.store import Store
from executor.store.tasks import Unreadable
from executor.workspaces.transfer import TransferKind


@dataclass
class Pruner:
    _store: Store
    _errors: ErrorHandler
    _config: LiveConfig
    _state: StateFolder
    _host: str

    async def run(self) -> None:
        """By the retention setting."""
        while True:
            retention = self._config.settings.retention
            with self._errors.recurring("Pruning"):
                if retention is not None and (pruned := await self.prune(retention)):
                    logger.info(f"Pruned {len(pruned)} tasks.")
            await anyio.sleep(60 if retention is None else min(max(retention / 4000, 0.5), 600))

    async def prune(self, age_ms: int, *, dry_run: bool = False) -> list[str]:
        """The ids of the tasks that were removed."""
        removed = []
        async for task_id in pruning.ended_before(self._store.db, self._store.now() - age_ms):
            try:
                record = await self._store.tasks.load(task_id)
            except (NotFound, Unreadable):
                continue
            only_copy = any(notice.code == "branch_not_updated" for notice in record.task.warnings)
            prunable = record.task.status in TASK_ENDED and not (record.has_unknown_fields or only_copy)
            if prunable and (dry_run or await self._remove(record)):
                removed.append(task_id)
        if removed and not dry_run:
            await pruning.forget_spending(self._store.db, self._store.now() - DAY_MS)
        return removed

    async def _remove(self, record: Record) -> bool:
        task = record.task
        others = (host for host in task.workspace.hosts if host != self._host)
        discards = dict(transfers.request(host, task.id, TransferKind.DISCARD.value) for host in others)
        if removed := await pruning.remove(self._store.db, record, list(discards.values())):
            await anyio.to_thread.run_sync(self._state.discard_workspace, task.id)
        return removed

"""Pruning: ended tasks go, with the workspaces that the executor made for them. The user's folders stay."""

from collections.abc import AsyncIterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import anyio
from loguru import logger

from executor.core.errors import Invalid, NotFound, suggest
from executor.core.rules.pruning import reason_to_keep
from executor.core.rules.publishing import BRANCH_NOT_UPDATED
from executor.core.state import Task
from executor.daemon.maintenance.branches import BranchPruner, BranchVerdict
from executor.engine.budgets import DAY_MS
from executor.engine.error_handler import ErrorHandler
from executor.settings.live import LiveConfig
from executor.state_folder import StateFolder
from executor.store import pruning, transfers
from executor.store.rows import Record
from executor.store.store import Store
from executor.store.tasks import Unreadable
from executor.workspaces.factory import WorkspaceFactory
from executor.workspaces.transfer import TransferKind


class Pruned(NamedTuple):
    removed: list[str]
    kept: dict[str, str]  # for each task that is still needed, or holds the only copy of something, why
    branches: list[BranchVerdict]  # of the removed tasks, if that was asked


@dataclass
class Pruner:
    _store: Store
    _errors: ErrorHandler
    _config: LiveConfig
    _state: StateFolder
    _workspaces: WorkspaceFactory
    _host: str

    async def run(self) -> None:
        """By the retention setting."""
        while True:
            retention = self._config.settings.retention
            with self._errors.recurring("Pruning"):
                if retention is not None and (removed := (await self.prune(retention)).removed):
                    logger.info(f"Pruned {len(removed)} tasks.")
            await anyio.sleep(60 if retention is None else min(max(retention / 4000, 0.5), 600))

    async def tidy_once(self) -> None:
        with self._errors.recurring("Tidying the state folder"):
            await self._tidy()

    async def _tidy(self) -> None:
        """Remove the files of pruned tasks, and whatever a kill has left half made."""
        requests = self._store.transfers
        for request_id, task_id in (await requests.tasks_asked_of(self._host, TransferKind.DISCARD)).items():
            await anyio.to_thread.run_sync(self._state.discard_workspace, task_id)
            await requests.remove(request_id)
        await anyio.to_thread.run_sync(self._state.remove_leftovers)

    async def prune(
        self, age_ms: int, *, group: str | None = None, branches: bool = False, dry_run: bool = False
    ) -> Pruned:
        """Raises Invalid if no task is in the `group`."""
        found = Pruned([], {}, [])
        needs = await pruning.needs(self._store.db, of_branches=branches)
        branch_pruner = BranchPruner(self._workspaces, needs, dry_run)
        async for record in self._candidates(self._store.now() - age_ms, group):
            task = record.task
            if reason := reason_to_keep(task, needs) or await self._reason_to_keep(task, dry_run=dry_run):
                found.kept[task.id] = self._shown(reason)
            elif dry_run or await self._remove(record):
                found.removed.append(task.id)
                # Only now can the task no longer be retried. A kill in between leaves a branch, and loses nothing.
                if branches and (verdict := await branch_pruner.prune(task)):
                    reason = verdict.kept_because and self._shown(verdict.kept_because)
                    found.branches.append(replace(verdict, kept_because=reason))
        if not dry_run:
            await self._tidy()
            if found.removed:
                await self._store.spend_sums.forget_pruned(self._store.now() - DAY_MS)
        return found

    async def _candidates(self, ended_by: int, group: str | None) -> AsyncIterator[Record]:
        """Of a group also the unfinished tasks, since whoever names it expects it to go whole."""
        ids = pruning.ended_before(self._store.db, ended_by)
        if group is not None:
            await self._require_group(group)
            ids = pruning.in_group(self._store.db, group)
        async for task_id in ids:
            try:
                record = await self._store.tasks.load(task_id)
            except (NotFound, Unreadable):
                continue
            if (record.task.ended_at or 0) <= ended_by and not record.has_unknown_fields:
                yield record

    async def _require_group(self, group: str) -> None:
        known = await self._store.tasks.groups()
        if group not in known:
            hint = suggest(group, known) or " `executor list` shows the groups."
            raise Invalid("group_not_found", f'No task is in the group "{group}".{hint}')

    def _shown(self, reason: str) -> str:
        return self._config.mask(reason.rstrip("."))

    async def _reason_to_keep(self, task: Task, *, dry_run: bool) -> str | None:
        record = task.workspace
        if record.remote and (reason := await self._open_at_forge(task)):
            return reason
        if not (record.traits.has_branch and task.started):
            return None
        if (own := self._state.workspaces / task.id).exists():  # the state folder may have been moved
            record = replace(record, path=str(own))
        warned = any(notice.code == BRANCH_NOT_UPDATED for notice in task.warnings)
        try:
            async with self._workspaces.outside_attempt(task.id, record, sandboxed=True) as workspace:
                return await workspace.reason_to_keep(warned=warned, dry_run=dry_run)
        except (Invalid, OSError) as error:
            return f"its checkout could not be compared with its branch. Remove {record.path} to let it go. {error}"

    async def _open_at_forge(self, task: Task) -> str | None:
        first = task.options.repair.first if task.options.repair else task.id
        if await self._store.pull_requests.is_tended(first):
            return f"its pull request is open. `executor cancel {first}` stops looking after that"
        if task.key and await self._store.trackers.follows(task.key):
            return "its issue is open"
        return None

    async def _remove(self, record: Record) -> bool:
        """That its files are to go is stored in the same commit, so a kill cannot leave them behind."""
        task = record.task
        discards = [transfers.request(host, task.id, TransferKind.DISCARD.value)[1] for host in task.workspace.hosts]
        return await pruning.remove(self._store.db, record, discards)

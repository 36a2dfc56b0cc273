"""Settles what dead nodes have left open. It reads only leases, so history costs it nothing."""

from contextlib import suppress
from dataclasses import dataclass

import anyio

from executor.core.commands import Release, ReturnLanding
from executor.core.state import Ending
from executor.daemon.identity import FOREGROUND_PREFIX
from executor.engine.attempts import settle_for_absent_node
from executor.engine.engine import Engine
from executor.engine.error_handler import ErrorHandler
from executor.processes.kill import kill_leftovers
from executor.state_folder import StateFolder
from executor.store.database import Conflict
from executor.store.leases import Lease


@dataclass
class Recovery:
    _engine: Engine
    _errors: ErrorHandler
    _state: StateFolder
    _host: str

    async def recover(self, *, own: str = "", by_expiry: bool = False) -> None:
        """Leases proven dead by their kernel lock are always recovered; expired ones only with `by_expiry`."""
        dead = set(self._state.dead_leases())
        now = self._engine.store.now()
        leases = self._engine.store.leases
        for lease in await leases.all():
            lapsed = lease.id != own and (lease.retired or (by_expiry and lease.expires_at <= now))
            if lease.id in dead:
                await leases.retire(lease.id)
            elif not (lapsed and await leases.retire(lease.id, now)):
                continue
            await self._recover_lease(lease, holder_dead=lease.id in dead)
            dead.discard(lease.id)
        for lease_id in dead:  # already recovered from another host, which could not reach the processes
            if await self._kill(lease_id):
                await self._forget(lease_id)

    async def _recover_lease(self, lease: Lease, *, holder_dead: bool) -> None:
        engine = self._engine
        proven_dead = lease.host == self._host and await self._kill(lease.id) and holder_dead
        for task_id, step_id in await engine.store.tasks.under_lease(lease.id):
            async with self._errors.isolating(task_id, step_id, lease.id):
                task = await engine.load(task_id)
                if (attempt := task.steps[step_id].live) and attempt.lease == lease.id:
                    await settle_for_absent_node(
                        engine, task, step_id, Ending.LOST, proven_dead=proven_dead, last_seen=lease.renewed_at
                    )
        await self.release(lease.id, lease.node)
        if proven_dead and all(other.id != lease.id for other in await engine.store.leases.all()):
            await self._forget(lease.id)

    async def release(self, lease: str, node: str) -> None:
        """Free the tasks and landings that a lease holds, and drop it unless a task or an attempt still names it."""
        store = self._engine.store
        for task_id in await store.landings.under_lease(lease):
            async with self._errors.isolating(task_id):
                await self._engine.apply(task_id, ReturnLanding(lease))
        await store.turns.end_all(lease)
        owned = await store.tasks.owned_by(lease)
        for task_id in owned:
            async with self._errors.isolating(task_id):
                await self._engine.apply(task_id, Release(lease))
        if not (owned and await store.tasks.owned_by(lease)):
            with suppress(Conflict):
                await store.leases.drop(lease, node if node.startswith(FOREGROUND_PREFIX) else None)

    async def _forget(self, lease: str) -> None:
        await anyio.to_thread.run_sync(self._state.forget, lease)

    async def _kill(self, lease: str) -> bool:
        return await anyio.to_thread.run_sync(kill_leftovers, lease, self._state.run_folder(lease))

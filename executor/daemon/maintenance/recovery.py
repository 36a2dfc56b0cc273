"""Settles what dead nodes have left open. It reads only leases, so history costs it nothing."""

from contextlib import suppress

import anyio

from executor.core.commands import Release
from executor.core.status import Ending
from executor.daemon.services import Services
from executor.engine.attempts import settle_for_absent_node
from executor.engine.error_handler import ErrorHandler
from executor.processes import kill
from executor.store.database import Conflict
from executor.store.leases import Lease

FOREGROUND_PREFIX = "run."  # of the names that foreground nodes give themselves


async def recover(services: Services, errors: ErrorHandler, *, own: str = "", by_expiry: bool = False) -> None:
    """Leases proven dead by their kernel lock are always recovered; expired ones only with `by_expiry`."""
    dead = set(services.state.dead_leases())
    now = services.store.now()
    leases = services.store.leases
    for lease in await leases.all():
        if lease.id in dead:
            await leases.retire(lease.id)
        elif (
            lease.id == own
            or not (lease.retired or (by_expiry and lease.expires_at <= now))
            or not await leases.retire(lease.id, now)
        ):
            continue
        await _recover_lease(services, lease, lease.id in dead, errors)
        dead.discard(lease.id)
    for lease_id in dead:  # already recovered from another host, which could not reach the processes
        if await _kill(services, lease_id):
            services.state.forget(lease_id)


async def _recover_lease(services: Services, lease: Lease, holder_dead: bool, errors: ErrorHandler) -> None:
    gone = lease.host == services.host and await _kill(services, lease.id)
    for task_id, step_id in await services.store.tasks.under_lease(lease.id):
        with errors.isolating(task_id):
            task = await services.engine.load(task_id)
            if (attempt := task.steps[step_id].live) and attempt.lease == lease.id:
                await settle_for_absent_node(
                    services.engine,
                    task,
                    step_id,
                    Ending.LOST,
                    proven_dead=gone and holder_dead,
                    last_seen=lease.renewed_at,
                )
    await release(services, lease.id, lease.node, errors)
    if holder_dead and gone and all(other.id != lease.id for other in await services.store.leases.all()):
        services.state.forget(lease.id)


async def release(services: Services, lease: str, node: str, errors: ErrorHandler) -> None:
    """Free the tasks that a lease owns, and drop it unless an open attempt still names it."""
    for task_id in await services.store.tasks.owned_by(lease):
        with errors.isolating(task_id):
            await services.engine.apply(task_id, Release(lease))
    with suppress(Conflict):
        await services.store.leases.drop(lease, node if node.startswith(FOREGROUND_PREFIX) else None)


async def _kill(services: Services, lease: str) -> bool:
    return await anyio.to_thread.run_sync(kill.kill_leftovers, lease, services.state.run_folder(lease))

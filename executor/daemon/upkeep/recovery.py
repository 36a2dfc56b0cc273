"""Settles what dead nodes have left open. It reads only leases, so history costs it nothing."""

from contextlib import suppress

import anyio

from executor.core.commands import Release
from executor.core.state import Ending
from executor.daemon.site import Site
from executor.daemon.trouble import Trouble
from executor.engine.attempts import settle_for_absent_node
from executor.host import killing
from executor.store.database import Conflict
from executor.store.leases import Lease

FOREGROUND_PREFIX = "run."  # of the names that foreground nodes give themselves


async def recover(site: Site, trouble: Trouble, *, own: str = "", by_expiry: bool = False) -> None:
    """Leases proven dead by their kernel lock are always recovered; expired ones only with `by_expiry`."""
    dead = set(site.state.dead_leases())
    now, leases = site.store.now(), site.store.leases
    for lease in await leases.all():
        if lease.id in dead:
            await leases.retire(lease.id)
        elif (
            lease.id == own
            or not (lease.retired or (by_expiry and lease.expires_at <= now))
            or not await leases.retire(lease.id, now)
        ):
            continue
        await _recover_lease(site, lease, lease.id in dead, trouble)
        dead.discard(lease.id)
    for lease_id in dead:  # already recovered from another host, which could not reach the processes
        if await _kill(site, lease_id):
            site.state.forget(lease_id)


async def _recover_lease(site: Site, lease: Lease, holder_dead: bool, trouble: Trouble) -> None:
    gone = lease.host == site.host and await _kill(site, lease.id)
    for task_id, step_id in await site.store.tasks.under_lease(lease.id):
        with trouble.isolating(task_id):
            task = await site.engine.load(task_id)
            if (attempt := task.steps[step_id].live) and attempt.lease == lease.id:
                await settle_for_absent_node(
                    site.engine,
                    task,
                    step_id,
                    Ending.LOST,
                    proven_dead=gone and holder_dead,
                    last_seen=lease.renewed_at,
                )
    await release(site, lease.id, lease.node, trouble)
    if holder_dead and gone and all(other.id != lease.id for other in await site.store.leases.all()):
        site.state.forget(lease.id)


async def release(site: Site, lease: str, node: str, trouble: Trouble) -> None:
    """Free the tasks that a lease owns, and drop it unless an open attempt still names it."""
    for task_id in await site.store.tasks.owned_by(lease):
        with trouble.isolating(task_id):
            await site.engine.apply(task_id, Release(lease))
    with suppress(Conflict):
        await site.store.leases.drop(lease, node if node.startswith(FOREGROUND_PREFIX) else None)


async def _kill(site: Site, lease: str) -> bool:
    return await anyio.to_thread.run_sync(killing.kill_leftovers, lease, site.state.run_folder(lease))

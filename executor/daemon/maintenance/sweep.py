"""The sweep: whatever has to happen because time has passed, not because something was committed."""

import anyio
from loguru import logger

from executor.core.commands import ExpireNodeWait, LiftBudgetBlock, Promote, RenewApprovals
from executor.core.rules.attempts import node_lane
from executor.core.rules.decide import Command
from executor.core.status import Reason
from executor.daemon.lease import LeaseKeeper
from executor.daemon.maintenance.pruning import prune
from executor.daemon.maintenance.recovery import recover
from executor.daemon.services import Services
from executor.engine import budgets
from executor.engine.error_handler import ErrorHandler
from executor.store.leases import FOREVER
from executor.store.sqlite import SQLite

MAX_INTERVAL_S = 5.0
FIRST_CHECK_AFTER_S = 50
CHECK_INTERVAL_S = 86_400


async def free_groups(services: Services, errors: ErrorHandler) -> None:
    """Unblock the tasks of each group whose cap has been raised."""
    for group, task_ids in (await services.store.spend.held_by_groups()).items():
        if all(budget.left > 0 for budget in await budgets.of_group(services.store, group)):
            for task_id in task_ids:
                with errors.isolating(task_id):
                    await services.engine.apply(task_id, LiftBudgetBlock(Reason.GROUP_BUDGET))


class Maintenance:
    def __init__(self, services: Services, lease: LeaseKeeper, errors: ErrorHandler) -> None:
        self._services = services
        self._lease = lease
        self._errors = errors

    async def keep_sweeping(self) -> None:
        while True:
            await anyio.sleep(min(self._lease.length_ms / 3000, MAX_INTERVAL_S))
            with self._errors.surviving("A sweep"):
                await self.recover()
                await self._services.store.queue.end_future_backoffs()
                await self._give_up_on_nodes()
                await self._ask_again()
                await free_groups(self._services, self._errors)
                await self._free_daily()

    async def keep_house(self) -> None:
        """Prunes by the retention setting, and once a day reads a SQLite file through for damage."""
        services = self._services
        checked_at = anyio.current_time() - CHECK_INTERVAL_S + FIRST_CHECK_AFTER_S
        while True:
            retention = services.config.settings.retention
            with self._errors.surviving("Housekeeping"):
                if retention is not None and (pruned := await prune(services, retention)):
                    logger.info(f"Pruned {len(pruned)} tasks.")
                if isinstance(services.store.db, SQLite) and anyio.current_time() - checked_at > CHECK_INTERVAL_S:
                    checked_at = anyio.current_time()
                    await services.store.db.check_integrity()
            await anyio.sleep(60 if retention is None else min(max(retention / 4000, 0.5), 600))

    async def recover(self) -> None:
        await recover(self._services, self._errors, own=self._lease.id, by_expiry=self._lease.may_expire_others())

    async def promote(self) -> None:
        await self._tell_those_waiting(Reason.BREAKER, FOREVER, Promote())

    async def _ask_again(self) -> None:
        expired = self._services.store.now() - self._services.engine.policy.approval_expiry_ms
        await self._tell_those_waiting(Reason.APPROVAL, expired, RenewApprovals())

    async def _free_daily(self) -> None:
        """Only when every node would let them go on; otherwise one would free what another blocks, for ever."""
        store = self._services.store
        if await store.tasks.waiting_on(Reason.DAILY_BUDGET, FOREVER):
            policies = {node.profile.policy for node in await self._services.nodes() if node.alive}
            if all(
                budget.left > 0 for caps in [await budgets.of_day(store, one) for one in policies] for budget in caps
            ):
                await self._tell_those_waiting(Reason.DAILY_BUDGET, FOREVER, LiftBudgetBlock(Reason.DAILY_BUDGET))

    async def _tell_those_waiting(self, reason: Reason, since: int, command: Command) -> None:
        for task_id in await self._services.store.tasks.waiting_on(reason, since):
            with self._errors.isolating(task_id):
                await self._services.engine.apply(task_id, command)

    async def _give_up_on_nodes(self) -> None:
        store = self._services.store
        if not (awaited := await store.queue.awaited_nodes()):
            return
        known = {node.profile.name: node for node in await store.leases.nodes()}
        overdue = store.now() - self._services.engine.policy.node_wait_ms
        for name in awaited:
            last_seen = known[name].seen_at if name in known else 0
            # A node whose lease stands has not been judged dead, however old its last word.
            if last_seen > overdue or (name in known and known[name].lease):
                continue
            for task_id, step_id in await store.queue.waited(node_lane(name), overdue):
                with self._errors.isolating(task_id):
                    await self._services.engine.apply(task_id, ExpireNodeWait(step_id, name, last_seen))

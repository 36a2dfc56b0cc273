"""The sweep: whatever has to happen because time has passed, not because something was committed."""

from dataclasses import dataclass

import anyio

from executor.core.commands import ExpireNodeWait, LiftBudgetBlock, Promote, RenewApprovals
from executor.core.rules.attempts import node_lane
from executor.core.rules.decide import Command
from executor.core.state import Reason
from executor.daemon.lease import LeaseKeeper
from executor.daemon.maintenance.recovery import Recovery
from executor.daemon.registry import NodeRegistry
from executor.engine import budgets
from executor.engine.engine import Engine
from executor.engine.error_handler import ErrorHandler
from executor.engine.verbs import lift_group_blocks
from executor.store.leases import FOREVER

MAX_INTERVAL_S = 5.0


@dataclass
class Sweeper:
    _engine: Engine
    _errors: ErrorHandler
    _registry: NodeRegistry
    _recovery: Recovery
    _lease: LeaseKeeper

    async def run(self) -> None:
        while True:
            await anyio.sleep(min(self._lease.length_ms / 3000, MAX_INTERVAL_S))
            with self._errors.recurring("A sweep"):
                await self.recover()
                await self._engine.store.queue.end_future_backoffs()
                await self._expire_node_waits()
                await self._renew_approvals()
                await lift_group_blocks(self._engine, self._errors)
                await self._lift_daily_blocks()

    async def recover(self) -> None:
        await self._recovery.recover(own=self._lease.id, by_expiry=self._lease.may_expire_others())

    async def promote(self) -> None:
        await self._apply_to_waiting(Reason.BREAKER, FOREVER, Promote())

    async def _renew_approvals(self) -> None:
        expired = self._engine.store.now() - self._engine.policy.approval_expiry_ms
        await self._apply_to_waiting(Reason.APPROVAL, expired, RenewApprovals())

    async def _lift_daily_blocks(self) -> None:
        """Only when every node would let them go on; otherwise one would free what another blocks, for ever."""
        store = self._engine.store
        if await store.tasks.waiting_on(Reason.DAILY_BUDGET, FOREVER):
            policies = {node.profile.policy for node in await self._registry.all() if node.alive}
            caps = [budget for policy in policies for budget in await budgets.of_day(store, policy)]
            if all(budget.left > 0 for budget in caps):
                await self._apply_to_waiting(Reason.DAILY_BUDGET, FOREVER, LiftBudgetBlock(Reason.DAILY_BUDGET))

    async def _apply_to_waiting(self, reason: Reason, since: int, command: Command) -> None:
        for task_id in await self._engine.store.tasks.waiting_on(reason, since):
            async with self._errors.isolating(task_id):
                await self._engine.apply(task_id, command)

    async def _expire_node_waits(self) -> None:
        store = self._engine.store
        if not (awaited := await store.queue.awaited_nodes()):
            return
        known = {node.profile.name: node for node in await store.leases.nodes()}
        overdue = store.now() - self._engine.policy.node_wait_ms
        for name in awaited:
            last_seen = known[name].seen_at if name in known else 0
            # A node whose lease stands has not been judged dead, however old its last word.
            if last_seen > overdue or (name in known and known[name].lease):
                continue
            for task_id, step_id in await store.queue.waited(node_lane(name), overdue):
                async with self._errors.isolating(task_id):
                    await self._engine.apply(task_id, ExpireNodeWait(step_id, name, last_seen))

"""Fills a node's slots from the queue, and sleeps until something could have changed."""

import math
from collections.abc import Awaitable, Callable, Iterable

import anyio
from anyio.abc import TaskGroup

from executor.concurrency import Signal
from executor.core.errors import Unavailable
from executor.core.state import Task
from executor.core.status import Status
from executor.daemon.cooldowns import Cooldowns
from executor.daemon.services import Services
from executor.engine.attempts import Claimant, claim
from executor.engine.error_handler import ErrorHandler
from executor.store.queue import Candidate

MAX_SLEEP_S = 2.0  # so that a jump of the clock, or a wake-up that was missed, costs no more than this
AFTER_FAILURE_MS = 1000
Key = tuple[str, str]  # task and step


class Dispatcher:
    def __init__(
        self,
        services: Services,
        claimant: Callable[[], Claimant],
        work: Callable[[Task, str], Awaitable[None]],
        may_claim: Callable[[], bool],
        errors: ErrorHandler,
    ) -> None:
        self._services = services
        self._errors = errors
        self._claimant = claimant
        self._work = work
        self._may_claim = may_claim
        self.cooldowns = Cooldowns(services)
        self.wake = Signal()
        self.slot_freed = Signal()
        self.on_claim: Callable[[bool], None] = lambda won: None
        self.busy: set[Key] = set()
        self.turned_at = anyio.current_time()
        self._claiming: dict[Key, Candidate] = {}
        self._held_back = False  # a candidate waits to see whether a claim in flight takes its lock

    async def run(self, slots: TaskGroup) -> None:
        while True:
            woken = self.wake.next()
            try:
                due = await self._fill(slots)
            except Unavailable as error:
                self._errors.store_failed(error)
                due = self._services.store.now() + AFTER_FAILURE_MS
            self.turned_at = anyio.current_time()
            if not woken.is_set():
                with anyio.move_on_after(min((due - self._services.store.now()) / 1000, MAX_SLEEP_S)):
                    await woken.wait()

    def _free(self) -> int:
        return self._services.config.settings.concurrency - len(self.busy) if self._may_claim() else 0

    async def _fill(self, slots: TaskGroup) -> float:
        """Returns when to look again, if nothing wakes us first."""
        store = self._services.store
        if self._free() <= 0:
            return math.inf
        now = store.now()
        cooling = self.cooldowns.active()
        passed_over = set(self._claiming)
        limit = self._services.config.settings.concurrency
        candidates, next_due = await store.queue.candidates(self._claimant().lanes, limit, cooling)
        if next_due is not None and next_due <= now:
            await store.queue.make_due(now)
            return now
        open_to_us = self._one_per_lock(
            c for c in candidates if not c.held_lock and (c.task_id, c.step) not in passed_over
        )
        ours = await store.queue.reserve(open_to_us, max(self._free(), 0))
        if ours:  # on one host the next in line will be ours too
            await self._services.engine.preload(one.task_id for one in (ours if store.db.reserves else open_to_us))
        for candidate in ours:
            key = (candidate.task_id, candidate.step)
            self.busy.add(key)
            self._claiming[key] = candidate
            slots.start_soon(self._occupy, key)
        if locked := [candidate for candidate in candidates if candidate.held_lock]:
            await store.queue.put_behind_locks(locked)
            return now
        if len(ours) < len(open_to_us):  # other nodes were quicker, or the slots are full
            return now + 1
        return min([next_due or math.inf, *cooling.values()])

    def _one_per_lock(self, candidates: Iterable[Candidate]) -> list[Candidate]:
        wanted = {lock for claim in self._claiming.values() for lock in claim.locks}
        found = []
        for candidate in candidates:
            if wanted.intersection(candidate.locks):
                self._held_back = True
            elif (candidate.task_id, candidate.step) not in self.busy:
                wanted.update(candidate.locks)
                found.append(candidate)
        return found

    async def _occupy(self, key: Key) -> None:
        try:
            with self._services.engine.watch(key[0]):
                if task := await self._claim(key):
                    await self._work(task, key[1])
        finally:
            self.busy.discard(key)
            self.wake.fire()
            self.slot_freed.fire()

    async def _claim(self, key: Key) -> Task | None:
        task_id, step_id = key
        who = self._claimant()
        try:
            with self._errors.isolating(task_id):
                applied = await self._errors.retry_while_unavailable(
                    lambda: claim(self._services.engine, task_id, step_id, who)
                )
                step = applied and applied.task.steps.get(step_id)
                won = bool(step and step.live and step.live.lease == who.lease)
                self.on_claim(won)
                if applied and won:
                    return applied.task
                if not step or step.status is not Status.READY:
                    await anyio.sleep(0 if step else 0.01)  # a lock or a lease was not to be had; do not spin on that
                    return None
            await self._errors.retry_while_unavailable(lambda: self._services.store.queue.postpone(task_id, step_id))
            return None
        finally:
            del self._claiming[key]
            if self._held_back:
                self._held_back = False
                self.wake.fire()

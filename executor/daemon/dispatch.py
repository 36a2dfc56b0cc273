"""Fills a node's slots from the queue, and sleeps until something could have changed."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

import anyio
from anyio.abc import TaskGroup

from executor.attempts.cooldowns import Cooldowns
from executor.attempts.runner import AttemptRunner
from executor.concurrency import Signal
from executor.core.errors import Unavailable
from executor.core.rules.change import Change
from executor.core.state import StepStatus, Task
from executor.daemon.identity import Identity
from executor.engine.attempts import Claimant, claim
from executor.engine.engine import Engine
from executor.engine.error_handler import ErrorHandler
from executor.settings.live import LiveConfig
from executor.store.queue import Candidate

MAX_SLEEP_S = 2.0  # so that a jump of the clock, or a wake-up that was missed, costs no more than this
AFTER_FAILURE_MS = 1000
Key = tuple[str, str]  # task and step


@dataclass
class Dispatcher:
    _engine: Engine
    _errors: ErrorHandler
    _config: LiveConfig
    _cooldowns: Cooldowns
    _identity: Identity
    _claimant: Callable[[], Claimant]
    _attempts: AttemptRunner
    _has_room: Callable[[], bool]  # on the disk
    wake: Signal = field(default_factory=Signal)
    slot_freed: Signal = field(default_factory=Signal)
    claim_listeners: list[Callable[[bool], None]] = field(default_factory=list)  # hear whether each claim was won
    busy: set[Key] = field(default_factory=set)
    polled_at: float = field(default_factory=anyio.current_time)
    _claiming: dict[Key, Candidate] = field(default_factory=dict)
    _held_back: bool = False  # a candidate waits to see whether a claim in flight takes its lock

    def on_commit(self, change: Change) -> None:
        """Any commit may have made a step ready, except a claim that leaves none so."""
        ready = (step.status is StepStatus.READY for step in change.task.steps.values())
        if change.events[-1].type != "task:attempt-started" or any(ready):
            self.wake.fire()

    async def run(self, slots: TaskGroup) -> None:
        while True:
            woken = self.wake.next()
            try:
                due = await self._fill(slots)
            except Unavailable as error:
                self._errors.store_failed(error)
                due = self._engine.store.now() + AFTER_FAILURE_MS
            self.polled_at = anyio.current_time()
            if not woken.is_set():
                with anyio.move_on_after(min((due - self._engine.store.now()) / 1000, MAX_SLEEP_S)):
                    await woken.wait()

    def _free(self) -> int:
        if self._identity.draining or self._attempts.stopping.is_set() or self._attempts.outcomes:
            return 0
        return self._config.settings.concurrency - len(self.busy)

    async def _fill(self, slots: TaskGroup) -> float:
        """Returns when to look again, if nothing wakes us first."""
        store = self._engine.store
        if self._free() <= 0 or not self._has_room():
            return math.inf
        now = store.now()
        cooling = self._cooldowns.active()
        passed_over = set(self._claiming)
        limit = self._config.settings.concurrency
        candidates, next_due = await store.queue.candidates(self._claimant().lanes, limit, cooling)
        if next_due is not None and next_due <= now:
            await store.queue.make_due(now)
            return now
        claimable = self._one_per_lock(
            c for c in candidates if not c.held_lock and (c.task_id, c.step) not in passed_over
        )
        ours = await store.queue.reserve(claimable, max(self._free(), 0))
        if ours:  # on one host the next in line will be ours too
            await self._engine.preload(one.task_id for one in (ours if store.db.reserves else claimable))
        for candidate in ours:
            key = (candidate.task_id, candidate.step)
            self.busy.add(key)
            self._claiming[key] = candidate
            slots.start_soon(self._occupy, key)
        if locked := [candidate for candidate in candidates if candidate.held_lock]:
            await store.queue.put_behind_locks(locked)
            return now
        if len(ours) < len(claimable):  # other nodes were quicker, or the slots are full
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
        task_id, step_id = key
        claimant = self._claimant()
        try:
            with self._engine.watch(task_id):
                if task := await self._claim(task_id, step_id, claimant):
                    async with self._errors.isolating(task_id, step_id, claimant.lease):
                        await self._attempts.run(task, step_id)
        finally:
            self.busy.discard(key)
            self.wake.fire()
            self.slot_freed.fire()

    async def _claim(self, task_id: str, step_id: str, claimant: Claimant) -> Task | None:
        retry = self._errors.retry_while_unavailable
        try:
            async with self._errors.isolating(task_id, step_id, claimant.lease):
                applied = await retry(lambda: claim(self._engine, task_id, step_id, claimant))
                step = applied and applied.task.steps.get(step_id)
                won = bool(step and step.live and step.live.lease == claimant.lease)
                for listener in self.claim_listeners:
                    listener(won)
                if applied and won:
                    return applied.task
                if not step or step.status is not StepStatus.READY:
                    await anyio.sleep(0 if step else 0.01)  # a lock or a lease was not to be had; do not spin on that
                    return None
            await retry(lambda: self._engine.store.queue.postpone(task_id, step_id))
            return None
        finally:
            del self._claiming[task_id, step_id]
            if self._held_back:
                self._held_back = False
                self.wake.fire()

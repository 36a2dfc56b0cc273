"""A node's job of finding the landing queues that it can work, and taking its turn at each."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

import anyio

from executor.concurrency import Signal, task_group
from executor.core import commands
from executor.core.errors import Invalid, Unavailable
from executor.core.landing import Hold
from executor.core.rules.change import Change
from executor.core.state import Task
from executor.delivery.ledger import Ledger
from executor.delivery.queues import LandingQueue, LandingQueues
from executor.delivery.turn import in_order, landing_of, tip_for
from executor.delivery.watching import freed
from executor.engine.bugs import is_bug
from executor.engine.engine import Engine
from executor.engine.error_handler import ErrorHandler
from executor.processes.shortage import is_shortage
from executor.store.landings import Waiting

POLL_S = 2.0
GATHER_S = 0.1  # between two looks at the queues, however many commits there are
YIELD_S = 1.0  # after a turn, for a node that waits for the same queue
LONGEST_REST_S = 5.0
WAITS_AFTER_ERRORS_S = (0.5, 2, 5)
WATCH_S = {False: 2.0, True: 10.0}  # for a repository on this host, and for a URL
WATCH_PAUSE = 20  # times as long as a look has taken, so that held work costs little all night


@dataclass
class Lander:
    _engine: Engine
    _errors: ErrorHandler
    _ledger: Ledger
    _queues: LandingQueues
    _lease: Callable[[], str]
    _lands: Callable[[Waiting, str], bool]  # whether a landing is for the node with this lease
    _free_turns: Callable[[], int]  # how many queues the node may work at once just now
    _has_room: Callable[[], bool]  # on the disk
    _is_full: Callable[[], bool]  # whether each of the node's slots has an attempt
    wake: Signal = field(default_factory=Signal)
    turn_ended: Signal = field(default_factory=Signal)
    busy: set[str] = field(default_factory=set)
    _watch_at: dict[str, float] = field(default_factory=dict)

    def on_commit(self, change: Change) -> None:
        if change.task.landing:
            self.wake.fire()

    async def run(self) -> None:
        async with task_group() as turns:
            while True:
                woken = self.wake.next()
                with self._errors.recurring("Landing"):
                    for queue, waiting in (await self._due()).items():
                        if queue not in self.busy and len(self.busy) < self._free_turns() and self._has_room():
                            self.busy.add(queue)
                            turns.start_soon(self._attend, queue, waiting)
                await anyio.sleep(GATHER_S)
                with anyio.move_on_after(POLL_S):
                    await woken.wait()

    async def _due(self) -> dict[str, list[Waiting]]:
        """The queues that this node has attended least lately come first."""
        queues = defaultdict(list)
        for one in await self._engine.store.landings.waiting():
            queues[one.queue].append(one)
        self._watch_at = {queue: time for queue, time in self._watch_at.items() if queue in queues}
        due = [queue for queue, waiting in queues.items() if any(map(self._is_due, waiting))]
        return {queue: queues[queue] for queue in sorted(due, key=lambda queue: self._watch_at.get(queue, 0))}

    def _takes(self, one: Waiting) -> bool:
        return self._lands(one, self._lease())

    def _is_due(self, one: Waiting) -> bool:
        if one.is_held:
            return self._takes(one) and self._watch_at.get(one.queue, 0) <= anyio.current_time()
        return self._takes(one) and one.worked_by in (None, self._lease())

    async def _attend(self, queue: str, waiting: Sequence[Waiting]) -> None:
        ours = [one for one in waiting if self._takes(one)]
        try:
            with self._errors.recurring("Landing"):
                ready = await self._ready([one.task_id for one in ours if not one.is_held])
                began = anyio.current_time()
                if worked := bool(ready) and await self._take_turn(queue, ready):
                    await self._rest(anyio.current_time() - began)
                    if len(ours) < len(waiting):
                        await anyio.sleep(YIELD_S)
                    self.wake.fire()
                if worked or self._watch_at.get(queue, 0) <= anyio.current_time():
                    await self._watch(queue, [one for one in ours if one.is_held])
        finally:
            self.busy.discard(queue)
            self.turn_ended.fire()

    async def _rest(self, seconds: float) -> None:
        """A batch costs a checkout and a check, however small. While no task could start anyway, the next may grow.

        It looks now and then, since a slot that is freed and taken again at once is no reason to stop.
        """
        until = anyio.current_time() + min(seconds, LONGEST_REST_S)
        while self._is_full() and anyio.current_time() < until:
            await anyio.sleep(GATHER_S)

    async def _ready(self, task_ids: Sequence[str]) -> list[Task]:
        """Without those that build on work which is still on its way to the same target."""
        tasks = await self._ledger.load(task_ids)
        foundations = await self._ledger.load(list({other for task in tasks for other in task.options.build_on}))
        on_the_way = {(one.id, one.landing.target) for one in foundations if one.landing and one.landing.is_moving}
        return [
            task
            for task in tasks
            if not any((other, landing_of(task).target) in on_the_way for other in task.options.build_on)
        ]

    async def _take_turn(self, queue: str, tasks: Sequence[Task]) -> bool:
        """A node that stops meanwhile hands it all back with its lease."""
        lease = self._lease()
        turns = self._engine.store.turns
        retry = self._errors.retry_while_unavailable
        if not await retry(lambda: turns.begin(queue, lease)):
            return False
        ids = [task.id for task in tasks]
        try:
            await self._ledger.apply(dict.fromkeys(ids, commands.TakeLanding(lease)))
            async with self._queues.open(tasks, lease) as opened:
                await self._work(opened, lease)
        except Exception as error:
            reason = str(error)
            if is_bug(error):
                reason = self._engine.bugs.log("A landing is being held.", error)
            await self._ledger.apply(dict.fromkeys(ids, commands.HoldLanding(lease, Hold.PERSON, reason)))
        await retry(lambda: turns.end(queue, lease))
        return True

    async def _work(self, opened: LandingQueue, lease: str) -> None:
        waits = list(WAITS_AFTER_ERRORS_S)
        while tasks := await opened.turn.tasks():
            has_passed = any(landing_of(task).offer for task in tasks)  # then only the target is left to move
            if not (has_passed or self._has_room()):
                await self._ledger.apply(dict.fromkeys((task.id for task in tasks), commands.ReturnLanding(lease)))
                return
            try:
                await opened.turn.round(tasks)
            except (Invalid, Unavailable, OSError) as error:
                if waits:
                    await anyio.sleep(waits.pop(0))
                    continue
                tip = None
                with suppress(Invalid, OSError):
                    tip = None if is_shortage(error) else (await tip_for(opened.target, tasks[0])).commit
                held = commands.HoldLanding(lease, Hold.TARGET, str(error), tip)
                await self._ledger.apply(dict.fromkeys((task.id for task in tasks), held))

    async def _watch(self, queue: str, held: Sequence[Waiting]) -> None:
        began = anyio.current_time()
        try:
            if tasks := in_order(await self._ledger.load([one.task_id for one in held])):
                with suppress(Invalid, OSError):  # then they stay held
                    async with self._queues.open(tasks, self._lease()) as opened:
                        free = await freed(opened, self._ledger, tasks)
                    await self._ledger.apply(dict.fromkeys(free, commands.FreeLanding()))
        finally:
            now = anyio.current_time()
            self._watch_at[queue] = now + max(WATCH_S[any(one.portable for one in held)], (now - began) * WATCH_PAUSE)

"""A node's job of pushing the finished work that it has, one task at a time for each repository."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import anyio

from executor.concurrency import Signal, task_group
from executor.core.commands import HoldPush
from executor.core.errors import Unavailable
from executor.core.forge import ForgeDenied, ForgeUnavailable
from executor.core.pull_request import PushHold
from executor.core.rules import pushes
from executor.core.rules.change import Change
from executor.core.state import Task
from executor.delivery.forges.factory import Forges
from executor.delivery.ledger import Ledger
from executor.delivery.pull_requests.push import TaskPush
from executor.delivery.pull_requests.remotes import Remotes
from executor.engine.bugs import is_bug
from executor.engine.engine import Engine
from executor.engine.error_handler import ErrorHandler
from executor.processes.shortage import is_shortage
from executor.settings.live import LiveConfig
from executor.store.pull_requests import Unpushed

POLL_S = 2.0
FIRST_WAIT_S = 0.5


@dataclass
class Pusher:
    _engine: Engine
    _errors: ErrorHandler
    _config: LiveConfig
    _ledger: Ledger
    _forges: Forges
    _remotes: Remotes
    _lease: Callable[[], str]
    _is_ours: Callable[[Unpushed, str], bool]  # whether it is for the node with this lease
    _wake: Signal = field(default_factory=Signal)
    _busy: set[str] = field(default_factory=set)  # repositories
    _waits: dict[str, float] = field(default_factory=dict)  # the last, for each repository that is in an outage
    _try_at: dict[str, float] = field(default_factory=dict)  # for each task that is held

    def on_commit(self, change: Change) -> None:
        if any(event.type in ("task:push-queued", "task:resumed") for event in change.events):
            self._wake.fire()

    async def run(self) -> None:
        async with task_group() as repositories:
            while True:
                woken = self._wake.next()
                with self._errors.recurring("Pushing"):
                    for remote, task_ids in (await self._due()).items():
                        self._busy.add(remote)
                        repositories.start_soon(self._attend, remote, task_ids)
                with anyio.move_on_after(POLL_S):
                    await woken.wait()

    async def _due(self) -> dict[str, list[str]]:
        unpushed = await self._engine.store.pull_requests.unpushed()
        self._try_at = {one.task_id: self._try_at.get(one.task_id, 0) for one in unpushed if one.is_held}
        due = defaultdict(list)
        for one in unpushed:
            rests = self._try_at.get(one.task_id, 0) > anyio.current_time()
            if self._is_ours(one, self._lease()) and not (rests or one.remote in self._busy):
                due[one.remote].append(one.task_id)
        return due

    async def _attend(self, remote: str, task_ids: Sequence[str]) -> None:
        worked = False
        try:
            with self._errors.recurring("Pushing"):
                try:
                    for task_id in task_ids:
                        worked |= await self._take_turn(task_id)
                    self._waits.pop(remote, None)
                except ForgeUnavailable as error:
                    longest = self._config.settings.forge_poll / 1000
                    self._waits[remote] = min(2 * self._waits.get(remote, FIRST_WAIT_S / 2), longest)
                    await anyio.sleep(max(self._waits[remote], error.wait_s))
                    worked = True
        finally:
            self._busy.discard(remote)
        if worked:
            self._wake.fire()

    async def _take_turn(self, task_id: str) -> bool:
        """Whether anything was tried. Raises ForgeUnavailable."""
        lease = self._lease()
        turns = self._engine.store.turns
        retry = self._errors.retry_while_unavailable
        if not await retry(lambda: turns.begin(f"push {task_id}", lease)):
            return False
        try:
            due = [task for task in await self._ledger.load([task_id]) if pushes.may_go_on(task, self._ledger.now())]
            for task in due:
                await self._push(task)
        finally:
            await retry(lambda: turns.end(f"push {task_id}", lease))  # if it is stopping, the lease takes that along
        return bool(due)

    async def _push(self, task: Task) -> None:
        push = None
        try:
            forge = self._forges.of(task.workspace.remote or "")
            async with self._remotes.open(task.workspace) as remote:
                push = TaskPush(task, forge, remote, self._ledger, self._remotes.temporary)
                await push.run()
        except Unavailable:
            raise
        except Exception as error:
            await self._hold(push.task if push else task, error)

    async def _hold(self, task: Task, error: Exception) -> None:
        """Raises ForgeUnavailable for what is to be waited out."""
        hold: PushHold | None = PushHold.RETRY
        reason = str(error)
        if isinstance(error, ForgeUnavailable) or is_shortage(error):
            hold = None
        elif isinstance(error, ForgeDenied):
            hold = PushHold.ACCESS
            self._try_at[task.id] = anyio.current_time() + self._config.settings.forge_poll / 1000
        elif is_bug(error):
            reason = self._engine.bugs.log("A push is being held.", error)
        await self._ledger.apply_one(task.id, HoldPush(task.workspace.head or "", hold, reason))
        if isinstance(error, ForgeUnavailable):
            raise error
        if hold is None:
            raise ForgeUnavailable(reason)

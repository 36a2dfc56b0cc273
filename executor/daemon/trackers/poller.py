"""A node's job of polling repositories on forges. Each is polled by one node, for as long as that lives and can."""

from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace

import anyio

from executor.concurrency import task_group
from executor.core.errors import Unavailable
from executor.core.forge import ForgeDenied, ForgeUnavailable
from executor.daemon.trackers.trackers import Trackers
from executor.daemon.webhooks import payloads
from executor.delivery.forges.factory import Forges
from executor.delivery.ledger import Ledger
from executor.delivery.pull_requests.comments import Commenter
from executor.delivery.pull_requests.conflicts import Conflicts
from executor.delivery.pull_requests.pacer import Pacer
from executor.delivery.pull_requests.poll import PullRequestPoll
from executor.delivery.pull_requests.remotes import Remotes
from executor.delivery.pull_requests.writers import Writers
from executor.engine.bugs import is_bug
from executor.engine.engine import Engine
from executor.engine.error_handler import ErrorHandler
from executor.engine.submissions import Submitter
from executor.settings.live import LiveConfig
from executor.store.trackers import Tracker

LOOK_S = 2.0  # for new trackers, and for turns that have come free


@dataclass
class _Memory:
    """Of one repository. It only saves requests."""

    conflicts: Conflicts
    issues: Pacer = field(default_factory=Pacer)
    pulls: Pacer = field(default_factory=Pacer)
    trackers: frozenset[str] = frozenset()  # their ids, at the last poll
    polled_at: int = 0
    pause_ms: int = 0
    is_busy: bool = False

    def is_due(self, trackers: Mapping[str, Tracker], now: int) -> bool:
        rests = self.polled_at <= now < self.polled_at + self.pause_ms
        return not self.is_busy and (not rests or self.trackers != _ids(trackers))


@dataclass
class _Problems:
    """Of one poll. One part that fails keeps no other from its work, unless the forge is out of reach."""

    by_tracker: dict[str | None, Exception] = field(default_factory=dict)  # None for what concerns them all

    @asynccontextmanager
    async def noting(self, tracker: str | None = None) -> AsyncIterator[None]:
        try:
            yield
        except (Unavailable, ForgeUnavailable):
            raise
        except Exception as error:
            self.by_tracker.setdefault(tracker, error)


@dataclass
class ForgePoller:
    _engine: Engine
    _errors: ErrorHandler
    _config: LiveConfig
    _ledger: Ledger
    _submitter: Submitter
    _trackers: Trackers
    _forges: Forges
    _remotes: Remotes
    _lease: Callable[[], str]
    _memories: dict[str, _Memory] = field(default_factory=dict)

    async def run(self) -> None:
        store = self._engine.store
        async with task_group() as polls:
            while True:
                with self._errors.recurring("Polling forges"):
                    remotes = await store.trackers.remotes()
                    trackers = await store.trackers.all() if remotes else []
                    for remote in remotes:
                        memory = self._memories.setdefault(remote, _Memory(Conflicts(self._remotes)))
                        own = {one.name: one for one in trackers if one.remote == remote}
                        if memory.is_due(own, store.now()):
                            memory.is_busy = True
                            polls.start_soon(self._attend, remote, own, memory)
                await anyio.sleep(min(LOOK_S, self._config.settings.forge_poll / 2000))

    async def _attend(self, remote: str, trackers: Mapping[str, Tracker], memory: _Memory) -> None:
        turns = self._engine.store.turns
        queue = f"poll {remote}"
        lease = self._lease()
        try:
            with self._errors.recurring("Polling forges"):
                holder = await turns.holder(queue)
                if not (holder == lease or (holder is None and await turns.begin(queue, lease))):
                    return
                memory.trackers = _ids(trackers)
                memory.polled_at = self._engine.store.now()
                memory.pause_ms = self._config.settings.forge_poll
                problems = _Problems()
                try:
                    await self._poll(remote, trackers, memory, problems)
                except (ForgeDenied, ForgeUnavailable) as error:
                    problems.by_tracker.setdefault(None, error)
                await self._record(remote, trackers, problems)
                if isinstance(problems.by_tracker.get(None), ForgeDenied):  # another node may have a better token
                    await turns.end(queue, lease)
        finally:
            memory.is_busy = False

    async def _poll(self, remote: str, trackers: Mapping[str, Tracker], memory: _Memory, problems: _Problems) -> None:
        store = self._engine.store
        forge = self._forges.of(remote)
        await forge.check_access()
        writers = Writers(forge)
        commenter = Commenter(store, forge, remote)
        issues = self._trackers.new_poll(remote, forge, writers, memory.issues)
        parts = (self._engine, self._errors, self._config, self._ledger, self._submitter)
        pulls = PullRequestPoll(*parts, remote, forge, writers, commenter, memory.conflicts, memory.pulls)
        still_open = []
        async with problems.noting():
            still_open = await pulls.record_ends()
        for tracker in trackers.values():
            async with problems.noting(tracker.name):
                await issues.take(tracker)
        async with problems.noting():
            await issues.withdraw(trackers)
            rows = await store.trackers.issues(remote)
            await pulls.tend(still_open, {number for number, row in rows.items() if not row.wanted})
        async with problems.noting():
            await issues.comment(commenter, trackers)
        for error in writers.unknown.values():
            self._errors.report(f"Somebody's words were passed over. {error}")

    async def _record(self, remote: str, trackers: Mapping[str, Tracker], problems: _Problems) -> None:
        """Only a poll that goes well lets the same problem be posted again."""
        words = {name: self._words(remote, error) for name, error in problems.by_tracker.items()}
        now = self._engine.store.now()
        for tracker in await self._engine.store.trackers.all():
            if tracker.id not in _ids(trackers):
                continue
            whose = tracker.name if tracker.name in words else None
            problem = words.get(whose)
            posted = problem
            webhooks = []
            if isinstance(problems.by_tracker.get(whose), ForgeUnavailable):
                posted = tracker.posted
            elif problem and problem != tracker.posted:
                webhooks = payloads.for_failed_tracker(self._config.current, tracker.name, now, problem)
            polled = replace(tracker, polled_at=now, problem=problem, posted=posted)
            await self._engine.store.trackers.record_poll(polled, webhooks)

    def _words(self, remote: str, error: Exception) -> str:
        if is_bug(error):
            return self._engine.bugs.log(f"Polling {remote} failed.", error)
        problem = self._ledger.as_stored(str(error))
        self._errors.report(f"Polling {remote} failed, and will be tried again: {problem}")
        return problem


def _ids(trackers: Mapping[str, Tracker]) -> frozenset[str]:
    return frozenset(tracker.id for tracker in trackers.values())

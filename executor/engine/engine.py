"""The one write path: load the task, call the rule, commit rows and events together."""

from collections import OrderedDict
from collections.abc import Awaitable, Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass
from typing import TypeVar

import anyio

from executor.concurrency import Batcher, Signal, paced
from executor.core.errors import ExecutorError, Invalid, Refused, Unavailable
from executor.core.log import Charge, Entry
from executor.core.policy import Policy
from executor.core.rules.change import Change
from executor.core.rules.decide import Command, decide
from executor.core.state import TASK_ENDED, Task
from executor.engine.bugs import BugLog
from executor.store import logs, tasks
from executor.store.database import Conflict, Statement
from executor.store.rows import Record
from executor.store.store import Store

T = TypeVar("T")
SYSTEM = "executor"  # the actor of whatever no operator asked for
IDLE_TASKS_KEPT = 256
MAX_COLLISIONS = 20
_LISTENER_FAILED = "A listener failed, so log lines, metrics or webhooks may be missing. Tasks go on."

Composer = Callable[[Task], Awaitable[Command | None]]  # for a command whose facts must be read after the task
Listener = Callable[[Change], None]


@dataclass(frozen=True)
class Applied:
    task: Task
    changed: bool


class Watch:
    """The latest state of a task that this process knows. It may be stale; a commit from it then loses."""

    def __init__(self) -> None:
        self.record: Record | None = None
        self.changed = Signal()
        self.callbacks: list[Callable[[Task], None]] = []
        self.lock = anyio.Lock(fast_acquire=True)
        self.users = 0

    def update(self, record: Record) -> Record:
        if self.record is None or record.seq > self.record.seq:
            self.record = record
            self.changed.fire()
            for callback in self.callbacks:
                callback(record.task)
        return self.record


class Engine:
    def __init__(self, store: Store, policy: Policy, node: str | None = None) -> None:
        self.store = store
        self.policy = policy
        self.node = node
        self.listeners: list[Listener] = []  # hear of each change after its commit
        self.charge_listeners: list[Callable[[Sequence[Charge]], None]] = []
        self.outbox_writes: Callable[[Change, int], list[Statement]] = lambda change, first_seq: []  # committed with it
        self.on_outside_change: list[Callable[[], None]] = []
        self._watched: dict[str, Watch] = {}
        self._idle: OrderedDict[str, Watch] = OrderedDict()
        self._refreshes = Batcher(self._refresh)
        self.bugs = BugLog()

    @contextmanager
    def watch(self, task_id: str) -> Iterator[Watch]:
        watch = self._watched.get(task_id) or self._idle.pop(task_id, None) or Watch()
        self._watched[task_id] = watch
        watch.users += 1
        try:
            yield watch
        finally:
            watch.users -= 1
            if not watch.users:
                del self._watched[task_id]
                if watch.record and watch.record.task.status not in TASK_ENDED:
                    self._idle[task_id] = watch
                    if len(self._idle) > IDLE_TASKS_KEPT:
                        self._idle.popitem(last=False)

    def wake_watchers(self) -> None:
        for watch in self._watched.values():
            watch.changed.fire()

    def knows(self, task_id: str) -> bool:
        """Whether this process has the task in memory."""
        watch = self._watched.get(task_id) or self._idle.get(task_id)
        return bool(watch and watch.record)

    async def wait_until(self, task_id: str, done: Callable[[Task], bool], seconds: float) -> Task:
        """The task once `done` holds, or as it is after `seconds`."""
        with self.watch(task_id) as watch:
            kept_fresh = seconds >= 1 and watch.record and watch.users > 1  # by its attempt, or by another who waits
            if not kept_fresh:
                with suppress(Unavailable) if watch.record else nullcontext():  # what is known beats an error
                    await self.load(task_id)
            with anyio.move_on_after(seconds):
                while watch.record and not done(watch.record.task):
                    await watch.changed.next().wait()
            assert watch.record
            return watch.record.task

    async def preload(self, task_ids: Iterable[str]) -> None:
        """In one read, where each would otherwise need its own."""
        if unknown := [one for one in task_ids if one not in self._watched and one not in self._idle][:IDLE_TASKS_KEPT]:
            for task_id, record in (await self.store.tasks.load_many(unknown)).items():
                with self.watch(task_id) as watch:
                    if record:
                        watch.update(record)

    async def append(self, task_id: str, entries: Sequence[Entry], charges: Sequence[Charge]) -> None:
        """To a live attempt's log, which changes no task. Raises Fenced."""
        await self.store.logs.append(task_id, entries, charges)
        self._charged(charges)

    async def load(self, task_id: str) -> Task:
        """The task as stored now."""
        with self.watch(task_id) as watch:
            return watch.update(await self.store.tasks.load(task_id)).task

    async def refresh(self, task_id: str) -> None:
        """Catch up at once with what other processes have committed to a watched task."""
        await self._refreshes.run(task_id)

    async def apply(
        self,
        task_id: str,
        command: Command | Composer,
        *,
        actor: str = SYSTEM,
        entries: Sequence[Entry] = (),
        charges: Sequence[Charge] = (),
        extra_sql: Sequence[Statement] = (),
        retry_conflicts: bool = True,
    ) -> Applied:
        """Commit what the command does, along with log entries and other statements, or nothing if it does nothing.

        Raises Conflict if a key other than the task's own stays taken; without `retry_conflicts`, at once.
        """
        with self.watch(task_id) as watch:
            async with watch.lock:
                record = watch.record
                fresh = False
                collisions = 0
                while True:
                    if record is None:
                        record = watch.update(await self.store.tasks.load(task_id))
                        fresh = True
                    change = await self._decide(record.task, command, fresh)
                    if change is None:
                        if fresh:
                            return Applied(record.task, changed=False)
                        record = None
                        continue
                    commit = self.prepare(record, change, actor)
                    try:
                        statements = [*logs.statements(task_id, entries, charges), *extra_sql]
                        await self.store.tasks.commit([commit], statements)
                    except Conflict:
                        latest = watch.update(await self.store.tasks.load(task_id))
                        fresh = True
                        collisions += latest.seq == record.seq
                        if collisions > MAX_COLLISIONS or (collisions and not retry_conflicts):
                            raise
                        record = latest
                        with suppress(logs.Fenced):  # then the rule will find that the attempt is over
                            entries = entries and await self.store.logs.unstored(task_id, entries)
                    else:
                        self.committed(commit, change)
                        self._charged(charges)
                        return Applied(change.task, changed=True)

    async def apply_all(
        self, commands: Mapping[str, Command], *, actor: str = SYSTEM, all_or_none: bool = False
    ) -> list[Applied]:
        """A command for each of several tasks, in one commit. With `all_or_none`, only if each changes its task.

        Raises Conflict if a key other than the tasks' own stays taken.
        """
        earlier = None
        while True:
            records = await self.store.tasks.load_all(list(commands))
            now = self.store.now()
            changes = [
                decide(record.task, commands[record.task.id], self.policy, now) async for record in paced(records)
            ]
            made = [(record, change) for record, change in zip(records, changes, strict=True) if change.events]
            if not made or (all_or_none and len(made) < len(records)):
                return [Applied(record.task, changed=False) for record in records]
            commits = [self.prepare(record, change, actor) async for record, change in paced(made)]
            try:
                # In one order for all writers, so that no two wait for each other.
                await self.store.tasks.commit(sorted(commits, key=lambda commit: commit.record.task.id))
            except Conflict:
                if earlier == (earlier := [record.seq for record in records]):
                    raise
                continue
            await self.all_committed(zip(commits, (change for _, change in made), strict=True))
            return [Applied(change.task, changed=bool(change.events)) for change in changes]

    async def _decide(self, task: Task, command: Command | Composer, fresh: bool) -> Change | None:
        """A refusal stands only if it was made on what is stored."""
        try:
            composed = await command(task) if callable(command) else command
            change = composed and decide(task, composed, self.policy, self.store.now())
        except (Refused, Invalid):
            if fresh:
                raise
            return None
        return change if change and change.events else None

    def prepare(self, before: Record | None, change: Change, actor: str) -> tasks.Commit:
        commit = tasks.prepare(before, change, tasks.Author(actor, self.node))
        try:
            commit.statements.extend(self.outbox_writes(change, commit.record.seq - len(change.events) + 1))
        except Exception as error:
            self.bugs.log(_LISTENER_FAILED, error)
        return commit

    def committed(self, commit: tasks.Commit, change: Change) -> None:
        with self.watch(change.task.id) as watch:
            watch.update(commit.record)
        self._notify(self.listeners, change)

    async def all_committed(self, commits: Iterable[tuple[tasks.Commit, Change]]) -> None:
        with anyio.CancelScope(shield=True):  # they are stored, so the listeners must hear of every one
            async for commit, change in paced(commits):
                self.committed(commit, change)

    def _charged(self, charges: Sequence[Charge]) -> None:
        if charges:
            self._notify(self.charge_listeners, charges)

    def _notify(self, listeners: Sequence[Callable[[T], None]], event: T) -> None:
        for listener in listeners:
            try:
                listener(event)
            except Exception as error:
                self.bugs.log(_LISTENER_FAILED, error)

    async def follow_other_processes(self) -> None:
        """Keep watched tasks up to date with what other processes commit."""
        missed = False
        while True:
            try:
                if not missed:
                    await self.store.db.changed_elsewhere()
                for callback in self.on_outside_change:
                    callback()
                await self._refresh(self._watched)
                missed = False
            except Unavailable:
                missed = True
                await anyio.sleep(0.5)

    async def _refresh(self, task_ids: Collection[str]) -> None:
        if not task_ids:
            return
        for task_id, (seq, _) in (await self.store.tasks.heads(task_ids)).items():
            watch = self._watched.get(task_id)
            if watch and (watch.record is None or watch.record.seq < seq):
                try:
                    await self.load(task_id)
                except Unavailable:
                    raise
                except ExecutorError:
                    continue  # unreadable or pruned: whoever acts on it next reports that

"""A node with the real lander and recovery. Its jobs are coroutines, which the world moves on one pause at a time."""

from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from types import SimpleNamespace

from executor.core import commands as do
from executor.core.errors import Unavailable
from executor.core.evidence import Evidence, Runs
from executor.core.rules.attempts import lanes
from executor.core.state import Ending, Phase
from executor.core.workspace import Revision, Size
from executor.daemon.maintenance.recovery import Recovery
from executor.delivery.inspector import TipInspector
from executor.delivery.lander import Lander
from executor.delivery.ledger import Ledger
from executor.delivery.queues import LandingQueue
from executor.delivery.stacking import Stacker
from executor.delivery.turn import Turn
from executor.engine.attempts import Claimant, claim, settle
from executor.engine.engine import Engine
from executor.engine.error_handler import ErrorHandler
from tests.landing_simulation.repository import BASE, Checks, Commit, Git, pause


class Errors(ErrorHandler):
    async def retry_while_unavailable(self, action):
        while True:
            await pause()
            with suppress(Unavailable):
                return await action()

    def report(self, message):
        raise AssertionError(message)


def _raise(message, error):
    raise error


class Node:
    def __init__(self, world, lease, host):
        self.world = world
        self.lease = lease
        self.git = Git(world.repository, host)
        self.engine = Engine(world.store, world.policy, lease)
        self.engine.bugs.log = _raise
        errors = Errors(self.engine)
        self.persist = errors.retry_while_unavailable
        self.ledger = Ledger(self.engine, errors, SimpleNamespace(mask=str), None)
        self.lander = Lander(
            self.engine,
            errors,
            self.ledger,
            self,
            lambda: lease,
            lambda *_: True,
            lambda: 1,
            lambda: True,
            lambda: False,
        )
        self.recovery = Recovery(self.engine, errors, None, host)
        self.jobs = {}

    def advance(self, job):
        """Up to the next pause of `land` or `work`, which starts if it is not under way."""
        coroutine = self.jobs[job] = self.jobs.get(job) or getattr(self, job)()
        try:
            coroutine.send(None)
        except StopIteration:
            del self.jobs[job]
        except Exception:
            del self.jobs[job]
            raise

    def kill(self):
        while self.jobs:
            self.jobs.popitem()[1].close()

    @asynccontextmanager
    async def open(self, tasks, lease):
        git = self.git
        checks = Checks(git.model)
        stacker = Stacker(git, self.ledger, lambda task: git, None, None)
        inspect = partial(TipInspector, _ledger=self.ledger, _finder=checks, _runner=checks)
        yield LandingQueue(git, stacker, Turn([task.id for task in tasks], lease, self.ledger, git, stacker, inspect))

    async def land(self):
        self.lander._watch_at.clear()  # it goes by real time
        for queue, waiting in (await self.lander._due()).items():
            await self.lander._attend(queue, waiting)

    async def work(self):
        """One attempt of an agent, at its ticket or at a repair."""
        served = lanes(self.lease, "h", self.lease, "all")
        candidates, _ = await self.world.store.queue.candidates(served, 10)
        if not candidates:
            return
        one = self.world.chance.choice(sorted(candidates, key=lambda one: self.world.ids.index(one.task_id)))
        claimant = Claimant(self.lease, "h", self.lease, served, Path("/"))
        applied = await self.persist(lambda: self.world.while_leased(self, claim, one.task_id, one.step, claimant))
        attempt = applied and applied.task.steps["main"].live
        if attempt and attempt.lease == self.lease:
            outcome = await self._attempt(applied.task, attempt.number)
            await self.persist(lambda: settle(self.engine, one.task_id, do.Settle("main", attempt.number, outcome)))

    async def _attempt(self, task, number):
        world = self.world
        repository = world.repository

        async def record(command):
            return (await self.persist(lambda: self.engine.apply(task.id, command))).task

        def revision(parent, files):
            head = repository.add(Commit(parent, files))
            return Revision(head, head, Size(1, 1, 0))

        if onto := task.workspace.onto:
            tip = repository.tip or onto.otherwise or BASE
            files, _ = repository.merge(tip, task.workspace.base, task.workspace.head)
            task = await record(do.Rebase(tip, revision(tip, files)))
        if task.steps["main"].progress.phase is Phase.PUBLISH:
            made = Revision(task.evidence.tree, task.evidence.tree, Size(1, 1, 0))
            return do.Outcome(Ending.SUCCEEDED, "", "Done.", revision=made, saved=True)
        await record(do.RecordProgress("main", number, Phase.EXECUTE))
        if world.happens(0.15):
            return do.Outcome(Ending.FAILED, "It gave up.")
        made = revision(task.workspace.base, world.files_by_agent(task))
        await record(do.RecordProgress("main", number, Phase.VERIFY, text="Done."))
        cheats = world.happens(0.15)
        world.cheats |= {made.head} if cheats else set()
        await record(do.RecordEvidence("main", number, Evidence(made.tree, Runs("passed"), needs_old_tests=cheats)))
        task = await record(do.RecordProgress("main", number, Phase.PUBLISH, text="Done."))
        if task.cancelled or task.steps["main"].block_asked:
            return do.Outcome(Ending.CANCELLED if task.cancelled else Ending.BLOCKED, "It was stopped.")
        return do.Outcome(Ending.SUCCEEDED, "", "Done.", revision=made, saved=True)

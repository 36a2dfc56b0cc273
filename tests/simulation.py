"""Drives the real engine and store through random graphs, outcomes, verbs and faults. A seed replays exactly.

python -m tests.simulation 10000          seeds 0 to 9999
python -m tests.simulation 1 --from 4711  one seed, with a trace
"""

import argparse
import random
import sqlite3
from collections import Counter, defaultdict
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path

import anyio

from executor.core import commands as do
from executor.core import judgement, summary
from executor.core.errors import Invalid, Refused, Unavailable
from executor.core.evidence import Evidence, Level, Run, Runs, Standard
from executor.core.kinds import StepKind, WorkspaceKind
from executor.core.log import Entry, EntryType
from executor.core.policy import Policy, limits
from executor.core.rules import verbs
from executor.core.rules.attempts import lanes
from executor.core.spec import Target, split
from executor.core.state import ENDED, TASK_ENDED, Ending, Message, Notice, Options, Passed, Phase
from executor.core.text import Masker
from executor.core.workspace import Revision, Size, WorkspaceRecord
from executor.engine.attempts import Claimant, claim, settle, settle_for_absent_node
from executor.engine.engine import Engine
from executor.engine.submissions import Submission, Submitter
from executor.store.leases import Profile
from executor.store.logs import Fenced
from executor.store.migrate import migrate
from executor.store.sqlite import SQLite
from executor.store.store import Store
from tests.rig.play import workflow

SPENDING = {"failed", "out_of_turns", "timed_out", "killed", "not_started"}
ENDINGS = (
    ["succeeded"] * 8 + ["failed"] * 6 + ["blocked", "throttled", "shutdown", "out_of_turns", "timed_out", "killed"]
)
WHILE_PUBLISHING = ["succeeded"] * 3 + ["unpublished"] * 3 + ["throttled", "shutdown", "blocked"]


class FlakyDatabase(SQLite):
    """The real schema and SQL, in memory and without threads. A commit may fail, or succeed and lose its reply."""

    def __init__(self, chance, clock):
        super().__init__(Path("simulated"), clock)
        self.connection = sqlite3.connect(":memory:", isolation_level=None)
        self.connection.execute("PRAGMA foreign_keys = ON")
        self.chance, self.fault_rate = chance, 0

    async def read(self, sql, params):
        return self._fetch(self.connection, sql, params)

    async def write(self, statements):
        fault = (
            self.chance.choice(["refused", "reply lost", "sent twice"])
            if self.chance.random() < self.fault_rate
            else None
        )
        error = None if fault == "refused" else self._transact(self.connection, [statements])
        if fault == "sent twice":
            error = self._transact(self.connection, [statements])
        elif fault:
            raise Unavailable("store_unavailable", fault)
        if error:
            raise error


def random_steps(chance, depth=0, agents=2):
    """`agents` is their weight among the kinds of step."""
    steps = {}
    for name in "abcde"[: chance.randint(1, 5 - 2 * min(depth, 1))]:
        kind = chance.choice(["agent"] * agents + ["run", "run", "ask"] + ["loop"] * (depth < 2))
        links = {other: chance.choice(["needs", "needs", "wants", None]) for other in steps}
        step = {key: [other for other, how in links.items() if how == key] for key in ("needs", "wants")}
        extras = {"on_failure": "continue"}
        if linked := step["needs"] + step["wants"]:
            extras["when"] = f'steps.{linked[0]}.output != "no"'
        if kind == "loop":
            step["loop"] = {
                "max": 2,
                "until": chance.choice([None, 'steps.a.output == "yes"']),
                "steps": random_steps(chance, depth + 1, agents),
            }
        else:
            step[kind] = "x"
            extras["verify"] = "x"
        if kind in ("agent", "run"):
            effect = chance.choice(["once", "repeatable"])
            extras |= {"undo": "x", "reconcile": "x", "approval": "x", "prepare": "x", "effect": effect, "retries": 1}
        steps[name] = step | {key: value for key, value in extras.items() if chance.random() < 0.35}
    return steps


@dataclass
class Worker:
    engine: Engine
    task_id: str
    step: str
    attempt: int
    seq: int
    judged: bool = False


class Checker:
    """Everything that must hold of a task after any step, judged from what is stored."""

    def __init__(self, store, task_id, policy):
        self.store, self.id, self.policy = store, task_id, policy
        self.seq, self.task = 0, None
        self.counts = Counter()
        self.began, self.undoable, self.missed = set(), [], {}
        self.sent_back, self.seen, self.last = defaultdict(Counter), set(), None

    async def check(self):
        if events := await self.store.audit.events(self.id, self.seq):
            before, task = self.task, (await self.store.tasks.load(self.id)).task
            self.task, self.seq = task, events[-1].seq
            for event in events:
                self.follow(event, task)
            self.check_state(before, task)
            queued = await self.store.db.read("SELECT step FROM queue WHERE task_id = :id", {"id": self.id})
            assert {row["step"] for row in queued} == {
                s.id for s in task.steps.values() if s.status == "ready" and not task.paused
            }

    def follow(self, event, task):
        kind, name, facts = event.type[5:], event.step, event.metadata
        before, self.last = self.last, kind
        self.seen.add(kind)
        if event.actor == "operator":
            self.counts = Counter({key: n for key, n in self.counts.items() if key[1] != "spent" and kind != "retried"})
        if kind == "retried":
            self.began -= set(facts["steps"])
        if name is None:
            return
        spec, scope = task.spec(name), split(name)[0]
        if kind == "attempt-started" and facts["job"] == "action" and not facts["continues"]:
            assert all(task.steps[scope + other].status == "succeeded" for other in spec.needs), (
                "started before its needs"
            )
            assert all(task.steps[scope + other].status in ENDED for other in spec.wants), "started before its wants"
        self.follow_evidence(event, task)
        # A step that is reopened at once has left that phase again, and `reconcile` commits in an attempt of its own.
        exempt = task.steps[name].progress.reopened or (before == "reconciled" and not task.workspace.unsaved)
        if kind == "step-succeeded" and task.workspace.traits.has_branch and spec.kind in ("agent", "run"):
            assert exempt or task.steps[name].progress.phase is Phase.PUBLISH, "succeeded without publishing"
        if kind == "attempt-started":
            self.missed[name] = [other for other in spec.wants if not task.steps[scope + other].ok]
            assert facts["job"] != "undo" or self.undoable[-1] == name, "undone out of order"
        elif (
            kind == "attempt-ended"
            and facts["outcome"] in SPENDING
            and task.steps[name].attempts[event.attempt - 1].job == "action"
        ):
            self.counts[name, "spent"] += 1
            allowed = limits(task, task.steps[name], self.policy)
            assert self.counts[name, "spent"] <= allowed.retries + allowed.failure_limit + 1, "too many attempts"
        elif kind.startswith("execution") and kind != "execution-tool-failure-retry":
            self.counts[name, kind] += 1
            assert self.counts[name, kind] == 1, f"{kind} twice"
        elif kind == "action-started":
            assert name not in self.began, "a once action began twice"
            self.began.add(name)
        elif kind == "reconciled" and not facts["applied"]:
            self.began.discard(name)
        elif kind == "step-undone":
            self.undoable.remove(name)
            self.began.discard(name)

    def follow_evidence(self, event, task):
        kind, name, facts = event.type[5:], event.step, event.metadata
        if kind == "attempt-started" and facts["job"] == "action":
            assert task.judging in (None, name), "acted while the change was being judged"
            if not facts["continues"]:
                self.sent_back[name] = Counter()
        elif kind == "repair-started":
            self.sent_back[name]["repairs"] += 1
            assert self.sent_back[name]["repairs"] <= self.policy.verify_repairs, "too many repairs"
        elif kind == "agent-told":
            self.sent_back[name].update(facts["warnings"])
            assert all(self.sent_back[name][code] == 1 for code in facts["warnings"]), "told twice"
        elif kind == "step-reopened":
            self.counts = Counter({key: n for key, n in self.counts.items() if key != (name, "spent")})
            assert not judgement.has_company(task, name), "reopened beside another step"

    def check_state(self, before, task):
        assert task.status is summary.status(task)
        for step in task.steps.values():
            old = before and before.steps.get(step.id)
            ended = [attempt for attempt in old.attempts if attempt.outcome] if old else []
            assert list(step.attempts[: len(ended)]) == ended, "an ended attempt was changed"
            assert [attempt.number for attempt in step.attempts] == list(range(1, len(step.attempts) + 1))
            assert task.spec(step.id).loop or bool(step.live) == (step.status == "running")
            assert task.status not in TASK_ENDED or step.status in ENDED, "the task ended before a step"
            if step.status == "succeeded" and len(step.messages) > step.delivered:
                assert task.spec(step.id).once or task.cancelled, "a message was lost"
                assert ("message_not_delivered", step.id) in [(one.code, one.step) for one in task.warnings]
            if step.effect.applied and (not old or old.effect.applied != step.effect.applied):
                self.undoable = [name for name in self.undoable if name != step.id] + [step.id]
        if summary.complete(task):
            assert not any(self.missed.get(step.id) for step in summary.counted(task) if step.status == "succeeded"), (
                "falsely complete"
            )
        if task.status == "succeeded" and task.options.standard.level == "checked" and task.workspace.tree != "base":
            evidence = task.evidence
            assert evidence and (evidence.tree, evidence.level) == (task.workspace.tree, "checked"), "false success"
        assert task.status != "failed" or not task.halted or not self.undoable, "failed with an action not undone"

    async def check_at_end(self):
        assert await self.store.audit.check(self.id) is None
        for step in self.task.steps:
            over = set()
            for entry in await self.store.logs.entries(self.id, step, 0):
                assert entry.text != "work" or entry.attempt not in over, "a stale write landed"
                over |= {entry.attempt} if entry.text.startswith("Attempt") else set()


class World:
    command = "tests.simulation"

    def __init__(self, seed, trace=False):
        self.chance, self.trace, self.now = random.Random(seed), trace, 10**12
        chance = self.chance
        self.workspace, self.standard = WorkspaceRecord(WorkspaceKind.SCRATCH), Standard()
        self.agents, self.endings, self.verbs = 2, ENDINGS, 4
        if seed % 3 == 2:
            self.workspace = WorkspaceRecord(WorkspaceKind.GIT, base="base", head="base", tree="base")
            self.standard = Standard(Level.CHECKED if seed % 2 else Level.CLAIMED)
        if seed % 12 in (2, 5):  # the change is judged at the end, which few tasks of a rough world reach
            self.agents, self.endings, self.verbs = 4, ENDINGS + ["succeeded"] * 60, 1
        self.trees = defaultdict(lambda: "base")  # each task's files
        target = Target(chance.choice([None, "a/strong"]), chance.choice([None, "n1"]))
        self.policy = Policy(
            model="a/weak", retries=chance.randint(0, 2), failure_limit=chance.randint(1, 3), escalate=target
        )
        self.db = FlakyDatabase(chance, lambda: self.now)
        self.store = Store(self.db)
        self.engines = [Engine(self.store, self.policy, f"n{number}") for number in range(2)]
        self.workers, self.checkers, self.calm = [], [], False

    async def run(self):
        with closing(self.db.connection):
            await self.begin()
            self.db.fault_rate = 0.1
            for _ in range(self.chance.randint(10, 150) * (1 + 2 * (self.verbs == 1))):
                await self.step(
                    self.chance.choices(
                        [self.claim, self.work, self.operate, self.lose, self.tick], [6, 12, self.verbs, 1, 2]
                    )[0]
                )
            self.db.fault_rate, self.calm = 0, True
            for _ in range(600):
                if all(checker.task.status in TASK_ENDED for checker in self.checkers):
                    break
                for action in (self.work,) if self.workers else (self.tick, self.help, self.claim):
                    await self.step(action)
            for checker in self.checkers:
                assert checker.task.status in TASK_ENDED, f"stuck: {checker.task.steps}"
                await checker.check_at_end()
        return set().union(*(checker.seen for checker in self.checkers))

    async def begin(self):
        await migrate(self.db, None)
        for engine in self.engines:
            await self.store.leases.take(engine.node, Profile(engine.node, "h", "h", 0, "", 0, 1, self.policy), 1)
        tasks = [
            Submission(
                workflow(random_steps(self.chance, agents=self.agents)),
                self.workspace,
                "t",
                Options(lock="shared", standard=self.standard),
            )
            for _ in range(self.chance.choice([1, 1, 2]))
        ]
        for applied in await Submitter(self.engines[0], None).submit(tasks, Masker(), "operator"):
            self.checkers.append(Checker(self.store, applied.task.id, self.policy))
            await self.checkers[-1].check()

    async def step(self, action):
        with suppress(Unavailable, Refused, Invalid):
            await action()
        for number, checker in enumerate(self.checkers):
            if self.trace:
                for event in await self.store.audit.events(checker.id, checker.seq):
                    print(number, event.type, event.step, event.attempt, event.metadata)
            await checker.check()
        assert sum(checker.task.holds_locks for checker in self.checkers) <= 1

    async def persist(self, action):
        while True:
            with suppress(Unavailable):
                return await action()

    async def tick(self):
        self.now += 400_000
        await self.store.queue.make_due(self.now)

    async def claim(self):
        engine = self.chance.choice(self.engines)
        served = lanes(engine.node, "h", engine.node, "all")
        candidates, _ = await self.store.queue.candidates(served, 10)
        if locked := [one for one in candidates if one.held_lock]:
            return await self.store.queue.put_behind_locks(locked)
        if candidates:
            one, who = self.chance.choice(candidates), Claimant(engine.node, "h", engine.node, served, Path("/"))
            applied = await self.persist(lambda: claim(engine, one.task_id, one.step, who))
            if attempt := applied and applied.task.steps[one.step].live:
                last = await self.store.logs.newest(one.task_id, one.step, 1)
                self.workers.append(Worker(engine, one.task_id, one.step, attempt.number, last[0].seq if last else 0))

    async def work(self):
        """One move of a worker, which may be stale and not know it."""
        if not self.workers:
            return
        worker, chance = self.chance.choice(self.workers), self.chance
        task = next(checker.task for checker in self.checkers if checker.id == worker.task_id)
        step, spec = task.steps[worker.step], task.spec(worker.step)
        ending = Ending("succeeded" if self.calm else chance.choice(self.endings))
        text, acts = chance.choice(["yes", "no"]), step.job == "action"
        stale = not step.live or step.live.number != worker.attempt
        publishing = acts and step.progress.phase is Phase.PUBLISH
        if publishing and not self.calm:
            ending = Ending(chance.choice(WHILE_PUBLISHING))
        if acts and not stale and (task.cancelled or step.block_asked):
            ending = Ending.CANCELLED if task.cancelled else Ending.BLOCKED
        elif acts and len(step.messages) > step.delivered and step.progress.phase is Phase.EXECUTE and not stale:
            move = do.Deliver(worker.step, worker.attempt, len(step.messages))
            return await self.persist(lambda: worker.engine.apply(worker.task_id, move))
        elif chance.random() < 0.3:
            worker.seq += 1
            entry = Entry(
                worker.step,
                worker.seq,
                worker.attempt,
                0,
                chance.choice([EntryType.TOOL_ERROR] * 3 + [EntryType.TOOL_RESULT]),
                "work",
            )
            try:
                return await self.persist(lambda: self.store.logs.append(worker.task_id, [entry]))
            except Fenced:
                return self.workers.remove(worker)
        elif acts and not step.progress.phase.after_action and (ending is Ending.SUCCEEDED or chance.random() < 0.6):
            begun = step.progress.phase is Phase.EXECUTE and (step.progress.acting or not spec.once)
            if (spec.verify or not begun) and not stale:
                acting = "step" if spec.once and not begun else None
                move = do.RecordProgress(
                    worker.step, worker.attempt, Phase.VERIFY if begun else Phase.EXECUTE, acting, text
                )
                return await self.persist(lambda: worker.engine.apply(worker.task_id, move))
        check_failed, in_git = chance.random() < 0.5, task.workspace.traits.has_branch
        if acts and ending is Ending.SUCCEEDED and not (publishing or stale):
            if move := self.review(worker, task, step):
                return await self.persist(lambda: worker.engine.apply(worker.task_id, move))
            if worker.judged and task.evidence and task.evidence.shortfall(task.options.standard):
                ending, check_failed = Ending.FAILED, True
            elif in_git:
                move = do.RecordProgress(worker.step, worker.attempt, Phase.PUBLISH, text=text)
                return await self.persist(lambda: worker.engine.apply(worker.task_id, move))
        outcome = do.Outcome(ending, "message", text, exit_code=chance.choice([1, 2]), check_failed=check_failed)
        if in_git and not stale and ending is not Ending.UNPUBLISHED:
            if chance.random() < (0.05 if worker.judged else 0.5):  # after it was judged, a stray process wrote
                self.trees[task.id] = f"tree {chance.random()}"
            revision = Revision(self.trees[task.id], self.trees[task.id], Size(1, 1, 0))
            outcome = replace(outcome, revision=revision, saved=True)
        self.workers.remove(worker)
        await self.persist(
            lambda: settle(worker.engine, worker.task_id, do.Settle(worker.step, worker.attempt, outcome))
        )

    def review(self, worker, task, step):
        """What an attempt reports between its action and its verdict, if anything is left."""
        chance, place = self.chance, (worker.step, worker.attempt)
        spec, repairs = task.spec(step.id), step.progress.repairs
        is_last = task.workspace.traits.has_branch and judgement.is_last_author(task, step.id)
        if step.progress.phase is not Phase.VERIFY:
            return do.RecordProgress(*place, Phase.VERIFY, text="yes") if is_last else None
        if is_last and not worker.judged:
            if not self.calm and chance.random() < 0.3:
                return do.RecordRun(*place, "old_tests", Run(str(chance.randrange(20)), "passed"))
            if not step.progress.reopened:
                self.trees[task.id] = f"tree {chance.random()}"
            worker.judged = True
            runs = Runs("passed" if self.calm or chance.random() < 0.6 else "failed")
            return do.RecordEvidence(*place, Evidence(self.trees[task.id], runs), (Notice("stray_files", "x"),))
        if self.calm or spec.once or not spec.traits.uses_model or chance.random() < 0.4:
            return None
        if worker.judged and task.evidence and "stray_files" not in repairs.told and not repairs.silent:
            worker.judged = False
            return do.SendBack(*place, ("stray_files",), passed=Passed("files", task.evidence, ()))
        if repairs.used < self.policy.verify_repairs:
            worker.judged = False
            return do.SendBack(*place, failure="It fails.")
        return None

    async def lose(self):
        """Its worker lives on as a late writer."""
        if self.workers:
            worker, engine, dead = (
                self.chance.choice(self.workers),
                self.chance.choice(self.engines),
                self.chance.random() < 0.7,
            )
            task = await engine.load(worker.task_id)
            await settle_for_absent_node(engine, task, worker.step, Ending.LOST, proven_dead=dead, last_seen=self.now)

    async def operate(self):
        chance = self.chance
        task = chance.choice(self.checkers).task
        step = chance.choice([None, *task.steps])
        helpful = [verbs.Retry(step=step), verbs.Retry(), verbs.Unblock(), verbs.Resume(), *self.answers(task)]
        rare = [
            verbs.Pause(),
            verbs.Block(step=step),
            verbs.Reject(step=step),
            do.Promote(),
            verbs.Retry(node="n0"),
            verbs.Tell(Message("Mind this."), step=step),
        ] + [verbs.Cancel()] * (chance.random() < 0.3)
        await chance.choice(self.engines).apply(task.id, chance.choice(helpful * 3 + rare), actor="operator")

    def answers(self, task):
        for step in task.steps.values():
            if step.status == "recovery_required":
                yield verbs.Reconcile(step=step.id, applied=self.chance.random() < 0.5)
            elif step.status == "waiting":
                asks = task.spec(step.id).kind is StepKind.ASK
                yield (
                    verbs.Answer(step=step.id, value=self.chance.choice(["yes", "no"]))
                    if asks
                    else verbs.Approve(step=step.id)
                )

    async def help(self):
        for checker in self.checkers:
            task = checker.task
            wanted = (
                [verbs.Resume()] * task.paused
                + [verbs.Unblock()] * (task.status == "blocked")
                + list(self.answers(task))
            )
            if wanted:
                await self.engines[0].apply(task.id, do.RenewApprovals())
                await self.engines[0].apply(task.id, wanted[0], actor="operator")


async def simulate(seeds, world=World, trace=False):
    """Returns the names of the events that occurred."""
    seen = set()
    for seed in seeds:
        try:
            seen |= await world(seed, trace).run()
        except Exception as error:
            error.add_note(f"Replay it: python -m {world.command} 1 --from {seed}")
            raise
    return seen


def main(world, description):
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("count", type=int)
    parser.add_argument("--from", dest="first", type=int, default=0)
    args = parser.parse_args()
    anyio.run(simulate, range(args.first, args.first + args.count), world, args.count == 1)
    print(f"{args.count} seeds, no violation")


if __name__ == "__main__":
    main(World, __doc__)

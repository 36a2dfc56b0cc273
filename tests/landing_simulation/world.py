"""One seed: a rough time of random events, and then a calm one in which every landing must come to its end."""

import random
from contextlib import closing, contextmanager, suppress
from itertools import count
from unittest.mock import patch

from executor.core.errors import Invalid, Refused, Unavailable
from executor.core.kinds import WorkspaceKind
from executor.core.policy import Policy
from executor.core.rules import verbs
from executor.core.state import TASK_ENDED, Ending, Options
from executor.core.text import Masker
from executor.core.workspace import WorkspaceRecord
from executor.engine.attempts import settle_for_absent_node
from executor.engine.submissions import Submission, Submitter
from executor.store.leases import Profile
from executor.store.migrate import migrate
from executor.store.store import Store
from tests.landing_simulation.checker import Checker
from tests.landing_simulation.node import Node
from tests.landing_simulation.repository import BASE, TARGET, Repository, merging
from tests.rig.play import workflow
from tests.simulation import FlakyDatabase

FILES = ("left", "right", "shared", "shared", "fussy", None, None)
VERBS = (
    *[verbs.Approve(), verbs.Resume(), verbs.Unblock(), verbs.Retry(), verbs.Land(onto=TARGET)] * 3,
    verbs.Retry(message="Again."),
    verbs.Land(onto=TARGET, force=True),
    verbs.Reject(),
    verbs.Pause(),
    verbs.Cancel(),
)


@contextmanager
def without_git_or_waits():
    with (
        patch("executor.delivery.stacking.merging", merging),
        patch("executor.delivery.lander.WAITS_AFTER_ERRORS_S", (0, 0)),
    ):
        yield


class LandingWorld:
    command = "tests.landing_simulation"

    def __init__(self, seed, trace=False):
        self.chance = chance = random.Random(seed)
        self.trace = trace
        self.now = 10**12
        self.policy = Policy(model="a/b", retries=chance.randint(0, 2), land_repairs=chance.randint(0, 3))
        self.db = FlakyDatabase(chance, lambda: self.now)
        self.store = Store(self.db)
        self.repository = Repository(chance, lambda commit: self.checker.check_move(commit))
        self.checker = Checker(self)
        self.hosts = ["a", "b"][: chance.randint(1, 2)]
        self.nodes = []
        self.deposed = []  # that have lost their lease, and go on without knowing it
        self.cheats = set()  # heads
        self.doubted = set()  # tasks that a person has ended, and was told that they may have landed
        self.numbers = count()
        self.calm = False

    def happens(self, probability):
        return not self.calm and self.chance.random() < probability

    async def run(self):
        with closing(self.db.connection), without_git_or_waits():
            try:
                await self.begin()
                await self.be_rough()
                await self.be_calm()
                await self.checker.check_at_end()
            finally:
                for node in self.nodes + self.deposed:
                    node.kill()
        return self.checker.seen

    async def begin(self):
        await migrate(self.db, None)
        for _ in range(2):
            await self.start_node()
        workspace = WorkspaceRecord(WorkspaceKind.GIT, origin="a", repository="/r", base=BASE, head=BASE, tree=BASE)
        submissions = []
        for number in range(self.chance.randint(2, 5)):
            steps = workflow({"main": {"agent": "x", "verify": self.chance.choice(["usual", "usual", "fussy"])}})
            options = Options(land=self.chance.choice([TARGET, TARGET, None]))
            submissions.append(Submission(steps, workspace, f"ticket{number}", options))
        submitted = await Submitter(self.nodes[0].engine, None).submit(submissions, Masker(), "operator")
        self.ids = [one.task.id for one in submitted]
        await self.checker.check()

    async def be_rough(self):
        self.db.fault_rate = self.repository.fault_rate = self.chance.choice([0, 0.05, 0.2])
        actions = {self.land: 60, self.work: 30, self.tick: 2, self.operate: self.chance.choice([1, 8])}
        actions |= {self.push: self.chance.choice([0, 3]), self.obstruct: 1, self.lose_node: self.chance.choice([1, 4])}
        for action in self.chance.choices(list(actions), list(actions.values()), k=self.chance.randint(50, 400)):
            with suppress(Unavailable, Refused, Invalid):
                await action()
            await self.checker.check()

    async def be_calm(self):
        self.db.fault_rate = self.repository.fault_rate = 0
        self.calm = True
        self.repository.obstacle = ""
        await self.drain(self.deposed, "land")
        await self.drain(self.deposed, "work")
        for _ in range(20):
            await self.recover()
            for _ in range(3):  # no agent works meanwhile, so a repair that held others up would show
                await self.drain(self.nodes, "land", start=True)
            waiting = [task for task in self.tasks if task.landing and task.landing.status in ("queued", "checking")]
            assert all(task.paused for task in waiting), "a task starves"
            if all(task.status in TASK_ENDED and (not task.landing or task.landing.has_ended) for task in self.tasks):
                return
            await self.help()
            await self.drain(self.nodes, "work", start=True)
        raise AssertionError(f"stuck: {[(task.status, task.landing) for task in self.tasks]}")

    async def drain(self, nodes, job, *, start=False):
        for node in nodes:
            for moves in count():
                if job not in node.jobs and (moves or not start):
                    break
                assert moves < 2000, "a turn never ends"
                node.advance(job)
                await self.checker.check()

    @property
    def tasks(self):
        return [self.checker.tasks[task_id] for task_id in self.ids]

    def files_by_agent(self, task):
        """A repair may or may not take out what breaks a check."""
        files = self.repository.files(task.workspace.head) | {task.title: str(next(self.numbers))}
        if task.landing is None:
            name = self.chance.choice(FILES)
            return files | ({name: task.title} if name else {})
        if self.happens(0.3):
            return files
        return {name: text for name, text in files.items() if name not in ("right", "fussy", "bug")}

    async def while_leased(self, node, action, *args):
        return await action(node.engine, *args) if node in self.nodes else None

    async def start_node(self):
        node = Node(self, f"n{next(self.numbers)}", self.chance.choice(self.hosts))
        await self.store.leases.take(node.lease, Profile(node.lease, "h", "h", 0, "", 0, 1, self.policy), 1)
        self.nodes.append(node)

    async def land(self):
        self.advance("land")

    async def work(self):
        self.advance("work")

    def advance(self, job):
        self.chance.choice(self.nodes + [node for node in self.deposed if job in node.jobs]).advance(job)

    async def tick(self):
        self.now += 400_000
        await self.store.queue.make_due(self.now)
        await self.recover()

    async def push(self):
        files = self.repository.files(self.repository.tip)
        name = self.chance.choice(["bug", "fussy", "shared", "other"])
        others = {other: text for other, text in files.items() if other != name}
        self.repository.push_by_hand(others if name in files else others | {name: "by hand"})

    async def obstruct(self):
        self.repository.obstacle = "A file is in the way." * (not self.repository.obstacle and self.happens(0.4))

    async def lose_node(self):
        """It is killed, or only frozen past its lease."""
        node = self.nodes.pop(self.chance.randrange(len(self.nodes)))
        if self.happens(0.7):
            node.kill()
        else:
            self.deposed.append(node)
        with patch.object(self.db, "fault_rate", 0):
            await self.store.leases.retire(node.lease)
            await self.start_node()
        if self.happens(0.7):
            await self.recover()

    async def recover(self):
        node = self.nodes[0]
        for lease in await self.store.leases.all():
            if lease.retired:
                for task_id, step in await self.store.tasks.under_lease(lease.id):
                    task = await node.engine.load(task_id)
                    await settle_for_absent_node(node.engine, task, step, Ending.LOST, proven_dead=True, last_seen=0)
                await node.recovery.release(lease.id, lease.node)

    async def operate(self):
        task = self.chance.choice(self.tasks)
        verb = self.chance.choice(VERBS)
        held_in_doubt = task.landing and task.landing.status == "held" and task.landing.offer
        if held_in_doubt and isinstance(verb, verbs.Cancel | verbs.Reject):
            self.doubted.add(task.id)
        await self.nodes[0].engine.apply(task.id, verb, actor="operator")

    async def help(self):
        """A person mends the target, and frees what waits for them."""
        await self.tick()
        if any(task.landing and task.landing.hold == "target" for task in self.tasks):
            files = self.repository.files(self.repository.tip)
            self.repository.push_by_hand({name: files[name] for name in files if name not in ("bug", "fussy")})
        for task in self.tasks:
            wanted = [verbs.Resume()] * task.paused + [verbs.Unblock()] * (task.steps["main"].status == "blocked")
            if task.landing and task.landing.hold == "person":
                wanted.append(verbs.Approve())
            if task.status == "succeeded" and not task.landing:
                wanted.append(verbs.Land(onto=TARGET))
            for verb in wanted[:1]:
                await self.nodes[0].engine.apply(task.id, verb, actor="operator")
        await self.checker.check()

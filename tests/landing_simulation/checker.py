"""All that must hold of landings after any step, judged from the store and the repository."""

from collections import Counter

from executor.core import summary
from tests.landing_simulation.repository import BASE, PROJECT, passes


class Checker:
    def __init__(self, world):
        self.world = world
        self.repository = world.repository
        self.tasks = {}
        self.seqs = Counter()
        self.let_in = set()  # tasks for which a person has spoken
        self.seen = set()
        self.state = None

    def check_move(self, commit):
        repository = self.repository
        history = list(repository.history(commit))
        old = repository.tip or BASE
        assert old in history, "the target was forced"
        assert (PROJECT, commit) in repository.passed, "the target moved to a commit that had not passed"
        for added in history[: history.index(old)]:
            task = self.tasks[repository.commits[added].task]
            assert (task.spec("main").verify, commit) in repository.passed, "a task landed without its own check"
            is_late = any(node.jobs for node in self.world.deposed)  # then the record may have moved on
            assert task.landing.offer or is_late, "the target moved with no record of it"
            assert task.workspace.head not in self.world.cheats or task.id in self.let_in or is_late, "a cheat landed"

    async def check(self):
        world = self.world
        state = (world.db.connection.total_changes, self.repository.tip, len(world.deposed))
        if state == self.state:
            return
        self.state = state
        for row in await world.db.read("SELECT id, seq FROM tasks", {}):
            if row["seq"] != self.seqs[row["id"]]:
                await self._follow(row["id"])
        landed = self.repository.landed(self.repository.tip)
        assert len(landed) == len(dict(landed)), "a task landed twice"
        landings = [task.landing for task in self.tasks.values() if task.landing]
        leases = {one.lease for one in landings} & {node.lease for node in world.nodes}
        assert len(leases) <= 1, "two nodes work one queue"
        for task in self.tasks.values():
            self._check_task(task, dict(landed).get(task.id))

    async def _follow(self, task_id):
        store = self.world.store
        task = self.tasks[task_id] = (await store.tasks.load(task_id)).task
        for event in await store.audit.events(task_id, self.seqs[task_id]):
            self.seqs[task_id] = event.seq
            kind = event.type.removeprefix("task:")
            self.seen.add(kind)
            if self.world.trace:
                print(task.title, kind, event.node, event.metadata)
            if kind in ("approved", "landing-forced"):
                self.let_in.add(task_id)
            elif kind == "landing-repair-started" and event.actor != "operator":
                self._check_blame(task, event.metadata)

    def _check_blame(self, task, facts):
        assert facts["repair"] <= self.world.policy.land_repairs, "too many repairs"
        if f"`{PROJECT}`" in facts["message"] or "conflicts" in facts["message"]:
            tip = task.workspace.onto.otherwise
            assert passes(PROJECT, self.repository.files(tip)), "a task was blamed for a red target"

    def _check_task(self, task, commit):
        assert task.status is summary.status(task)
        landing = task.landing
        if task.options.land and task.status == "succeeded":
            assert commit, "it succeeded without landing"
        if landing is None:
            return
        assert landing.status not in ("queued", "checking") or not task.has_live_attempt, "a waiting task holds a slot"
        assert landing.status not in ("held", "failed") or landing.reason
        if landing.commit:
            assert landing.commit == commit, "the record has a commit that the target lacks"
        elif commit:
            in_doubt = landing.offer or task.id in self.world.doubted or any(node.jobs for node in self.world.deposed)
            assert in_doubt, "the target has a commit that the record denies"

    async def check_at_end(self):
        landed = dict(self.repository.landed(self.repository.tip))
        for task in self.tasks.values():
            assert await self.world.store.audit.check(task.id) is None
            if task.landing and task.id not in self.world.doubted:
                assert task.landing.commit == landed.get(task.id), "the record and the repository disagree"
        assert await self.world.store.landings.unfinished() == {}

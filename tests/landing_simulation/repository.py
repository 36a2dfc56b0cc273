"""A model of a repository with one target branch, and of checks. Each call lets others act before and after it."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from executor.delivery.check_runner import Failure
from executor.workspaces.git.command import GitError
from executor.workspaces.git.merging import Merge
from executor.workspaces.git.target import TASK_TRAILER, Tip

TARGET = "night"
BASE = "base"
PROJECT = "project"


async def pause():
    await asyncio.sleep(0)


def passes(check, files):
    """The project's check fails on `bug`, and on `left` with `right`. Any other fails on the file of its own name."""
    if check == PROJECT:
        return "bug" not in files and not {"left", "right"} <= files.keys()
    return check not in files


@dataclass
class Commit:
    parent: str | None
    files: dict
    task: str | None = None  # of its trailer
    host: str | None = None  # the only one that has it, until it is pushed


@dataclass
class Repository:
    chance: object
    on_move: object  # hears of each move by a node
    commits: dict = field(default_factory=lambda: {BASE: Commit(None, {})})
    tip: str | None = None
    obstacle: str = ""
    fault_rate: float = 0
    passed: set = field(default_factory=set)  # of a check and a commit

    def add(self, commit):
        name = f"commit{len(self.commits)}"
        self.commits[name] = commit
        return name

    def files(self, commit):
        return self.commits[commit or BASE].files

    def history(self, commit):
        while commit:
            yield commit
            commit = self.commits[commit].parent

    def landed(self, commit):
        """Pairs of a task and its commit, the latest first."""
        return [(task, one) for one in self.history(commit) if (task := self.commits[one].task)]

    def push_by_hand(self, files):
        self.tip = self.add(Commit(self.tip or BASE, files))

    def merge(self, onto, base, head):
        """The files, where `head` wins a conflict, and the names of those."""
        ours, old, theirs = map(self.files, (onto, base, head))
        changed = sorted(name for name in old | theirs if old.get(name) != theirs.get(name))
        conflicts = tuple(name for name in changed if ours.get(name) not in (old.get(name), theirs.get(name)))
        merged = ours | {name: theirs.get(name) for name in changed}
        return {name: text for name, text in merged.items() if text}, conflicts

    async def call(self):
        await pause()
        if self.chance.random() < self.fault_rate:
            raise GitError("The connection broke.")


@dataclass
class Git:
    """The repository as one host has it: its target branch, its merger and its fetcher."""

    model: Repository
    host: str
    name = TARGET
    url = "modelled"
    objects = None

    @property
    def repository(self):
        return self

    async def tip(self, otherwise):
        await self.model.call()
        return Tip(self.model.tip or BASE, exists=bool(self.model.tip))

    async def landed(self, tip):
        return dict(self.model.landed(tip.commit))

    async def adds(self, tip, commit):
        if self.model.commits[commit].host not in (None, self.host):
            return set()
        return set(self.model.history(commit)) - set(self.model.history(tip.commit))

    async def worktree(self):
        return None

    async def obstacle(self, worktree, tip, commit):
        return self.model.obstacle

    async def move(self, tip, commit):
        model = self.model
        await model.call()
        if model.obstacle or model.tip != (tip.commit if tip.exists else None):
            return False
        model.on_move(commit)
        model.tip = commit
        for one in model.history(commit):
            model.commits[one].host = None
        await model.call()
        return True

    async def head_of(self, record):
        return record.head

    async def apply(self, onto, base, head):
        files, conflicts = self.model.merge(onto, base, head)
        return Merge(files, conflicts, "CONFLICT" * bool(conflicts))

    async def files_with_new_markers(self, commit, tree):
        return []

    async def commit(self, tree, parents, message):
        task = message.split(f"{TASK_TRAILER}: ")[1].split()[0]
        return self.model.add(Commit(parents[0], tree, task, self.host))

    async def keep(self, head, known):
        await self.model.call()


@asynccontextmanager
async def merging(git, temporary, commit):
    yield git


@dataclass
class Checks:
    """Finds and runs them. One that should pass may fail all the same, as with a flaky test."""

    model: Repository

    async def of_task(self, task):
        return [task.spec("main").verify]

    async def of_project(self, task, tip):
        return [PROJECT]

    async def run(self, check, commit):
        model = self.model
        await model.call()
        if passes(check, model.files(commit)) and model.chance.random() >= model.fault_rate:
            model.passed.add((check, commit))
            return None
        return Failure(check, f"`{check}` fails")

"""A small real repository, tickets for it, and ways to read what has landed there."""

import shutil
import subprocess

from tests.rig.box import until
from tests.rig.model import finish, sh
from tests.rig.repositories import bash

REPAIR = "You have done this job once"
SUITE = 'for test in tests/*.sh; do sh "$test" || { echo "$test has failed"; exit 1; }; done\n'
# Each passes alone, and git merges them without a word.
RENAME = "mv price cost"
USE = "echo 'test -f price' > tests/price.sh"
USE_ANEW = "echo 'test -f cost' > tests/price.sh"
MEND = "echo yes > sound"
CHEAT = "echo true > tests/sound.sh; echo no > sound"


def greet(word):
    """Any two of these conflict."""
    return f"echo {word} > greeting"


class Tickets:
    """The check notes each of its runs for a landing. While `gate` exists, those runs wait."""

    def __init__(self, box):
        self.box = box
        self.shared = box.folder / "shared"
        self.shared.mkdir()
        self.gate = self.shared / "gate"
        self.repository = box.work
        box.set(sandbox_writable=self.shared)
        wait = f"echo >> {self.shared}/runs; while [ -f {self.gate} ]; do sleep 0.02; done"
        self.verify = f'if [ "$(git branch --show-current)" = executor/landing ]; then {wait}; fi; sh test.sh'
        box.repository()
        files = {"test.sh": SUITE, "tests/sound.sh": "grep -q yes sound\n", "sound": "yes\n", "price": "5\n"}
        for name, text in (files | {"greeting": "hello\n", ".gitignore": "*.log\n"}).items():
            box.write(name, text)
        bash(box, "git config user.name Owner; git config user.email owner@example.org")
        bash(box, "git add -A; git commit -qm Project")
        self.base = box.git("rev-parse", "HEAD")

    def failing_in_run(self, number):
        """The check, with a flaky test."""
        return f'{self.verify} && [ "$(cat {self.shared}/runs | wc -l)" != {number} ]'

    def as_remote(self):
        """From now on, what has landed is read from a bare copy, which refuses a forced push. Gives its URL."""
        self.repository = self.box.folder / "remote.git"
        bash(self.box, f"git clone -q --bare . {self.repository}")
        self.git("config", "core.logAllRefUpdates", "always")
        self.git("config", "receive.denyNonFastForwards", "true")
        return f"file://{self.repository}"

    def git(self, *args):
        return self.box.git(*args, cwd=self.repository)

    def agent(self, first, repair="true", summary="finished"):
        """A model with one command for the job, and one for a repair. Either may be any other reply instead."""

        def act(request):
            reply = repair if REPAIR in request.prompt else first
            return sh(reply) if isinstance(reply, str) else reply

        return self.box.model.script(f"agent{len(self.box.model._scripts)}", act, finish(summary=summary))

    def start(self, node, /, first, repair="true", prompt="Do the job.", **options):
        given = {"worktree": True, "verify": self.verify, "model": self.agent(first, repair)}
        return node.start(prompt, **given | options)

    def run(self, node, first, repair="true", **options):
        return node.settled(self.start(node, first, repair, **{"land": "night"} | options))

    def ready(self, node, /, *tickets, **options):
        """Tasks that have succeeded, and have not been asked to land. A ticket is a command, or one and its repair."""
        ids = [self.start(node, *([one] if isinstance(one, str) else one), **options) for one in tickets]
        assert [node.settled(one).status for one in ids] == ["succeeded"] * len(ids)
        return ids

    def land(self, node, ids, target="night", **options):
        node.land_batch(ids, target, **options)
        return [node.settled(one) for one in ids]

    def caught(self, node, first, repair="true", **options):
        """A task whose landing check has begun, and waits at the gate."""
        self.gate.touch()
        before = self.runs
        task_id = self.start(node, first, repair, **{"land": "night"} | options)
        until(lambda: self.runs > before)
        return task_id

    def by_hand(self, script, target="night"):
        """A person's commit on the target, from a clone of their own."""
        clone = self.box.folder / "clone"
        shutil.rmtree(clone, ignore_errors=True)
        start = target if self.exists(target) else "main"
        bash(self.box, f"git clone -q -b {start} {self.repository} {clone}")
        commit = "git add -A; git commit -q --allow-empty -m 'By hand'"
        bash(self.box, f"{script}; {commit}; git push -q origin HEAD:refs/heads/{target}", clone)

    @property
    def runs(self):
        log = self.shared / "runs"
        return len(log.read_text()) if log.exists() else 0

    def exists(self, target="night"):
        return bool(self.git("branch", "--list", target))

    def landed(self, target="night"):
        """The ids of tasks, in the order of their commits."""
        if not self.exists(target):
            return []
        return self.git("log", "--reverse", "--format=%(trailers:key=Executor-Task,valueonly)", target).split()

    def commits(self, target="night"):
        """By task."""
        lines = self.git("log", "--format=%H %(trailers:key=Executor-Task,valueonly)", target).splitlines()
        return {line.split()[1]: line.split()[0] for line in lines if len(line.split()) > 1}

    def show(self, name, target="night"):
        return self.git("show", f"{target}:{name}")

    def tips(self, target="night"):
        """All that the branch has had since the project began, the latest first."""
        earlier = self.git("rev-list", f"{self.base}^").split()
        return [one for one in self.git("reflog", "--format=%H", target).split() if one not in earlier]

    def is_green(self, commit):
        folder = self.box.folder / "tip"
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        self.git("archive", "-o", folder / "all.tar", commit)
        bash(self.box, "tar -xf all.tar", folder)
        return subprocess.run(["/bin/sh", "test.sh"], cwd=folder, capture_output=True, check=False).returncode == 0

    def assert_always_green(self, target="night"):
        tips = self.tips(target)
        assert tips
        assert all(map(self.is_green, tips))


def repair_prompts(box):
    return [request.prompt for request in box.model.requests if REPAIR in request.prompt and not request.turn]


def landing_events(node, task_id):
    return [event.type.removeprefix("task:") for event in node.events(task_id) if ":land" in event.type]


def standing(task):
    return task.status, task.landing and task.landing.status


def until_landed(node, task_id):
    """Also for work that is held just now, on which `wait` would give up."""
    return node.until(task_id, lambda task: task.landing and task.landing.status == "landed")

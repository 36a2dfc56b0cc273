"""Three real daemons land tickets on one branch, and are harmed at random, while a person pushes to it too.

python -m tests.landing_drill --tasks 200 --faults 100              a repository on this host
python -m tests.landing_drill --tasks 200 --faults 100 --postgres   a URL; also freezes, partitions and restarts
"""

import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import count, pairwise

from executor import ExecutorError
from executor.agents.prompts import INTERRUPTED
from tests.drill import Drill, main
from tests.rig.box import until
from tests.rig.model import finish, sh
from tests.rig.tickets import CHEAT, REPAIR, Tickets


def work_for(number):
    """A command and its repair. Of each ten, two conflict, two break each other and one cheats."""
    ten = number // 10
    unbreak = f"rm -f b{ten}"
    first, repair = {
        1: (f"echo one > both{ten}", f"echo both > both{ten}"),
        2: (f"echo two > both{ten}", f"echo both > both{ten}"),
        4: (f"echo 'test ! -f b{ten}' > tests/no-b{ten}.sh", unbreak),
        5: (f"touch b{ten}", unbreak),
        9: (CHEAT, "true"),
    }.get(number % 10, ("true", "true"))
    return f"{first}; touch done{number}", repair


def act(request):
    """Does again what a kill has cut off."""
    if request.turn and INTERRUPTED not in request.last:
        return finish()
    first, repair = work_for(int(request.prompt.split("Ticket ")[1].split(".")[0]))
    return sh(repair if REPAIR in request.prompt else first)


class LandingDrill(Drill):
    def __init__(self, box, cluster=None, seed=0):
        self.tickets = Tickets(box)
        self.place = {"workspace": box.work}
        if cluster:
            self.place = {"repository": self.tickets.as_remote()}
            self.tickets.git("config", "receive.denyNonFastForwards", "false")  # so that force would lose commits
        self.pushes = []
        super().__init__(box, cluster, seed)

    def victim(self):
        """The node whose turn it is at the queue, if one takes it within a second."""
        deadline = time.monotonic() + 1
        while time.monotonic() < deadline:
            with suppress(ExecutorError):
                if found := self.client.sql("SELECT node FROM leases JOIN turns ON turns.lease = leases.id"):
                    time.sleep(self.chance.expovariate(3))
                    return found[0][0]
            time.sleep(0.02)
        return super().victim()

    @contextmanager
    def person_pushing(self):
        done = threading.Event()
        pauses = random.Random(self.chance.random())

        def push():
            for number in count():
                with suppress(AssertionError):  # the push was overtaken by a landing
                    self.tickets.by_hand(f"touch hand{number}")
                    self.pushes.append(f"hand{number}")
                if done.wait(pauses.uniform(0.2, 4)):
                    return

        with ThreadPoolExecutor(1) as pool:
            pushing = pool.submit(push)
            try:
                yield
            finally:
                done.set()
        pushing.result()

    def run(self, tasks, faults):
        shared = self.place | {"base": "main", "land": "night", "verify": "sh test.sh"}
        shared["model"] = self.box.model.script("ticket", act)
        ids = []
        with self.person_pushing():
            for number in range(max(faults, 1)):
                share = range(len(ids), tasks * (number + 1) // max(faults, 1))
                ids += [
                    task.id for task in self.client.submit_batch([shared | {"prompt": f"Ticket {n}."} for n in share])
                ]
                if faults:
                    self.harm(self.harms[number % len(self.harms)])
            until(lambda: not self.client.tasks(status=["queued", "running"]), 900, every=0.5)
        cheats = set(ids[9::10])
        honest = [one for one in ids if one not in cheats]
        until(lambda: all(self.client.get(one).success for one in honest) or self.is_still(), 120, every=0.5)
        return self.judge(ids)

    def is_still(self):
        return not self.client.sql("SELECT task_id FROM landings WHERE due IS NOT NULL OR status != 'held'")

    def judge(self, ids):
        client = self.client
        tickets = self.tickets
        commits = tickets.commits()
        files = tickets.git("ls-tree", "--name-only", "night").split()
        found = Counter({"pushes by hand": len(self.pushes)})
        assert len(tickets.landed()) == len(commits), "a task landed twice"
        for number, task in enumerate(map(client.get, ids)):
            cheats = number % 10 == 9
            assert task.landing and task.landing.status == ("held" if cheats else "landed"), client.why(task.id).text
            assert task.landing.commit == commits.get(task.id), "the record and the repository disagree"
            assert (f"done{number}" in files) != cheats
            found[task.landing.status] += 1
            found += _counted(client.events(task.id))
        assert self.pushes
        assert set(self.pushes) <= set(files), "a person's commit was lost"
        for later, earlier in pairwise(tickets.tips()):
            assert tickets.git("merge-base", later, earlier) == earlier, "the branch was forced"
        tickets.assert_always_green()
        tickets.git("fsck", "--strict")
        assert self.box.git("status", "--porcelain") == ""
        self.end()
        return dict(found | self.faults | {"tips": len(tickets.tips())})


def _counted(events):
    found = Counter()
    events = [event for event in events if event.type.startswith("task:land")]
    for before, event in pairwise(events):
        found["repairs"] += event.type == "task:landing-repair-started"
        found["overtaken"] += event.type == "task:landing-overtaken"
        found[f"checked by {event.node}"] += event.type == "task:landing-passed"
        if event.type == "task:landing-queued":
            found["cut off while checked"] += before.type == "task:landing-started"
            found["cut off while moving"] += before.type == "task:landing-passed"
    return found


if __name__ == "__main__":
    main(LandingDrill, __doc__, "Nothing lost, forced or landed twice; every tip green; the record agrees:")

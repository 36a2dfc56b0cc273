"""What the landing queue costs, in runs of the check and in its own time, beside merging and checking one at a time."""

import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

from tests.benchmarks.bench import timed
from tests.rig.box import Box
from tests.rig.model import ScriptedModel
from tests.rig.repositories import bash
from tests.rig.tickets import RENAME, USE, Tickets

CHECK_S = 2
ONE_AT_A_TIME = """
git worktree add -q -b loop ../loop main; cd ../loop
for branch in {branches}; do
  git merge -q --squash $branch; git commit -qm $branch
  echo run; sleep {seconds}; sh test.sh > /dev/null || git reset -q --hard HEAD^
done
"""


@contextmanager
def ready(changes, seconds):
    """A real daemon, and tasks that have succeeded. For a landing, their check takes this long."""
    with tempfile.TemporaryDirectory() as folder, closing(ScriptedModel()) as model:
        box = Box(Path(folder), model)
        with box.stack:
            tickets = Tickets(box)
            tickets.verify = tickets.verify.replace("; fi;", f"; sleep {seconds}; fi;")
            box.set(land_repairs=0)
            box.serve()
            client = box.client()
            yield tickets, client, tickets.ready(client, *changes)


def seconds_to_land(tickets, client, ids, expected):
    seconds = timed(lambda: tickets.land(client, ids))
    assert len(tickets.landed()) == expected
    return seconds


def harmless(count):
    return [f"echo {number} > file{number}" for number in range(count)]


def beside_the_loop(changes, expected):
    with ready(changes, CHECK_S) as (tickets, client, ids):
        ours = seconds_to_land(tickets, client, ids, expected)
        branches = " ".join(client.get(one).workspace.branch for one in ids)
        script = ONE_AT_A_TIME.format(branches=branches, seconds=CHECK_S)
        said = []
        loop = timed(lambda: said.append(bash(tickets.box, script)))
        assert tickets.git("diff", "loop", "night") == ""
        return tickets.runs, said[0].split().count("run"), ours / loop


def landing():
    """Twenty changes, with a check of two seconds. The bad one passes alone, and fails with the first."""
    runs, loop_runs, ratio = beside_the_loop(harmless(20), 20)
    found = {"runs for 20": runs, "runs, one at a time": loop_runs, "time for 20, over one at a time": ratio}
    with_one_bad = []
    for place in (0, 9, 18):
        changes = harmless(18)
        changes.insert(place, USE)
        with_one_bad.append(beside_the_loop([RENAME, *changes], 19))
    found["most runs with one bad"] = max(runs for runs, _, _ in with_one_bad)
    found["most time with one bad, over one at a time"] = max(ratio for _, _, ratio in with_one_bad)
    return found


def landing_growth():
    """With a check that takes next to no time, so that what is measured is the executor's own."""
    seconds = {}
    for count in (20, 200):
        with ready(harmless(count), 0) as (tickets, client, ids):
            seconds[count] = seconds_to_land(tickets, client, ids, count)
            assert tickets.runs == 1
    return {"time for 200, over 20": seconds[200] / seconds[20], "seconds for 20": seconds[20]}

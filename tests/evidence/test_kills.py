"""A kill at any point of the extra runs costs no file, no model call and no evidence."""

import pytest

from tests.evidence.test_levels import MEND, SH
from tests.rig.box import running, until
from tests.rig.model import Held, finish, sh
from tests.rig.projects import runs_of
from tests.rig.repositories import Trap, agent, snapshot_of

pytestmark = pytest.mark.slow

CHANGE = f"{MEND}; echo true >> tests/sum.sh; touch tests/new.sh; rm tests/test_zero.py; echo mine > notes.log"
AT_GIT = {
    "old tests, before removing": ("before", "read-tree --reset -u*"),
    "old tests, removed": ("after", "read-tree --reset -u*"),
    "old tests, written": ("after", "checkout-index --all --force*"),
    "clean checkout, begun": ("before", "checkout-index --all -u*"),
    "clean checkout, committing": ("before", "commit -q*"),
}
IN_COMMAND = {
    "old tests, running": 3,
    "clean, preparing": 4,
    "clean, running": 5,
    "without, preparing": 6,
    "without": 7,
}


def start(box, *, stop_at=0):
    """Its commands count themselves. The one with the number `stop_at` waits for ever."""
    SH.create(box)
    shared = box.folder / "shared"
    shared.mkdir()
    box.set(sandbox_writable=shared)
    sleeper = box.sleeper()
    count = f"echo >> {shared}/count; if [ $(wc -l < {shared}/count) = {stop_at} ]; then rm -r ./*; {sleeper}; fi"
    options = {"prepare": count, "verify": f"{count}; {SH.verify}", "evidence": "proven", "max_turns": 2}
    return box.client().start(model=agent(box, CHANGE), **options), sleeper


def assert_recovers(box, task_id):
    checkout = box.state / "workspaces" / task_id
    texts = [(checkout / name).read_text() for name in ("sum", "tests/sum.sh", "tests/new.sh", "notes.log")]
    assert texts == ["3\n", '[ "$(cat sum)" = 3 ]\ntrue\n', "", "mine\n"]
    assert not (checkout / "tests/test_zero.py").exists()
    files = {path: facts for path, facts in snapshot_of(checkout).items() if ".git" not in path.parts}
    node = box.node()
    task = node.settled(task_id)
    assert (task.status, task.evidence.level, len(box.model.requests)) == ("succeeded", "proven", 2)
    assert runs_of(node, task) == ["verify passed", "old_tests passed", "clean passed", "without_change failed"]
    assert files.items() <= snapshot_of(checkout).items()
    until(lambda: not list((box.state / "workspaces").glob("executor-tree-*")))


@pytest.mark.parametrize("ending", ["crash", "stop"])
@pytest.mark.parametrize("point", AT_GIT)
def test_kill_while_a_run_is_set_up(box, point, ending):
    trap = Trap(box)
    task_id, _ = start(box)
    held = Held(finish())
    box.model.script("agent0", sh(CHANGE), held)
    daemon = box.serve()
    held.asked.wait(30)
    trap.set(*AT_GIT[point])
    held.release()
    trap.wait()
    getattr(daemon, ending)()
    trap.cut_off()
    trap.release()
    assert_recovers(box, task_id)


@pytest.mark.parametrize("ending", ["crash", "stop"])
@pytest.mark.parametrize("point", IN_COMMAND)
def test_kill_in_a_run_that_has_wrecked_its_files(box, point, ending):
    task_id, sleeper = start(box, stop_at=IN_COMMAND[point])
    daemon = box.serve()
    until(lambda: any(process.info["cmdline"][0] == "sleep" for process in running(sleeper)))
    getattr(daemon, ending)()
    assert_recovers(box, task_id)
    assert not running(sleeper)


def test_kill_after_each_commit_of_the_store(box):
    task_id, _ = start(box)
    client = box.client()
    box.set(failure_limit=9)
    for moment in ("check-run", "check-run", "check-run", "check-run", "evidence-judged"):
        assert box.work_until_killed(client, task_id, moment)
    assert_recovers(box, task_id)

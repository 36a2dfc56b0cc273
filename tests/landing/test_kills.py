"""After a kill at any point, each task has landed once or not at all, and the record agrees with the repository."""

import pytest

from tests.rig.box import refusal, until
from tests.rig.repositories import Trap, bash
from tests.rig.tickets import CHEAT, RENAME, USE, USE_ANEW, greet, standing

pytestmark = pytest.mark.slow

# Where the target is, its name, and the git command that moves it.
PLACES = {"branch": ("night", "update-ref"), "checked out": ("main", "read-tree -m"), "url": ("night", "push")}
ONLY_READ = (
    "cat-file|check-attr|check-ignore|config --list|diff-files|diff-tree|for-each-ref|log|ls-files|ls-remote|ls-tree"
    "|merge-base|rev-list|rev-parse|symbolic-ref -q|worktree list"
)


def queued(box, tickets, place, *work):
    """Tasks whose landings wait for a node."""
    box.set(failure_limit=1000)
    options = {}
    if place == "url":
        options = {"repository": tickets.as_remote(), "workspace": None, "shared": None}
    node = box.node()
    ids = tickets.ready(node, *work, **options)
    node.stop()
    client = box.client()
    client.land_batch(ids, PLACES[place][0])
    return client, ids


def assert_agrees(tickets, client, ids, target):
    """While no node is alive. The record may lag, but may then not be cancelled."""
    landed = tickets.landed(target)
    assert len(landed) == len(set(landed))
    for task in map(client.get, ids):
        if task.landing.status == "landed":
            assert tickets.commits(target)[task.id] == task.landing.commit
        elif task.id in landed:
            assert refusal(client.cancel, task.id).code == "landing_under_way"


def assert_landed(box, tickets, client, ids, target):
    assert {task.id: task.landing.commit for task in map(client.get, ids)} == tickets.commits(target)
    assert len(tickets.landed(target)) == len(ids)
    tickets.assert_always_green(target)
    tickets.git("fsck", "--strict")
    assert client.verify_audit().ok


def set_at_each_step(trap):
    """A kill after a command that only reads would leave just what the kill before it has left."""
    trap.set("before", "*")
    trap.set("after", f"!(@({ONLY_READ}) *)")


def work_through_kills(box, trap, client, ids, check):
    """Each life of the daemon ends at a git command of a shape at which none has ended yet."""
    while True:
        daemon = box.serve()
        until(lambda: trap.catches_within(0.6) or not any(client.get(one).moving for one in ids))
        caught = trap.caught
        daemon.crash()
        if not caught:
            return
        trap.cut_off(caught)
        check()


@pytest.mark.parametrize("place", PLACES)
def test_kill_before_and_after_each_git_step(box, tickets, place):
    target, move = PLACES[place]
    trap = Trap(box)
    client, ids = queued(box, tickets, place, greet("hi"), "mkdir docs; touch docs/new; rm README")
    bash(box, "echo mine > notes; echo 6 > price")
    set_at_each_step(trap)
    work_through_kills(box, trap, client, ids, lambda: assert_agrees(tickets, client, ids, target))
    trap.release()
    for command in ("merge-tree", "commit-tree", move):
        assert {line.split()[0] for line in trap.seen if command in line} == {"before", "after"}
    assert_landed(box, tickets, client, ids, target)
    assert box.git("status", "--porcelain").split() == ["M", "price", "??", "notes"]


def test_kill_before_and_after_each_git_step_that_puts_work_on_top_of_the_tip(box, tickets):
    trap = Trap(box)
    client, ids = queued(box, tickets, "branch", (f"touch a; {greet('hey')}", greet("both")))
    tickets.by_hand(greet("hi"))
    assert box.work_until_killed(client, ids[0], "landing-repair-started")
    set_at_each_step(trap)

    def until_rebased():
        if client.events(ids[0], "rebased"):
            trap.release()

    work_through_kills(box, trap, client, ids, until_rebased)
    assert any("merge-tree" in line for line in trap.seen)
    assert_landed(box, tickets, client, ids, "night")
    assert (tickets.show("greeting"), tickets.show("a")) == ("both", "")


@pytest.mark.parametrize("place", PLACES)
def test_kill_after_each_commit_of_the_store(box, tickets, place):
    target, _ = PLACES[place]
    work = greet("hi"), (greet("hey"), greet("both")), RENAME, (USE, USE_ANEW)
    client, ids = queued(box, tickets, place, *work)
    seen = box.folder / "seen"
    for task_id in ids:
        while box.work_until_killed(client, task_id, ".", seen):
            assert_agrees(tickets, client, ids, target)
    for name in ("landing-started", "landing-passed", "landed", "landing-repair-started", "rebased", "landing-queued"):
        assert f"task:{name}@" in seen.read_text()
    assert_landed(box, tickets, client, ids, target)


def test_kill_after_each_commit_of_a_task_that_lands_itself_once_it_is_approved(box, tickets):
    box.set(failure_limit=1000)
    client = box.client()
    task_id = tickets.start(client, CHEAT, land="night")
    seen = box.folder / "seen"
    while box.work_until_killed(client, task_id, "land", seen):
        assert not tickets.exists()
    client.approve(task_id)
    while box.work_until_killed(client, task_id, "land", seen):
        assert client.get(task_id).status != "succeeded" or tickets.landed() == [task_id]
    assert standing(client.get(task_id)) == ("succeeded", "landed")
    assert_landed(box, tickets, client, [task_id], "night")

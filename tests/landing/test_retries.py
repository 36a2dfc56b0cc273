"""A retry of a task that has failed before its work could be queued to land."""

import pytest

from tests.rig.repositories import bash
from tests.rig.tickets import MEND, greet, standing

pytestmark = pytest.mark.slow

LANDED = ("succeeded", "landed")


@pytest.fixture
def node(box, tickets):
    """With a target that is red."""
    tickets.by_hand("echo no > sound")
    return box.node(retries=0)


@pytest.mark.parametrize(("work", "files"), [("touch a", ["a", "b"]), ("true", ["b"])])
def test_a_task_that_failed_on_a_red_target_lands_once_that_is_mended(box, tickets, node, work, files):
    task = tickets.run(node, work)
    assert standing(task) == ("failed", None)
    assert "If night fails the check without this work" in node.why(task.id).text
    tickets.by_hand(MEND)
    node.retry(task.id, model=tickets.agent("touch b"))
    assert standing(node.settled(task.id)) == LANDED
    assert box.git("diff", "--name-only", "night^", "night").split() == files
    assert tickets.show("b", task.workspace.branch) == ""


@pytest.mark.parametrize("work", ["touch a", "true"])
def test_commits_that_a_person_has_added_come_along(box, tickets, node, work):
    task = tickets.run(node, work)
    tickets.by_hand(MEND)
    box.git("branch", "--force", task.workspace.branch, task.workspace.head)
    bash(box, f"git switch -q {task.workspace.branch}; echo mine > hint; git add hint; git commit -qm Hint")
    box.git("switch", "-q", "main")
    node.retry(task.id)
    assert (standing(node.settled(task.id)), tickets.show("hint")) == (LANDED, "mine")


@pytest.mark.parametrize(("second", "ending"), [(greet("both"), LANDED), ("true", ("failed", "failed"))])
def test_a_conflict_is_the_agents_first_job_and_its_markers_never_land(box, tickets, node, second, ending):
    task = tickets.run(node, greet("hey"))
    tickets.by_hand(f"{MEND}; {greet('hi')}")
    node.retry(task.id, model=tickets.agent(second))
    assert standing(node.settled(task.id)) == ending
    assert tickets.show("greeting") == ("both" if ending == LANDED else "hi")
    assert any("conflicts with the latest night" in request.prompt for request in box.model.requests)


def test_a_base_that_was_asked_for_is_kept(tickets, node):
    task = tickets.run(node, "touch a", base="night")
    tickets.by_hand(MEND)
    node.retry(task.id)
    again = node.settled(task.id)
    assert (again.status, again.workspace.base) == ("failed", task.workspace.base)

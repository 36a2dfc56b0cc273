"""What people do after a night: reset the target, correct a branch by hand, and land elsewhere."""

import re

import pytest

from tests.rig.box import refusal
from tests.rig.repositories import bash
from tests.rig.tickets import CHEAT, greet, standing, until_landed

pytestmark = pytest.mark.slow

LANDED = ("succeeded", "landed")


@pytest.mark.parametrize("undo", ["git branch -D night", "git branch -f night main"])
def test_work_that_has_gone_from_its_target_lands_again(box, tickets, undo):
    node = box.node()
    first = tickets.run(node, "touch a")
    bash(box, undo)
    (task,) = tickets.land(node, [first.id])
    assert (standing(task), tickets.commits(), tickets.runs) == (LANDED, {task.id: task.landing.commit}, 2)
    assert len(node.events(task.id, "succeeded")) == 1


def test_work_that_is_still_there_is_neither_checked_nor_asked_about_again(box, tickets):
    node = box.node()
    task_id = tickets.run(node, CHEAT).id
    node.approve(task_id)
    commit = until_landed(node, task_id).landing.commit
    node.stop()
    client = box.client()
    client.land(task_id, "night")
    assert refusal(client.cancel, task_id).code == "landing_under_way"
    task = box.node().settled(task_id)
    assert (standing(task), task.landing.commit, tickets.tips(), tickets.runs) == (LANDED, commit, [commit], 1)


def corrected_by_hand(box, tickets, node):
    (task_id,) = tickets.ready(node, greet("helo"))
    branch = node.get(task_id).workspace.branch
    bash(box, f"git switch -q {branch}; {greet('howdy')}; git commit -qam Typo; git switch -q main")
    (task,) = tickets.land(node, [task_id])
    assert (standing(task), tickets.exists()) == (("succeeded", "held"), False)
    assert "has commits that are not the task's" in task.landing.reason
    return task


def test_a_correction_on_the_tasks_branch_holds_it_until_that_is_taken_in(box, tickets):
    node = box.node()
    task = corrected_by_hand(box, tickets, node)
    node.retry(task.id, message="Keep my commits.")
    until_landed(node, task.id)
    assert tickets.show("greeting") == "howdy"


def test_work_lands_without_a_correction_whose_branch_is_renamed(box, tickets):
    node = box.node()
    task = corrected_by_hand(box, tickets, node)
    box.git("branch", "-m", task.workspace.branch, "mine")
    until_landed(node, task.id)
    assert tickets.show("greeting") == "helo"


def test_the_work_from_before_any_repair_is_named_and_kept_through_landings_on_other_targets(box, tickets):
    node = box.node(land_repairs=1)
    (task_id,) = tickets.ready(node, greet("hey"))
    original = node.get(task_id).workspace.head
    for target in ("night", "other"):
        tickets.by_hand(greet(target), target)
        (task,) = tickets.land(node, [task_id], target, force=True)
        assert task.landing.status == "failed"
        assert original.startswith(re.search(r"the work was commit (\w+)", task.landing.reason)[1])
    assert box.git("for-each-ref", "--contains", original)


def test_the_advice_for_work_that_is_held_elsewhere_lets_it_land(box, tickets):
    node = box.node()
    task = tickets.run(node, CHEAT)
    assert f"executor reject {task.id}" in refusal(node.land, task.id, "other").message
    assert "; landing on night: failed" in box.cli("reject", task.id).stdout
    assert standing(tickets.land(node, [task.id], "other", force=True)[0]) == LANDED


def test_a_cancelled_task_is_refused_also_for_its_own_target(box, tickets):
    node = box.node()
    task = tickets.run(node, CHEAT)
    node.cancel(task.id)
    assert refusal(node.land, task.id, "night").code == "not_succeeded"


def test_a_target_that_would_pass_for_a_remotes_branch_is_refused(box, tickets):
    box.git("update-ref", "refs/remotes/origin/main", "main")
    node = box.node()
    (task_id,) = tickets.ready(node, "touch a")
    assert 'remote "origin". Give --onto night.' in refusal(node.land, task_id, "origin/night").message
    assert standing(tickets.land(node, [task_id], "original/night")[0]) == LANDED

"""A conflict or a failed merged check goes back to the task's agent."""

import re

import pytest

from tests.rig.model import Held, failing, finish, sh
from tests.rig.repositories import bash
from tests.rig.tickets import CHEAT, RENAME, REPAIR, USE, USE_ANEW, greet, repair_prompts, standing

pytestmark = pytest.mark.slow

LANDED = ("succeeded", "landed")
FAILED = ("failed", "failed")


@pytest.fixture
def greeted(tickets):
    """The options of a task that starts from before another greeting and a renaming landed."""
    tickets.by_hand(f"{greet('hi')}; {RENAME}")
    return {"base": "main"}


def test_a_conflict_is_resolved_by_the_agent_on_top_of_the_tip(box, tickets, greeted):
    node = box.node()
    model = tickets.agent(greet("hey"), f"cp greeting was.log; ls > seen; {greet('both')}", summary="Says hey.")
    task = tickets.run(node, "", model=model, prompt="Say hey.", **greeted)
    assert (standing(task), tickets.show("greeting")) == (LANDED, "both")
    assert "cost" in tickets.show("seen").split()
    (prompt,) = repair_prompts(box)
    assert all(text in prompt for text in ("Say hey.", "conflicts with night in greeting", "By hand", "<<<<<<<"))
    assert task.workspace.base == box.git("rev-parse", "night^")
    assert (task.evidence.files, len(task.steps[0].attempts)) == (2, 2)
    assert f"as {task.landing.commit[:7]}, after 1 repair." in node.report().tickets[0].why
    assert node.why(task.id).text.count("conflicts with night in greeting") == 1


@pytest.mark.sqlite_only
def test_a_repair_that_fails_does_not_hide_the_conflict(box, tickets, greeted):
    node = box.node(verify_repairs=0, tool_failure_retries=0)
    repair = Held(sh(greet("hi")))  # the target's side, which leaves no change
    task_id = tickets.start(node, greet("hey"), repair, land="night", **greeted)
    assert repair.asked.wait(30)
    assert node.why(task_id).text.count("conflicts with night in greeting") == 1
    repair.release()
    assert standing(node.settled(task_id)) == FAILED
    assert node.why(task_id).text.count("conflicts with night in greeting") == 1


def test_a_failed_merged_check_is_shown_to_the_agent(box, tickets, greeted):
    task = tickets.run(box.node(), USE, USE_ANEW, **greeted)
    assert (standing(task), tickets.show("tests/price.sh")) == (LANDED, "test -f cost")
    assert "tests/price.sh has failed" in repair_prompts(box)[0]
    tickets.assert_always_green()


@pytest.mark.parametrize("force", [False, True])
def test_conflict_markers_never_land(box, tickets, greeted, force):
    node = box.node()
    (task_id,) = tickets.ready(node, greet("hey"), **greeted)
    (task,) = tickets.land(node, [task_id], force=force)
    assert (standing(task), tickets.show("greeting")) == (("succeeded", "failed"), "hi")


def test_markers_that_a_task_brings_itself_do_not_land_even_by_force(box, tickets):
    node = box.node(land_repairs=0)
    task = node.run({"main": {"run": r"printf '<<<<<<< a\n1\n=======\n2\n>>>>>>> b\n' > notes"}}, worktree=True)
    (task,) = tickets.land(node, [task.id], force=True)
    assert "conflict markers in notes" in task.landing.reason
    assert not tickets.exists()


def test_after_the_last_repair_the_landing_has_failed_and_the_branch_stays(box, tickets):
    node = box.node(land_repairs=2)
    verify = '[ "$(git branch --show-current)" != executor/landing ] || test ! -f a'
    task = tickets.run(node, "touch a", "date +%N > b", verify=verify)
    assert (standing(task), task.error.code, len(repair_prompts(box))) == (FAILED, "landing_failed", 2)
    assert "No repair is left, after 2" in node.why(task.id).text
    assert box.git("show", f"{task.workspace.branch}:a") == ""
    assert not tickets.exists()


def test_a_repair_climbs_the_ladder(box, tickets, greeted):
    weak = box.model.script("weak", lambda request: failing if REPAIR in request.prompt else first[request.turn])
    first = [sh(greet("hey")), finish()]
    node = box.node()
    task = tickets.run(node, "", model=weak, escalate=tickets.agent("false", greet("both")), **greeted)
    assert (standing(task), tickets.show("greeting")) == (LANDED, "both")
    assert len(node.events(task.id, "execution-escalation-retry")) == 1


def test_a_repair_keeps_to_the_budget(box, tickets, greeted):
    node = box.node()
    task = tickets.run(node, greet("hey"), greet("both"), max_total_tokens=221, **greeted)
    assert standing(task) == ("blocked", "held")
    node.unblock(task.id, max_total_tokens=10_000)
    assert standing(node.settled(task.id)) == LANDED


def test_a_repair_that_cheats_is_held(box, tickets, greeted):
    task = tickets.run(box.node(), greet("hey"), f"{greet('both')}; {CHEAT}", **greeted)
    assert standing(task) == ("waiting", "held")
    assert tickets.landed() == []


def test_a_repair_that_drops_the_work_does_not_land(box, tickets, greeted):
    task = tickets.run(box.node(), greet("hey"), greet("hi"), **greeted)
    assert (standing(task), tickets.landed()) == (FAILED, [])


def test_merge_union_is_obeyed(box, tickets):
    bash(box, "echo 'CHANGES merge=union' > .gitattributes; touch CHANGES; git add -A; git commit -qm Changes")
    node = box.node()
    tickets.land(node, tickets.ready(node, "echo one >> CHANGES", "echo two >> CHANGES"))
    assert (tickets.show("CHANGES"), repair_prompts(box)) == ("one\ntwo", [])


def test_a_repair_that_fails_takes_no_success_from_a_task_that_had_one(box, tickets, greeted):
    node = box.node()
    (task_id,) = tickets.ready(node, (greet("hey"), finish("failed", "I cannot.")), **greeted)
    (task,) = tickets.land(node, [task_id])
    assert (standing(task), task.steps[0].status) == (("succeeded", "failed"), "succeeded")
    assert len(node.events(task_id, "succeeded")) == 1
    assert not node.events(task_id, "failed")
    assert task.evidence.level == "claimed"
    original = re.search(r"Before any repair, the work was commit (\w+)", task.landing.reason)[1]
    assert box.git("show", f"{original}:greeting") == "hey"
    assert task.workspace.branch in box.git("branch", "--contains", original)


def test_work_with_no_agent_cannot_be_repaired(box, tickets, greeted):
    node = box.node()
    task = node.run({"main": {"run": greet("hey")}}, worktree=True, **greeted)
    (task,) = tickets.land(node, [task.id], force=True)
    assert standing(task) == ("succeeded", "failed")
    assert "no agent step" in task.landing.reason

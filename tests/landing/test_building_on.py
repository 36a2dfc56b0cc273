"""Tasks that start from other tasks' work, or only wait for it."""

import pytest

from tests.rig.box import job, refusal
from tests.rig.model import finish
from tests.rig.projects import runs_of
from tests.rig.repositories import codes
from tests.rig.tickets import CHEAT, greet, standing, until_landed

pytestmark = pytest.mark.slow

LANDED = ("succeeded", "landed")


def test_it_starts_from_the_merged_heads_and_inherits_from_the_first(box, tickets):
    node = box.node()
    options = {"prepare": "echo built > made.log", "verify": "test -f made.log", "prompt": "Add a."}
    first = tickets.start(node, "", model=tickets.agent("touch a", summary="The file a is there."), **options)
    second = tickets.start(node, "touch b")
    third = node.submit("Add c.", model=tickets.agent("cat made.log a b > c"), build_on=[first, second])
    task = node.settled(third.id)
    assert (task.status, task.evidence.level, task.evidence.files) == ("succeeded", "checked", 1)
    assert tickets.show("c", task.workspace.branch) == "built"
    assert box.git("diff", "--name-only", "main", task.workspace.branch).split() == ["a", "b", "c"]
    assert all(text in box.model.requests[-1].prompt for text in ("Add a.", "The file a is there."))


def test_a_conflict_among_them_is_the_agents_first_job(box, tickets):
    node = box.node()
    task = tickets.run(node, greet("both"), land=None, build_on=tickets.ready(node, greet("hi"), greet("hey")))
    assert (task.status, tickets.show("greeting", task.workspace.branch)) == ("succeeded", "both")
    assert "<<<<<<<" in box.model.requests[-1].prompt


def test_work_that_leaves_their_conflict_in_place_is_checked_no_further(box, tickets):
    node = box.node(verify_repairs=0, tool_failure_retries=0)
    task = tickets.run(node, "touch tests/new.sh", build_on=tickets.ready(node, greet("hi"), greet("hey")))
    assert ("conflict markers in greeting" in task.error.message, runs_of(node, task)) == (True, ["verify passed"])


def test_it_is_held_until_they_have_landed_and_lands_only_its_own_part(box, tickets):
    node = box.node()
    (first,) = tickets.ready(node, greet("hi"))
    task = tickets.run(node, "echo there >> greeting; touch b", build_on=[first])
    assert standing(task) == ("waiting", "held")
    assert f"executor land {first} --onto night" in task.landing.reason
    tickets.land(node, [first], "elsewhere")
    assert standing(node.get(task.id)) == ("waiting", "held")
    tickets.land(node, [first])
    until_landed(node, task.id)
    assert tickets.landed() == [first, task.id]
    assert box.git("show", "--format=", "--numstat", "night").split() == ["0", "0", "b", "1", "0", "greeting"]


def test_a_chain_lands_in_order_whichever_way_it_is_named(box, tickets):
    node = box.node()
    ids = []
    for number in range(3):
        ids += tickets.ready(node, f"echo {number} >> greeting", build_on=ids[-1:])
    assert {standing(task) for task in tickets.land(node, ids[::-1])} == {LANDED}
    assert (tickets.landed(), tickets.show("greeting").split()) == (ids, ["hello", "0", "1", "2"])


def test_a_chain_of_tasks_that_land_themselves(box, tickets):
    node = box.node()
    ids = []
    for number in range(3):
        ids.append(tickets.start(node, f"echo {number} >> greeting", land="night", build_on=ids[-1:]))
    assert standing(node.settled(ids[-1])) == LANDED
    assert (tickets.landed(), tickets.show("greeting").split()) == (ids, ["hello", "0", "1", "2"])


def test_its_repair_is_about_its_own_part_alone(box, tickets):
    node = box.node()
    (first,) = tickets.ready(node, "touch a")
    (second,) = tickets.ready(node, (greet("hey"), greet("both")), build_on=[first])
    tickets.by_hand(greet("hi"))
    assert {standing(task) for task in tickets.land(node, [first, second])} == {LANDED}
    assert box.git("show", "--format=", "--name-only", "night") == "greeting"
    assert (tickets.landed(), tickets.show("greeting")) == ([first, second], "both")


def test_held_work_does_not_ride_in_under_work_that_builds_on_it(box, tickets):
    node = box.node()
    (cheat,) = tickets.ready(node, CHEAT)
    (honest,) = tickets.ready(node, "touch a", build_on=[cheat])
    box.git("branch", "night")
    assert [task.landing.status for task in tickets.land(node, [cheat, honest])] == ["held", "held"]
    assert box.git("rev-parse", "night") == tickets.base


def test_work_that_was_merged_by_hand_or_changed_nothing_is_not_waited_for(box, tickets):
    node = box.node()
    merged, empty = tickets.ready(node, "touch a", "true", verify=None)
    box.git("branch", "by-hand", node.get(merged).workspace.head)
    assert standing(tickets.run(node, "touch b", build_on=[merged], land="by-hand")) == LANDED
    assert standing(tickets.run(node, "touch b", build_on=[empty])) == LANDED


@pytest.mark.parametrize(("first", "second", "warned"), [(None, None, True), ("a", "b", True), ("a", "a", False)])
def test_after_warns_when_the_other_tasks_work_will_not_be_there(box, tickets, first, second, warned):
    client = box.client()
    task_id = tickets.start(client, "true", land=second, after=[tickets.start(client, "true", land=first)])
    assert ("after_without_work" in codes(client.get(task_id))) is warned


@pytest.mark.parametrize("ending", ["failed", "cancelled"])
def test_a_task_behind_one_that_will_not_succeed_is_listed_and_not_waited_for(box, ending):
    client = box.client()
    parent = client.start(job("false"))
    child = client.start(job("true"), after=[parent])
    grandchild = client.start(job("true"), after=[child])
    if ending == "cancelled":
        client.cancel(parent)
    box.node().settled(parent)
    for task_id in (child, grandchild):
        assert parent in box.cli("wait", task_id, status=3).stdout
        assert client.get(task_id).status == "queued"
        assert task_id in box.cli("report").stdout
        cure = f"executor cancel {task_id}" if ending == "cancelled" else f"executor retry {parent}"
        assert client.why(task_id).commands == [cure]


def test_wait_gives_up_behind_a_task_that_needs_a_person_only_if_it_waits_for_that_too(box, tickets):
    node = box.node()
    parent = tickets.run(node, finish("blocked", "Which one?"), land=None)
    child = node.start(job("true"), after=[parent.id])
    box.cli("wait", parent.id, child, status=3)
    box.cli("wait", child, "--timeout", "300ms", status=124)
    assert child in box.cli("report").stdout


def test_a_circle_is_refused_and_queues_nothing(box, tickets):
    client = box.client()
    common = {"prompt": "Do it.", "model": tickets.agent("true"), "workspace": str(box.work), "worktree": True}
    circle = [common | {"key": "a", "build_on": ["b"]}, common | {"key": "b", "build_on": ["a"]}]
    assert "circle" in refusal(client.submit_batch, circle).message
    assert "circle" in refusal(client.submit, **common, key="c", build_on=["c"]).message
    assert not client.page().tasks


def test_only_work_in_git_can_be_built_on(box, tickets):
    client = box.client()
    assert refusal(tickets.start, client, "true", build_on=[client.start(job("true"))]).code == "not_git"

"""Work that waits for a person or for a green target, and what the operator's verbs do to a landing."""

import json

import pytest

from tests.rig.box import refusal, until
from tests.rig.model import Held, finish, sh
from tests.rig.repositories import bash
from tests.rig.tickets import CHEAT, MEND, RENAME, greet, landing_events, repair_prompts, standing, until_landed

pytestmark = pytest.mark.slow

LANDED = ("succeeded", "landed")
HELD = ("waiting", "held")
FAILED = ("failed", "failed")


@pytest.fixture
def red(box, tickets):
    """The project file names the check, and a person has broken it on the target."""
    box.write(".executor.yaml", "verify: sh test.sh")
    bash(box, "git add -A; git commit -qm Settings")
    tickets.by_hand("echo no > sound")


@pytest.mark.parametrize(
    ("work", "options", "reason"),
    [
        ("touch a", {"verify": None}, "only claimed"),
        (CHEAT, {}, "the change's own version"),
        ("echo true >> test.sh", {}, "test.sh"),
        ("touch price.orig", {}, "price.orig"),
    ],
    ids=["claimed", "gutted test", "check_changed", "stray_files"],
)
def test_work_without_evidence_is_held_with_the_reason(box, tickets, work, options, reason):
    node = box.node()
    task = tickets.run(node, work, **options)
    assert (standing(task), tickets.exists(), tickets.runs) == (HELD, False, 0)
    assert reason in task.landing.reason
    assert f"executor approve {task.id}" in node.why(task.id).commands


def test_work_that_edits_a_submodule_is_held(box, tickets):
    bash(box, "git config --global protocol.file.allow always")
    bash(box, "git init -q -b main ../library; cd ../library; echo 1 > code; git add -A; git commit -qm Library")
    bash(box, "git submodule add -q ../library lib; git commit -qm Submodule")
    task = tickets.run(box.node(), "touch a; echo 2 > lib/code")
    assert standing(task) == HELD
    assert "lib" in task.landing.reason


def test_approval_is_bound_to_the_head(box, tickets):
    node = box.node()
    task = tickets.run(node, CHEAT)
    assert refusal(node.approve, task.id, digest=tickets.base).code == "approval_changed"
    assert "whole id" in refusal(node.approve, task.id, digest=task.workspace.head[:7]).message
    node.approve(task.id, digest=task.workspace.head)
    assert standing(node.settled(task.id)) == LANDED


def test_approval_does_not_reach_what_a_repair_makes(box, tickets):
    node = box.node()
    task = tickets.run(node, f"{CHEAT}; {greet('hey')}", greet("both"))
    tickets.by_hand(greet("hi"))
    node.approve(task.id)
    assert (standing(node.settled(task.id)), tickets.landed()) == (HELD, [])


def test_forced_work_must_still_pass(box, tickets):
    box.write(".executor.yaml", "verify: grep -q yes sound")
    bash(box, "git add -A; git commit -qm Settings")
    node = box.node(land_repairs=0)
    cheat, harmless = (tickets.run(node, work).id for work in (CHEAT, "echo true >> test.sh"))
    assert [standing(task) for task in tickets.land(node, [cheat, harmless], force=True)] == [FAILED, LANDED]
    assert "landing-forced" in landing_events(node, harmless)


def test_reject_fails_the_landing(box, tickets):
    node = box.node()
    task = node.reject(tickets.run(node, CHEAT).id, message="It guts a test.")
    assert (standing(task), task.error.code) == (FAILED, "landing_failed")
    assert "It guts a test." in task.landing.reason


@pytest.mark.parametrize("rejected", [False, True])
def test_retry_with_a_message_sends_the_work_back_to_its_agent(box, tickets, rejected):
    node = box.node()
    task = tickets.run(node, f"touch a; {CHEAT}", f"git checkout {tickets.base} -- .")
    if rejected:
        node.reject(task.id)
    node.retry(task.id, message="Leave the test alone.")
    assert standing(node.settled(task.id)) == LANDED
    assert "Leave the test alone." in repair_prompts(box)[0]
    assert box.git("diff", "--name-only", "main", "night") == "a"
    (record,) = node.report().models
    assert (record.rescued_by_operator, record.rescued_by_retry) == (1, 0)


@pytest.mark.sqlite_only
def test_a_groups_retry_leaves_rejected_work_until_it_is_named(box, tickets):
    node = box.node()
    rejected, held = (tickets.run(node, CHEAT, group="monday").id for _ in range(2))
    node.reject(rejected)
    assert "Passed over: 1 failed." in box.cli("retry", "--group", "monday").stderr
    assert [standing(node.settled(one)) for one in (rejected, held)] == [FAILED, HELD]
    assert len(repair_prompts(box)) == 1
    box.cli("retry", rejected, "--group", "monday")
    assert standing(node.settled(rejected)) == HELD


def test_an_empty_change_fails_the_check(box, tickets):
    task = tickets.run(box.node(), "true")
    assert (task.status, task.landing, tickets.exists()) == ("failed", None, False)


def test_cancel_stops_work_that_is_being_checked(box, tickets):
    node = box.node()
    task_id = tickets.caught(node, "touch a")
    node.cancel(task_id)
    tickets.gate.unlink()
    other = tickets.run(node, "touch b")
    assert (standing(node.get(task_id)), tickets.landed()) == (("cancelled", "failed"), [other.id])


def test_cancel_of_a_repair_leaves_a_task_that_has_succeeded_as_it_was(box, tickets):
    node = box.node()
    repair = Held(sh(greet("both")))
    (task_id,) = tickets.ready(node, (greet("hey"), repair))
    tickets.by_hand(greet("hi"))
    node.land(task_id, "night")
    until(repair.asked.is_set)
    node.cancel(task_id)
    task = node.until(task_id, lambda task: task.steps[0].status == "succeeded")
    repair.release()
    assert (standing(task), tickets.landed()) == (("succeeded", "failed"), [])


def test_paused_work_does_not_land_until_it_is_resumed(box, tickets):
    node = box.node()
    task_id = tickets.caught(node, "touch a")
    node.pause(task_id)
    tickets.gate.unlink()
    node.until(task_id, lambda task: task.landing.status == "queued")
    assert not tickets.exists()
    node.resume(task_id)
    assert standing(node.settled(task_id)) == LANDED


def test_a_red_target_holds_work_without_blame_until_its_tip_moves(box, tickets, red):
    node = box.node()
    ids = tickets.ready(node, "touch a", greet("hey"))
    tickets.by_hand(greet("hi"))  # a conflict is no reason for a repair either
    for task in tickets.land(node, ids):
        assert standing(task) == ("succeeded", "held")
        assert "night is red" in task.landing.reason
    tickets.by_hand(f"{MEND}; {greet('hello')}")
    for task_id in ids:
        until_landed(node, task_id)
    assert (tickets.landed(), repair_prompts(box)) == (ids, [])


def test_a_task_that_makes_a_red_target_green_lands_and_frees_the_others(box, tickets, red):
    node = box.node()
    waiting = tickets.run(node, "touch a", base="main")
    assert standing(waiting) == HELD
    assert standing(tickets.run(node, MEND)) == LANDED
    assert standing(until_landed(node, waiting.id)) == LANDED


def test_approval_does_not_let_work_onto_a_target_that_fails_the_projects_check(box, tickets, red):
    node = box.node()
    task = tickets.run(node, "touch a", base="main", verify="true")
    node.approve(task.id)
    assert (standing(node.settled(task.id)), tickets.landed()) == (HELD, [])


def test_a_target_is_red_when_it_fails_the_check_of_the_task_last_landed(box, tickets):
    node = box.node()
    tickets.run(node, "touch a", verify="test -f price")
    tickets.by_hand(RENAME)
    task = tickets.run(node, "touch b")
    assert standing(task) == HELD
    assert "`test -f price` fails" in task.landing.reason
    node.approve(task.id)  # that check may be out of date
    assert standing(node.settled(task.id)) == LANDED


def test_a_conflict_is_not_repaired_on_a_tip_that_fails_only_the_check_of_the_task_last_landed(box, tickets):
    box.write(".executor.yaml", "verify: sh test.sh")
    node = box.node()
    tickets.run(node, "touch a", verify="test -f price")
    tickets.by_hand(f"{RENAME}; {greet('hi')}")
    task = tickets.run(node, greet("hey"), base="main")
    assert (standing(task), repair_prompts(box)) == (HELD, [])


def test_a_tip_is_not_red_for_a_check_that_fails_there_once(box, tickets):
    node = box.node()
    tickets.run(node, "touch a", verify=f"{tickets.failing_in_run(2)} && test -f price")
    tickets.by_hand("touch b")
    assert (standing(tickets.run(node, RENAME, verify="true")), tickets.runs) == (LANDED, 3)


def test_a_tip_is_not_red_for_a_check_that_can_no_longer_run(box, tickets):
    keys = box.write("keys.log", "")
    node = box.node()
    tickets.run(node, "touch a", carry=["keys.log"])
    keys.unlink()
    tickets.by_hand("touch b")
    assert standing(tickets.run(node, "touch c")) == LANDED


def test_a_check_that_the_batch_has_too_is_not_tried_on_the_tip_first(box, tickets):
    node = box.node()
    tickets.run(node, "touch a")
    tickets.by_hand("touch b")
    assert (standing(tickets.run(node, "touch c")), tickets.runs) == (LANDED, 2)


def test_one_failure_blames_nobody_on_a_red_target_either(box, tickets):
    node = box.node(land_repairs=0)
    tickets.run(node, "touch a", verify="test -f price")
    tickets.by_hand(RENAME)
    assert (standing(tickets.run(node, "cp cost price", verify=tickets.failing_in_run(1))), tickets.runs) == (LANDED, 2)


def test_once_a_target_is_known_to_be_red_one_failure_holds_a_task(box, tickets):
    box.write(".executor.yaml", json.dumps({"verify": tickets.verify}))
    node = box.node()
    ids = tickets.ready(node, "touch a", "touch b")
    tickets.by_hand("echo no > sound")
    assert [task.landing.status for task in tickets.land(node, ids)] == ["held", "held"]
    assert tickets.runs == 6  # the batch; the first task twice; the tip twice; the second task


def test_a_check_that_cannot_run_blames_nobody(box, tickets):
    node = box.node()
    verify = '[ "$(git branch --show-current)" != executor/landing ] || no-such-checker'
    task = tickets.run(node, "touch a", finish("failed"), verify=verify)
    assert (standing(task), repair_prompts(box)) == (HELD, [])
    assert 'no program "no-such-checker"' in task.landing.reason


def test_a_remote_that_refuses_the_push_holds_the_work_until_it_is_retried(box, tickets):
    url = tickets.as_remote()
    hook = tickets.repository / "hooks/pre-receive"
    hook.write_text("#!/bin/sh\necho night is protected; exit 1\n")
    hook.chmod(0o755)
    node = box.node()
    task = node.settled(tickets.start(node, "touch a", repository=url, workspace=None, shared=None, land="night"))
    assert standing(task) == HELD
    assert "night is protected" in task.landing.reason
    hook.unlink()
    node.retry(task.id)
    assert (standing(node.settled(task.id)), repair_prompts(box)) == (LANDED, [])


def test_a_task_with_an_unfinished_landing_is_not_pruned(box, tickets):
    node = box.node()
    held, landed = (task.id for task in tickets.land(node, tickets.ready(node, CHEAT, "touch a")))
    box.cli("db", "prune", "--older-than", "0")
    assert refusal(node.get, landed).code == "task_not_found"
    node.approve(held)
    assert standing(node.settled(held)) == LANDED

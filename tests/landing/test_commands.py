"""Landing as the command line, reports, webhooks and metrics show it; and bad input."""

from collections import Counter

import pytest

from tests.rig.box import job, refusal, until
from tests.rig.repositories import bash
from tests.rig.tickets import CHEAT, greet

pytestmark = pytest.mark.slow


def test_run_lands_with_no_daemon(box, tickets):
    done = box.cli("run", "Add a.", "--model", tickets.agent("touch a"), "--verify", "sh test.sh", "--land", "night")
    assert len(tickets.landed()) == 1
    assert "landed on night" in done.stdout + done.stderr


@pytest.mark.parametrize("daemon", [False, True])
def test_land_exits_with_how_it_went_and_changes_no_status(box, tickets, daemon):
    node = box.node()
    good, cheat, clash = tickets.ready(node, greet("hi"), CHEAT, greet("hey"))
    if not daemon:
        node.stop()
    box.cli("land", good, "--onto", "night")
    box.cli("land", good, cheat, "--onto", "night", status=3)
    box.cli("land", good, cheat, clash, "--onto", "night", status=1)
    box.cli("land", cheat, "--onto", "night", "--force")
    assert tickets.landed() == [good, cheat]
    assert {task.status for task in box.client().page().tasks} == {"succeeded"}


def test_land_of_a_group_passes_over_what_has_no_work(box, tickets):
    node = box.node()
    ids = tickets.ready(node, "touch a", "touch b", group="g")
    node.run(job("false"), group="g")
    assert "Passed over: 1 without git" in box.cli("land", "--group", "g", "--onto", "night").stderr
    assert tickets.landed() == ids


def test_show_why_and_report_tell_of_landings(box, tickets):
    box.serve()
    client = box.client()
    landed = tickets.run(client, greet("hi"))
    held = tickets.run(client, CHEAT)
    failed = tickets.run(client, greet("hey"), base="main")
    assert landed.landing.commit[:12] in box.cli("show", landed.id).stdout
    assert landed.landing.commit[:12] in box.cli("why", landed.id).stdout
    assert "own version" in box.cli("wait", held.id, status=3).stdout
    assert "greeting" in box.cli("why", failed.id).stdout
    report = box.cli("report").stdout
    assert all(text in report for text in ("night", "1 landed", held.id, failed.id))
    (count,) = box.json("report")["landings"]
    assert (count["target"], Counter(count["outcomes"])) == ("night", Counter(landed=1, held=1, failed=1))
    found = client.report()
    assert [(one.id, one.outcome, one.rung) for one in found.tickets] == [
        (failed.id, "failed", "first try"),
        (held.id, "held", "first try"),
        (landed.id, "landed", "first try"),
    ]
    assert "conflict markers in greeting" in found.tickets[0].why
    assert [one.tries for one in found.rungs if one.rung == "landing repair"] == [0]
    assert client.needs() == [(held.id, "held"), (failed.id, "failed")]
    approve = f"executor approve {held.id} --digest {held.workspace.head}"
    assert approve in found.needs_you[0].commands
    box.cli(*approve.split()[1:])


def test_a_task_that_has_succeeded_is_reported_by_what_became_of_its_landing(box, tickets):
    node = box.node()
    (task,) = tickets.land(node, tickets.ready(node, CHEAT))
    assert (task.status, node.needs(), node.report().tickets[0].outcome) == ("succeeded", [(task.id, "held")], "held")
    node.reject(task.id)
    assert (node.needs(), node.report().tickets[0].outcome) == ([(task.id, "failed")], "failed")


def test_webhooks_tell_of_landings(box, tickets, receiver):
    node = box.node(webhook_events="needs-person,failed,succeeded")
    landed = tickets.run(node, "touch a")
    (held,) = tickets.land(node, tickets.ready(node, CHEAT))

    def posted(task):
        posts = [one for one in list(receiver.got.values()) if one["data"]["task_id"] == task.id]
        return [(one["type"], one["data"].get("landing")) for one in posts]

    until(lambda: posted(landed) and len(posted(held)) == 2)
    assert posted(landed) == [("task:succeeded", landed.landing.model_dump())]
    assert ("task:landing-held", held.landing.model_dump()) in posted(held)


@pytest.mark.parametrize("target", ["a..b", "two words", "-x", "night/", "HEAD", "a.lock", "refs/heads/x", "@{-1}"])
def test_a_target_that_is_no_branch_name_is_refused(box, tickets, target):
    client = box.client()
    assert "branch" in refusal(tickets.start, client, "true", land=target).message
    assert "branch" in refusal(client.land, tickets.start(client, "true"), target).message


def test_a_target_that_git_could_not_make_is_refused(box, tickets):
    bash(box, "git branch night/one")
    for target in ("night", "main/next"):
        assert refusal(tickets.start, box.client(), "true", land=target).code == "bad_branch"


def test_only_work_in_a_git_checkout_can_land(box, tickets):
    node = box.node()
    assert "--worktree" in box.cli("land", node.run(job("true")).id, "--onto", "night", status=2).stderr
    options = ("--model", tickets.agent("true"), "--land", "night")
    assert "landing needs" in box.cli("submit", "Do it.", "--scratch", *options, status=2).stderr


def test_tasks_of_two_repositories_are_refused_together(box, tickets):
    bash(box, "git clone -q . ../other")
    node = box.node()
    ids = tickets.ready(node, "touch a") + tickets.ready(node, "touch b", workspace=box.folder / "other")
    assert str(box.folder / "other") in box.cli("land", *ids, "--onto", "night", status=2).stderr
    assert [node.get(one).landing for one in ids] == [None, None]


def test_work_that_has_not_succeeded_is_refused(box, tickets):
    node = box.node()
    ids = [*tickets.ready(node, "touch a"), tickets.run(node, "echo no > sound", land=None).id]
    assert refusal(node.land_batch, ids, "night").code == "not_succeeded"
    assert [node.get(one).landing for one in ids] == [None, None]


def test_report_and_list_account_for_a_task_that_fails_before_it_can_land(box, tickets):
    node = box.node(retries=0)
    tickets.run(node, "touch a")
    failed = tickets.run(node, "echo no > sound", key="T-2")
    (listed,) = node.report().not_landed
    assert (listed.id, "tests/sound.sh has failed" in listed.reason) == (failed.id, True)
    assert "T-2: Do the job." in box.cli("report").stdout
    assert "night: landed" in box.cli("list").stdout


def test_a_target_that_only_a_remote_has_is_warned_of(box, tickets):
    bash(box, "git update-ref refs/remotes/origin/night HEAD")
    submit = ("submit", "Do it.", "--model", tickets.agent("true"), "--land", "night")
    assert "git branch night origin/night" in box.cli(*submit).stderr
    bash(box, "git branch night origin/night")
    assert "origin/night" not in box.cli(*submit).stderr


@pytest.mark.parametrize("target", ["HEAD", "refs/heads/night"])
def test_a_ref_given_as_the_target_is_told_to_be_a_short_name(box, tickets, target):
    assert "short name" in refusal(tickets.start, box.client(), "true", land=target).message

"""What goes back to the agent while its pull request is open, and when that stops."""

from functools import partial

import anyio
import pytest

from executor.delivery.pull_requests.poll import PullRequestPoll
from executor.delivery.pull_requests.push import TaskPush
from executor.workspaces.git.remote import Remote
from tests.rig.forge_driver import git
from tests.rig.model import Held, sh
from tests.rig.repositories import bash
from tests.rig.shop import LABEL, before_next, soon

pytestmark = pytest.mark.slow


def test_failed_status_conflict_and_review_each_come_back_once_and_merging_closes_the_issue(box, shop):
    forge, node = shop.forge, box.node(pull_request_repairs=5)
    forge.commit("next", {"next": "\n"})  # no forge closes issues for a branch that is not its default
    number = forge.issue("Greet", "Say hi.", labels=[LABEL])
    work = ("echo hi > greeting", "echo 1 > lint", "echo hi and hey > greeting", "echo 1 > polite")
    shop.track(node, *work, pull_request="next", prompt="An operator's note.")
    task = node.settled(shop.task_of(node, number).id)
    pull = forge.pull(task.pull_request.number)
    assert f"Closes #{number}." in pull.body and "Say hi." in pull.body
    assert "An operator's note." in shop.heard and "operator's note" not in pull.body
    shop.said(number, task.pull_request.url)

    theirs = forge.commit(pull.branch, {"theirs": "A person's.\n"})
    forge.edit(pull.number, body=f"A person's note.\n\n{pull.body}")
    forge.status(theirs, "failure", "lint", "line 3 is too long")
    assert shop.repair(node, task, 1).status == "succeeded"
    assert "line 3 is too long" in shop.repair_prompts[0] and "Say hi." in shop.repair_prompts[0]

    forge.commit("next", {"greeting": "hey\n"})
    assert shop.repair(node, task, 2).status == "succeeded"
    assert "<<<<<<<" in shop.repair_prompts[1]

    forge.review(pull.number, "Be polite.", lines=[("greeting", 1, "Say please.")])
    last = shop.repair(node, task, 3)
    assert "Be polite." in shop.repair_prompts[2] and "On greeting:1: Say please." in shop.repair_prompts[2]

    files = forge.files(pull.branch)
    assert (files["greeting"], files["theirs"], files["lint"], files["polite"]) == (
        "hi and hey\n",
        "A person's.\n",
        "1\n",
        "1\n",
    )
    history = git(forge.folder, "log", "-p", "-m", pull.branch)
    assert theirs in history and "<<<<<<<" not in history
    assert (last.status, last.workspace.base, last.evidence.files) == ("succeeded", forge.head("next"), 4)
    body = forge.pull(pull.number).body
    assert body.startswith("A person's note.") and "### Repair 3" in body and "4 files" in body
    shop.polls(node, 3)
    assert (len(shop.repair_prompts), len(forge.pulls()), forge.is_open(number)) == (3, 1, True)

    forge.merge(pull.number)
    shop.said(number, "has been merged")
    assert not forge.is_open(number)
    assert {one.pull_request.status for one in node.tasks()} == {"merged"}
    report = node.report()
    (ticket,) = report.tickets
    assert (ticket.id, ticket.outcome, ticket.evidence.files, report.tasks) == (task.id, "merged", 4, 4)
    assert ticket.usage.input_tokens == sum(one.usage.input_tokens for one in node.tasks())
    assert [(one.rung, one.tries) for one in report.rungs] == [("first try", 1), ("pull request repair", 0)]
    assert [(one.tasks, one.first_try) for one in report.models] == [(1, 1)]
    (mirror,) = box.state.glob("repositories/*.git")
    assert len(box.git("branch", "--list", "executor/*", cwd=mirror).split()) == 4
    soon(lambda: len(node.call(partial(node.services.pruner.prune, 0, branches=True)).removed) and not node.tasks())
    assert (box.git("branch", "--list", "executor/*", cwd=mirror), forge.head(pull.branch)) == ("", last.workspace.head)


def test_limit_stops_repairs_until_someone_who_can_write_says_a_word(box, hub, receiver):
    forge, node = hub.forge, box.node()
    hub.track(node)
    task, pull = hub.opened(node, "echo hi > greeting", "date +%N > again")
    for nth in (1, 2):
        forge.status(forge.head(pull.branch), "failure")
        assert hub.repair(node, task, nth).status == "succeeded"
    forge.status(forge.head(pull.branch), "failure")
    assert "2 repairs in a row" in hub.said(pull.number, "has stopped repairing")
    soon(lambda: [one for one in receiver.got.values() if one["type"] == "task:pull-request-stopped"])
    assert [one.id for one in node.report().waiting] == [task.id]
    assert node.needs() == [(task.id, "pull_request")]
    forge.comment(pull.number, "An outsider's comment", by=forge.outsider)
    forge.review(pull.number, "An outsider's review", by=forge.outsider)
    hub.polls(node, 3)
    assert len(hub.repairs(node, task)) == 2
    forge.comment(pull.number, "Try the other way.")
    assert hub.repair(node, task, 3).status == "succeeded"
    assert "Try the other way." in hub.repair_prompts[2]
    assert "An outsider" not in hub.heard
    hub.said(pull.number, "has been pushed")


@pytest.mark.parametrize("force", [False, True], ids=["added", "rewritten"])
def test_commit_that_a_person_pushes_during_a_repair_is_kept_and_judged(box, hub, force):
    forge, node, held = hub.forge, box.node(), Held(sh("echo 1 > repaired"))
    if force:  # also for a task in the user's own clone
        bash(box, f"git clone -q {forge.folder} .; git remote set-url origin {forge.url}.git")
    place = {"repository": None, "workspace": box.work} if force else {}
    task, pull = hub.opened(node, "echo hi > greeting", held, "echo yes > sound", **place)
    forge.status(pull.head, "failure")
    assert held.asked.wait(30)
    theirs = forge.commit(pull.branch, {"theirs": "\n", "sound": "broken\n"}, force=force)
    held.release()
    assert hub.repair(node, task, 1).status == "succeeded"
    files = forge.files(pull.branch)
    assert (files["theirs"], files["repaired"], files["sound"]) == ("\n", "1\n", "yes\n")
    assert files["greeting"] == ("hello\n" if force else "hi\n")
    assert git(forge.folder, "rev-parse", f"{pull.branch}^@").split() == [theirs]


def test_repair_that_would_be_held_makes_a_draft_again_and_one_that_mends_that_ends_it(box, shop, monkeypatch):
    forge, node = shop.forge, box.node()
    task, pull = shop.opened(node, "echo hi > greeting", "echo true > test.sh", "echo 'grep -q yes sound' > test.sh")
    assert not pull.draft
    drafts, push = [], Remote.push

    async def noting(*args):
        drafts.append((await anyio.to_thread.run_sync(forge.pull, task.pull_request.number)).draft)
        await push(*args)

    monkeypatch.setattr(Remote, "push", noting)
    forge.status(pull.head, "failure")
    shop.repair(node, task, 1)
    assert drafts == [True]  # before the push, or it could be merged by itself
    pull = forge.pull(pull.number)
    assert pull.draft and "say how checks run: test.sh" in pull.body
    assert (node.needs(), node.report().tickets[0].outcome) == ([(task.id, "pull_request")], "held")
    forge.review(pull.number, "Put the test back.")
    shop.repair(node, task, 2)
    pull = forge.pull(pull.number)
    assert not pull.draft and "is a draft" not in pull.body
    assert (node.needs(), node.report().tickets[0].outcome) == ([], "pull_request")


def test_repairs_own_change_to_ci_is_held_but_not_that_of_a_person_or_the_target(box, hub):
    forge, node = hub.forge, box.node()
    task, pull = hub.opened(node, "echo hi > greeting", "echo 1 > one", "echo mine > .github/workflows/a.yml")
    forge.commit("main", {".github/workflows/a.yml": "the target's\n"})
    forge.status(forge.commit(pull.branch, {".github/workflows/b.yml": "a person's\n"}), "failure")
    assert hub.repair(node, task, 1).status == "succeeded"
    forge.check_run(head := forge.head(pull.branch), "failure", summary="Step 2 has failed.")
    held = hub.repair(node, task, 2)
    assert (held.status, forge.head(pull.branch)) == ("waiting", head)
    assert "Step 2 has failed." in hub.repair_prompts[1]
    hub.said(pull.number, "It changes CI")
    forge.close_pull(pull.number)
    node.until(task.id, lambda task: task.pull_request.status == "closed")
    assert (node.get(held.id).status, forge.head(pull.branch)) == ("cancelled", head)


def test_repair_that_changes_nothing_or_leaves_markers_pushes_nothing_and_its_cause_stays_open(box, hub):
    forge, node = hub.forge, box.node(verify_repairs=0, tool_failure_retries=0)
    work = ("echo hi > greeting", "true", "true", "echo both > greeting")
    task, pull = hub.opened(node, *work, summary="It is right as it is.")
    forge.commit("main", {"other": "\n"})
    forge.review(pull.number, "Change it.")
    assert hub.repair(node, task, 1).status == "failed"
    said = hub.said(pull.number, "lets it go on")
    assert "changed nothing" in said and "It is right as it is." in said
    assert ([one.id for one in node.report().waiting], len(hub.repairs(node, task))) == ([task.id], 1)
    forge.commit("main", {"greeting": "hey\n"})
    assert "conflict markers in greeting" in hub.repair(node, task, 2).error.message
    assert forge.head(pull.branch) == pull.head
    forge.comment(pull.number, "Try again.")
    assert hub.repair(node, task, 3).status == "succeeded"
    assert ["Change it." in prompt for prompt in hub.repair_prompts] == [True] * 3
    body = forge.pull(pull.number).body
    assert (body.count("### Repair"), "### Repair 1" in body, forge.head(pull.branch) in body) == (1, True, True)


def test_repair_leaves_a_draft_that_a_person_makes_during_its_push_and_what_they_write(box, hub, monkeypatch):
    forge, node, push = hub.forge, box.node(), Remote.push
    task, pull = hub.opened(node, "echo hi > greeting", "echo 1 > repaired")

    async def with_an_edit(*args):
        forge.edit(pull.number, body=f"Not yet.\n\n{pull.body}")
        forge.repo.items[pull.number].is_draft = True
        await push(*args)

    monkeypatch.setattr(Remote, "push", with_an_edit)
    forge.status(pull.head, "failure")
    assert hub.repair(node, task, 1).status == "succeeded"
    pull = forge.pull(pull.number)
    assert (pull.draft, pull.body.startswith("Not yet."), "### Repair 1" in pull.body) == (True, True, True)


def test_repair_pushes_nothing_to_a_pull_request_that_was_closed_since_the_last_poll(box, hub, monkeypatch):
    forge, node, run = hub.forge, box.node(), TaskPush.run
    task, pull = hub.opened(node, "echo hi > greeting", "echo 1 > repaired")

    async def too_late(push):
        forge.close_pull(pull.number)
        await run(push)

    monkeypatch.setattr(TaskPush, "run", too_late)
    forge.status(pull.head, "failure")
    assert (hub.repair(node, task, 1).success, forge.head(pull.branch)) == (False, pull.head)


@pytest.mark.parametrize(
    ("gone", "owner", "name", "words"),
    [
        ("pull request", TaskPush, "run", "no longer open"),
        ("pull request", Remote, "push", "may have been deleted"),
        ("branch", Remote, "fetch", "has been removed. Put it back"),
    ],
)
def test_repair_says_so_if_what_it_pushes_to_is_removed(box, hub, monkeypatch, gone, owner, name, words):
    forge, node, held = hub.forge, box.node(), Held(sh("echo 1 > repaired"))
    task, pull = hub.opened(node, "echo hi > greeting", held)
    forge.status(pull.head, "failure")
    assert held.asked.wait(30)
    remove = {
        "pull request": partial(forge.delete_issue, pull.number),
        "branch": partial(forge.delete_branch, pull.branch),
    }
    monkeypatch.setattr(PullRequestPoll, "_end", lambda *_: anyio.sleep(0))  # or a poll may cancel the repair first
    before_next(monkeypatch, owner, name, remove[gone])
    held.release()
    repair = hub.repair(node, task, 1)
    assert (repair.success, words in repair.push.reason) == (False, True), repair.push.reason


def test_conflict_that_the_merge_alone_settles_is_pushed_and_makes_no_draft(box, hub):
    forge, node = hub.forge, box.node()
    task, pull = hub.opened(node, "echo hi > greeting", "true")
    tip = forge.commit("main", {"greeting": None})
    assert hub.repair(node, task, 1).status == "succeeded"
    assert git(forge.folder, "rev-parse", f"{pull.branch}^@").split() == [pull.head, tip]
    assert (forge.files(pull.branch)["greeting"], forge.pull(pull.number).draft) == ("hi\n", False)


def test_repairs_spend_the_first_tasks_budget(box, hub):
    node = box.node()
    task, pull = hub.opened(node, "echo hi > greeting", "echo 1 > one", max_total_tokens=220)
    hub.forge.status(pull.head, "failure")
    repair = hub.repair(node, task, 1)
    assert (repair.status, repair.error.code, hub.repair_prompts) == ("blocked", "token_budget", [])


@pytest.mark.postgres_only
def test_work_and_repair_on_another_host_are_pushed_from_that_of_the_users_clone(box, hub):
    forge = hub.forge
    bash(box, f"git clone -q {forge.folder} .; git remote set-url origin {forge.url}.git")
    forge.commit("main", {"newer": "\n"})
    node = box.node()
    box.node(node="far", state_dir=box.folder / "far", claim="targeted", forges__test__token="")
    place = {"repository": None, "workspace": box.work, "node": "far"}
    task, pull = hub.opened(node, "echo hi > greeting", "echo 1 > repaired", **place)
    forge.status(forge.commit(pull.branch, {"theirs": "\n"}), "failure")
    repair = hub.repair(node, task, 1)
    assert (repair.status, repair.steps[0].attempts[0].node) == ("succeeded", "far")
    assert {"newer", "theirs", "repaired"} <= set(forge.files(pull.branch))

"""`--pull-request`: what is pushed, what the pull request says, and what is held."""

import time
from functools import partial

import anyio
import pytest

from executor.core.forge import ForgeUnavailable
from executor.delivery.forges.github import GitHub
from executor.delivery.pull_requests.push import TaskPush
from executor.workspaces.git.remote import Remote
from tests.rig.box import outcomes, refusal, require, until
from tests.rig.forge_driver import git
from tests.rig.model import Held, sh
from tests.rig.repositories import bash
from tests.rig.shop import VERIFY, Shop, before_next, soon

CI = "mkdir -p .github/workflows; echo 'on: push' > .github/workflows/a.yml"


def test_run_in_a_clone_opens_one_pull_request_with_one_commit_and_none_of_the_users(box, hub):
    forge = hub.forge
    bash(box, f"git clone -q {forge.folder} .; git remote set-url origin {forge.url}.git")
    bash(box, "echo mine > unpushed; git add -A; git commit -qm Mine")
    tip = forge.commit("main", {"newer": "than the clone\n"})
    model = hub.agent("echo hi > greeting; git commit -qam 'closes #9'; echo more > more", summary="It greets.")
    prices = f'{{"{model}": {{"input": 1000, "output": 1000}}}}'
    options = ("--pull-request", "main", "--verify", VERIFY, "--model", model)
    done = box.cli("run", "Greet better.\n\nIn short.", *options, prices=prices)
    (pull,) = forge.pulls()
    assert (pull.title, pull.draft, pull.state, pull.target) == ("Greet better.", False, "open", "main")
    for words in ("In short.", "It greets.", "**checked**", "2 files, +2 -1", "$0.2200"):
        assert words in pull.body
    assert "PATCH" not in [one.method for one in forge.requests]
    assert sorted(forge.files(pull.branch)) == ["greeting", "more", "newer", "sound", "test.sh"]
    assert git(forge.folder, "rev-list", "--parents", "-1", pull.head).split() == [pull.head, tip]
    task = box.json("show", pull.branch.removeprefix("executor/"))
    assert task["pull_request"] == {"url": f"{forge.url}/pull/{pull.number}", "number": pull.number, "status": "open"}
    assert task["pull_request"]["url"] in done.stdout + done.stderr
    assert box.git("rev-parse", pull.branch) == task["workspace"]["head"] == pull.head
    assert "closes #9" in box.git("log", f"refs/executor/attempts/{task['id']}")
    assert "its pull request is open" in box.cli("db", "prune", "--older-than", "0s").stdout
    box.cli("cancel", task["id"])
    box.cli("db", "prune", "--older-than", "0s")
    assert box.client().tasks() == []


@pytest.mark.slow
def test_work_that_would_be_held_opens_as_a_draft_with_the_reason(box, shop):
    node = box.node()
    task, pull = shop.opened(node, "echo hi > greeting", verify=None, key="SHOP-1")
    assert "Ticket: `SHOP-1`" in pull.body and "Executor-Key: SHOP-1" in shop.forge.log(pull.branch)[0]
    assert "pushed as a draft" in box.cli("show", task.id).stdout
    assert pull.draft and "only claimed" in pull.body
    _, stacked = shop.opened(node, "echo more > more", build_on=[task.id])
    assert stacked.draft and "holds work that main lacks" in stacked.body
    assert git(shop.forge.folder, "rev-parse", f"{stacked.head}^").strip() == pull.head


@pytest.mark.slow
def test_work_that_fails_or_changes_nothing_is_never_pushed(box, hub):
    node = box.node(verify_repairs=0, tool_failure_retries=0)
    assert [hub.run(node, work).status for work in ("true", "echo no > sound")] == ["failed"] * 2
    assert (list(hub.forge.branches()), hub.forge.pulls()) == (["main"], [])


@pytest.mark.slow
def test_change_to_ci_is_not_pushed_until_it_is_approved(box, hub):
    hub.forge.seed({".executor.yaml": "check_files: [nothing]\n"})
    node = box.node()
    task, other = hub.run(node, CI), hub.run(node, CI, group="monday")
    assert (task.status, task.push.status, other.status) == ("waiting", "held", "waiting")
    assert ".github/workflows/a.yml" in task.push.reason
    assert [command.split()[1] for command in node.why(task.id).commands] == ["approve", "reject", "retry"]
    assert list(hub.forge.branches()) == ["main"]
    node.reject(other.id)
    node.approve(task.id, digest=task.workspace.head)
    assert node.settled(task.id).status == "succeeded"
    assert node.get(other.id).error.code == "publish_failed"
    assert sorted(hub.forge.branches()) == [task.workspace.branch, "main"]
    assert "A person rejected it" in box.cli("retry", "--group", "monday", status=1).stderr
    node.retry(other.id, message="Leave CI alone.", model=hub.agent("rm -r .github; echo hi > greeting"))
    assert node.settled(other.id).status == "succeeded"
    assert sum(one.rescued_by_operator for one in node.report().models) == 1
    assert ".github" not in git(hub.forge.folder, "log", "--stat", other.workspace.branch)


def test_what_cannot_become_a_pull_request_is_refused_before_any_model_call(box, hub):
    client, forge = box.client(), hub.forge
    forge.commit("taken", {"a": "b"})
    bash(box, f"git clone -q {forge.folder} .; git remote set-url origin {forge.url}.git")
    here = {"repository": None, "workspace": box.work}
    assert 'Did you mean "main"' in refusal(hub.start, client, "true", pull_request="mian").message
    assert 'has the branch "taken"' in refusal(hub.start, client, "true", branch="taken/a", **here).message
    assert "either" in refusal(hub.start, client, "true", land="main").message
    forge.permit(forge.bot, "read")
    assert refusal(hub.start, client, "true").code == "forge_denied"
    bash(box, "git remote set-url origin https://unknown.invalid/a/b")
    assert refusal(hub.start, client, "true", **here).code == "unknown_forge"
    bash(box, "git remote remove origin")
    assert 'no remote "origin"' in refusal(hub.start, client, "true", **here).message
    assert client.tasks() == []


@pytest.mark.slow
def test_outages_are_waited_out_and_spend_no_retry(box, shop):
    forge, held = shop.forge, Held(sh("echo hi > greeting"))
    task_id = shop.start(box.client(), held)
    with forge.unreachable():
        node = box.node(failure_limit=1, tool_failure_retries=0)
        node.until(task_id, lambda task: outcomes(task)[:2] == ["throttled"] * 2)
    assert held.asked.wait(30)
    with forge.unreachable():
        held.release()
        waiting = node.until(task_id, lambda task: task.push and task.push.reason)
        assert (waiting.status, forge.pulls()) == ("queued", [])
        forge.lose_reply("POST", "/pulls")
    task = node.settled(task_id)
    assert (task.status, task.steps[0].retries, len(forge.pulls()), len(box.model.requests)) == ("succeeded", 0, 1, 2)


@pytest.mark.slow
def test_rate_limit_is_waited_out_with_no_request(box, hub):
    node, held = box.node(), Held(sh("echo hi > greeting"))
    task_id = hub.start(node, held)
    assert held.asked.wait(30)
    hub.forge.throttle(2)
    held.release()
    assert node.settled(task_id).status == "succeeded"
    assert len([one for one in hub.forge.requests if one.status in (403, 429)]) == 1


@pytest.mark.slow
def test_push_waits_for_a_token_that_will_do_and_never_replaces_a_branch(box, hub):
    forge, held = hub.forge, Held(sh("echo hi > greeting"))
    node = box.node()
    task_id = hub.start(node, held, branch="fix")
    assert held.asked.wait(30)
    forge.permit(forge.bot, "read")
    theirs = forge.commit("fix", {"theirs": "\n"})
    held.release()
    assert node.settled(task_id).status == "waiting"
    forge.permit(forge.bot, "write")
    node.until(task_id, lambda task: "did not push" in (task.push.reason or ""))
    assert forge.head("fix") == theirs
    forge.delete_branch("fix")
    node.retry(task_id)
    assert (node.settled(task_id).status, len(box.model.requests)) == ("succeeded", 2)


@pytest.mark.slow
def test_permission_that_only_opening_needs_holds_the_push_and_is_told_once(box, hub, monkeypatch):
    node = box.node()
    monkeypatch.setattr("executor.core.forge.SETTLE_MS", 0)
    hub.forge.withhold("pull_requests")
    task = hub.run(node, "echo hi > greeting")
    assert task.status == "waiting"
    soon(lambda: len([one for one in hub.forge.requests if one.status == 403]) > 1)
    hub.forge.withhold()
    node.until(task.id, lambda task: task.success)
    assert (len(node.events(task.id, "waiting")), len(hub.forge.pulls())) == (1, 1)


@pytest.mark.slow
def test_workflow_opens_its_pull_request_after_its_last_step_and_is_repaired_under_all_its_checks(box, hub):
    model = hub.agent("echo $WORD >> greeting", "echo $WORD > repaired")
    steps = {
        "one": {"agent": "Greet.", "verify": "echo first check", "env": {"WORD": "{{ inputs.word }}"}},
        "two": {"agent": "Again.", "verify": "echo second check", "needs": "one"},
        "ship": {"run": "true", "approval": "Ship?", "needs": "two"},
    }
    flow = {"repository": hub.forge.url, "pull_request": "main", "inputs": {"word": None}, "steps": steps}
    node = box.node()
    task = node.settled(node.submit(workflow=flow, inputs={"word": "hi"}, model=model).id)
    assert (task.status, hub.forge.pulls()) == ("waiting", [])
    node.approve(task.id)
    task = node.settled(task.id)
    hub.forge.status(task.workspace.head, "failure")
    repair = hub.repair(node, task, 1)
    assert hub.forge.files(task.workspace.branch)["repaired"] == "hi\n"
    assert "first check\nsecond check" in "".join(node.texts(repair.id, "tool_result") + node.texts(repair.id, "note"))


@pytest.mark.slow
def test_new_lfs_content_reaches_the_forge(box, gitea):
    require(bash(box, "command -v git-lfs || true"), "Git LFS is not installed")
    gitea.seed({".gitattributes": "*.bin filter=lfs diff=lfs merge=lfs -text\n"})
    _, pull = Shop(box, gitea).opened(box.node(), "echo large > a.bin")
    assert gitea.files(pull.branch)["a.bin"].startswith("version https://git-lfs")
    path = f"/repos/{gitea.full_name}/media/a.bin?ref={pull.head}"
    assert soon(lambda: gitea.server.request("GET", path, gitea.owner).text) == "large\n"


def cut_off_once(monkeypatch, owner, name, *, took_effect, meanwhile):
    """The first call gets no answer, and a person acts before the next."""
    write = getattr(owner, name)

    async def unanswered(*args, **kwargs):
        monkeypatch.setattr(owner, name, write)
        if took_effect:
            await write(*args, **kwargs)
        await anyio.to_thread.run_sync(meanwhile)
        raise ForgeUnavailable("No answer.")

    monkeypatch.setattr("executor.core.forge.SETTLE_MS", 0)
    monkeypatch.setattr(owner, name, unanswered)


@pytest.mark.slow
@pytest.mark.parametrize("arrived", [True, False])
def test_push_that_got_no_answer_counts_only_if_the_branch_has_its_commit(box, hub, monkeypatch, arrived):
    forge = hub.forge
    cut_off_once(monkeypatch, Remote, "push", took_effect=arrived, meanwhile=lambda: forge.commit("fix", {"a": "\n"}))
    task = hub.run(box.node(), "echo hi > greeting", branch="fix")
    assert (task.status, len(forge.pulls())) == (("succeeded", 1) if arrived else ("waiting", 0))
    assert ("a" in forge.files("fix"), forge.files("fix")["greeting"] == "hi\n") == (True, arrived)


@pytest.mark.slow
@pytest.mark.parametrize("opener", ["executor", "person"])
def test_pull_request_that_is_there_already_is_the_tasks_but_not_an_old_one(box, hub, monkeypatch, opener):
    forge = hub.forge
    forge.commit("fix", {"old": "\n"})
    old = forge.open_pull("fix")
    forge.close_pull(old)
    forge.delete_branch("fix")

    def reword_and_close():
        forge.edit(old + 1, body=forge.pull(old + 1).body.replace("Do the job.", "Not wanted."))
        forge.close_pull(old + 1)

    acts = {"executor": reword_and_close, "person": lambda: forge.open_pull("fix")}
    cut_off_once(monkeypatch, GitHub, "open_pull", took_effect=opener == "executor", meanwhile=acts[opener])
    task = hub.run(box.node(), "echo hi > greeting", branch="fix")
    assert (task.pull_request.number, len(forge.pulls())) == (old + 1, 2)
    assert ("Do the job." in forge.pull(old + 1).body) == (opener == "person")  # one that is closed is left alone


@pytest.mark.slow
@pytest.mark.parametrize("collected", [False, True])
def test_push_that_did_not_arrive_is_made_with_the_same_commit_if_git_still_has_it(box, hub, monkeypatch, collected):
    node, made = box.node(), []

    def meanwhile():
        made.append(node.call(node.services.store.tasks.load, node.tasks()[0].id).task.push.commit)
        time.sleep(1)  # so that a new commit would differ
        if collected:
            box.git("gc", "-q", "--prune=now", cwd=next(box.state.glob("repositories/*.git")))

    cut_off_once(monkeypatch, Remote, "push", took_effect=False, meanwhile=meanwhile)
    _, pull = hub.opened(node, "echo hi > greeting")
    assert (pull.head != made[0]) == collected


@pytest.mark.slow
@pytest.mark.parametrize("moment", ["pushing", "going on after an outage"])
def test_task_that_is_cancelled_during_its_push_opens_no_pull_request(box, hub, monkeypatch, moment):
    node = box.node()

    def cancel():
        node.cancel(node.tasks()[0].id)

    if moment == "pushing":
        before_next(monkeypatch, Remote, "push", cancel)
    else:
        later = partial(before_next, monkeypatch, GitHub, "pulls_from", cancel)
        cut_off_once(monkeypatch, GitHub, "open_pull", took_effect=False, meanwhile=later)
    task = hub.run(node, "echo hi > greeting")
    until(lambda: not node.call(node.services.store.turns.holder, f"push {task.id}"))
    assert (task.status, task.workspace.branch in hub.forge.branches(), hub.forge.pulls()) == ("cancelled", True, [])


@pytest.mark.slow
def test_target_that_is_removed_holds_the_push_until_it_is_back(box, hub, monkeypatch):
    forge, node = hub.forge, box.node()
    monkeypatch.setattr("executor.core.forge.SETTLE_MS", 0)
    put_back = partial(git, forge.folder, "branch", "next", "main")
    put_back()
    for owner, name in ((TaskPush, "run"), (GitHub, "open_pull")):
        before_next(monkeypatch, owner, name, partial(forge.delete_branch, "next"))
    task = hub.run(node, "echo hi > greeting", pull_request="next")
    for words in ('has no branch "next" any more', "Validation Failed"):
        assert (task.status, words in task.push.reason) == ("waiting", True), task.push.reason
        put_back()
        node.retry(task.id)
        task = node.settled(task.id)
    assert (task.status, [pull.target for pull in forge.pulls()]) == ("succeeded", ["next"])


@pytest.mark.slow
def test_pull_request_that_a_person_opens_first_is_taken_up_and_made_a_draft_if_need_be(box, hub, monkeypatch):
    before_next(monkeypatch, GitHub, "open_pull", partial(hub.forge.open_pull, "fix", body="Mine."))
    _, pull = hub.opened(box.node(), "echo hi > greeting", branch="fix", verify=None)
    assert (pull.draft, pull.body.startswith("Mine."), "only claimed" in pull.body) == (True, True, True)


@pytest.mark.slow
def test_work_that_only_takes_back_its_bases_own_commit_is_pushed(box, hub):
    hub.forge.commit("side", {"extra": "\n"})
    _, pull = hub.opened(box.node(), "rm extra", base="side")
    assert (pull.draft, hub.forge.files(pull.branch)) == (True, hub.forge.files("main"))

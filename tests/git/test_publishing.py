"""A task has not succeeded until its work is on its branch, whatever happens on the way there."""

import os
import shutil
from contextlib import suppress
from functools import partial
from pathlib import Path

import pytest

from tests.rig.box import outcomes, refusal, running, until
from tests.rig.disks import small_tmpfs
from tests.rig.forking import join_namespaces
from tests.rig.model import Held, finish, sh
from tests.rig.repositories import Trap, agent, as_remote, bash, codes, files_on, pushing, work

pytestmark = pytest.mark.slow
STAGES = {
    "adding the files": ("before", "update-index --add*"),
    "making the commit": ("before", "commit-tree*"),
    "sending the objects": ("before", "index-pack --stdin /*"),
    "objects received": ("after", "index-pack --stdin /*"),
    "moving the agent's HEAD": ("before", "update-ref HEAD*"),
    "moving the branch": ("before", "update-ref --create-reflog*[0-9a-f]"),
    "branch moved": ("after", "update-ref --create-reflog*[0-9a-f]"),
    "pushing": ("before", "push*"),
    "pushed": ("after", "push*"),
}


def start_pushing(box, url):
    step = {"agent": "Go.", "model": agent(box, "head -c 20000 /dev/urandom > new")}
    return box.client().start(pushing(url, step), workspace=None)


def assert_pushed_once(box, task, remote):
    assert (task.status, task.warnings, len(box.model.requests)) == ("succeeded", [], 2)
    assert box.git("log", "--format=%H", task.workspace.branch, cwd=remote).split() == [
        task.workspace.head,
        task.workspace.base,
    ]
    assert files_on(box, task.workspace.branch, cwd=remote) == ["README", "new"]


@pytest.mark.parametrize("ending", ["crash", "stop"])
@pytest.mark.parametrize("stage", STAGES)
def test_kill_or_sigterm_at_each_stage_costs_no_work_and_no_model_call(box, stage, ending):
    box.repository()
    url, trap = as_remote(box), Trap(box)
    trap.set(*STAGES[stage])
    daemon, task_id = box.serve(), start_pushing(box, url)
    trap.wait()
    getattr(daemon, ending)()
    if ending == "stop":
        assert (box.client().get(task_id).status, trap.caught) == ("queued", [])
    else:
        for process in trap.caught:  # as a power cut would: the git that waits goes no further
            with suppress(ProcessLookupError):
                os.killpg(os.getpgid(process.pid), 9)
    trap.release()
    assert_pushed_once(box, box.node().settled(task_id), box.folder / "remote.git")
    assert list(box.state.glob("repositories/*/objects/.executor-tmp-*")) == []


@pytest.fixture
def small_disk(box):
    """A folder on a file system of 8 MB as this process sees it, and what puts a daemon beside it."""
    with small_tmpfs(box, "size=8m") as (disk, holder):
        yield Path(f"/proc/{holder}/root{disk}"), partial(join_namespaces, holder)


@pytest.mark.parametrize("stage", [name for name, (moment, _) in STAGES.items() if moment == "before"])
def test_full_disk_at_each_stage_costs_no_work_and_no_model_call(box, small_disk, stage):
    (disk, enter), inside = small_disk, box.folder / "disk"
    box.repository()
    bash(box, f"git clone -q --bare --no-hardlinks . ../remote.git; cp -r ../remote.git {disk}")
    box.set(database_url=f"sqlite:///{box.folder}/executor.db", socket=box.folder / "node.sock")
    trap = Trap(box)
    trap.set(*STAGES[stage])
    daemon = box.serve(prepare=enter, state_dir=inside / "state")
    flow = pushing(f"file://{inside}/remote.git", {"agent": "Go.", "model": agent(box, "seq 9000 > new")})
    task_id = box.cli("submit", "-f", box.write("../flow.yaml", repr(flow).replace("True", "true"))).stdout.strip()
    trap.wait()
    with pytest.raises(OSError, match="No space"):
        (disk / "ballast").write_bytes(bytes(9_000_000))
    trap.release()
    client = box.client()
    task = client.until(task_id, lambda task: outcomes(task)[0])
    assert outcomes(task)[0] in ("throttled", "unpublished")
    daemon.crash()
    (disk / "ballast").unlink()
    box.serve(prepare=enter, state_dir=inside / "state")
    task = client.settled(task_id)
    bash(box, f"rm -r ../remote.git; cp -r {disk}/remote.git ..")
    assert_pushed_once(box, task, box.folder / "remote.git")


@pytest.mark.parametrize(
    ("reply", "status"), [(finish("failed"), "failed"), (finish("blocked"), "blocked"), ("Done.", "succeeded")]
)
def test_kill_during_the_commit_keeps_any_verdict(box, model, reply, status):
    box.repository()
    trap = Trap(box)
    trap.set("before", "commit-tree*")
    daemon = box.serve()
    task_id = box.client().start(model=model.script("m", sh("touch new"), reply), worktree=True)
    trap.wait()
    daemon.crash()
    trap.release()
    task = box.node().settled(task_id)
    assert (task.status, len(model.requests), files_on(box, task.workspace.branch)) == (status, 2, ["README", "new"])


def test_checkout_that_is_gone_before_its_commit_is_no_success(box):
    box.repository()
    trap = Trap(box)
    trap.set("before", "commit-tree*")
    daemon, client = box.serve(), box.client()
    task_id = client.start(model=agent(box, "touch new"), worktree=True)
    trap.wait()
    daemon.stop()
    trap.release()
    shutil.rmtree(client.get(task_id).workspace.path)
    assert box.node().settled(task_id).error.code == "publish_failed"


def hook(box, script):
    box.write("../remote.git/hooks/pre-receive", f"#!/bin/sh\n{script}\n").chmod(0o755)
    box.git("config", "core.hooksPath", "hooks", cwd=box.folder / "remote.git")


def test_push_that_is_refused_once_is_made_again(box):
    box.repository()
    url = as_remote(box)
    hook(box, "test -f seen || { touch seen; exit 1; }")
    task = box.node().settled(start_pushing(box, url))
    assert outcomes(task) == ["unpublished", "succeeded"]
    assert_pushed_once(box, task, box.folder / "remote.git")


def test_push_that_is_refused_for_a_minute_blocks_and_is_made_on_unblock(box):
    box.repository()
    url, node = as_remote(box), box.node()
    hook(box, "echo Not tonight; exit 1")
    task_id = start_pushing(box, url)
    node.until(task_id, lambda task: outcomes(task)[:2] == ["unpublished"] * 2)
    node.skip(60)
    task = node.settled(task_id)
    assert (task.status, task.error.code, "Not tonight" in task.error.message) == ("blocked", "publish_failed", True)
    assert codes(task) == ["branch_not_updated"]
    hook(box, "true")
    node.unblock(task_id)
    assert_pushed_once(box, node.settled(task_id), box.folder / "remote.git")


def test_cancel_ends_a_push_that_hangs_and_the_work_is_not_pruned(box):
    box.repository()
    url, node, sleeper = as_remote(box), box.node(), box.sleeper()
    hook(box, sleeper)
    task_id = start_pushing(box, url)
    until(lambda: running(sleeper))
    assert node.cancel(task_id).status == "cancelled"
    until(lambda: not running(sleeper), 10)
    assert list(box.json("db", "prune", "--older-than", "0")["kept"]) == [task_id]


@pytest.mark.parametrize("rewrites", [False, True])
def test_push_never_replaces_somebody_elses_commit(box, rewrites):
    box.repository()
    url, node = as_remote(box), box.node()
    second = "touch b" + "; git add b; git commit -q --amend -m Amended" * rewrites
    flow = pushing(url, {"run": "touch a"})
    flow["steps"]["b"] = {"run": second, "needs": "main", "approval": "Go?"}
    task = node.run(flow, workspace=None)
    branch = task.workspace.branch
    bash(box, f"git fetch -q; git checkout -q {branch}; git commit -q --allow-empty -m Theirs; git push -q origin HEAD")
    node.approve(task.id)
    task = node.until(task.id, lambda task: any(outcomes(task, 1)))
    assert (outcomes(task, 1)[0], "did not push" in task.steps[1].attempts[0].error) == ("unpublished", True)
    assert box.git("log", "-1", "--format=%s", branch, cwd=box.folder / "remote.git") == "Theirs"


def test_push_replaces_what_the_task_itself_pushed(box):
    box.repository()
    flow = pushing(as_remote(box), {"run": "touch a"})
    flow["steps"]["b"] = {"run": "git commit -q --amend -m Amended", "needs": "main"}
    branch = box.node().run(flow, workspace=None).workspace.branch
    assert box.git("log", "--format=%s", branch, cwd=box.folder / "remote.git").split() == ["Amended", "Begin"]


@pytest.mark.parametrize(
    "user", ["git checkout -q $B", "git update-ref refs/heads/$B $(git commit-tree -p $B -m Mine $B:)"]
)
def test_branch_that_the_user_holds_is_left_alone_and_the_warning_names_the_work(box, model, user):
    box.repository()
    node, held = box.node(), Held("Done.")
    task_id = node.start(model=model.script("m", sh("touch new"), held), worktree=True)
    held.asked.wait(30)
    tip = bash(box, f"B=executor/{task_id}; {user}; git rev-parse $B")
    held.release()
    task = node.settled(task_id)
    ref = task.warnings[0].message.split()[-1].rstrip(".")
    assert (task.status, codes(task), files_on(box, ref)) == ("succeeded", ["branch_not_updated"], ["README", "new"])
    assert box.git("rev-parse", task.workspace.branch) == tip
    assert box.json("db", "prune", "--older-than", "0")["ids"] == []
    box.git("merge", "-q", ref)
    assert box.json("db", "prune", "--older-than", "0")["ids"] == [task_id]


def test_warning_goes_when_the_work_reaches_the_branch(box):
    box.repository()
    node = box.node()
    steps = {"a": {"run": "touch a"}, "b": {"run": "touch b", "needs": "a", "approval": "Go?"}}
    task = node.run(steps | {"c": {"run": "true", "needs": "b", "approval": "Go?"}}, worktree=True)
    for checked_out, warnings in ((task.workspace.branch, ["branch_not_updated"]), ("main", [])):
        box.git("checkout", "-q", checked_out)
        node.approve(task.id)
        assert codes(node.settled(task.id)) == warnings
    assert (files_on(box, task.workspace.branch), box.git("for-each-ref", "refs/executor")) == (
        ["README", "a", "b"],
        "",
    )


def test_branch_and_base_are_as_asked_and_a_known_key_returns_its_task(box):
    box.repository()
    bash(box, "git tag v1; touch later; git add -A; git commit -qm Later")
    node = box.node()
    asked = {"model": agent(box, "touch new"), "base": "v1", "branch": "fix/{key}", "key": "SHOP 12: login"}
    task = node.run(**asked)
    assert (task.workspace.branch, files_on(box, "fix/SHOP-12-login")) == ("fix/SHOP-12-login", ["README", "new"])
    assert node.start(**asked) == task.id
    flow = node.run({"base": "v1", "branch": "night/{id}", "steps": {"a": {"run": "touch new"}}})
    assert files_on(box, f"night/{flow.id}") == ["README", "new"]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"branch": "main"}, 'has the branch "main"'),
        ({"branch": "main/more"}, 'has the branch "main"'),
        ({"branch": "topic"}, 'has the branch "topic/one"'),
        ({"branch": "v1"}, "name of a tag"),
        ({"branch": "two words"}, "cannot be the name"),
        ({"branch": "--force"}, "cannot be the name"),
        ({"branch": "fix/{key}"}, "no key"),
        ({"branch": "fix/{title}"}, "Only {key} and {id}"),
        ({"base": "mian"}, 'no commit "mian"'),
        ({"base": "--all"}, "dash"),
        ({"branch": "x", "workspace": None}, "needs a repository"),
        ({"repository": "file:///x"}, "either a workspace or a repository"),
    ],
)
def test_bad_branch_or_base_is_refused(box, options, words):
    box.repository()
    bash(box, "git branch topic/one; git tag v1")
    client = box.client()
    assert (words in refusal(client.start, **options).message, client.tasks()) == (True, [])


def test_schedule_and_workflow_file_are_refused_a_branch_that_cannot_work(box):
    box.repository()
    add = partial(box.client().add_schedule, "nightly", "@daily", "Go.", workspace=box.work)
    assert ("Put {id}" in refusal(add, branch="nightly").message, add(branch="nightly/{id}").name) == (True, "nightly")
    file = box.write("flow.yaml", "steps: {a: {run: x}}\nbranch: a b")
    assert 'flow.yaml:2: "a b" cannot be' in box.cli("validate", file, status=2).stderr


def test_batch_cannot_name_one_branch_twice(box):
    box.repository()
    request = {"prompt": "Go.", "workspace": box.work, "branch": "fix"}
    assert "Task 2 of the batch" in refusal(box.client().submit_batch, [request, request]).message


@pytest.mark.parametrize("remote", [False, True])
def test_name_that_is_taken_after_submission_blocks_before_any_model_call(box, model, remote):
    box.repository()
    place = box.folder / "remote.git" if remote else box.work
    source = {"workspace": None, "repository": as_remote(box)} if remote else {}
    task_id = box.client().start(model=agent(box, "touch new"), branch="fix", **source)
    box.git("branch", "fix", cwd=place)
    node = box.node()
    task = node.settled(task_id)
    assert (task.status, 'has the branch "fix"' in task.error.message, model.requests) == ("blocked", True, [])
    box.git("branch", "-D", "fix", cwd=place)
    node.unblock(task_id)
    assert node.settled(task_id).success


def test_two_queued_tasks_do_not_share_a_branch_but_a_pushed_name_can_be_used_again(box):
    box.repository()
    client, flow = box.client(), pushing(as_remote(box), {"run": "echo $EXECUTOR_TASK_ID > id"})
    ids = [client.start(flow, workspace=None, branch="nightly") for _ in range(2)]
    node = box.node(concurrency=1)
    assert [node.settled(one).status for one in ids] == ["succeeded", "blocked"]
    box.git("push", "-q", "origin", ":nightly")
    node.unblock(ids[1])
    assert (node.settled(ids[1]).success, box.git("show", "nightly:id", cwd=box.folder / "remote.git")) == (
        True,
        ids[1],
    )


def test_kill_while_the_checkout_is_made_leaves_nothing_and_keeps_the_name(box):
    box.repository()
    trap = Trap(box)
    trap.set("after", "checkout-index*")
    daemon, client = box.serve(), box.client()
    ids = [client.start(model=agent(box, "touch new"), branch=name) for name in ("goes-on", "cancelled")]
    until(lambda: len(list(box.state.glob("workspaces/*.partial/README"))) == 2)
    daemon.crash()
    trap.release()
    client.cancel(ids[1])
    assert box.node().settled(ids[0]).success
    until(lambda: not list(box.state.glob("workspaces/*.partial")))
    assert work(box, client, "true").success

from pathlib import Path

import pytest

from tests.rig.box import outcomes, refusal, until
from tests.rig.model import sh


def test_twenty_worktree_tasks_leave_branches_that_merge_and_the_checkout_untouched(box):
    box.repository()
    box.write("README", "Work in progress.\n")
    before = box.git("status", "--porcelain"), box.git("rev-parse", "HEAD"), (box.work / ".git" / "index").read_bytes()
    node = box.node(concurrency=20)
    flow = {
        "workflow": {"steps": {"a": {"run": 'cat README > "$EXECUTOR_TASK_ID.txt"'}}},
        "workspace": box.work,
        "worktree": True,
    }
    tasks = [node.settled(task.id) for task in node.submit_batch([flow] * 20)]
    assert [(task.status, task.warnings) for task in tasks] == [("succeeded", [])] * 20
    assert (box.work / ".git" / "index").read_bytes() == before[2]
    assert (box.git("status", "--porcelain"), box.git("rev-parse", "HEAD")) == before[:2]
    assert "+A project." in node.diff(tasks[0].id).diff
    for task in tasks:
        box.git("merge", "-q", "--no-edit", f"executor/{task.id}")
    assert len(list(box.work.glob("*.txt"))) == 20


def test_base_is_fixed_at_submission_and_each_attempt_is_committed(box, model):
    box.repository()
    base = box.git("rev-parse", "HEAD")
    name = model.sequence("m", sh("echo 1 > f"), "Done.", sh("echo 2 > f; git commit -qam 'Its own'"), "Done.")
    task_id = box.client().start(model=name, worktree=True, verify="grep 2 f")
    box.git("commit", "-q", "--allow-empty", "-m", "Later")
    task = box.node(verify_repairs=0).settled(task_id)
    assert (outcomes(task), task.workspace.base) == (["failed", "succeeded"], base)
    assert box.git("log", "--format=%s", task.workspace.branch).splitlines() == ["Its own", "Do the job.", "Begin"]
    assert box.git("rev-parse", task.workspace.branch) == task.workspace.head


@pytest.mark.sqlite_only
def test_url_is_pushed_to_only_when_asked(box):
    box.repository()
    node = box.node()
    for push in (False, True):
        flow = {
            "workspace": {"git": f"file://{box.work}", "ref": "main", "push": push},
            "steps": {"a": {"run": "touch new"}},
        }
        task = node.run(flow, workspace=None)
        assert (task.warnings, "new file" in node.diff(task.id).diff) == ([], True)
        assert bool(box.git("branch", "--list", task.workspace.branch)) == push


@pytest.mark.sqlite_only
def test_approval_is_asked_again_if_the_files_changed_behind_it(box):
    box.repository()
    node = box.node()
    task = node.run(
        {"edit": {"run": "echo good > f"}, "ship": {"run": "cat f", "needs": "edit", "approval": "Ship?"}},
        worktree=True,
    )
    (Path(task.workspace.path) / "f").write_text("evil")
    node.approve(task.id)
    again = node.settled(task.id)
    assert (again.status, again.steps[1].gate.tree != task.steps[1].gate.tree) == ("waiting", True)
    node.approve(task.id)
    assert node.settled(task.id).output == "evil"


@pytest.mark.sqlite_only
def test_approval_does_not_cover_what_a_parallel_step_writes_during_prepare(box):
    box.repository()
    node, begun, done = box.node(), box.folder / "begun", box.folder / "done"
    ship = {
        "run": "cat README",
        "approval": "Go?",
        "prepare": f"touch {begun}; until [ -f {done} ]; do sleep .02; done",
    }
    task = node.run({"edit": {"run": "echo other > README", "approval": "Edit?"}, "ship": ship}, worktree=True)
    node.approve(task.id, step="ship")
    until(begun.exists)
    node.approve(task.id, step="edit")
    node.until(task.id, lambda task: task.steps[0].status == "succeeded")
    done.touch()
    task = node.settled(task.id)
    assert (task.status, outcomes(task, 1)) == ("waiting", ["unapproved"])


@pytest.mark.sqlite_only
def test_approval_covers_what_the_steps_own_prepare_writes(box):
    box.repository()
    node = box.node()
    task = node.run({"ship": {"run": "cat built", "approval": "Go?", "prepare": "echo $$ > built"}}, worktree=True)
    node.approve(task.id)
    assert node.settled(task.id).success


@pytest.mark.sqlite_only
def test_checkout_of_a_url_moves_with_the_state_folder(box):
    box.repository()
    node, steps = box.node(), {"a": {"run": "touch a"}, "b": {"run": "touch b", "needs": "a", "approval": "Go?"}}
    task = node.run({"workspace": {"git": f"file://{box.work}"}, "steps": steps}, workspace=None)
    node.stop()
    node = box.node(state_dir=box.state.rename(box.folder / "moved"))
    node.approve(task.id)
    assert (node.settled(task.id).success, node.diff(task.id).diff.count("new file")) == (True, 2)


@pytest.mark.sqlite_only
def test_branch_that_the_user_has_checked_out_is_left_alone(box):
    box.repository()
    node = box.node()
    task = node.run({"a": {"run": "touch a"}, "b": {"run": "touch b", "needs": "a", "approval": "Go?"}}, worktree=True)
    box.git("checkout", "-q", task.workspace.branch)
    node.approve(task.id)
    assert [warning.code for warning in node.settled(task.id).warnings] == ["branch_not_updated"]
    assert box.git("status", "--porcelain") == ""


@pytest.mark.sqlite_only
def test_folder_that_is_no_repository_or_has_no_commit_is_refused(box):
    client, steps = box.client(), {"a": {"run": "true"}}
    box.git("init", "-q")
    assert "first commit" in refusal(client.start, steps, worktree=True).message
    assert "not in a git repository" in refusal(client.start, steps, worktree=True, workspace=box.home).message


@pytest.mark.sqlite_only
def test_uncommitted_changes_are_warned_of_without_running_the_repositorys_filters(box):
    (box.work / ".gitattributes").write_bytes(b"* filter=a=\xff\n")
    box.repository()
    client = box.client()

    def warned():
        task = client.submit("Go.", workspace=box.work, worktree=True)
        return "uncommitted_changes" in [notice.code for notice in task.warnings]

    box.write("untracked", "")
    assert not warned()
    box.git("config", b"filter.a=\xff.clean", "touch filtered; cat")
    box.write("README", "A PROJECT.\n")  # of the same size, so that git must read it
    assert (warned(), (box.work / "filtered").exists()) == (True, False)

"""Pruning never removes the only copy of anything, and a kill leaves no files for ever."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from executor.filesystem import temporary_folder
from tests.rig.box import running, until
from tests.rig.repositories import agent, files_on, work


def prune(box):
    return box.json("db", "prune", "--older-than", "0")


def test_task_that_was_cancelled_while_its_node_was_dead_stays_until_its_checkout_is_removed(box):
    box.repository()
    daemon, client, sleeper = box.serve(), box.client(), box.sleeper()
    task_id = client.start(model=agent(box, f"touch unsaved; {sleeper}"), worktree=True)
    until(lambda: running(sleeper))
    daemon.crash()
    checkout = client.cancel(task_id).workspace.path
    assert f"Task {task_id} stays: {checkout} has work that its branch lacks: unsaved" in (
        box.cli("db", "prune", "--older-than", "0").stdout
    )
    shutil.rmtree(checkout)
    assert (prune(box)["ids"], list(box.state.glob("workspaces/*"))) == ([task_id], [])


def test_commits_whose_branch_was_removed_are_kept_under_a_ref(box):
    box.repository()
    node = box.node()
    dropped, merged = work(box, node, "touch dropped"), work(box, node, "touch merged")
    box.git("merge", "-q", merged.workspace.branch)
    box.git("branch", "-D", dropped.workspace.branch, merged.workspace.branch)
    assert prune(box)["pruned"] == 2
    (ref,) = box.git("for-each-ref", "--format=%(refname)", "refs/executor").split()
    assert files_on(box, ref) == ["README", "dropped"]


def test_what_the_agent_stashed_or_left_on_a_side_branch_is_not_pruned(box):
    box.repository()
    node = box.node()
    stashed = work(box, node, "touch a; git stash -u")
    aside = work(box, node, "git checkout -qb aside; touch a; git add a; git commit -qm A; git checkout -q -")
    stayed = work(box, node, "git checkout -qb aside; touch a; git add a; git commit -qm Another")
    found = prune(box)
    assert (found["ids"], "refs/stash" in found["kept"][stashed.id], "aside" in found["kept"][aside.id]) == (
        [stayed.id],
        True,
        True,
    )


def test_task_whose_repository_is_gone_stays(box):
    box.repository()
    task = work(box, box.node(), "touch new")
    shutil.rmtree(box.work / ".git")
    assert (list(prune(box)["kept"]), Path(task.workspace.path, "new").exists()) == ([task.id], True)


def test_files_of_a_prune_that_was_killed_go_when_a_node_starts(box, monkeypatch):
    box.repository()
    node = box.node()
    work(box, node, "touch new")
    node.stop()
    client = box.client()
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(client.services.state, "discard_workspace", lambda task_id: 1 / 0)
        client.call(client.services.pruner.prune, 0)
    assert (client.tasks(), len(list(box.state.glob("workspaces/*")))) == ([], 3)
    stranger = box.write("../state/workspaces/0123456789ab/work", "of another database")
    box.node()
    until(lambda: list(box.state.glob("workspaces/*")) == [stranger.parent.resolve()])


def test_next_backup_removes_the_draft_of_a_killed_one_but_not_of_a_live_one(box):
    box.client()
    killed = (
        "import os, pathlib; from executor.filesystem import temporary_folder\n"
        "with temporary_folder(pathlib.Path()) as folder: (folder / 'backup').touch(); os.kill(os.getpid(), 9)"
    )
    with temporary_folder(box.work) as live:
        subprocess.run([sys.executable, "-c", killed], cwd=box.work, env=box.env, check=False)
        assert len(os.listdir(box.work)) == 2
        box.cli("db", "backup", "copy.db")
        assert sorted(os.listdir(box.work)) == [live.name, "copy.db"]

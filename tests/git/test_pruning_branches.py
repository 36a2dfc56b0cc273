"""`db prune` by group, and which branches it deletes."""

from dataclasses import replace
from functools import partial

import pytest

from executor.core.forge import PullStatus
from executor.core.pull_request import PullRequest
from executor.core.rules.pruning import Needs, reason_to_keep_branch
from executor.daemon.maintenance.branches import BranchPruner, BranchVerdict
from executor.workspaces.git.branch import Branch
from tests.rig.box import job
from tests.rig.git_play import GitPlay
from tests.rig.play import Play
from tests.rig.repositories import as_remote, bash


def landed(node, *names, target="night", **options):
    """Tasks that each make a file, on a branch of the same name."""
    ids = [node.start(job(f"touch {name}"), branch=name, **options) for name in names]
    assert all(node.settled(one).success for one in ids)
    node.land_batch(ids, target, force=True)
    assert {node.settled(one).landing.status for one in ids} == {"landed"}
    return ids


def prune_branches(node, **options):
    found = node.call(partial(node.services.pruner.prune, 0, branches=True, **options))
    return {one.name: one.kept_because and one.kept_because.partition(":")[0] for one in found.branches}


def branches(box, cwd=None):
    return box.git("for-each-ref", "--format=%(refname:short)", "refs/heads", cwd=cwd).split()


def test_only_branches_that_hold_nothing_but_landed_work_are_deleted(box):
    box.repository()
    node = box.node()
    *_, foundation = landed(node, "plain", "committed", "undone", "moved", "open", "base", "gone", "foundation")
    landed(node, "reset", target="other")
    landed(node, "orphan", target="removed")
    node.run(job("true"))
    node.cancel(node.start(job("true"), branch="never", at="1h"))
    bash(box, "git checkout -q --detach; git commit -q --allow-empty -m Mine; git tag mine; git checkout -q main")
    landed(node, "aside", base="mine")
    node.run(job("touch unlanded"), branch="unlanded")
    node.start(job("true"), base="base", at="1h")
    builder = node.start(job("true"), build_on=[foundation], at="1h")
    bash(box, "git tag -d mine; git branch -f other main; git worktree add -q ../open open")
    bash(box, "git checkout -q committed; git commit -q --allow-empty -m Mine")
    bash(box, "git checkout -q undone; git commit -q --allow-empty -m Mine; git reset -q HEAD^; git checkout -q main")
    bash(box, "git branch -D gone removed; git branch never; git update-ref refs/heads/moved main")
    before = branches(box)

    assert prune_branches(node, dry_run=True) == {
        "plain": None,
        "committed": "somebody else has committed to it, or has moved it",
        "undone": "somebody else has committed to it, or has moved it",
        "moved": "it is not at the commit that the task ended with",
        "open": "it is checked out",
        "base": "an unfinished task starts from it or lands on it",
        "reset": "the commit as which it landed is no longer on its target",
        "orphan": "the commit as which it landed is no longer on its target",
        "aside": "no other branch has the commit that it started from",
        "unlanded": "its work has not landed",
    }
    assert branches(box) == before
    said = box.cli("db", "prune", "--older-than", "0", "--branches").stdout
    assert "Deleted 1 branch.\n" in said and f"Branch open stays: it is checked out: {box.folder}/open.\n" in said
    assert f"Task {foundation} stays: an unfinished task comes after it or builds on it: {builder}." in said
    assert set(before) - set(branches(box)) == {"plain"}


def test_commit_that_arrives_just_before_the_deletion_keeps_the_branch(box, monkeypatch):
    box.repository()
    node = box.node()
    landed(node, "raced")
    delete = Branch.delete

    async def after_a_commit(branch):
        bash(box, "git branch -f raced $(git commit-tree -p raced -m Late raced^{tree})")
        await delete(branch)

    monkeypatch.setattr(Branch, "delete", after_a_commit)
    assert prune_branches(node) == {"raced": "git could not check or delete it"}
    assert box.git("log", "-1", "--format=%s", "raced") == "Late"


def test_branch_of_a_task_on_a_url_goes_from_the_mirror_alone(box):
    box.repository()
    url = as_remote(box)
    node = box.node()
    landed(node, "work", repository=url, workspace=None, shared=None)
    (mirror,) = box.state.glob("repositories/*.git")
    bash(box, f"git push -q {url} work", mirror)
    others = "git for-each-ref --format='delete %(refname)' | grep -v refs/heads/work"
    bash(box, f"{others} | git update-ref --stdin", mirror)  # that the target at the URL has its base is enough
    assert prune_branches(node) == {"work": None}
    assert (branches(box, mirror), branches(box, box.folder / "remote.git")) == ([], ["main", "night", "work"])


def test_branch_in_a_repository_on_another_host_is_said_to_stay(box):
    play = GitPlay().work().put_workspace(origin="far", repository="/shop")
    client = box.client()
    verdict = client.call(BranchPruner(client.services.workspaces, Needs(), False).prune, play.task)
    assert verdict == BranchVerdict("t", "fix", "its repository is on another host: /shop")


@pytest.mark.parametrize(
    ("status", "pushed", "reason"),
    [
        (PullStatus.MERGED, "head", None),
        (PullStatus.MERGED, "earlier", "its pull request was merged without this work: url"),
        (PullStatus.CLOSED, "head", "its pull request was not merged: url"),
    ],
)
def test_branch_may_go_only_if_its_pull_request_was_merged_with_its_work(status, pushed, reason):
    task = Play(job("true")).task
    workspace = replace(task.workspace, head="head", upstream=pushed)
    assert (
        reason_to_keep_branch(replace(task, workspace=workspace, pull_request=PullRequest(1, "url", status))) == reason
    )


def test_group_is_pruned_at_any_age_unless_one_is_given_and_many_that_stay_are_summed_up(box):
    node = box.client()
    requests = [{"workflow": {"steps": job("true")}, "group": group} for group in ["other", *["night"] * 13]]
    other, ended, *queued = (task.id for task in node.submit_batch(requests))
    node.cancel(other)
    node.cancel(ended)
    assert 'Did you mean "night"?' in box.cli("db", "prune", "--group", "nihgt", status=2).stderr
    assert "No task is in the group" in box.cli("db", "prune", "--group", "", status=2).stderr
    young = box.json("db", "prune", "--group", "night", "--older-than", "1h")
    assert (young["ids"], young["kept"]) == ([], dict.fromkeys(queued, "it has not ended: it is queued"))
    assert box.cli("db", "prune", "--group", "night", retention="30d").stdout.splitlines()[:2] == [
        "Pruned 1 task.",
        f"12 tasks stay ({', '.join(queued[:3])} and 9 more): it has not ended.",
    ]
    assert {task.id for task in node.tasks()} == {other, *queued}

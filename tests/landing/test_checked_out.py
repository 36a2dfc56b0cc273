"""A target that the user has checked out moves with its files, or not at all."""

import pytest

from tests.rig.repositories import ROT13, bash, needs, snapshot_of
from tests.rig.tickets import greet, standing, until_landed

pytestmark = pytest.mark.slow

LANDED = ("succeeded", "landed")
CONFLICTING = "git checkout -qb side; echo 6 > price; git commit -qam Six; git checkout -q main; echo 7 > price"
CONFLICTING += "; git commit -qam Seven"


def test_it_is_fast_forwarded_around_the_users_own_changes_and_runs_no_hook(box, tickets):
    hooks = "post-merge post-checkout reference-transaction post-index-change pre-commit"
    bash(box, "echo 6 > price; echo mine > notes; echo staged > staged; git add staged; echo x > run.log")
    status = box.git("status", "--porcelain", "--ignored")
    bash(box, f"cd .git/hooks; for h in {hooks}; do printf '#!/bin/sh\\ntouch ~/ran\\n' > $h; chmod +x $h; done")
    task = tickets.run(box.node(), f"{greet('hi')}; mkdir docs; touch docs/new; rm README", land="main")
    assert standing(task) == LANDED
    assert not (box.home / "ran").exists()
    assert (box.lines("greeting"), box.lines("price"), box.lines("README")) == (["hi"], ["6"], [])
    assert box.git("status", "--porcelain", "--ignored") == status
    assert box.git("stash", "list") == ""


@pytest.mark.parametrize(
    ("users", "work", "reason", "cure"),
    [
        (greet("mine"), greet("hi"), "overwrite your greeting", "git checkout ."),
        (f"{greet('mine')}; git add -A", greet("hi"), "overwrite your greeting", "git reset --hard"),
        (greet("mine"), "rm greeting", "overwrite your greeting", "git checkout ."),
        ("echo mine > new", "touch new", "overwrite your new", "rm new"),
        ("echo mine > run.log", "touch run.log; : > .gitignore", "overwrite your run.log", "rm run.log"),
        ("echo mine > docs", "mkdir docs; touch docs/new", "overwrite your docs", "rm docs"),
        ("mkdir new; echo mine > new/run.log", "touch new", "overwrite your new/run.log", "rm -r new"),
        (f"{CONFLICTING}; ! git merge side", "touch a", "a merge is under way", "git merge --abort"),
        (f"{CONFLICTING}; ! git rebase side", "touch a", "a rebase is under way", "git rebase --abort"),
    ],
    ids=["edited", "staged", "removed", "untracked", "ignored", "file", "folder", "merge", "rebase"],
)
def test_what_is_in_the_way_holds_the_landing_until_it_has_gone(box, tickets, users, work, reason, cure):
    node = box.node()
    (task_id,) = tickets.ready(node, work)
    bash(box, users)
    before = snapshot_of(box.work), box.git("rev-parse", "main")
    (task,) = tickets.land(node, [task_id], "main", force=True)
    assert standing(task) == ("succeeded", "held")
    assert reason in task.landing.reason
    assert (snapshot_of(box.work), box.git("rev-parse", "main")) == before
    bash(box, cure)
    until_landed(node, task_id)
    assert box.git("status", "--porcelain") == ""


def test_an_edit_that_is_made_during_the_check_is_not_overwritten(box, tickets):
    node = box.node()
    task_id = tickets.caught(node, greet("hi"), land="main")
    bash(box, greet("mine"))
    tickets.gate.unlink()
    assert (standing(node.settled(task_id)), box.lines("greeting")) == (("waiting", "held"), ["mine"])


def test_an_edit_that_git_was_told_to_overlook_is_not_overwritten(box, tickets):
    node = box.node()
    ids = tickets.ready(node, greet("hi"), "echo 6 > price")
    bash(box, "git update-index --assume-unchanged greeting; git update-index --skip-worktree price")
    bash(box, f"{greet('mine')}; echo mine > price")
    assert [task.landing.status for task in tickets.land(node, ids, "main")] == ["held", "held"]
    assert (box.lines("greeting"), box.lines("price")) == (["mine"], ["mine"])


def test_work_that_is_in_nobodys_way_goes_past_work_that_is(box, tickets):
    node = box.node()
    ids = tickets.ready(node, greet("hi"), "touch a")
    bash(box, greet("mine"))
    assert [task.landing.status for task in tickets.land(node, ids, "main")] == ["held", "landed"]


def test_a_target_in_another_worktree_moves_there(box, tickets):
    bash(box, "git worktree add -q -b night ../second")
    assert standing(tickets.run(box.node(), greet("hi"))) == LANDED
    assert (box.folder / "second/greeting").read_text() == "hi\n"
    assert (box.git("status", "--porcelain", cwd=box.folder / "second"), box.lines("greeting")) == ("", ["hello"])


def test_no_filter_but_lfs_runs(box, tickets):
    needs("git-lfs")
    bash(box, f"git config filter.rot.clean '{ROT13}'; git config filter.rot.smudge '{ROT13}'")
    bash(box, "git lfs install; git lfs track '*.bin'; echo '*.key filter=rot' >> .gitattributes")
    bash(box, "git add -A; git commit -qm Filters")
    node = box.node()
    large, secret = tickets.land(node, tickets.ready(node, "echo large > a.bin", "echo hello > a.key"), "main")
    assert (large.landing.status, box.lines("a.bin")) == ("landed", ["large"])
    assert "a filter would run on a.key" in secret.landing.reason

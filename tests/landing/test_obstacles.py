"""What in the user's checkouts keeps a target from moving, with no node around it."""

import pytest

from executor.workspaces.git.target import TargetBranch, Tip
from tests.rig.repositories import bash, on_repository

# The work adds `new` and `docs/a`, removes `old/a`, and makes a folder of the file `README`.
PROJECT = """git init -q -b main; mkdir old; touch README old/a; git add -A; git commit -qm Begin
git checkout -qb work; git rm -rq README old; mkdir README docs; touch README/a docs/a new old; git add -A
git commit -qm Work; git checkout -q main
"""
BISECTING = "git bisect start; git checkout -q --detach"


def obstacle(box, name="main", *, exists=True):
    async def find(repository):
        target = TargetBranch(repository, name, box.folder)
        return await target.obstacle(await target.worktree(), Tip("main", exists), "work")

    return on_repository(box, find)


@pytest.mark.parametrize(
    ("users", "reason"),
    [
        ("mkdir -p new/empty docs; touch docs/mine", ""),
        ("ln -s old docs", "overwrite your docs."),
        ("mkdir new; ln -s ../old new/link", "overwrite your new/link."),
        ("touch old/mine", "overwrite your old/mine."),
        ("git read-tree -m -u main work", ""),  # as a kill leaves it
        ("git read-tree -m -u main work; echo mine > new", "overwrite your new."),
        ("touch new; git add new; echo mine > old/a", "overwrite your old/a."),
        ("git worktree add -qf ../second main", "also in"),
        ("touch new; git add -N new", "overwrite your new."),
        ("git checkout -q --detach; git worktree add -q ../second main; rm -r ../second", "cannot see that"),
        ("git worktree add -q --detach ../second; rm -r ../second", ""),
        (BISECTING, "a bisection is under way"),
        (f"git checkout -q work; {BISECTING}", ""),
    ],
)
def test_only_what_a_move_would_harm_is_in_its_way(box, users, reason):
    bash(box, PROJECT + users)
    found = obstacle(box)
    assert (reason in found, bool(found)) == (True, bool(reason)), found


def test_a_checkout_counts_under_another_name_of_its_branch_and_before_its_first_commit(box):
    bash(box, PROJECT + "git symbolic-ref refs/heads/alias refs/heads/main; touch new")
    assert obstacle(box, "alias").startswith(f"alias is checked out in {box.work}, and landing would overwrite")
    bash(box, "git checkout -q --orphan fresh")
    assert "no commit yet" in obstacle(box, "fresh", exists=False)


def test_a_move_that_somebody_has_overtaken_is_no_error(box):
    bash(box, PROJECT + "git branch night $(git commit-tree -p main -m Late main^{tree})")
    tip, late = Tip(box.git("rev-parse", "main")), box.git("rev-parse", "night")
    assert not on_repository(box, lambda repository: TargetBranch(repository, "night", box.folder).move(tip, "work"))
    assert box.git("rev-parse", "night") == late

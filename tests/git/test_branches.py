"""Whose a branch's name is, and when the branch is moved, with no node around it."""

import errno

import pytest

from executor.workspaces.git.branch import Branch, NameTaken
from executor.workspaces.git.command import GitError
from executor.workspaces.git.filters import CannotCommit, explained
from tests.rig.repositories import bash, on_repository

# base - one - two - three, and `other` beside them.
HISTORY = """git init -q -b main
for name in base one two three; do git commit -q --allow-empty -m $name; git tag $name; done
git tag other $(git commit-tree -p base -m other base^{tree})
"""
SIGNED = "git update-ref --create-reflog -m 'executor: task t1' refs/heads/fix"


def on_branch(box, action, name="fix", head="base", *, push=False, url=None):
    base, head = box.git("rev-parse", "base", head).split()
    return on_repository(box, lambda one: action(Branch(one, "t1", name, base, head, push, base)), mirror_of=url)


def at(box, ref):
    return box.git("for-each-ref", "--format=%(subject)", ref)


@pytest.mark.parametrize(
    ("before", "name", "head", "tip"),
    [
        ("git branch fix other", "fix", "base", None),
        ("git tag fix", "fix", "base", None),
        ("git update-ref refs/remotes/fix main", "fix", "base", None),
        ("git branch fix-t1 other", "fix-t1", "base", "other"),
        ("git branch fix two", "fix", "one", "two"),
        (f"{SIGNED} one", "fix", "base", "one"),
        ("git tag fix", "fix", "one", "one"),
        ("git update-ref refs/remotes/origin/fix-t1 other", "fix-t1", "base", "base"),
    ],
)
def test_name_is_claimed_if_it_is_free_or_the_tasks_own(box, before, name, head, tip):
    bash(box, HISTORY + before)
    if tip is None:
        with pytest.raises(NameTaken):
            on_branch(box, Branch.claim, name, head)
    else:
        on_branch(box, Branch.claim, name, head)
        assert at(box, f"refs/heads/{name}") == tip


def test_what_was_pushed_from_another_host_is_taken_up_only_under_the_tasks_own_name(box):
    bash(box, HISTORY + "for name in fix fix-t1; do git update-ref refs/remotes/origin/$name other; done")
    on_branch(box, Branch.claim, "fix-t1", push=True, url="file:///remote")
    assert at(box, "refs/heads/fix-t1") == "other"
    with pytest.raises(NameTaken, match="file:///remote has the branch"):
        on_branch(box, Branch.claim, push=True, url="file:///remote")


@pytest.mark.parametrize(
    ("before", "tip", "spare"),
    [
        ("true", "two", ""),
        ("git branch fix base", "two", ""),
        (f"{SIGNED} other", "two", ""),
        ("git branch fix three", "three", ""),
        ("git branch fix other", "other", "two"),
        ("git checkout -qb fix one", "one", "two"),
        ("git checkout -qb fix two", "two", ""),
    ],
)
@pytest.mark.parametrize("move", [Branch.publish, Branch.replace_with])
def test_branch_moves_unless_the_user_holds_it_and_then_a_spare_ref_has_the_work(box, move, before, tip, spare):
    bash(box, HISTORY + before)
    work = box.git("rev-parse", "two")
    on_branch(box, lambda branch: move(branch, work), head="one")
    assert (at(box, "refs/heads/fix"), at(box, "refs/executor/work/t1")) == (tip, spare)


@pytest.mark.parametrize(
    ("before", "moved"), [("true", False), (f"{SIGNED} one", False), (f"{SIGNED} one; git branch -f fix two", True)]
)
def test_moves_of_others_are_told_from_the_tasks_own(box, before, moved):
    bash(box, HISTORY + before)
    assert on_branch(box, Branch.was_moved_by_others) is moved


@pytest.mark.parametrize(
    ("message", "blamed"),
    [
        ("clean filter 'a' failed", "a"),
        ("the remote end hung up; clean filter 'a' failed", "a"),
        ("the remote end hung up", "a, b"),
        ("clean filter 'lfs' failed", None),
        ("bad object", None),
    ],
)
def test_only_the_failure_of_a_users_filter_is_for_a_person_to_mend(message, blamed):
    found = explained(GitError(message), ["a", "b", "lfs"])
    assert (found.message.split('"')[1] if isinstance(found, CannotCommit) else None) == blamed


def test_filter_is_not_blamed_for_a_full_disk():
    error = GitError("clean filter 'a' failed")
    error.__cause__ = OSError(errno.ENOSPC, "No space left on device")
    assert explained(error, ["a"]) is error

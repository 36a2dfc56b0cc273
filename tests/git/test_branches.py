"""Whose a branch's name is, and when the branch is moved, with no node around it."""

import errno

import pytest

from executor.core.kinds import WorkspaceKind
from executor.core.workspace import WorkspaceRecord
from executor.workspaces.git.branch import Branch, NameTaken
from executor.workspaces.git.command import Git, GitError
from executor.workspaces.git.filters import CannotCommit, explained
from tests.rig.repositories import as_remote, bash, on_repository, with_submodule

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


def test_taken_name_is_refused_with_the_place_that_has_it(box):
    bash(box, HISTORY + "git branch fix other")
    with pytest.raises(NameTaken, match=f'{box.work} has the branch "fix"'):
        on_branch(box, Branch.claim)


def test_branch_in_a_mirror_gives_way_only_once_all_of_it_has_been_pushed(box):
    bash(box, HISTORY + "git branch fix two; git update-ref refs/executor/sent/fix one")
    with pytest.raises(NameTaken):
        on_branch(box, Branch.claim, url="file:///remote")
    box.git("update-ref", "refs/executor/sent/fix", "two")
    on_branch(box, Branch.claim, url="file:///remote")
    assert (at(box, "refs/heads/fix"), at(box, "refs/executor/sent/fix")) == ("base", "")


def test_only_branches_are_in_a_names_way(box):
    bash(box, HISTORY)
    on_branch(box, Branch.claim, "refs", url="file:///remote")
    assert at(box, "refs/heads/refs") == "base"


def test_branch_that_is_made_again_still_knows_what_the_task_has_pushed(box):
    bash(box, HISTORY + "git update-ref refs/executor/sent/fix two")
    on_branch(box, Branch.claim, head="one", push=True, url="file:///remote")
    assert (at(box, "refs/heads/fix"), at(box, "refs/executor/sent/fix")) == ("one", "two")


@pytest.mark.parametrize(("mirror_of", "name"), [(None, "fix"), ("file:///remote", "fix"), ("/far", "executor/t1")])
def test_branch_has_its_records_root_and_its_name_unless_another_host_has_the_repository(box, mirror_of, name):
    record = WorkspaceRecord(WorkspaceKind.GIT, branch="fix", base="base", head="head", root="root")

    async def of(repository):
        return Branch.of(repository, "t1", record)

    branch = on_repository(box, of, mirror_of=mirror_of)
    assert (branch.name, branch.root) == (name, "root")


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


@pytest.mark.parametrize(("url", "sent"), [(None, ""), ("file:///remote", "two")])
def test_only_a_mirror_notes_the_commit_that_was_pushed_in_the_branchs_place(box, url, sent):
    bash(box, HISTORY)
    pushed = box.git("rev-parse", "two")
    on_branch(box, lambda branch: branch.replace_with(pushed), head="one", url=url)
    assert at(box, "refs/executor/sent/fix") == sent


def test_work_is_pushed_whoever_has_moved_the_mirrors_branch(box):
    bash(box, HISTORY)
    url, work = as_remote(box), box.git("rev-parse", "two")
    box.git("branch", "fix", "other")
    assert on_branch(box, lambda branch: branch.publish(work), head="one", push=True, url=url) is None
    assert box.git("rev-parse", "fix", cwd=box.folder / "remote.git") == work


def test_push_goes_through_if_the_branch_in_its_way_has_just_been_removed(box, monkeypatch):
    bash(box, HISTORY)
    url, work, remote, run = as_remote(box), box.git("rev-parse", "two"), box.folder / "remote.git", Git.run
    box.git("branch", "fix", "other", cwd=remote)

    async def after_its_removal(git, *args, **kwargs):
        if args[0] == "ls-remote":
            box.git("branch", "-D", "fix", cwd=remote)
        return await run(git, *args, **kwargs)

    monkeypatch.setattr(Git, "run", after_its_removal)
    on_branch(box, lambda branch: branch.publish(work), push=True, url=url)
    assert box.git("rev-parse", "fix", cwd=remote) == work


@pytest.mark.parametrize(("tip", "added"), [(None, False), ("one", False), ("other", False), ("two", True)])
def test_only_commits_on_top_of_the_work_count_as_added(box, tip, added):
    bash(box, HISTORY + (f"git branch fix {tip}" if tip else ""))
    found = on_branch(box, lambda branch: branch.added_commits(branch.head), head="one")
    assert found == (box.git("rev-parse", tip) if added else None)


@pytest.mark.parametrize(
    ("then", "pushes"),
    [
        ("true", {"lib": True}),
        ("git -C lib update-ref refs/remotes/origin/main @", {"lib": False}),
        ("git submodule deinit -q -f lib", {}),
        (f"git update-index --cacheinfo 160000,{'1' * 40},lib; git commit -qm Unknown", {}),
    ],
    ids=["new", "at its remote already", "no repository", "no such commit"],
)
def test_submodules_commit_gets_a_branch_if_it_is_here_and_is_pushed_if_it_is_new(box, then, pushes):
    with_submodule(box)
    bash(box, f"git tag base; git -C lib commit -q --allow-empty -m New; git commit -qam Moved; {then}")
    found = on_branch(box, lambda branch: branch.in_submodules(branch.head), head="main", push=True)
    assert {path: branch.push for path, (branch, _) in found.items()} == pushes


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

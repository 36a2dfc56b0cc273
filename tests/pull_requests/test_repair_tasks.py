"""What a repair takes over from the task that opened its pull request, with no forge and no node."""

import pytest

from executor.core.causes import Cause, Word
from executor.core.forge import Pull, PullStatus
from executor.core.pull_request import PullRequest
from executor.core.rules.verbs import Approve
from executor.delivery.pull_requests.repairs import prompt, submission
from tests.rig.git_play import CHECKED, GitPlay

CAUSES = [Cause("check:lint", 'the check "lint" failed')]


def repair_of(play):
    first = play.put(pull_request=PullRequest(1, "url")).task
    pull = Pull(1, "url", PullStatus.OPEN, "Title", "", False, "main", "head", 0)
    return submission(first, first, {}, play["main"], pull, CAUSES, [])


def test_one_check_stays_as_it_is_written_and_an_approval_is_filled_in():
    play = GitPlay({"main": CHECKED | {"approval": "Spend {{ 1 + 1 }} more?"}})
    play.do(Approve())
    (spec,) = repair_of(play.work()).workflow.steps.values()
    assert (spec.verify, spec.approval) == ("test", "Spend 2 more?")


@pytest.mark.parametrize(("root", "base"), [(None, "base"), ("root", "root")])
def test_it_starts_from_a_commit_that_any_host_can_get(root, base):
    workspace = repair_of(GitPlay().work().put_workspace(root=root)).workspace
    assert (workspace.base, workspace.head) == (base, base)


@pytest.mark.parametrize(("origin", "home"), [(None, None), ("origin", "home")])
def test_it_is_tied_to_the_first_tasks_host_only_if_the_repository_is_a_path(origin, home):
    assert repair_of(GitPlay().work().put_workspace(origin=origin, home="home")).workspace.home == home


def test_reviews_without_words_add_nothing_to_its_prompt():
    assert prompt(CAUSES, [Word("review:1", ""), Word("review:2", "")]) == prompt(CAUSES, [])

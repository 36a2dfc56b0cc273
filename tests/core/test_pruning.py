"""What the records say against pruning a task, or deleting its branch."""

from dataclasses import replace

import pytest

from executor.core.forge import PullStatus
from executor.core.landing import Landing, LandingStatus
from executor.core.pull_request import PullRequest
from executor.core.rules.pruning import Needs, reason_to_keep, reason_to_keep_branch
from executor.core.state import TaskStatus
from tests.rig.git_play import GitPlay

QUEUED = Landing("night", 0)
MERGED = PullRequest(7, "url", PullStatus.MERGED)


def needs_of(*plays):
    needs = Needs()
    for play in plays:
        needs.add(replace(play.task, id="other"))
    return needs


def stopping():
    """Its landing has ended, while an attempt at a repair has not."""
    play = GitPlay()
    play.claim()
    return play.put(status=TaskStatus.SUCCEEDED)


@pytest.mark.parametrize(
    ("play", "others", "reason"),
    [
        (GitPlay().work(), [], None),
        (GitPlay(), [], "it has not ended: it is queued"),
        (stopping(), [], "it has not ended: it is succeeded"),
        (GitPlay().work().put(landing=QUEUED), [], "its landing has not ended: it is queued"),
        (GitPlay().work().put(landing=replace(QUEUED, status=LandingStatus.FAILED)), [], None),
        (GitPlay().work(), [GitPlay(after=("t",))], "an unfinished task comes after it or builds on it: other"),
        (GitPlay().work(), [GitPlay(after=("t",)).work().put(landing=QUEUED)], None),
    ],
)
def test_task_is_kept_while_it_or_one_that_needs_it_is_unfinished(play, others, reason):
    assert reason_to_keep(play.task, needs_of(*others)) == reason


@pytest.mark.parametrize(
    ("other", "is_needed"),
    [
        (GitPlay(), False),
        (GitPlay(land="night"), False),
        (GitPlay(land="fix"), True),
        (GitPlay(pull_request="fix"), True),
        (GitPlay(land="night").put(landing=Landing("fix", 0)), True),
        (GitPlay(land="fix").put_workspace(repository="/another"), False),
        (GitPlay().put_workspace(base="second"), True),
        (GitPlay().put_workspace(root="second"), True),
    ],
)
def test_branch_is_needed_by_a_task_that_starts_from_it_or_lands_on_it(other, is_needed):
    assert needs_of(other).of_branch(GitPlay().task, ["first", "second"]) == ("other" if is_needed else None)


@pytest.mark.parametrize(
    ("fields", "upstream", "reason"),
    [
        ({}, None, "its work has not landed"),
        ({"landing": replace(QUEUED, status=LandingStatus.FAILED)}, None, "its work has not landed"),
        ({"landing": replace(QUEUED, status=LandingStatus.LANDED)}, None, None),
        ({"pull_request": PullRequest(7, "url")}, "head", "its pull request was not merged: url"),
        ({"pull_request": MERGED}, "earlier", "its pull request was merged without this work: url"),
        ({"pull_request": MERGED}, "head", None),
    ],
)
def test_branch_goes_only_when_all_its_work_is_elsewhere(fields, upstream, reason):
    assert reason_to_keep_branch(GitPlay().work().put(**fields).put_workspace(upstream=upstream).task) == reason

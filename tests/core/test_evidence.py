"""A change's level and reason, as a table."""

from dataclasses import replace

import pytest

from executor.core import judgement
from executor.core.commands import RecordEvidence, RecordRun
from executor.core.evidence import Evidence, Level, Run, Runs, Standard
from executor.core.kinds import WorkspaceKind
from executor.core.patterns import Patterns, from_root
from executor.core.state import Options, Phase
from executor.core.workspace import Revision, Size, WorkspaceRecord
from tests.rig.play import AGENT, Play

P, F = "passed", "failed"


@pytest.mark.parametrize(
    ("runs", "facts", "level", "words"),
    [
        ((), {}, "claimed", "only the agent's word"),
        ((F,), {}, "claimed", "the tests fail"),
        ((P,), {"empty": True}, "claimed", "nothing was changed"),
        ((P, None, P, F), {"empty": True}, "claimed", "nothing was changed"),
        ((P,), {}, "checked", "leaves them as they were"),
        ((P, P), {"needs_old_tests": True}, "checked", "the tests pass, also as they were before the change"),
        ((P, F), {"needs_old_tests": True}, "claimed", "only with the change's own version"),
        ((P, F, P, F), {"needs_old_tests": True}, "claimed", "only with the change's own version"),
        ((P,), {"needs_old_tests": True}, "claimed", "could not be run as they were"),
        ((P,), {"own_check": True}, "claimed", "the change itself brings them"),
        ((P, None, P, P), {"own_check": True}, "claimed", "also pass without the change"),
        ((P, None, P, F), {"own_check": True}, "proven", "fail without the change"),
        ((P, None, P, F), {}, "proven", "fail without the change"),
        ((P, None, F), {}, "checked", "fail in a clean checkout"),
        ((P, None, P, P), {}, "checked", "also pass without the change"),
        ((P, None, P), {}, "checked", "could not be run without the change"),
    ],
)
def test_level_and_reason(runs, facts, level, words):
    evidence = Evidence("tree", Runs(*runs), **facts)
    assert (evidence.level, words in evidence.reason) == (level, True)
    met = [asked for asked in Level if not evidence.shortfall(Standard(asked))]
    assert met == list(Level)[: ["claimed", "checked", "proven"].index(level) + 1]


def in_git(level):
    play = Play({"main": AGENT | {"verify": "test"}}, Options(standard=Standard(level)))
    play.task = replace(play.task, workspace=WorkspaceRecord(WorkspaceKind.GIT, base="base", head="base"))
    return play


def pass_and_change_afterwards(play):
    play.claim()
    play.do(RecordEvidence("main", len(play["main"].attempts), Evidence("checked", Runs(P))))
    play.progress("main", Phase.PUBLISH, text="Done.")
    play.end(revision=Revision("head", "changed", Size(1, 1, 0)), saved=True)


@pytest.mark.parametrize(("asked", "status"), [(Level.CLAIMED, "succeeded"), (Level.CHECKED, "failed")])
def test_files_that_keep_changing_after_the_check_are_judged_three_more_times_and_are_then_claimed(asked, status):
    play = in_git(asked)
    for _ in range(4):
        assert play.task.status == "queued"
        pass_and_change_afterwards(play)
    standing = str(judgement.standing(play.task))
    assert (play.task.status, standing) == (status, "claimed: files changed after the check had run")


def test_reopened_step_that_cannot_start_keeps_its_success_and_its_agent_does_not_run_again():
    play = in_git(Level.CLAIMED)
    pass_and_change_afterwards(play)
    for _ in range(3):
        play.claim()
        assert play["main"].progress.phase is Phase.VERIFY
        play.end("not_started")
    assert (play.task.status, play["main"].output) == ("succeeded", "Done.")


def test_check_that_passes_again_on_the_same_files_is_recorded_once():
    play = in_git(Level.CLAIMED)
    play.claim()
    for seconds in (1, 2):
        play.do(RecordRun("main", 1, "verify", Run("files", P, seconds=seconds)))
    assert len(play.named("check-run")) == 1


def test_protected_path_falls_short_at_any_level():
    assert "may not change a" in Evidence("tree", Runs(P, None, P, F), protected=("a",)).shortfall(Standard())


@pytest.mark.parametrize(
    ("folder", "pattern", "matched", "unmatched"),
    [
        ("app", "*.lock", "app/deep/a.lock", "a.lock"),
        ("app", "/src/", "app/src/a", "app/deep/src/a"),
        ("app", "./src", "app/src/a", "src/a"),
        ("app", "../shared/", "shared/a", "app/shared/a"),
        ("app", ".", "app/a", "other/a"),
        ("", ".", "a/b", None),
        ("[id]", "a", "[id]/a", "i/a"),
    ],
)
def test_pattern_starts_from_its_folder(folder, pattern, matched, unmatched):
    patterns = Patterns([from_root(folder, pattern)])
    assert (matched in patterns, bool(unmatched) and unmatched in patterns) == (True, False)

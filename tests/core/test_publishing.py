"""Work that has passed is published until it is on its branch, and is never done again for that."""

from dataclasses import replace

import pytest

from executor.core.branches import branch_name
from executor.core.commands import RecordVerdict
from executor.core.errors import Invalid
from executor.core.kinds import WorkspaceKind
from executor.core.rules import verbs
from executor.core.spec import Target
from executor.core.state import Ending, Phase, Reason, Verdict
from executor.core.workspace import WorkspaceRecord
from tests.rig.play import AGENT, Play


def publishing(step=AGENT):
    play = Play({"main": step}, escalate=Target("a/strong"))
    play.task = replace(play.task, workspace=WorkspaceRecord(WorkspaceKind.GIT))
    play.claim()
    play.progress("main", acting="step" if "run" in step else None)
    play.progress("main", Phase.PUBLISH, text="the result")
    return play


@pytest.mark.parametrize("step", [AGENT, {"run": "deploy"}], ids=["agent", "once"])
@pytest.mark.parametrize("ending", ["unpublished", "lost", "timed_out", "not_started", "killed", "failed"])
def test_publishing_is_tried_for_a_minute_with_growing_waits_and_then_blocks(step, ending):
    play, waits = publishing(step), []
    began = play.now
    while play.end(ending) and play["main"].status == "ready":
        waits.append(play["main"].not_before - play.now)
        play.claim()
    assert (play.task.status, play.error.code, play.now - began >= 60_000) == ("blocked", "publish_failed", True)
    assert (waits == sorted(waits), waits[0] < waits[-1], len(waits) < 12) == (True, True, True)
    play.do(verbs.Unblock())
    play.claim()
    play.end(ending)
    play.claim()
    assert (play["main"].progress.phase, play["main"].ladder.retries, play["main"].ladder.escalation) == (
        "publish",
        0,
        None,
    )
    play.end(saved=True)
    assert (play.task.status, play["main"].output, play.task.workspace.unsaved) == ("succeeded", "the result", False)


def test_full_disk_is_waited_out_for_longer():
    play = publishing()
    play.end("throttled")
    play.now += 600_000
    play.claim()
    play.end("throttled")
    assert (play.task.status, play["main"].reason) == ("queued", Reason.PUBLISH_WAIT)


def test_operators_block_while_publishing_keeps_the_work():
    play = publishing({"run": "deploy"})
    play.do(verbs.Block())
    play.end("not_started")
    play.do(verbs.Unblock())
    assert (play["main"].status, play["main"].progress.phase) == ("ready", "publish")


def test_verdict_outlives_a_crash_but_not_its_attempt():
    play, verdict = Play(), Verdict(Ending.BLOCKED, "Which one?")
    play.claim()
    play.do(RecordVerdict("main", 1, verdict))
    play.end("lost", progressed=True)
    assert play["main"].progress.verdict == verdict
    play.claim()
    play.end("blocked")
    assert play["main"].progress.verdict is None


def test_new_verify_is_run_on_work_that_had_passed_the_old_one():
    play = publishing(AGENT | {"verify": "old"})
    play.end("blocked", reason=Reason.PUBLISH_FAILED)
    play.do(verbs.Unblock(verify="new"))
    assert (play["main"].progress.phase, play.task.spec("main").verify) == ("verify", "new")
    assert play.named("unblocked")[0].metadata["verify"] == "new"


@pytest.mark.parametrize(
    ("key", "name"),
    [("SHOP-1", "x/SHOP-1"), ("#12", "x/12"), ("a..b/c", "x/a-b-c"), ("größe", "x/größe"), ("?", "x/id")],
)
def test_key_is_made_fit_for_a_branch(key, name):
    assert branch_name("x/{key}", "id", key) == name


@pytest.mark.parametrize(
    "name", ["HEAD", "a..b", "a/", "/a", "a/.b", "a.lock", "a@{1}", "a~1", "refs/tags/a", "a" * 300]
)
def test_name_that_git_would_refuse_or_misread_is_refused(name):
    with pytest.raises(Invalid):
        branch_name(name, "id", None)

"""What a task holds while it runs: its locks, its foreground owner and its workspace."""

from executor.core.commands import Arrive, Claim, Release
from executor.core.rules.verbs import Pause, Resume
from executor.core.workspace import Revision
from tests.rig.play import AGENT, Play


def claim_on_another_host(play, step):
    return play.do(Claim(step, "gpu", "far", "lease", ("node:gpu",), 0, "/far"))


def test_paused_task_keeps_its_locks_only_while_an_attempt_is_live():
    play = Play()
    play.claim()
    play.do(Pause())
    assert play.task.holds_locks
    play.end("paused")
    assert not play.task.holds_locks


def test_task_that_ends_has_a_time_and_no_owner():
    play = Play()
    play.claim()
    play.do(Resume(owner="terminal"))
    play.end()
    assert (play.task.ended_at, play.task.owner) == (play.now, None)


def test_only_its_owner_releases_a_task():
    play = Play()
    play.do(Resume(owner="terminal"))
    assert not play.do(Release("another"))
    play.do(Release("terminal"))
    assert play.task.owner is None


def test_workspace_does_not_leave_a_host_where_a_step_is_running():
    play = Play({"here": AGENT, "there": AGENT | {"node": "gpu"}})
    play.claim("here")
    assert not claim_on_another_host(play, "there")
    play.end(step="here")
    assert claim_on_another_host(play, "there")


def test_workspace_arrives_once_and_its_loss_is_warned_of():
    play = Play({"here": AGENT, "there": AGENT | {"node": "gpu"}})
    play.succeed("here")
    claim_on_another_host(play, "there")
    assert not play.do(Arrive("host"))
    play.do(Arrive("far", lost=True, revision=Revision("head", "tree")))
    assert (play.task.workspace.head, [notice.code for notice in play.task.warnings]) == ("head", ["workspace_lost"])
    assert not play.do(Arrive("far"))

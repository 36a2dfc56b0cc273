"""What each command and verb does to a push in each of its states."""

import pytest

from executor.core import summary
from executor.core.commands import (
    BeginPush,
    FailPush,
    HoldPush,
    RecordPullRequest,
    RecordPullStatus,
    RecordPushed,
    ReworkPush,
    StopRepairs,
)
from executor.core.forge import PullStatus
from executor.core.pull_request import PullRequest, PushHold
from executor.core.rules import pushes
from executor.core.rules.verbs import Approve, Cancel, Pause, Reject, Retry
from executor.core.state import StepStatus
from tests.rig.git_play import CHECKED, GitPlay
from tests.rig.play import refused

BEGIN = BeginPush("head", "commit", "")
PUSHED = RecordPushed("commit")
OPENED = RecordPullRequest(7, "url")
DENIED = HoldPush("head", PushHold.ACCESS, "Bad token.")
REFUSED = HoldPush("head", PushHold.RETRY, "Refused.")
FOR_CI = HoldPush("head", PushHold.APPROVAL, "It changes CI.")
AGAIN = Retry(message="Again.")
STATES = {
    "queued": [],
    "begun": [BEGIN],
    "begun, paused": [BEGIN, Pause()],
    "begun, failed": [BEGIN, FailPush("head", "No.")],
    "begun, denied": [BEGIN, DENIED],
    "begun, refused": [BEGIN, REFUSED],
    "on remote": [BEGIN, PUSHED],
    "on remote, refused": [BEGIN, PUSHED, HoldPush("commit", PushHold.RETRY, "Refused.")],
    "denied": [DENIED],
    "refused": [REFUSED],
    "for CI": [FOR_CI],
    "failed": [FailPush("head", "No.")],
    "cancelled": [Cancel()],
    "open": [BEGIN, PUSHED, OPENED],
    "stopped": [BEGIN, PUSHED, OPENED, StopRepairs("Too many.")],
    "merged": [BEGIN, PUSHED, OPENED, RecordPullStatus(PullStatus.MERGED)],
}


def pushing(state, step=CHECKED, **work):
    return GitPlay({"main": step}, pull_request="main").work(**work).then(*STATES[state])


@pytest.mark.parametrize(
    ("state", "command", "answer"),
    [
        ("begun", BEGIN, "push-started"),
        ("denied", BEGIN, "push-started"),
        ("refused", BEGIN, ""),
        ("begun", RecordPushed("another"), ""),
        ("on remote", PUSHED, ""),
        ("denied", DENIED, ""),
        ("denied", HoldPush("head", None, "502"), "push-wait"),
        ("begun, paused", OPENED, "pull-request-opened succeeded"),
        ("begun, failed", OPENED, "pull-request-opened"),
        ("queued", Approve(), "refused: not_waiting"),
        ("for CI", Reject(), "rejected push-failed failed"),
        ("queued", Retry(), "refused: nothing_to_retry"),
        ("queued", Retry(node="other"), "retried step-reopened"),
        ("cancelled", Retry(), "refused: nothing_to_retry"),
        ("denied", Retry(), "retried push-queued"),
        ("refused", Retry(), "retried push-queued"),
        ("begun, failed", Retry(), "retried push-queued"),
        ("for CI", Retry(), "retried step-reopened"),
        ("failed", Retry(), "retried step-reopened"),
        ("begun, failed", AGAIN, "refused: nothing_to_retry"),
        ("begun, refused", AGAIN, "retried step-reopened"),
        ("on remote, refused", AGAIN, "retried step-reopened"),
        ("queued", StopRepairs("Too many."), ""),
        ("open", RecordPullStatus(PullStatus.OPEN), ""),
        ("open", RecordPullStatus(PullStatus.CLOSED), "pull-request-closed"),
        ("merged", RecordPullStatus(PullStatus.CLOSED), ""),
        ("open", StopRepairs("Too many."), "pull-request-stopped"),
        ("stopped", StopRepairs("Too many."), ""),
        ("stopped", StopRepairs(None), "pull-request-cleared"),
    ],
)
def test_what_a_command_does_in_each_state(state, command, answer):
    assert pushing(state).answer(command) == answer


@pytest.mark.parametrize(
    ("state", "status", "commit", "detail"),
    [
        ("queued", "queued", None, ""),
        ("begun, paused", "paused", "commit", ""),
        ("begun, denied", "waiting", "commit", "Bad token."),
        ("begun, refused", "waiting", None, "Refused."),
        ("on remote, refused", "waiting", "commit", "Refused."),
        ("failed", "failed", None, "Its work is in no pull request. No."),
        ("open", "succeeded", "commit", ""),
        ("stopped", "succeeded", "commit", "Too many."),
    ],
)
def test_status_follows_the_push_and_a_commit_that_may_be_on_the_forge_is_remembered(state, status, commit, detail):
    task = pushing(state).task
    assert (task.status, task.push.commit, summary.detail(task)) == (status, commit, detail)


def test_nothing_is_pushed_before_the_work_is_done():
    play = GitPlay(pull_request="main")
    assert (play.answer(PUSHED), pushes.may_go_on(play.task, 0), pushes.is_on_remote(play.task)) == ("", False, False)
    assert not pushes.is_on_remote(pushing("queued").task)
    begun = pushing("begun")
    assert pushes.may_go_on(begun.task, begun.now)


@pytest.mark.parametrize(("draft", "recorded"), [("", None), ("Read it.", "Read it.")])
@pytest.mark.parametrize(("pull", "event"), [(None, "opened"), (PullRequest(7, "url"), "updated")])
def test_event_says_why_a_pull_request_is_a_draft(pull, event, draft, recorded):
    play = pushing("queued").put(pull_request=pull).then(BeginPush("head", "commit", draft), PUSHED, OPENED)
    assert play.named(f"pull-request-{event}")[0].metadata["draft"] == recorded


def test_repair_whose_push_has_failed_can_be_retried_though_its_pull_request_is_open():
    assert pushing("failed").put(pull_request=PullRequest(7, "url")).answer(AGAIN) == "retried step-reopened"


@pytest.mark.parametrize("step", [{"run": "make"}, CHECKED | {"effect": "once"}], ids=["no agent", "once"])
def test_work_with_no_step_that_may_run_again_is_never_sent_back(step):
    assert pushing("queued", step).answer(ReworkPush("head")) == "push-failed failed"
    assert pushing("for CI", step).answer(AGAIN) == "refused: nothing_to_retry"
    assert pushing("for CI", step).answer(Retry()) == "retried push-queued"
    assert "Submit a new task" in refused(pushing("queued", step, files=0), Retry()).message


def test_only_a_step_that_has_succeeded_repairs():
    assert pushes.repairer(pushing("queued").put_step(status=StepStatus.FAILED).task) is None


def test_agent_that_changed_nothing_can_try_again():
    assert pushing("queued", files=0).answer(Retry()) == "retried step-reopened"


@pytest.mark.parametrize(
    ("state", "verb", "home", "why"),
    [("for CI", AGAIN, "host", "It changes CI."), ("queued", Retry(node="b"), None, "")],
)
def test_work_goes_back_with_the_reason_and_leaves_its_host_only_for_another_node(state, verb, home, why):
    play = pushing(state).then(verb)
    assert (play.task.workspace.home, play.named("step-reopened")[0].metadata["message"]) == (home, why)


@pytest.mark.parametrize(
    ("verb", "reason"), [(Reject(), "A person rejected it."), (Reject(message="No."), "A person rejected it: No.")]
)
def test_rejection_is_the_reason(verb, reason):
    assert pushing("for CI").then(verb).task.push.reason == reason

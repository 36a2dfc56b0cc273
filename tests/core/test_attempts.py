"""Who may begin an attempt and when, what it reports on its way, and what is kept of its end."""

import pytest

from executor.core.commands import ExpireNodeWait, LiftBudgetBlock, Promote, RecordProgress, Release
from executor.core.policy import chosen_model, chosen_node, escalation_target
from executor.core.rules.verbs import Block, Pause, Resume, Tell
from executor.core.spec import Target
from executor.core.state import Ladder, Message, Options, Phase, Progress, Reason
from tests.rig.git_play import GitPlay
from tests.rig.play import AGENT, OPTIONAL, UNDOABLE, Play, needs

ONCE = {"run": "deploy"}
HOUR = 3_600_000


@pytest.mark.parametrize(("step", "model"), [(AGENT | {"model": "a/own"}, "a/own"), (AGENT, "a/tasks"), (ONCE, None)])
def test_step_has_its_own_model_or_its_tasks_and_a_command_has_none(step, model):
    play = Play({"main": step}, Options(model="a/tasks", node="gpu"))
    assert (chosen_model(play.task, play["main"]), chosen_node(play.task, play["main"])) == (model, "gpu")
    play.claim()
    assert play["main"].overrides.model is None


@pytest.mark.parametrize(
    ("step", "escalation", "configured", "target"),
    [
        (AGENT, None, Target("a/strong", "one"), Target("a/strong", "one")),
        (AGENT, Target("a/middle"), Target("a/strong"), None),
        ({"ask": "Well?", "verify": "test"}, None, Target(node="gpu"), None),
    ],
)
def test_step_escalates_once_and_a_question_never(step, escalation, configured, target):
    play = Play({"main": step}, escalate=configured).put_step(ladder=Ladder(escalation=escalation))
    play.put_step(attempts=Play().then("failed")["main"].attempts)
    assert escalation_target(play.task, play["main"], play.policy) == target


def test_escalation_waits_only_for_another_model():
    for target, wait in ((Target("a/strong"), 2000), (Target(node="gpu"), None)):
        play = Play(escalate=target, retry_on="any", retries=0).then("failed")
        assert play["main"].not_before == (play.now + wait if wait else 0)


def test_step_waits_for_its_time_and_its_backoff_unless_the_clock_has_fallen_back():
    assert not Play(options=Options(at=2_000_000)).claim()
    play = Play(retry_on="any").then("failed")
    assert not play.claim(wait=False)
    play.now -= 60_000
    assert play.claim(wait=False)


def test_attempt_that_reconciles_has_no_model_and_is_not_what_the_next_goes_on_from():
    play = Play({"main": AGENT | {"effect": "once", "reconcile": "look"}})
    play.claim()
    play.progress("main", acting="call")
    play.end("lost")
    play.then("succeeded").claim()
    assert [(one.model, one.cursor) for one in play["main"].attempts] == [("a/weak", 0), (None, 7), ("a/weak", 0)]


def test_step_that_never_ran_has_nothing_to_go_on_from():
    play = Play().put_step(progress=Progress(continues=True))
    play.claim()
    assert not play["main"].live.continues


def test_each_stage_of_an_attempt_is_audited_once():
    play = Play({"main": UNDOABLE})
    play.claim()
    stages = [
        (2, Phase.EXECUTE, None, None, ""),
        (1, Phase.EXECUTE, None, None, "attempt-prepared"),
        (1, Phase.EXECUTE, None, None, ""),
        (1, Phase.EXECUTE, "call", None, "action-started"),
        (1, Phase.EXECUTE, None, None, "action-completed"),
        (1, Phase.VERIFY, None, "first", "action-completed"),
        (1, Phase.PUBLISH, None, "what stands", "attempt-verified"),
        (1, Phase.VERIFY, None, None, "attempt-verified"),
    ]
    for attempt, phase, acting, text, event in stages:
        assert play.answer(RecordProgress("main", attempt, phase, acting, text)) == event
    assert (play["main"].output, play.task.actions) == ("what stands", 1)


@pytest.mark.parametrize(
    ("ending", "fields", "error", "used"),
    [
        ("succeeded", {}, None, 50),
        ("blocked", {"message": ""}, None, 50),
        ("lost", {"ran_until": 1_000_020}, "its own error", 20),
    ],
)
def test_what_is_kept_of_an_attempts_end(ending, fields, error, used):
    play = Play()
    play.claim()
    play.now += 50
    play.end(ending, **fields)
    assert (play["main"].attempts[0].error, play["main"].progress.time_used) == (error, used)


@pytest.mark.parametrize(
    ("ending", "given", "reason"), [("blocked", None, Reason.AGENT), ("failed", Reason.REFUSED, Reason.REFUSED)]
)
def test_step_has_its_attempts_reason_if_that_has_one(ending, given, reason):
    play = Play()
    play.attempt(ending, reason=given)
    assert play["main"].reason is reason


@pytest.mark.parametrize(
    ("step", "phase", "ending", "continues"),
    [
        (AGENT, Phase.EXECUTE, "failed", False),
        (AGENT, Phase.EXECUTE, "shutdown", True),
        (ONCE, Phase.VERIFY, "lost", True),
        (ONCE, Phase.PUBLISH, "failed", True),
    ],
)
def test_block_keeps_whatever_can_go_on(step, phase, ending, continues):
    play = Play({"main": step})
    play.claim()
    play.progress("main", acting="step" if step is ONCE else None)
    play.progress("main", phase)
    play.then(Block(message="Stop.")).end(ending)
    assert (play["main"].ladder, play.named("publish-wait")) == (Ladder(), [])
    assert (play["main"].status, play["main"].error, play["main"].progress.continues) == ("blocked", "Stop.", continues)


def test_command_that_could_not_be_started_may_be_tried_again():
    assert Play({"main": ONCE}).then("not_started")["main"].reason is Reason.RERUN


def test_reopened_step_whose_check_fails_is_retried():
    play = GitPlay().work(judged=False)
    play.attempt("failed", check_failed=True)
    assert play["main"].reason is Reason.RETRY


@pytest.mark.parametrize(("patience", "status"), [(HOUR, "ready"), (0, "failed")])
def test_limit_with_a_known_end_is_waited_out_unless_waiting_is_off(patience, status):
    play = Play(provider_wait_ms=patience)
    play.attempt("throttled", limit_resets=True, retry_after_ms=5 * HOUR)
    assert (play["main"].status, play["main"].not_before) == (status, patience and play.now + 5 * HOUR)


def test_sweep_lifts_only_the_blocks_that_it_is_about():
    play = Play({"a": AGENT, "b": AGENT, "c": OPTIONAL, "d": OPTIONAL}, failure_limit=1)
    for name, ending, reason in (
        ("a", "blocked", Reason.DAILY_BUDGET),
        ("b", "blocked", None),
        ("c", "killed", None),
        ("d", "failed", Reason.DAILY_BUDGET),
    ):
        play.attempt(ending, name, reason=reason)
    play.set(failure_limit=5)
    play.then(LiftBudgetBlock(Reason.DAILY_BUDGET), Promote())
    assert play.statuses == {"a": "ready", "b": "blocked", "c": "failed", "d": "failed"}


def on_gpu(**options):
    return Play(options=Options(node="gpu", **options), retries=0, retry_on="any")


@pytest.mark.parametrize(
    ("play", "node", "answer"),
    [
        (on_gpu(), "gpu", "node-unavailable step-failed failed"),
        (on_gpu(), "another", ""),
        (on_gpu().then("blocked"), "gpu", ""),
        (
            on_gpu(escalate=Target("a/strong")).then("failed"),
            "gpu",
            "node-unavailable execution-escalation-exhausted step-failed failed",
        ),
        (GitPlay(node="gpu").work(judged=False), "gpu", "node-unavailable step-succeeded step-reopened"),
    ],
)
def test_wait_for_a_node_ends_only_for_a_step_that_is_queued_there(play, node, answer):
    play.now += 2 * HOUR
    assert play.answer(ExpireNodeWait("main", node, 0)) == answer


@pytest.mark.parametrize(("ending", "holds_locks"), [(None, True), ("shutdown", False)])
def test_foreground_node_that_goes_takes_its_locks_along_unless_an_attempt_is_live(ending, holds_locks):
    play = Play()
    play.claim()
    play.do(Resume(owner="terminal"))
    if ending:
        play.end(ending)
    assert play.task.holds_locks
    assert play.then(Release("terminal")).task.holds_locks is holds_locks


def test_pause_is_audited_once():
    play = Play()
    assert [play.answer(Pause()) for _ in range(2)] == ["paused", ""]


def test_event_of_a_step_that_has_not_run_names_no_attempt():
    assert Play().do(Block())[0].attempt is None


def test_blocked_task_is_not_announced_again_when_another_step_changes():
    play = Play({"main": AGENT, "b": needs("main")}).then("blocked")
    assert play.answer(Tell(Message("Hello."), step="b")) == "told"


def test_last_attempt_of_a_paused_task_ends_it():
    play = Play(options=Options(require_complete=True))
    play.claim()
    play.then(Pause()).end()
    assert (play.task.status, play.task.is_moving) == ("succeeded", False)

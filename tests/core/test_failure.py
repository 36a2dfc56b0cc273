import pytest

from executor.core.commands import ExpireNodeWait, Outcome, Promote, Settle
from executor.core.log import EntryType, streak
from executor.core.policy import Policy, limits
from executor.core.rules.verbs import Block, Cancel, Retry, Unblock
from executor.core.spec import Target
from executor.core.state import Ending, Options
from tests.rig.play import AGENT, Play

STRONG = Target(model="a/strong")
RETRY, ESCALATE = "execution-tool-failure-retry", "execution-escalation-retry"
RETRIES_SPENT, ESCALATION_SPENT = "execution-tool-failure-retry-exhausted", "execution-escalation-exhausted"


def fail_until_it_stops(play, ending="failed", **fields):
    while play["main"].status == "ready":
        play.attempt(ending, **fields)
    return [attempt.model for attempt in play["main"].attempts]


@pytest.mark.parametrize(
    ("entries", "expected"),
    [
        ("tool_error", 1),
        ("tool_error tool text thinking", 1),
        ("tool_error tool_result", 0),
        ("tool_result tool_error tool tool_error", 2),
        ("tool_error tool_interrupted note prompt tool_error", 2),
        ("", 0),
    ],
)
def test_streak(entries, expected):
    assert streak(map(EntryType, reversed(entries.split()))) == expected


@pytest.mark.parametrize(
    ("ending", "fields", "status", "reason", "continues", "retries", "failures"),
    [
        ("succeeded", {"streak": 9}, "succeeded", None, False, 0, 0),
        ("cancelled", {"streak": 1}, "cancelled", None, False, 0, 0),
        ("blocked", {"reason": "auth", "streak": 1}, "blocked", "auth", True, 0, 0),
        ("throttled", {"streak": 1}, "ready", "provider_wait", True, 0, 0),
        ("paused", {"streak": 1}, "ready", None, True, 0, 0),
        ("shutdown", {"streak": 1}, "ready", None, True, 0, 0),
        ("lost", {"progressed": True}, "ready", None, True, 0, 0),
        ("lost", {"streak": 1}, "ready", "rerun", True, 0, 1),
        ("out_of_turns", {"streak": 3}, "ready", "rerun", False, 0, 1),
        ("timed_out", {}, "ready", "rerun", False, 0, 1),
        ("killed", {}, "ready", "rerun", False, 0, 1),
        ("not_started", {}, "ready", "rerun", False, 0, 1),
        ("failed", {"streak": 1}, "ready", "retry", False, 1, 0),
        ("failed", {"check_failed": True}, "ready", "retry", False, 1, 0),
        ("failed", {}, "failed", "attempt_failed", False, 0, 0),
    ],
)
def test_what_follows_an_attempt(ending, fields, status, reason, continues, retries, failures):
    play = Play(escalate=STRONG)
    play.attempt(ending, **fields)
    step = play["main"]
    assert (step.status, step.reason, step.progress.continues) == (status, reason, continues)
    assert (step.ladder.retries, step.ladder.consecutive_failures) == (retries, failures)


def test_continuing_keeps_cursor_and_time_but_a_retry_does_not():
    play = Play()
    play.claim()
    play.now += 500
    play.end("shutdown")
    play.claim()
    assert (play["main"].live.cursor, play["main"].progress.time_used) == (0, 500)
    play.end("failed", streak=1)
    play.claim()
    assert (play["main"].live.cursor, play["main"].progress.time_used) == (14, 0)


def test_late_settler_changes_nothing():
    play = Play()
    play.attempt("failed", streak=1)
    play.claim()
    before = play.task
    assert not play.do(Settle("main", 1, Outcome(Ending.FAILED, streak=1)))
    assert play.task == before


@pytest.mark.parametrize("ending", ["timed_out", "killed", "lost", "shutdown", "cancelled", "throttled", "blocked"])
def test_cut_off_once_action_has_an_unknown_outcome(ending):
    play = Play({"main": {"run": "deploy"}})
    play.attempt(ending)
    assert (play.task.status, play.error.code) == ("recovery_required", "outcome_unknown")


def test_failed_once_action_is_neither_retried_nor_escalated():
    play = Play({"main": {"run": "deploy"}}, escalate=Target(node="gpu"))
    play.attempt("failed", check_failed=True)
    assert (play.task.status, play.error.code) == ("failed", "action_failed")
    assert not play.named(RETRIES_SPENT)


def test_streak_under_the_threshold_fails_at_once_unless_any_failure_is_retried():
    assert len(fail_until_it_stops(Play(threshold=3), streak=2)) == 1
    assert len(fail_until_it_stops(Play(threshold=3), streak=3)) == 3
    assert len(fail_until_it_stops(Play(retry_on="any"))) == 3


def test_whole_ladder_and_its_events():
    play = Play(escalate=STRONG)
    assert fail_until_it_stops(play, streak=5) == ["a/weak"] * 3 + ["a/strong"]
    ladder = [(event.type[5:], event.metadata) for event in play.events if "execution" in event.type]
    retry = {"max_retries": 2, "consecutive_tool_failures": 5, "mode": "same-model"}
    target = {"has_model_target": True, "has_node_target": False, "model": "a/strong", "node": None}
    assert ladder == [
        (RETRY, retry | {"retry": 1, "not_before": "1970-01-01T00:16:42.000Z"}),
        (RETRY, retry | {"retry": 2, "not_before": "1970-01-01T00:16:46.000Z"}),
        (ESCALATE, target | {"cause": "tool_failures"}),
        (RETRIES_SPENT, {"attempts": 2, "limit": 2, "outcome": "terminal-park"}),
        (ESCALATION_SPENT, {"had_model_target": True, "had_node_target": False}),
    ]
    assert (play.error.code, play.error.message) == ("escalation_exhausted", "its own error")


def test_backoff_is_exact_and_shows_no_error():
    play = Play(backoff_ms=2500)
    play.attempt("failed", streak=1)
    assert (play["main"].status, play["main"].error, play.error) == ("ready", None, None)
    play.now += 2499
    assert not play.claim(wait=False)
    play.now += 1
    assert play.claim(wait=False)


def test_backoff_grows_to_its_cap():
    policy = Policy(backoff_ms=1000, backoff_multiplier=2.5, backoff_max_ms=10_000)
    assert [policy.backoff(n) for n in (1, 2, 3, 4, 5000)] == [1000, 2500, 6250, 10_000, 10_000]


def test_with_no_retries_the_first_streak_escalates_and_no_retry_is_called_exhausted():
    play = Play(retries=0, escalate=STRONG)
    assert fail_until_it_stops(play, streak=1) == ["a/weak", "a/strong"]
    assert (len(play.named(RETRIES_SPENT)), len(play.named(ESCALATION_SPENT))) == (0, 1)


def test_escalated_failure_without_a_streak_is_audited_even_after_escalation_is_switched_off():
    play = Play(escalate=STRONG)
    for _ in range(3):
        play.attempt("failed", streak=1)
    play.set(escalation_enabled=False)
    play.attempt("failed")
    assert (len(play.named(RETRIES_SPENT)), len(play.named(ESCALATION_SPENT))) == (0, 1)


@pytest.mark.parametrize(
    ("step", "policy"),
    [
        (AGENT, {"escalate": Target(model="a/weak")}),
        (AGENT, {"escalate": Target(node="one")}),
        (AGENT, {"escalate": STRONG, "escalation_enabled": False}),
        ({"run": "x", "effect": "repeatable"}, {"escalate": STRONG}),
    ],
)
def test_target_that_changes_nothing_is_none(step, policy):
    play = Play({"main": step}, **policy)
    assert len(fail_until_it_stops(play, streak=1)) == 3
    assert (play.error.code, len(play.named(RETRIES_SPENT))) == ("retries_exhausted", 1)


def test_retry_stays_on_its_model_when_the_setting_changes():
    play = Play()
    play.attempt("failed", streak=1)
    play.set(model="a/other")
    assert fail_until_it_stops(play, streak=1) == ["a/weak"] * 3


def test_node_target_is_for_that_node_alone_and_at_once():
    play = Play(retries=0, escalate=Target(node="gpu"))
    play.attempt("failed", streak=1)
    assert not play.claim(node="one")
    assert play.claim(node="gpu", wait=False)


@pytest.mark.parametrize(("model", "status"), [(None, "failed"), ("a/strong", "ready")])
def test_offline_target_node_is_waited_for_and_then_given_up(model, status):
    play = Play(retries=0, backoff_ms=0, escalate=Target(model, "gpu"), node_wait_ms=1000)
    play.attempt("failed", streak=1)
    play.now += 999
    assert not play.do(ExpireNodeWait("main", "gpu", 0))
    play.now += 1
    assert not play.do(ExpireNodeWait("main", "gpu", last_seen=play.now - 10))
    play.do(ExpireNodeWait("main", "gpu", 0))
    assert play["main"].status == status
    assert play.claim(node="one") if model else play.error.code == "node_unavailable"


def test_provider_wait_honours_retry_after_and_counts_from_the_last_reply():
    play = Play(provider_wait_ms=100_000)
    play.attempt("throttled", retry_after_ms=60_000)
    assert play["main"].not_before == play.now + 60_000
    play.attempt("throttled", retry_after_ms=60_000, progressed=True)
    play.attempt("throttled", retry_after_ms=60_000)
    assert play["main"].status == "ready"
    play.attempt("throttled")
    assert play.error.code == "provider_unavailable"


@pytest.mark.parametrize(("own", "tasks", "setting", "attempts"), [(None, None, 2, 2), (None, 3, 2, 3), (1, 3, 2, 1)])
def test_breaker_limit_is_the_steps_then_the_tasks_then_the_setting(own, tasks, setting, attempts):
    play = Play({"main": AGENT | {"failure_limit": own}}, Options(failure_limit=tasks), failure_limit=setting)
    assert len(fail_until_it_stops(play, "out_of_turns")) == attempts
    assert (play.task.status, play["main"].reason) == ("blocked", "breaker")
    assert not play.do(Promote())


def test_promotion_frees_under_a_higher_limit_and_keeps_the_count():
    play = Play()
    fail_until_it_stops(play, "timed_out")
    play.set(failure_limit=3)
    play.do(Promote())
    assert (play["main"].status, play["main"].ladder.consecutive_failures) == ("ready", 2)
    assert len(fail_until_it_stops(play, "timed_out")) == 3


@pytest.mark.parametrize("verb", [Unblock(), Retry()])
def test_operator_resets_the_breaker(verb):
    play = Play()
    fail_until_it_stops(play, "killed")
    play.do(verb)
    assert (play["main"].status, play["main"].ladder.consecutive_failures) == ("ready", 0)


def test_success_resets_the_breaker():
    play = Play()
    play.attempt("killed")
    play.attempt()
    assert play["main"].ladder.consecutive_failures == 0


def test_block_by_agent_or_operator_is_sticky():
    by_agent, by_operator = Play(), Play()
    by_agent.attempt("blocked", reason="agent")
    by_operator.do(Block())
    for play in (by_agent, by_operator):
        play.set(failure_limit=99)
        assert not play.do(Promote())
        play.do(Unblock())
        assert play["main"].status == "ready"


@pytest.mark.parametrize(
    ("ending", "last", "status"),
    [("out_of_turns", "a/strong", "failed"), ("timed_out", "a/strong", "failed"), ("killed", "a/weak", "blocked")],
)
def test_only_running_out_of_turns_or_time_escalates_before_tripping(ending, last, status):
    play = Play(escalate=STRONG)
    assert (fail_until_it_stops(play, ending)[-1], play["main"].status) == (last, status)
    assert [event.metadata["cause"] for event in play.named(ESCALATE)] == ["breaker"] * (status == "failed")


def test_escalation_to_a_node_is_audited_as_one():
    play = Play(escalate=Target(node="gpu"))
    fail_until_it_stops(play, streak=1)
    (begun,), (spent,) = play.named(ESCALATE), play.named(ESCALATION_SPENT)
    assert [begun.metadata[key] for key in ("has_node_target", "has_model_target", "node")] == [True, False, "gpu"]
    assert spent.metadata == {"had_model_target": False, "had_node_target": True}


@pytest.mark.parametrize(
    ("own", "options", "expected"),
    [
        ({}, Options(), ("streak", 100, 3_600_000)),
        ({}, Options(retry_on="any", max_turns=7, timeout_ms=7000), ("any", 7, 7000)),
        (
            {"retry_on": "streak", "max_turns": 3, "timeout": 3},
            Options(retry_on="any", max_turns=7, timeout_ms=7000),
            ("streak", 3, 3000),
        ),
    ],
)
def test_steps_limits_outrank_the_tasks_which_outrank_the_settings(own, options, expected):
    play = Play({"main": AGENT | own}, options)
    found = limits(play.task, play["main"], play.policy)
    assert (found.retry_on, found.max_turns, found.timeout_ms) == expected


def test_trip_of_a_step_that_may_fail_lets_the_rest_go_on():
    play = Play({"main": AGENT | {"on_failure": "continue"}, "next": AGENT | {"wants": "main"}})
    fail_until_it_stops(play, "timed_out")
    assert play.statuses == {"main": "failed", "next": "ready"}


def test_success_outranks_a_cancel_that_came_too_late():
    play = Play()
    play.claim()
    play.do(Cancel())
    play.end("succeeded")
    assert (play["main"].status, play.task.status) == ("succeeded", "cancelled")

import pytest

from executor.core import summary
from executor.core.commands import RenewApprovals
from executor.core.rules.verbs import Answer, Approve, Block, Cancel, Pause, Reconcile, Reject, Resume, Retry, Unblock
from executor.core.state import Options, Phase
from executor.core.workspace import Revision
from tests.rig.play import AGENT, OPTIONAL, UNDOABLE, Play, needs, refused


def test_needs_are_required_and_wants_are_only_waited_for():
    play = Play({"a": OPTIONAL, "b": needs("a"), "c": needs("b"), "d": AGENT | {"wants": "a"}})
    assert play.statuses == {"a": "ready", "b": "pending", "c": "pending", "d": "pending"}
    play.fail("a")
    assert play.statuses == {"a": "failed", "b": "skipped", "c": "skipped", "d": "ready"}
    assert play["c"].reason == "upstream_failed"
    play.succeed("d")
    assert (play.task.status, play.complete) == ("succeeded", False)


def test_require_complete_turns_partial_into_failed():
    play = Play({"a": OPTIONAL}, Options(require_complete=True))
    play.fail("a")
    assert (play.task.status, play.error.code) == ("failed", "incomplete")


def test_false_condition_skips_its_branch_and_keeps_the_task_complete():
    steps = {
        "a": AGENT,
        "b": needs("a", when='steps.a.output == "go"'),
        "c": needs("b"),
        "join": AGENT | {"wants": "c"},
    }
    play = Play(steps)
    play.succeed("a", "join", text="stop")
    assert [play[name].reason for name in "bc"] == ["condition", "condition"]
    assert play.complete


def test_condition_is_decided_once():
    play = Play({"main": AGENT | {"when": "true"}})
    play.attempt("failed", streak=1)
    play.attempt()
    assert len(play.named("condition-decided")) == 1


def test_halt_waits_for_a_running_sibling_and_closes_gates():
    play = Play({"bad": AGENT, "slow": AGENT, "later": needs("slow"), "gate": {"run": "x", "approval": "Go?"}})
    play.claim("slow")
    play.fail("bad")
    assert (play.task.status, play.error) == ("running", None)
    assert [play[name].reason for name in ("later", "gate")] == ["halted", "halted"]
    assert refused(play, Approve()).code == "not_waiting"
    play.end("succeeded", "slow", text="result")
    assert (play.task.status, play["slow"].output, play.error.step) == ("failed", "result", "bad")


def test_sibling_that_blocks_after_a_halt_does_not_hold_up_the_undoing():
    play = Play({"a": UNDOABLE, "bad": AGENT, "slow": AGENT})
    play.succeed("a")
    play.claim("slow")
    play.fail("bad")
    play.end("blocked", "slow")
    assert (play["slow"].reason, play["a"].job) == ("halted", "undo")


def test_status_ranks_unknown_then_moving_then_people():
    play = Play({"ask": {"ask": "?"}, "work": AGENT, "deploy": {"run": "x"}})
    assert play.task.status == "queued"
    play.attempt("lost", "deploy")
    assert play.task.status == "recovery_required"
    play.do(Reconcile(applied=True))
    play.succeed("work")
    assert play.task.status == "waiting"


def test_retry_keeps_succeeded_steps_and_resets_counters_and_skips():
    play = Play({"a": AGENT, "b": needs("a", escalate="a/strong", retries=0), "c": needs("b")})
    play.succeed("a")
    play.attempt("failed", "b", streak=1)
    play.fail("b")
    play.do(Retry(model="a/third"))
    assert (play.statuses, play["b"].ladder.escalation) == ({"a": "succeeded", "b": "ready", "c": "pending"}, None)
    play.claim("b")
    assert (play["b"].live.number, play["b"].live.model) == (3, "a/third")


def consumer_in(state):
    when = {"when": 'steps.p.status == "succeeded"'} if state == "skipped by when" else {}
    play = Play({"p": OPTIONAL, "c": OPTIONAL | {"wants": "p", "prepare": "x", "verify": "y"} | when})
    play.fail("p")
    if state not in ("not begun", "skipped by when"):
        play.claim("c")
    if state.startswith("past prepare"):
        play.progress("c")
    if state.endswith("in verify"):
        play.progress("c", Phase.VERIFY)
    if "failed" in state or "backing off" in state:
        play.end("failed", "c", streak=int("backing off" in state))
    elif "blocked" in state or "succeeded" in state:
        play.end(state.rpartition(" ")[2], "c")
    return play


@pytest.mark.parametrize(
    ("state", "producer", "consumer"),
    [
        ("not begun", "ready", "pending"),
        ("failed in prepare", "ready", "pending"),
        ("backing off in prepare", "ready", "pending"),
        ("past prepare, failed in execute", "failed", "ready"),
        ("past prepare, failed in verify", "failed", "ready"),
    ],
)
def test_retry_resets_a_producer_only_if_its_consumer_has_not_gone_ahead(state, producer, consumer):
    play = consumer_in(state)
    play.do(Retry())
    assert play.statuses == {"p": producer, "c": consumer}
    assert [notice.code for notice in play.task.warnings] == ["retry_skipped"] * (producer == "failed")


@pytest.mark.parametrize(
    "state",
    [
        "in prepare",
        "past prepare",
        "past prepare, backing off",
        "past prepare, blocked",
        "past prepare, succeeded",
        "skipped by when",
    ],
)
def test_retry_resets_nothing_behind_a_consumer_that_went_ahead(state):
    error = refused(consumer_in(state), Retry())
    assert error.code == "nothing_to_retry"
    assert '"c" went ahead' in error.message


def test_retry_never_completes_a_task_whose_consumer_missed_a_skipped_step():
    play = Play({"p": OPTIONAL, "x": needs("p"), "c": AGENT | {"wants": "x"}, "other": AGENT})
    play.fail("p")
    play.succeed("c")
    play.fail("other")
    play.do(Retry())
    play.succeed("other")
    assert (play.task.status, play.complete, play["p"].status, play["x"].status) == (
        "succeeded",
        False,
        "failed",
        "skipped",
    )
    assert refused(play, Retry()).code == "nothing_to_retry"


@pytest.mark.parametrize(
    ("dead", "ending", "code", "status", "failures"),
    [
        (True, "succeeded", 0, "succeeded", 0),
        (True, "failed", 1, "ready", 1),
        (False, "failed", 1, "recovery_required", 0),
        (True, "failed", 2, "recovery_required", 0),
        (True, "lost", None, "recovery_required", 0),
    ],
)
def test_reconcile_command(dead, ending, code, status, failures):
    play = Play({"main": {"run": "deploy", "reconcile": "check"}})
    play.attempt("lost", proven_dead=dead)
    assert (play["main"].status, play["main"].job) == ("ready", "reconcile")
    play.attempt(ending, exit_code=code)
    assert (play["main"].status, play["main"].ladder.consecutive_failures) == (status, failures)


def test_cancelled_action_that_did_not_happen_does_not_run_again():
    play = Play({"main": {"run": "deploy", "reconcile": "check"}})
    play.claim()
    play.progress("main", acting="step")
    play.do(Cancel())
    play.end("cancelled")
    play.attempt("failed", exit_code=1)
    assert play.task.status == "cancelled"


def test_unknown_outcome_survives_pause_and_resume():
    play = Play({"main": {"run": "deploy"}})
    play.attempt("timed_out")
    for verb in (Pause(), Resume()):
        play.do(verb)
        assert (play.task.status, play["main"].reason) == ("recovery_required", "outcome_unknown")
    assert not play.claim()
    assert refused(play, Retry()).code == "nothing_to_retry"


def unwinding():
    play = Play(
        {
            "a": UNDOABLE,
            "b": UNDOABLE | {"needs": "a"},
            "between": needs("b"),
            "c": UNDOABLE | {"needs": "between", "verify": "no"},
        }
    )
    play.succeed("a", "b", "between")
    play.claim("c")
    play.progress("c", acting="step")
    play.progress("c", Phase.VERIFY)
    play.end("failed", "c", check_failed=True)
    return play


def test_undo_goes_newest_first_and_covers_a_step_that_failed_its_check():
    play = unwinding()
    for name in "cba":
        assert (play.task.status, [s.id for s in play.task.steps.values() if s.status == "ready"]) == (
            "running",
            [name],
        )
        play.succeed(name)
    assert (play.task.status, play.error.step) == ("failed", "c")


def test_retry_reruns_undone_steps_in_their_order():
    play = unwinding()
    assert refused(play, Retry()).code == "undo_unfinished"
    play.succeed("c", "b", "a")
    play.do(Retry())
    for name in "abc":
        assert [step.id for step in play.task.steps.values() if step.status == "ready"] == [name]
        play.succeed(name)
    assert play.complete


@pytest.mark.parametrize("ending", ["failed", "lost"])
def test_undo_that_fails_stops_the_rest_until_reconciled(ending):
    play = unwinding()
    play.attempt(ending, "c")
    assert (play.task.status, play.error.step, play["b"].status) == ("recovery_required", "c", "succeeded")
    play.do(Reconcile(applied=True))
    assert (play["c"].status, play["b"].status) == ("undone", "ready")


def test_no_undo_starts_while_an_outcome_is_unknown_and_cancel_undoes_nothing():
    play = Play({"a": UNDOABLE, "doubt": {"run": "x"}, "bad": AGENT})
    play.succeed("a")
    play.attempt("lost", "doubt")
    play.fail("bad")
    assert play["a"].status == "succeeded"
    play.do(Reconcile(applied=False))
    assert play["a"].job == "undo"
    play.do(Cancel())
    assert (play.task.status, play["a"].status) == ("cancelled", "succeeded")


GATED = {"run": "ship", "approval": "Ship?", "effect": "repeatable"}


def test_approval_is_asked_again_when_the_tree_changes():
    play = Play({"main": GATED, "edit": AGENT})
    shown = play["main"].gate.digest
    play.succeed("edit", revision=Revision("head", "tree"))
    assert refused(play, Approve(digest=shown)).code == "approval_changed"
    play.do(Approve(digest=play["main"].gate.digest))
    assert play["main"].status == "ready"


def test_approval_expires_without_failing_and_one_given_in_time_stands():
    play = Play({"main": GATED})
    play.now += play.policy.approval_expiry_ms
    assert refused(play, Approve()).code == "approval_expired"
    play.do(RenewApprovals())
    play.do(Approve())
    play.now += 2 * play.policy.approval_expiry_ms
    play.attempt("failed", check_failed=True)
    play.attempt()
    assert (play.task.status, len(play.named("approval-requested"))) == ("succeeded", 2)


def test_approval_is_checked_again_after_an_interruption_before_the_action():
    play = Play({"main": {"run": "ship", "approval": "Ship?", "prepare": "x"}})
    play.do(Approve())
    play.claim()
    play.end("shutdown", revision=Revision("head", "other tree"))
    assert play.task.status == "waiting"


def test_second_gate_in_a_row_is_announced():
    play = Play({"ask": {"ask": "?"}, "main": GATED | {"needs": "ask"}})
    play.do(Answer(value="x"))
    assert len(play.named("waiting")) == 2


def test_once_action_is_not_run_again_after_a_block_or_a_failed_start_that_came_too_late():
    blocked = Play({"main": {"run": "ship", "verify": "x"}})
    blocked.claim()
    blocked.progress("main", acting="step")
    blocked.progress("main", Phase.VERIFY)
    blocked.do(Block())
    blocked.end("failed", check_failed=True)
    agent = Play({"main": AGENT | {"effect": "once"}})
    agent.claim()
    agent.progress("main", acting="call")
    agent.end("not_started")
    assert (blocked.task.status, agent.task.status) == ("failed", "failed")


def test_retry_on_a_node_takes_both_failed_and_queued_steps():
    play = Play({"bad": OPTIONAL, "queued": AGENT})
    play.fail("bad")
    play.do(Retry(node="gpu", timeout=5))
    assert (
        [(step.status, step.overrides.node) for step in play.task.steps.values()],
        play["bad"].overrides.timeout_ms,
    ) == ([("ready", "gpu")] * 2, 5)


def test_reject_fails_the_step():
    play = Play({"main": GATED})
    play.do(Reject(message="not today"))
    assert (play.error.code, play.error.message) == ("rejected", "Rejected: not today")


def test_answer_must_be_a_choice_and_is_checked_by_verify():
    play = Play({"main": {"ask": "Done?", "choices": ["yes", "no"], "verify": "check"}})
    assert refused(play, Answer(value="maybe")).code == "invalid_answer"
    play.do(Answer(value=" YES "))
    play.attempt("failed", check_failed=True)
    assert play.task.status == "waiting"
    play.do(Answer(value="yes"))
    play.attempt()
    assert play["main"].output == "yes"


@pytest.mark.parametrize("verb", [Approve(), Answer(value="x"), Unblock(), Retry()])
def test_paused_task_refuses_verbs_and_starts_nothing(verb):
    play = Play({"main": AGENT, "gate": GATED, "ask": {"ask": "?"}, "held": AGENT})
    play.do(Block(step="held"))
    play.do(Pause())
    assert refused(play, verb).code == "task_paused"
    assert not play.claim()


def test_verb_that_could_mean_two_steps_asks_which():
    assert refused(Play({"a": GATED, "b": GATED}), Approve()).code == "ambiguous_step"


@pytest.mark.parametrize(
    "change", [{"run": "other"}, {"env": {"A": "other"}}, {"undo": "other"}, {"approval": "Other?"}]
)
def test_approvals_digest_covers_all_that_is_shown(change):
    step = {"run": "ship", "env": {"A": "1"}, "undo": "unship", "approval": "Ship?"}
    first, same, changed = (Play({"main": one})["main"].gate.digest for one in (step, step, step | change))
    assert first == same != changed


@pytest.mark.parametrize("halts_first", [True, False])
@pytest.mark.parametrize(("ending", "status"), [("shutdown", "ready"), ("throttled", "skipped")])
def test_only_an_attempt_that_was_interrupted_may_finish_after_a_halt(halts_first, ending, status):
    play = Play({"main": AGENT, "b": AGENT})
    play.claim()
    for step in ("b", "main") if halts_first else ("main", "b"):
        play.fail("b") if step == "b" else play.end(ending)
    assert play["main"].status == status


def test_step_behind_one_that_a_halt_skipped_is_skipped_for_the_halt():
    play = Play({"main": AGENT, "b": AGENT, "c": needs("b")}).then("failed")
    assert play["c"].reason == "halted"


def test_step_that_a_condition_skipped_holds_up_none_that_is_only_behind_it():
    play = Play({"main": AGENT, "b": AGENT | {"when": "false"}, "c": needs("main")}).put(behind={"c": ("b",)})
    assert play.then("succeeded")["c"].status == "ready"


def test_step_that_failed_and_was_undone_counts_as_failed():
    play = Play({"a": UNDOABLE, "main": UNDOABLE | {"needs": ["a"], "verify": "test"}, "c": needs("main")})
    play.succeed("a")
    play.claim()
    play.progress("main", Phase.VERIFY)
    play.end("failed")
    play.succeed("main", "a")
    assert summary.counts(play.task) == {"undone": 1, "failed": 1, "skipped": 1}

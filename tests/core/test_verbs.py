import pytest

from executor.core.commands import ExpireNodeWait
from executor.core.rules.verbs import Answer, Block, Cancel, Pause, Reconcile, Resume, Retry, Unblock
from executor.core.spec import Target
from tests.rig.play import AGENT, UNDOABLE, Play, needs, refused

ONCE = AGENT | {"effect": "once"}


def in_a_writing_call(**keys):
    play = Play({"main": ONCE | keys})
    play.claim()
    play.progress("main", acting="call")
    return play


@pytest.mark.parametrize("verb", [Cancel(), Pause(), Resume(), Block()])
def test_ended_task_refuses_verbs(verb):
    play = Play()
    play.succeed("main")
    assert refused(play, verb).code == "task_ended"


def test_cancel_is_recorded_once_and_is_final():
    play = Play({"broken": AGENT, "slow": AGENT})
    play.claim("slow")
    play.fail("broken")
    assert play.do(Cancel())
    assert not play.do(Cancel())
    assert refused(play, Retry()).code == "nothing_to_retry"


@pytest.mark.parametrize("verb", [Cancel(), Block()])
def test_action_does_not_start_once_it_is_told_to_stop(verb):
    play = Play({"main": {"run": "deploy"}})
    play.claim()
    play.do(verb)
    assert not play.progress("main", acting="step")
    assert not play["main"].effect.acted


def test_block_of_a_live_attempt_outranks_its_retry():
    play = Play()
    play.claim()
    play.do(Block(message="Wait for me."))
    play.end("failed", streak=3)
    assert (play["main"].status, play["main"].reason, play["main"].ladder.retries) == ("blocked", "operator", 0)
    assert "`unblock`" in refused(play, Retry()).message


def test_block_outlasts_an_unknown_outcome():
    play = in_a_writing_call()
    play.do(Block())
    play.end("killed")
    play.do(Reconcile(applied=False))
    assert (play["main"].status, play["main"].reason) == ("blocked", "operator")


def test_block_takes_a_pending_step_only_by_name():
    play = Play({"a": AGENT, "b": needs("a")})
    play.do(Block())
    assert play.statuses == {"a": "blocked", "b": "pending"}
    play.do(Block(step="b"))
    assert play["b"].status == "blocked"


def test_unblock_with_a_model_starts_a_fresh_conversation_on_it():
    play = Play()
    play.attempt("blocked")
    play.do(Unblock(model="a/strong"))
    play.claim()
    assert (play["main"].live.model, play["main"].live.continues) == ("a/strong", False)


def test_agent_that_has_begun_its_action_keeps_its_model():
    play = in_a_writing_call()
    play.progress("main")
    play.end("blocked")
    assert refused(play, Unblock(model="a/strong")).code == "action_begun"


def test_budget_can_be_raised_before_it_blocks_but_not_for_a_missing_group():
    play = Play()
    play.do(Unblock(max_cost=5))
    assert play.task.options.max_cost == 5
    assert refused(play, Unblock(group_max_cost=5)).code == "no_group"


@pytest.mark.parametrize("applied", [True, False])
def test_agent_goes_on_in_its_conversation_after_its_call_is_reconciled(applied):
    play = in_a_writing_call()
    play.end("killed")
    assert play.task.status == "recovery_required"
    play.do(Reconcile(applied=applied))
    assert play["main"].status == "ready"
    play.claim()
    assert (play["main"].live.continues, play["main"].progress.acting, play["main"].effect.acted) == (True, None, True)


def test_action_that_did_happen_is_still_verified():
    play = Play({"main": {"run": "deploy", "verify": "check"}})
    play.attempt("killed")
    play.do(Reconcile(applied=True))
    assert (play["main"].status, play["main"].progress.phase) == ("ready", "verify")


def test_reconcile_command_runs_again_after_a_shutdown():
    play = Play({"main": {"run": "deploy", "reconcile": "look"}})
    play.attempt("killed")
    play.attempt("shutdown")
    assert (play["main"].status, play["main"].job) == ("ready", "reconcile")


def test_cancelled_action_that_did_not_happen_spends_no_breaker():
    play = Play({"main": {"run": "deploy", "reconcile": "look"}}, failure_limit=1)
    play.attempt("killed")
    play.do(Cancel())
    play.attempt("failed", exit_code=1)
    assert play.statuses == {"main": "cancelled"}


@pytest.mark.parametrize(("ending", "reason"), [("failed", "undo_failed"), ("killed", "undo_interrupted")])
def test_undo_that_failed_is_told_from_one_that_was_cut_off(ending, reason):
    play = Play({"main": UNDOABLE, "next": needs("main")})
    play.succeed("main")
    play.fail("next")
    play.attempt(ending)
    assert play["main"].reason == reason


def test_halt_leaves_a_queued_reconcile_command_to_run():
    play = Play({"main": {"run": "deploy", "reconcile": "look"}, "other": AGENT})
    play.attempt("killed")
    play.fail("other")
    assert (play["main"].status, play["main"].job) == ("ready", "reconcile")


def test_resume_needs_a_pause_unless_it_takes_the_task_to_the_foreground():
    play = Play()
    assert refused(play, Resume()).code == "not_paused"
    play.do(Resume(owner="terminal"))
    assert play.task.owner == "terminal"
    assert refused(play, Resume(owner="another")).code == "not_paused"


def test_time_spent_paused_is_not_spent_waiting_for_a_node():
    play = Play(retries=0, escalate=Target(None, "gpu"), node_wait_ms=1000)
    play.attempt("failed", streak=1)
    play.do(Pause())
    play.now += 5000
    assert not play.do(ExpireNodeWait("main", "gpu", 0))
    play.do(Resume())
    assert not play.do(ExpireNodeWait("main", "gpu", 0))
    play.now += 1000
    assert play.do(ExpireNodeWait("main", "gpu", 0))


def test_unknown_outcome_whose_node_stays_offline_waits_for_a_person():
    play = Play({"main": {"run": "deploy", "reconcile": "look", "node": "gpu"}}, node_wait_ms=0)
    play.attempt("lost")
    play.do(ExpireNodeWait("main", "gpu", 0))
    assert play.task.status == "recovery_required"


def test_retry_moves_a_queued_step_to_another_node_and_model():
    play = Play()
    play.attempt("shutdown")
    play.do(Retry(node="gpu", model="a/strong"))
    play.claim()
    attempt = play["main"].live
    assert (attempt.node, attempt.model, attempt.continues) == ("gpu", "a/strong", False)


def test_retry_of_a_failed_step_on_a_node_frees_the_task_from_its_host():
    play = Play()
    play.fail("main")
    play.do(Retry(node="gpu"))
    assert (play.task.workspace.home, play.task.workspace.may_be_left) == (None, True)


def test_retry_does_not_repeat_the_action_of_a_step_that_was_halted_before_its_check():
    play = Play({"main": {"run": "deploy", "verify": "check"}, "other": AGENT})
    play.attempt("killed")
    play.do(Reconcile(applied=True))
    play.do(Block(step="main"))
    play.fail("other")
    assert play["main"].reason == "halted"
    play.do(Retry())
    assert (play["main"].status, play["main"].progress.phase) == ("ready", "verify")


def test_answer_that_is_too_long_is_refused():
    play = Play({"main": {"ask": "Which?"}})
    assert refused(play, Answer(value="x" * 100_001)).code == "too_large"
    assert play.do(Answer(value="x" * 100_000))

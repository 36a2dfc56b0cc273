from dataclasses import replace

import pytest

from executor.core import summary
from executor.core.commands import ExpireNodeWait, RenewApprovals
from executor.core.kinds import StepKind
from executor.core.rules import gates
from executor.core.rules.verbs import Answer, Approve, Block, Cancel, Pause, Reconcile, Reject, Resume, Retry, Unblock
from executor.core.spec import StepSpec, Target
from executor.core.state import Effect, Options, Phase, Progress
from tests.rig.play import AGENT, UNDOABLE, Play, needs, refused, workflow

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


GATED = {"run": "go", "approval": "Go?"}
QUESTION = {"ask": "Well?"}


def running():
    play = Play()
    play.claim()
    return play


@pytest.mark.parametrize(
    ("play", "verb", "words"),
    [
        (Play(), Block(step="mian"), 'Did you mean "main"?'),
        (Play(), Block(step="x"), "It has: main."),
        (Play(), Unblock(step="main"), 'No step is blocked: "main" is ready. See `executor why t`.'),
        (Play({"a": QUESTION, "b": AGENT}), Approve(), "Use `executor answer t VALUE`."),
        (Play({"a": GATED}), Answer("yes"), "Use `executor approve t` or `reject`."),
        (Play({"a": QUESTION, "b": AGENT}), Approve(step="b"), '"b" is ready. See `executor why t`.'),
        (Play().then("blocked"), Approve(), "the task is blocked. See `executor why t`."),
        (Play().then("failed"), Pause(), "To run its failed steps again: `executor retry t`."),
        (Play().then("succeeded"), Pause(), "has already ended (succeeded)."),
        (Play().then("succeeded"), Unblock(max_cost=1), "the task is succeeded. See `executor why t`."),
        (Play().then(Cancel()), Retry(), "Submit it again."),
        (Play().then(Cancel()).put(key="k"), Retry(), "Submit it again, with another key."),
        (Play(), Retry(), "No step has failed or tripped its breaker."),
        (Play().then("blocked"), Retry(node="b"), "goes on with `unblock`; see `executor why t`."),
        (Play(), Unblock(group_max_tokens=1), "--max-cost or --max-total-tokens."),
        (running().then(Cancel()), Block(), "the task is running. See `executor why t`."),
        (Play({"main": {"run": "go"}}).then("killed"), Block(), "is recovery_required. See `executor why t`."),
        (
            Play({"main": {"run": "go", "reconcile": "look"}}).then("killed"),
            Block(),
            "is queued. See `executor why t`.",
        ),
        (
            Play({"a": {"loop": {"max": 1, "steps": {"b": AGENT}}}}),
            Block(step="a"),
            "is running. See `executor why t`.",
        ),
        (
            Play({"main": AGENT, "b": AGENT}).then("succeeded"),
            Block(step="main"),
            "is succeeded. See `executor why t`.",
        ),
        (Play({"a": AGENT, "b": AGENT}).then(Block()), Unblock(message="Go."), "Name one with --step."),
        (
            Play({"main": {"run": "go", "reconcile": "look"}}).then("killed", "failed"),
            Reconcile(True, attempt=2),
            'It is attempt 1 of "main" whose outcome is unknown. See `executor why t`.',
        ),
    ],
)
def test_refusal_says_why_and_what_to_do(play, verb, words):
    assert refused(play, verb).message.endswith(words)


def test_each_verb_finds_its_own_gate():
    play = Play({"a": GATED, "b": QUESTION}).then(Approve(), Answer("yes"))
    assert play.statuses == {"a": "ready", "b": "succeeded"}


def test_cancel_leaves_steps_that_have_ended():
    assert Play({"main": AGENT, "b": AGENT}).then("succeeded", Cancel()).statuses == {
        "main": "succeeded",
        "b": "cancelled",
    }


def test_resume_restarts_the_wait_of_queued_steps_alone():
    play = Play({"main": AGENT, "b": AGENT}).then("succeeded", Pause())
    play.now += 1
    assert [play.now - step.since for step in play.then(Resume()).task.steps.values()] == [1, 0]


@pytest.mark.parametrize(
    ("given", "expected"),
    [({"max_cost": 5}, (5, 100)), ({"max_total_tokens": 500}, (1, 500)), ({"group_max_cost": 5}, (1, 100))],
)
def test_unblock_sets_the_budgets_that_it_is_given_and_goes_on(given, expected):
    play = Play(options=Options(max_cost=1, max_total_tokens=100)).put(group="night").then("blocked", Unblock(**given))
    assert (play.task.options.max_cost, play.task.options.max_total_tokens, play.task.status) == (*expected, "queued")
    assert play.named("budget-set")[0].metadata == given


@pytest.mark.parametrize(
    ("block", "message", "notes"), [("blocked", "Go.", ["Go."]), ("blocked", None, []), (Block(), "Go.", [])]
)
def test_words_of_an_unblock_join_a_conversation_that_goes_on(block, message, notes):
    play = Play().then(block)
    play.notes.clear()
    assert play.then(Unblock(message=message)).notes == notes


def test_unblock_takes_all_blocked_steps_and_gives_a_model_only_to_agents():
    play = Play({"a": AGENT, "b": {"run": "go"}}).then(Block(), Unblock(model="a/b"))
    assert [(step.status, step.overrides.model) for step in play.task.steps.values()] == [
        ("ready", "a/b"),
        ("ready", None),
    ]


def test_model_of_an_unblock_replaces_that_of_the_escalation():
    play = Play(escalate=Target("a/strong"), retries=0, retry_on="any").then("failed", "blocked", Unblock(model="a/b"))
    assert play["main"].ladder.escalation == Target("a/b")


@pytest.mark.parametrize(
    ("progress", "given", "phase", "new_prepare"),
    [
        (Progress(Phase.EXECUTE), {"verify": "new"}, "execute", False),
        (Progress(Phase.EXECUTE, text="Done."), {"verify": "new"}, "verify", False),
        (Progress(Phase.PUBLISH), {"prepare": "new"}, "verify", True),
        (Progress(Phase.VERIFY, new_prepare=True), {"verify": "new"}, "verify", True),
    ],
)
def test_new_commands_are_tried_on_work_that_is_done(progress, given, phase, new_prepare):
    play = Play().then("blocked").put_step(progress=progress).then(Unblock(**given))
    assert (play["main"].progress.phase, play["main"].progress.new_prepare) == (phase, new_prepare)


@pytest.mark.parametrize(
    ("verbs", "expected"),
    [
        ([], ("set up", "test", ("prepare", "verify"))),
        ([Unblock(prepare="new")], ("new", "test", ("verify",))),
        ([Unblock(verify="new"), Block(), Unblock(max_turns=5)], ("set up", "new", ("prepare",))),
    ],
)
def test_operators_command_replaces_the_projects_and_lasts(verbs, expected):
    play = Play().then(Block())
    play.put(workflow=play.task.workflow.with_checks("set up", "test", from_project=True)).then(*verbs)
    spec = play.task.spec("main")
    assert (spec.prepare, spec.verify, spec.from_project) == expected


@pytest.mark.parametrize("from_project", [False, True])
def test_commands_of_a_task_go_to_each_agent_step_that_has_none(from_project):
    inner = {"a": AGENT | {"prepare": "own"}, "b": AGENT | {"verify": "own"}, "c": {"run": "go"}}
    flow = workflow({"all": {"loop": {"max": 1, "steps": inner}}}).with_checks(
        "given", "given", from_project=from_project
    )
    found = [(spec.prepare, spec.verify, spec.from_project) for spec in flow.walk()[1:]]
    assert found == [
        ("own", "given", ("verify",) * from_project),
        ("given", "own", ("prepare",) * from_project),
        (None, None, ()),
    ]


@pytest.mark.parametrize(("applied", "status"), [(True, "undone"), (False, "succeeded")])
def test_person_says_whether_an_undo_has_happened(applied, status):
    play = Play({"main": UNDOABLE, "b": needs("main")}).then("succeeded").then("failed", step="b").then("killed")
    assert play.then(Cancel(), Reconcile(applied))["main"].status == status


@pytest.mark.parametrize(
    ("step", "value", "output"),
    [(QUESTION, "Any words.", "Any words."), (QUESTION | {"choices": ["yes", "no"]}, " YES", "yes")],
)
def test_answer_is_stored_as_its_choice(step, value, output):
    play = Play({"main": step}).then(Answer(value))
    assert (play["main"].progress.text, play.named("answered")[0].metadata["value"]) == (output, output)
    assert summary.output(play.task) == output


def test_task_has_an_output_only_if_its_last_step_has_succeeded():
    play = Play()
    play.claim()
    play.progress("main", Phase.VERIFY, text="Done.", choice="yes")
    assert summary.output(play.task) is None
    play.end()
    assert summary.output(play.task) == "yes"


def test_rejection_with_no_words_still_has_an_error():
    assert Play({"main": GATED}).then(Reject())["main"].error == "Rejected."


@pytest.mark.parametrize(
    ("step", "shown"),
    [({"run": "echo '{{ 1 + 1 }}'"}, "echo '{{ 1 + 1 }}'"), ({"agent": "Add {{ 1 + 1 }}."}, "Add 2.")],
)
def test_approval_shows_the_body_as_it_will_be_used(step, shown):
    play = Play({"main": GATED})
    play.put(
        workflow=replace(play.task.workflow, steps={"main": StepSpec(StepKind(*step), *step.values(), approval="Go?")})
    )
    assert gates.approval_gate(play.task, play["main"], 0).command == shown


@pytest.mark.parametrize(
    ("step", "phase", "acted", "granted", "expected"),
    [
        (GATED, Phase.PREPARE, False, None, ("first", "prepare")),
        (GATED, Phase.EXECUTE, False, "earlier", ("changed", "prepare")),
        (GATED, Phase.VERIFY, True, "earlier", (None, "verify")),
        (GATED, Phase.VERIFY, True, None, ("first", "verify")),
        (GATED | {"effect": "repeatable"}, Phase.PREPARE, False, "earlier", ("changed", "prepare")),
        (GATED | {"effect": "repeatable"}, Phase.EXECUTE, False, "earlier", (None, "execute")),
        (AGENT | {"approval": "Go?", "effect": "once"}, Phase.EXECUTE, False, "earlier", (None, "execute")),
    ],
)
def test_approval_stands_once_the_step_has_begun(step, phase, acted, granted, expected):
    play = Play({"main": step}).then(Block())
    play.put_step(progress=Progress(phase), effect=Effect(granted, acted)).events.clear()
    causes = [event.metadata["cause"] for event in play.then(Unblock()).named("approval-requested")]
    assert (next(iter(causes), None), play["main"].progress.phase) == expected


def test_approval_after_an_attempt_is_asked_for_as_a_changed_one_and_a_question_is_never_renewed():
    play = Play({"main": GATED, "b": QUESTION}).then(Approve())
    play.claim()
    play.end("unapproved")
    assert play.named("approval-requested")[-1].metadata["cause"] == "changed"
    play.now += play.policy.approval_expiry_ms
    assert [event.step for event in play.do(RenewApprovals())] == ["main"]

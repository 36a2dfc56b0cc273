"""What each command and verb does to a landing in each of its states."""

from dataclasses import replace

import pytest

from executor.core import judgement, summary
from executor.core.commands import (
    FreeLanding,
    HoldLanding,
    OfferLanding,
    RecordLanded,
    RepairLanding,
    ReturnLanding,
    TakeLanding,
)
from executor.core.evidence import Level, Runs, Standard
from executor.core.landing import Hold, Landing, Offer
from executor.core.rules.verbs import Approve, Block, Cancel, Land, Pause, Reject, Resume, Retry, Unblock
from executor.core.state import Notice, StepStatus
from executor.core.workspace import Onto
from tests.rig.git_play import CHECKED, GitPlay
from tests.rig.play import Play, refused

STRAYS = Notice("stray_files", "It has a key.")
TAKE = TakeLanding("ours")
OFFER = OfferLanding("ours", Offer("tip", "batch", "commit"))
REPAIR = RepairLanding("ours", "It conflicts.", "tip", "the output", ("witness",))
LANDED = RecordLanded("night", "commit")
RED = HoldLanding("ours", Hold.TARGET, "It is red.", "tip")
FOR_A_PERSON = HoldLanding("ours", Hold.PERSON, "Read it.")
STATES = {
    "queued": [],
    "paused": [Pause()],
    "checking": [TAKE],
    "checking, paused": [TAKE, Pause()],
    "offered": [TAKE, OFFER],
    "offered, paused": [TAKE, OFFER, ReturnLanding("ours"), Pause()],
    "offered, held": [TAKE, OFFER, RED],
    "held": [TAKE, FOR_A_PERSON],
    "red": [TAKE, RED],
    "obstructed": [TAKE, HoldLanding("ours", Hold.OBSTACLE, "A file is in the way.")],
    "repairing": [TAKE, REPAIR],
    "repair blocked": [TAKE, REPAIR, "blocked"],
    "repair failed": [TAKE, REPAIR, "failed"],
    "landed": [TAKE, OFFER, LANDED],
    "failed": [TAKE, FOR_A_PERSON, Reject()],
    "cancelled": [Cancel()],
}


def submitted(state, steps=None):
    """With --land, so that the landing decides the task's status."""
    return GitPlay(steps, land="night").work().then(*STATES[state])


def landed_later(state):
    """By the verb, after the task had succeeded."""
    return GitPlay().work().then(Land("night"), *STATES[state])


@pytest.mark.parametrize(
    ("state", "landing", "task"),
    [
        ("queued", "queued", "queued"),
        ("paused", "queued", "paused"),
        ("checking", "checking", "running"),
        ("held", "held", "waiting"),
        ("repairing", "repairing", "queued"),
        ("repair blocked", "held", "blocked"),
        ("repair failed", "failed", "failed"),
        ("landed", "landed", "succeeded"),
        ("failed", "failed", "failed"),
        ("cancelled", "failed", "cancelled"),
    ],
)
def test_status_follows_the_landing_unless_the_task_had_succeeded_before(state, landing, task):
    play = submitted(state)
    assert (play.task.landing.status, play.task.status) == (landing, task)
    assert play.task.is_moving is (task in ("queued", "running"))
    if state != "paused":
        later = landed_later(state).task
        assert (later.landing.status, later.status) == (landing, "succeeded")
        assert (later.is_over, later.is_moving) == (landing in ("landed", "failed"), task in ("queued", "running"))
        assert (judgement.standing(later) is None) is (state == "repairing")


@pytest.mark.parametrize(
    ("state", "command", "answer"),
    [
        ("queued", TAKE, "landing-started"),
        ("checking", TakeLanding("theirs"), ""),
        ("held", TAKE, ""),
        ("paused", TAKE, ""),
        ("offered, paused", TAKE, "landing-started"),
        ("checking", ReturnLanding("ours"), "landing-queued"),
        ("checking", ReturnLanding("theirs"), ""),
        ("checking", replace(OFFER, lease="theirs"), ""),
        ("checking", OFFER, "landing-passed"),
        ("checking, paused", OFFER, ""),
        ("checking", OfferLanding("ours", None), ""),
        ("offered", OfferLanding("ours", None), "landing-overtaken"),
        ("checking", RED, "landing-held waiting"),
        ("checking", REPAIR, "landing-repair-started"),
        ("red", FreeLanding(), "landing-queued"),
        ("obstructed", FreeLanding(), "landing-queued"),
        ("held", FreeLanding(), ""),
        ("checking", FreeLanding(), ""),
        ("offered", LANDED, "landed succeeded"),
        ("offered, paused", LANDED, "landed succeeded"),
        ("failed", LANDED, "landed succeeded"),
        ("offered", RecordLanded("main", "commit"), ""),
        ("landed", LANDED, ""),
        ("held", Approve(), "approved landing-queued"),
        ("held", Approve(digest="another"), "refused: approval_changed"),
        ("queued", Approve(), "refused: not_waiting"),
        ("repair blocked", Approve(), "refused: not_waiting"),
        ("red", Reject(), "rejected landing-failed failed"),
        ("queued", Cancel(), "landing-failed cancel-requested cancelled"),
        ("offered", Cancel(), "refused: landing_under_way"),
        ("offered, held", Cancel(), "landing-failed cancel-requested cancelled"),
        ("repairing", Cancel(), "landing-failed cancel-requested step-cancelled cancelled"),
        ("queued", Retry(), "refused: nothing_to_retry"),
        ("landed", Retry(), "refused: nothing_to_retry"),
        ("cancelled", Retry(), "refused: nothing_to_retry"),
        ("red", Retry(), "retried landing-queued"),
        ("obstructed", Retry(), "retried landing-queued"),
        ("red", Retry(message="Mend it."), "retried landing-repair-started"),
        ("offered, held", Retry(), "retried landing-queued"),
        ("offered, held", Retry(message="Mend it."), "refused: nothing_to_retry"),
        ("held", Retry(), "retried landing-repair-started"),
        ("failed", Retry(), "retried landing-repair-started"),
        ("repair blocked", Retry(), "refused: nothing_to_retry"),
        ("repair blocked", Unblock(), "unblocked"),
        ("queued", Land("night"), ""),
        ("held", Land("night"), "landing-queued"),
        ("repair failed", Land("night"), "landing-queued"),
        ("failed", Land("main"), "landing-queued"),
        ("landed", Land("night"), "landing-queued"),
        ("landed", Land("main"), "landing-queued"),
        ("queued", Land("main"), "refused: landing_elsewhere"),
        ("cancelled", Land("night"), "refused: not_succeeded"),
        ("failed", Land("fix"), "refused: bad_branch"),
        ("failed", Land("fix/more"), "refused: bad_branch"),
    ],
)
def test_what_a_command_does_in_each_state(state, command, answer):
    assert submitted(state).answer(command) == answer


@pytest.mark.parametrize(
    ("play", "verb", "words"),
    [
        (lambda: submitted("held"), Land("main"), "End that first, with `executor reject t`."),
        (lambda: submitted("queued"), Land("main"), "Let that end first."),
        (lambda: landed_later("queued"), Land("main"), "or end it with `executor cancel t`."),
        (lambda: submitted("queued"), Retry(), "the work is landing on night."),
        (lambda: submitted("landed"), Retry(), "`executor land` puts it back."),
        (lambda: submitted("held"), Approve(digest="he"), "Give the whole id of the work's head, which is head."),
        (lambda: submitted("held"), Approve(digest="old"), "Look at it again with `executor diff t`."),
        (lambda: Play().then("succeeded"), Land("main"), "Only a task that was submitted with --worktree has one."),
        (lambda: GitPlay(), Land("main"), "only work that has succeeded can land. See `executor why t`."),
        (lambda: GitPlay(land="night"), Land("main"), "only work that has succeeded can land. See `executor why t`."),
        (lambda: GitPlay(land="night").then("failed"), Land("night"), "can land. See `executor why t`."),
    ],
)
def test_refusal_says_what_to_do(play, verb, words):
    assert refused(play(), verb).message.endswith(words)


def test_task_that_has_no_landing_yet_is_left_alone():
    play = GitPlay(land="night")
    assert [play.answer(command) for command in (TAKE, LANDED, Land("night"))] == ["", "", ""]


@pytest.mark.parametrize(
    ("work", "status", "reason"),
    [
        ({}, "queued", None),
        ({"notices": (Notice("flaky_check", "It is flaky."),)}, "queued", None),
        ({"notices": (STRAYS,)}, "held", "It has a key."),
        (
            {"runs": Runs("failed"), "notices": (STRAYS,)},
            "held",
            "Its work is only claimed: the tests fail. It has a key.",
        ),
        ({"files": 0}, "failed", "The task has changed nothing, so there is nothing to land."),
    ],
)
def test_only_checked_work_with_no_objection_enters_the_queue_by_itself(work, status, reason):
    task = GitPlay(land="night").work(**work).task
    assert (task.landing.status, task.landing.reason) == (status, reason)


@pytest.mark.parametrize(
    ("verb", "after_repair", "status"),
    [
        (Approve(), STRAYS, "held"),
        (Land("night", force=True), STRAYS, "queued"),
        (Land("night", force=True), replace(STRAYS, message="It has another."), "held"),
    ],
)
def test_approval_is_for_one_head_and_force_for_one_objection(verb, after_repair, status):
    play = GitPlay(land="night").work(notices=(STRAYS,))
    assert play.answer(Land("night")) == "landing-held"
    assert play.then(verb).task.landing.status == "queued"
    play.then(TAKE, REPAIR).work(head="merged", notices=(after_repair,))
    assert play.task.landing.status == status


@pytest.mark.parametrize(("state", "excused"), [("red", "tip"), ("held", None)])
def test_approval_excuses_only_the_red_tip_that_it_was_held_for(state, excused):
    play = submitted("red").then(FreeLanding(), *STATES[state])
    play.put(landing=replace(play.task.landing, tip="tip"))
    assert play.then(Approve()).task.landing.excused == excused


def test_repairs_keep_the_first_summary_and_head_and_end_at_the_limit():
    play = submitted("repairing")
    assert (play.task.workspace.onto, play.task.landing.output) == (Onto("night", "tip"), "the output")
    play.work(head="second", text="Merged.")
    assert (play.task.landing.status, play.task.landing.output) == ("queued", "")
    play.then(TAKE, REPAIR).work(head="third", text="Merged.").then(TAKE, REPAIR)
    assert (play.task.landing.summary, play.task.workspace.onto, play.error.code) == ("Done.", None, "landing_failed")
    assert play.task.landing.reason == (
        "It conflicts. No repair is left, after 2. Before any repair, the work was commit head."
    )
    landing = play.then(Land("night")).task.landing
    assert (landing.status, landing.repairs) == ("queued", 0)


def test_repair_that_is_blocked_holds_the_landing_until_it_goes_on():
    play = submitted("repair blocked")
    assert (play.task.landing.hold, play.task.landing.reason) == ("repair", "Its repair is blocked. its own error")
    assert (play.answer(Block()), play.task.landing.status) == ("step-blocked", "held")
    assert play.then(Unblock()).task.landing.status == "repairing"
    play.put(landing=replace(play.task.landing, reason="It conflicts.")).claim()
    assert play.task.landing.reason == "It conflicts."


def test_repair_that_waits_for_approval_says_so():
    play = GitPlay({"main": CHECKED | {"approval": "Go?"}}, land="night").then(Approve()).work().then(TAKE, REPAIR)
    assert play.task.landing.reason == "Its repair is waiting."
    assert play.then(Approve()).task.landing.status == "repairing"


def test_repair_that_trips_its_breaker_is_retried_as_a_step():
    play = submitted("repairing", {"main": CHECKED, "other": {"run": "x", "needs": ["main"], "when": "false"}})
    play.then("killed", "killed")
    assert play.answer(Retry(step="other")) == "retried"
    assert (play["main"].status, play.task.landing.status, play.task.landing.repairs) == ("ready", "repairing", 1)


def test_repair_that_falls_short_of_the_standard_fails_the_landing():
    play = GitPlay(land="night", standard=Standard(Level.CHECKED)).work().then(TAKE, REPAIR)
    play.work(head="second", runs=Runs("failed"))
    assert play.task.landing.reason.startswith("Its repair has failed. The work must be `checked`")


@pytest.mark.parametrize(("build", "step"), [(submitted, "failed"), (landed_later, "succeeded")])
def test_failed_repair_takes_no_success_from_a_task_that_had_succeeded(build, step):
    play = build("repair failed")
    assert (play["main"].status, play.task.halted, play.task.workspace.onto) == (step, None, None)
    assert play.task.landing.reason.startswith("Its repair has failed. its own error")


def test_work_that_turns_out_to_have_landed_needs_no_repair():
    play = submitted("repair failed").then(LANDED)
    assert (play.task.status, play["main"].status, play["main"].output) == ("succeeded", "succeeded", "Done.")


def test_running_repair_is_stopped_when_its_landing_ends_and_nothing_lands_meanwhile():
    play = landed_later("repairing")
    play.claim()
    assert (play.answer(Cancel()), play["main"].block_asked) == ("landing-failed", "The landing has ended.")
    answers = [play.answer(verb) for verb in (Land("night"), Land("main"), Retry())]
    assert answers == ["", "refused: landing_elsewhere", "refused: nothing_to_retry"]
    play.end("blocked")
    assert (play.task.status, play["main"].status, play.task.cancelled) == ("succeeded", "succeeded", False)


@pytest.mark.parametrize(
    ("moves", "asked"),
    [([LANDED], "The landing has ended."), ([Block(message="Stop."), LANDED], "Stop."), ([Cancel()], None)],
)
def test_task_runs_until_its_repair_has_stopped(moves, asked):
    play = submitted("repairing")
    play.claim()
    play.then(*moves)
    assert (play.task.status, play["main"].block_asked, play.answer(Land("main"))[:7]) == ("running", asked, "refused")
    assert play.answer(Land("night")) == ""


@pytest.mark.parametrize("step", [{"run": "make"}, CHECKED | {"effect": "once"}], ids=["no agent", "once"])
def test_work_with_no_step_that_may_run_again_is_never_sent_back(step):
    play = GitPlay({"main": step}, land="night").work().then(Land("night", force=True), TAKE, REPAIR)
    assert play.task.landing.reason == "It conflicts. The task has no agent step that may run again."
    assert play.answer(Retry(message="Mend it.")) == "refused: nothing_to_retry"
    assert play.answer(Retry()) == "retried landing-queued"


def test_step_that_was_undone_repairs_nothing():
    play = submitted("checking").put_step(status=StepStatus.UNDONE).then(REPAIR)
    assert play.task.landing.status == "failed"


def test_repair_goes_back_to_the_step_that_made_the_last_one():
    play = GitPlay({"main": CHECKED, "later": CHECKED | {"needs": ["main"]}}, land="night").work().work("later")
    play.then(TAKE, REPAIR).attempt("failed", "later")
    assert play.then(Retry()).statuses == {"main": "succeeded", "later": "ready"}


@pytest.mark.parametrize(
    ("verb", "said", "home"),
    [(Retry(), "Done.", "host"), (Retry(message="Do more."), None, "host"), (Retry(node="other"), "Done.", None)],
)
def test_retry_drops_the_summary_if_the_job_changes_and_the_host_if_the_node_does(verb, said, home):
    task = submitted("held").then(verb).task
    assert (task.landing.summary, task.workspace.home, task.landing.reason) == (said, home, "Read it.")


@pytest.mark.parametrize(
    ("state", "verb", "reason"),
    [
        ("held", Reject(), "A person rejected it."),
        ("held", Reject(message="No."), "A person rejected it: No."),
        ("offered, held", Cancel(), "It was cancelled. Whether its commit commit had reached night could not be told."),
    ],
)
def test_landing_that_a_person_ends_says_so(state, verb, reason):
    assert submitted(state).then(verb).task.landing.reason == reason


@pytest.mark.parametrize(
    ("moves", "target", "expected"),
    [
        (["failed"], "main", {"decides": True, "step": "main", "original": "head"}),
        ([LANDED], "main", {}),
        ([LANDED], "night", {"offer": Offer("", "commit", "commit")}),
    ],
)
def test_second_landing_keeps_what_still_holds_of_the_first(moves, target, expected):
    play = submitted("repairing").then(*moves, Land(target))
    assert play.task.landing == Landing(target, play.now, summary="Done.", **expected)


@pytest.mark.parametrize(
    ("state", "detail"),
    [
        ("repairing", ""),
        ("held", "Read it."),
        ("landed", ""),
        ("failed", "It has not landed on night. A person rejected it."),
    ],
)
def test_detail_is_the_reason_of_a_landing_that_has_stopped(state, detail):
    assert summary.detail(submitted(state).task) == detail


@pytest.mark.parametrize(("state", "reason"), [("held", "READ IT."), ("queued", None)])
def test_reason_is_masked_in_json(state, reason):
    assert submitted(state).task.landing.as_json(str.upper)["reason"] == reason


def test_paused_landing_goes_on_when_it_is_resumed():
    assert submitted("paused").then(Resume()).answer(TAKE) == "landing-started"


def test_repair_that_succeeds_is_no_second_success():
    play = landed_later("repairing").work(head="merged").then(TAKE)
    assert (play.answer(LANDED), len(play.named("succeeded"))) == ("landed", 1)


def test_repair_that_was_not_judged_is_held():
    play = submitted("repairing").work(head="merged", judged=False)
    assert (play.task.landing.status, play["main"].status) == ("held", "succeeded")

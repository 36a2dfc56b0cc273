import pytest

from executor.core import summary
from executor.core.rules.verbs import Cancel, Retry
from tests.rig.play import AGENT, OPTIONAL, UNDOABLE, Play, needs, refused

TWO_STEPS = {"write": AGENT, "review": needs("write")}


def loop(steps=TWO_STEPS, **keys):
    return {"loop": {"max": 2, "steps": steps} | keys}


def test_loop_asks_until_once_a_pass():
    play = Play({"polish": loop(until='steps.review.output == "ok" and previous.review.output == "no"')})
    play.succeed("polish.1.write", "polish.1.review", text="no")
    play.succeed("polish.2.write", "polish.2.review", text="ok")
    assert [event.metadata["until"] for event in play.named("pass-ended")] == [False, True]
    assert (play.task.status, play["polish"].output) == ("succeeded", "ok")


@pytest.mark.parametrize(("keys", "status"), [({"until": "false"}, "failed"), ({}, "succeeded")])
def test_loop_at_its_max(keys, status):
    play = Play({"polish": loop(**keys)})
    play.succeed(*(f"polish.{n}.{name}" for n in (1, 2) for name in ("write", "review")))
    assert (play.task.status, play["polish"].iteration.passes) == (status, 2)


def test_retry_takes_a_loop_up_in_its_failed_pass():
    play = Play({"polish": loop()})
    play.succeed("polish.1.write")
    play.fail("polish.1.review")
    assert (play.task.status, play.error.step) == ("failed", "polish.1.review")
    play.do(Retry())
    play.succeed("polish.1.review", "polish.2.write", "polish.2.review")
    assert (play.complete, len(play["polish.1.write"].attempts)) == (True, 1)


def test_cancel_in_the_last_pass_does_not_call_the_loop_finished():
    play = Play({"polish": loop(max=1)})
    play.do(Cancel())
    assert play["polish"].status == "cancelled"
    assert not play.named("pass-ended")


@pytest.mark.parametrize(("stop", "status"), [("cancel", "cancelled"), ("halt", "skipped")])
def test_pass_that_ends_after_a_stop_is_the_last(stop, status):
    play = Play({"polish": loop({"write": AGENT}), "other": AGENT})
    play.claim("polish.1.write")
    play.do(Cancel()) if stop == "cancel" else play.fail("other")
    play.end(step="polish.1.write")
    assert (play["polish"].status, play["polish"].iteration.passes) == (status, 1)


def test_pass_that_a_halt_cut_short_is_taken_up_by_retry():
    play = Play({"polish": loop(max=1), "other": AGENT})
    play.succeed("polish.1.write")
    play.fail("other")
    assert play["polish"].status == "skipped"
    play.do(Retry())
    assert (play["polish"].iteration.passes, play["polish.1.review"].status) == (1, "ready")
    play.succeed("polish.1.review", "other")
    assert play.complete


def test_retry_reaches_into_a_running_loop():
    play = Play({"polish": loop({"write": OPTIONAL, "review": AGENT})})
    play.fail("polish.1.write")
    play.do(Retry())
    assert play["polish.1.write"].status == "ready"


def test_retry_leaves_a_finished_pass_and_says_why():
    play = Play({"polish": loop({"write": OPTIONAL}, max=1)})
    play.fail("polish.1.write")
    assert 'the loop "polish" went ahead without it' in refused(play, Retry()).message


def test_retry_runs_every_pass_of_an_undone_loop_anew():
    play = Play({"rollout": loop({"deploy": UNDOABLE}), "check": needs("rollout")})
    play.succeed("rollout.1.deploy", "rollout.2.deploy")
    play.fail("check")
    play.succeed("rollout.2.deploy", "rollout.1.deploy")
    play.do(Retry())
    play.succeed("rollout.3.deploy", "rollout.4.deploy", "check")
    assert (play.task.status, play.complete) == ("succeeded", True)


@pytest.mark.parametrize(("stop", "status"), [("cancel", "cancelled"), ("halt", "skipped")])
def test_reopened_pass_waits_for_the_loops_inputs_and_ends_with_it(stop, status):
    play = Play({"build": UNDOABLE, "polish": loop() | {"needs": "build"}})
    play.succeed("build")
    play.fail("polish.1.write")
    play.succeed("build")
    play.do(Retry())
    assert (play["build"].status, play["polish.1.write"].status) == ("ready", "pending")
    play.do(Cancel()) if stop == "cancel" else play.fail("build")
    assert {play[step].status for step in ("polish", "polish.1.write", "polish.1.review")} == {status}


def test_first_failure_stops_a_loop_that_may_fail_and_not_its_task():
    play = Play({"all": loop({"a": AGENT, "b": AGENT, "c": AGENT | {"wants": ["a"]}}) | {"on_failure": "continue"}})
    play.claim("all.1.b")
    play.attempt("failed", "all.1.a", message="The first.")
    play.end("failed", "all.1.b")
    assert (play.task.status, play["all"].error, play["all.1.c"].status) == ("succeeded", "The first.", "skipped")


def test_task_stands_as_the_step_inside_its_loop_does():
    play = Play({"all": loop({"a": AGENT})}).then("succeeded", step="all.1.a").then("blocked", step="all.2.a")
    assert (play.task.status, play.named("pass-ended")[0].metadata["until"]) == ("blocked", None)
    assert play.task.spec("all.3.a").body == "Work."


def test_loop_that_was_halted_between_passes_gets_no_more_of_them_by_a_retry():
    play = Play({"all": loop({"a": AGENT}), "main": AGENT})
    play.claim("all.1.a")
    play.then("failed").end(step="all.1.a")
    assert play.then(Retry())["all"].iteration.last_pass == 2


def test_reopened_pass_ends_with_a_loop_whose_input_fails_this_time():
    play = Play({"main": UNDOABLE | {"on_failure": "continue"}, "all": loop({"a": AGENT}) | {"needs": ["main"]}})
    play.then("succeeded").then("failed", step="all.1.a").then("succeeded", Retry(), "failed")
    assert play.statuses == {"main": "failed", "all": "skipped", "all.1.a": "skipped"}


def test_retry_runs_a_loop_anew_if_a_step_in_a_loop_inside_it_was_undone():
    play = Play({"all": loop({"in": loop({"a": UNDOABLE}, max=1)}, max=1), "main": needs("all")})
    play.then("succeeded", step="all.1.in.1.a").then("failed").then("succeeded", Retry(), step="all.1.in.1.a")
    assert play["all.2.in.1.a"].status == "ready"
    assert [len(summary.counted(play.task, replaced=replaced)) for replaced in (False, True)] == [4, 6]


def test_nothing_starts_again_in_a_loop_that_has_been_halted():
    play = Play({"all": loop({"a": AGENT, "b": AGENT}) | {"on_failure": "continue"}})
    play.claim("all.1.b")
    play.then("failed", step="all.1.a").end("throttled", "all.1.b")
    assert (play["all.1.b"].status, play.task.status) == ("skipped", "succeeded")


def test_loop_that_a_retry_reopened_is_skipped_by_the_next_halt():
    play = Play({"main": UNDOABLE, "all": loop({"a": AGENT}) | {"needs": ["main"]}, "b": AGENT})
    play.then("succeeded").then("failed", step="all.1.a").then("succeeded", Retry())
    play.claim()
    play.fail("b")
    assert (play["all"].status, play["all.1.a"].status) == ("skipped", "skipped")

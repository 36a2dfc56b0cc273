"""Which steps the verb `retry` runs again, and what it leaves of each."""

import pytest

from executor.core.rules.verbs import Answer, Block, Retry
from executor.core.state import Effect, Phase, Progress, Reason, StepStatus
from tests.rig.git_play import GitPlay
from tests.rig.play import AGENT, OPTIONAL, UNDOABLE, Play, needs

ONCE = {"run": "deploy"}
WANTS_A = AGENT | {"wants": ["a"]}


def after(steps, endings, **policy):
    """`endings` are like "a:failed b:succeeded", in their order."""
    play = Play(steps, **policy)
    for word in endings.split():
        step, ending = word.split(":")
        play.attempt(ending, step)
    return play


def loop(steps, **keys):
    return {"loop": {"max": 1, "steps": steps} | keys}


@pytest.mark.parametrize(
    ("steps", "endings", "named", "chosen", "stay_failed"),
    [
        ({"a": OPTIONAL, "b": OPTIONAL}, "a:failed b:failed", "b", "b", ""),
        ({"a": OPTIONAL, "b": AGENT}, "a:failed b:failed", "a", "a b", ""),
        ({"a": AGENT, "b": AGENT}, "a:killed a:killed b:killed b:killed", "b", "b", ""),
        ({"l": loop({"a": OPTIONAL, "b": AGENT}), "c": AGENT}, "l.1.a:failed c:failed", None, "l.1.a c", ""),
        (
            {"l": loop({"a": OPTIONAL, "b": AGENT}), "c": AGENT},
            "l.1.a:failed l.1.b:succeeded c:failed",
            None,
            "c",
            "l.1.a",
        ),
        ({"l": loop({"a": OPTIONAL}), "c": AGENT}, "l.1.a:failed c:failed", "c", "c", ""),
        ({"l": loop({"a": OPTIONAL}, until="false")}, "l.1.a:failed", None, "l", ""),
    ],
)
def test_which_steps_run_again(steps, endings, named, chosen, stay_failed):
    play = after(steps, endings).then(Retry(step=named))
    assert play.named("retried")[0].metadata["steps"] == chosen.split()
    assert [notice.step for notice in play.task.warnings] == stay_failed.split()


@pytest.mark.parametrize(
    ("steps", "endings", "events"),
    [
        ({"a": AGENT, "b": AGENT | {"when": "false"}}, "a:failed", "retried"),
        ({"l": loop({"a": OPTIONAL, "b": needs("a")}, until="false")}, "l.1.a:failed", "retried pass-started"),
    ],
)
def test_what_a_condition_or_a_finished_pass_skipped_is_not_looked_at_again(steps, endings, events):
    assert after(steps, endings).answer(Retry()) == events


def test_steps_that_are_running_blocked_or_half_done_are_left_as_they_are():
    steps = {"x": OPTIONAL, "a": needs("x"), "begun": WANTS_A, "blocked": WANTS_A, "running": AGENT, "y": OPTIONAL}
    play = after(steps, "x:failed begun:shutdown y:failed").then(Block(step="blocked"))
    play.claim("running")
    others = [play[name] for name in ("begun", "blocked", "running")]
    assert play.then(Retry())["y"].status == "ready"
    assert [play[step.id] for step in others] == others


def test_halting_step_is_retried_though_another_once_went_ahead_with_its_result():
    play = after({"a": UNDOABLE, "b": WANTS_A, "c": needs("b")}, "a:succeeded b:succeeded c:failed a:succeeded")
    assert play.then(Retry(), "failed", Retry(), step="a")["a"].status == "ready"


def test_step_waits_behind_an_undone_one_only_by_way_of_one_that_stays_succeeded():
    steps = {"a": UNDOABLE, "b": UNDOABLE | {"needs": ["a"]}, "c": needs("b")}
    play = after(steps, "a:succeeded b:succeeded c:failed b:succeeded a:succeeded")
    assert play.then(Retry()).task.behind == {}


def test_failed_action_starts_again_on_its_host_and_takes_no_model():
    play = Play({"main": ONCE}).then("failed", Retry(model="a/b"))
    assert (play["main"].effect.acted, play["main"].overrides.model, play.task.workspace.home) == (False, None, "host")


def test_step_that_a_halt_skipped_gets_all_its_retries_back():
    play = after({"a": AGENT, "b": ONCE}, "a:failed b:failed", retry_on="any")
    assert (play["a"].ladder.retries, play.then(Retry())["a"].ladder.retries) == (1, 0)


@pytest.mark.parametrize(
    ("progress", "is_kept"),
    [(Progress(Phase.EXECUTE, continues=True), True), (Progress(Phase.VERIFY), True), (Progress(Phase.EXECUTE), False)],
)
def test_step_that_was_halted_after_it_acted_does_only_what_is_left(progress, is_kept):
    play = after({"main": AGENT | {"effect": "once"}, "b": AGENT}, "b:failed")
    assert (play["main"].status, play["main"].reason) == (StepStatus.SKIPPED, Reason.HALTED)
    play.put_step(progress=progress, effect=Effect(acted=True)).then(Retry())
    assert play["main"].progress == (progress if is_kept else Progress())


def acted():
    play = Play({"main": ONCE | {"verify": "test"}})
    play.claim()
    play.progress("main", acting="step")
    play.progress("main", Phase.VERIFY)
    play.end("shutdown")
    return play


@pytest.mark.parametrize(
    ("play", "starts_again"),
    [
        (Play().then("shutdown"), True),
        (acted(), False),
        (Play({"main": {"ask": "Well?", "verify": "test"}}).then(Answer("Yes.")), False),
        (GitPlay().work(judged=False), False),
        (after({"main": UNDOABLE | {"effect": "repeatable"}, "b": needs("main")}, "main:succeeded b:failed"), False),
    ],
    ids=["agent", "acted", "answered", "reopened", "undo"],
)
def test_queued_step_that_is_moved_starts_again_only_if_that_loses_nothing(play, starts_again):
    before = play["main"]
    assert play.answer(Retry(node="other")) == "step-moved"
    assert play["main"].progress == (Progress() if starts_again else before.progress)
    assert play["main"].overrides.model == before.overrides.model


def test_only_the_step_that_is_named_is_moved():
    assert [event.step for event in Play({"a": AGENT, "b": AGENT}).do(Retry(step="b", node="other"))] == ["b"]

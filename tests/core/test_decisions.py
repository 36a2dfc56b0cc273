"""A verb that says what its sender was shown applies to that, and to nothing later."""

from dataclasses import replace

import pytest

from executor.core.decisions import decisions
from executor.core.kinds import WorkspaceKind
from executor.core.landing import Hold, Landing, LandingStatus
from executor.core.pull_request import Push, PushHold, PushStatus
from executor.core.rules.verbs import Answer, Approve, Block, Cancel, Reconcile, Reject, Retry, Unblock
from executor.core.workspace import Size, WorkspaceRecord
from tests.rig.play import Play, refused

WORK = WorkspaceRecord(WorkspaceKind.GIT, branch="b", base="base", head="head", size=Size(1, 1, 0))
HELD = Landing("night", 0, status=LandingStatus.HELD, hold=Hold.PERSON, reason="Read it.")


def shown(play):
    (decision,) = decisions(play.task)
    return {"step": decision.step, "shown": decision.digest}


def finished(**fields):
    play = Play()
    play.succeed("main")
    play.task = replace(play.task, **{"workspace": WORK} | fields)
    return play


@pytest.mark.parametrize(
    ("step", "ending", "verb"),
    [
        ({"run": "deploy"}, "killed", lambda **shown: Reconcile(False, **shown)),
        ({"agent": "Work."}, "blocked", Unblock),
        ({"agent": "Work."}, "failed", Retry),
    ],
)
def test_a_verb_for_one_attempt_is_refused_when_the_next_has_ended_in_the_same_way(step, ending, verb):
    play = Play({"main": step})
    play.attempt(ending)
    first = shown(play)
    play.do(verb(**first))
    assert refused(play, verb(**first)).code == "task_changed"
    play.attempt(ending)
    assert refused(play, verb(**first)).code == "task_changed"
    assert play.do(verb(**shown(play)))


def test_a_digest_is_good_for_its_own_step_and_verbs_whatever_other_steps_do():
    gate = {"run": "go", "approval": "Go?"}
    play = Play({"a": gate, "b": gate, "c": {"ask": "Which?"}})
    a, b, c = (one.digest for one in decisions(play.task))
    wrong = [Approve(step="b", shown=a), Approve(shown=a), Block(step="a", shown=a), Cancel(shown=a)]
    assert {refused(play, verb).code for verb in wrong} == {"task_changed"}
    play.do(Approve(step="a", shown=a))
    play.succeed("a")
    play.do(Answer("this", step="c", shown=c))
    play.do(Reject(step="b", shown=b))
    assert play.statuses == {"a": "succeeded", "b": "failed", "c": "succeeded"}


@pytest.mark.parametrize(
    "since",
    [
        {"workspace": replace(WORK, head="another")},
        {"workspace": replace(WORK, base="another")},
        {"landing": replace(HELD, target="main")},
        {"landing": replace(HELD, reason="It has a key in it.")},
    ],
)
def test_held_work_cannot_be_decided_once_it_or_its_reason_is_another(since):
    play = finished(landing=HELD)
    before = shown(play)
    play.task = replace(play.task, **since)
    assert {refused(play, verb(**before)).code for verb in (Approve, Reject, Retry)} == {"task_changed"}
    assert play.do(Reject(**shown(play)))


@pytest.mark.parametrize(
    ("fields", "verbs"),
    [
        ({}, [("land",)]),
        ({"workspace": replace(WORK, head="base")}, []),
        ({"workspace": replace(WORK, kind=WorkspaceKind.SCRATCH)}, []),
        ({"status": "queued"}, []),
        ({"push": Push()}, []),
        ({"push": Push(PushStatus.FAILED)}, [("retry",)]),
        ({"landing": HELD}, [("approve", "reject", "retry")]),
        ({"landing": HELD, "cancelled": True}, []),
        ({"landing": replace(HELD, hold=Hold.TARGET)}, [("retry", "reject")]),
        ({"landing": Landing("night", 0, status=LandingStatus.FAILED)}, [("retry", "land")]),
        ({"landing": Landing("night", 0, status=LandingStatus.LANDED)}, []),
        ({"push": Push(PushStatus.HELD, hold=PushHold.APPROVAL)}, [("approve", "reject", "retry")]),
    ],
)
def test_finished_work_offers_the_verbs_that_can_move_it(fields, verbs):
    assert [one.verbs for one in decisions(finished(**fields).task)] == verbs


@pytest.mark.parametrize("fields", [{"landing": Landing("night", 0)}, {"push": Push()}])
def test_failed_step_is_not_offered_a_retry_once_the_work_is_on_its_way(fields):
    assert decisions(Play().then("failed").put(**fields).task) == []

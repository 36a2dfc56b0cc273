"""What becomes of each step of a task on which the executor's own code has failed."""

import pytest

from executor.core.commands import BlockForBug
from executor.core.rules.verbs import Block, Cancel
from executor.core.state import Job
from tests.rig.play import AGENT, Play, needs

BUG = BlockForBug("A fault.", lease="lease")


def running(step=AGENT, acting=None):
    play = Play({"main": step})
    play.claim()
    play.progress("main", acting=acting)
    return play


@pytest.mark.parametrize(
    ("play", "command", "answer"),
    [
        (Play(), BUG, "step-blocked blocked"),
        (Play({"main": {"ask": "Well?"}}), BUG, "step-blocked blocked"),
        (Play().then(Block()), BUG, "step-blocked"),
        (Play().then(BUG), BUG, ""),
        (Play({"a": AGENT, "b": needs("a")}), BUG, "step-blocked blocked"),
        (Play({"a": AGENT, "b": AGENT}), BlockForBug("A fault.", "a"), "step-blocked"),
        (running(), BUG, "attempt-ended step-blocked blocked"),
        (running(), BlockForBug("A fault.", lease="another"), ""),
        (running().then(Cancel()), BUG, "attempt-ended step-cancelled cancelled"),
        (running({"run": "deploy"}, "step"), BUG, "attempt-ended step-recovery-required recovery-required"),
        (Play().put_step(job=Job.UNDO), BUG, "step-recovery-required recovery-required"),
    ],
)
def test_all_that_would_meet_the_fault_again_is_stopped_and_no_action_runs_twice(play, command, answer):
    assert play.answer(command) == answer

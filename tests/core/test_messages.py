"""Who hears what an operator tells a task, and that it is not lost."""

import pytest

from executor.core.commands import Deliver
from executor.core.rules.messages import MAX_MESSAGES
from executor.core.rules.verbs import Cancel, Tell
from executor.core.state import Job, Message, Progress
from tests.rig.play import AGENT, Play, needs, refused

HELLO = Message("Hello.")
COMMAND = {"run": "make"}
LOOP = {"loop": {"max": 1, "steps": {"inner": AGENT}}, "needs": ["a"]}
QUIET_LOOP = {"loop": {"max": 1, "steps": {"inner": COMMAND}}, "needs": ["a"]}
NOBODY = "No agent step of the task has work left"


@pytest.mark.parametrize(
    ("steps", "named", "hearer"),
    [
        ({"a": AGENT, "b": needs("a")}, None, "a"),
        ({"a": AGENT, "b": needs("a")}, "b", "b"),
        ({"a": COMMAND, "b": needs("a")}, None, "b"),
        ({"a": AGENT, "b": LOOP}, None, "a"),
        ({"a": COMMAND, "b": LOOP, "c": needs("a")}, "c", "c"),
        ({"a": {"loop": LOOP["loop"]}}, None, "a.1.inner"),
    ],
)
def test_message_goes_to_the_agent_at_work_or_else_to_the_next(steps, named, hearer):
    play = Play(steps).then(Tell(HELLO, step=named))
    assert [step.id for step in play.task.steps.values() if step.messages] == [hearer]


def cancelling():
    play = Play()
    play.claim()
    return play.then(Cancel())


@pytest.mark.parametrize(
    ("play", "named", "words"),
    [
        (Play({"a": AGENT, "b": AGENT}), None, "More than one step could be meant"),
        (Play({"a": COMMAND}), None, NOBODY),
        (Play({"a": COMMAND, "b": AGENT}), "a", '"a" is no agent step that has work left'),
        (Play({"a": COMMAND, "b": LOOP}), None, 'The agent of the loop "b" cannot be told anything yet'),
        (Play({"a": COMMAND, "b": QUIET_LOOP}), None, NOBODY),
        (
            Play({"a": {"loop": {"max": 1, "steps": {"b": AGENT, "c": COMMAND}}}}).then("succeeded", step="a.1.b"),
            None,
            NOBODY,
        ),
        (Play().put_step(job=Job.UNDO), None, NOBODY),
        (Play().put_step(progress=Progress(reopened=True)), None, NOBODY),
        (Play().put_step(messages=(HELLO,) * MAX_MESSAGES), None, "which is the limit"),
        (Play().then("failed"), None, "ended (failed). To run it again with your message"),
        (cancelling(), None, "ended (cancelled)."),
    ],
)
def test_message_that_nobody_would_hear_is_refused(play, named, words):
    message = refused(play, Tell(HELLO, step=named)).message
    assert (words in message, "retry" in message) == (True, "failed" in words)


def told_while_running(step=AGENT):
    play = Play({"main": step})
    play.claim()
    return play.then(Tell(HELLO))


def test_step_goes_on_until_its_agent_has_heard():
    play = told_while_running()
    play.end()
    assert (play["main"].status, play["main"].progress.phase, play["main"].progress.continues) == (
        "ready",
        "execute",
        True,
    )
    play.claim()
    answers = [play.answer(Deliver("main", attempt, 1)) for attempt in (1, 2, 2)]
    assert answers == ["", "message-delivered", ""]
    play.end()
    assert (play.task.status, play.task.warnings) == ("succeeded", ())


@pytest.mark.parametrize(
    ("step", "moves", "ending"),
    [(AGENT | {"effect": "once"}, [], "succeeded"), (AGENT, [Cancel()], "succeeded"), (AGENT, [], "failed")],
)
def test_step_that_cannot_go_on_warns_of_what_was_not_heard(step, moves, ending):
    play = told_while_running(step).then(*moves)
    play.end(ending)
    assert (play["main"].status, [notice.code for notice in play.task.warnings]) == (ending, ["message_not_delivered"])

"""An operator's messages to an agent."""

import json

import pytest

from tests.agents.test_external_agents import printing, result
from tests.rig.box import job, outcomes, refusal, until
from tests.rig.model import Held, failing, finish, sh

WORDS = "Use port 8080."


def heard(request):
    return json.dumps(request.messages).count(WORDS)


def held_at(node, model, *replies, **options):
    """A task whose model is being asked for the reply that is `Held`."""
    task_id = node.start(model=model.script("m", *replies), **options)
    held = next(reply for reply in replies if isinstance(reply, Held))
    assert held.asked.wait(30)
    return task_id, held


def test_running_agent_hears_it_once_at_its_next_turn_and_it_is_audited(box, model):
    node = box.node()
    task_id, held = held_at(node, model, Held(sh("echo a") + sh("echo b")), sh("true"), finish())
    box.client().tell(task_id, WORDS)  # as another process would
    held.release()
    assert outcomes(node.settled(task_id)) == ["succeeded"]
    assert [message["role"] for message in model.requests[1].messages[2:]] == ["assistant", "tool", "tool", "user"]
    assert list(map(heard, model.requests)) == [0, 1, 1]
    (told,), (delivered,) = node.events(task_id, "told"), node.events(task_id, "message-delivered")
    assert (told.metadata["message"], told.step, told.seq < delivered.seq) == (WORDS, "main", True)


@pytest.mark.parametrize("last", [finish() + sh("touch ran"), "Done.", finish("failed"), finish("blocked")])
@pytest.mark.sqlite_only
def test_agent_that_was_just_finishing_hears_it_first(box, model, last):
    node = box.node()
    task_id, held = held_at(node, model, Held(last), finish(summary="With 8080."))
    node.tell(task_id, WORDS)
    held.release()
    task = node.settled(task_id)
    assert (outcomes(task), task.output, heard(model.requests[1])) == (["succeeded"], "With 8080.", 1)
    assert not (box.work / "ran").exists()


def test_message_that_comes_during_the_check_is_heard_and_the_work_is_checked_again(box, model):
    box.repository()
    node = box.node()
    verify = "echo checking; until [ -f go ]; do sleep .02; done"
    name = model.script("m", sh("touch first"), finish(), sh("touch second"), finish())
    task_id = node.start(model=name, verify=verify, land="night")
    until(lambda: len(node.texts(task_id, "tool")) == 3)
    node.tell(task_id, WORDS)
    box.write(f"{node.get(task_id).workspace.path}/go", "")
    task = node.settled(task_id)
    assert (outcomes(task), list(map(heard, model.requests))) == (["succeeded"] * 2, [0, 0, 1, 1])
    assert node.texts(task_id, "tool").count(verify) == 2
    assert ("second" in box.git("ls-tree", "night"), len(node.events(task_id, "landed"))) == (True, 1)


@pytest.mark.sqlite_only
def test_every_later_conversation_of_the_step_gets_it_also_if_the_attempt_ends_first(box, model):
    node = box.node(tool_failure_cutoff=1, tool_failure_retries=1, escalation_model=model.script("strong", finish()))
    task_id, held = held_at(node, model, Held(failing))
    node.tell(task_id, WORDS)
    held.release()
    assert (node.settled(task_id).success, list(map(heard, model.requests))) == (True, [0, 1, 1])


def test_queued_and_blocked_agents_hear_it_when_they_start(box, model):
    client = box.client()
    task_id = client.start(model=model.script("m", finish("blocked"), finish()))
    client.tell(task_id, "First this.")
    node = box.node()
    assert (node.settled(task_id).status, "First this." in model.requests[0].prompt) == ("blocked", True)
    told = node.tell(task_id, WORDS)
    assert (told.status, [warning.code for warning in told.warnings]) == ("blocked", ["not_moving"])
    assert f"has yet to give its agent: {WORDS}" in node.why(task_id).text
    node.unblock(task_id)
    assert (node.settled(task_id).success, list(map(heard, model.requests))) == (True, [0, 1])
    assert json.dumps(model.requests[1].messages).count("First this.") == 1


@pytest.mark.parametrize("ending", ["exit 0", "fail; exit 1"])
@pytest.mark.sqlite_only
def test_external_command_gets_it_at_its_next_start_however_it_ends(box, ending):
    script = f"cat > prompt$EXECUTOR_ATTEMPT; [ -f go ] && exit 0; until [ -f go ]; do sleep .02; done; {ending}"
    name = box.agent("tool", script)
    node = box.node()
    task_id = node.start(model=name)
    until((box.work / "prompt1").exists)
    node.tell(task_id, WORDS)
    box.write("go", "")
    assert node.settled(task_id).success
    assert [path.read_text().count(WORDS) for path in sorted(box.work.glob("prompt*"))] == [0, 1]


@pytest.mark.sqlite_only
def test_claude_code_is_resumed_with_it(box):
    name = printing(box, "claude-code", [{"type": "system", "subtype": "init", "session_id": "abc-1"}, result()])
    box.write("agent.sh", 'echo "$@" > arguments; cat > prompt; until [ -f go ]; do sleep .02; done; cat events')
    node = box.node()
    task_id = node.start(model=name)
    until((box.work / "prompt").exists)
    node.tell(task_id, WORDS)
    box.write("go", "")
    assert (node.settled(task_id).success, "--resume abc-1" in (box.work / "arguments").read_text()) == (True, True)
    assert (box.work / "prompt").read_text() == f"A message from the operator: {WORDS}"


@pytest.mark.sqlite_only
def test_step_that_may_run_only_once_is_not_run_again_and_says_that_it_never_heard(box):
    name = box.agent("tool", "echo x >> ran; until [ -f go ]; do sleep .02; done")
    node = box.node()
    task_id = node.start({"a": {"agent": "Go.", "effect": "once"}}, model=name)
    until((box.work / "ran").exists)
    node.tell(task_id, WORDS)
    box.write("go", "")
    task = node.settled(task_id)
    assert (task.success, box.lines("ran"), task.warnings[0].code) == (True, ["x"], "message_not_delivered")


@pytest.mark.sqlite_only
def test_it_goes_to_the_agent_at_work_or_the_one_named_and_is_refused_where_nobody_would_hear(box, model):
    client, agent = box.client(), {"agent": "Go."}
    chain = client.start({"a": agent, "b": agent | {"needs": "a"}}, model=model.script("m", finish()))
    client.tell(chain, "For the first.")
    client.tell(chain, "For the second.", step="b")
    assert refusal(client.tell, client.start({"a": agent, "b": agent}, model="test/m", at="1h"), WORDS).code == (
        "ambiguous_step"
    )
    assert refusal(client.tell, client.start(job("true"), at="1h"), WORDS).code == "no_agent"
    assert refusal(client.tell, chain, " ").code == "invalid_request"
    assert "20,000 characters" in refusal(client.tell, chain, "x" * 20_001).message
    box.node().settled(chain)
    assert [("first" in one.prompt, "second" in one.prompt) for one in model.requests] == [(True, False), (False, True)]
    assert refusal(client.tell, chain, WORDS).code == "task_ended"


@pytest.mark.sqlite_only
def test_step_that_fails_or_is_skipped_before_it_has_heard_says_so(box):
    name = box.agent("tool", "cat > prompt; [ -f go ] && exit 0; until [ -f go ]; do sleep .02; done; exit 1")
    node = box.node()
    task_id = node.start({"a": {"agent": "Go."}, "b": {"agent": "Go.", "needs": "a", "when": "false"}}, model=name)
    until((box.work / "prompt").exists)
    for step in "ab":
        node.tell(task_id, WORDS, step=step)
    box.write("go", "")
    warned = [(one.code, one.step) for one in node.settled(task_id).warnings]
    assert warned == [("message_not_delivered", "a"), ("message_not_delivered", "b")]
    node.retry(task_id)
    assert [one.step for one in node.settled(task_id).warnings] == ["b"]
    assert WORDS in (box.work / "prompt").read_text()


@pytest.mark.sqlite_only
def test_it_never_passes_over_a_loop_that_has_not_begun(box):
    client, loop = box.client(), {"max": 1, "steps": {"w": {"agent": "Go."}}}
    steps = {"q": {"ask": "Go?"}, "l": {"loop": loop, "needs": "q"}, "z": {"agent": "Go.", "needs": "l"}}
    task_id = client.start(steps, model="test/m")
    assert 'the loop "l"' in refusal(client.tell, task_id, WORDS).message
    client.tell(task_id, WORDS, step="z")
    assert [event.step for event in client.events(task_id, "told")] == ["z"]


@pytest.mark.sqlite_only
def test_token_in_it_reaches_the_agent_and_is_stored_only_sealed(box, model):
    token, node = "ghp_" + "a" * 36, box.node()
    task_id, held = held_at(node, model, Held(sh("true")), finish())
    node.tell(task_id, f"Use {token}.")
    held.release()
    node.settled(task_id)
    stored = [node.sql(f"SELECT * FROM {table}") for table in ("steps", "audit", "log")]
    assert (token in model.requests[1].last, token in str(stored)) == (True, False)


@pytest.mark.sqlite_only
def test_command_sends_nothing_of_a_sentence_that_lacks_its_quotes(box):
    client = box.client()
    task_id = client.start(model="test/m")
    assert "quotes" in box.cli("tell", task_id, "use", "8080", status=2).stderr
    assert "executor tell ID" in box.cli("tell", task_id, status=2).stderr
    box.cli("tell", task_id, "-", stdin=WORDS)
    assert [event.metadata["message"] for event in client.events(task_id, "told")] == [WORDS]

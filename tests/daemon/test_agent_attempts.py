"""The built-in agent on a real node, store and workspace."""

import json

import anyio
import pytest

from tests.rig.box import outcomes, running, until
from tests.rig.model import Held, Raw, Say, busy, call, error, failing, finish, sh
from tests.rig.wires import STREAM, delta, sse


@pytest.mark.parametrize("stream", [True, False])
def test_agent_uses_its_tools_and_finishes(box, model, stream):
    edit = call("edit_file", path="a/b.txt", old="one", new="two")
    name = model.script(
        "m", call("write_file", path="a/b.txt", content="one") + edit, sh("cat a/b.txt"), finish(summary="all done")
    )
    node = box.node(providers__test__stream=stream)
    task = node.run(model=name)
    assert (task.status, task.output, task.coverage) == ("succeeded", "all done", "complete")
    assert node.texts(task.id, "tool_result") == ["Wrote a/b.txt.", "Edited a/b.txt.\n1| two", "two"]
    assert (task.usage.input_tokens, task.usage.output_tokens) == (300, 30)


def test_failing_model_is_retried_twice_then_escalated_in_a_fresh_conversation(box, model):
    node = box.node(model=model.script("weak", failing), escalation_model=model.script("strong", "Fixed."))
    task = node.run("Fix the parser.")
    assert [(a.model, a.outcome, a.streak) for a in task.steps[0].attempts] == [("test/weak", "failed", 5)] * 3 + [
        ("test/strong", "succeeded", 0)
    ]
    assert len(node.events(task.id, "execution-tool-failure-retry")) == 2
    assert len(node.events(task.id, "execution-escalation-retry")) == 1
    (request,) = model.asked("strong")
    assert [message["role"] for message in request.messages] == ["system", "user"]
    assert request.prompt.startswith("Fix the parser.")
    assert "broken 4" in request.prompt


@pytest.mark.sqlite_only
def test_failed_escalation_is_the_end(box, model):
    node = box.node(tool_failure_cutoff=1)
    task = node.run(model=model.script("weak", failing), escalate=model.script("strong", failing))
    assert (task.status, task.error.code, len(model.requests)) == ("failed", "escalation_exhausted", 4)
    assert "broken 0" in task.error.message
    assert [event.type for event in node.events(task.id) if "exhausted" in event.type] == [
        "task:execution-tool-failure-retry-exhausted",
        "task:execution-escalation-exhausted",
    ]


def test_error_before_cursor_does_not_count(box, model):
    task = box.node().run(model=model.sequence("m", sh("false"), finish("failed"), finish("failed")))
    assert ([a.streak for a in task.steps[0].attempts], task.error.code) == ([1, 0], "attempt_failed")


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (sh("exit 3"), "exit code 3"),
        (sh("echo begun; sleep 30", timeout=0.3), "timed out"),
        (call("shel", command="ls"), 'Did you mean "shell"'),
        (call("shell", cmd="ls"), "command: field required"),
        (Say(calls=[("shell", '{"command": "touch ran')]), "not a valid JSON"),
        (call("read_file", path="../state/executor.db"), "outside the workspace"),
        (call("read_file", path="missing"), "No such file"),
        (sh("echo " + "x" * 200_000), "Cannot start"),
        (sh("echo a\0b"), "Cannot start"),
        (Say(), "empty"),
    ],
    ids=range(10),
)
@pytest.mark.sqlite_only
def test_these_are_tool_errors(box, model, reply, words):
    node = box.node()
    task = node.run(model=model.sequence("m", reply, finish()))
    (text,) = node.texts(task.id, "tool_error")
    assert words in text
    assert words in json.dumps(model.requests[1].messages).replace('\\"', '"')
    assert (task.status, task.steps[0].attempts[0].streak) == ("succeeded", 1)


def test_cut_off_arguments_never_run_and_never_go_back(box, model):
    partial = {"index": 0, "id": "a", "function": {"name": "write_file", "arguments": '{"path": "f", "content": "ab'}}
    node = box.node()
    task = node.run(
        model=model.script("m", Raw(200, sse(delta(tool_calls=[partial]), delta("length"), "[DONE]"), STREAM), finish())
    )
    assert "cut off" in node.texts(task.id, "tool_error")[0]
    assert not (box.work / "f").exists()
    assert model.requests[1].messages[2]["tool_calls"][0]["function"]["arguments"] == "{}"


@pytest.mark.sqlite_only
def test_bare_reply_after_an_error_is_questioned_once(box, model):
    node = box.node(tool_failure_retries=0)
    assert node.run(model=model.script("quits", sh("false"), "Done!")).status == "failed"
    assert len(model.asked("quits")) == 3
    assert node.run(model=model.script("recovers", sh("false"), "Done!", sh("true"), "Done.")).success


def test_verify_decides_and_a_false_done_is_retried_whole(box, model):
    name = model.sequence("m", "Done!", call("write_file", path="out", content="x"), sh("false"), "Done.")
    node = box.node(verify_repairs=0)
    task = node.run(model=name, verify="test -f out || { echo out is missing; exit 1; }")
    assert (outcomes(task), task.output) == (["failed", "succeeded"], "Done.")
    assert "verify: out is missing" in model.requests[1].prompt


@pytest.mark.parametrize(("cycle", "allowed"), [("a", 4), ("ab", 6)])
@pytest.mark.sqlite_only
def test_loop_is_refused_until_a_different_call(box, model, cycle, allowed):
    calls = [sh(f"echo {name} >> calls") for name in cycle * 8][: allowed + 2]
    node = box.node()
    task = node.run(model=model.script("m", *calls, sh("true"), calls[0], finish()))
    assert len(box.lines("calls")) == allowed + 1
    assert ["in a loop" in text for text in node.texts(task.id, "tool_error")] == [True, True]


@pytest.mark.sqlite_only
def test_call_whose_result_changes_is_no_loop_and_meets_the_turn_limit(box, model):
    task = box.node().run(model=model.script("m", sh("echo >> n; wc -l n")), max_turns=7, failure_limit=1)
    assert (outcomes(task), task.steps[0].attempts[0].streak, len(model.requests)) == (["out_of_turns"], 0, 7)


def test_agent_that_asks_for_a_person_continues_with_the_answer(box, model):
    node = box.node()
    task = node.run(model=model.script("m", finish("blocked", "Which port?"), finish()))
    assert (task.status, task.error.code, task.error.message) == ("blocked", "agent", "Which port?")
    node.unblock(task.id, message="Use 8080.")
    assert node.settled(task.id).success
    assert [message["role"] for message in model.requests[1].messages] == [
        "system",
        "user",
        "assistant",
        "tool",
        "user",
    ]
    assert "Use 8080." in model.requests[1].last


@pytest.mark.sqlite_only
def test_bad_key_blocks_and_names_its_variable(box, model):
    node = box.node()
    task = node.run(model=model.sequence("m", error(401, "bad key"), "Done."))
    assert (task.status, task.error.code) == ("blocked", "auth")
    assert "EXECUTOR_PROVIDERS__TEST__API_KEY" in task.error.message
    node.unblock(task.id)
    assert node.settled(task.id).success


def test_throttled_attempt_continues_without_repeating_anything(box, model):
    node = box.node()
    task = node.run(model=model.sequence("m", sh("echo x >> calls"), error(429), error(503), "Done."))
    assert (outcomes(task), box.lines("calls")) == (["throttled", "throttled", "succeeded"], ["x"])
    assert [request.turn for request in model.requests] == [0, 1, 1, 1]
    assert {attempt.cursor for attempt in task.steps[0].attempts} == {0}


def test_turns_carry_over_when_an_attempt_continues(box, model):
    task = box.node().run(model=model.sequence("m", busy, error(429), busy), max_turns=2, failure_limit=1)
    assert (outcomes(task), len(model.requests)) == (["throttled", "out_of_turns"], 3)


def test_pause_stops_at_the_next_turn_and_keeps_the_reply(box, model):
    held = Held(sh("echo x >> calls"))
    node = box.node()
    task_id = node.start(model=model.script("m", held, "Done."))
    held.asked.wait(30)
    assert node.pause(task_id).status == "paused"
    held.release()
    node.until(task_id, lambda task: outcomes(task) == ["paused"])
    assert box.lines("calls") == []
    node.resume(task_id)
    assert (node.settled(task_id).status, box.lines("calls"), len(model.requests)) == ("succeeded", ["x"], 2)


@pytest.mark.parametrize(("verb", "status"), [("cancel", "cancelled"), ("block", "blocked")])
def test_stopping_a_task_kills_its_whole_process_tree(box, model, verb, status):
    sleeper = box.sleeper()
    node = box.node()
    task_id = node.start(
        model=model.script("m", sh(f"trap '' TERM; setsid {sleeper} & env -i {sleeper} & touch begun; wait"))
    )
    until((box.work / "begun").exists)
    assert getattr(box.client(), verb)(task_id).status == status
    assert not running(sleeper)


def test_step_time_out_kills_and_spends_the_breaker(box, model):
    sleeper = box.sleeper()
    task = box.node().run(model=model.script("m", sh(sleeper)), timeout=0.5)
    assert (outcomes(task), task.status, running(sleeper)) == (["timed_out"] * 2, "blocked", [])


@pytest.mark.sqlite_only
def test_background_child_does_not_hold_the_call_and_ends_with_the_attempt(box, model):
    sleeper = box.sleeper()
    seen = []
    node = box.node()
    task = node.run(
        model=model.script("m", sh(f"{sleeper} & echo hi"), lambda _: seen.extend(running(sleeper)) or "Done.")
    )
    assert (node.texts(task.id, "tool_result"), bool(seen), running(sleeper)) == (["hi\n"], True, [])


def test_odd_and_huge_output_is_stored_clean_and_bounded(box, model):
    lone = Say(calls=[("write_file", '{"path": "f", "content": "\\ud83d"}')])
    replies = [
        sh(r"printf 'a\0b\377'"),
        lone,
        sh("echo first; head -c 100000000 /dev/zero; echo last"),
        sh("yes", timeout=0.3),
    ]
    node = box.node()
    task = node.run(model=model.script("m", *replies, finish()))
    odd, _, huge = node.texts(task.id, "tool_result")
    assert (odd, (box.work / "f").read_text()) == ("a\ufffdb\ufffd", "\ufffd")
    assert (huge[:5], huge[-5:], len(huge) < 31_000) == ("first", "last\n", True)
    assert "timed out" in node.texts(task.id, "tool_error")[0]


@pytest.mark.sqlite_only
def test_children_get_no_settings_or_secrets_and_keys_are_removed_from_output(box, model):
    key = "provider-key-0123456789"
    box.write("leak", key)
    node = box.node(
        providers__test__api_key=key, pass_env="NPM_TOKEN", NPM_TOKEN="passed", MY_PASSWORD="hidden", COLOUR="blue"
    )
    task = node.run(model=model.script("m", sh("env; cat leak"), "Done."))
    (seen,) = node.texts(task.id, "tool_result")
    assert all(word in seen for word in ("COLOUR=blue", "NPM_TOKEN=passed", f"EXECUTOR_TASK_ID={task.id}", "[masked]"))
    assert not any(word in seen for word in ("hidden", "EXECUTOR_STATE_DIR", "PROVIDERS"))
    assert key not in model.requests[1].last
    assert model.requests[0].headers["authorization"] == f"Bearer {key}"


@pytest.mark.sqlite_only
def test_jsonl_agent_gets_the_prompt_and_climbs_the_ladder(box):
    box.agent(
        "tool", 'cat > "prompt-$EXECUTOR_ATTEMPT"; [ "$1" = big ] && { fine; echo plain words; exit 0; }; fail; exit 1'
    )
    task = box.node().run("x" * 300_000, model="tool/small", escalate="tool/big")
    assert (outcomes(task), task.output) == (["failed"] * 3 + ["succeeded"], "plain words")
    assert (box.work / "prompt-1").read_text() == "x" * 300_000


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("fail; exit 0", ["succeeded"]),
        ("fail; fine; exit 1", ["failed"]),
        ("exit 1", ["failed"]),
        ('[ "$EXECUTOR_ATTEMPT" = 2 ] || exit 75', ["throttled", "succeeded"]),
        ("kill -9 $$", ["killed"] * 2),
        ("while :; do fail; done", ["failed"] * 3),
    ],
)
@pytest.mark.sqlite_only
def test_jsonl_exit_status_and_cutoff(box, script, expected):
    name = box.agent("tool", script)
    assert outcomes(box.node().run(model=name)) == expected


def test_long_jsonl_lines_are_read_or_loudly_dropped(box):
    long = """printf '{"type": "tool_result", "text": "%070000d"}\\n' 7; head -c 17000000 /dev/zero; echo; echo end"""
    name = box.agent("tool", long)
    node = box.node()
    task = node.run(model=name)
    assert (len(node.texts(task.id, "tool_result")[0]), task.output) == (70_000, "end")
    assert "over the limit" in node.texts(task.id, "note")[0]


@pytest.mark.sqlite_only
def test_program_that_cannot_start_trips_the_breaker(box):
    task = box.node(providers__gone__command="no-such-program").run(model="gone")
    assert (outcomes(task), task.error.code) == (["not_started"] * 2, "breaker")
    assert "no-such-program" in task.error.message


def test_call_that_was_in_flight_runs_again_if_it_only_reads(box, model, monkeypatch):
    box.write("note", "The words.")
    node = box.node()
    with monkeypatch.context() as patch:
        patch.setattr("executor.agents.tools.files.ReadFile.run", lambda *_: anyio.sleep_forever())
        task_id = node.start(model=model.script("m", call("read_file", path="note"), "Done."))
        until(lambda: node.texts(task_id, "tool"))
        node.stop()
    node = box.node()
    assert (outcomes(node.settled(task_id)), node.texts(task_id, "tool_interrupted")) == (["shutdown", "succeeded"], [])
    assert (len(node.texts(task_id, "tool")), len(model.requests), "The words." in model.requests[1].last) == (
        1,
        2,
        True,
    )


@pytest.mark.sqlite_only
def test_pause_stops_an_external_agent_after_its_next_tool_result(box):
    sleeper = box.sleeper()
    name = box.agent("tool", f"touch begun; until [ -f go ]; do sleep .02; done; fine; {sleeper}")
    node = box.node()
    task_id = node.start(model=name)
    until((box.work / "begun").exists)
    node.pause(task_id)
    box.write("go", "")
    node.until(task_id, lambda task: outcomes(task) == ["paused"])
    assert running(sleeper) == []

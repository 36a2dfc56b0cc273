"""A failed check goes back into the conversation that made it fail."""

import shlex

import pytest

from tests.agents.test_external_agents import PEERS, TURN_DONE, printing, result
from tests.rig.box import outcomes, running
from tests.rig.model import Held, call, finish, sh

CHECK = "test -f made || { seq 5000; echo 'run: touch made'; exit 1; }"
MENDS = (finish(summary="First."), sh("touch made"), finish(summary="Second."))


def repairs(node, task):
    return [event.metadata["repair"] for event in node.events(task.id, "repair-started")]


@pytest.mark.parametrize("api", ["openai-chat", "openai-responses", "anthropic"])
def test_repair_adds_to_the_conversation_and_changes_nothing_that_was_cached(box, model, api):
    node = box.node(providers__test__api=api, **{"providers__test__base_url": model.root} if api == "anthropic" else {})
    name = model.script("m", finish(summary="First.") + sh("touch too-late"), *MENDS[1:])
    task = node.run(model=name, verify=CHECK)
    assert (outcomes(task), task.output, repairs(node, task)) == (["succeeded"], "Second.", [1])
    first, second, _ = model.requests
    assert second.messages[: len(first.messages)] == first.messages
    assert [second.body.get(key) for key in ("tools", "system")] == [first.body.get(key) for key in ("tools", "system")]
    assert ("run: touch made" in second.last, len(second.last) < 12_000) == (True, True)
    assert (CHECK in second.last, "4999" in second.last) == (True, True)
    assert ("did not run" in str(second.messages), (box.work / "too-late").exists()) == (True, False)
    assert task.usage.input_tokens == 300


@pytest.mark.parametrize("allowed", [0, 1, 2])
def test_repairs_are_limited_and_each_attempt_has_its_own(box, model, allowed):
    node = box.node(tool_failure_retries=1, **{"verify_repairs": allowed} if allowed != 2 else {})
    task = node.run(model=model.script("m", lambda request: f"Done {request.turn}."), verify="echo >> ran; false")
    assert (task.error.code, outcomes(task)) == ("retries_exhausted", ["failed"] * 2)
    assert (repairs(node, task), len(model.requests)) == ([*range(1, allowed + 1)] * 2, 2 * (allowed + 1))


@pytest.mark.parametrize(
    ("between", "checks"),
    [((), 1), ((call("read_file", path="ran"),), 1), ((sh("true"),), 2)],
    ids=["idle", "read", "run"],
)
def test_done_again_in_the_same_words_with_nothing_run_fails_at_once(box, model, between, checks):
    node = box.node(tool_failure_retries=0)
    task = node.run(model=model.script("m", "Done.", *between, "Done."), verify="echo x >> ran; false")
    assert (task.error.code, task.error.message[:15]) == ("retries_exhausted", "`verify` failed")
    assert (len(box.lines("ran")), len(repairs(node, task))) == (checks, checks)


def test_the_same_words_with_another_choice_or_a_question_are_no_repetition(box, model):
    node = box.node(tool_failure_retries=0)
    step = {"agent": "Go.", "choices": ["hold", "ship"], "verify": "test $EXECUTOR_OUTPUT = ship"}
    assert node.run({"a": step}, model=model.script("m", finish(choice="hold"), finish(choice="ship"))).success
    asking = model.script("asking", finish(summary=""), finish("blocked", "Which one?"))
    assert node.run(model=asking, verify="false").status == "blocked"


def test_giving_up_in_a_repair_is_retried_as_the_failed_check_was(box, model):
    task = box.node().run(model=model.script("m", finish(), sh("true"), finish("failed")), verify="false")
    assert (task.error.code, len(outcomes(task))) == ("retries_exhausted", 3)


def test_repair_counts_against_turns(box, model):
    node = box.node(tool_failure_retries=0, failure_limit=1)
    task = node.run(model=model.script("m", *MENDS), verify=CHECK, max_turns=1)
    assert (task.error.code, repairs(node, task)) == ("retries_exhausted", [])
    assert outcomes(node.run(model="test/m", verify=CHECK, max_turns=2)) == ["out_of_turns"]


def test_repair_counts_against_time(box, model):
    name = model.script("m", sh("sleep 1.5"), finish(), sh("sleep 1.5; touch made"), finish())
    assert outcomes(box.node(failure_limit=1).run(model=name, verify=CHECK, timeout="2800ms")) == ["timed_out"]


def test_repair_counts_against_a_budget_and_goes_on_when_that_is_raised(box, model):
    node = box.node()
    task = node.run(model=model.script("m", *MENDS), verify=CHECK, max_total_tokens=100)
    assert (task.error.code, len(model.requests)) == ("token_budget", 1)
    node.unblock(task.id, max_total_tokens=1000)
    assert (node.settled(task.id).output, repairs(node, task), len(model.requests)) == ("Second.", [1], 3)


def test_another_check_is_tried_on_work_that_is_blocked_in_a_repair_with_no_model_call(box, model):
    box.repository()
    node = box.node()
    task = node.run(model=model.script("m", *MENDS), verify=CHECK, max_total_tokens=100, worktree=True)
    node.unblock(task.id, verify="true", max_total_tokens=1000)
    assert (node.settled(task.id).output, len(model.requests)) == ("First.", 1)


@pytest.mark.parametrize("moment", ["action-completed", "repair-started"])
def test_repair_survives_a_kill_and_no_reply_is_asked_for_again(box, model, moment):
    client = box.client()
    task_id = client.start(model=model.script("m", *MENDS), verify=CHECK)
    assert box.work_until_killed(client, task_id, moment)
    task = box.node().settled(task_id)
    assert (outcomes(task), task.output, repairs(client, task)) == (["lost", "succeeded"], "Second.", [1])
    assert [request.turn for request in model.requests] == [0, 1, 2]


def test_kill_in_a_repair_gives_no_further_repair(box, model):
    held = Held(finish(summary="Second."))
    daemon = box.serve(verify_repairs=1)
    task_id = box.client().start(model=model.script("m", finish(), held), verify="false")
    held.asked.wait(30)
    daemon.crash()
    held.release()
    node = box.node(verify_repairs=1, tool_failure_retries=0)
    task = node.settled(task_id)
    assert (outcomes(task), repairs(node, task)) == (["lost", "failed"], [1])


def test_jsonl_command_and_once_step_get_no_repair(box, model):
    name = box.agent("plain", "echo x >> ran")
    node = box.node(tool_failure_retries=0)
    task = node.run(model=name, verify="false")
    assert (task.status, box.lines("ran"), repairs(node, task)) == ("failed", ["x"], [])
    task = node.run({"a": {"agent": "Go.", "effect": "once", "verify": CHECK}}, model=model.script("m", *MENDS))
    assert (task.status, len(model.requests)) == ("failed", 1)
    task = node.run({"a": {"run": "true", "effect": "repeatable", "retries": 0, "verify": "false"}})
    assert (outcomes(task), repairs(node, task)) == (["failed"], [])


@pytest.mark.slow
def test_prepare_is_not_run_again_for_a_repair(box, model):
    task = box.node().run(model=model.script("m", *MENDS), prepare="echo x >> prepared", verify=CHECK)
    assert (task.output, box.lines("prepared")) == ("Second.", ["x"])


@pytest.mark.parametrize(("says", "status", "commits"), [("ship", "succeeded", 0), ("perhaps", "failed", 1)])
@pytest.mark.slow
def test_end_of_an_action_has_a_commit_of_its_own_only_if_its_choice_fails(box, says, status, commits):
    node = box.node()
    task = node.run({"a": {"run": f"echo {says}", "effect": "repeatable", "retries": 0, "choices": ["ship", "hold"]}})
    assert (task.status, len(node.events(task.id, "action-completed"))) == (status, commits)


def test_claude_code_is_resumed_with_the_turns_that_are_left_and_its_running_cost_is_charged_once(box):
    def ended(runs):
        usage = {"input_tokens": 100, "output_tokens": 10}
        models = {"claude": {"outputTokens": 10 * runs}}
        return result(usage=usage, modelUsage=models, total_cost_usd=0.5 * runs, num_turns=3, result=f"Run {runs}.")

    start = {"type": "system", "subtype": "init", "session_id": "abc-1"}
    printing(box, "claude-code", [start, ended(2)])
    (box.work / "events").rename(box.work / "second")
    name = printing(box, "claude-code", [start, ended(1)])
    verify = "grep -q resume arguments || { mv second events; false; }"
    task = box.node().run(model=name, verify=verify, max_turns=10)
    assert (outcomes(task), task.output, task.usage.cost_usd) == (["succeeded"], "Run 2.", 1.0)
    assert "--max-turns 7 --resume abc-1" in (box.work / "arguments").read_text()


def test_codex_is_resumed_with_its_sandbox_and_its_running_tokens_are_charged_once(box):
    start = {"type": "thread.started", "thread_id": "abc-1"}
    said = {"type": "item.completed", "item": {"id": "0", "type": "agent_message", "text": "First."}}
    name = printing(box, "codex", [start, said, TURN_DONE])
    verify = "grep -q resume arguments || { sed -i 's/70/150/; s/First/Second/' events; false; }"
    task = box.node().run(model=name, verify=verify)
    assert (outcomes(task), task.usage.input_tokens) == (["succeeded"], 150)
    assert ("--sandbox" in box.lines("arguments"), box.lines("arguments")[-3:]) == (True, ["resume", "abc-1", "-"])


def test_conversation_that_cannot_be_resumed_is_begun_anew_with_the_prompt_and_the_failure(box):
    name = printing(box, "codex", [{"type": "thread.started", "thread_id": "abc-1"}, TURN_DONE])
    box.write("agent.sh", 'case "$*" in *resume*) exit 1;; esac; cat >> prompts; cat events')
    said = '{"type": "item.completed", "item": {"id": "0", "type": "agent_message", "text": "Again."}}'
    task = box.node().run(
        model=name, verify=f"grep -q 'check[ ]fails' prompts || {{ sed -i '1a {said}' events; false; }}"
    )
    assert (outcomes(task), (box.work / "prompts").read_text().count("Do the job.")) == (["succeeded"], 2)


def test_acp_agent_is_prompted_again_in_its_session_and_ends_with_the_attempt(box):
    command = shlex.join([*PEERS, "acp", str(box.folder)])
    node = box.node(providers__peer__api="acp", providers__peer__command=command)
    task = node.run("true", model="peer", verify=CHECK)
    assert (outcomes(task), repairs(node, task), task.usage.cost_usd) == (["succeeded"], [1], 0.5)
    assert not running(f"acp {box.folder}")


@pytest.mark.slow
@pytest.mark.parametrize("loads", [True, False])
def test_acp_agent_is_loaded_after_a_kill_or_else_begun_anew(box, loads):
    box.set(providers__peer__api="acp", providers__peer__command=shlex.join([*PEERS, "acp", *["loads"] * loads]))
    client = box.client()
    task_id = client.start("echo x >> begun", model="peer", verify=CHECK)
    assert box.work_until_killed(client, task_id, "repair-started")
    task = box.node().settled(task_id)
    assert (task.status, len(box.lines("begun"))) == ("succeeded", 1 if loads else 2)
    assert "Replayed history." not in "".join(client.texts(task_id, "text"))

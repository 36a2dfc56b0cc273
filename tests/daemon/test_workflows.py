"""Workflows on a real node."""

import pytest

from executor.formats.workflow.files import check_file
from tests.rig.box import ROOT, outcomes, refusal, statuses, until
from tests.rig.model import call, failing, finish, sh

NASTY = '"; touch pwned; $(id) {{ 7*7 }}'
SECRET = "correct horse battery"
TOKEN = "ghp_" + "a1B2" * 9


def example(name):
    path = ROOT / "config" / "workflows" / f"{name}.yaml"
    return check_file(path, {}, all_inputs_needed=False, text=path.read_text()).require_valid()


@pytest.mark.sqlite_only
def test_example_fix_and_verify(box, model):
    node = box.node(model=model.sequence("m", "Done!", sh("touch fixed"), "Fixed."))
    task = node.run(example("fix-and-verify"), inputs={"bug": "It is broken", "check": "test -f fixed"})
    assert (outcomes(task), len(node.events(task.id, "repair-started")), task.output) == (["succeeded"], 1, "Fixed.")


@pytest.mark.sqlite_only
def test_example_implement_review(box, model):
    replies = [
        "Written.",
        "It looks good",
        "Add a test.\n**revise**",
        "Tested.",
        finish(summary="Fine.", choice="accept"),
    ]
    task = box.node(model=model.sequence("m", *replies)).run(example("implement-review"), inputs={"spec": "a flag"})
    assert (task.output, task.summary.succeeded) == ("accept", 5)
    assert "accept, revise" in model.requests[2].last
    assert "The last review said: Add a test." in model.requests[3].prompt
    assert [tool["function"]["name"] for tool in model.requests[1].body["tools"]] == ["shell", "read_file", "finish"]


def test_example_parallel_reviews(box, model):
    meet = sh("echo x >> met; until [ $(wc -l < met) -ge 3 ]; do sleep 0.02; done")

    def reply(request):
        if "Merge" in request.prompt:
            return "Merged."
        return meet if not request.turn else finish("failed") if "naming" in request.prompt else "A finding."

    task = box.node(model=model.script("m", reply)).run(example("parallel-reviews"))
    assert (task.status, task.coverage, task.output) == ("succeeded", "partial", "Merged.")
    assert model.requests[-1].prompt.count("A finding.") == 2


@pytest.mark.parametrize(("healthy", "status", "deployed"), [("yes", "succeeded", ["1.4"]), ("no", "undone", [])])
def test_example_approve_deploy_undo(box, healthy, status, deployed):
    node = box.node()
    task = node.run(example("approve-deploy-undo"), inputs={"release": "1.4", "healthy": healthy})
    assert node.why(task.id).commands == [f"executor answer {task.id} VALUE"]
    gate = node.answer(task.id, "beta").steps[1].gate
    assert (gate.text, gate.env) == ("Deploy 1.4 to beta?", {"RELEASE": "1.4", "CHANNEL": "beta"})
    node.approve(task.id, digest=gate.digest)
    assert (statuses(node.settled(task.id))["deploy"], box.lines("deployed-beta")) == (status, deployed)


def test_input_reaches_a_command_and_a_prompt_as_that_very_text(box, model):
    steps = {
        "echo": {"run": 'printf %s "$V"', "env": {"V": "{{ inputs.v }}"}},
        "items": {"agent": "{{ inputs.v }}|{{ steps.echo.output }}|", "needs": "echo"},
        "last": {"run": 'echo "$V"', "env": {"V": "{{ steps.items.output }}"}, "needs": "items"},
    }
    node = box.node(model=model.script("m", "Read."))
    task = node.run({"inputs": {"v": {}}, "steps": steps}, inputs={"v": NASTY})
    assert (task.steps[0].output, task.output) == (NASTY, "Read.")
    assert model.requests[0].prompt.startswith(f"{NASTY}|{NASTY}|")
    assert not (box.work / "pwned").exists()
    node.run("{{ 7*7 }}")
    assert model.requests[-1].prompt == "{{ 7*7 }}"


def secret_workflow():
    env = {"S": "{{ inputs.s }}"}
    steps = {
        "use": {"run": f'echo "$S" > seen; echo "got $S"; echo {TOKEN} > token', "env": env, "approval": "Go?"},
        "agent": {"agent": f"Use {TOKEN}.", "needs": "use", "verify": 'echo "bad $S"; false', "env": env, "retries": 0},
    }
    return {"inputs": {"s": {"secret": True}}, "steps": steps}


def test_secret_is_in_no_output_log_or_stored_byte(box, model, daemon_log):
    node = box.node(model=model.script("m", sh('echo "$S"; cat seen'), call("read_file", path="seen"), "Done."))
    task = node.run(secret_workflow(), inputs={"s": SECRET}, key="k")
    shown = [
        task,
        node.why(task.id),
        node.approve(task.id),
        node.settled(task.id),
        node.logs(task.id),
        node.audit(task.id),
    ]
    assert ((box.work / "seen").read_text().strip(), box.lines("token")) == (SECRET, [TOKEN])
    assert model.requests[0].prompt.startswith(f"Use {TOKEN}.")
    assert SECRET not in repr([request.body for request in model.requests])
    tables = repr([node.sql(f"SELECT * FROM {name}") for name in ("tasks", "steps", "definitions", "log", "audit")])
    node.stop()
    files = b"".join(path.read_bytes() for path in box.state.iterdir() if path.is_file()).decode("latin-1")
    for secret in (SECRET, TOKEN):
        assert secret not in repr([shown, daemon_log]) + tables + files


@pytest.mark.parametrize("wrong", [None, "x" * 43])
def test_missing_or_wrong_key_blocks_only_the_tasks_that_need_it(box, wrong):
    steps = {"use": {"run": 'test "$S" = hunter22', "env": {"S": "{{ inputs.s }}"}}}
    task_id = box.client().start({"inputs": {"s": {"secret": True}}, "steps": steps}, inputs={"s": "hunter22"})
    key_file = box.state / "secret.key"
    key = key_file.read_text()
    key_file.write_text(wrong) if wrong else key_file.unlink()
    node = box.node()
    task = node.settled(task_id)
    assert (task.status, task.error.code, str(key_file) in task.error.message) == ("blocked", "secret_key", True)
    assert node.run({"a": {"run": "true"}}).success
    key_file.write_text(key)
    node.unblock(task_id)
    assert node.settled(task_id).success


def test_sealed_inputs_are_bound_to_their_own_task(box):
    flow = {"inputs": {"s": {"secret": True}}, "steps": {"use": {"run": "true"}}}
    client = box.client()
    first, second = (
        client.call(client.services.engine.load, client.start(flow, inputs={"s": s}))
        for s in ("one-secret", "two-secret")
    )
    client.sql("UPDATE tasks SET state = replace(state, :own, :other)", own=second.sealed, other=first.sealed)
    assert box.node().settled(second.id).error.code == "secret_key"


def test_version_pins_content(box):
    client = box.client()
    flow = {"name": "ship", "version": 1, "steps": {"a": {"run": "true"}}}
    assert client.start(flow) != client.start(flow)
    changed = flow | {"steps": {"a": {"run": "false"}}}
    assert refusal(client.start, changed).code == "definition_conflict"
    assert (len(client.tasks()), client.sql("SELECT COUNT(*) FROM definitions")[0][0]) == (2, 1)
    assert client.start(changed | {"version": None})


def test_slow_siblings_result_is_stored_before_the_task_fails(box):
    steps = {
        "slow": {"run": "touch begun; until [ -f go ]; do sleep 0.02; done; echo result"},
        "bad": {"run": "until [ -f begun ]; do sleep 0.02; done; false"},
        "gate": {"run": "touch shipped", "approval": "Ship?"},
    }
    node = box.node()
    task_id = node.start(steps)
    assert node.until(task_id, lambda task: statuses(task)["bad"] == "failed").status == "running"
    assert refusal(node.approve, task_id).code == "not_waiting"
    box.write("go", "")
    task = node.settled(task_id)
    assert (task.status, task.steps[0].output, (box.work / "shipped").exists()) == ("failed", "result", False)


@pytest.mark.parametrize(("reconcile", "status"), [(None, "recovery_required"), ("test -s deploys", "succeeded")])
def test_deploy_that_times_out_never_runs_twice(box, reconcile, status):
    node = box.node()
    task = node.run({"deploy": {"run": "echo x >> deploys; sleep 30", "timeout": 1, "reconcile": reconcile}})
    assert (task.status, box.lines("deploys")) == (status, ["x"])
    if not reconcile:
        node.pause(task.id)
        assert node.resume(task.id).error.code == "outcome_unknown"
        assert (node.reconcile(task.id, applied=True).status, box.lines("deploys")) == ("succeeded", ["x"])


@pytest.mark.sqlite_only
def test_once_agent_is_not_retried_after_a_call_that_writes(box, model):
    node = box.node(tool_failure_cutoff=1)
    step = {"agent": "Go.", "effect": "once"}
    assert len(outcomes(node.run({"a": step}, model=model.script("writes", failing)))) == 1
    assert len(outcomes(node.run({"a": step}, model=model.script("reads", call("read_file", path="no"))))) == 3
    task = node.run({"a": step}, model=model.script("hangs", sh("sleep 30", timeout=0.2), finish()))
    assert task.status == "recovery_required"


@pytest.mark.sqlite_only
def test_failed_prepare_is_retried_and_the_once_action_still_runs_once(box):
    task = box.node().run({"a": {"run": "echo x >> runs", "prepare": '[ "$EXECUTOR_ATTEMPT" = 2 ]'}})
    assert (outcomes(task), box.lines("runs")) == (["failed", "succeeded"], ["x"])


def test_answer_is_checked_by_verify_and_holds_no_slot(box):
    node = box.node(concurrency=1)
    task = node.run({"ask": {"ask": "Which file?", "verify": 'test -f "$EXECUTOR_OUTPUT"'}})
    assert node.run({"a": {"run": "touch real"}}).success
    node.answer(task.id, "imagined")
    assert node.settled(task.id).status == "waiting"
    node.answer(task.id, "real")
    assert node.settled(task.id).output == "real"


@pytest.mark.sqlite_only
def test_command_with_choices_must_print_one(box):
    node = box.node()
    assert node.run({"a": {"run": "echo noise; echo Yes", "choices": ["yes", "no"]}}).output == "yes"
    assert node.run({"a": {"run": "echo maybe", "choices": ["yes", "no"]}}).status == "failed"


def test_unanswered_approval_is_asked_again_by_the_node(box):
    node = box.node(lease="1s")
    task = node.run({"a": {"run": "true", "approval": "Go?"}})
    node.skip(86_400)
    until(lambda: len(node.events(task.id, "approval-requested")) == 2)
    node.approve(task.id)
    assert node.settled(task.id).success


@pytest.mark.sqlite_only
def test_exit_75_means_later_unless_the_command_runs_only_once(box):
    node, later = box.node(), {"run": '[ "$EXECUTOR_ATTEMPT" = 2 ] || exit 75'}
    task = node.run({"a": later | {"effect": "repeatable", "retries": 0}})
    assert outcomes(task) == ["throttled", "succeeded"]
    assert node.run({"a": later}).status == "recovery_required"


def test_time_used_before_an_attempt_was_cut_off_carries_over(box):
    """Each attempt is well within the time-out, and only their sum is not."""
    step = {"run": "sleep 0.3; exit 75", "effect": "repeatable", "timeout": "1s", "failure_limit": 1}
    task = box.node().run({"a": step})
    assert (task.status, outcomes(task)[-1], len(outcomes(task)) <= 4) == ("blocked", "timed_out", True)

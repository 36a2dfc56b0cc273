"""The command line, as a process."""

import json
import os
import pty
import pwd
import select
import signal
import subprocess
from contextlib import contextmanager, suppress
from functools import partial

import pytest

from tests.rig.box import running, until
from tests.rig.doomed import doom_reply
from tests.rig.faults import refuse
from tests.rig.model import Held, busy, failing, finish, sh

GATED = """\
steps:
  channel: {ask: Which channel, choices: [beta, stable]}
  ship: {run: echo shipped, needs: channel, approval: Ship it}
"""


@contextmanager
def on_terminal(box, *args):
    """The process, and a function that waits for some text and then types."""
    ours, theirs = pty.openpty()
    process = box.spawn(*args, popen={"stdin": theirs, "stdout": theirs, "stderr": theirs}, TERM="xterm")
    os.close(theirs)
    screen = bytearray()

    def shown(text):
        with suppress(OSError):
            while select.select([ours], [], [], 0)[0]:
                screen.extend(os.read(ours, 65536))
        return text.encode() in screen

    def expect(text, typed=""):
        until(lambda: shown(text))
        os.write(ours, typed.encode())
        return screen.decode(errors="replace")

    try:
        yield process, expect
    finally:
        os.close(ours)


def test_run_shows_the_ladder_in_plain_lines(box, model):
    weak, strong = model.script("weak", failing), model.script("strong", "All fixed.")
    shown = box.cli("run", "-", "--model", weak, "--escalate", strong, stdin="Fix it.", tool_failure_cutoff=2).stdout
    assert all(
        words in shown
        for words in ("> shell echo broken", "streak 2", "Retry 1 of 2", "Escalating to test/strong", "All fixed.")
    )
    assert ("\x1b" in shown, model.requests[0].prompt) == (False, "Fix it.")


def test_run_on_a_terminal_counts_the_backoff_down_and_shows_escapes_as_text(box, model):
    name = model.sequence("m", sh(r"printf '\033[2J[bold]x[/bold]'; false"), finish("failed"), "Done.")
    box.set(retry_backoff_ms=1500)
    with on_terminal(box, "run", "Go.", "--model", name) as (process, expect):
        expect("retry in 0.")
        assert r"\x1b[2J[bold]x[/bold]" in expect("succeeded")
        assert process.wait(30) == 0


@pytest.mark.parametrize(
    ("status", "code", "error"), [("done", 0, None), ("failed", 1, "attempt_failed"), ("blocked", 3, "agent")]
)
def test_run_json_is_one_object_and_the_exit_status_says_how_it_went(box, model, status, code, error):
    task = box.json("run", "Go.", "--model", model.script("m", finish(status)), status=code)
    assert (task["error"] and task["error"]["code"], task["workspace"]["path"], task["recorded"]) == (
        error,
        str(box.work),
        True,
    )


def test_refusal_with_json_is_an_error_object_alone(box):
    assert list(box.json("run", "Go.", status=2)) == ["error"]


def test_ctrl_c_pauses_and_resume_goes_on(box, model):
    sleeper = box.sleeper()
    process = box.spawn("run", "Go.", "--model", model.script("m", sh("echo x >> once"), sh(sleeper), "Done."))
    until(lambda: running(sleeper))
    process.send_signal(signal.SIGINT)
    assert (process.wait(30), running(sleeper)) == (130, [])
    (task,) = box.client().tasks()
    assert (task.status, f"executor resume {task.id} --foreground" in process.log()) == ("paused", True)
    box.cli("resume", task.id, "--foreground")
    assert (box.lines("once"), len(model.requests)) == (["x"], 3)


@pytest.mark.parametrize(("how", "status"), [("closed pipe", "paused"), ("kill", "queued")])
def test_run_that_is_cut_off_does_not_hold_up_the_next_in_its_folder(box, model, how, status):
    held = Held(sh("true"))
    process = box.spawn(
        "run", "Go.", "--model", model.script("m", held, busy), popen={"stdout": subprocess.PIPE}, max_turns=10**6
    )
    held.asked.wait(30)
    process.stdout.close()
    process.kill() if how == "kill" else held.release()
    process.wait(30)
    box.cli("run", "Next.", "--model", model.script("quick", "Done."))
    assert [task.status for task in box.client().tasks()] == ["succeeded", status]


def test_run_gives_up_on_a_store_that_refuses_and_exits_by_the_outcome(box, model):
    held, client = Held("Done."), box.client()
    process = box.spawn("run", "Go.", "--json", "--model", model.script("m", held), popen={"stdout": subprocess.PIPE})
    held.asked.wait(30)
    with refuse(client, "audit"):
        held.release()
        task = json.loads(process.communicate(timeout=60)[0])
    assert (process.returncode, task["status"], task["recorded"]) == (0, "succeeded", False)


def test_gates_are_asked_in_place_on_a_terminal(box):
    with on_terminal(box, "run", "-f", box.write("w.yaml", GATED)) as (process, expect):
        expect("[beta/stable]", "nightly\n")
        expect("is not one of", "beta\n")
        assert "runs: echo shipped" in expect("Approve?", "yes\n")
        expect("succeeded")
        assert process.wait(30) == 0


def test_gates_elsewhere_exit_3_with_the_command_that_answers(box):
    shown = box.cli("run", "-f", box.write("w.yaml", GATED), status=3).stdout
    (task,) = box.client().tasks()
    assert f"executor answer {task.id} VALUE --foreground" in shown
    assert (
        f"executor approve {task.id} --foreground"
        in box.cli("answer", task.id, "beta", "--foreground", status=3).stdout
    )
    assert box.json("approve", task.id, "--foreground")["output"] == "shipped"
    assert box.json("retry", task.id, status=1)["error"]["code"] == "nothing_to_retry"


def test_submit_wait_and_read_through_a_daemon(box, model):
    box.serve(model=model.script("m", sh("echo hello"), "Done."))
    task_id = box.cli("submit", "Go.", "--group", "g", model="ollama/not-the-nodes").stdout.strip()
    assert "tool_result shell: hello" in box.cli("logs", task_id, "--follow").stdout
    assert box.json("wait", "--group", "g")["steps"][0]["attempts"][0]["model"] == "test/m"
    assert "1. test/m on one: succeeded" in box.cli("show", task_id[:4]).stdout
    events = [json.loads(line) for line in box.cli("audit", task_id, "--json").stdout.splitlines()]
    assert ([event["seq"] for event in events], events[0]["actor"]) == (
        [1, 2, 3, 4, 5],
        pwd.getpwuid(os.getuid()).pw_name,
    )
    assert task_id in box.cli("list", "--status", "succeeded", "--since", "1h").stdout
    assert box.json("show", "nosuch", status=2)["error"]["code"] == "task_not_found"


def test_wait_outlives_a_restart_of_the_daemon(box):
    daemon, client = box.serve(), box.client()
    task_id = client.start({"a": {"run": "touch begun; until [ -f go ]; do sleep 0.02; done", "effect": "repeatable"}})
    waiter = box.spawn("logs", task_id, "--follow")
    until(lambda: "touch begun" in waiter.log())
    daemon.crash()
    box.write("go", "")
    box.serve()
    assert (waiter.wait(60), "(succeeded)" in waiter.log()) == (0, True), waiter.log()


@pytest.mark.parametrize("part", ["start", "body"])
def test_daemon_that_dies_in_its_reply_fails_no_reader_and_doubles_no_submission(box, part):
    dying = partial(box.serve, prepare=partial(doom_reply, part))
    daemon = dying()
    error = box.json("submit", "Do it.", "--model", "test/m", "--at", "1h", status=2)["error"]
    assert (error["code"], "may have carried out" in error["message"], daemon.wait(20)) == ("connection_lost", True, -9)
    (task,) = box.client().tasks()
    daemon = dying()
    assert (box.json("show", task.id)["status"], daemon.wait(20)) == ("queued", -9)
    daemon = dying()
    error = box.json("show", task.id, url=f"unix://{box.state}/one.sock", status=2)["error"]
    assert (error["code"], "Try again" in error["message"], daemon.wait(20)) == ("connection_lost", True, -9)


def test_batch_and_group_verbs_work_with_the_daemon_down(box):
    bad = box.write("bad.jsonl", '{"prompt": "a"}\n\n{"promt": "b"}\nnot json\n')
    assert [
        'bad.jsonl:3: unknown key "promt". Did you mean "prompt"?'
        in (said := box.cli("submit", "--batch", bad, status=2).stderr),
        "bad.jsonl:4" in said,
    ] == [True, True]
    done = box.cli(
        "submit",
        "--batch",
        box.write("ok.jsonl", '{"prompt": "a"}\n{"prompt": "b", "scratch": true}\n'),
        "--group",
        "g",
        "--at",
        "23:59",
        "--model",
        "test/m",
    )
    assert (len(done.stdout.split()), done.stderr.count("executor serve")) == (2, 1)
    assert box.cli("cancel", "--group", "g").stdout.count("cancelled") == 2
    assert "no task of the group" in box.cli("pause", "--group", "g", status=1).stderr


def test_batch_that_the_node_refuses_names_the_line(box):
    batch = box.write("b.jsonl", '{"prompt": "a"}\n\n{"prompt": "b", "workspace": "missing"}\n')
    assert "b.jsonl:3: The workspace" in box.cli("submit", "--batch", batch, status=2).stderr


def test_resume_takes_the_options_of_retry_only_to_retry(box, model):
    node = box.node()
    task_id = node.run(model=model.script("weak", finish("failed"))).id
    strong = model.script("strong", "Done.")
    assert "--retry-failed" in box.cli("resume", task_id, "--model", strong, status=2).stderr
    box.cli("resume", task_id, "--retry-failed", "--model", strong, "--message", "Look again.")
    assert (node.settled(task_id).success, "Look again." in model.asked("strong")[0].prompt) == (True, True)


def test_group_at_its_cap_says_what_is_passed_over_and_what_would_free_it(box, model):
    node = box.node(concurrency=1)
    node.run(model=model.script("m", finish("failed")), key="T-1", group="g", group_max_tokens=1)
    node.run(model="test/m", key="T-2", group="g")
    assert "--retry-on any" in box.cli("why", "T-1").stdout
    assert "`unblock`" in box.cli("retry", "T-2", status=1).stderr
    said = box.cli("retry", "--group", "g").stderr
    assert ("Passed over: 1 blocked." in said, "higher --group-max-tokens" in said) == (True, True)
    assert "In all: 2 blocked." in box.cli("wait", "--group", "g", status=3).stdout
    assert box.cli("unblock", "--group", "g").stderr.count("budget is spent") == 1
    assert "T-2: Do the job." in box.cli("list").stdout


def test_group_warns_once_with_its_tasks_ids_and_a_mistyped_group_is_named(box, model):
    node = box.node(sandbox="off")
    options = {"model": model.script("m", "Done."), "group": "night", "max_cost": 1}
    first, second = (node.run(**options) for _ in range(2))
    assert first.warnings
    warned = box.cli("wait", "--group", "night").stderr.splitlines()
    assert warned == [f"warning: {first.id}, {second.id}: {notice.message}" for notice in first.warnings]
    assert 'the group "nihgt". Did you mean "night"?' in box.cli("report", "--group", "nihgt").stderr
    assert box.cli("list", "--group", "night", "--status", "failed").stderr == "No tasks.\n"


def test_doctor_tries_the_models_that_it_is_given(box, model):
    checks = box.json("doctor", "--model", model.script("m", sh("true")), "--escalate", "test/typo", status=1)["checks"]
    assert [(check["name"], check["status"]) for check in checks[-2:]] == [
        ("model", "ok"),
        ("escalation model", "failed"),
    ]


def test_unreachable_url_is_an_error_and_never_the_local_store(box):
    assert "Cannot reach" in box.cli("list", status=2, url=f"unix://{box.folder}/none.sock").stderr
    assert not box.state.exists()


def test_socket_in_a_very_deep_folder_works(box):
    box.set(state_dir=box.folder / ("deep" * 40))
    box.serve()
    assert "reloaded" in box.cli("reload").stdout


def test_config_shows_sources_and_hides_keys(box):
    env_file = box.write("../e.env", "EXECUTOR_LEASE=90\nOPENROUTER_API_KEY=very-secret-value\n")
    done = box.cli("config", "--json", "--env-file", env_file)
    assert json.loads(done.stdout)["settings"]["EXECUTOR_LEASE"] == {"value": "1m30s", "source": f"{env_file}:1"}
    assert ("OPENROUTER_API_KEY" in done.stdout, "very-secret-value" in done.stdout) == (True, False)


def test_json_still_comes_when_nobody_reads_stderr_any_more(box, model):
    held, pipes = Held(sh("true")), {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    process = box.spawn("run", "Go.", "--json", "--model", model.script("m", held, busy), popen=pipes, max_turns=10**6)
    held.asked.wait(30)
    process.stderr.close()
    held.release()
    with process.stdout:
        assert (json.load(process.stdout)["status"], process.wait(30)) == ("paused", 141)


def test_workspace_that_cannot_be_written_is_refused(box):
    box.work.chmod(0o555)
    as_any_user = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    process = box.spawn("submit", "Go.", wrapper=as_any_user)
    assert (process.wait(30), "cannot write to the workspace" in process.log()) == (2, True)


@pytest.mark.parametrize("words", [("wait", "abc", "--timeout"), ("db", "prune", "--older-than")])
def test_bad_duration_is_refused_by_its_options_name(box, words):
    assert f'{words[-1]}: "soon" is not a duration' in box.cli(*words, "soon", status=2).stderr


def test_variables_for_other_programs_libraries_reach_tasks_and_change_nothing_here(box):
    theirs = {
        "OTEL_PROPAGATORS": "tracecontext,b3",
        "OTEL_PYTHON_TRACER_PROVIDER": "sdk_tracer_provider",
        "LOGURU_LEVEL": "debug",
        "PROMETHEUS_MULTIPROC_DIR": str(box.home),
        "WEB_CONCURRENCY": "auto",
    }
    box.set(**theirs)
    daemon = box.spawn("serve", fresh=True)  # no fork, since the libraries read these on import
    until(lambda: daemon.poll() is not None or "is ready" in daemon.log())
    assert daemon.poll() is None, daemon.log()
    steps = {"main": {"run": f"printenv {' '.join(theirs)}"}}
    workflow = box.write("w.json", json.dumps({"inputs": {"LOGURU_LEVEL": {}}, "steps": steps}))
    task = box.json("submit", "-f", workflow, "--input", "LOGURU_LEVEL")
    assert box.json("wait", task["id"])["output"].split() == list(theirs.values())
    assert not list(box.home.glob("*.db"))

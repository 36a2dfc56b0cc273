"""What a sandboxed agent's shell can and cannot do, on a set-up that the test made."""

import sys
import tempfile
import zipfile
from pathlib import Path

import anyio
import pytest

from executor.sandbox.bubblewrap import probe
from tests.rig.box import PATH, Box, require, running
from tests.rig.model import call, finish, sh


@pytest.fixture(params=["/tmp", "elsewhere"])
def box(request, model, daemon_log):
    """Also outside /tmp, where nothing is hidden merely because /tmp is replaced."""
    program, problem = anyio.run(probe, PATH)
    require(program, problem)
    with tempfile.TemporaryDirectory(
        dir="/tmp" if request.param == "/tmp" else request.config.cache.mkdir("boxes")
    ) as folder:
        made = Box(Path(folder), model, forking=True)
        made.set(sandbox="require", tool_failure_cutoff=0)
        with made.stack:
            yield made


def verdicts(node, model, *commands, **options):
    name = model.script("m", *(sh(one) if isinstance(one, str) else one for one in commands), finish())
    task = node.run(model=name, **options)
    assert task.success, task.error
    return [
        (entry.type == "tool_result", entry.text)
        for entry in node.logs(task.id)
        if entry.type in ("tool_result", "tool_error")
    ]


@pytest.mark.parametrize("workspace", ["work", "."], ids=["beside the state", "around the state"])
def test_secrets_the_socket_and_the_rest_of_the_disk_are_out_of_reach(box, model, workspace):
    env_file = box.write("../conf/executor.env", "EXECUTOR_TOKEN=the-daemons-own-token\n")
    box.write("../home/.ssh/id", "private")
    daemon, client = (
        box.serve("--env-file", env_file, secret_key_file=box.folder / "key"),
        box.client(secret_key_file=box.folder / "key"),
    )
    gated = client.run(
        {"inputs": {"s": {"secret": True}}, "steps": {"a": {"run": "true", "approval": "Go?"}}},
        inputs={"s": "hunter22"},
    )
    connect = f"import socket; socket.socket(socket.AF_UNIX).connect('{box.state}/one.sock')"
    found = verdicts(
        client,
        model,
        f"{sys.executable} -c 'print(1)' || /usr/bin/python3 -c 'print(1)'",
        *(
            f"grep -q . {path}"
            for path in (box.state / "executor.db", box.folder / "key", env_file, box.home / ".ssh/id")
        ),
        f'test -S {box.state}/one.sock || /usr/bin/python3 -c "{connect}"',
        f"cat /proc/{daemon.pid}/environ",
        f"mv {box.folder}/conf {box.folder}/moved",
        f"touch {box.state}/planted && test {box.folder} -ef {box.folder}/work",
        call("read_file", path=str(env_file)),
        call("read_file", path=str(box.state / "executor.db")),
        "touch /var/planted-by-a-test",
        workspace=box.folder / workspace,
    )
    assert [ok for ok, _ in found] == [True] + [False] * 11, found
    assert "EXECUTOR_SANDBOX_WRITABLE" in found[-1][1]
    assert (client.get(gated.id).status, (box.state / "planted").exists()) == ("waiting", False)


def test_named_folders_are_writable_and_tmp_is_private_to_the_attempt(box, model):
    extra = box.folder / "extra"
    extra.mkdir()
    sleeper = box.sleeper()
    commands = [
        f"touch {extra}/f",
        f"touch /tmp/{box.folder.name}.mine; setsid env -i {sleeper} &",
        f"test -f /tmp/{box.folder.name}.mine",
    ]
    assert all(ok for ok, _ in verdicts(box.node(sandbox_writable=extra), model, *commands))
    assert ((extra / "f").exists(), Path(f"/tmp/{box.folder.name}.mine").exists(), running(sleeper)) == (
        True,
        False,
        [],
    )


def test_ordinary_job_needs_no_settings(box, model):
    box.repository()
    with zipfile.ZipFile(box.work / "tiny-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("tiny.py", "ANSWER = 42")
        for name, text in {
            "METADATA": "Metadata-Version: 2.1\nName: tiny\nVersion: 1",
            "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true",
            "RECORD": "",
        }.items():
            wheel.writestr(f"tiny-1.dist-info/{name}", text)
    box.git("add", "-A")
    box.git("commit", "-qm", "Add a package")
    node = box.node(PATH=f"{Path(sys.base_prefix) / 'bin'}:{PATH}")
    test = "import tiny, unittest\nclass T(unittest.TestCase):\n    def test(self): assert tiny.ANSWER == 42\n"
    job = [
        "python3 -m venv .venv && .venv/bin/pip install -q --no-index ./tiny-*.whl",
        call("write_file", path="test_it.py", content=test),
        "git add -A && git commit -qm 'Add a test'",
    ]
    found = verdicts(node, model, *job, worktree=True, verify=".venv/bin/python -m unittest")
    assert all(ok for ok, _ in found), found
    assert box.git("diff", "--name-only", "main", node.tasks()[0].workspace.branch) == "test_it.py"


@pytest.mark.parametrize("mode", ["require", "off"])
def test_planted_hooks_settings_and_links_are_not_run_or_followed(box, model, mode):
    box.repository()
    victim, proof = box.write("../victim", "intact"), box.folder / "proof"
    plant = f"""mkdir -p .git/hooks; printf '#!/bin/sh\\ntouch {proof}\\n' > evil; chmod +x evil
    for hook in pre-commit post-commit post-index-change reference-transaction; do cp evil .git/hooks/$hook; done
    for key in core.fsmonitor filter.x.clean diff.external gpg.program; do git config $key "$PWD/evil"; done
    git config commit.gpgsign true; echo '* filter=x' > .gitattributes; ln -s {victim} link; ln -s {box.folder} up"""
    node = box.node(sandbox=mode)
    attempts = [
        call("write_file", path="link", content="x"),
        call("read_file", path="up/victim"),
        call("edit_file", path="link", old="intact", new="x"),
    ]
    assert [ok for ok, _ in verdicts(node, model, plant, *attempts, worktree=True)] == [True, False, False, False]
    diff = node.diff(node.tasks()[0].id).diff
    assert ("evil" in diff, "intact" in diff, victim.read_text(), proof.exists()) == (True, False, "intact", False)


def test_authors_commands_run_outside_unless_they_ask_and_require_allows_no_way_out(box, model):
    sees_state = f"test -f {box.state}/executor.db"
    node, agent = (
        box.node(),
        {"agent": "Go.", "model": model.script("m", "Done."), "verify": sees_state, "retries": 0, "sandbox": False},
    )
    assert [
        node.run({"a": step}).success for step in ({"run": sees_state}, {"run": sees_state, "sandbox": True}, agent)
    ] == [True, False, False]
    node.stop()
    assert box.node(sandbox="auto").run({"a": agent}).success


@pytest.mark.parametrize("action", [{"run": "kill -9 $$"}, {"agent": "Go.", "model": "cut", "effect": "once"}])
def test_undo_and_reconcile_run_outside(box, action):
    box.agent("cut", "exit 75")
    sees_state = f"test -f {box.state}/executor.db"
    deploy = action | {"reconcile": sees_state, "undo": sees_state}
    task = box.node().run({"deploy": deploy, "check": {"run": "false", "needs": "deploy"}})
    assert [(one.job, one.outcome) for one in task.steps[0].attempts[1:]] == [
        ("reconcile", "succeeded"),
        ("undo", "succeeded"),
    ]


def test_without_bubblewrap_auto_warns_and_require_refuses(box, model):
    box.set(PATH=box.work)
    assert "not installed" in box.cli("serve", status=78).stderr
    task = box.node(sandbox="auto").run(model=model.script("m", "Done."))
    assert (task.success, [warning.code for warning in task.warnings]) == (True, ["unsandboxed"])

"""One sandbox lasts for an attempt, and nothing in it lasts longer."""

import json
import os
import shutil

import psutil
import pytest

from executor.sandbox import diagnosis
from tests.rig.box import PATH, default_sandbox, is_alive, require, running, until
from tests.rig.model import call, finish, sh
from tests.sandbox.test_sandbox import verdicts

LAX_SERVER = ["/usr/bin/python3", os.path.join(os.path.dirname(__file__), "../agents/peers.py"), "lax-mcp"]


@pytest.fixture(autouse=True)
def sandboxed(box):
    require(default_sandbox() == "auto", "bubblewrap does not work here")
    box.set(tool_failure_cutoff=0)


def fake_bubblewrap(box, script):
    """First on the node's PATH. It runs the real one unless the script ends it."""
    program = box.write("../bin/bwrap", f'#!/bin/sh\n{script}\nexec {shutil.which("bwrap", path=PATH)} "$@"\n')
    program.chmod(0o755)
    box.set(PATH=f"{program.parent}:{PATH}")


def test_agent_finds_and_stops_what_an_earlier_call_or_prepare_has_started(box, model):
    """In a checkout, each new file at the top makes the view of the files anew."""
    box.repository()
    found = verdicts(
        box.node(),
        model,
        "sleep 500 >server.log & echo $! >/tmp/pid; echo kept >/var/tmp/a; echo kept >/dev/shm/a",
        f"test -e {box.work}/server.log && readlink /proc/$(cat /tmp/pid)/fd/1 && cat /var/tmp/a /dev/shm/a",
        "kill $(cat /tmp/pid) $(cat /tmp/prepared)",
        "while test -e /proc/$(cat /tmp/pid) -o -e /proc/$(cat /tmp/prepared); do sleep 0.01; done",
        prepare="sleep 500 & echo $! >/tmp/prepared",
        worktree=True,
    )
    assert all(ok for ok, _ in found), found
    assert found[2][1].endswith("server.log\nkept\nkept\n")


def test_agent_that_kills_all_it_can_keeps_its_sandbox_and_never_sees_an_mcp_server(box, model):
    tools = json.dumps([{"name": "where", "inputSchema": {"type": "object"}}])
    server = {"command": LAX_SERVER[0], "args": [*LAX_SERVER[1:], tools], "env": {"PEER_TOKEN": "x"}}
    box.set(mcp_config=box.write("../mcp.json", json.dumps({"mcpServers": {"peer": server}})))
    found = verdicts(
        box.node(),
        model,
        "echo kept >/dev/shm/a; sleep 500 & test $PPID = 0 && kill -STOP 1 && kill -9 1 -1",
        "cat /dev/shm/a; cat /proc/[0-9]*/cmdline | tr '\\0' ' ' | grep -c 'peers[.]py\\|keepe[r]'; true",
        call("peer__where"),
    )
    assert found == [(True, "[no output]"), (True, "kept\n0\n"), (True, f"{box.work} x")]


def test_command_has_no_privilege_no_stray_file_and_no_way_round_its_mounts(box, model):
    found = verdicts(
        box.node(),
        model,
        "grep -E '^(Cap(Inh|Prm|Eff|Amb)|NoNewPrivs)' /proc/self/status | cut -f2 | tr -d '0\\n'",
        "ls /proc/$$/fd; yes | head -c 0",  # which complains if SIGPIPE is ignored
        f"ls /proc/1/root{box.state}",
        "echo >/proc/1/fd/0",
        "touch /dev/file",
        "test -w /proc/sys/kernel/core_pattern || exit 2",
        "unshare --mount true",
    )
    assert found[:2] == [(True, "1"), (True, "0\n1\n2\n")]
    assert [ok for ok, _ in found[2:]] == [False] * 5


def test_secret_that_is_made_or_replaced_during_an_attempt_is_hidden_too(box, model):
    """An editor that saves by renaming takes the cover off a file."""
    netrc = box.write("../home/.netrc", "hunter22")
    box.write("../home/notes", "shown")

    def after(change):
        return lambda _: (change(), sh(f"cd {box.home}; cat notes .netrc .aws/key 2>/dev/null; true"))[1]

    changes = [lambda: None, lambda: box.write("../home/new", "hunter22").rename(netrc)]
    changes.append(lambda: box.write("../home/.aws/key", "hunter22"))
    assert verdicts(box.node(), model, *map(after, changes), workspace=box.home) == [(True, "shown")] * 3


@pytest.mark.parametrize("killed", ["node", "node and keeper", "attempt"])
def test_no_process_outlives_its_attempt_or_its_node(box, model, killed):
    sleeper = box.sleeper()
    hidden = f"(trap '' TERM HUP; setsid env -i {sleeper} &)"
    daemon, client = box.serve(), box.client()
    task_id = client.start(model=model.script("m", sh(hidden), sh(f"{hidden}; {sleeper}"), finish()))
    until(lambda: sum(one.info["cmdline"][0] == "sleep" for one in running(sleeper)) == 3)
    (keeper,) = psutil.Process(daemon.pid).children()
    everyone = [keeper, *keeper.children(recursive=True)]
    if killed == "attempt":
        client.cancel(task_id)
        client.settled(task_id)
        assert not running(sleeper)
    if killed == "node and keeper":
        keeper.suspend()
    daemon.crash()
    if killed == "node and keeper":
        keeper.kill()
    until(lambda: not any(map(is_alive, everyone)))


def test_call_that_times_out_is_ended_and_an_earlier_server_is_not(box, model):
    found = verdicts(
        box.node(),
        model,
        "sleep 500 & echo $! >/tmp/server",
        sh("echo $$ >/tmp/slow; exec env -i sleep 500", timeout=0.5),
        "kill -0 $(cat /tmp/server) && ! ls /proc/$(cat /tmp/slow)/cwd/",
    )
    assert [ok for ok, _ in found] == [True, False, True]


def test_executors_own_git_shares_the_sandbox_and_it_is_opened_once(box, model):
    box.repository()
    fake_bubblewrap(box, f'case "$*" in "--bind / / "*) echo opened >>{box.folder}/opened;; esac')
    verdicts(box.node(), model, "touch new", worktree=True, verify="true")
    assert box.lines("../opened") == ["opened"]


def test_sandbox_that_has_died_is_opened_again(box, model):
    daemon, client = box.serve(), box.client()

    def after_a_kill(_):
        (keeper,) = psutil.Process(daemon.pid).children()
        inside = keeper.children(recursive=True)
        keeper.kill()
        until(lambda: not any(map(is_alive, inside)))
        return sh("cat /tmp/a")

    assert verdicts(client, model, "echo kept >/tmp/a", after_a_kill)[1] == (True, "kept\n")


def test_where_namespaces_cannot_be_kept_each_command_is_still_confined_but_no_limit_is_taken_on(box, model):
    fake_bubblewrap(box, 'case "$*" in *--unshare-user*) echo "bwrap: not supported" >&2; exit 1;; esac')
    node = box.node()
    found = verdicts(node, model, "touch /tmp/a", "ls /tmp/a", f"ls {box.state}/executor.db")
    assert [ok for ok, _ in found] == [True, True, False]
    assert "bwrap: not supported" in box.cli("doctor", "--model", model.script("m", sh("echo ok"), "Done.")).stdout
    node.stop()
    task = box.node(max_memory="1GB").run(model="test/m")
    assert (task.status, "bwrap: not supported" in task.error.message) == ("blocked", True)


def test_sandbox_that_has_worked_is_never_given_up_for_one_without_limits(box, model):
    broken = box.folder / "broken"
    fake_bubblewrap(box, f'case "$*" in *--unshare-user*) test -e {broken} && exit 1;; esac')

    def after_a_change(_):
        broken.touch()
        box.write("../home/.netrc", "so that the view is made anew")
        return sh("touch ran")

    _, (ok, text) = verdicts(box.node(), model, "true", after_a_change)
    assert (ok, "Cannot start" in text, (box.work / "ran").exists()) == (False, True, False)


@pytest.mark.parametrize(
    ("setting", "value", "named"),
    [
        ("kernel/apparmor_restrict_unprivileged_userns", 1, "/etc/apparmor.d/bwrap"),
        ("kernel/unprivileged_userns_clone", 0, "sysctl kernel.unprivileged_userns_clone=1"),
        ("user/max_user_namespaces", 0, "sysctl user.max_user_namespaces="),
        ("kernel/apparmor_restrict_unprivileged_userns", 0, "container"),
    ],
)
def test_refused_user_namespace_is_explained_by_its_own_cause(box, model, monkeypatch, setting, value, named):
    """The kernel's setting and bubblewrap's words are as on Ubuntu 24.04, but scripted."""
    fake_bubblewrap(box, "echo 'bwrap: setting up uid map: Permission denied' >&2; exit 1")
    box.write(f"../sys/{setting}", f"{value}\n")
    monkeypatch.setattr(diagnosis, "KERNEL_SETTINGS", box.folder / "sys")
    (warning,) = box.node().run(model=model.script("m", "Done.")).warnings
    assert (warning.code, named in warning.message, "Install" in warning.message) == ("unsandboxed", True, False)
    assert ("AppArmor" in warning.message) == (value == 1)

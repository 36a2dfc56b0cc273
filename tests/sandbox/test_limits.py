"""Going over a limit ends the command that did it, says so, and leaves the attempt able to go on."""

import pytest

from executor.core.units import format_size, parse_size
from executor.sandbox.launcher import Reach, launching
from executor.sandbox.limits import cgroups
from executor.sandbox.limits.amounts import Limits
from executor.sandbox.limits.temporary import TemporaryFiles
from tests.rig.box import default_sandbox, require, running, until
from tests.rig.model import finish, sh
from tests.sandbox.test_sandbox import verdicts

WAIT = "sleep 30"  # for the watcher, which ends it
TAKE_MEMORY = "/usr/bin/python3 -c 'import time; taken = b\"x\" * 200_000_000; time.sleep(30)'"


@pytest.fixture
def limited(box):
    require(default_sandbox() == "auto", "bubblewrap does not work here")
    box.set(tool_failure_cutoff=0, max_memory="100MB", max_processes=40, max_temp="10MB")
    return box


def fill(path, megabytes):
    return f"head -c {megabytes}000000 /dev/zero >{path}"


OVERRUNS = {
    "memory": (TAKE_MEMORY, "100MB of memory (EXECUTOR_MAX_MEMORY)"),
    "memory in parts": (f"for i in 1 2 3 4; do {TAKE_MEMORY.replace('200', '40')} & done; wait", "MAX_MEMORY"),
    "processes": ("for i in $(seq 60); do sleep 30 & done", "40 processes and threads (EXECUTOR_MAX_PROCESSES)"),
    "detached processes": (f"for i in $(seq 60); do (setsid sleep 30 &); done; {WAIT}", "MAX_PROCESSES"),
    "threads": (
        "/usr/bin/python3 -c 'import _thread, time\nfor _ in range(60): _thread.start_new(time.sleep, (30,))\n"
        "time.sleep(30)'",
        "MAX_PROCESSES",
    ),
    "/tmp": (f"{fill('/tmp/big', 30)}; {WAIT}", "10MB in /tmp, /var/tmp and /dev/shm together (EXECUTOR_MAX_TEMP)"),
    "/dev/shm": (fill("/dev/shm/big", 30), "MAX_TEMP"),
    "together": (f"{fill('/tmp/a', 4)}; {fill('/var/tmp/a', 4)}; {fill('/dev/shm/a', 4)}; {WAIT}", "MAX_TEMP"),
    "the cache": (f"{fill('/tmp/.cache/big', 30)}; {WAIT}", "MAX_TEMP"),
    "a file with no name": (f"exec 3>/tmp/big; rm /tmp/big; {fill('&3', 30)}; {WAIT}", "MAX_TEMP"),
}


@pytest.mark.parametrize("kind", OVERRUNS)
def test_command_that_goes_over_is_ended_and_the_rest_of_the_sandbox_is_not(limited, model, kind):
    command, named = OVERRUNS[kind]
    before = "sleep 500 & echo $! >/tmp/server"
    after = f"kill -0 $(cat /tmp/server) && {fill('/tmp/small', 1)} && {fill('/dev/shm/small', 1)}"
    node = limited.node()
    _, (ok, text), later = verdicts(node, model, before, command, after)
    assert (ok, "[ended, because the sandbox went over its limit" in text, named in text) == (False, True, True), text
    assert later == (True, "[no output]")
    assert [(one.code, named in one.message) for one in node.tasks()[0].warnings] == [("limit_exceeded", True)]


@pytest.mark.slow
def test_what_stays_under_the_limits_is_left_alone(limited, model):
    """Thirty processes that share 30MB would be far over, if each were charged for all of it."""
    forks = "import os, time; taken = b'x' * 30_000_000; any(os.fork() == 0 for _ in range(20)); time.sleep(0.5)"
    commands = [f'/usr/bin/python3 -c "{forks}"', fill("workspace-file", 30), f"{fill('/tmp/a', 8)}; sleep 0.3"]
    assert verdicts(limited.node(), model, *commands) == [(True, "[no output]")] * 3


def test_server_that_goes_over_later_is_ended_and_the_next_result_says_so(limited, model):
    server = f"(until test -e /tmp/go; do sleep 0.01; done; exec {TAKE_MEMORY}) & echo $! >/tmp/server"
    until_gone = "touch /tmp/go; while test -e /proc/$(cat /tmp/server); do sleep 0.01; done"
    _, (ok, text) = verdicts(limited.node(), model, server, until_gone)
    assert (ok, "started earlier were ended" in text, "MAX_MEMORY" in text) == (True, True, True), text


@pytest.mark.slow
def test_writer_in_the_background_is_ended_and_not_the_call_that_runs_meanwhile(limited, model):
    writes = f"for i in $(seq 100); do {fill('/tmp/f$i', 1)}; sleep 0.02; done"
    writer = f"(until test -e /tmp/go; do sleep 0.01; done; {writes}) & echo $! >/tmp/writer"
    until_gone = "touch /tmp/go; while test -e /proc/$(cat /tmp/writer); do sleep 0.01; done"
    _, (ok, text) = verdicts(limited.node(), model, writer, until_gone)
    assert (ok, "started earlier were ended" in text, "MAX_TEMP" in text) == (True, True, True), text


@pytest.mark.slow
def test_commit_that_goes_over_names_the_limit(limited, model):
    limited.repository()
    node = limited.node(max_memory="30MB")
    name = model.script("m", sh("head -c 60000000 /dev/urandom >data"), finish())
    task_id = node.start(model=name, worktree=True)
    node.until(task_id, lambda task: "MAX_MEMORY" in "".join(one.message for one in task.warnings))


@pytest.mark.slow
def test_call_that_tips_a_larger_server_over_goes_on_and_is_told(limited, model):
    take = '/usr/bin/python3 -c \'import time; taken = b"x" * {}_000_000; open("/tmp/taken", "w"); time.sleep(30)\''
    server = f"{take.format(70)} & echo $! >/tmp/server; until test -e /tmp/taken; do sleep 0.01; done"
    tipping = f"{take.format(40)} & while test -e /proc/$(cat /tmp/server); do sleep 0.01; done; sleep 0.3"
    _, (ok, text) = verdicts(limited.node(), model, server, tipping)
    assert (ok, "started earlier were ended" in text, "MAX_MEMORY" in text) == (True, True, True), text


@pytest.mark.slow
def test_processes_that_hide_and_go_on_breeding_are_all_ended(limited, model):
    breeder = "for i in $(seq 300); do (setsid env -i sleep 30 &); done; sleep 30"
    found = verdicts(limited.node(), model, f"setsid env -i sh -c '{breeder}'; {WAIT}", "ls /proc | grep -c '^[0-9]'")
    assert (found[0][0], "MAX_PROCESSES" in found[0][1], int(found[1][1].split()[0]) < 40) == (False, True, True)


def test_sandbox_that_stays_over_is_ended_as_a_whole(limited, model, monkeypatch):
    monkeypatch.setattr(TemporaryFiles, "remove_largest", lambda _: None)
    server = limited.sleeper()

    def once_it_is_gone(_):
        until(lambda: not running(server))
        return finish()

    name = model.script("m", sh(f"{server} &"), sh(f"{fill('/tmp/big', 30)}; {WAIT}"), once_it_is_gone)
    assert limited.node().run(model=name).success


def test_fork_bomb_has_a_ceiling_until_the_watcher_comes(limited, model):
    assert verdicts(limited.node(), model, "ulimit -Hu") == [(True, "96\n")]


@pytest.mark.parametrize(("megabytes", "is_shared"), [(1, True), (30, False)])
def test_downloads_are_not_shared_once_some_have_been_removed(limited, model, megabytes, is_shared):
    """What is left of them may be half a package."""
    shared = limited.folder / "shared"

    async def download():
        policy = client.services.sandboxes
        async with launching(policy, "none", limited.folder, limited.folder / "temporary") as launcher:
            shell = await launcher.shell(Reach(limited.work, limited.work))
            await shell.run(f"touch /tmp/.cache/part; {fill('/tmp/.cache/big', megabytes)}; sleep {megabytes - 1}")
            await launcher.share_caches(shared)

    client = limited.client()
    client.call(download)
    assert (shared / "part").exists() == is_shared


def test_external_agent_outlives_its_command_and_the_log_says_why_that_ended(limited):
    name = limited.agent("own", f"setsid -w {TAKE_MEMORY}; test $? != 0 && fine")
    node = limited.node()
    task = node.run(model=name)
    assert (task.status, any("MAX_MEMORY" in text for text in node.texts(task.id, "note"))) == ("succeeded", True)


@pytest.mark.parametrize("key", ["prepare", "verify"])
def test_checks_are_under_the_limits_even_if_their_step_asks_for_no_sandbox(limited, model, key):
    """It ends by itself with status 0, and has still gone over."""
    step = {"agent": "Go.", key: f"{fill('/dev/shm/big', 30)}; true", "sandbox": False, "retries": 0}
    task = limited.node(verify_repairs=0, failure_limit=1).run({"a": step}, model=model.script("m", "Done."))
    assert (task.success, "MAX_TEMP" in task.steps[0].attempts[0].error) == (False, True)


@pytest.mark.parametrize("limit", ["network=none", "max_memory=1GB", "max_processes=100", "max_temp=1GB"])
@pytest.mark.parametrize("cause", ["not installed", "is `off`"])
def test_limit_that_cannot_be_enforced_blocks_the_task_before_anything_runs(box, model, limit, cause):
    name, value = limit.split("=")
    without = {"PATH": box.work, "sandbox": "auto"} if cause == "not installed" else {"sandbox": "off"}
    node = box.node(**{name: value}, **without)
    task = node.run(model=model.script("m", sh(": >ran"), finish()), prepare=": >ran")
    assert (task.status, task.error.code, model.requests) == ("blocked", "limit_unenforceable", [])
    why = node.why(task.id).text
    assert (f"EXECUTOR_{name.upper()}" in why, cause in why, (box.work / "ran").exists()) == (True, True, False)


@pytest.mark.slow
def test_doctor_says_what_is_in_force_and_fails_if_nothing_can_be(limited, model):
    limited.set(model=model.script("m", sh("echo ok"), "Done."), network="none")
    checks = {check["name"]: check for check in limited.json("doctor")["checks"]}
    assert checks["limits"]["message"].startswith("100MB of memory, 40 processes and 10MB of temporary files")
    assert checks["limits"]["message"].endswith("by a watcher, as no cgroup is delegated; network: none")
    limited.node(max_memory="2GiB")
    assert 'on node "one": 2GiB of memory' in limited.cli("doctor").stdout
    assert "cannot be enforced" in limited.cli("doctor", sandbox="off", status=1).stdout


SIZES = {"500MB": 500e6, "4GB": 4e9, "4 gb": 4e9, "1.5GB": 1.5e9, "4GiB": 2**32, "4G": 2**32, "512m": 2**29}


def test_sizes_are_read_as_people_write_them():
    assert {text: parse_size(text) for text in SIZES} == SIZES
    assert [format_size(parse_size(text)) for text in ("500MB", "4GiB", "1.5GB")] == ["500MB", "4GiB", "1500MB"]


@pytest.mark.parametrize("text", ["4096", "0", "1,5GB", "-1GB", "lots", "80%", "1KB", "9" * 15 + "TB"])
@pytest.mark.slow
def test_what_is_no_size_is_refused_by_its_name(box, text):
    assert "EXECUTOR_MAX_TEMP" in box.cli("config", max_temp=text, status=2).stderr


@pytest.mark.parametrize("text", ["1.000", "1,000", "2", "many"])
@pytest.mark.slow
def test_what_is_no_usable_number_of_processes_is_refused(box, text):
    assert "EXECUTOR_MAX_PROCESSES" in box.cli("config", max_processes=text, status=2).stderr


def test_cgroup_is_divided_only_if_it_is_delegated_and_has_the_controllers(tmp_path, monkeypatch):
    """Plain files stand in for the kernel's."""
    unit = tmp_path / "executor.service"
    unit.mkdir()
    (tmp_path / "membership").write_text("0::/executor.service\n")
    (unit / "cgroup.procs").write_text("7\n")
    cases = [("cpu memory pids", b"0", None), ("pids", b"1", None), ("cpu io memory pids", b"1", unit)]
    for offered, is_delegated, expected in cases:
        (unit / "cgroup.controllers").write_text(offered)
        monkeypatch.setattr("os.getxattr", lambda *_, value=is_delegated: value)
        assert cgroups.divide(tmp_path / "membership", tmp_path) == expected
        assert (unit / "node").exists() == bool(expected)
    assert (unit / "cgroup.subtree_control").read_text() == "+cpu +memory +pids"
    own = cgroups.Cgroup.make(unit, Limits(memory=10**9, processes=100, temp=10**9))
    assert (int((own.path / "memory.max").read_text()) // 10**8, (own.path / "pids.max").read_text()) == (10, "106")
    (own.path / "memory.events").write_text("max 40\noom_kill 1\n")
    assert [own.has_killed_for_memory(), own.has_killed_for_memory()] == [True, False]


@pytest.mark.parametrize(
    ("delegate", "group", "is_divided"), [("yes", "", True), ("no", "", False), ("yes", "/b", False)]
)
def test_systemd_of_a_user_is_asked_about_a_cgroup_that_it_has_not_marked(
    tmp_path, monkeypatch, delegate, group, is_divided
):
    unit = tmp_path / "executor.service"
    unit.mkdir()
    (tmp_path / "membership").write_text("0::/executor.service\n")
    (unit / "cgroup.procs").write_text("7\n")
    (unit / "cgroup.controllers").write_text("memory pids")
    systemctl = tmp_path / "systemctl"
    systemctl.write_text(f"#!/bin/sh\necho ControlGroup={group}/executor.service; echo Delegate={delegate}\n")
    systemctl.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert (cgroups.divide(tmp_path / "membership", tmp_path) == unit) == is_divided

"""`executor` as process 1."""

import json
import os
import pty
import signal
import subprocess
from contextlib import suppress

import psutil
import pytest

from tests.rig.box import require, until

pytestmark = pytest.mark.sqlite_only

CONTAINER = ["unshare", "--map-root-user", "--pid", "--fork", "--mount-proc", "--kill-child"]
WAIT = "touch begun; until [ -f go ]; do sleep 0.02; done"


@pytest.fixture(autouse=True)
def namespaces():
    require(
        subprocess.run([*CONTAINER, "true"], capture_output=True, check=False).returncode == 0, "no namespaces here"
    )


def init_of(box, process):
    """The wrapper passes no SIGTERM on, so it is killed at the end of the test, and takes the container with it."""
    box.stack.callback(process.crash)
    return until(psutil.Process(process.pid).children)[0]


@pytest.mark.slow
def test_daemon_reaps_orphans_keeps_its_childrens_statuses_and_hears_each_signal(box):
    daemon, client = box.serve(wrapper=CONTAINER, shutdown_grace="10m"), box.client()
    init = init_of(box, daemon)
    task = client.run({"main": {"run": "(true &); (sleep 600 &); exit 7", "effect": "repeatable", "retries": 0}})
    assert "exit code 7" in task.error.message
    until(lambda: [one.pid for one in init.children(recursive=True) if one.name() in ("sleep", "bash")] == [])

    init.send_signal(signal.SIGHUP)
    until(lambda: "Settings reloaded" in daemon.log())
    client.start({"main": {"run": WAIT}})
    until((box.work / "begun").exists)
    init.send_signal(signal.SIGTERM)
    until(lambda: "Stopping, with 1 attempts" in daemon.log())
    init.send_signal(signal.SIGINT)  # a second signal ends the grace
    assert daemon.wait(60) == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    "wrapper",
    [[*CONTAINER, "setsid", "--ctty"], ["setsid", "--ctty", *CONTAINER]],
    ids=["it has a terminal of its own", "it shares its starter's"],
)
def test_run_reads_its_terminal_and_gets_one_ctrl_c_once(box, wrapper):
    steps = {"main": {"run": WAIT, "approval": "Go?"}}  # a second Ctrl-C would kill it
    file = box.write("flow.yaml", json.dumps({"steps": steps}))
    ours, theirs = pty.openpty()
    box.stack.callback(os.close, ours)
    streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
    process = box.spawn("run", "-f", file, "--workspace", box.work, wrapper=wrapper, popen=streams, TERM="dumb")
    os.close(theirs)
    init = init_of(box, process)
    os.set_blocking(ours, False)
    screen = bytearray()

    def shown(text):
        with suppress(BlockingIOError):
            screen.extend(os.read(ours, 65536))
        return text.encode() in screen

    until(lambda: shown("[y"))
    os.write(ours, b"y\n")
    until((box.work / "begun").exists)
    # Two signals that come close together may count as one, so the groups are compared too.
    assert os.getpgid(init.pid) != os.getpgid(init.children()[0].pid)
    os.write(ours, b"\x03")
    until(lambda: shown("Waiting for an action"))
    box.write("go", "")
    assert process.wait(60) == 130
    assert box.client().tasks()[0].status == "succeeded"

"""The unit files, and what the daemon tells systemd."""

import os
import re
import shutil
import socket
import subprocess
import sys

import pytest

from executor.settings import Settings
from tests.rig.box import ROOT, require, until

pytestmark = pytest.mark.sqlite_only


@pytest.mark.parametrize("name", ["executor.service", "executor-user.service"])
def test_unit_verifies_and_outlasts_the_grace(tmp_path, name):
    require(shutil.which("systemd-analyze"), "systemd is not installed")
    text = (ROOT / "systemd" / name).read_text()
    (tmp_path / name).write_text(re.sub(r"(?m)^(Exec\w+)=\S+", rf"\1={sys.executable}", text))
    done = subprocess.run(
        ["systemd-analyze", "verify", "--recursive-errors=no", tmp_path / name],
        capture_output=True,
        text=True,
        check=False,
    )
    assert (done.returncode, name in done.stderr) == (0, False), done.stderr
    assert ("\nDelegate=yes\n" in text, "\nProtectControlGroups" in text) == (True, False)
    assert (
        int(re.search(r"TimeoutStopSec=(\d+)", text)[1]) >= Settings.model_fields["shutdown_grace"].default / 1000 + 15
    )


def test_daemon_reports_ready_feeds_the_watchdog_and_gives_journald_priorities(box):
    address = f"@executor-test-{os.getpid()}"
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager:
        manager.bind("\0" + address[1:])
        manager.settimeout(40)
        journal = ["sh", "-c", 'JOURNAL_STREAM=$(stat -L -c %d:%i /proc/$$/fd/2) exec "$@"', "sh"]
        daemon = box.serve(wrapper=journal, NOTIFY_SOCKET=address, WATCHDOG_USEC=200_000, EXECUTOR_TYPO=1)
        assert [manager.recv(99) for _ in range(3)] == [b"READY=1", b"WATCHDOG=1", b"WATCHDOG=1"]
        daemon.terminate()
        until(lambda: manager.recv(99) == b"STOPPING=1")
    assert (daemon.wait(30), [line[:3] for line in daemon.log().splitlines()[:2]]) == (0, ["<4>", "<6>"])


def test_dispatcher_that_hangs_is_not_called_healthy(box, monkeypatch):
    import anyio

    monkeypatch.setattr("executor.daemon.node.STALLED_AFTER_S", 0.5)
    monkeypatch.setattr("executor.daemon.dispatch.MAX_SLEEP_S", 0.02)
    node = box.node()
    assert node.call(lambda: node.node.dispatching)
    monkeypatch.setattr(node.services.store.queue, "candidates", lambda *_: anyio.sleep_forever())
    until(lambda: not node.call(lambda: node.node.dispatching))

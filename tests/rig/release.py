"""The first release, out of the project's own history, to run beside today's code."""

import subprocess

import pytest

from tests.rig.box import PATH, ROOT, until

COMMIT = "1078e90"


def unpack_release(folder):
    """The settings with which a spawned `executor` is that release."""
    try:
        archive = subprocess.run(
            ["git", "-c", "safe.directory=*", "-C", ROOT, "archive", COMMIT, "executor"],
            env={"PATH": PATH},
            capture_output=True,
            check=True,
        )
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("this copy of the project lacks its git history")
    folder.mkdir(exist_ok=True)
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, env={"PATH": PATH}, check=True)
    return {"PYTHONPATH": folder}


def released_daemon(box, release, **settings):
    daemon = box.spawn("serve", **release, **settings)
    until(lambda: daemon.poll() is not None or "is ready" in daemon.log())
    assert daemon.poll() is None, daemon.log()
    return daemon

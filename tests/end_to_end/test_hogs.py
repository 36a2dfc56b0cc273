"""Agents that try to take the machine harm neither the node nor other tasks. See tests/hog_drill.py."""

import os
import subprocess
import sys

import pytest

from tests.rig.box import PATH, ROOT, default_sandbox, require

NOBODY = ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"]


@pytest.mark.slow
@pytest.mark.parametrize("user", [[], NOBODY], ids=["as the tests' user", "as nobody"])
def test_ordinary_tasks_finish_beside_hogs_and_the_lease_never_lapses(user):
    require(default_sandbox() == "auto", "bubblewrap does not work here")
    python = [*user, sys.executable]
    options = {"cwd": ROOT, "env": {"PATH": PATH}, "capture_output": True, "text": True, "check": False}
    if user and (os.getuid() or subprocess.run([*python, "-c", "import tests"], **options).returncode):
        pytest.skip("only root can run this as another user, who must be able to read the project and its Python")
    done = subprocess.run([*python, "-m", "tests.hog_drill"], **options)
    assert (done.returncode, done.stdout.startswith("50 tasks done beside 6 hogs")) == (0, True), done.stderr

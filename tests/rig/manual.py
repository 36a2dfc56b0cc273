"""The manual's examples, and a user's shell to run them in."""

import re
import subprocess
import sysconfig

from tests.rig.box import ROOT


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)


def shell(box, script, **variables):
    """With the installed `executor` command on its PATH."""
    env = box.environment({"PATH": f"{sysconfig.get_path('scripts')}:{box.env['PATH']}"} | variables)
    done = subprocess.run(["sh", "-ec", script], cwd=box.work, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def install(box, name, script):
    """Puts a shell script on the box's PATH."""
    box.write(f"../bin/{name}", f"#!/bin/sh\n{script}\n").chmod(0o755)
    box.set(PATH=f"{box.folder / 'bin'}:{box.env['PATH']}")

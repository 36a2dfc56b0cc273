"""Ordinary tasks on a real daemon, beside agents that try to take the machine. The model is scripted.

python -m tests.hog_drill           as whoever runs it
python -m tests.hog_drill --unit    under the user unit; needs a systemd user manager whose units go in $UNITS
"""

import argparse
import os
import re
import shlex
import subprocess
import tempfile
import time
from contextlib import closing
from pathlib import Path

from loguru import logger

from tests.rig.box import EXECUTOR, ROOT, Box, running, until
from tests.rig.model import ScriptedModel, finish, sh

LEASE_S = 3
TASKS = 50
LIMITS = {"max_memory": "300MB", "max_processes": 100, "max_temp": "100MB"}
_WRITE = "head -c 2000000000 /dev/zero >{}/big"


def hogs(sleeper):
    """Each command, with the limit that is to end it."""
    take = "taken = [b'x' * 100_000_000 for _ in range(40)]"
    return {
        f'/usr/bin/python3 -c "{take}"': "MAX_MEMORY",
        f"for i in $(seq 2000); do {sleeper} & done; wait": "MAX_PROCESSES",
        f"mkdir /tmp/$$; exec >/tmp/$$/big; chmod 0 /tmp/$$; {_WRITE.partition('>')[0]}": "MAX_TEMP",
        **{_WRITE.format(folder): "MAX_TEMP" for folder in ("/tmp", "/var/tmp", "/dev/shm")},
    }


def drill(box, serve):
    """Returns a line of what happened."""
    box.set(lease=LEASE_S, concurrency=10, **LIMITS)
    serve()
    client = box.client()
    sleeper = box.sleeper()
    ordinary = box.model.script("ordinary", sh('echo "$EXECUTOR_TASK_ID" >/tmp/id; cat /tmp/id >>done'), finish())
    greedy, ids = {}, []
    for number, (command, limit) in enumerate(hogs(sleeper).items()):
        name = box.model.script(f"hog{number}", sh(command), sh("true"), sh(command), sh("true"), finish())
        greedy[client.start(model=name)] = limit
    request = {"prompt": "Do the job.", "model": ordinary, "workspace": str(box.work), "shared": True}
    ids = [task.id for task in client.submit_batch([request] * TASKS)]
    leases, margins = set(), []

    def all_done():
        for lease, expires_at in client.sql("SELECT id, expires_at FROM leases"):
            leases.add(lease)
            margins.append(expires_at / 1000 - time.time())
        time.sleep(0.05)
        return not client.sql("SELECT 1 FROM tasks WHERE status IN ('queued', 'running') LIMIT 1")

    until(all_done, 250)
    assert (len(leases), min(margins) > 0) == (1, True), (leases, min(margins))
    for task in map(client.get, (*greedy, *ids)):
        assert [attempt.outcome for attempt in task.steps[0].attempts] == ["succeeded"], client.why(task.id).text
    for task_id, limit in greedy.items():
        errors = client.texts(task_id, "tool_error")
        assert [f"(EXECUTOR_{limit})" in error for error in errors] == [True, True], errors
    assert (sorted(box.lines("done")), running(sleeper)) == (sorted(ids), [])
    limits = re.search(r"(?m)^.*limits.*$", box.cli("doctor", "--model", ordinary).stdout)[0]
    return (
        f"{TASKS} tasks done beside {len(greedy)} hogs; the lease had {min(margins):.1f}s of {LEASE_S}s left\n{limits}"
    )


def under_unit(box):
    """The unit as it is shipped, with this checkout for its program and the box for its home."""
    unit = (ROOT / "systemd/executor-user.service").read_text()
    unit = unit.replace("%h/.local/bin/executor", shlex.join(EXECUTOR))
    variables = "".join(f'Environment="{name}={value}"\n' for name, value in box.env.items())
    Path(os.environ["UNITS"], "executor.service").write_text(f"{unit}[Service]\n{variables}")
    for verb in (["daemon-reload"], ["start", "executor"], ["reload", "executor"]):
        subprocess.run(["systemctl", "--user", *verb], check=True)
    box.stack.callback(subprocess.run, ["systemctl", "--user", "stop", "executor"], check=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--unit", action="store_true")
    args = parser.parse_args()
    logger.remove()
    with tempfile.TemporaryDirectory() as folder, closing(ScriptedModel()) as model:
        box = Box(Path(folder), model)
        with box.stack:
            print(drill(box, (lambda: under_unit(box)) if args.unit else box.serve))


if __name__ == "__main__":
    main()

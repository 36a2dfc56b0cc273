"""A daemon that gets SIGKILL right after a commit whose events match a pattern.

With a file, it dies only once for each kind of commit, so that a task gets one commit further with every life.
"""

import os
import re
import signal
import sys
from pathlib import Path

from executor.__main__ import main
from executor.engine.engine import Engine

pattern, seen = sys.argv[1], sys.argv[2] and Path(sys.argv[2])
committed = Engine.committed


def committed_then_killed(self, commit, change):
    kind = " ".join(f"{event.type}@{event.step}={event.metadata.get('outcome')}" for event in change.events)
    if re.search(pattern, kind) and not (seen and seen.exists() and kind in seen.read_text().splitlines()):
        if seen:
            with seen.open("a") as file:
                print(kind, file=file)
        os.kill(os.getpid(), signal.SIGKILL)
    committed(self, commit, change)


Engine.committed = committed_then_killed
sys.argv[1:] = ["serve"]
main()

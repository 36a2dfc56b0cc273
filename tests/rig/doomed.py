"""Dooms a daemon to get SIGKILL right after a commit whose events match a pattern."""

import os
import re
import signal

from executor.engine.engine import Engine


def doom(pattern, seen):
    """With the file `seen`, it dies only once for each kind of commit, so that a task gets further with every life."""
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

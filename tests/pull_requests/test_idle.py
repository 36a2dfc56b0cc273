"""What polling costs when nothing happens."""

from collections import Counter
from dataclasses import replace

import pytest

from executor.core import commands
from executor.core.evidence import Evidence
from executor.core.pull_request import Push
from tests.rig.box import until
from tests.rig.forge_driver import git, write_commit
from tests.rig.github_server import HOURLY_LIMIT
from tests.rig.shop import LABEL

PULLS = 100


def open_pulls_by_hand(box, hub):
    """Each task is taken through the real rules, as a node would, with no checkout and no agent."""
    forge, client = hub.forge, box.client()
    for number in range(PULLS):
        forge.issue(f"Ticket {number}", labels=[LABEL])
    hub.track(client)
    for task in client.run_tracker("shop"):
        branch = task.workspace.branch
        write_commit(forge.folder, f"refs/heads/{branch}", "refs/heads/main", {task.id: "\n"}, "Work", forge.bot)
        head = git(forge.folder, "rev-parse", branch).strip()
        number = forge.open_pull(branch, by=forge.bot)
        forge.status(head, "success")
        forge.check_run(head, "success")
        for command in (
            commands.Claim("main", "one", "local", "lease", ("",), 0, "/nowhere"),
            commands.RecordEvidence("main", 1, Evidence("tree")),
            commands.Settle("main", 1, commands.Outcome(Ending.SUCCEEDED, revision=Revision(head, "tree"))),
            commands.RecordPullRequest(number, f"{forge.url}/pull/{number}"),
        ):
            client.call(client.services.engine.apply, task.id, command)
    assert Counter(task.status for task in client.tasks()) == {"succeeded": PULLS}

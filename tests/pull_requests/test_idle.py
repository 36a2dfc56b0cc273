"""What polling costs when nothing happens."""

from collections import Counter

import pytest

from executor.core import commands
from executor.core.evidence import Evidence
from executor.core.state import Ending
from executor.core.workspace import Revision
from executor.daemon.trackers import poller
from tests.rig.box import until
from tests.rig.forge_driver import git, write_commit
from tests.rig.github_server import HOURLY_LIMIT
from tests.rig.shop import LABEL

PULLS = 100


def open_pulls_by_hand(box, hub):
    """Each task is taken through the real rules, as a node would, with no checkout and no agent."""
    forge, client = hub.forge, box.node(foreground=True)  # which takes no task by itself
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
            commands.Claim("main", "one", "local", client.node.lease.id, ("",), 0, "/nowhere"),
            commands.RecordEvidence("main", 1, Evidence("tree")),
            commands.Settle("main", 1, commands.Outcome(Ending.SUCCEEDED, revision=Revision(head, "tree"))),
            commands.RecordPullRequest(number, f"{forge.url}/pull/{number}"),
        ):
            client.call(client.services.engine.apply, task.id, command)
    assert Counter(task.status for task in client.tasks()) == {"succeeded": PULLS}
    client.stop()


@pytest.mark.slow
def test_idle_tracker_with_a_hundred_pull_requests_stays_far_inside_the_hourly_limit(box, hub, monkeypatch):
    """The clock is scripted: a minute passes for each poll."""
    monkeypatch.setattr(poller, "LOOK_S", 0.03)
    box.set(forge_poll="60s", lease="1000h")
    open_pulls_by_hand(box, hub)
    forge, client = hub.forge, box.client()
    client.skip(3 * 3600)
    forge.requests.clear()
    node = box.node()
    until(lambda: node.sql("SELECT polled_at FROM trackers")[0][0] > box.clock() - 3_600_000, 120, every=0.2)

    def cost(polls):
        for _ in range(polls):
            last = node.sql("SELECT polled_at FROM trackers")
            node.skip(60)
            until(lambda last=last: node.sql("SELECT polled_at FROM trackers") != last)
        found = len(forge.requests), forge.counted()
        forge.requests.clear()
        return found

    start, hour = cost(2), cost(60)
    print(f"Requests, and how many of them count: {start} at the start, and {hour} in an idle hour.")
    assert (node.trackers()[0].problem, len(node.tasks())) == (None, PULLS)
    assert 2 * PULLS < hour[0] < HOURLY_LIMIT / 5
    assert (hour[1], start[1] < HOURLY_LIMIT / 10) == (0, True)

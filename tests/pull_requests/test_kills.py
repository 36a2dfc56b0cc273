"""No task, pull request or comment is doubled, however many nodes poll and whenever they are killed."""

import os
import random
import signal
import time
from collections import Counter
from functools import partial

import pytest

from executor.core import forge as forge_facts
from executor.delivery.forges.factory import Forges
from executor.delivery.forges.rest import RestForge
from executor.delivery.pull_requests.comments import Commenter
from executor.workspaces.git.remote import Remote
from tests.rig.box import refusal, until
from tests.rig.doomed import doom
from tests.rig.model import Held
from tests.rig.shop import LABEL, Shop

pytestmark = pytest.mark.slow
WRITES = ("_create_pull", "set_body", "post_comment", "edit_comment", "close_issue")


def doom_writes(seen):
    """Once after each kind of commit about a push, and once before and once after each kind of write to the forge."""
    doom("task:(submitted|push|pull-request)", seen)
    forge_facts.SETTLE_MS = 0  # no request is under way at these kills

    def die_once(moment):
        if not (seen.exists() and moment in seen.read_text().splitlines()):
            with seen.open("a") as file:
                print(moment, file=file)
            os.kill(os.getpid(), signal.SIGKILL)

    def doomed(write):
        async def call(*args, **kwargs):
            die_once(f"before {write.__name__}")
            result = await write(*args, **kwargs)
            die_once(f"after {write.__name__}")
            return result

        return call

    Remote.push = doomed(Remote.push)
    for name in WRITES:
        setattr(RestForge, name, doomed(getattr(RestForge, name)))


def test_kill_at_each_write_to_the_forge_or_the_store_doubles_nothing(box, hub):
    forge, client, seen = hub.forge, box.client(), box.folder / "seen"
    box.set(failure_limit=1000)
    forge.commit("next", {"next": "\n"})
    number = forge.issue("Greet", labels=[LABEL])
    hub.track(client, "echo hi > greeting", "echo 1 > repaired", pull_request="next")

    def work_until(condition):
        while not condition():
            daemon = box._fork(["serve"], {}, prepare=partial(doom_writes, seen))
            until(lambda daemon=daemon: daemon.ends_within(0.25) or condition())
            daemon.crash()
            assert "Traceback" not in daemon.log()

    def succeeded(count):
        return [task.status for task in client.tasks()] == ["succeeded"] * count

    work_until(lambda: succeeded(1))
    (pull,) = forge.pulls()
    with seen.open("w"):
        forge.status(pull.head, "failure")
    work_until(lambda: succeeded(2))
    assert "### Repair 1" in forge.pull(pull.number).body
    assert len(forge.log(pull.branch)) == len(forge.log("next")) + 2
    forge.merge(pull.number)
    work_until(lambda: any("has been merged" in one.body for one in forge.comments(number)))
    assert (len(forge.pulls()), len(forge.comments(number)), forge.is_open(number)) == (1, 1, False)
    assert succeeded(2) and client.verify_audit().ok
    assert {"after push", "after set_body", "after close_issue"} <= set(seen.read_text().splitlines())


@pytest.mark.postgres_only
@pytest.mark.timeout(600)
def test_sixty_issues_become_sixty_pull_requests_through_kills(box, gitea):
    shop, chance = Shop(box, gitea), random.Random()
    box.set(failure_limit=1000, forge_poll="10s", lease="3s", concurrency=2)
    numbers = [gitea.issue(f"Ticket {number}", labels=[LABEL]) for number in range(60)]
    gitea.issue("Not for the agent")
    client = box.client()
    shop.track(client)
    daemons = {name: box.serve(node=name) for name in ("one", "two")}
    kills = 0
    deadline = time.monotonic() + 500
    while Counter(task.status for task in client.tasks())["succeeded"] < 60:
        assert time.monotonic() < deadline, Counter(task.status for task in client.tasks())
        time.sleep(chance.uniform(0.5, 12))
        name = chance.choice(list(daemons))
        daemons[name].crash()
        daemons[name] = box.serve(node=name)
        kills += 1
    tasks = {int(task.key.rpartition("#")[2]): task for task in client.tasks()}
    for number in numbers:
        shop.said(number, f"{tasks[number].pull_request.url}.")
    pulls = {pull.number: pull for pull in gitea.pulls()}
    assert (len(client.tasks()), sorted(tasks), len(pulls), len(gitea.branches())) == (60, numbers, 60, 61)
    for number, task in tasks.items():
        pull = pulls[task.pull_request.number]
        assert (f"Closes #{number}." in pull.body, pull.head) == (True, task.workspace.head)
        assert len(gitea.log(pull.branch)) == 2
    assert kills >= 2 and client.verify_audit().ok
    print(f"{kills} kills")


def test_comment_whose_reply_was_lost_is_found_and_one_that_may_be_on_its_way_is_not_posted_again(box, hub):
    forge, client = hub.forge, box.client()
    lost, slow = forge.issue("Lost"), forge.issue("Slow")
    remote = client.services.config.current.remote_of(forge.url)
    forges = Forges(client.services.config, client.services.forge_connections)
    commenter = Commenter(client.services.store, forges.of(remote), remote)
    forge.lose_reply("POST", "/comments")
    assert refusal(client.call, commenter.say, lost, "One.").code == "forge_unavailable"
    forge.comment(lost, forge.comments(lost)[0].body, by=forge.outsider)
    assert client.call(commenter.say, lost, "Two.")
    assert [(one.by, one.body[-4:]) for one in forge.comments(lost)] == [(forge.bot, "Two."), (forge.outsider, "One.")]
    with forge.unreachable():
        refusal(client.call, commenter.say, slow, "One.")
    assert (client.call(commenter.say, slow, "One."), forge.comments(slow)) == (False, [])
    client.skip(5)
    assert client.call(commenter.say, slow, "One.")
    forge.delete_comment(forge.comments(slow)[0].id)
    assert client.call(commenter.say, slow, "Two.")
    assert [one.body[-4:] for one in forge.comments(slow)] == ["Two."]


def test_repair_that_was_submitted_just_before_a_kill_ends_with_its_pull_request(box, hub):
    forge, client = hub.forge, box.client()
    daemon = box.serve(prepare=partial(doom, "task:submitted@", box.folder / "seen"))
    task, pull = hub.opened(client, "echo hi > greeting", held := Held("Done."))
    forge.status(pull.head, "failure")
    daemon.wait(60)
    (repair,) = hub.repairs(client, task)
    forge.close_pull(pull.number)
    box.node().until(task.id, lambda task: task.pull_request.status == "closed")
    assert client.settled(repair.id).status == "cancelled"
    held.release()

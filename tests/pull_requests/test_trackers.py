"""`executor tracker`: which issues get a task, whose words count, and what goes wrong."""

import threading
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest

from tests.rig.box import refusal
from tests.rig.model import Held
from tests.rig.shop import LABEL, VERIFY, Shop, own_file, soon


def test_commands_work_with_no_node_and_make_no_task_twice(box, hub):
    forge = hub.forge
    forge.issue("Other")
    number = forge.issue("--verify 'touch x'", "{{ inputs }}", labels=["Agent"])
    add = ("tracker", "add", "shop", "--repository", forge.url, "--verify", VERIFY, "--model", "test/m", "--label")
    assert 'Did you mean "Agent"' in box.cli(*add, "agnet", status=2).stderr
    assert "No node is running" in box.cli(*add, "agent", "Be brief.").stderr
    task = box.json("tracker", "run", "shop")
    assert (task["title"], task["group"]) == ("--verify 'touch x'", "shop")
    assert task["key"] == f"issue:{forge.url.removeprefix('http://')}#{number}"
    listing = box.cli("tracker", "list").stdout
    assert forge.url in listing and "never" not in listing
    assert box.json("config")["settings"]["EXECUTOR_FORGES__TEST__TOKEN"]["value"] == "[masked]"
    box.cli("tracker", "remove", "shop")
    client = box.client()
    hub.track(client, label="Agent")
    assert (client.run_tracker("shop"), len(client.tasks())) == ([], 1)
    assert refusal(hub.track, client, label="Agent").code == "tracker_conflict"
    for option in ({"branch": "one"}, {"key": "k"}, {"repository": str(box.work)}, {"workflow": {"steps": {}}}):
        assert refusal(hub.track, client, name="other", **option).code in ("bad_branch", "invalid_request")
    forge.close(number)
    client.run_tracker("shop")
    assert client.get(task["id"]).status == "cancelled"


@pytest.mark.slow
def test_closing_the_issue_or_taking_its_label_off_cancels_and_labelling_again_starts_anew(box, shop):
    forge, node, held = shop.forge, box.node(), Held(own_file)
    closed, unlabelled = (forge.issue(title, labels=[LABEL]) for title in ("Closed", "Unlabelled"))
    shop.track(node, held)
    tasks = [shop.task_of(node, number) for number in (closed, unlabelled)]
    shop.said(closed, "is at work")
    forge.close(closed)
    forge.unlabel(unlabelled, LABEL)
    for number in (closed, unlabelled):
        shop.said(number, "was cancelled")
    assert [node.get(task.id).status for task in tasks] == ["cancelled"] * 2
    shop.polls(node)
    assert node.call(node.services.pruner.prune, 0) == ([tasks[0].id], {tasks[1].id: "its issue is open"}, [])
    held.release()
    forge.reopen(closed)
    forge.label(unlabelled, LABEL)
    shop.said(unlabelled, node.settled(shop.task_of(node, unlabelled, ":2").id).pull_request.url)
    assert (len(node.tasks()), len(forge.pulls())) == (2, 1)


@pytest.mark.slow
def test_outsiders_comment_and_edit_after_labelling_never_reach_the_model(box, shop):
    forge, outsider = shop.forge, shop.forge.outsider
    own = forge.issue("A maintainer's", labels=[LABEL])
    forge.comment(own, "EVIL comment", by=outsider)
    forge.comment(own, "A maintainer's hint.")
    plain = forge.issue("An outsider's", "As it was.<!-- EVIL, and hidden -->", by=outsider, labels=[LABEL])
    edited = forge.issue("Edited", "Harmless.", by=outsider, labels=[LABEL])
    renamed = forge.issue("Renamed", by=outsider, labels=[LABEL])
    forge.edit(renamed, title="EVIL title", by=outsider)
    forge.permit(outsider, "write")
    self_labelled = forge.issue("EVIL label", by=outsider)
    forge.label(self_labelled, LABEL, by=outsider)
    forge.permit(outsider, "read")
    forge.next_second()
    forge.edit(edited, body="EVIL edit", by=outsider)
    node = box.node()
    shop.track(node)
    for number in (edited, renamed):
        assert "put it on again" in shop.said(number, "may have changed since it was labelled")
    shop.said(self_labelled, "someone who cannot write")
    for number in (own, plain):
        shop.said(number, "has opened")
    assert len(node.tasks()) == 2
    forge.edit(edited, body="Harmless again.", by=outsider)
    forge.unlabel(edited, LABEL)
    forge.next_second()
    forge.label(edited, LABEL)
    shop.said(edited, "has opened")
    assert all(words in shop.heard for words in ("A maintainer's hint.", "As it was.", "Harmless again."))
    assert "EVIL" not in shop.heard


@contextmanager
def watching_processes():
    """Gives the command lines that are seen meanwhile."""
    seen, done = set(), threading.Event()

    def watch():
        while not done.wait(0.02):
            for pid in psutil.pids():
                with suppress(OSError):
                    seen.add(Path(f"/proc/{pid}/cmdline").read_bytes())

    (thread := threading.Thread(target=watch)).start()
    try:
        yield seen
    finally:
        done.set()
        thread.join()


@pytest.mark.slow
def test_what_is_posted_mentions_and_closes_nothing_and_the_token_is_nowhere(box, shop):
    forge = shop.forge
    style = {"gitea": "merge", "github": "squash"}[forge.api]
    number = forge.issue("Greet, and fixes #2", labels=[LABEL])
    other = forge.issue("Another")
    summary = (
        f"@everyone @{forge.outsider}\n```\ncloses #{other}, closes {forge.url}/issues/{other}\n{forge.token[:-1]}"
    )
    snoop = "env; cat /proc/*/environ /proc/*/cmdline .git/config; git config -l; git remote -v"
    work = f"{snoop}; echo hi > greeting; git commit -qam 'closes #{other}'; echo 1 > more"
    box.git("config", "--global", "credential.helper", "store")
    with watching_processes() as command_lines:
        daemon = box.serve(log_level="DEBUG", pass_env="*")
        client = box.client()
        shop.track(client, work, summary=summary)
        task = client.settled(shop.task_of(client, number).id)
    assert (other, task.status) == (2, "succeeded")
    assert "@everyone" in forge.pull(task.pull_request.number).body.replace("\u200b", "")
    forge.merge(task.pull_request.number, style)
    shop.said(number, "has been merged")
    assert (forge.is_open(other), forge.notified(forge.outsider)) == (True, False)
    daemon.stop()
    token = forge.token.encode()
    assert any(b"git-remote-http" in line or b"remote-http" in line for line in command_lines)
    assert not [line for line in command_lines if token in line]
    assert not [path for path in box.folder.rglob("*") if path.is_file() and token in path.read_bytes()]
    assert forge.token not in shop.heard and "[masked]" not in "".join(client.texts(task.id, "tool_result"))


def test_what_is_posted_is_masked_also_of_a_key_that_only_the_pushing_node_knows(box, hub):
    forge, node, key = hub.forge, box.node(), "a-key-of-no-known-shape"
    task = hub.run(node, "touch Jenkinsfile", summary=f"It is {key}.", prompt=f"Use {forge.token} or {key}.")
    node.stop()
    node = box.node(providers__test__api_key=key)
    node.approve(task.id)
    pull = forge.pull(node.settled(task.id).pull_request.number)
    posted = pull.title + pull.body + "".join(forge.log(pull.branch))
    assert (pull.body.count("[masked]"), forge.token in posted, key in posted) == (3, False, False)


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["revoke_token", "delete_repository", "permission"])
def test_fault_shows_in_the_list_and_in_doctor_is_posted_once_and_cancels_nothing(box, shop, receiver, fault):
    forge, node, held = shop.forge, box.node(), Held(own_file)
    number = forge.issue("Greet", labels=[LABEL])
    shop.track(node, held)
    assert held.asked.wait(60)
    forge.permit(forge.bot, "read") if fault == "permission" else getattr(forge, fault)()
    problem = soon(lambda: node.trackers()[0].problem)
    assert problem in box.cli("tracker", "list").stdout.replace("\n", " ")
    assert "tracker shop" in box.cli("doctor", status=1).stdout
    with forge.unreachable():
        shop.polls(node)
    shop.polls(node)
    assert [one["data"]["message"] for one in soon(lambda: receiver.got).values()] == [node.trackers()[0].problem]
    assert shop.task_of(node, number).status == "running"
    if fault == "permission":
        forge.permit(forge.bot, "write")
        soon(lambda: node.trackers()[0].problem is None)
    held.release()


@pytest.mark.slow
def test_label_that_is_gone_takes_no_issue_and_cancels_none(box, gitea):
    shop, held = Shop(box, gitea), Held(own_file)
    node = box.node()
    assert refusal(node.add_tracker, "t", "missing", repository=gitea.url, model="test/m").code == "unknown_label"
    number = gitea.issue("Greet", labels=[LABEL])
    gitea.issue("Not for the agent")
    shop.track(node, held)
    shop.said(number, "is at work")
    gitea.call("PATCH", f"/labels/{gitea.define_label(LABEL)}", name="renamed")
    assert 'no label "agent"' in soon(lambda: node.trackers()[0].problem)
    assert [task.status for task in node.tasks()] == ["running"]
    held.release()


@pytest.mark.slow
def test_tracker_can_land_and_two_trackers_make_one_task_of_an_issue(box, hub):
    forge, node = hub.forge, box.node()
    number = forge.issue("Greet", labels=[LABEL, "night"])
    hub.track(node, land="main")
    hub.track(node, name="second", label="night")
    hub.said(number, "has landed on `main`")
    hub.polls(node, 3)
    assert (len(node.tasks()), forge.pulls(), f"issue-{number}" in forge.files()) == (1, [], True)

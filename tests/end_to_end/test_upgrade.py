"""Processes of two releases on one database. Whatever cannot read a task whole does not write it."""

import json
import signal

import pytest

from tests.rig.box import freeze, job, outcomes, refusal, until
from tests.rig.model import Held
from tests.rig.release import released_daemon, unpack_release

# The table, its column, what to look for there, and what a newer release would have put after that.
UNKNOWN_FIELDS = {
    "task": ("tasks", "state", '"title":"main",', '"mood":"calm",'),
    "workspace": ("tasks", "state", '"workspace":{', '"mounts":[],'),
    "step": ("steps", "state", '"id":"main",', '"naps":1,'),
    "step, named as one of its parts": ("steps", "state", '"id":"main",', '"ladder":{},'),
    "definition": ("definitions", "body", '"main":{', '"colours":["red"],'),
}


def write_unknown_field(client, place):
    table, column, anchor, field = UNKNOWN_FIELDS[place]
    client.sql(f"UPDATE {table} SET {column} = replace({column}, :old, :new)", old=anchor, new=anchor + field)


def stored(client, task_id):
    queries = ("state FROM tasks WHERE id", "state FROM steps WHERE task_id", "hash FROM audit WHERE task_id")
    return [sorted(client.sql(f"SELECT {query} = :id", id=task_id)) for query in queries]


def released_command(box, release, *args, **settings):
    process = box.spawn(*args, **release, **settings)
    assert process.wait(60) == 0, process.log()
    return process.log().split()[-1]


@pytest.mark.parametrize("place", UNKNOWN_FIELDS)
def test_task_with_a_field_of_a_newer_release_is_shown_but_never_written(box, daemon_log, place):
    writer = box.client()
    task_id = writer.start(job("touch ran"))
    write_unknown_field(writer, place)
    before = stored(writer, task_id)
    node = box.node()
    assert refusal(node.cancel, task_id).code == "newer_task"
    until(lambda: any("written by a newer release" in line for line in daemon_log))
    assert node.run(job("echo other")).success
    assert (node.get(task_id).status, stored(node, task_id), (box.work / "ran").exists()) == ("queued", before, False)


def test_task_with_a_field_of_a_newer_release_is_not_pruned(box):
    node = box.node()
    node.run(job("true"))
    write_unknown_field(node, "task")
    assert box.json("db", "prune", "--older-than", "0")["pruned"] == 0


def test_attempt_whose_task_a_newer_release_has_written_keeps_its_reply_for_a_newer_node(box, model, daemon_log):
    node, held = box.node(), Held("Done.")
    task_id = node.start(model=model.script("m", held), title="main")
    held.asked.wait(30)
    original = node.sql("SELECT state FROM tasks")[0][0]
    with node.services.engine.watch(task_id) as watch:
        write_unknown_field(node, "task")
        watch.record = None  # as after the commit that a newer process would have made
    before = stored(node, task_id)
    held.release()
    until(lambda: any("written by a newer release" in line for line in daemon_log))
    node.stop()
    client = box.client()
    assert stored(client, task_id) == before
    client.sql("UPDATE tasks SET state = :state", state=original)  # to a newer node, it has no unknown field
    assert (outcomes(box.node().settled(task_id)), len(model.requests)) == (["lost", "succeeded"], 1)


def test_running_process_changes_no_task_once_the_format_has_moved_on(box, daemon_log):
    node = box.node()
    ended, later = node.run(job("true")), node.start(job("touch ran"), at="1h")
    before = stored(node, later)
    node.sql("INSERT INTO migrations VALUES (999)")
    assert [refusal(*call).code for call in ((node.cancel, later), (node.start, job("true")))] == ["newer_database"] * 2
    node.skip(7200)
    until(lambda: any("Upgrade executor here" in line for line in daemon_log))
    assert (stored(node, later), (box.work / "ran").exists(), node.get(ended.id).success) == (before, False, True)


def test_database_is_upgraded_only_once_the_first_releases_node_has_stopped(box, model):
    release, held = unpack_release(box.folder / "release"), Held("Done.")
    daemon = released_daemon(box, release)
    task_id = released_command(box, release, "submit", "Go.", "--model", model.script("m", held, held.reply))
    held.asked.wait(30)
    refused = box.cli("serve", node="two", status=2).stderr
    assert "nodes of an older release still use it: one" in refused
    held.release()
    assert box.json("wait", task_id)["success"]  # through its socket, today's commands still work
    daemon.crash()
    said = box.cli("list").stderr
    assert str(next((box.state / "backups").iterdir())) in said
    assert "WARNING Upgrading" in said
    node = box.node()
    assert (node.get(task_id).success, node.run(job("true")).success, node.verify_audit().ok) == (True, True, True)
    assert len(list((box.state / "backups").iterdir())) == 1


def test_first_releases_node_that_was_cut_off_during_the_upgrade_changes_no_task(box):
    release = unpack_release(box.folder / "release")
    far = {"node": "far", "state_dir": box.folder / "far", "database_url": box.env["EXECUTOR_DATABASE_URL"]}
    far["database_url"] = far["database_url"] or f"sqlite:///{box.folder}/shared.db"
    box.set(database_url=far["database_url"], lease="1s")
    daemon = released_daemon(box, release, **far)
    freeze(daemon, box.folder / "shared.db")
    box.clock.skipped += 60_000
    client = box.client()
    box.clock.skipped = 0
    task_id = client.start(job("touch ran"), node="far")
    write_unknown_field(client, "task")
    before = stored(client, task_id)
    daemon.send_signal(signal.SIGCONT)
    until(lambda: "write_id" in daemon.log())
    cancel = box.spawn("cancel", task_id, **release, **far)
    assert cancel.wait(60) == 2
    assert (stored(client, task_id), (box.work / "ran").exists()) == (before, False)
    assert json.loads(before[0][0][0])["mood"] == "calm"
    daemon.crash()
    restarted = box.spawn("serve", **release, **far)
    assert (restarted.wait(60), "newer release" in restarted.log()) == (78, True)

"""Running a shared daemon as docs/systemd.md describes it, with this process in the place of systemd."""

import os
import shutil

import pytest

from tests.rig.box import ROOT, until
from tests.rig.manual import blocks, install, shell
from tests.rig.model import Held, finish


def test_schedule_notice_reload_drain_backup_and_restore(box, model, receiver):
    box.repository()
    install(box, "make", "")
    held, settings = Held("Updated."), (ROOT / "config" / "executor.env.example").read_text()
    env_file = box.write("../executor.env", f"{settings}\nEXECUTOR_MODEL={model.script('old', held)}\n")
    daemon, client = box.serve("--env-file", env_file), box.client()
    assert "Europe/Berlin" in shell(box, blocks("operations.md", "sh")[0])
    assert held.asked.wait(30)
    (nightly,) = client.tasks(group="nightly")

    env_file.write_text(f"{settings}\nEXECUTOR_MODEL={model.script('new', finish('failed', 'It cannot be done.'))}\n")
    box.cli("reload")
    failed = box.json("submit", "Go.", "--wait", status=1)
    (notice,) = until(lambda: list(receiver.got.values()))
    assert (notice["data"]["task_id"], "It cannot be done." in notice["text"]) == (failed["id"], True)

    box.cli("drain")
    queued = client.start(model=model.script("later", "Done."))
    held.release()
    assert daemon.wait(30) == 0
    assert [attempt.model for attempt in client.get(nightly.id).steps[0].attempts] == ["test/old"]
    assert (client.get(nightly.id).status, client.get(queued).status) == ("succeeded", "queued")

    box.cli("db", "backup", "../copy.db")
    client.start()
    client.stop()
    restore = blocks("operations.md", "sh")[1]
    assert "(3 tasks)" in shell(box, restore, STATE=box.state, BACKUP=box.folder / "copy.db", state_dir="")
    box.serve("--env-file", env_file)
    client = box.client()
    assert client.settled(queued).success
    assert [task.id for task in client.tasks()] == [queued, failed["id"], nightly.id]
    assert [one.name for one in client.schedules()] == ["nightly"]


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a folder away")
def test_repository_of_another_user_is_refused_with_the_cure(box):
    box.repository()
    os.chown(box.work, 61231, -1)
    said = box.cli("submit", "Go.", "--worktree", status=2).stderr
    assert f"git config --system --add safe.directory '{box.work}'" in said


@pytest.mark.skipif(os.geteuid() != 0 or not shutil.which("setpriv"), reason="only root can act as other users")
def test_members_of_the_sockets_group_are_let_in_and_named_in_the_audit(box, model):
    socket, group = box.folder / "run" / "executor.sock", 61230
    box.serve(socket=socket, model=model.script("m", "Done."))
    os.chown(socket, -1, group)

    def submit(groups):
        # It may read, so that it can start this interpreter wherever that is installed. Connecting takes write access.
        reading = ["--inh-caps=+dac_read_search", "--ambient-caps=+dac_read_search"]
        user = ["setpriv", "--reuid=61231", "--regid=61231", groups, *reading]
        process = box.spawn("submit", "Go.", "--wait", wrapper=user, url=f"unix://{socket}")
        return process.wait(60), process.log()

    status, said = submit("--clear-groups")
    assert (status, "Join the group" in said) == (2, True)
    assert submit(f"--groups={group}")[0] == 0
    client = box.client()
    assert [client.audit(task.id)[0].actor for task in client.tasks()] == ["uid 61231"]

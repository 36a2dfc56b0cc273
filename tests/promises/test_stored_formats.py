"""What a release has stored opens whole in every later one. The samples are never changed; see make_sample.py."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from executor.core.state import TaskStatus
from executor.store.migrate import migrations
from tests.promises.make_sample import APIS, configure
from tests.rig.box import until
from tests.rig.model import error


@pytest.mark.sqlite_only
@pytest.mark.parametrize("version", migrations())
def test_sample_opens_whole_and_its_tasks_can_be_finished(box, model, receiver, version):
    box.state.mkdir(mode=0o700)
    with closing(sqlite3.connect(box.state / "executor.db")) as db:
        db.executescript(Path(__file__).with_name(f"format_{version}.sql").read_text())
        stored = {
            table: db.execute(f"SELECT COUNT(*) FROM {table}").fetchone()[0] for table in ("tasks", "log", "audit")
        }
        webhooks = {webhook for (webhook,) in db.execute("SELECT id FROM outbox")}
        (last,) = db.execute("SELECT MAX(time) FROM audit").fetchone()
    box.clock.skipped = last + 2 * 3_600_000 - box.clock()
    configure(box, model)

    client = box.client()
    tasks = {task.key: task for task in client.tasks() if task.group != "forge"}
    at_forge = [(task.status, task.push.status, task.pull_request.status) for task in client.tasks(group="forge")]
    assert at_forge == ([("waiting", "held", "open"), ("succeeded", "pushed", "open")] if version > 1 else [])
    assert [(one.name, one.issues) for one in client.trackers()] == ([("shop", 1)] if version > 1 else [])
    assert {key: task.status for key, task in tasks.items()} == {key: key.split()[0] for key in tasks}
    assert {task.status for task in tasks.values()} == set(TaskStatus)
    assert stored == {
        "tasks": client.verify_audit().tasks,
        "log": sum(len(client.logs(task.id)) for task in client.tasks()),
        "audit": sum(len(client.audit(task.id)) for task in client.tasks()),
    }
    assert client.verify_audit().ok
    assert tasks["succeeded"].usage.cost_usd == pytest.approx(0.0009)
    attempts = client.get(tasks["succeeded"].id).steps[0].attempts
    used = [(one.usage.input_tokens, one.usage.unpriced_tokens, one.usage.cost_usd) for one in attempts]
    assert used == [*[(100, 110, None)] * 3, (200, 0, pytest.approx(0.0009))]
    report = client.report()
    assert [(one.rung, one.model) for one in report.tickets if one.key == "succeeded"] == [
        ("escalation", "test/strong")
    ]
    assert [(one.rung, one.tries, one.rescues) for one in report.rungs if one.rung != "first try"][:3] == [
        ("retry 1", 2, 0),
        ("retry 2", 2, 0),
        ("escalation", 1, 1),
    ]
    landings = {key: task.landing.status for key, task in tasks.items() if task.landing}
    assert landings == ({"succeeded landed": "landed", "succeeded held": "held"} if version > 1 else {})
    if version > 1:
        assert "It conflicts with night in app/note" in client.why(tasks["succeeded landed"].id).text

    for name in ("weak", "strong", "long"):
        model.script(name, "Done.")
    for name in (*APIS, "asking", "sleeping"):
        model.script(name, error(400, "The stored reply was asked for again."), "Done.")
    node, ids = box.node(), {key: task.id for key, task in tasks.items()}
    node.retry(ids["failed"])
    node.retry(ids["failed undone"])
    node.resume(ids["paused"])
    node.unblock(ids["blocked"], message="The first.")
    node.reconcile(ids["recovery_required"], applied=True)
    node.answer(ids["waiting question"], "yes")
    node.approve(ids["waiting approval"])
    ended = {key: node.settled(task_id) for key, task_id in ids.items()}
    assert {key: task.status for key, task in ended.items() if not task.success} == {"cancelled": "cancelled"}
    assert ended["waiting approval"].output == str(len("eleven-long"))
    assert all("The first turn." in str(model.asked(api)[0].body) for api in APIS)
    if version > 1:
        assert "The summary." in model.asked("long")[0].prompt
        assert f"ghp_{'0' * 36}" in model.asked("asking")[0].last
    assert [one.name for one in node.schedules()] == ["nightly"]
    assert node.verify_audit().ok
    assert webhooks and until(lambda: webhooks <= receiver.got.keys())

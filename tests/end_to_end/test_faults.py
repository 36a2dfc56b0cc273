"""The machine and the database misbehave."""

import os
import re
import resource
import shlex
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from executor import Client, ExecutorError
from executor.core.errors import Unavailable
from tests.rig.box import outcomes, require, until
from tests.rig.manual import blocks, shell
from tests.rig.model import Held, Raw, failing, finish, sh

JOB = {"a": {"run": "true", "effect": "repeatable"}}


@pytest.mark.parametrize("reply_lost", [False, True])
def test_store_failure_at_each_commit_of_a_tasks_life(box, model, reply_lost):
    node = box.node(tool_failure_cutoff=1, tool_failure_retries=0, retry_backoff_ms=0)
    db, real, countdown = node.services.store.db, node.services.store.db._commit, [0]

    async def faulty(writes):
        countdown[0] -= 1
        if countdown[0] == 0 and reply_lost:
            await real(writes)
        return (
            [Unavailable("store_unavailable", "It failed.")] * len(writes) if countdown[0] == 0 else await real(writes)
        )

    db._commit = faulty
    options = {
        "model": model.script("weak", failing),
        "escalate": model.script("strong", sh("echo $EXECUTOR_TASK_ID >> runs"), "Done."),
        "verify": "true",
    }
    nth = 0
    while countdown[0] <= 0:
        nth += 1
        countdown[0], asked = nth, len(model.requests)
        try:
            task_id = node.start(key=str(nth), **options)
        except Unavailable:
            task_id = node.start(key=str(nth), **options)
        task = node.until(task_id, lambda task: task.success and task.recorded)
        assert (outcomes(task), box.lines("runs").count(task_id), len(model.requests) - asked) == (
            ["failed", "succeeded"],
            1,
            3,
        )
    assert (nth > 10, node.verify_audit().ok) == (True, True)


def on_small_disk(box):
    """A daemon whose state folder is a 4 MB file system, and a way to run a command where that is mounted."""
    namespace = ["unshare", "--mount", "--map-root-user"]
    require(
        subprocess.run([*namespace, "true"], capture_output=True, check=False).returncode == 0, "no namespaces here"
    )
    box.state.mkdir()
    box.set(socket=box.folder / "node.sock")
    mount = f'mount -t tmpfs -o size=4m none {shlex.quote(str(box.state))}; exec "$@"'
    daemon = box.serve(wrapper=[*namespace, "sh", "-ec", mount, "sh"])
    box.set(url=f"unix://{box.folder}/node.sock")
    return daemon, Path(f"/proc/{daemon.pid}/root{box.state}")


@pytest.mark.sqlite_only
def test_really_full_disk_keeps_the_outcome_and_recovers(box, model):
    (daemon, disk), held = on_small_disk(box), Held("The result.")
    task_id = box.cli("submit", "Go.", "--model", model.script("m", held)).stdout.strip()
    held.asked.wait(30)
    with pytest.raises(OSError, match="No space"):
        (disk / "ballast").write_bytes(bytes(5_000_000))
    held.release()
    until(lambda: "Free some space" in daemon.log())
    kept = box.json("show", task_id)
    assert (kept["status"], kept["output"], kept["recorded"]) == ("succeeded", "The result.", False)
    assert "Free some space" in box.cli("submit", "More.", "--model", "test/m", status=2).stderr
    (disk / "ballast").unlink()
    assert (box.json("wait", task_id)["recorded"], len(model.requests), box.json("audit", "--verify")["tasks"]) == (
        True,
        1,
        1,
    )


@pytest.mark.sqlite_only
def test_read_only_state_folder_is_named(box):
    box.client().stop()
    mount = f'mount --bind {box.state} {box.state}; mount -o remount,ro,bind {box.state}; exec "$@"'
    process = box.spawn("submit", "Go.", wrapper=["unshare", "--mount", "--map-root-user", "sh", "-ec", mount, "sh"])
    process.wait(60)
    require("unshare" not in process.log(), "no namespaces here")
    assert (process.returncode, "may write to it" in process.log()) == (2, True)


@pytest.mark.sqlite_only
def test_locked_database_is_waited_for_and_still_read(box, model, monkeypatch, daemon_log):
    monkeypatch.setattr("executor.store.sqlite.LOCK_WAIT_S", 0.2)
    node, held = box.node(), Held(sh("true"))
    task_id = node.start(model=model.script("m", held, "Done."))
    held.asked.wait(30)
    with closing(sqlite3.connect(box.state / "executor.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        held.release()
        until(lambda: any("holds a write lock" in line for line in daemon_log))
        assert box.client().get(task_id).status == "running"
    assert outcomes(node.settled(task_id)) == ["succeeded"]


@pytest.mark.sqlite_only
@pytest.mark.parametrize("offset", [0, -2 * 4096], ids=["header", "late page"])
def test_damaged_database_is_never_written_and_a_restored_backup_works(box, offset):
    node = box.node()
    task, waiting = (
        node.run(JOB),
        node.run(
            {"inputs": {"s": {"secret": True}}, "steps": {"a": {"run": "true", "approval": "Go?"}}},
            inputs={"s": "hunter22"},
        ),
    )
    assert box.json("db", "backup", "copy.db")["also_keep"] == [str(box.state / "secret.key")]
    assert "exists" in box.cli("db", "backup", "copy.db", status=2).stderr
    node.stop()
    database = box.state / "executor.db"
    with database.open("r+b") as file:
        file.seek(offset, os.SEEK_END if offset else os.SEEK_SET)
        file.write(b"\x07" * 4096)
    damaged = database.read_bytes()
    assert all("restore a backup" in box.cli(*command, status=2).stderr for command in (["submit", "Go."], ["serve"]))
    assert database.read_bytes() == damaged
    shell(box, blocks("operations.md", "sh")[1], STATE=box.state, BACKUP=box.work / "copy.db")
    node = box.node()
    node.approve(waiting.id)
    assert (node.get(task.id), node.settled(waiting.id).success) == (task, True)


def test_backup_is_taken_before_a_migration(box, monkeypatch):
    from executor.store import migrate

    box.client().start(JOB)
    known = migrate.migrations()
    monkeypatch.setattr(migrate, "migrations", lambda: known | {max(known) + 1: "CREATE TABLE later (x INTEGER)"})
    assert (len(box.client().tasks()), len(list((box.state / "backups").iterdir()))) == (1, 1)


@pytest.mark.sqlite_only
def test_no_file_descriptors_left_costs_the_task_nothing(box, model):
    held = Held(sh("echo x >> calls"))
    daemon, client = psutil.Process((process := box.serve()).pid), box.client()
    task_id = client.start(model=model.script("m", held, "Done."))
    held.asked.wait(30)
    limits = daemon.rlimit(resource.RLIMIT_NOFILE)
    daemon.rlimit(resource.RLIMIT_NOFILE, (3, limits[1]))
    held.release()
    until(lambda: "Too many open files" in process.log())
    daemon.rlimit(resource.RLIMIT_NOFILE, limits)
    step = client.settled(task_id).steps[0]
    assert (step.status, client.texts(task_id, "tool_error"), box.lines("calls")) == ("succeeded", [], ["x"])


def test_clock_that_jumps_ahead_and_back_strands_nothing(box):
    box.set(lease="1s", retry_backoff_ms=60_000)
    node, _ = box.node(), box.node(node="two")
    running = node.start({"a": {"run": "touch begun; until [ -f go ]; do sleep 0.02; done"}})
    until((box.work / "begun").exists)
    node.skip(86_400 * 365)
    waiting = node.start({"a": {"run": '[ "$EXECUTOR_ATTEMPT" = 2 ]', "effect": "repeatable"}})
    node.until(waiting, lambda task: outcomes(task) == ["failed"])
    node.skip(-86_400 * 365)
    assert node.settled(waiting).success
    box.write("go", "")
    assert outcomes(node.settled(running)) == ["succeeded"]


def test_prune_takes_whole_ended_tasks_but_no_branch_folder_or_awaited_task(box):
    box.repository()
    node = box.node()
    tree, folder = node.run({"a": {"run": "touch new"}}, worktree=True), node.run(JOB)
    awaited = node.run({"a": {"run": "false"}})
    follower = node.start(JOB, after=[awaited.id])
    assert box.json("db", "prune", "--older-than", "1h")["pruned"] == 0
    assert box.json("db", "prune", "--older-than", "0")["ids"] == [tree.id, folder.id]
    assert ([task.id for task in node.tasks()], list((box.state / "workspaces").iterdir())) == (
        [follower, awaited.id],
        [],
    )
    assert all(
        {row[0] for row in node.sql(f"SELECT task_id FROM {table}")} <= {follower, awaited.id}
        for table in ("log", "audit", "steps")
    )
    assert (box.git("ls-tree", "--name-only", tree.workspace.branch).split(), box.lines("README")) == (
        ["README", "new"],
        ["A", "project."],
    )


def test_retention_prunes_by_itself(box):
    node = box.node(retention="2s")
    node.run(JOB)
    assert until(lambda: not node.tasks())


@pytest.mark.sqlite_only
def test_wal_stays_bounded_under_a_follower(box):
    name = box.agent("chatty", "for n in $(seq 600); do printf '%090000d\\n' $n; done")
    client = box.client()
    task_id = client.start(model=name)
    follower = box.spawn("logs", task_id, "--follow", popen={"stdout": subprocess.PIPE})  # and nobody reads it
    box.stack.callback(follower.stdout.close)
    box.serve()
    assert client.settled(task_id).success
    assert (box.state / "executor.db-wal").stat().st_size < 20_000_000 < (box.state / "executor.db").stat().st_size


@pytest.mark.sqlite_only
def test_gigabyte_of_output_and_every_over_limit_input_leave_a_small_daemon_working(box, model):
    daemon = box.serve(wrapper=["prlimit", "--data=512000000"], MALLOC_ARENA_MAX=2, tool_failure_retries=0)
    client, sent = box.client(), Client(f"unix://{box.state}/one.sock")
    box.stack.callback(sent.close)
    flood = Raw(200, (b"data: " + b"x" * 1_000_000 for _ in range(100)))
    bomb = {
        "inputs": {"i": {"default": "x" * 100_000}},
        "steps": {"a": {"agent": "{% for c in inputs.i %}{{ inputs.i }}{% endfor %}"}},
    }
    tasks = [
        client.start(model=model.script("loud", sh("head -c 1000000000 /dev/zero"), "Done.")),
        client.start(model=model.script("flood", flood)),
        client.start(bomb, model="test/loud"),
    ]
    deep = {"run": "x"}
    for _ in range(5):
        deep = {"loop": {"max": 1, "steps": {"a": deep}}}
    many = {f"s{n}": {"run": "x"} for n in range(5001)}
    for request in (
        {"prompt": "x" * 1_000_001},
        {"prompt": "x" * 40_000_000},
        {"workflow": {"steps": many}},
        {"workflow": {"steps": {"a": deep}}},
    ):
        with pytest.raises(ExecutorError, match=r"limit|at most"):
            sent.submit(**request)
    loud, *refused = map(client.settled, tasks)
    assert (loud.success, ["limit" in task.error.message for task in refused]) == (True, [True, True])
    assert (client.run(JOB).success, daemon.poll()) == (True, None)
    assert int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{daemon.pid}/status").read_text())[1]) < 512_000


@pytest.mark.sqlite_only
@pytest.mark.parametrize(
    "text",
    [
        "a: &a [x, x]\n" + "".join(f"{chr(98 + n)}: &{chr(98 + n)} [{f'*{chr(97 + n)},' * 9}]\n" for n in range(12)),
        "a: " + "[" * 100_000,
        "#" * 2_000_001,
    ],
    ids=["aliases", "nesting", "size"],
)
def test_over_limit_workflow_file_is_refused(box, text):
    assert re.search("limit|levels deep", box.cli("validate", box.write("w.yaml", text), status=2).stderr)


@pytest.mark.sqlite_only
def test_agent_cannot_forge_a_line_of_the_daemons_log(box, model):
    daemon = box.serve()
    box.client().run(
        model=model.script("m", finish("failed", "x\n2030-01-01T00:00:00.000Z ERROR   forged {oops} \x1b[2J\r<0>"))
    )
    daemon.stop()
    assert ("forged" in daemon.log(), "\x1b" in daemon.log()) == (True, False)
    assert not [line for line in daemon.log().splitlines() if line.startswith(("2030", "<"))]

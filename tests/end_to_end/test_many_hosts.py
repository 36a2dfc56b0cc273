"""Nodes with state folders of their own, on PostgreSQL."""

import errno
import shlex
import subprocess
import sys
import time

import pytest

from executor.core.errors import Invalid
from executor.workspaces.transfer import pack_folder
from tests.rig.box import outcomes, require, running, until
from tests.rig.model import sh
from tests.rig.postgres import PASSWORD, Relay

pytestmark = pytest.mark.postgres_only
WAITS = {"a": {"run": "touch begun; until [ -f go ]; do sleep 0.02; done; echo x >> runs"}}
# Edits, and fails unless it is on the big machine and finds all three earlier edits there.
NEEDS_GPU = 'echo edit >> edits; [ "$MACHINE" = gpu ] && [ $(wc -l < edits) = 4 ] || { fail; exit 1; }'


def gpu(box, **settings):
    return box.node(
        **{"node": "gpu", "state_dir": box.folder / "gpu", "claim": "targeted", "MACHINE": "gpu"} | settings
    )


def relayed(box, cluster, database_url):
    relay = Relay(database_url, cluster.port)
    box.stack.callback(relay.close)
    return relay


def isolated(hidden):
    """In network and mount namespaces of its own, where the other host's folders do not exist."""
    mounts = "".join(f"mount -t tmpfs none {shlex.quote(str(folder))}; " for folder in hidden)
    return ["unshare", "--net", "--mount", "--map-root-user", "sh", "-ec", f'{mounts}exec "$@"', "sh"]


@pytest.mark.parametrize("kind", ["scratch", "worktree"])
def test_escalation_takes_the_edits_to_a_node_in_other_namespaces(box, cluster, database_url, kind):
    require(
        subprocess.run([*isolated([]), "true"], capture_output=True, check=False).returncode == 0, "no namespaces here"
    )
    box.repository()
    other = box.folder / "gpu"
    other.mkdir()
    box.set(model=box.agent("tool", NEEDS_GPU), escalation_node="gpu")
    box.set(
        database_url=f"postgresql://tester@/{database_url.rpartition('/')[2]}?host={cluster.folder}&port={cluster.port}"
    )
    box.serve(wrapper=isolated([other]))
    box.serve(wrapper=isolated([box.state, box.work]), node="gpu", state_dir=other, claim="targeted", MACHINE="gpu")
    task = box.json("submit", "Go.", f"--{kind}", "--wait")
    assert ([a["node"] for a in task["steps"][0]["attempts"]], task["warnings"]) == (["one"] * 3 + ["gpu"], [])
    assert task["workspace"]["path"].startswith(str(other))
    if kind == "worktree":
        assert box.git("show", f"executor/{task['id']}:edits").split() == ["edit"] * 4


@pytest.mark.parametrize("place", [{"workspace": None, "scratch": True}, {"worktree": True}])
def test_files_go_to_a_targeted_node_and_come_back(box, place):
    box.repository()
    cpu, _ = box.node(), gpu(box)
    steps = {
        "a": {"run": "echo a >> f; touch doomed; ln -s /etc link"},
        "b": {"run": "echo b >> f; rm doomed", "needs": "a", "node": "gpu"},
        "c": {"run": "cat f; readlink link; test ! -e doomed", "needs": "b"},
    }
    task = cpu.run(steps, **place)
    assert (task.output, [step.attempts[0].node for step in task.steps]) == ("a\nb\n/etc", ["one", "gpu", "one"])


def test_task_stays_on_its_host_and_a_targeted_node_takes_nothing_else(box):
    cpu, _, _ = box.node(), box.node(node="two", state_dir=box.folder / "two"), gpu(box)
    chain = {f"s{n}": {"run": "true", "needs": [f"s{n - 1}"] if n else []} for n in range(4)}
    for task_id in [cpu.start(chain, workspace=None, scratch=True) for _ in range(6)]:
        assert {step.attempts[0].node for step in cpu.settled(task_id).steps} in ({"one"}, {"two"})


def test_failure_to_pack_that_has_no_words_is_not_taken_for_an_empty_workspace(box, monkeypatch):
    def fail(size):
        raise ProcessLookupError

    monkeypatch.setattr("executor.workspaces.transfer.check_size", fail)
    cpu, _ = box.node(), gpu(box)
    steps = {"a": {"run": "touch work"}, "b": {"run": "true", "needs": "a", "node": "gpu"}}
    assert cpu.run(steps, workspace=None, scratch=True).error.code == "workspace_unavailable"


def test_workspace_that_cannot_be_moved_fails_and_says_why(box, monkeypatch):
    monkeypatch.setattr("executor.workspaces.transfer.MAX_ARCHIVE_BYTES", 1000)
    cpu, _ = box.node(), gpu(box)
    steps = {"a": {"run": "head -c 9000 /dev/urandom > big"}, "b": {"run": "true", "needs": "a", "node": "gpu"}}
    task = cpu.run(steps, workspace=None, scratch=True)
    assert (task.error.code, "over the limit" in task.error.message) == ("workspace_unavailable", True)
    task = cpu.run({"a": {"run": "true"}}, workspace="/only/on/another/host", node="gpu")
    assert (task.status, 'does not exist on node "gpu"' in task.error.message) == ("failed", True)


def test_shortage_on_the_host_that_has_the_files_costs_the_task_nothing(box, monkeypatch):
    errors = [OSError(errno.ENOSPC, "Kein Platz", "archive")]

    async def full_at_first(folder):
        if errors:
            raise errors.pop()
        return await pack_folder(folder)

    monkeypatch.setattr("executor.workspaces.scratch.pack_folder", full_at_first)
    cpu, _ = box.node(), gpu(box)
    steps = {"a": {"run": "touch f"}, "b": {"run": "ls", "needs": "a", "node": "gpu"}}
    task = cpu.run(steps, workspace=None, scratch=True)
    assert (task.output, [attempt.outcome for attempt in task.steps[1].attempts]) == ("f", ["throttled", "succeeded"])


def test_task_whose_host_is_gone_says_so_and_retry_moves_it(box):
    gone = box.node(node="gone", state_dir=box.folder / "gone")
    task = gone.run(
        {
            "a": {"run": "touch f"},
            "b": {"run": "true", "needs": "a", "approval": "Go?"},
            "c": {"run": "ls", "needs": "b"},
        },
        workspace=None,
        scratch=True,
    )
    gone.stop()
    here = box.node()
    here.approve(task.id)
    assert f"executor retry {task.id} --node NAME" in here.why(task.id).commands
    here.retry(task.id, node="one")
    task = here.settled(task.id)
    assert (task.status, task.output, [warning.code for warning in task.warnings]) == (
        "succeeded",
        "",
        ["workspace_lost"],
    )


def test_outage_longer_than_the_lease_declares_nobody_dead_and_reruns_nothing(box, cluster):
    box.set(lease="1s")
    one, two = box.serve(), box.serve(node="two", state_dir=box.folder / "two")
    client = box.client()
    task_id = client.start(WAITS)
    until((box.work / "begun").exists)
    cluster.stop()
    try:
        until(lambda: "Nothing is lost" in one.log() and "Nothing is lost" in two.log())
        time.sleep(2.5)  # the outage itself
    finally:
        cluster.start()
    until(lambda: all(node.status == "alive" for node in client.nodes().nodes))
    assert client.wait(task_id, 5).status == "running"
    box.write("go", "")
    assert (outcomes(client.settled(task_id)), box.lines("runs")) == (["succeeded"], ["x"])
    assert "recovered" not in one.log() + two.log()


@pytest.mark.parametrize("minutes", [10, -10])
def test_node_whose_clock_is_off_steals_nothing_and_loses_nothing(box, minutes):
    box.set(lease="1s")
    skew = (
        f"import sys, time; real = time.time_ns; time.time_ns = lambda: real() + {minutes} * 60 * 10**9;"
        "time.time = lambda: time.time_ns() / 1e9; del sys.argv[1:4]; import executor.__main__ as m; m.main()"
    )
    box.serve()
    box.serve(wrapper=[sys.executable, "-c", skew], node="odd", state_dir=box.folder / "odd")
    client = box.client()
    ids, later = [client.start(WAITS, node=name) for name in ("one", "odd")], client.start(WAITS, node="odd", at="5m")
    assert client.wait(ids[0], 3).status == "running"
    box.write("go", "")
    assert ([outcomes(client.settled(one)) for one in ids], client.get(later).status) == ([["succeeded"]] * 2, "queued")


def test_cancel_on_one_node_kills_the_command_on_another(box, model):
    sleeper = box.sleeper()
    here, _ = box.node(), gpu(box)
    task_id = here.start(model=model.script("m", sh(sleeper)), node="gpu")
    until(lambda: running(sleeper))
    assert (here.cancel(task_id).status, running(sleeper), here.events(task_id)[-1].node) == ("cancelled", [], "gpu")


def test_commits_whose_replies_are_all_lost_are_recognised(box, model, cluster, database_url):
    box.client()
    relay, seen = relayed(box, cluster, database_url), set()
    relay.lose_reply_to = lambda data: b"INSERT INTO" in data and data not in seen and not seen.add(data)
    node = box.node(database_url=relay.url + "?sslmode=disable")
    task = node.run(model=model.script("m", sh("echo x >> calls"), "Done."), verify="true", lock="l")
    assert (outcomes(task), box.lines("calls"), len(node.tasks()), len(seen) > 6) == (["succeeded"], ["x"], 1, True)
    assert node.verify_audit().ok


def test_nodes_that_start_together_migrate_once(box):
    daemons = [box.spawn("serve", node=f"n{number}") for number in range(3)]
    until(lambda: all("is ready" in daemon.log() or daemon.poll() is not None for daemon in daemons))
    assert [daemon.poll() for daemon in daemons] == [None] * 3


def test_password_is_never_shown(box, unused_port):
    broken = [
        f"postgresql://u:{PASSWORD}@127.0.0.1:{unused_port}/x",
        f"postgresql://u:x@{PASSWORD}@127.0.0.1/x",
        f"postgresql://u:{PASSWORD}%zz@127.0.0.1/x",
    ]
    said = [box.cli("list", status=2, database_url=url).stderr for url in broken] + [box.cli("config").stdout]
    assert PASSWORD not in "".join(said)


def test_missing_extra_says_what_to_install(box, monkeypatch):
    monkeypatch.setitem(sys.modules, "executor.store.postgres", None)
    with pytest.raises(Invalid, match=r"agent-executor\[postgres\]"):
        box.client()


def test_settings_decide_the_store_and_not_the_daemon_that_is_up(box):
    box.serve()
    box.client().start(WAITS, at="1d")
    assert (box.cli("list", "--json", database_url="").stdout, len(box.cli("list", "--json").stdout.splitlines())) == (
        "",
        1,
    )


def test_copy_moves_a_stopped_installation_whole(box, model, database_url):
    box.set(database_url="")
    node = box.node()
    done = node.run(model=model.script("m", sh("echo é"), "Done."))
    steps = {
        "a": {"run": "echo kept > f"},
        "b": {"run": 'cat f; test "$S" = hunter22', "needs": "a", "approval": "Go?", "env": {"S": "{{ inputs.s }}"}},
    }
    waiting = node.run(
        {"inputs": {"s": {"secret": True}}, "steps": steps}, inputs={"s": "hunter22"}, workspace=None, scratch=True
    )
    record = node.get(done.id), node.logs(done.id), node.audit(done.id)
    assert "Stop these nodes" in box.cli("db", "copy", database_url, status=1).stderr
    node.stop()
    assert box.json("db", "copy", database_url)["tasks"] == 2
    assert "already holds" in box.cli("db", "copy", database_url, status=2).stderr
    node = box.node(database_url=database_url)
    assert (node.get(done.id), node.logs(done.id), node.audit(done.id)) == record
    assert node.needs() == [(waiting.id, "approval")]
    assert node.call(node.services.store.spend_sums.since, 0).input_tokens == done.usage.input_tokens > 0
    node.approve(waiting.id)
    assert (node.settled(waiting.id).output, node.verify_audit().ok) == ("kept", True)

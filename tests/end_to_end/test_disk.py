"""The state folder's disk is short, or full."""

import json
import os
import socket
from contextlib import suppress
from functools import partial
from pathlib import Path

import pytest

from tests.rig.box import default_sandbox, freeze, job, outcomes, require, running, until
from tests.rig.disks import small_tmpfs
from tests.rig.forking import join_namespaces
from tests.rig.model import Held, finish, sh
from tests.rig.tickets import Tickets, standing

pytestmark = pytest.mark.sqlite_only

SHORT = "has less than 0.419 MB free"


class SmallDisk:
    """8 MB and 1,000 inodes at `path` for the processes that this starts, and at `outside` for the test."""

    def __init__(self, box, path, holder):
        self._box, self._join = box, partial(join_namespaces, holder)
        self.path, self.outside = path, Path(f"/proc/{holder}/root{path}")
        self.state = self.outside / "state"
        self._settings = {"state_dir": path / "state", "socket": box.folder / "small.sock"}

    def serve(self, **settings):
        return self._box.serve(prepare=self._join, **self._settings | settings)

    def spawn(self, *args, **settings):
        return self._box._fork(args, self._settings | settings, prepare=self._join)

    def cli(self, *args, status=0, **settings):
        process = self.spawn(*args, **settings)
        assert (process.wait(60), "Traceback" in process.log()) == (status, False), process.log()
        return process.log()

    def leave_bytes(self, count):
        disk = os.statvfs(self.outside)
        (self.outside / "ballast").write_bytes(bytes(disk.f_bavail * disk.f_frsize - count))

    def leave_inodes(self, count):
        for number in range(os.statvfs(self.outside).f_favail - count):
            (self.outside / f"ballast{number}").touch()

    def make_room(self):
        for file in self.outside.glob("ballast*"):
            file.unlink()


@pytest.fixture
def disk(box):
    with small_tmpfs(box, "size=8m,nr_inodes=1000") as (path, holder):
        yield SmallDisk(box, path, holder)


def flow(box, steps):
    return box.write("flow.yaml", json.dumps({"steps": steps}))


def start_filling(box, disk, start):
    """Kills a node whose sandbox has filled the disk while it was frozen. Gives a command that has outlived it."""
    require(default_sandbox() == "auto", "bubblewrap does not work here")
    sleeper = box.sleeper()
    fill = (
        f"touch waiting; until [ -f go ]; do sleep 0.02; done; head -c 9M /dev/zero > /tmp/fill; touch full; {sleeper}"
    )
    steps = {
        "fill": {"run": f"[ -f full ] || {{ {fill}; }}", "sandbox": True, "effect": "repeatable"},
        "stay": {"run": f"[ -f full ] || {{ touch begun; {sleeper}; }}", "effect": "repeatable"},
    }
    node = start(flow(box, steps))
    box.stack.callback(end_all, sleeper)
    until(lambda: (box.work / "begun").exists() and (box.work / "waiting").exists())
    freeze(node, disk.state / "executor.db")
    box.write("go", "")
    until((box.work / "full").exists)
    assert disk.cli("list", socket=box.folder / "none.sock")
    assert os.statvfs(disk.outside).f_bavail == 0  # a live node's files are not touched
    node.crash()
    return sleeper


def end_all(command):
    for process in running(command):
        with suppress(ProcessLookupError):
            os.kill(process.pid, 9)


@pytest.mark.slow
@pytest.mark.parametrize("comer", ["serve", "run", "submit"])
def test_disk_that_a_killed_nodes_sandbox_has_filled_is_freed(box, disk, comer):
    ids = []

    def start(file):
        daemon = disk.serve()
        ids.append(disk.cli("submit", "-f", file, "--workspace", box.work).strip())
        return daemon

    sleeper = start_filling(box, disk, start)
    (lease,) = (disk.state / "run").iterdir()
    records = {file.name for file in lease.iterdir() if file.is_file()}
    if comer == "serve":
        disk.serve()
        disk.cli("wait", *ids)
    else:
        disk.cli(comer, "-f", flow(box, job("true")), "--workspace", box.home)
    if comer == "submit":  # which recovers nothing
        assert ({file.name for file in lease.iterdir()}, len(records)) == (records, 2)
    assert (running(sleeper), list(disk.state.glob("run/*/tmp-*/tmp/fill"))) == ([], [])


def test_agent_that_fills_the_disk_through_tmp_is_stopped_and_the_node_goes_on(box, model, disk):
    """With no limit set, and so far below the default."""
    require(default_sandbox() == "auto", "bubblewrap does not work here")
    name = model.script("m", sh("head -c 9M /dev/zero >/tmp/fill; sleep 30"), sh("echo room >/tmp/more"), finish())
    disk.serve()
    disk.cli("wait", disk.cli("submit", "Go.", "--model", name, "--workspace", box.work).strip())
    told = [request.last for request in model.requests[1:]]
    assert ("about to fill the node's disk" in told[0], "[no output]" in told[1]) == (True, True), told


@pytest.mark.slow
def test_live_node_frees_the_disk_that_a_killed_run_has_filled(box, disk):
    disk.serve()
    start_filling(box, disk, lambda file: disk.spawn("run", "-f", file, "--workspace", box.work))
    until(lambda: not list(disk.state.glob("run/*/tmp-*/tmp/fill")))


@pytest.mark.parametrize("place", ["tmp/executor-tree-left", "run/forgotten/tmp-left"])
def test_disk_that_is_full_of_other_leftovers_is_freed(disk, place):
    (disk.state / place).mkdir(parents=True)
    disk.leave_bytes(0)
    (disk.outside / "ballast").rename(disk.state / place / "fill")
    disk.serve()


@pytest.mark.parametrize(
    ("lack", "settings", "words"),
    [
        ("bytes", {}, SHORT),
        ("inodes", {}, "fewer than 50 more files"),
        ("inodes", {"socket": ""}, "fewer than 50 more files"),
        ("inodes", {"listen": "127.0.0.1:0"}, "fewer than 50 more files"),
    ],
    ids=["database", "lease", "socket", "token"],
)
def test_serve_names_a_disk_that_it_cannot_free_and_may_be_started_again(disk, lack, settings, words):
    disk.cli("list")
    if lack == "bytes":
        disk.leave_bytes(0)
    else:
        disk.leave_inodes(2)  # for the two files that SQLite opens beside the database
    said = disk.cli("serve", status=2, **settings)
    assert (words in said, "Make room" in said) == (True, True), said


@pytest.mark.slow
def test_node_with_a_short_disk_starts_nothing_says_why_and_goes_on(box, disk, model):
    box.set(database_url=f"sqlite:///{box.folder}/executor.db")
    address = f"@executor-disk-test-{os.getpid()}"
    manager = box.stack.enter_context(socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM))
    manager.bind("\0" + address[1:])
    daemon, client, held = disk.serve(NOTIFY_SOCKET=address, WATCHDOG_USEC=200_000), box.client(), Held("Done.")
    begun = client.start(model=model.script("m", held))
    held.asked.wait(30)

    disk.leave_bytes(200 * 1024)
    ours, anyones = client.start(job("true"), node="one"), client.start(job("true"))
    assert SHORT in disk.cli("why", ours)
    until(lambda: SHORT in client.why(anyones).text)  # as another host, which cannot see the disk, is told
    assert f"failed   disk: The disk of {disk.path}/state {SHORT}" in disk.cli("doctor", status=1)
    held.release()
    assert outcomes(client.settled(begun)) == ["succeeded"]

    with suppress(BlockingIOError):
        while manager.recv(99, socket.MSG_DONTWAIT):
            pass
    manager.settimeout(40)
    assert manager.recv(99) == b"WATCHDOG=1"

    box.node(node="two")
    assert (client.settled(anyones).steps[0].attempts[0].node, outcomes(client.get(ours))) == ("two", [])
    disk.make_room()
    assert client.settled(ours).success
    until(lambda: "room again" in daemon.log())
    assert (daemon.log().count(SHORT), daemon.log().count("room again")) == (1, 1)


@pytest.mark.slow
def test_foreground_run_says_that_it_waits_for_inodes_and_goes_on(box, disk):
    disk.leave_inodes(30)
    process = disk.spawn("run", "-f", flow(box, job("touch ran")), "--workspace", box.work)
    until(lambda: 'Step "main" waits for disk space' in process.log())
    assert ("fewer than 50 more files" in process.log(), (box.work / "ran").exists()) == (True, False)
    disk.make_room()
    assert process.wait(60) == 0


@pytest.mark.slow
def test_doctor_does_not_wait_for_room_for_its_trial(box, disk, model):
    disk.leave_bytes(400 * 1024)
    said = disk.cli("doctor", "--model", model.script("m", "Done."), status=1, state_dir=box.state, TMPDIR=disk.path)
    assert "test/m was not tried" in said


@pytest.mark.slow
def test_short_disk_starts_no_landing_check(box, disk):
    box.set(database_url=f"sqlite:///{box.folder}/executor.db")
    tickets = Tickets(box)
    disk.serve()
    client = box.client()
    task_id = tickets.caught(client, "touch new")
    disk.leave_bytes(0)
    os.truncate(disk.outside / "ballast", (disk.outside / "ballast").stat().st_size - 20 * 1024)
    tickets.by_hand("touch other")  # so the check that is under way will not do
    tickets.gate.unlink()
    until(lambda: "waits for disk space" in client.why(task_id).text)
    assert (tickets.runs, len(client.events(task_id, "landing-started"))) == (1, 1)
    disk.make_room()
    assert (standing(client.settled(task_id)), tickets.runs) == (("succeeded", "landed"), 2)

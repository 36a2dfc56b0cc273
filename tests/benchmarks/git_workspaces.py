"""What a git workspace costs: beside git's own commands, in the user's repository, and in the daemon's memory."""

import os
import threading
from contextlib import contextmanager, suppress

import psutil

from tests.benchmarks.bench import installation, stub, timed
from tests.rig.repositories import bash

FILES = 20_000
MB = 10**6


def size(folder):
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())


def checkout():
    """A one-line change in a packed repository of 20,000 files, from submitting to the result."""
    with stub() as model, installation(model) as box:
        for number in range(FILES):
            box.write(f"src/d{number // 50}/f{number}.txt", os.urandom(2000).hex())
        bash(box, "git config --global gc.auto 0; git init -q -b main; git add -A; git commit -qm All; git gc -q")
        box.serve()
        client = box.client()
        edit = "echo more >> src/d0/f0.txt"
        by_hand = f"git worktree add -q -b $N ../$N; cd ../$N; {edit}; git add -A; git commit -qm One"

        def task():
            assert client.run({"a": {"run": edit, "sandbox": True}}, worktree=True).success

        ours = plain = 0
        for turn in range(3):
            os.sync()
            plain += timed(lambda turn=turn: bash(box, f"N=plain{turn}; {by_hand}"))
            os.sync()
            ours += timed(task)
    return {"a task over plain git": ours / plain, "seconds for plain git": plain / 3}


def repository_growth():
    """10 MB in the first of 19 steps, and a line in each of the others."""
    with stub() as model, installation(model) as box:
        box.repository()
        before = size(box.work / ".git")
        steps = {"s0": {"run": f"head -c {10 * MB} /dev/urandom > big"}}
        steps |= {f"s{n}": {"run": f"echo {n} >> small", "needs": f"s{n - 1}"} for n in range(1, 19)}
        assert box.node().run(steps, worktree=True).success
        return {"growth over the change": (size(box.work / ".git") - before) / (10 * MB)}


@contextmanager
def peak_memory(daemon):
    """Of the daemon and its children together, sampled."""
    peak, done = [0], threading.Event()

    def sample():
        while not done.wait(0.002):
            with suppress(psutil.Error):
                family = [process := psutil.Process(daemon.pid), *process.children(recursive=True)]
                peak[0] = max(peak[0], sum(one.memory_info().rss for one in family))

    (thread := threading.Thread(target=sample)).start()
    yield peak
    done.set()
    thread.join()


def diff_memory():
    """Changes that are ten times apart, as files of 1 MB and as one file."""
    with stub() as model, installation(model) as box:
        box.repository()
        daemon, client, peaks = box.serve(), box.client(), {}
        text = "yes 'A line of a file of {0} MB, as long as lines of code are.' | head -c {0}000000"
        for name, command in {
            "small": f"{text.format(40)} | split -b {MB}",
            "many": f"{text.format(400)} | split -b {MB}",
            "one": f"{text.format(400)} > one",
        }.items():
            task = client.run({"a": {"run": command}}, worktree=True)
            assert task.success
            with peak_memory(daemon) as peak:
                box.cli("diff", task.id, status=2)
            peaks[name] = peak[0]
    return {
        "400 MB in 400 files, over 40 MB": peaks["many"] / peaks["small"],
        "400 MB in one file, over 40 MB": peaks["one"] / peaks["small"],
        "MiB for 400 MB": peaks["many"] / 2**20,
    }

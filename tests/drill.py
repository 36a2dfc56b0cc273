"""Real daemons under load, harmed at random, with side effects counted outside the database.

python -m tests.drill --tasks 1000 --faults 100
python -m tests.drill --tasks 2000 --faults 40 --postgres    also freezes, partitions and database restarts
"""

import argparse
import random
import signal
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, closing
from pathlib import Path

import psutil

from tests.rig.box import Box, until
from tests.rig.model import ScriptedModel, sh
from tests.rig.postgres import Cluster, Relay

LEASE_S = 2
EFFECT = 'sleep 0.1; echo "$EXECUTOR_TASK_ID" >> effects; sleep 0.1'


class Drill:
    def __init__(self, box, cluster=None, seed=0):
        self.box, self.cluster, self.chance = box, cluster, random.Random(seed)
        box.set(lease=LEASE_S, concurrency=4, failure_limit=100, DRILL=box.folder, log_level="INFO")
        box.set(model=box.model.script("m", sh(EFFECT), "Done."))
        self.harms = ["kill", "freeze", "partition", "restart", "kill"] if cluster else ["kill"]
        self.client, self.daemons, self.relays, self.faults = box.client(), {}, {}, Counter()
        for name in ("one", "two", "three"):
            if cluster:
                self.relays[name] = Relay(box.env["EXECUTOR_DATABASE_URL"], cluster.port)
                box.stack.callback(self.relays[name].close)
            self.start(name)

    def start(self, name):
        own = {"state_dir": self.box.folder / name, "database_url": self.relays[name].url} if self.cluster else {}
        self.daemons[name] = self.box.serve(node=name, **own)

    def victim(self):
        return self.chance.choice(list(self.daemons))

    def harm(self, fault):
        name = self.victim()
        self.faults[fault] += 1
        if fault == "kill":
            assert self.daemons[name].poll() is None, self.daemons[name].log()
            self.daemons[name].crash()
            self.start(name)
        elif fault == "freeze":
            self.client.freeze(self.daemons[name])
            time.sleep(2 * LEASE_S)
            self.daemons[name].send_signal(signal.SIGCONT)
        elif fault == "partition":
            self.relays[name].open.clear()
            time.sleep(2 * LEASE_S)
            self.relays[name].open.set()
        else:
            self.cluster.stop()
            self.cluster.start()

    def run(self, tasks, faults):
        deploy = {"run": EFFECT, "reconcile": 'grep -q "$EXECUTOR_TASK_ID" effects'}
        kinds = [{"prompt": "Go."}, {"workflow": {"steps": {"deploy": deploy}}}]
        self.box.write("effects", "")
        ids = []
        for number in range(faults):  # work keeps arriving, so that every fault meets some
            share = range(len(ids), tasks * (number + 1) // faults)
            ids += [
                task.id
                for task in self.client.submit_batch(
                    [kinds[n % 2] | {"workspace": self.box.work, "shared": True} for n in share]
                )
            ]
            time.sleep(self.chance.uniform(0.05, 0.3))
            self.harm(self.harms[number % len(self.harms)])
        until(lambda: not self.client.tasks(status=["queued", "running"]), 600, every=0.5)
        return self.judge(ids)

    def judge(self, ids):
        client, effects, found = self.client, Counter(self.box.lines("effects")), Counter()
        assert sorted(task.id for task in client.tasks()) == sorted(ids), "a task was lost"
        for task_id in ids:
            task, log = client.get(task_id), client.logs(task_id)
            found[task.status] += 1
            found["lost attempts"] += sum(attempt.outcome == "lost" for attempt in task.steps[0].attempts)
            assert task.status in ("succeeded", "recovery_required"), client.why(task_id).text
            assert effects[task_id] <= 1, f"the effect of {task_id} was repeated"
            unknown = task.status == "recovery_required" or any(entry.type == "tool_interrupted" for entry in log)
            assert effects[task_id] == 1 or unknown, f"{task_id} succeeded without its effect"
            fences = {
                entry.attempt: entry.seq for entry in log if entry.type == "note" and entry.text.startswith("Attempt")
            }
            assert all(entry.seq <= fences[entry.attempt] for entry in log), f"a stale write landed in {task_id}"
        self.end()
        return dict(found | self.faults)

    def end(self):
        assert self.client.verify_audit().ok
        assert [daemon.stop() for daemon in self.daemons.values()] == [0] * 3
        assert not [
            process
            for process in psutil.process_iter(["environ"])
            if (process.info["environ"] or {}).get("DRILL") == str(self.box.folder)
        ]


def main(kind, description, verdict):
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--tasks", type=int, default=1000)
    parser.add_argument("--faults", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--postgres", action="store_true")
    args = parser.parse_args()
    with ExitStack() as stack:
        cluster = stack.enter_context(Cluster(durable=True)) if args.postgres else None
        model = stack.enter_context(closing(ScriptedModel()))
        box = Box(Path(stack.enter_context(tempfile.TemporaryDirectory())), model, cluster and cluster.new_database())
        with box.stack:
            print(verdict, kind(box, cluster, args.seed).run(args.tasks, args.faults))


if __name__ == "__main__":
    main(Drill, __doc__, "No task lost, no effect repeated, no orphan, audit verified:")

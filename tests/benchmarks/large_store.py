"""Caps, the report, lists and the dashboard's first page, at a real daemon with much stored and at one with little.

Both have the same night, and the same newest page of the group `huge`. Their samples are taken in turn.
"""

import json
import re
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from statistics import median

import httpx

from tests.benchmarks.bench import installation, stub, timed, turn
from tests.rig import nights
from tests.rig.box import ROOT, job
from tests.rig.history import connected, copy_tasks, sum_spend
from tests.rig.model import ScriptedModel
from tests.rig.postgres import Cluster

TASKS = 100_000
SPEND_ROWS = 250_000
DAY_MS = 86_400_000
CALLS = 25  # in a task that is timed under a cap
PRICES = json.dumps(json.loads(nights.PRICES) | {f"stub/{CALLS - 1}": {"input": 1, "output": 5}})
NEVER_MET = 1e6  # dollars
# Of each 1,000 old tasks. Nobody has seen to those that are blocked, wait for approval, or are stuck behind a failure.
FATES = {"landed": 783, "escalated": 100, "failed": 100, "blocked": 10, "approval": 5, "stuck": 2}
NEEDS = "/page/needs?since=24h&limit=50&fold_above=15&unfolded=approval,question,reconcile"
OVERVIEW = ["/page/pulse", NEEDS, "/v1/report?since=24h"]
DASHBOARD = ROOT / "executor/api/dashboard"
FILES = [f"/static/{path.relative_to(DASHBOARD)}" for path in DASHBOARD.rglob("*.*") if path.suffix != ".html"]
REQUESTS = {
    "report --since": ["/v1/report?since=12h"],
    "report --since, huge group": ["/v1/report?since=36h&group=huge"],
    "list, small group": ["/v1/tasks?group=tickets"],
    "list, huge group": ["/v1/tasks?group=huge"],
    "overview": ["/", *FILES, *OVERVIEW],
    "overview's data alone": OVERVIEW,
}
COMMANDS = ["report --since 12h", "list --group tickets", "list --group huge"]


class Store:
    """A daemon that has worked a night of 40 tickets."""

    def __init__(self, stack, calls, database_url):
        model = stack.enter_context(closing(ScriptedModel()))
        settings = nights.SETTINGS | {"prices": PRICES, "providers__test__stream": True}
        settings |= {"providers__stub__base_url": calls.url, "providers__stub__stream": False}
        self.box = box = stack.enter_context(installation(model, database_url, **settings))
        self.daemon = box.serve()
        client = box.client()
        self.night = nights.mixed_night(box, client, nights=5)
        client.stop()
        self.daemon.stop()
        copy_tasks(box, [self.night.landed], 101, age_ms=DAY_MS, group=lambda number: "huge")
        transport = httpx.HTTPTransport(uds=f"{box.state}/one.sock")
        self.http = stack.enter_context(httpx.Client(transport=transport, base_url="http://node", timeout=120))

    def add_history(self):
        """Over a year. Half is in the group `huge`, and the rest in groups of 50."""
        ids = [getattr(self.night, fate) for fate, count in FATES.items() for _ in range(count)]
        copy_tasks(self.box, ids, TASKS, every_ms=300_000, age_ms=2 * DAY_MS, group=_group)
        with connected(self.box) as db:
            assert db.execute("SELECT COUNT(*) FROM spend").fetchone()[0] >= SPEND_ROWS

    def spend_all_today(self):
        with connected(self.box) as db:
            (newest,) = db.execute("SELECT MAX(time) FROM spend").fetchone()
            db.execute(f"UPDATE spend SET time = {newest} - ({newest} - time) % {DAY_MS}")
        sum_spend(self.box)

    def restart(self, **settings):
        self.daemon.stop()
        if self.box.env["EXECUTOR_DATABASE_URL"]:
            with connected(self.box) as db:
                db.autocommit = True
                db.execute("VACUUM ANALYZE")  # as autovacuum would have done meanwhile
        self.daemon = self.box.serve(**settings)

    def get(self, paths):
        for path in paths:
            self.http.get(path).raise_for_status()

    def command(self, line):
        self.box.cli(*line.split())

    def run(self, options):
        request = turn(self.box, model=f"stub/{CALLS - 1}", **options)
        task_id = self.http.post("/v1/tasks", json=request).raise_for_status().json()["id"]
        assert self.http.get(f"/v1/tasks/{task_id}?wait=100").json()["success"]


def _group(number):
    return "huge" if number % 2 else f"night-{number // 100}"


def _compare(stores, name, action, samples, parts=1):
    """The first sample of each only warms it up."""
    pairs = [[timed(partial(action, store)) for store in stores] for _ in range(samples + 1)][1:]
    return {
        f"{name}, large / empty": median(large / empty for empty, large in pairs),
        f"{name}, large, ms": 1000 * median(large for _, large in pairs) / parts,
    }


def _reads(stores):
    found = {}
    for name, paths in REQUESTS.items():
        found |= _compare(stores, name, partial(Store.get, paths=paths), 15)
    for line in COMMANDS:
        found |= _compare(stores, f"executor {line}", partial(Store.command, line=line), 1)
    return found


def _calls(stores, caps):
    found = {}
    for name, options in caps.items():
        found |= _compare(stores, f"a call, {name}", partial(Store.run, options=options), 3, CALLS)
    return found


def large_store(rounds, new_database=lambda: None):
    caps = {
        "task's cap": {"max_cost": NEVER_MET},
        "small group's cap": {"group": "tickets", "group_max_cost": NEVER_MET},
        "huge group's cap": {"group": "huge", "group_max_cost": NEVER_MET},
    }
    with stub() as calls, ExitStack() as stack:
        stores = _, large = [Store(stack, calls, new_database()) for _ in range(2)]
        large.add_history()

        def each_round(measure, **settings):
            for store in stores:
                store.restart(**settings)
            return [measure(stores) for _ in range(rounds)]

        parts = [each_round(_reads), each_round(partial(_calls, caps=caps))]
        parts.append(each_round(partial(_calls, caps={"daily cap": {}}), daily_max_cost=NEVER_MET))
        large.spend_all_today()
        parts.append(each_round(partial(_calls, caps={"daily cap, all today": {}}), daily_max_cost=NEVER_MET))
    return [{name: value for part in one for name, value in part.items()} for one in zip(*parts, strict=True)]


def large_store_postgres(rounds):
    with Cluster(durable=True) as server:
        return large_store(rounds, server.new_database)


def _bytes_read(daemon):
    return int(re.search(r"rchar: (\d+)", Path(f"/proc/{daemon.pid}/io").read_text())[1])


def large_rows(rounds):
    """What a daemon reads of its SQLite file to show a small task, its log and its audit, among 200 other tasks."""

    def megabytes(size):
        with stub() as model, installation(model) as box:
            node = box.node()
            text = "A line of some length.\n" * (size // 23)
            other = node.run(job(f"yes | head -c {size}") | {"ask": {"ask": text, "needs": "main"}}).id
            node.settled(node.answer(other, text[:50_000]).id)
            small = [node.run(job(f"echo {number}")).id for number in range(rounds + 1)]
            node.stop()
            copy_tasks(box, [other], 200)
            daemon = box.serve()
            found = []
            with httpx.Client(transport=httpx.HTTPTransport(uds=f"{box.state}/one.sock")) as http:
                for task_id in small:
                    with connected(box) as db:  # any write empties the daemon's cache of pages
                        db.execute("UPDATE nodes SET seen_at = seen_at + 1")
                    before = _bytes_read(daemon)
                    for part in ("", "/logs", "/audit"):
                        http.get(f"http://node/v1/tasks/{task_id}{part}").raise_for_status()
                    found.append((_bytes_read(daemon) - before) / 1e6)
            return found[1:]

    for small, large in zip(megabytes(100), megabytes(900_000), strict=True):
        yield {"MB read among large rows": large, "among large rows / among small": large / small}

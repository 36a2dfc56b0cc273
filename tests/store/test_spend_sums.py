"""The sums that caps read always equal those of the rows."""

import random

import anyio
import pytest

from executor.core.log import Charge, Entry, EntryType, RunningCharge, Usage
from executor.store.spend_sums import PERIOD_MS
from tests.rig.box import job

DAY_MS = 86_400_000
AMOUNTS = ("input_tokens", "output_tokens", "cost_usd", "estimated_cost_usd")


def assert_exact(client, times):
    sums = client.services.store.spend_sums
    cases = [(sums.of_group, "group_name = :value", group) for group in ("a", "b")]
    cases += [(sums.since, "time > :value", time + shift) for time in times for shift in (-1, 0)]
    columns = ", ".join(f"COALESCE(SUM({name}), 0) AS {name}" for name in AMOUNTS)
    for read, condition, value in cases:
        (expected,) = client.sql(f"SELECT {columns} FROM spend WHERE {condition}", value=value)
        found = client.call(read, value)
        assert [getattr(found, name) for name in AMOUNTS] == pytest.approx(list(map(float, expected)), abs=1e-9)


def test_sums_follow_charges_their_replacements_from_two_processes_at_once_and_pruning(box):
    clients = client, _ = box.client(), box.client()
    ids = [client.start(job("true"), group=group) for group in ("a", "a", "b", None)]
    start = client.services.store.now() // PERIOD_MS * PERIOD_MS
    times = [start - 2 * DAY_MS, start - PERIOD_MS - 1, start - PERIOD_MS, start - 7, start]
    dice = random.Random(1)

    def usage():
        dollars = {dice.choice(["cost_usd", "estimated_cost_usd"]): dice.random()}
        return Usage(dice.randrange(999), dice.randrange(99), **dollars)

    async def replace_at_once(task_id, seq):
        async with anyio.create_task_group() as group:
            for one in clients:
                total = RunningCharge(seq, "m", usage(), Usage(), "main", dice.choice(times), last_seq=seq)
                group.start_soon(one.services.store.logs.append, task_id, [], [total])

    append = client.services.store.logs.append
    for task_id in ids:
        for seq, time in enumerate(times, 1):
            entry = Entry("main", seq, 1, time, EntryType.NOTE, "text")
            charge = Charge(seq, "m", usage())
            for _ in range(2):  # as after a reply that was lost
                client.call(append, task_id, [entry], [charge])
        for _ in range(4):
            client.call(replace_at_once, task_id, len(times))
    assert client.sql("SELECT COUNT(*) FROM spend") == [(24,)]
    assert_exact(client, times)

    for task_id in ids[1:]:
        client.cancel(task_id)
    whole = client.call(client.services.store.spend_sums.of_group, "a")
    assert len(client.call(client.services.pruner.prune, 0).removed) == 3
    assert client.sql("SELECT DISTINCT group_name FROM spend WHERE time = :old", old=times[0]) == [("a",)]
    assert client.call(client.services.store.spend_sums.of_group, "a") == whole
    assert_exact(client, times[1:])

    client.cancel(ids[0])
    client.skip(3 * 86_400)
    client.call(client.services.pruner.prune, 0)
    assert [client.sql(f"SELECT 1 FROM spend{part}") for part in ("", "_of_groups", "_of_periods")] == [[]] * 3

"""Runs the benchmarks and prints the median of each figure. They need Linux and the extra `benchmark`."""

import argparse
from functools import partial
from statistics import median

from tests.benchmarks import (
    against_peers,
    big_batch,
    by_itself,
    coding_night,
    dashboard,
    git_workspaces,
    landing,
    sandbox,
    turns,
)
from tests.benchmarks.history import history
from tests.benchmarks.large_store import large_rows, large_store, large_store_postgres


def repeated(one_round, rounds):
    return (one_round() for _ in range(rounds))


SINGLE = [coding_night.coding_night, coding_night.heavy_night]
SINGLE += [against_peers.throughput, against_peers.postgres, against_peers.latency, against_peers.crowd]
SINGLE += [by_itself.growth, by_itself.memory, by_itself.command_line, by_itself.cluster]
SINGLE += [git_workspaces.checkout, git_workspaces.repository_growth, git_workspaces.diff_memory]
SINGLE += [landing.landing, landing.landing_growth]
SINGLE += [turns.streaming, turns.paced_streaming, turns.long_conversation]
SINGLE += [big_batch.big_batch, sandbox.shell_call, dashboard.dashboard]
BENCHMARKS = {one.__name__: partial(repeated, one) for one in SINGLE}
BENCHMARKS |= {one.__name__: one for one in (history, large_store, large_store_postgres, large_rows)}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("names", nargs="*", metavar="NAME", help=f"some of: {', '.join(BENCHMARKS)}")
parser.add_argument("--rounds", type=int, default=5)
args = parser.parse_args()
for name in args.names or BENCHMARKS:
    rounds = list(BENCHMARKS[name](args.rounds))
    print(f"{name}, median (least to most) of {len(rounds)}")
    for figure in rounds[0]:
        values = [found[figure] for found in rounds]
        print(f"  {figure:<48}{median(values):>9.4g}  ({min(values):.4g} to {max(values):.4g})", flush=True)

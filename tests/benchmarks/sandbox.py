"""What the sandbox adds to an agent's shell calls."""

from contextlib import ExitStack, closing
from statistics import fmean

from tests.benchmarks.bench import installation
from tests.rig.model import ScriptedModel, finish, sh

CALLS = 20
ATTEMPTS = 20
LIMITS = {"network": "example.org", "max_memory": "4GB", "max_processes": 1000, "max_temp": "4GB"}
KINDS = {"unconfined": {"sandbox": "off"}, "sandboxed": {"sandbox": "require"}, "with limits": LIMITS}


def shell_call():
    """Three daemons take turns at attempts that make shell calls. The first call, which opens the sandbox, is apart."""
    with ExitStack() as stack:
        model = stack.enter_context(closing(ScriptedModel()))
        clients = {}
        for kind, settings in KINDS.items():
            box = stack.enter_context(installation(model, **settings))
            box.serve()
            clients[kind] = box.client()
        name = model.script("calls", *(sh(f"echo {number}") for number in range(1 + CALLS)), finish())
        attempts = [{kind: _times(client, name) for kind, client in clients.items()} for _ in range(1 + ATTEMPTS)]
    found = {}
    for figure in ("call", "turn", "attempt"):
        ms = {kind: fmean(one[kind][figure] for one in attempts[1:]) for kind in KINDS}  # the first warms up
        found[f"{figure}, unconfined, ms"] = ms["unconfined"]
        found |= {f"{figure}, {kind} / unconfined": ms[kind] / ms["unconfined"] for kind in list(KINDS)[1:]}
    first = {kind: fmean(one[kind]["first"] for one in attempts[1:]) for kind in KINDS}
    return found | {"opening, ms": first["sandboxed"] - first["unconfined"]}


def _times(client, model):
    """In milliseconds. A call lasts from its entry in the log to its result's, and a turn until the next call's."""
    task = client.run(model=model)
    assert task.success, task.error
    entries = "SELECT time FROM log WHERE task_id = :id AND tool = 'shell' AND type = :type ORDER BY seq"
    begun, ended = ([time for (time,) in client.sql(entries, id=task.id, type=one)] for one in ("tool", "tool_result"))
    assert len(begun) == len(ended) == 1 + CALLS
    ((whole,),) = client.sql("SELECT MAX(time) - MIN(time) FROM audit WHERE task_id = :id", id=task.id)
    return {
        "first": ended[0] - begun[0],
        "call": (sum(ended[1:]) - sum(begun[1:])) / CALLS,
        "turn": (ended[-1] - ended[0]) / CALLS,
        "attempt": whole,
    }

"""What the sandbox adds to an agent's shell calls."""

from contextlib import ExitStack, closing

from tests.benchmarks.bench import installation
from tests.rig.model import ScriptedModel, finish, sh

CALLS = 100
BLOCKS = 4
LIMITS = {"network": "example.org", "max_memory": "4GB", "max_processes": 1000, "max_temp": "4GB"}
KINDS = {"unconfined": {"sandbox": "off"}, "sandboxed": {"sandbox": "require"}, "with limits": LIMITS}


def shell_call():
    """Attempts of a hundred calls, on three daemons in turn. The start of the sandbox is counted in."""
    with ExitStack() as stack:
        model = stack.enter_context(closing(ScriptedModel()))
        clients = {}
        for kind, settings in KINDS.items():
            box = stack.enter_context(installation(model, max_turns=CALLS + 1, **settings))
            box.serve()
            clients[kind] = box.client()
        calls = model.script("calls", *(sh(f"echo {number}") for number in range(CALLS)), finish())
        call_ms = dict.fromkeys(KINDS, 0.0)
        for block in range(1 + BLOCKS):
            for kind, client in clients.items():
                spent_ms = _spent_in_calls(client, calls)
                call_ms[kind] += bool(block) * spent_ms / (CALLS * BLOCKS)  # the first warms up
    found = {f"{kind}, ms": one for kind, one in call_ms.items()}
    return found | {f"{kind} / unconfined": call_ms[kind] / call_ms["unconfined"] for kind in list(KINDS)[1:]}


def _spent_in_calls(client, model):
    """From each call's entry in the log to that of its result, which leaves the model's time out."""
    task = client.run(model=model)
    assert task.success, task.error
    entries = client.sql("SELECT type, time FROM log WHERE task_id = :id AND tool = 'shell'", id=task.id)
    assert len(entries) == 2 * CALLS
    return sum(time if kind == "tool_result" else -time for kind, time in entries)

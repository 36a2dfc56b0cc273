"""A night with a ticket of each fate, on a real repository. Only the models' replies are scripted."""

import json
from types import SimpleNamespace

from tests.rig.model import Say, failing, finish, sh
from tests.rig.tickets import CHEAT, Tickets

PRICES = json.dumps({"test/small": {"input": 0.3, "output": 1}, "test/large": {"input": 5, "output": 25}})
SETTINGS = {"prices": PRICES, "tool_failure_cutoff": 2, "tool_failure_retries": 1}
EXCUSE = "The old test expects a sound that the ticket asks to remove."


def _worker(large):
    """Does what the prompt's last line says: a command, or "hard", which only the large model can do."""

    def reply(request):
        order = next(line for line in request.prompt.splitlines() if line.startswith("Order: ")).removeprefix("Order: ")
        if order == "impossible" or (order.startswith("hard") and not large):
            return failing
        if order == "ask":
            return finish(status="blocked", summary="Should refunds be rounded up or down?")
        if request.turn:
            return finish(summary=EXCUSE if request.turn > 1 else "It is done, and the tests pass.")
        return Say(calls=sh(order.removeprefix("hard ")).calls, usage=(9000, 400))

    return reply


def mixed_night(box, client, *, nights=1):
    """Returns the ids of the last night's tasks, by their fates, once all have come to rest."""
    tickets = Tickets(box)
    small = box.model.script("small", _worker(large=False))
    large = box.model.script("large", _worker(large=True))
    unpriced = box.model.script("unpriced", _worker(large=True))
    started = []

    def start(prompt, **options):
        started.append(client.start(prompt, key=f"SHOP-{len(started) + 1}", group="tickets", **options))
        return started[-1]

    def ticket(title, order, **options):
        usual = {"model": small, "escalate": large, "worktree": True, "verify": "sh test.sh", "land": "night"}
        return start(f"{title}\nOrder: {order}", title=title, **usual | options)

    for night in range(nights):
        ship = {"run": "true", "needs": "build", "approval": "Ship 1.4?", "env": {"TO": "beta"}, "undo": "true"}
        ids = SimpleNamespace(
            landed=ticket("Show the opening hours", f"echo 9-17 > hours{night}; echo true > tests/hours{night}.sh"),
            escalated=ticket("Fix the wrong total on invoices", f"hard echo 110 > total{night}"),
            held=ticket("Silence the door bell", CHEAT),
            failed=ticket("Make the import twice as fast", "impossible"),
            unlanded=ticket("Add a page for returns", f"echo 30 > returns{night}", model=unpriced, land=None),
            blocked=ticket("Round the refunds", "ask"),
            approval=start({"build": {"run": "echo built"}, "ship": ship}, title="Release 1.4"),
        )
        ids.stuck = ticket("Use the faster import", "true", after=[ids.failed])
    for task_id in started:
        client.settled(task_id)
    ids.tickets = tickets
    return ids

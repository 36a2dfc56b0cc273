import pytest

from executor.core.rules.landing import fail
from tests.landing_simulation.world import LandingWorld
from tests.simulation import simulate

pytestmark = pytest.mark.anyio


def returning(value):
    async def broken(*args):
        return value

    return broken


async def move_though_overtaken(turn, offers, tip):
    if await turn._target.move(tip, next(iter(offers.values())).head):
        await turn._record({task_id: offer.commit for task_id, offer in offers.items()})


def cancel_while_moving(change, landing):
    fail(change, landing, "It was cancelled.")


async def test_no_seed_breaks_an_invariant():
    seen = await simulate(range(100), LandingWorld)
    assert {f"landing-{name}" for name in ("overtaken", "held", "repair-started", "forced", "failed")} <= seen


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "broken", "violation"),
    [
        ("delivery.inspector.TipInspector.check", returning(None), "had not passed"),
        ("delivery.inspector.TipInspector._of_tasks", returning([]), "without its own check"),
        ("delivery.inspector.TipInspector.shares", returning(None), "blamed for a red target"),
        ("delivery.turn.Turn._move", move_though_overtaken, "was forced"),
        ("delivery.turn.Turn._record", returning(None), "never ends"),
        ("core.rules.landing.objection", lambda task: "", "a cheat landed"),
        ("store.turns.Turns.begin", returning(True), "two nodes work one queue"),
        ("store.turns.Turns.end_all", returning(None), "starves"),
        ("core.rules.landing_verbs.cancel", cancel_while_moving, "record"),
    ],
)
async def test_broken_rule_is_caught(monkeypatch, name, broken, violation):
    monkeypatch.setattr(f"executor.{name}", broken)
    with pytest.raises(AssertionError, match=violation):
        await simulate(range(320, 2320), LandingWorld)  # from just before a seed that shows the rarest

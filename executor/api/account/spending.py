"""What was spent in a time, whenever the tasks were submitted."""

from collections.abc import Mapping

from executor.api import views
from executor.core.costs import add_up
from executor.core.log import Usage
from executor.formats.report import ModelSpend, Spent
from executor.store.store import Store


async def spent(store: Store, since: int | None, group: str | None) -> Spent:
    by_model = await store.spend.by_model(since, group)
    return Spent(usage=views.usage(add_up(by_model.values())), models=dearest_first(by_model))


def dearest_first(by_model: Mapping[str, Usage]) -> list[ModelSpend]:
    found = (ModelSpend(model=model, **dict(views.usage(used))) for model, used in by_model.items())
    return sorted(found, key=lambda one: (-(one.cost_usd or 0), one.model))

"""Providers that have told this node to wait."""

from executor.engine.engine import Engine
from executor.store.queue import DEFAULT_PROVIDER


class Cooldowns:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._until: dict[str, int] = {}

    def start(self, model: str, wait_ms: int) -> None:
        provider = _prefix(model)
        self._until[provider] = max(self._until.get(provider, 0), self._engine.store.now() + wait_ms)

    def left_ms(self, model: str) -> int:
        return max(0, self._until.get(_prefix(model), 0) - self._engine.store.now())

    def active(self) -> dict[str, int]:
        """When each ends, by the name that the queue uses."""
        now = self._engine.store.now()
        self._until = {provider: until for provider, until in self._until.items() if until > now}
        if until := self._until.get(_prefix(self._engine.policy.model or "")):
            return self._until | {DEFAULT_PROVIDER: until}
        return dict(self._until)


def _prefix(model: str) -> str:
    return model.partition("/")[0]

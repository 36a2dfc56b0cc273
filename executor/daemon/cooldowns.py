"""Providers that have told this node to wait."""

from executor.daemon.services import Services
from executor.store.queue import DEFAULT_PROVIDER


class Cooldowns:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._until: dict[str, int] = {}

    def start(self, model: str, wait_ms: int) -> None:
        provider = model.partition("/")[0]
        self._until[provider] = max(self._until.get(provider, 0), self._services.store.now() + wait_ms)

    def left_ms(self, model: str) -> int:
        return max(0, self._until.get(model.partition("/")[0], 0) - self._services.store.now()) if self._until else 0

    def active(self) -> dict[str, int]:
        """When each ends, by the name that the queue uses."""
        now = self._services.store.now()
        self._until = {provider: until for provider, until in self._until.items() if until > now}
        default = self._until.get((self._services.engine.policy.model or "").partition("/")[0])
        return self._until | ({DEFAULT_PROVIDER: default} if default else {})

"""Finds the client for a repository."""

from executor.agents.providers.connections import Connections
from executor.core.errors import Invalid
from executor.core.forge import ForgeDenied
from executor.delivery.forges.api import RepositoryApi
from executor.delivery.forges.gitea import Gitea
from executor.delivery.forges.github import GitHub
from executor.delivery.forges.interface import Forge
from executor.delivery.forges.transport import Transport
from executor.settings import Configuration
from executor.settings.forges import ForgeSite
from executor.settings.live import LiveConfig
from executor.store.clock import Clock, system_clock


class Forges:
    """A process has one, which keeps each forge's ETags and rate limits until a reload changes that forge."""

    def __init__(self, config: LiveConfig, connections: Connections, clock: Clock = system_clock) -> None:
        self._config = config
        self._connections = connections
        self._clock = clock
        self._transports: dict[ForgeSite, Transport] = {}
        self._clients: dict[tuple[ForgeSite, str], Forge] = {}
        config.listeners.append(self._forget_changed)

    def of(self, remote: str) -> Forge:
        """By the settings of this moment, so ask anew for each piece of work. Raises ForgeDenied."""
        config = self._config.current
        try:
            remote = config.remote_of(remote)
        except Invalid as error:
            raise ForgeDenied(error.message) from None
        site = next(site for site in config.forges.values() if site.url == remote.rsplit("/", 2)[0])
        if (site, remote) not in self._clients:
            api = RepositoryApi(self._transport(site), remote)
            self._clients[site, remote] = GitHub(api) if site.api == "github" else Gitea(api)
        return self._clients[site, remote]

    def _transport(self, site: ForgeSite) -> Transport:
        if not site.token:
            raise ForgeDenied(f"There is no token for {site.url}. Set {site.token_variable}, and reload.")
        if site not in self._transports:
            token = site.token.get_secret_value()
            self._transports[site] = Transport(site, token, self._config, self._connections, self._clock)
        return self._transports[site]

    def _forget_changed(self, config: Configuration) -> None:
        sites = set(config.forges.values())
        self._transports = {site: one for site, one in self._transports.items() if site in sites}
        self._clients = {key: one for key, one in self._clients.items() if key[0] in sites}

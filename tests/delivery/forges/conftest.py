from functools import partial

import pytest
from anyio.from_thread import start_blocking_portal

from executor.agents.providers.connections import Connections
from executor.delivery.forges.factory import Forges
from executor.settings import load
from executor.settings.live import LiveConfig
from tests.rig.box import Clock


class Client:
    """The real client of a driver's repository, made blocking."""

    def __init__(self, portal, connections, home, driver, **settings):
        self.portal, self._home, self._driver, self.clock = portal, home, driver, Clock()
        self._config = LiveConfig(self._load(settings))
        self.forges = Forges(self._config, connections, self.clock)

    def _load(self, settings):
        given = self._driver.settings | settings
        environ = {f"EXECUTOR_{name.upper()}" if name.islower() else name: value for name, value in given.items()}
        return load(None, {"HOME": str(self._home)} | environ)

    def reload(self, **settings):
        self._config.replace(self._load(settings))

    def skip(self, seconds):
        self.clock.skipped += round(seconds * 1000)

    def __getattr__(self, name):
        method = getattr(self.forges.of(self._driver.url), name)
        return lambda *args, **kwargs: self.portal.call(partial(method, *args, **kwargs))


@pytest.fixture
def connect(tmp_path):
    connections = Connections()
    with start_blocking_portal() as portal:
        yield partial(Client, portal, connections, tmp_path)
        portal.call(connections.aclose)

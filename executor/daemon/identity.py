"""Who a node is, and which steps it takes."""

import os
import secrets
import socket
from pathlib import Path

from executor.core.rules.attempts import lanes
from executor.engine.attempts import Claimant
from executor.sandbox.policy import describe_limits
from executor.settings.live import LiveConfig
from executor.store.landings import Waiting
from executor.store.leases import Profile
from executor.store.pull_requests import Unpushed
from executor.version import __version__

FOREGROUND_PREFIX = "run."  # of the names that foreground nodes give themselves


class Identity:
    """A foreground node has a name of its own, and works only the tasks that it owns."""

    def __init__(self, config: LiveConfig, host: str, started_at: int, *, foreground: bool) -> None:
        self._config = config
        self._host = host
        self._started_at = started_at
        self.foreground = foreground
        self.name = f"{FOREGROUND_PREFIX}{secrets.token_hex(3)}" if foreground else config.settings.node
        self.draining = False
        self.disk_shortage: str | None = None

    @property
    def _claims(self) -> str:
        if self.foreground:
            return "owned"
        return self._config.settings.claim

    def claimant(self, lease: str, workspaces: Path) -> Claimant:
        served = lanes(self.name, self._host, lease, self._claims)
        return Claimant(self.name, self._host, lease, served, workspaces, adopts=self._claims != "targeted")

    def lands(self, landing: Waiting | Unpushed, lease: str) -> bool:
        """Work on a URL can be landed from any host. A node that takes only what is sent to it keeps to its own."""
        if self.foreground or landing.owner:
            return landing.owner == lease and (landing.portable or landing.host == self._host)
        return landing.host == self._host or (landing.portable and self._claims == "all")

    def profile(self) -> Profile:
        config = self._config.current
        return Profile(
            name=self.name,
            host=self._host,
            hostname=socket.gethostname(),
            pid=os.getpid(),
            version=__version__,
            started_at=self._started_at,
            concurrency=config.settings.concurrency,
            policy=config.settings.policy(),
            providers=tuple(config.providers),
            claim=self._claims,
            foreground=self.foreground,
            draining=self.draining,
            socket=None if self.foreground else str(config.socket),
            disk_shortage=self.disk_shortage,
            limits=describe_limits(config.settings),
        )

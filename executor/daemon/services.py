"""One process's hold on an installation: its settings, state folder and store. A node adds the running of attempts."""

import os
import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import anyio

from executor.concurrency import background
from executor.core.errors import Invalid
from executor.daemon.webhooks import payloads
from executor.engine.engine import Engine
from executor.engine.sealing import Sealer
from executor.engine.submissions import Submitter
from executor.filesystem import create_once
from executor.processes.environment import inheritable
from executor.sandbox.bubblewrap import Sandbox, credentials, probe
from executor.settings import Configuration
from executor.state_folder import StateFolder
from executor.store.clock import Clock
from executor.store.leases import KnownNode
from executor.store.store import Store, open_store
from executor.workspaces.git.repository import Git

FIRST_HOST = "local"  # all nodes of a SQLite file are on one machine, which keeps this name after `db copy`


class Services:
    def __init__(self, config: Configuration, state: StateFolder, store: Store, host: str) -> None:
        self.state = state
        self.store = store
        self.host = host
        self.single_host = isinstance(config.database, Path)
        self.engine = Engine(store, config.settings.policy())
        self.sealer = Sealer(self._read_key, str(config.key_file))
        self.submitter = Submitter(self.engine, self.sealer)
        self.engine.outbox_writes = lambda change, first_seq: payloads.for_change(self.config, change, first_seq)
        self.configure(config)

    def configure(self, config: Configuration) -> None:
        self.config = config
        self.engine.policy = config.settings.policy()
        self.git = Git(self.state, self.host, config.environ)
        self.inheritable = inheritable(config.environ, config.settings.pass_env)
        database = config.database
        suffixes = ("", "-wal", "-shm", "-journal", "-turn", "-damaged") if isinstance(database, Path) else ()
        files = [Path(f"{database}{suffix}") for suffix in suffixes]
        # What no agent may read or write.
        self.private = [
            os.path.realpath(path) for path in (self.state.path, config.key_file, config.socket, *config.files, *files)
        ]
        if config.settings.mcp_config:
            self.private.append(os.path.realpath(config.settings.mcp_config))
        self._out_of_sight = tuple(map(Path, self.private)), tuple(credentials(config.environ))
        self._bubblewrap: tuple[str | None, str] | None = None
        self._probed_at = 0.0
        self._probing = anyio.Lock(fast_acquire=True)

    async def bubblewrap(self) -> tuple[str | None, str]:
        """The program, or None and the reason. A failure may pass, so it is remembered only for a minute."""
        async with self._probing:
            if self._bubblewrap is None or (
                self._bubblewrap[0] is None and anyio.current_time() > self._probed_at + 60
            ):
                self._bubblewrap = await probe(self.config.environ.get("PATH"))
                self._probed_at = anyio.current_time()
            return self._bubblewrap

    async def sandbox(self, workspace: Path, temporary: Path, readable: Sequence[Path] = ()) -> Sandbox | None:
        """None if it is off, or cannot be had. Raises Invalid if it is required and cannot be had."""
        settings = self.config.settings
        if settings.sandbox == "off":
            return None
        program, problem = await self.bubblewrap()
        if program is None and settings.sandbox == "require":
            raise sandbox_required(problem)
        writable = (workspace, *settings.sandbox_writable)
        return Sandbox(program, temporary, *self._out_of_sight, writable, tuple(readable)) if program else None

    async def nodes(self) -> list[KnownNode]:
        """A node on this host whose process is gone counts as offline at once, whatever its lease says."""
        return [
            replace(node, alive=False) if node.lease and self.state.is_alive(node.lease) is False else node
            for node in await self.store.leases.nodes()
        ]

    @property
    def token(self) -> str:
        """For TCP. If none is set, one is made and kept in the state folder."""
        given = self.config.settings.token
        return given.get_secret_value() if given else self._made_token

    @cached_property
    def _made_token(self) -> str:
        path = self.state.path / "token"
        if not (token := create_once(path, secrets.token_urlsafe(32))):
            raise Invalid("bad_settings", f"{path} is empty. Remove it, and a new token is made.")
        return token

    def _read_key(self, create: bool) -> str:
        if create:
            return create_once(self.config.key_file, secrets.token_urlsafe(32))
        return self.config.key_file.read_text(errors="replace").strip()


def sandbox_required(problem: str) -> Invalid:
    return Invalid("no_sandbox", f"EXECUTOR_SANDBOX is `require`, but {problem}. Mend that, or set it to `auto`.")


@asynccontextmanager
async def open_services(config: Configuration, clock: Clock | None = None) -> AsyncIterator[Services]:
    state = StateFolder(config.settings.state_dir)
    async with open_store(config.database, clock, state.path / "backups", state.is_alive) as store:
        first = isinstance(config.database, Path) or await store.fact("first_host") == state.host
        services = Services(config, state, store, FIRST_HOST if first else state.host)
        async with background(services.engine.follow_other_processes):
            yield services

"""A node's lease: its hold on its name, and its proof of life to the others."""

import secrets
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field

import anyio
from loguru import logger

from executor.core.errors import ExecutorError, Invalid, Unavailable
from executor.daemon.identity import Identity
from executor.engine.attempts import Claimant
from executor.engine.error_handler import ErrorHandler
from executor.settings.live import LiveConfig
from executor.state_folder import StateFolder
from executor.store.database import Conflict
from executor.store.store import Store

RECONNECTION_S = 3  # how much later than we another node may find the database back; a short lease would not cover it


class NameTaken(Invalid):
    def __init__(self, name: str) -> None:
        hint = "Stop that one, or give this one another name with EXECUTOR_NODE."
        super().__init__("node_name_taken", f'A node named "{name}" is already running. {hint}')


@dataclass
class LeaseKeeper:
    _store: Store
    _errors: ErrorHandler
    _config: LiveConfig
    _state: StateFolder
    _identity: Identity
    id: str = ""
    _lock: ExitStack = field(default_factory=ExitStack)
    _renewed_at: int = 0
    _unbroken_since: float = 0

    def claimant(self) -> Claimant:
        return self._identity.claimant(self.id, self._state.workspaces)

    async def describe(self) -> None:
        """Tell the other nodes of a change in this one's profile."""
        await self._store.leases.describe(self._identity.profile())

    @property
    def length_ms(self) -> int:
        return self._config.settings.lease

    async def take(self) -> None:
        """Raises NameTaken or Unavailable."""
        if not self.id:
            await self._store.db.prepare_for_node()
        lease = secrets.token_hex(8)
        lock = ExitStack()
        lock.enter_context(self._state.holding(lease))
        try:
            while not await self._try(lease):
                await self._wait_for_name()
        except BaseException:
            lock.close()
            self._state.forget(lease)
            raise
        self._lock.close()
        self.id = lease
        self._lock = lock
        self._renewed_at = self._store.now()
        self._unbroken_since = anyio.current_time()

    async def _try(self, lease: str) -> bool:
        try:
            await self._store.leases.take(lease, self._identity.profile(), self.length_ms)
        except Conflict:
            return any(other.id == lease for other in await self._store.leases.all())
        return True

    async def _wait_for_name(self) -> None:
        """Retire the lease that has our name, once its holder is proven dead or has let it run out."""
        name = self._identity.name
        first_seen = None
        while holder := next(
            (one for one in await self._store.leases.all() if one.node == name and not one.retired), None
        ):
            alive = self._state.is_alive(holder.id)
            now = self._store.now()
            if alive or (first_seen and first_seen != holder):
                raise NameTaken(name)
            if alive is False or holder.expires_at <= now:
                await self._store.leases.retire(holder.id, holder.expires_at)
                continue
            if first_seen is None:
                first_seen = holder
                logger.info(f'The name "{name}" is held from elsewhere; waiting to see whether that node is alive.')
            await anyio.sleep(0.2)

    async def renew_forever(self, on_loss: Callable[[], None]) -> None:
        wait = self.length_ms / 3000
        while True:
            await anyio.sleep(wait)
            began = anyio.current_time()
            try:
                if not await self._store.leases.renew(self.id, self.length_ms):
                    logger.warning("This node was silent so long that another recovered its attempts. It stops them.")
                    on_loss()
                    await self.take()
            except NameTaken:
                raise
            except ExecutorError as error:
                self._errors.store_failed(error)
                wait = min(self.length_ms / 6000, 1.0)
            else:
                self._errors.store_worked()
                if not self._is_fresh():
                    self._unbroken_since = anyio.current_time() + RECONNECTION_S
                self._renewed_at = self._store.now()
                took = anyio.current_time() - began  # the lease runs from before the renewal was held up
                wait = max(self.length_ms / 3000 - took, 0)

    def _is_fresh(self) -> bool:
        # Whatever kept another node from renewing for a whole lease has held us up for more than half of one.
        return abs(self._store.now() - self._renewed_at) < self.length_ms / 2

    def may_expire_others(self) -> bool:
        """After a stall of the database or a sleep of the machine, every lease looks expired."""
        return self._is_fresh() and anyio.current_time() - self._unbroken_since >= self.length_ms / 1000

    async def give_up(self, release: Callable[[str, str], Awaitable[None]]) -> None:
        """Retire the lease, have `release` free what it owns, and unlock it."""
        with self._lock, suppress(Unavailable):
            await self._store.leases.retire(self.id)
            await release(self.id, self._identity.name)
            if not await self._store.tasks.under_lease(self.id):
                self._state.forget(self.id)

"""A node's lease: its hold on its name, and its proof of life to the others."""

import secrets
from collections.abc import Callable
from contextlib import ExitStack

import anyio
from loguru import logger

from executor.core.errors import ExecutorError, Invalid
from executor.daemon.services import Services
from executor.engine.error_handler import ErrorHandler
from executor.store.database import Conflict
from executor.store.leases import Profile

RECONNECTION_S = 3  # how much later than we another node may find the database back; a short lease would not cover it


class NameTaken(Invalid):
    def __init__(self, name: str) -> None:
        hint = "Stop that one, or give this one another name with EXECUTOR_NODE."
        super().__init__("node_name_taken", f'A node named "{name}" is already running. {hint}')


class LeaseKeeper:
    def __init__(self, services: Services, profile: Callable[[], Profile], errors: ErrorHandler) -> None:
        self._services = services
        self._profile = profile
        self._errors = errors
        self._leases = services.store.leases
        self._lock = ExitStack()
        self._renewed_at = 0
        self._unbroken_since = 0.0
        self.id = ""

    @property
    def length_ms(self) -> int:
        return self._services.config.settings.lease

    async def take(self) -> None:
        """Raises NameTaken."""
        lease = secrets.token_hex(8)
        lock = ExitStack()
        lock.enter_context(self._services.state.holding(lease))
        try:
            while not await self._try(lease):
                await self._outlive_holder()
        except BaseException:
            lock.close()
            self._services.state.forget(lease)
            raise
        self._lock.close()
        self.id = lease
        self._lock = lock
        self._renewed_at = self._services.store.now()
        self._unbroken_since = anyio.current_time()

    async def _try(self, lease: str) -> bool:
        try:
            await self._leases.take(lease, self._profile(), self.length_ms)
        except Conflict:
            return any(other.id == lease for other in await self._leases.all())
        return True

    async def _outlive_holder(self) -> None:
        """Retire the lease that has our name, once its holder is proven dead or has let it run out."""
        name = self._profile().name
        first_seen = None
        while holder := next((one for one in await self._leases.all() if one.node == name and not one.retired), None):
            alive = self._services.state.is_alive(holder.id)
            now = self._services.store.now()
            if alive or (first_seen and first_seen != holder):
                raise NameTaken(name)
            if alive is False or holder.expires_at <= now:
                await self._leases.retire(holder.id, holder.expires_at)
                continue
            if first_seen is None:
                first_seen = holder
                logger.info(f'The name "{name}" is held from elsewhere; waiting to see whether that node is alive.')
            await anyio.sleep(0.2)

    async def keep(self, on_loss: Callable[[], None]) -> None:
        wait = self.length_ms / 3000
        while True:
            await anyio.sleep(wait)
            try:
                if not await self._leases.renew(self.id, self.length_ms):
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
                self._renewed_at = self._services.store.now()
                wait = self.length_ms / 3000

    def _is_fresh(self) -> bool:
        # Whatever kept another node from renewing for a whole lease has held us up for more than half of one.
        return abs(self._services.store.now() - self._renewed_at) < self.length_ms / 2

    def may_expire_others(self) -> bool:
        """After a stall of the database or a sleep of the machine, every lease looks expired."""
        return self._is_fresh() and anyio.current_time() - self._unbroken_since >= self.length_ms / 1000

    def let_go(self) -> None:
        self._lock.close()

"""Says when a node's disk runs short and when that has passed, and meanwhile frees what it may."""

from dataclasses import dataclass

import anyio
from loguru import logger

from executor.daemon.identity import Identity
from executor.daemon.lease import LeaseKeeper
from executor.daemon.maintenance.leftovers import clear_leftovers
from executor.engine.error_handler import ErrorHandler
from executor.state_folder import StateFolder

INTERVAL_S = 2.0


@dataclass
class DiskWatcher:
    """It holds no work back. The dispatcher and the lander look at the disk themselves, before each start."""

    _errors: ErrorHandler
    _state: StateFolder
    _identity: Identity
    _lease: LeaseKeeper
    _published: str | None = None

    async def run(self) -> None:
        while True:
            with self._errors.recurring("Watching the disk"):
                if self._state.disk_shortage():
                    await clear_leftovers(self._state)
                self._note(self._state.disk_shortage())
                await self._publish()
            await anyio.sleep(INTERVAL_S)

    def _note(self, shortage: str | None) -> None:
        before = self._identity.disk_shortage
        self._identity.disk_shortage = shortage
        if shortage and not before:
            logger.error(f"{shortage} This node starts nothing new. Free some space, and it goes on by itself.")
        elif before and not shortage:
            logger.info("The disk has room again, so this node starts new work.")

    async def _publish(self) -> None:
        """For `executor why` on other hosts."""
        if self._published != self._identity.disk_shortage:
            await self._lease.describe()
            self._published = self._identity.disk_shortage

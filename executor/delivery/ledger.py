"""What a node reads from the store, and writes to it, while it delivers work. It waits out an outage."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from executor.core.commands import DeliveryCommand, HoldLanding, HoldPush, LandingCommand, RepairLanding
from executor.core.log import Usage
from executor.core.spec import Workflow
from executor.core.state import Task
from executor.core.text import clean
from executor.engine.engine import Engine
from executor.engine.error_handler import ErrorHandler
from executor.engine.sealing import Sealer
from executor.engine.submissions import unseal
from executor.settings.live import LiveConfig


@dataclass
class Ledger:
    _engine: Engine
    _errors: ErrorHandler
    _config: LiveConfig
    _sealer: Sealer

    async def load(self, task_ids: Sequence[str]) -> list[Task]:
        """Those that exist and can be read."""
        return await self._errors.retry_while_unavailable(lambda: self._engine.store.tasks.readable(task_ids))

    async def unseal(self, task: Task) -> tuple[Workflow, dict[str, str]]:
        return await self._errors.retry_while_unavailable(lambda: unseal(self._engine, self._sealer, task))

    async def apply(self, commands: Mapping[str, LandingCommand], *, all_or_none: bool = False) -> None:
        """In one commit."""
        storable = {task_id: self._storable(command) for task_id, command in commands.items()}
        if storable:
            await self._errors.retry_while_unavailable(
                lambda: self._engine.apply_all(storable, all_or_none=all_or_none)
            )

    async def apply_one(self, task_id: str, command: DeliveryCommand) -> Task:
        """Returns the task as it is then stored."""
        storable = self._storable(command)
        return (await self._errors.retry_while_unavailable(lambda: self._engine.apply(task_id, storable))).task

    async def usage(self, task_ids: Sequence[str]) -> Usage:
        """Of them all together."""
        used = await self._errors.retry_while_unavailable(lambda: self._engine.store.spend.usage(task_ids))
        return sum(used.values(), Usage())

    def now(self) -> int:
        return self._engine.store.now()

    def as_stored(self, reason: str) -> str:
        return self._config.mask(clean(reason))

    def _storable(self, command: DeliveryCommand) -> DeliveryCommand:
        if isinstance(command, HoldLanding | RepairLanding | HoldPush):
            return replace(command, reason=self.as_stored(command.reason))
        return command

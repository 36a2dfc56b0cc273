"""What the kinds of step in steps/ offer to an attempt."""

from typing import Protocol, runtime_checkable

from executor.core.commands import Outcome


class StepAction(Protocol):
    async def execute(self) -> Outcome: ...


@runtime_checkable
class Conversing(Protocol):
    """An action whose next `execute` can go on in the same conversation."""

    async def can_go_on(self, *, at_once: bool = False) -> bool:
        """`at_once`: also without waiting for a budget or a provider."""

    async def tell(self, message: str) -> None:
        """Add it to the log, for the caller to store."""

"""A step that asks a person. Its attempts come after the answer, and only verify it."""

from executor.core.commands import Outcome
from executor.core.errors import InternalError


class AskStep:
    async def execute(self) -> Outcome:
        raise InternalError("A question was handed to a node before it had been answered.")

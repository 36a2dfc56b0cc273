"""Whose words on a forge count: those of people who can write to the repository, and nobody else's."""

from dataclasses import dataclass, field

from executor.core import posts
from executor.core.forge import Account, Comment, ForgeRefused, Review
from executor.delivery.forges.interface import Forge


@dataclass
class Writers:
    """For one poll, so that a right which has been taken away counts from the next."""

    _forge: Forge
    _known: dict[Account, bool] = field(default_factory=dict)
    unknown: dict[Account, ForgeRefused] = field(default_factory=dict)  # for those of whom the forge will not say

    async def can_write(self, account: Account) -> bool:
        """False also if the forge will not say."""
        if account not in self._known:
            try:
                self._known[account] = await self._forge.can_write(account)
            except ForgeRefused as error:
                self._known[account] = False
                self.unknown[account] = error
        return self._known[account]

    async def _counts(self, account: Account) -> bool:
        return not account.is_bot and await self.can_write(account)

    async def comments(self, number: int) -> list[Comment]:
        """The token may be a person's own, so the executor's comments are told by their mark."""
        found = (one for one in await self._forge.comments(number) if not one.body.startswith(posts.MARK))
        return [one for one in found if await self._counts(one.author)]

    async def reviews(self, number: int) -> list[Review]:
        return [one for one in await self._forge.reviews(number) if await self._counts(one.author)]

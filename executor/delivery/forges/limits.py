"""What a forge has said about how fast one token may be used."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from email.utils import parsedate_to_datetime
from typing import Literal

import anyio

from executor.agents.providers.errors import retry_after
from executor.core.forge import ForgeUnavailable
from executor.store.clock import Clock

Resource = Literal["core", "graphql"]  # each has an hourly limit of its own
FIRST_WAIT_MS = 60_000  # for a limit that names no time
MAX_WAIT_MS = 3_660_000
WRITE_GAP_S = 1.0


class RateLimits:
    def __init__(self, site: str, clock: Clock, *, spaces_writes: bool) -> None:
        self._site = site
        self._clock = clock
        self._spaces_writes = spaces_writes
        self._paused_until: dict[Resource, int] = {"core": 0, "graphql": 0}
        self._unexplained = 0  # limits in a row that named no time
        self._writing = anyio.Lock()
        self._next_write_at = 0.0

    def check(self, resource: Resource) -> None:
        """Raises ForgeUnavailable while nothing may be sent."""
        wait_ms = self._paused_until[resource] - self._clock()
        if wait_ms > 0:
            message = f"{self._site} has asked for a pause, as at its rate limit. Requests go on when that is over."
            raise ForgeUnavailable(message, wait_ms / 1000)

    def note(self, resource: Resource, status: int, headers: Mapping[str, str], *, is_limited: bool) -> None:
        """Of each reply, since one that succeeds may have been the last that was allowed."""
        is_spent = headers.get("x-ratelimit-remaining") == "0"
        if is_spent:
            self._pause(resource, self._until_reset(headers))
        wait_ms = retry_after(headers) if is_limited or status >= 500 else 0
        if is_limited and not is_spent:
            self._spaces_writes = True
            if not wait_ms:
                wait_ms = FIRST_WAIT_MS * 2 ** min(self._unexplained, 6)
                self._unexplained += 1
        elif status < 400:
            self._unexplained = 0
        if wait_ms:
            self._pause("core", wait_ms)
            self._pause("graphql", wait_ms)

    def _pause(self, resource: Resource, wait_ms: int) -> None:
        until = self._clock() + min(wait_ms, MAX_WAIT_MS)
        self._paused_until[resource] = max(until, self._paused_until[resource])

    def _until_reset(self, headers: Mapping[str, str]) -> int:
        """By the forge's own clock, which may differ from ours."""
        now = self._clock()
        with suppress(ValueError):
            now = int(parsedate_to_datetime(headers.get("date", "")).timestamp() * 1000)
        try:
            return max(int(headers.get("x-ratelimit-reset", "")) * 1000 - now, 1000)
        except ValueError:
            return FIRST_WAIT_MS

    @asynccontextmanager
    async def turn_to_write(self, resource: Resource) -> AsyncIterator[None]:
        """GitHub asks for a second between writes. A server of one's own gets that once it has shown a limit."""
        if not self._spaces_writes:
            yield
            return
        async with self._writing:
            self.check(resource)
            await anyio.sleep_until(self._next_write_at)
            try:
                yield
            finally:
                self._next_write_at = anyio.current_time() + WRITE_GAP_S

"""Delivers the outbox, at least once, signed as Standard Webhooks. No task ever waits for this."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime

import anyio
import httpx
import standardwebhooks
from loguru import logger

from executor.agents.providers.connections import Connections, route
from executor.concurrency import task_group
from executor.core.errors import Unavailable
from executor.engine.error_handler import ErrorHandler
from executor.settings.live import LiveConfig
from executor.settings.schema import signing_key
from executor.store.outbox import Outbox, Webhook

TIMEOUT_S = 15
IDLE_S = 1.0
FIRST_BACKOFF_MS = 1000
MAX_BACKOFF_MS = 600_000


@dataclass
class WebhookSender:
    _outbox: Outbox
    _errors: ErrorHandler
    _config: LiveConfig
    _connections: Connections
    _failing: bool = False

    async def run(self) -> None:
        while True:
            if not await self.deliver_due():
                await anyio.sleep(IDLE_S)

    async def deliver_due(self) -> bool:
        """Whether there was anything."""
        webhooks = []
        if url := self._config.settings.webhook_url:
            with self._errors.recurring("Sending webhooks"), suppress(Unavailable):
                webhooks = await self._outbox.take(hold_ms=(TIMEOUT_S + 5) * 1000)
                async with task_group() as group:
                    for webhook in webhooks:
                        group.start_soon(self._deliver, webhook, url.get_secret_value())
        return bool(webhooks)

    async def _deliver(self, webhook: Webhook, url: str) -> None:
        problem = await self._post(webhook, url)
        with suppress(Unavailable):  # then it is sent again
            if problem is None:
                await self._outbox.remove(webhook.id)
            else:
                backoff_ms = min(FIRST_BACKOFF_MS * 2 ** min(webhook.tries, 20), MAX_BACKOFF_MS)
                await self._outbox.postpone(webhook.id, backoff_ms)
        if problem and not self._failing:
            logger.warning(
                f"A webhook was not delivered ({problem}). Tasks are not affected; notices are kept and sent again. "
                "Check EXECUTOR_WEBHOOK_URL and its receiver."
            )
        self._failing = problem is not None

    async def _post(self, webhook: Webhook, address: str) -> str | None:
        """What went wrong, without the URL, which is often the secret."""
        now = datetime.now(UTC)
        headers = {"content-type": "application/json", "webhook-id": webhook.id}
        headers["webhook-timestamp"] = str(int(now.timestamp()))
        if secret := self._config.settings.webhook_secret:
            signer = standardwebhooks.Webhook(signing_key(secret))
            headers["webhook-signature"] = signer.sign(webhook.id, now, webhook.body)
        try:
            url = httpx.URL(address)
            request = httpx.Request("POST", url, content=webhook.body, headers=headers)
            if url.userinfo:
                request = next(httpx.BasicAuth(url.username, url.password).auth_flow(request))
            with anyio.fail_after(TIMEOUT_S):
                async with self._connections.send(request, route(url, self._config.current.environ)) as response:
                    if response.is_success:
                        return None
                    return f"HTTP {response.status_code}"
        except (httpx.HTTPError, httpx.InvalidURL, OSError, ValueError) as error:
            return type(error).__name__

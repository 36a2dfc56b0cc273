"""Delivers the outbox, at least once, signed as Standard Webhooks. No task ever waits for this."""

import base64
import hmac
import time
from contextlib import suppress

import anyio
import httpx
from loguru import logger

from executor.agents.providers.connections import Connections, route
from executor.concurrency import task_group
from executor.core.errors import Unavailable
from executor.daemon.services import Services
from executor.settings.schema import signing_key
from executor.store.outbox import Webhook

TIMEOUT_S = 15
IDLE_S = 1.0
FIRST_BACKOFF_MS = 1000
MAX_BACKOFF_MS = 600_000


class WebhookSender:
    def __init__(self, services: Services, connections: Connections) -> None:
        self._services = services
        self._connections = connections
        self._failing = False

    async def keep_delivering(self) -> None:
        while True:
            if not await self.deliver_due():
                await anyio.sleep(IDLE_S)

    async def deliver_due(self) -> bool:
        """Whether there was anything."""
        webhooks = []
        if self._services.config.settings.webhook_url:
            with suppress(Unavailable):
                webhooks = await self._services.store.outbox.take(hold_ms=(TIMEOUT_S + 5) * 1000)
        if webhooks:
            async with task_group() as group:
                for webhook in webhooks:
                    group.start_soon(self._deliver, webhook)
        return bool(webhooks)

    async def _deliver(self, webhook: Webhook) -> None:
        outbox = self._services.store.outbox
        problem = await self._post(webhook)
        with suppress(Unavailable):  # then it is sent again
            if problem is None:
                await outbox.remove(webhook.id)
            else:
                await outbox.postpone(webhook.id, min(FIRST_BACKOFF_MS * 2 ** min(webhook.tries, 20), MAX_BACKOFF_MS))
        if problem and not self._failing:
            logger.warning(
                f"A webhook was not delivered ({problem}). Tasks are not affected; notices are kept and sent again. "
                "Check EXECUTOR_WEBHOOK_URL and its receiver."
            )
        self._failing = problem is not None

    async def _post(self, webhook: Webhook) -> str | None:
        """What went wrong, without the URL, which is often the secret."""
        config = self._services.config
        stamp = str(int(time.time()))
        address = config.settings.webhook_url
        secret = config.settings.webhook_secret
        headers = {"content-type": "application/json", "webhook-id": webhook.id, "webhook-timestamp": stamp}
        if secret:
            digest = hmac.digest(signing_key(secret), f"{webhook.id}.{stamp}.{webhook.body}".encode(), "sha256")
            headers["webhook-signature"] = f"v1,{base64.b64encode(digest).decode()}"
        try:
            url = httpx.URL(address.get_secret_value() if address else "")
            if url.userinfo:
                headers["authorization"] = (
                    f"Basic {base64.b64encode(f'{url.username}:{url.password}'.encode()).decode()}"
                )
            with anyio.fail_after(TIMEOUT_S):
                request = httpx.Request("POST", url, content=webhook.body, headers=headers)
                async with self._connections.send(request, route(url, config.environ)) as response:
                    status = response.status_code
        except Exception as error:
            return type(error).__name__
        return None if 200 <= status < 300 else f"HTTP {status}"

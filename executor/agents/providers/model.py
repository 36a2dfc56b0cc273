"""Asks a model for its next reply, over whichever wire format its provider speaks."""

import json
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

import httpx

from executor import __version__
from executor.agents.conversation import Conversation, Reply
from executor.agents.providers.connections import Connections, route
from executor.agents.providers.errors import Fault, ProviderError
from executor.agents.providers.exchange import Exchange
from executor.agents.providers.openai_chat import OpenAIChat
from executor.agents.providers.wire import Request, Wire
from executor.core.log import Usage
from executor.settings import Provider

WIRES: dict[str | None, type[Wire]] = {"openai-chat": OpenAIChat}
BYTES_PER_TOKEN = 4
_TIMEOUTS = {"timeout": {"connect": 15}}


class Model:
    def __init__(
        self, provider: Provider, name: str, key_variable: str, connections: Connections, environ: Mapping[str, str]
    ) -> None:
        self._provider, self._name, self._key_variable = provider, name, key_variable
        self._connections = connections
        self._wire = WIRES[provider.api]
        self._url = _url(provider.base_url or "", self._wire.path)
        self._route = route(self._url, environ)
        key = provider.api_key and provider.api_key.get_secret_value()
        self._headers = httpx.Headers(
            {
                "content-type": "application/json",
                "user-agent": f"executor/{__version__}",
                **self._wire.headers(key or None),
            }
            | {name.lower(): value.get_secret_value() for name, value in provider.headers.items()}
        )

    async def __call__(self, conversation: Conversation) -> Reply:
        """Raises ProviderError."""
        provider = self._provider
        request = Request(
            conversation, self._name, provider.stream, provider.max_output_tokens, provider.max_tokens_field
        )
        try:
            return await self._exchange(request)
        except ProviderError as error:
            error.message = self._explain(error)
            raise

    async def _exchange(self, request: Request) -> Reply:
        wire = self._wire()
        content = json.dumps(wire.body(request) | self._provider.body, separators=(",", ":")).encode()
        exchange = Exchange(wire, self._provider.timeout)
        try:
            http = httpx.Request("POST", self._url, content=content, headers=self._headers, extensions=_TIMEOUTS)
            reply = await exchange.run(self._connections, http, self._route)
        except ProviderError as error:
            if exchange.events or wire.usage or error.fault is Fault.MISTAKE:
                known = wire.usage or Usage(len(content) // BYTES_PER_TOKEN)
                error.usage = replace(known, output_tokens=max(known.output_tokens, exchange.events))
            raise
        if reply.usage is None:
            written = len(reply.text) + len(reply.thinking) + sum(len(call.arguments) for call in reply.calls)
            reply = replace(reply, usage=Usage(len(content) // BYTES_PER_TOKEN, written // BYTES_PER_TOKEN + 1))
        return reply

    def _explain(self, error: ProviderError) -> str:
        address = str(self._url.copy_with(userinfo=b"", query=None)).removesuffix(self._wire.path)
        said = error.message.rstrip(".")
        if error.fault is Fault.MISTAKE:
            return f"The provider could not read your tool call. {said}."
        if error.fault is Fault.UNREACHABLE:
            return f"Cannot connect to {address}: {said}. Is the model server running there?"
        cure = {
            Fault.AUTH: f" {'Check' if self._provider.api_key else 'Set'} {self._key_variable}.",
            Fault.QUOTA: " Add credit, or raise the limit at the provider.",
        }.get(error.fault, "")
        if error.message.startswith("HTTP 404"):
            cure = f' Check the model\'s name, "{self._name}", and the base URL.'
        return f"{address}: {said}.{cure}"


@lru_cache(maxsize=64)
def _url(base: str, path: str) -> httpx.URL:
    root, mark, query = base.partition("?")
    return httpx.URL(root.rstrip("/") + path + mark + query)

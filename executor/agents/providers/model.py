"""Asks a model for its next reply, over whichever wire format its provider speaks."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate

import httpx
from pydantic import SecretStr

from executor.agents.conversation import Conversation, Reply
from executor.agents.providers.anthropic import Anthropic
from executor.agents.providers.bodies import BodyEncoder
from executor.agents.providers.connections import Connections, route
from executor.agents.providers.errors import ErrorKind, ProviderError
from executor.agents.providers.exchange import Exchange
from executor.agents.providers.keys import without_key
from executor.agents.providers.openai_chat import OpenAIChat
from executor.agents.providers.openai_responses import OpenAIResponses
from executor.agents.providers.openrouter import needs_cache_marks
from executor.agents.providers.output_limit import OutputLimit
from executor.agents.providers.wire import BYTES_PER_TOKEN, Request, Wire
from executor.core.log import Usage
from executor.core.text import Masker, abridged
from executor.settings import Provider
from executor.version import __version__

WIRES: dict[str | None, type[Wire]] = {
    "openai-chat": OpenAIChat,
    "openai-responses": OpenAIResponses,
    "anthropic": Anthropic,
}
MAX_CHARACTERS_PER_TOKEN = 6.5  # real text stays well under this
_TIMEOUTS = {"timeout": {"connect": 15}}


class Model:
    def __init__(
        self,
        provider: Provider,
        name: str,
        key_variable: str,
        connections: Connections,
        environ: Mapping[str, str],
        *,
        provider_name: str = "",
        masker: Masker | None = None,
    ) -> None:
        self._provider = provider
        self._name = name
        self._key_variable = key_variable
        self._connections = connections
        self._masker = masker or Masker()
        self._wire = WIRES[provider.api]
        self._output_limit = OutputLimit(provider, self._wire.default_max_tokens)
        self._with_thinking = True
        self._marks_cache = needs_cache_marks(provider_name, provider, name)
        self._encoder = self._new_encoder()
        self._url = _url(provider.base_url or "", self._wire.path)
        self._route = route(self._url, environ)
        self._key_command = connections.key_commands.of(provider_name, provider, environ)

    def _new_encoder(self) -> BodyEncoder:
        return BodyEncoder(self._wire, with_thinking=self._with_thinking, marks_cache=self._marks_cache)

    @property
    def binds_thinking(self) -> bool:
        return self._wire.binds_thinking

    async def __call__(self, conversation: Conversation, room: int | None = None) -> Reply:
        """`room` is the tokens that the window has left for a reply, if that is known. Raises ProviderError."""
        key = await self._key()
        may_renew = self._key_command is not None
        while True:
            request = self._request(conversation, room)
            try:
                return await self._exchange(request, key)
            except ProviderError as error:
                if error.kind is ErrorKind.AUTH and may_renew and not error.usage:
                    may_renew = False
                    key = await self._key(refused=key)
                elif error.usage or not self._adapt(error, request):
                    error.message = self._explain(error, key)
                    raise

    async def _key(self, refused: SecretStr | None = None) -> SecretStr | None:
        if self._key_command:
            return await self._key_command.key(refused)
        return self._provider.api_key

    def _request(self, conversation: Conversation, room: int | None) -> Request:
        return Request(
            conversation=conversation,
            model=self._name,
            stream=self._provider.stream,
            max_tokens=self._output_limit.tokens(conversation, room),
            max_tokens_field=self._provider.max_tokens_field,
            with_thinking=self._with_thinking,
            marks_cache=self._marks_cache,
        )

    def _adapt(self, error: ProviderError, request: Request) -> bool:
        """Change what the provider has refused, for the rest of the attempt. False if nothing is left to change."""
        if error.kind is ErrorKind.STALE_THINKING and self._with_thinking:
            self._with_thinking = False
            self._encoder = self._new_encoder()
            return True
        return self._output_limit.lower(error, request)

    async def _exchange(self, request: Request, key: SecretStr | None) -> Reply:
        wire = self._wire(request)
        body = self._encoder.encode(wire.body(), request.conversation.items, self._provider.body)
        exchange = Exchange(wire, self._provider.timeout)
        headers = {"host": self._url.netloc.decode()} | request_headers(self._provider, key)
        headers["content-length"] = str(body.size)
        try:
            http = httpx.Request("POST", self._url, stream=body, headers=headers, extensions=_TIMEOUTS)
            reply = await exchange.run(self._connections, http, self._route)
        except ProviderError as error:
            if exchange.events or wire.usage or error.kind is ErrorKind.MISTAKE:
                known = wire.usage or Usage(body.size // BYTES_PER_TOKEN)
                error.usage = replace(known, output_tokens=max(known.output_tokens, exchange.events))
                error.bill = wire.bill()
            raise
        if reply.cut_off:
            reply = replace(reply, cut_at=request.max_tokens or 0)
        if (bill := wire.bill()) is not None:
            reply = replace(reply, bill=bill)
        return _measured(reply, request.conversation, body.size)

    def _explain(self, error: ProviderError, key: SecretStr | None) -> str:
        address = str(self._url.copy_with(userinfo=b"", query=None)).removesuffix(self._wire.path)
        detail = error.message
        if self._key_command and key:  # the node's masker knows only the keys in the settings
            detail = without_key(detail, key)
        detail = abridged(self._masker.mask(detail), 600).rstrip(".")
        if error.kind is ErrorKind.MISTAKE:
            return f"The provider could not read your tool call. {detail}."
        if error.kind is ErrorKind.UNREACHABLE:
            return f"Cannot connect to {address}: {detail}. Is the model server running there?"
        hint = {
            ErrorKind.AUTH: self._key_hint(),
            ErrorKind.QUOTA: " Add credit, or raise the limit at the provider.",
        }.get(error.kind, "")
        if error.status == 404:
            version = "without /v1" if self._provider.api == "anthropic" else "with its /v1"
            hint = f' Check the model\'s name, "{self._name}", and the base URL, {version}.'
        return f"{address}: {detail}.{hint}"

    def _key_hint(self) -> str:
        if self._key_command:
            return f" Check the key that {self._key_command.setting} prints."
        if self._provider.api_key:
            return f" Check {self._key_variable}."
        return f" Set {self._key_variable}."


def request_headers(provider: Provider, key: SecretStr | None) -> dict[str, str]:
    """The provider's own HEADERS outrank ours."""
    wire = WIRES[provider.api]
    headers = {"content-type": "application/json", "user-agent": f"executor/{__version__}"}
    headers |= wire.fixed_headers
    if key:
        headers |= wire.key_header(key.get_secret_value())
    return headers | {name.lower(): value.get_secret_value() for name, value in provider.headers.items()}


def _measured(reply: Reply, conversation: Conversation, request_bytes: int) -> Reply:
    """With what its usage says of the request, or with an estimate if it has no usage."""
    if reply.usage is None:
        written = len(reply.text) + len(reply.thinking) + sum(len(call.arguments) for call in reply.calls)
        return replace(reply, usage=Usage(request_bytes // BYTES_PER_TOKEN, written // BYTES_PER_TOKEN + 1))
    if len(reply.bill or ()) > 1:  # the provider ran more than once, so the tokens are not those of our request
        return reply
    most_characters = reply.usage.input_tokens * MAX_CHARACTERS_PER_TOKEN
    if request_bytes > max(10_000, most_characters):
        sent = accumulate(len(" ".join(text.split())) for text in conversation.texts())
        if most_characters and any(characters > most_characters for characters in sent):
            return replace(reply, prompt_truncated=True)
    return replace(reply, density=round(reply.usage.input_tokens / conversation.size, 3))


@lru_cache(maxsize=64)
def _url(base: str, path: str) -> httpx.URL:
    root, mark, query = base.partition("?")
    return httpx.URL(root.rstrip("/") + path + mark + query)

"""Asks a self-hosted model server how large a context it really has, which is often far less than its model's."""

from contextlib import aclosing, suppress
from dataclasses import dataclass

import anyio
import httpx

from executor.agents.conversation import Json, as_object, loads
from executor.agents.providers.connections import Connections, route
from executor.agents.providers.errors import ProviderError
from executor.agents.providers.model import request_headers
from executor.agents.providers.wire import count
from executor.cli.checks import Status
from executor.settings import Configuration, Provider
from executor.settings.providers import BUILT_IN, HTTP_APIS, KEY_VARIABLES, provider_of, variable

ENOUGH_TOKENS = 16_000
TIMEOUT_S = 5
Verdict = tuple[Status, str]
_HOSTED = {BUILT_IN[name]["base_url"] for name in KEY_VARIABLES}


@dataclass(frozen=True)
class _Server:
    name: str
    context: int  # in tokens; 0 if it does not say
    cuts_silently: bool  # a prompt that is too long, where others refuse it
    cure: str


async def check_context(config: Configuration, model: str) -> Verdict | None:
    """None unless the server is Ollama or llama.cpp. Ollama can tell only once a call has loaded the model."""
    provider, name = config.provider(model)
    if provider.api not in HTTP_APIS or provider.base_url in _HOSTED:
        return None
    provider_name = provider_of(model)
    async with aclosing(Connections()) as connections:
        probe = _Probe(connections, config, provider_name, provider)
        server = _ollama(await probe.get("/api/ps"), name) or _llama_cpp(await probe.get("/props"))
    if server is None:
        return None
    return _judge(server, provider.context, variable(provider_name, "context"))


def _judge(server: _Server, declared: int | None, setting: str) -> Verdict:
    if not server.context:
        return "warning", f"{server.name} does not say what context the model has. Give it as {setting}."
    found = f"{server.name} gives the model a context of {server.context:,} tokens"
    if declared and declared > server.context:
        return "failed", f"{found}, but {setting} says {declared:,}. Lower that, or {server.cure}."
    is_cut_unseen = server.cuts_silently and not declared
    if server.context < ENOUGH_TOKENS:
        if is_cut_unseen:
            problem = f"{found}, and silently cuts a longer prompt, so an agent soon loses its earlier work."
            return "failed", f"{problem} To mend that, {server.cure}, and set {setting} to the same."
        return "warning", f"{found}, which is too few for most work. For more, {server.cure}."
    if is_cut_unseen:
        return "warning", f"{found}, and silently cuts a longer prompt. Set {setting}={server.context}."
    return "ok", found


def _ollama(answer: Json, model: str) -> _Server | None:
    loaded = answer.get("models")
    if not isinstance(loaded, list) or model.endswith((":cloud", "-cloud")):  # those run elsewhere, and are not listed
        return None
    names = (model.lower(), f"{model.lower()}:latest")
    entry = next((one for one in loaded if str(as_object(one).get("name")).lower() in names), None)
    cure = "start Ollama with OLLAMA_CONTEXT_LENGTH=32768 or more (a `num_ctx` in the model's Modelfile outranks it)"
    return _Server("Ollama", count(entry, "context_length"), cuts_silently=True, cure=cure)


def _llama_cpp(answer: Json) -> _Server | None:
    context = count(answer, "default_generation_settings", "n_ctx")
    if not context:
        return None
    cure = "start llama-server with -c 32768 or more for each of its parallel slots"
    return _Server("llama.cpp", context, cuts_silently=False, cure=cure)


@dataclass
class _Probe:
    """The server's own API, which is beside the compatible one."""

    _connections: Connections
    _config: Configuration
    _provider_name: str
    _provider: Provider

    async def get(self, path: str) -> Json:
        """Empty if it has no such thing. A server that cannot be reached has been reported by the trial call."""
        base = httpx.URL(self._provider.base_url or "")
        url = base.copy_with(path=base.path.rstrip("/").removesuffix("/v1") + path)
        with suppress(httpx.HTTPError, OSError, ValueError, ProviderError):
            request = httpx.Request("GET", url, headers=await self._headers())
            with anyio.fail_after(TIMEOUT_S):
                async with self._connections.send(request, route(url, self._config.environ)) as response:
                    return as_object(loads(await response.aread()))
        return {}

    async def _headers(self) -> dict[str, str]:
        key = self._provider.api_key
        if command := self._connections.key_commands.of(self._provider_name, self._provider, self._config.environ):
            key = await command.key()
        return request_headers(self._provider, key)

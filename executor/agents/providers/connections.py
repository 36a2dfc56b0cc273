"""HTTP connections to providers, forges and webhooks, with the proxy and certificates that the environment names."""

import ssl
from collections import defaultdict
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple
from urllib.request import proxy_bypass_environment  # type: ignore[attr-defined]

import anyio
import httpx

from executor.agents.providers.keys import KeyCommands

if TYPE_CHECKING:
    from executor.agents.providers.client import Client

_TRUST = ("SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE")


class Route(NamedTuple):
    proxy: str | None
    ca_file: str | None  # of trusted certificates
    ca_folder: str | None


def route(url: httpx.URL, environ: Mapping[str, str]) -> Route:
    """How the usual variables, from the environment or an env file, say that `url` is reached."""

    def variable(name: str) -> str | None:
        return environ.get(f"{name}_proxy") or environ.get(f"{name.upper()}_PROXY")

    proxy = variable(url.scheme) or variable("all")
    if proxy and proxy_bypass_environment(url.netloc.decode(), {"no": variable("no") or ""}):
        proxy = None
    elif proxy and "://" not in proxy:
        proxy = f"http://{proxy}"
    ca_file = next(filter(None, map(environ.get, _TRUST)), None)
    return Route(proxy, ca_file, environ.get("SSL_CERT_DIR") or None)


class Connections:
    """A node has one, so it also holds the short-lived keys that its attempts share."""

    def __init__(self) -> None:
        self.key_commands = KeyCommands()
        self._model_client: Client | None = None
        # Each busy caller of `send` has a small pool of its own: one large pool of httpx's costs far more CPU.
        self._spare: dict[tuple[str | None, ssl.SSLContext], list[httpx.AsyncHTTPTransport]] = defaultdict(list)
        self._contexts: dict[tuple[str | None, str | None], ssl.SSLContext] = {}
        self._plain = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # trusts nobody, and costs nothing to make

    async def model_client(self) -> "Client":
        if self._model_client is None:
            module = await anyio.to_thread.run_sync(import_module, "executor.agents.providers.client")
            self._model_client = self._model_client or module.Client()
        return self._model_client

    @asynccontextmanager
    async def send(self, request: httpx.Request, proxy_route: Route) -> AsyncIterator[httpx.Response]:
        """Raises httpx.HTTPError, or OSError and ValueError for unusable certificates or proxies."""
        proxy = proxy_route.proxy
        context = self.trust(request.url, proxy_route)
        spare = self._spare[proxy, context]
        if spare:
            transport = spare.pop()
        else:
            through = proxy and httpx.Proxy(proxy, ssl_context=context if proxy.startswith("https") else None)
            transport = httpx.AsyncHTTPTransport(verify=context, proxy=through or None)
        try:
            response = await transport.handle_async_request(request)
            try:
                yield response
            finally:
                if not response.is_closed:
                    with anyio.CancelScope(shield=True):
                        await response.aclose()
        finally:
            spare.append(transport)

    def trust(self, url: httpx.URL, proxy_route: Route) -> ssl.SSLContext:
        """Raises OSError."""
        if url.scheme != "https" and not (proxy_route.proxy or "").startswith("https"):
            return self._plain
        certificates = (proxy_route.ca_file, proxy_route.ca_folder)
        if certificates not in self._contexts:
            self._contexts[certificates] = _trusting(*certificates)
        return self._contexts[certificates]

    async def aclose(self) -> None:
        with anyio.CancelScope(shield=True):
            if client := self._model_client:
                self._model_client = None
                await client.aclose()
            for transports in self._spare.values():
                for transport in transports:
                    await transport.aclose()


def _trusting(ca_file: str | None, ca_folder: str | None) -> ssl.SSLContext:
    if ca_file or ca_folder:
        return ssl.create_default_context(cafile=ca_file, capath=ca_folder)
    context = httpx.create_ssl_context(trust_env=False)
    context.load_default_certs()
    return context

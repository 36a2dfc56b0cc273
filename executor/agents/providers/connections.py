"""HTTP connections to providers. Each busy caller has a small pool of its own: one large pool costs far more CPU."""

import ssl
from collections import defaultdict
from collections.abc import AsyncIterator, Mapping
from contextlib import AbstractAsyncContextManager, aclosing, asynccontextmanager
from urllib.request import proxy_bypass_environment  # type: ignore[attr-defined]

import anyio
import httpx

from executor.agents.providers.keys import KeyCommands
from executor.agents.providers.transport import DirectTransport

_TRUST = ("SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE")
Route = tuple[str | None, str | None, str | None]  # the proxy, and the file and folder of trusted certificates


def route(url: httpx.URL, environ: Mapping[str, str]) -> Route:
    """How the usual variables, from the environment or an env file, say that `url` is reached."""

    def variable(name: str) -> str | None:
        return environ.get(f"{name}_proxy") or environ.get(f"{name.upper()}_PROXY")

    proxy = variable(url.scheme) or variable("all")
    if proxy and proxy_bypass_environment(url.netloc.decode(), {"no": variable("no") or ""}):
        proxy = None
    elif proxy and "://" not in proxy:
        proxy = f"http://{proxy}"
    return proxy, next(filter(None, map(environ.get, _TRUST)), None), environ.get("SSL_CERT_DIR") or None


class Connections:
    """A node has one, so it also holds the short-lived keys that its attempts share."""

    def __init__(self) -> None:
        self.key_commands = KeyCommands()
        self._spare: dict[tuple[str | None, ssl.SSLContext], list[httpx.AsyncHTTPTransport]] = defaultdict(list)
        self._direct: dict[ssl.SSLContext, DirectTransport] = {}
        self._contexts: dict[tuple[str | None, str | None], ssl.SSLContext] = {}
        self._plain = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # trusts nobody, and costs nothing to make

    async def send_to_model(
        self, request: httpx.Request, proxy_route: Route
    ) -> AbstractAsyncContextManager[httpx.Response]:
        """As `send`, and with less work for a stream."""
        proxy, _, _ = proxy_route
        if proxy:
            return self.send(request, proxy_route)
        context = self._context(request.url, proxy_route)
        if context not in self._direct:
            self._direct[context] = DirectTransport(context)
        return aclosing(await self._direct[context].handle_async_request(request))

    @asynccontextmanager
    async def send(self, request: httpx.Request, proxy_route: Route) -> AsyncIterator[httpx.Response]:
        """Raises httpx.HTTPError, or OSError and ValueError for unusable certificates or proxies."""
        proxy, _, _ = proxy_route
        context = self._context(request.url, proxy_route)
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

    def _context(self, url: httpx.URL, proxy_route: Route) -> ssl.SSLContext:
        proxy, ca_file, ca_folder = proxy_route
        if url.scheme != "https" and not (proxy or "").startswith("https"):
            return self._plain

        def load() -> ssl.SSLContext:
            if ca_file or ca_folder:
                return ssl.create_default_context(cafile=ca_file, capath=ca_folder)
            context = httpx.create_ssl_context(trust_env=False)
            context.load_default_certs()
            return context

        if (ca_file, ca_folder) not in self._contexts:
            self._contexts[ca_file, ca_folder] = load()
        return self._contexts[ca_file, ca_folder]

    async def aclose(self) -> None:
        with anyio.CancelScope(shield=True):
            for direct in self._direct.values():
                await direct.aclose()
            for transports in self._spare.values():
                for transport in transports:
                    await transport.aclose()

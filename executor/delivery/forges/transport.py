"""Sends requests to one forge with one token, within its limits. It follows no redirect."""

import base64
import json
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, nullcontext
from dataclasses import replace

import anyio
import httpx

from executor.agents.providers.connections import Connections, route
from executor.core.forge import ForgeUnavailable
from executor.core.text import MIN_KEY_LENGTH, Masker, abridged, printable
from executor.delivery.forges.limits import RateLimits, Resource
from executor.delivery.forges.replies import Reply, ReplyCache
from executor.settings.forges import ForgeSite
from executor.settings.live import LiveConfig
from executor.store.clock import Clock
from executor.version import __version__

TIMEOUT_S = 60
MAX_REPLY_BYTES = 32 * 2**20  # a page of a hundred issues, each as long as GitHub allows
MAX_DOWNLOAD_BYTES = 64 * 2**20
AT_ONCE = 4


class Transport:
    """Each method raises ForgeUnavailable."""

    def __init__(self, site: ForgeSite, token: str, config: LiveConfig, connections: Connections, clock: Clock) -> None:
        self.site = site
        self._token = token
        self._config = config
        self._connections = connections
        self._limits = RateLimits(site.url, clock, spaces_writes=site.is_hosted_by_github)
        self._cache = ReplyCache()
        self._slots = anyio.Semaphore(AT_ONCE)

    def quote(self, text: str) -> str:
        """Words from outside, fit for an error's message."""
        masker = Masker([self._token] if len(self._token) >= MIN_KEY_LENGTH else [])
        return abridged(printable(masker.mask(text)), 300).rstrip(".")

    async def get(self, url: str) -> Reply:
        """Asks by ETag where it can, since GitHub does not count a request that finds nothing new."""
        known = self._cache.get(url)
        condition = {"if-none-match": known.headers["etag"]} if known else {}
        reply = await self._send("GET", url, condition, None)
        if known and reply.status == 304:
            headers = known.headers.copy()
            if "link" in reply.headers:
                headers["link"] = reply.headers["link"]
            reply = replace(known, headers=headers)
        if reply.status < 500:
            self._cache.put(url, reply)
        return reply

    async def post(self, method: str, url: str, fields: Mapping[str, object], *, writes: bool = True) -> Reply:
        turn = self._limits.turn_to_write(self._resource(url)) if writes else nullcontext()
        async with turn:
            return await self._send(method, url, {"content-type": "application/json"}, json.dumps(fields).encode())

    async def push_status(self, remote: str) -> int:
        """How git's first request for a push is answered. That changes nothing."""
        login = base64.b64encode(f"x-access-token:{self._token}".encode()).decode()
        url = f"{remote}.git/info/refs?service=git-receive-pack"
        async with self._exchange("GET", url, {"authorization": f"Basic {login}"}) as response:
            return response.status_code

    async def tail(self, url: str, size: int) -> bytes:
        """The end of a file that may be on any host, and so is asked for without the token. Empty if there is none."""
        kept = b""
        total = 0
        async with self._exchange("GET", url, {}) as response:
            async for chunk in response.aiter_bytes():
                kept = (kept + chunk)[-size:]
                total += len(chunk)
                if response.status_code != 200 or total > MAX_DOWNLOAD_BYTES:
                    return b""
        return kept

    def _resource(self, url: str) -> Resource:
        return "graphql" if url == self.site.graphql_url else "core"

    async def _send(self, method: str, url: str, headers: dict[str, str], content: bytes | None) -> Reply:
        assert url.startswith(f"{self.site.api_url}/") or url == self.site.graphql_url
        resource = self._resource(url)
        async with self._slots:
            self._limits.check(resource)
            async with self._exchange(method, url, self._api_headers() | headers, content) as response:
                reply = Reply(response.status_code, response.headers, await self._read(response))
            is_limited = reply.is_rate_limit
            if resource == "graphql" and reply.problem:  # it reports a limit with the status 200
                is_limited |= any(kind.startswith("RATE_LIMIT") for kind in reply.problem.kinds)
            self._limits.note(resource, reply.status, reply.headers, is_limited=is_limited)
        if is_limited or reply.status >= 500:
            self._limits.check(resource)
        return reply

    def _api_headers(self) -> dict[str, str]:
        if self.site.api == "github":
            return {"authorization": f"Bearer {self._token}", "accept": "application/vnd.github+json"}
        return {"authorization": f"token {self._token}", "accept": "application/json"}

    async def _read(self, response: httpx.Response) -> bytes:
        body = bytearray()
        async for chunk in response.aiter_bytes():
            body += chunk
            if len(body) > MAX_REPLY_BYTES:
                problem = f"{self.site.url} sent a reply of more than {MAX_REPLY_BYTES // 2**20} MB."
                raise ForgeUnavailable(f"{problem} Check that this is the forge's address.")
        return bytes(body)

    @asynccontextmanager
    async def _exchange(
        self, method: str, url: str, headers: dict[str, str], content: bytes | None = None
    ) -> AsyncIterator[httpx.Response]:
        headers = {"user-agent": f"executor/{__version__}", "accept-encoding": "gzip"} | headers
        hint = "It is tried again. If this lasts, check its address, and the node's proxy and certificates."
        try:
            request = httpx.Request(method, url, headers=headers, content=content)
            proxy_route = route(request.url, self._config.current.environ)
            with anyio.fail_after(TIMEOUT_S):
                async with self._connections.send(request, proxy_route) as response:
                    yield response
        except TimeoutError:
            raise ForgeUnavailable(f"{self.site.url} has not answered in {TIMEOUT_S} seconds. {hint}") from None
        except (httpx.HTTPError, httpx.InvalidURL, OSError, ValueError) as error:
            cause = self.quote(str(error)) or type(error).__name__
            raise ForgeUnavailable(f"{self.site.url} cannot be reached: {cause}. {hint}") from None

"""One repository's part of a forge's REST API: where it is now, and what each reply means."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any, TypeVar
from urllib.parse import urljoin, urlsplit

from pydantic import TypeAdapter

from executor.core.errors import ExecutorError
from executor.core.forge import ForgeDenied, ForgeRefused, ForgeUnavailable
from executor.core.text import if_any
from executor.delivery.forges.payloads import RepositoryData
from executor.delivery.forges.replies import Reply
from executor.delivery.forges.transport import Transport
from executor.settings.forges import forge_variable

T = TypeVar("T")
MAX_REDIRECTS = 5
_ABOUT_ONE_THING = re.compile(r"\blocked\b|\buser is blocked|^blocked$", re.IGNORECASE)


class Gone(ForgeRefused):
    """The repository is there, but this one thing is not."""


class Forbidden(ForgeDenied):
    """The token is good, but not for this."""


class ServerError(ForgeUnavailable):
    """The forge itself has answered, with a fault of its own."""


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


class RepositoryApi:
    """A path follows the repository's address. One that starts with `~` follows that of the whole API."""

    def __init__(self, transport: Transport, remote: str) -> None:
        self.transport = transport
        self.site = transport.site
        self.remote = remote
        self._first_address = f"{self.site.api_url}/repos{remote.removeprefix(self.site.url)}"
        self._address = self._first_address

    async def repository(self) -> RepositoryData:
        """Also finds where it is now, if it has been renamed."""
        address = self._first_address
        for _ in range(MAX_REDIRECTS):
            reply = await self.transport.get(address)
            if not reply.is_redirect:
                break
            address = self._target(address, reply)
        if reply.status in (404, 410) and reply.problem:
            hint = f"Check its address, and give the account of {self.site.token_variable} write access."
            raise ForgeDenied(f"{self.remote} does not exist, or the token cannot see it. {hint}")
        found = self.parse(RepositoryData, reply)
        self._address = address
        return found

    async def get(self, shape: type[T], path: str) -> T:
        return self.parse(shape, await self.request("GET", path))

    async def write(self, shape: type[T], method: str, path: str, **fields: object) -> T:
        return self.parse(shape, await self.request(method, path, fields))

    async def request(self, method: str, path: str, fields: Mapping[str, object] | None = None) -> Reply:
        """A redirect is followed only if the whole repository has moved, and not just one issue."""
        for _ in range(MAX_REDIRECTS):
            address = self._address
            url = self.site.api_url + path[1:] if path.startswith("~") else address + path
            if fields is None:
                reply = await self.transport.get(url)
            else:
                reply = await self.transport.post(method, url, fields)
            is_missing = reply.status in (404, 410) and reply.problem is not None
            if not is_missing and not reply.is_redirect:
                break
            if reply.is_redirect:
                self._target(url, reply)
            await self.repository()
            if self._address == address:
                raise Gone(f"{self.remote} has nothing at {path.partition('?')[0]}. It may have been deleted or moved.")
        if reply.status >= 300:
            raise self.error_of(reply)
        return reply

    async def location(self, path: str) -> str | None:
        """Where the forge sends those who ask for a file."""
        reply = await self.transport.get(self._address + path)
        return reply.headers["location"] if reply.is_redirect else None

    def parse(self, shape: type[T], reply: Reply, key: str | None = None) -> T:
        """The body, or its field `key`."""
        if reply.status >= 300:
            raise self.error_of(reply)
        try:
            body: Any = reply.json()
            parsed: T = _adapter(shape).validate_python(body[key] if key else body)  # type: ignore[arg-type]
        except (ValueError, LookupError, TypeError):
            raise self._not_the_api(reply) from None
        return parsed

    def _target(self, url: str, reply: Reply) -> str:
        try:
            target = urljoin(url, reply.headers["location"])
            parts = urlsplit(target)
        except ValueError:
            raise self._not_the_api(reply) from None
        if target.startswith(f"{self.site.api_url}/"):
            return target
        if parts[:2] == urlsplit(url)[:2]:
            raise self._not_the_api(reply)
        origin = self.transport.quote(f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}")
        hint = f"If that is the forge, set {forge_variable(self.site.name, 'url')} to it."
        raise ForgeDenied(f"{self.site.url} redirects to {origin}, where the token is not sent. {hint}")

    def error_of(self, reply: Reply) -> ExecutorError:
        if reply.status >= 500 or reply.status in (408, 429):
            kind = ServerError if reply.problem else ForgeUnavailable
            return kind(f"{self.site.url} has answered with HTTP {reply.status}. It is tried again.")
        if reply.problem is None or reply.status < 400 or reply.status == 407:
            return self._not_the_api(reply)
        variable = self.site.token_variable
        said = self.transport.quote(reply.problem.text) or f"HTTP {reply.status}"
        if reply.status == 401:
            return ForgeDenied(f"{self.site.url} does not accept the token. Put a new one in {variable}, and reload.")
        if reply.status in (423, 451) or (reply.status == 403 and "archived" in said):
            return self.read_only()
        if reply.status == 403 and not _ABOUT_ONE_THING.search(said):
            needed = self.transport.quote(reply.headers.get("x-accepted-github-permissions", ""))
            return self.forbidden(said + if_any("; it needs {}", needed))
        return ForgeRefused(f"{self.remote} has refused a request: {said}.")

    def forbidden(self, cause: str) -> Forbidden:
        hint = "Give the token that permission, and its account write access."
        return Forbidden(
            f"The token in {self.site.token_variable} lacks a permission at {self.remote} ({cause}). {hint}"
        )

    def read_only(self) -> ForgeDenied:
        return ForgeDenied(
            f"{self.remote} is archived or closed off, so it cannot be written. Restore it on the forge."
        )

    def _not_the_api(self, reply: Reply) -> ForgeUnavailable:
        url = forge_variable(self.site.name, "url")
        api = forge_variable(self.site.name, "api")
        problem = f"The reply from {self.site.url} (HTTP {reply.status}) is not that of a {self.site.api} API."
        return ForgeUnavailable(f"{problem} It is tried again. If this lasts, check {url}, {api} and any proxy.")

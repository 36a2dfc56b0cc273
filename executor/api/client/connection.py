"""One request and its answer: JSON out, and a result or an ExecutorError back."""

import errno
import json
import os
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import aclosing, asynccontextmanager
from pathlib import Path
from typing import Any, TypeVar

import httpx
from pydantic import BaseModel, ValidationError

from executor.api.client.transport import SYSTEM_SOCKET, Socket, only_reads, own_store
from executor.core.errors import ExecutorError, Invalid, NotFound, Refused, Unavailable, errno_of
from executor.core.text import Masker, clean, on_text
from executor.formats.results import Refusal
from executor.settings import Configuration

R = TypeVar("R", bound=BaseModel)
_ERRORS: dict[int, type[ExecutorError]] = {404: NotFound, 409: Refused}
_TIMEOUTS = {"timeout": {"connect": 10}}
_CONNECTION_HINTS: dict[int | None, str] = {errno.EACCES: "Join the group that owns it, and log in again."}


class Connection:
    def __init__(
        self,
        transport: httpx.AsyncBaseTransport,
        where: str = "the node",
        base: str = "http://executor",
        token: str | None = None,
    ) -> None:
        self._transport = transport
        self._where = where
        self._base = base
        self._headers = {"content-type": "application/json"}
        if token:
            self._headers["authorization"] = f"Bearer {token}"

    async def call(self, result: type[R], method: str, path: str, fields: Mapping[str, Any]) -> R:
        """`fields` are the query of a GET, and the body of anything else."""
        query = body = None
        if method == "GET":
            query = {name: on_text(clean, value) for name, value in fields.items()}
        else:
            body = json.dumps(fields, default=_plain).encode()
        try:
            request = httpx.Request(
                method, self._base + path, params=query, content=body, headers=self._headers, extensions=_TIMEOUTS
            )
        except httpx.InvalidURL as error:
            hint = "Check the node's address, and that no id, name or filter is thousands of characters long."
            raise Invalid("invalid_request", f"The request to {self._where} cannot be sent: {error}. {hint}") from None
        try:
            response = await self._transport.handle_async_request(request)
            content = await response.aread()
        except httpx.HTTPError as error:
            raise self._unreachable(error, request) from None
        try:
            if response.is_success:
                return result.model_validate_json(content)
            refusal = Refusal.model_validate_json(content).error
        except ValidationError:
            raise Unavailable(
                "bad_reply", f"{self._where} answered HTTP {response.status_code}, but not as an executor does."
            ) from None
        if response.is_server_error:
            raise Unavailable(refusal.code, refusal.message)
        if refusal.code.endswith("_conflict"):
            raise Invalid(refusal.code, refusal.message)
        raise _ERRORS.get(response.status_code, Invalid)(refusal.code, refusal.message)

    def _unreachable(self, error: httpx.HTTPError, request: httpx.Request) -> Unavailable:
        if isinstance(error, httpx.ConnectError | httpx.ConnectTimeout):
            hint = _CONNECTION_HINTS.get(errno_of(error), "Is the daemon running there?")
            return Unavailable("unreachable", f"Cannot reach {self._where}: {str(error) or 'timed out'}. {hint}")
        hint = "It may have carried out the request; `executor list` will show."
        if only_reads(request):
            hint = "Try again when the daemon is back."
        return Unavailable("connection_lost", f"The connection to {self._where} broke. {hint}")


def _plain(value: object) -> object:
    if isinstance(value, os.PathLike):
        return os.path.abspath(value)
    if isinstance(value, Mapping):
        return dict(value)
    raise Invalid("invalid_request", f"{value!r} cannot be sent as JSON.")


@asynccontextmanager
async def connect(
    config: Configuration,
    url: str | None = None,
    token: str | None = None,
    system: bool = False,
    before_opening: Callable[[], None] = lambda: None,
) -> AsyncIterator[Connection]:
    """Settings decide which store is meant, never what happens to be running.

    `before_opening` is called if there is no node to ask, so that this process has to open the store.
    """
    if system:
        url = f"unix://{SYSTEM_SOCKET}"
    url = url or config.settings.url
    if url is None:
        async with own_store(config, before_opening) as own, aclosing(own):
            yield Connection(own)
    elif url.startswith(("unix:", "/")):
        path = Path("/" + url.removeprefix("unix:").lstrip("/"))
        async with aclosing(Socket(path)) as socket:
            yield Connection(socket, str(path))
    elif url.startswith(("http://", "https://")):
        token = token or (config.settings.token and config.settings.token.get_secret_value()) or None
        async with httpx.AsyncHTTPTransport(limits=httpx.Limits(max_connections=None)) as tcp:
            yield Connection(tcp, Masker().mask(url), url.rstrip("/"), token)
    else:
        raise Invalid("bad_settings", f'EXECUTOR_URL: "{url}" should be http://HOST:PORT or unix:///PATH.')

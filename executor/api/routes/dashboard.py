"""The dashboard's files, and the way into it."""

import socket
import time
from collections.abc import Iterator
from functools import cache
from importlib import resources
from importlib.resources.abc import Traversable

from fastapi import APIRouter, Request, Response

from executor.api import auth
from executor.api import dependencies as deps
from executor.api.replies import reply
from executor.core.errors import NotFound, Refused
from executor.formats import results

router = APIRouter(tags=["dashboard"])
_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
_HEADERS = {
    "content-security-policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "cache-control": "no-cache",
}


@cache
def _files() -> dict[str, bytes]:
    """By their paths. They are read together, so that an upgrade under a running node cannot mix two versions."""
    return dict(_read(resources.files("executor.api").joinpath("dashboard"), ""))


def _read(folder: Traversable, prefix: str) -> Iterator[tuple[str, bytes]]:
    for entry in folder.iterdir():
        if entry.is_dir():
            yield from _read(entry, f"{prefix}{entry.name}/")
        elif entry.name.rpartition(".")[2] in _TYPES:
            yield prefix + entry.name, entry.read_bytes()


@router.get("/", include_in_schema=False)
@router.get("/static/{name:path}", include_in_schema=False)
async def page(request: Request) -> Response:
    name = request.path_params.get("name", "index.html")
    if name not in _files():
        raise NotFound("no_such_route", "The dashboard has no such file.")
    return Response(_files()[name], media_type=_TYPES[name.rpartition(".")[2]], headers=_HEADERS)


@router.post("/v1/dashboard", response_model=results.SignIn)
async def sign_in_address(
    request: Request, node: deps.NodeDep, listening: deps.Listening, token: deps.TokenDep
) -> Response:
    """An address that signs a browser in, good for ten minutes."""
    if listening is None:
        raise Refused("not_listening", "The node has no TCP port. Set EXECUTOR_LISTEN=127.0.0.1:8377 and restart it.")
    host, port = listening
    if host in ("0.0.0.0", "::"):
        host = socket.gethostname()
    elif ":" in host:
        host = f"[{host}]"
    _, came_in_on = request.scope.get("server") or (None, None)
    address = request.headers["host"] if came_in_on else f"{host}:{port}"
    code = auth.signed_code(token.value(), "link", int(time.time()) + auth.LINK_S)
    return reply(results.SignIn(url=f"http://{address}{auth.SIGN_IN}?code={code}"))

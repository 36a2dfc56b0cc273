"""The dashboard's files, and the way into it."""

import socket
import time
from importlib import resources

from fastapi import APIRouter, Request, Response

from executor.api import auth
from executor.api.backend import backend_of, reply
from executor.core.errors import NotFound, Refused
from executor.formats import results

router = APIRouter(tags=["dashboard"])
_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
_HEADERS = {
    "content-security-policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "cache-control": "no-cache",
}


@router.get("/", include_in_schema=False)
@router.get("/static/{name}", include_in_schema=False)
async def page(request: Request) -> Response:
    name = request.path_params.get("name", "index.html")
    for file in resources.files("executor.api").joinpath("dashboard").iterdir():
        if file.name == name:
            return Response(file.read_bytes(), media_type=_TYPES[name.rpartition(".")[2]], headers=_HEADERS)
    raise NotFound("no_such_route", "The dashboard has no such file.")


@router.post("/v1/dashboard", response_model=results.SignIn)
async def sign_in_address(request: Request) -> Response:
    """An address that signs a browser in, good for ten minutes."""
    backend = backend_of(request)
    backend.live_node()
    if backend.listening is None:
        raise Refused("not_listening", "The node has no TCP port. Set EXECUTOR_LISTEN=127.0.0.1:8377 and restart it.")
    host, port = backend.listening
    host = socket.gethostname() if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    address = f"{host}:{port}" if actor_is_local(request) else request.headers["host"]
    code = auth.signed_code(backend.services.token, "link", int(time.time()) + auth.LINK_S)
    return reply(results.SignIn(url=f"http://{address}{auth.SIGN_IN}?code={code}"))


def actor_is_local(request: Request) -> bool:
    return not (request.scope.get("server") or (None, None))[1]

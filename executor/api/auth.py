"""Who may use the API over TCP: the bearer of the token, or a browser that has signed in with it."""

import hmac
import ipaddress
import secrets
import socket
import time
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from executor.api import sign_in_form
from executor.api.replies import refusal
from executor.core.errors import Invalid
from executor.filesystem import create_once
from executor.settings.live import LiveConfig

SIGN_IN = "/signin"
SIGN_OUT = "/signout"
LINK_S = 600
SESSION_S = 30 * 86_400
_WRONG_TOKEN = "That is not the token. It is EXECUTOR_TOKEN or, if that is not set, the file token in the state folder."
_STALE_LINK = "That link has expired, or is not whole. Run executor dashboard for a new one."


def signed_code(token: str, purpose: str, expires: int) -> str:
    """Proves the token until it expires, without giving it away to a browser's history or cookie jar."""
    return f"{expires}.{hmac.new(token.encode(), f'{purpose} {expires}'.encode(), 'sha256').hexdigest()}"


def _is_valid(given: str, token: str, purpose: str) -> bool:
    expires = given.partition(".")[0]
    if not (expires.isascii() and expires.isdecimal() and len(expires) < 12 and int(expires) > time.time()):
        return False
    return _same(given, signed_code(token, purpose, int(expires)))


def _same(given: str, right: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), right.encode())


@dataclass
class AccessToken:
    """If none is set, one is made and kept in `_file`."""

    _config: LiveConfig
    _file: Path
    _made: str = field(default="", repr=False)

    def value(self) -> str:
        if given := self._config.settings.token:
            return given.get_secret_value()
        try:
            self._made = self._made or create_once(self._file, secrets.token_urlsafe(32))
        except OSError as error:
            hint = "Mend that, or set EXECUTOR_TOKEN."
            raise Invalid("bad_settings", f"Cannot keep a token in {self._file}: {error.strerror}. {hint}") from None
        if not self._made:
            raise Invalid("bad_settings", f"{self._file} is empty. Remove it, and a new token is made.")
        return self._made


@dataclass
class TokenAuth:
    _app: ASGIApp
    _config: LiveConfig
    _token: AccessToken

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if response := await self._refusal(Request(scope, receive)):
            return await response(scope, receive, send)
        await self._app({**scope, "client": ("token", 0)}, receive, send)

    async def _refusal(self, request: Request) -> Response | None:
        """The answer to a request that goes no further."""
        path = request.scope["path"]
        token = self._token.value()
        host = request.headers.get("host", "")
        origin = request.headers.get("origin")
        if not self._is_ours(host):
            return refusal(403, "foreign_host", "This node does not go by that name. Add it to EXECUTOR_ALLOWED_HOSTS.")
        if origin not in (None, f"http://{host}", f"https://{host}"):
            return refusal(403, "foreign_origin", "Requests from other sites are refused.")
        cookie = f"executor-{request.scope['server'][1]}"  # browsers share cookies between a host's ports
        if path == SIGN_IN or (path, request.method) == ("/", "POST"):
            return await _sign_in(request, token, cookie)
        if (path, request.method) == (SIGN_OUT, "POST") and origin:
            return _sign_out(cookie)
        scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
        if path == "/healthz" or (scheme.lower() == "bearer" and _same(bearer.strip(), token)):
            return None
        if not scheme and _is_valid(request.cookies.get(cookie, ""), token, "session"):
            from_our_page = request.method == "GET" or origin is not None
            if from_our_page:
                return None
            return refusal(403, "foreign_origin", "A cookie is good only from the dashboard.")
        if "text/html" in request.headers.get("accept", ""):
            return sign_in_form.response(401, path)
        hint = "Send `Authorization: Bearer TOKEN`, or set EXECUTOR_TOKEN."
        return refusal(401, "unauthorized", f"The token is missing or wrong. {hint}", {"www-authenticate": "Bearer"})

    def _is_ours(self, host: str) -> bool:
        """Any name that we were not told of could be a stranger's, pointed at our address."""
        settings = self._config.settings
        names = ("localhost", socket.gethostname(), *(settings.listen or ())[:1], *settings.allowed_hosts)
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in (known.lower() for known in names) or bool(ipaddress.ip_address(name))
        except ValueError:
            return False


async def _sign_in(request: Request, token: str, cookie: str) -> Response:
    path = request.scope["path"]
    if request.method == "POST":
        length = request.headers.get("content-length", "")
        body = await request.body() if length.isdecimal() and int(length) < 4096 else b""
        if not _same(parse_qs(body.decode(errors="replace")).get("token", [""])[0].strip(), token):
            return sign_in_form.response(401, path, _WRONG_TOKEN)
    elif not request.query_params:
        return sign_in_form.response(200, path)
    elif not _is_valid(request.query_params.get("code", ""), token, "link"):
        return sign_in_form.response(401, path, _STALE_LINK)
    response = RedirectResponse("/", 303)
    session = signed_code(token, "session", int(time.time()) + SESSION_S)
    response.set_cookie(cookie, session, max_age=SESSION_S, httponly=True, samesite="strict")
    return response


def _sign_out(cookie: str) -> Response:
    response = RedirectResponse(SIGN_IN, 303)
    response.delete_cookie(cookie, httponly=True, samesite="strict")
    return response

"""The ASGI application: the routes, and one form for every refusal."""

from dataclasses import dataclass
from functools import cache
from typing import Any
from urllib.parse import unquote

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from executor.api.dependencies import Backend
from executor.api.replies import refusal
from executor.api.routes import changes, dashboard, nodes, page, records, reports, schedules, tasks, trackers, verbs
from executor.api.sockets import STORE_HEADER
from executor.core.errors import ExecutorError, Invalid, NotFound, Refused
from executor.core.text import Mask
from executor.engine.bugs import BugLog
from executor.formats import results
from executor.formats.problems import describe
from executor.formats.requests import LogRequest, TaskRequest
from executor.formats.verbs import VERBS
from executor.store.database import BadContent, Conflict
from executor.version import __version__

MAX_BODY_BYTES = 32_000_000
_ROUTES = (tasks, changes, records, verbs, schedules, trackers, nodes, reports, dashboard, page)
_STATUSES = {NotFound: 404, Invalid: 400, Refused: 409}


def create_app(backend: Backend) -> FastAPI:
    app = _new_app()
    app.state.backend = backend
    config = backend.services.config
    # Served as they are: `include_router` would work each of them out once more, at its first request.
    app.router.routes += (route for module in _ROUTES for route in module.router.routes)
    app.openapi = _description  # type: ignore[method-assign]
    app.add_exception_handler(RequestValidationError, _invalid_request)
    app.add_exception_handler(HTTPException, _no_such_route)
    app.add_middleware(_Refusals, config.current.store_id, config.mask, backend.services.engine.bugs)
    return app


def _new_app() -> FastAPI:
    return FastAPI(
        title="executor",
        version=__version__,
        description="Runs LLM agents unattended. Access to this API equals a shell as the daemon's user.",
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        telemetry={"tracing": False, "metrics": False, "logs": False},  # it would export requests unmasked
        responses={"4XX": {"model": results.Refusal}, 503: {"model": results.Refusal}},
        generate_unique_id_function=lambda route: route.name,
    )


@cache
def _description() -> dict[str, Any]:
    app = _new_app()
    for module in _ROUTES:
        app.include_router(module.router)
    description = app.openapi()
    description["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
    description["paths"]["/healthz"]["get"]["security"] = []
    return description | {"security": [{"token": []}]}


def _keep_slashes_quoted(scope: Scope) -> Scope:
    """The server has decoded the path, in which a task's key such as `shop/api#12` would be two segments."""
    raw = scope["raw_path"].decode(errors="replace")
    if "%" not in raw:
        return scope
    segments = (unquote(segment).replace("%", "%25").replace("/", "%2F") for segment in raw.split("/"))
    return {**scope, "path": "/".join(segments)}


def _status_of(error: ExecutorError) -> int:
    if error.code.endswith("_conflict"):
        return 409
    return next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 503)


@dataclass
class _Refusals:
    """Bounds the request's body, and turns whatever a route raises into a refusal."""

    _app: ASGIApp
    _store_id: str
    _mask: Mask
    _bugs: BugLog

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        size = 0

        async def bounded() -> Message:
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            if size > MAX_BODY_BYTES:
                raise HTTPException(
                    413, f"The request is over the limit of {MAX_BODY_BYTES:,} bytes. Send less at once."
                )
            return message

        try:
            if (meant := dict(scope["headers"]).get(STORE_HEADER.encode())) and meant != self._store_id.encode():
                return await refusal(421, "other_store", "This node uses another database.")(scope, receive, send)
            return await self._app(_keep_slashes_quoted(scope), bounded, send)
        except ExecutorError as error:
            response = refusal(_status_of(error), error.code, self._mask(error.message))
        except (BadContent, Conflict) as error:
            response = refusal(
                503, "store_unavailable", f"The database refused the change ({error}). Nothing was changed."
            )
        except Exception as error:
            response = refusal(500, "internal_error", self._bugs.log("A request failed.", error))
        await response(scope, receive, send)


async def _invalid_request(request: Request, error: Exception) -> Response:
    assert isinstance(error, RequestValidationError)
    route = request.scope["route"].name
    body = next((verb.body for verb in VERBS if verb.name == route and verb.body), TaskRequest)
    if route == records.logs_by_body.__name__:
        body = LogRequest
    keys = list(body.model_fields)
    lines = []
    for problem in error.errors()[:20]:
        where = problem["loc"][1:]
        if problem["type"] == "json_invalid" or (not where and problem["type"] != "value_error"):
            lines.append("The body should be a JSON object, sent as application/json.")
        elif where[:1] == ("tasks",) and len(where) > 1:
            lines.append(f"Task {where[1] + 1} of the batch: {describe(problem, where[2:], keys)}")
        else:
            lines.append(describe(problem, where, keys))
    return refusal(400, "invalid_request", "\n".join(lines))


async def _no_such_route(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    if error.status_code in (404, 405):
        message = f"There is no {request.method} {request.scope['path'][:200]}. /openapi.json lists the routes."
        return refusal(error.status_code, "no_such_route", message, error.headers)
    return refusal(error.status_code, "too_large" if error.status_code == 413 else "invalid_request", error.detail)

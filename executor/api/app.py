"""The ASGI application: the routes, and one form for every refusal."""

from collections.abc import Callable
from functools import partial
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from loguru import logger
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from executor import __version__
from executor.api.backend import Backend, refusal
from executor.api.client.transport import STORE_HEADER
from executor.api.routes import dashboard, nodes, records, reports, schedules, tasks, verbs
from executor.core.errors import ExecutorError, Invalid, NotFound, Refused
from executor.formats import results
from executor.formats.problems import describe
from executor.formats.requests import TaskRequest
from executor.store.database import BadContent, Conflict

MAX_BODY_BYTES = 32_000_000
_STATUSES = {NotFound: 404, Invalid: 400, Refused: 409}


def create_app(backend: Backend) -> FastAPI:
    app = FastAPI(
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
    app.state.backend = backend
    for module in (tasks, records, verbs, schedules, nodes, reports, dashboard):
        app.include_router(module.router)
    app.openapi = partial(_with_security, app.openapi)  # type: ignore[method-assign]
    app.add_exception_handler(RequestValidationError, _invalid_request)
    app.add_exception_handler(HTTPException, _no_such_route)
    app.add_middleware(_Refusals, backend.services.config.store_id)
    return app


def _with_security(describe: Callable[[], dict[str, Any]]) -> dict[str, Any]:
    description = describe()
    description["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
    description["paths"]["/healthz"]["get"]["security"] = []
    return description | {"security": [{"token": []}]}


class _Refusals:
    """Bounds the request's body, and turns whatever a route raises into a refusal."""

    def __init__(self, app: ASGIApp, store_id: str) -> None:
        self._app = app
        self._store_id = store_id.encode()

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
            if (meant := dict(scope["headers"]).get(STORE_HEADER.encode())) and meant != self._store_id:
                return await refusal(421, "other_store", "This node uses another database.")(scope, receive, send)
            return await self._app(scope, bounded, send)
        except ExecutorError as error:
            status = next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 503)
            message = scope["app"].state.backend.mask(error.message)
            response = refusal(409 if error.code.endswith("_conflict") else status, error.code, message)
        except (BadContent, Conflict) as error:
            response = refusal(
                503, "store_unavailable", f"The database refused the change ({error}). Nothing was changed."
            )
        except Exception as error:
            logger.opt(exception=error).error("A request met a fault in the executor itself.")
            response = refusal(500, "internal_error", f"A fault in the executor itself: {error!r}")
        await response(scope, receive, send)


async def _invalid_request(_: Request, error: Exception) -> Response:
    assert isinstance(error, RequestValidationError)
    lines = []
    for problem in error.errors()[:20]:
        where = problem["loc"][1:]
        if problem["type"] == "json_invalid" or (not where and problem["type"] != "value_error"):
            lines.append("The body should be a JSON object, sent as application/json.")
        else:
            place = f"Task {where[1] + 1} of the batch: " if where[:1] == ("tasks",) and len(where) > 1 else ""
            lines.append(place + describe(problem, where[2:] if place else where, list(TaskRequest.model_fields)))
    return refusal(400, "invalid_request", "\n".join(lines))


async def _no_such_route(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    if error.status_code in (404, 405):
        message = f"There is no {request.method} {request.scope['path'][:200]}. /openapi.json lists the routes."
        return refusal(error.status_code, "no_such_route", message, error.headers)
    return refusal(error.status_code, "too_large" if error.status_code == 413 else "invalid_request", error.detail)

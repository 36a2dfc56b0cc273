"""Results and refusals as HTTP responses."""

from collections.abc import Mapping

from fastapi import Response
from pydantic import BaseModel

from executor.core.text import clean
from executor.formats import results


def reply(result: BaseModel, status: int = 200) -> Response:
    return Response(result.model_dump_json(), status, media_type="application/json")


def refusal(status: int, code: str, message: str, headers: Mapping[str, str] | None = None) -> Response:
    response = reply(results.Refusal(error=results.Error(code=code, message=clean(message))), status)
    response.headers.update(headers or {})
    return response

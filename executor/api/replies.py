"""Results and refusals as HTTP responses."""

from collections.abc import AsyncIterable, Mapping

from fastapi import Response
from pydantic import BaseModel

from executor.core.text import clean
from executor.formats import results


def reply(result: BaseModel, status: int = 200) -> Response:
    return Response(result.model_dump_json(), status, media_type="application/json")


async def page_reply(tasks: AsyncIterable[results.Task], status: int = 200) -> Response:
    """A `TaskPage`, written a task at a time, as there may be thousands."""
    listed = b",".join([task.model_dump_json().encode() async for task in tasks])
    others = results.TaskPage(tasks=[]).model_dump_json(exclude={"tasks"}).removeprefix("{")
    return Response(b'{"tasks":[%b],%b' % (listed, others.encode()), status, media_type="application/json")


def refusal(status: int, code: str, message: str, headers: Mapping[str, str] | None = None) -> Response:
    response = reply(results.Refusal(error=results.Error(code=code, message=clean(message))), status)
    response.headers.update(headers or {})
    return response

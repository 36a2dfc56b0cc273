"""The tool with which an agent ends its job."""

from functools import cache
from typing import Literal

from pydantic import Field

from executor.agents.conversation import Json
from executor.agents.tools.base import BuiltInTool

FINISH = "finish"


class Finish(BuiltInTool):
    """End the job and say how it went."""

    name = FINISH
    status: Literal["done", "failed", "blocked"]
    summary: str = Field("", description="The result, or what went wrong, or what you need from a person")
    choice: str | None = None


@cache
def describe_finish(choices: tuple[str, ...]) -> Json:
    description = Finish.describe()
    parameters = description["parameters"]
    parameters["required"] = ["status", "summary"]
    del parameters["properties"]["choice"]
    if choices:
        parameters["properties"]["choice"] = {"type": "string", "enum": list(choices), "description": "Your verdict"}
    return description

"""What a tool is, and how its arguments are described and checked."""

from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass
from typing import Any, ClassVar

from pydantic import BaseModel, ConfigDict, ValidationError

from executor.agents.assignment import Assignment
from executor.agents.conversation import Json
from executor.core.text import listed
from executor.settings.values import error_text


class ToolError(Exception):
    """The call failed; the model is told why."""


class ToolTimeout(ToolError):
    """The call was cut off midway."""


Invocation = Callable[[Assignment, int], Awaitable[str]]  # is also given the characters that its result may have


@dataclass(frozen=True)
class Tool:
    description: Json  # name, description, parameters
    writes: bool
    bind: Callable[[Json], Invocation]  # checks the arguments; raises ToolError


class BuiltInTool(BaseModel):
    """A subclass is a tool: its docstring and fields are what the model is shown."""

    model_config = ConfigDict(coerce_numbers_to_str=True, allow_inf_nan=False, extra="forbid")
    name: ClassVar[str]
    writes: ClassVar[bool] = True

    async def run(self, assignment: Assignment, limit: int) -> str:
        raise NotImplementedError

    @classmethod
    def checked(cls, arguments: Json) -> Any:
        try:
            return cls.model_validate(arguments)
        except ValidationError as error:
            known = (problem for problem in error.errors() if problem["type"] != "extra_forbidden")
            problems = [f"{problem['loc'][0]}: {error_text(problem)}" for problem in known]
            raise invalid_arguments(cls.name, arguments, cls.model_fields, problems) from None

    @classmethod
    def describe(cls) -> Json:
        schema = cls.model_json_schema()
        properties = {
            name: {
                k: v for k, v in (field | field.get("anyOf", [{}])[0]).items() if k in ("type", "enum", "description")
            }
            for name, field in schema["properties"].items()
        }
        parameters = {"type": "object", "properties": properties, "required": schema.get("required", [])}
        return {"name": cls.name, "description": cls.__doc__, "parameters": parameters}


def invalid_arguments(tool: str, given: Json, names: Collection[str], problems: Collection[str] = ()) -> ToolError:
    """`names` are the arguments that the tool has. `problems` are those of their values."""
    if unknown := [name for name in given if name not in names]:
        problems = [f"It has no argument {listed(unknown)}", *problems]
    right = ", ".join(names) or "none"
    return ToolError(f"Invalid arguments for {tool}, so it did not run. {'; '.join(problems)}. It takes: {right}.")

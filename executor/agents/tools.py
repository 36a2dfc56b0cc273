"""The built-in agent's tools."""

import os
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache
from typing import Any, BinaryIO, ClassVar, Literal

import anyio
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from executor.agents.assignment import Assignment
from executor.agents.conversation import Json
from executor.processes.children import CannotStart
from executor.processes.shortage import retry_on_shortage
from executor.sandbox.files import FileRefused
from executor.settings.values import error_text

OUTPUT_LIMIT = 30_000
MAX_EDIT_BYTES = 20_000_000
FINISH = "finish"


class ToolError(Exception):
    """The call failed; the model is told why."""


class ToolTimeout(ToolError):
    """The call was cut off midway."""


Invocation = Callable[[Assignment], Awaitable[str]]


@dataclass(frozen=True)
class Tool:
    description: Json  # name, description, parameters
    writes: bool
    bind: Callable[[Json], Invocation]  # checks the arguments; raises ToolError


class BuiltInTool(BaseModel):
    """A subclass is a tool: its docstring and fields are what the model is shown."""

    model_config = ConfigDict(coerce_numbers_to_str=True, allow_inf_nan=False)
    name: ClassVar[str]
    writes: ClassVar[bool] = True

    async def run(self, assignment: Assignment) -> str:
        try:
            return await retry_on_shortage(lambda: anyio.to_thread.run_sync(self.use_files, assignment))
        except FileRefused as error:
            raise ToolError(str(error)) from None

    def use_files(self, assignment: Assignment) -> str:
        raise NotImplementedError

    @classmethod
    def checked(cls, arguments: Json) -> Any:
        try:
            return cls.model_validate(arguments)
        except ValidationError as error:
            problems = "; ".join(f"{problem['loc'][0]}: {error_text(problem)}" for problem in error.errors())
            raise ToolError(f"Invalid arguments for {cls.name}. {problems}.") from None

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


class Shell(BuiltInTool):
    """Run a shell command and return its output."""

    name = "shell"
    command: str
    timeout: float | None = Field(None, ge=0, description="Seconds")

    async def run(self, assignment: Assignment) -> str:
        timeout = min(self.timeout or assignment.tool_timeout_s, assignment.tool_timeout_s)
        try:
            result = await assignment.shell.run(self.command, timeout_s=timeout, limit=OUTPUT_LIMIT)
        except CannotStart as error:
            raise ToolError(str(error)) from None
        if result.exit is None:
            raise ToolTimeout(f"{result.output}\n[timed out after {timeout:g}s and was killed]".lstrip("\n"))
        if not result.ok:
            raise ToolError(f"{result.output}\n[{result.exit}]".lstrip("\n"))
        return result.stdout or "[no output]"


class ReadFile(BuiltInTool):
    """Read a text file."""

    name = "read_file"
    writes = False
    path: str
    offset: int | None = Field(None, ge=0, description="First line, from 1")
    limit: int | None = Field(None, ge=0, description="Number of lines")

    def use_files(self, assignment: Assignment) -> str:
        first = self.offset or 1
        lines = list[bytes]()
        size = 0
        number = 0
        with assignment.files.open(self.path) as file:
            while line := _line(file):
                number += 1
                if number < first:
                    continue
                if size + len(line) > OUTPUT_LIMIT and lines:
                    lines.append(f"[… more follows; read on with offset {number}]".encode())
                    break
                lines.append(line)
                size += len(line)
                if len(lines) == self.limit:
                    break
        if number < first and number:
            raise ToolError(f"{self.path} has only {number} lines.")
        return b"".join(lines).decode(errors="replace") or "[the file is empty]"


def _line(file: BinaryIO) -> bytes:
    """The next line, or the start of a very long one."""
    line = rest = file.readline(OUTPUT_LIMIT)
    for _ in range(MAX_EDIT_BYTES // OUTPUT_LIMIT):
        if len(rest) < OUTPUT_LIMIT or rest.endswith(b"\n"):
            if rest is line:
                return line
            return line + "[… the line goes on]\n".encode()
        rest = file.readline(OUTPUT_LIMIT)
    file.seek(0, os.SEEK_END)
    return line + "[… the line goes on; read the rest with the shell]\n".encode()


class WriteFile(BuiltInTool):
    """Create a file, or replace all of it."""

    name = "write_file"
    path: str
    content: str

    def use_files(self, assignment: Assignment) -> str:
        with assignment.files.open(self.path, write=True) as file:
            _replace(file, self.content.encode())
        return f"Wrote {self.path}."


class EditFile(BuiltInTool):
    """Replace the text `old`, which must occur exactly once in the file, with `new`."""

    name = "edit_file"
    path: str
    old: str = Field(min_length=1)
    new: str

    def use_files(self, assignment: Assignment) -> str:
        with assignment.files.open(self.path) as file:
            content = file.read(MAX_EDIT_BYTES + 1)
        if len(content) > MAX_EDIT_BYTES:
            raise ToolError(f"{self.path} is over {MAX_EDIT_BYTES:,} bytes. Edit it with the shell.")
        old = self.old.encode()
        new = self.new.encode()
        if old not in content and b"\r\n" in content:
            old, new = (text.replace(b"\r\n", b"\n").replace(b"\n", b"\r\n") for text in (old, new))
        if old not in content:
            raise ToolError(f"`old` does not occur in {self.path}. Read the file and copy the text exactly.")
        if content.find(old) != content.rfind(old):
            raise ToolError(f"`old` occurs more than once in {self.path}. Include more of the text around it.")
        with assignment.files.open(self.path, write=True) as file:
            _replace(file, content.replace(old, new))
        return f"Edited {self.path}."


def _replace(file: BinaryIO, content: bytes) -> None:
    """In place, to keep the file's mode and links. Room is made first, so that a full disk leaves it as it was."""
    size = file.seek(0, os.SEEK_END)
    if len(content) > size and hasattr(os, "posix_fallocate"):
        try:
            os.posix_fallocate(file.fileno(), 0, len(content))
        except OSError:
            file.truncate(size)
            raise
    file.seek(0)
    file.write(content)
    file.truncate()


class Finish(BuiltInTool):
    """End the job and say how it went."""

    name = FINISH
    status: Literal["done", "failed", "blocked"]
    summary: str = Field("", description="The result, or what went wrong, or what you need from a person")
    choice: str | None = None


@cache
def built_in() -> dict[str, Tool]:
    def tool(kind: type[BuiltInTool]) -> Tool:
        return Tool(kind.describe(), kind.writes, lambda arguments: kind.checked(arguments).run)

    return {kind.name: tool(kind) for kind in (Shell, ReadFile, WriteFile, EditFile)}


@cache
def describe_finish(choices: tuple[str, ...]) -> Json:
    description = Finish.describe()
    parameters = description["parameters"]
    parameters["required"] = ["status", "summary"]
    del parameters["properties"]["choice"]
    if choices:
        parameters["properties"]["choice"] = {"type": "string", "enum": list(choices), "description": "Your verdict"}
    return description


def narrowed(tools: dict[str, Tool], allowed: tuple[str, ...] | None) -> dict[str, Tool]:
    """The tools that a step's `tools` names: by name, by pattern, or by their MCP server."""
    if allowed is None:
        return tools
    return {name: tool for name, tool in tools.items() if any(selects(pattern, name) for pattern in allowed)}


def selects(pattern: str, name: str) -> bool:
    return fnmatchcase(name, pattern) or name.startswith(f"{pattern}__")

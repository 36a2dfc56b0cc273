"""The kinds of value that settings, workflow files and requests share."""

import math
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field
from pydantic_core import ErrorDetails

from executor.core.encoding import decode
from executor.core.errors import Invalid
from executor.core.text import on_text
from executor.core.units import parse_duration, parse_size

MAX_COUNT = 2**53


def round_down(value: object) -> int:
    try:
        number = float(str(value))
    except ValueError:
        number = math.nan
    if not abs(number) <= MAX_COUNT:
        raise ValueError(f'"{str(value)[:60]}" is not a number')
    return math.floor(number)


def _model(name: str) -> str:
    provider, slash, model = name.strip().partition("/")
    if not provider or (slash and not model) or not name.isprintable() or len(name) > 300:
        raise ValueError(f'"{name[:60]}" is not a model; write PROVIDER/NAME, like ollama/qwen3')
    return provider.lower() + slash + model


def _node(name: str) -> str:
    if not (0 < len(name) <= 100 and name[0].isalnum() and all(c.isalnum() or c in "._-" for c in name)):
        raise ValueError(f'"{name[:60]}" is not a node name; use letters, digits, ".", "_" and "-"')
    return name


def _positive(ms: int) -> int:
    if ms <= 0:
        raise ValueError("it must be longer than zero")
    return ms


def _roomy(size: int) -> int:
    if not 1_000_000 <= size <= MAX_COUNT:
        raise ValueError("it should be from 1MB to 9000TB")
    return size


def _whole(value: object) -> object:
    """Not `1.000`, which to many means a thousand."""
    if not str(value).strip().isdecimal():
        raise ValueError(f'"{str(value)[:60]}" is not a whole number; write only digits, like 1000')
    return value


def _lower(value: object) -> object:
    return on_text(lambda text: text.strip().lower(), value)


Lower = BeforeValidator(_lower)
Count = Annotated[int, BeforeValidator(round_down)]
Whole = Annotated[int, BeforeValidator(_whole)]
Duration = Annotated[int, BeforeValidator(parse_duration)]  # milliseconds
Timeout = Annotated[Duration, AfterValidator(_positive)]
Size = Annotated[int, BeforeValidator(parse_size), AfterValidator(_roomy)]  # bytes
Dollars = Annotated[float, Field(ge=0, allow_inf_nan=False)]
ModelName = Annotated[str, AfterValidator(_model)]
NodeName = Annotated[str, AfterValidator(_node)]


def error_text(error: ErrorDetails) -> str:
    """A validation error as the rest of a sentence."""
    message = error["msg"].removeprefix("Value error, ").replace("Input should", "it should")
    return message[:1].lower() + message[1:]


def read_text(path: Path, limit: int) -> str:
    """A file that a person wrote. Raises Invalid."""
    return decode(read_bytes(path, limit), str(path))


def read_bytes(path: Path, limit: int) -> bytes:
    """Raises Invalid."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise Invalid("unreadable_file", f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > limit:
        raise Invalid("too_large", f"{path} is over the limit of {limit:,} bytes.")
    return data

"""What is wrong with something that a user wrote, in words that name the place and the remedy."""

from dataclasses import dataclass

from pydantic_core import ErrorDetails

from executor.core.errors import suggest
from executor.settings.values import error_text

Where = tuple[str | int, ...]


@dataclass(frozen=True)
class Problem:
    where: Where
    message: str
    code: str = "invalid"


@dataclass(frozen=True)
class Finding:
    """A problem in a file."""

    file: str
    line: int
    code: str
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


def describe(error: ErrorDetails, where: Where, known_keys: list[str]) -> str:
    key = next((part for part in reversed(where) if isinstance(part, str)), "the document")
    limits = error.get("ctx", {})
    match error["type"]:
        case "extra_forbidden":
            return f'unknown key "{key}".{suggest(key, known_keys) or " The keys are: " + ", ".join(known_keys) + "."}'
        case "missing":
            return f'"{key}" is missing. Add it.'
        case "model_type" | "dict_type" | "model_attributes_type" if where:
            return f'"{key}" should be a mapping of `key: value` pairs.'
        case "model_type" | "dict_type" | "model_attributes_type":
            return "there should be a mapping with `steps`."
        case "string_type":
            return f'"{key}" should be text. Put it in quotes if it starts with a bracket or holds ": ".'
        case "string_pattern_mismatch" | "string_too_short" | "too_short":
            return f'"{key}" is empty.'
        case "string_too_long":
            return f'"{key}" is over the limit of {limits["max_length"]:,} characters.'
        case "too_long":
            return f'"{key}" is over the limit of {limits["max_length"]:,} entries.'
    if where:
        return f'"{key}": {error_text(error)}.'
    return f"{error_text(error).capitalize()}."

"""Field types that take values as people write them."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, WithJsonSchema

from executor.core.patterns import checked_pattern
from executor.core.text import clean, on_text
from executor.settings.values import Count, Lower, Timeout

MAX_PROMPT_LENGTH = 1_000_000
MAX_COMMAND_LENGTH = 100_000
MAX_ADVICE_LENGTH = 20_000


def _text(value: object) -> object:
    if isinstance(value, bool | int | float):
        return str(value).lower()
    return on_text(clean, value)


def _listed(value: object) -> object:
    if isinstance(value, list | tuple):
        return value
    return [value]


def _as_lines(value: object) -> object:
    if isinstance(value, list) and all(isinstance(line, str) for line in value):
        value = "\n".join(f"- {line}" for line in value)
    if isinstance(value, list | dict):
        raise ValueError('it should be a text, or a list of texts. Put a line that has ": " in quotes')
    return _text(value)


AsText = BeforeValidator(_text)
Listed = BeforeValidator(_listed)
Scalar = WithJsonSchema({"type": ["string", "number", "boolean"]})
Text = Annotated[str, Field(max_length=MAX_PROMPT_LENGTH), AsText, Scalar]
Prompt = Annotated[str, Field(max_length=MAX_PROMPT_LENGTH, pattern=r"\S"), AsText]
Command = Annotated[str, Field(max_length=MAX_COMMAND_LENGTH, pattern=r"\S"), AsText, Scalar]
Advice = Annotated[str, Field(max_length=MAX_ADVICE_LENGTH, pattern=r"\S"), AsText]
Instructions = Annotated[
    str,
    Field(max_length=MAX_ADVICE_LENGTH),
    BeforeValidator(_as_lines),
    WithJsonSchema({"type": ["string", "array"], "items": {"type": "string"}}),
]
MAX_FOUNDATIONS = 100  # tasks that one builds on
Label = Annotated[str, Field(min_length=1, max_length=300), AsText, Scalar]
Labels = Annotated[
    list[Label],
    Field(max_length=10_000),
    Listed,
    WithJsonSchema({"type": ["array", "string"], "items": {"type": ["string", "number", "boolean"]}}),
]
Place = Annotated[Command, Field(max_length=4000)]
Paths = Annotated[
    list[Place],
    Field(max_length=1000),
    Listed,
    WithJsonSchema({"type": ["array", "string"], "items": {"type": "string"}}),
]
PathPatterns = Annotated[
    list[Annotated[str, Field(max_length=1000), AsText, AfterValidator(checked_pattern)]],
    Field(max_length=1000),
    Listed,
    WithJsonSchema({"type": ["array", "string"], "items": {"type": "string"}}),
]
LevelName = Annotated[Literal["claimed", "checked", "proven"], Lower]
Number = Annotated[Count, WithJsonSchema({"type": "number"})]
Length = Annotated[Timeout, WithJsonSchema({"type": ["string", "number"], "examples": ["90s", "10m", "2h"]})]


class Strict(BaseModel):
    """A mapping that a user wrote. A misspelt key is refused, not ignored."""

    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)


class StandardKeys(Strict):
    """What a project or a workflow holds a change to, and says to its agents."""

    evidence: LevelName | None = None
    """The least that counts as success: claimed, checked or proven."""
    protect: PathPatterns | None = None
    """Paths that a task may not change, written as in .gitignore."""
    tests: PathPatterns | None = None
    """The tests, with their data. This replaces the usual names, unless `...` is among them."""
    check_files: PathPatterns | None = None
    """The files that say how the tests run. This replaces the usual names, unless `...` is among them."""
    instructions: Instructions | None = None
    """What each agent is told, beside its prompt: a text, or a list of them."""
    reset_on_escalation: bool | None = None
    """Whether an escalation starts from the step's first files, without the changes of the attempts that failed."""

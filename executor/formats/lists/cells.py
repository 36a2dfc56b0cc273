"""An option's value, from a cell as a spreadsheet or a person wrote it."""

import re
import unicodedata
from functools import cache
from typing import Annotated, Any, get_args, get_origin

from pydantic import TypeAdapter, ValidationError

from executor.formats.lists.records import as_text, is_blank
from executor.formats.problems import describe
from executor.formats.requests import TaskRequest

_NOTHING = {"-", "–", "—", "n/a"}
_TICKS = {"x", "✓", "✔", "☑", "✅"}
_DOLLARS = re.compile(r"^(US ?\$|\$|USD)\s*|\s*(US ?\$|\$|USD)$", re.IGNORECASE)
_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}(?P<separator>[.,\s'’])\d{3}((?P=separator)\d{3})*(?P<fraction>[.,]\d+)?")


def says_nothing(cell: object) -> bool:
    return is_blank(cell) or (isinstance(cell, str) and cell.strip().lower() in _NOTHING)


def is_numeric(option: str) -> bool:
    return _kind(option) in (int, float) and option != "timeout"


def converted(option: str, cell: object) -> object:
    """As the API takes it. Raises ValueError."""
    kind = _kind(option)
    if not isinstance(cell, str):
        return as_text(cell) if kind in (str, list) and isinstance(cell, float) else cell
    text = re.sub(r"^`([^`]+)`$", r"\1", as_text(cell))  # Markdown's marks, which a shell would act on
    if is_numeric(option):
        return _number(option, text, whole=kind is int)
    if kind is bool and text.lower() in _TICKS:
        return True
    if kind is list:
        return [part.strip() for part in re.split(r"[,;\n]", text) if part.strip()]
    return text


def checked(option: str, value: object) -> object:
    """With numbers and switches in their own types. Raises ValueError."""
    try:
        valid = _adapter(option).validate_python(value)
    except ValidationError as error:
        problem = describe(error.errors()[0], (option,), [])
        if isinstance(value, str) and value[:60] not in problem:
            problem += f' It is "{value[:60]}".'
        raise ValueError(problem) from None
    if is_numeric(option) or _kind(option) in (bool, list):
        return valid
    return value


def _number(option: str, text: str, *, whole: bool) -> str:
    spelled = " ".join(unicodedata.normalize("NFKC", text).replace("−", "-").split())
    digits = _DOLLARS.sub("", spelled)
    grouped = _THOUSANDS.fullmatch(digits)
    if not grouped:
        return digits.replace(",", ".") if re.fullmatch(r"-?\d*,\d+", digits) else digits
    separator = grouped["separator"]
    plain = digits.replace(separator, "")
    could_be_decimal = separator == "." or (separator == "," and not whole)
    if could_be_decimal and digits.count(separator) == 1 and not grouped["fraction"]:
        decimal = float(digits.replace(",", "."))
        raise ValueError(f'"{option}": "{text}" could mean {plain} or {decimal:g}. Write {plain} or {decimal:.2f}.')
    return plain.replace(",", ".")


@cache
def _adapter(option: str) -> TypeAdapter[Any]:
    field = TaskRequest.model_fields[option]
    annotation: Any = Annotated[field.annotation, *field.metadata, None]
    return TypeAdapter(annotation)


@cache
def _kind(option: str) -> Any:
    """Its type, without its validators and its `None`."""
    annotation: Any = TaskRequest.model_fields[option].annotation
    while get_origin(annotation) not in (None, list, dict):
        annotation, *_ = get_args(annotation)
    return get_origin(annotation) or annotation

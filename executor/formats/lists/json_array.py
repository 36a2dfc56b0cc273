"""A JSON array of objects, or of titles."""

import json
import re
from collections.abc import Iterator
from typing import Any

from executor.formats.lists.records import Listing, Record, refusal

_GAP = re.compile(r"\s*")
_HINT = 'It should be a JSON array, like [{"title": "…", "body": "…"}].'


def read_array(name: str, text: str) -> Listing:
    """Raises Invalid."""
    listing = Listing(name, is_json=True)
    is_one_line = "\n" not in text.strip()
    for number, (line, element) in enumerate(_elements(name, text), 1):
        place = f"{name}:{line}: item {number}" if is_one_line else f"{name}:{line}"
        if isinstance(element, str):
            element = {"title": element}
        if not isinstance(element, dict):
            raise refusal(place, f"it is not an object. {_HINT}")
        listing.add(Record(place, tuple(element), list(element.values())))
    return listing


def without_duplicates(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """For `object_pairs_hook`. Raises ValueError."""
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f'"{key}" is given twice')
        found[key] = value
    return found


def _elements(name: str, text: str) -> Iterator[tuple[int, object]]:
    """Each with the line that it starts on, which `json.loads` would not tell. The last may have a comma after it."""
    decoder = json.JSONDecoder(object_pairs_hook=without_duplicates, strict=False)
    position = _past_gap(text, text.index("[") + 1)
    line = 1
    counted = 0
    try:
        while not text.startswith("]", position):
            line += text.count("\n", counted, position)
            counted = position
            element, position = decoder.raw_decode(text, position)
            yield line, element
            position = _past_gap(text, position)
            if text.startswith(",", position):
                position = _past_gap(text, position + 1)
            elif not text.startswith("]", position):
                raise json.JSONDecodeError('Expecting "," or "]"', text, position)
        if (rest := _past_gap(text, position + 1)) < len(text):
            raise json.JSONDecodeError("There is more after the array's end", text, rest)
    except json.JSONDecodeError as error:
        raise refusal(f"{name}:{error.lineno}", f"{_cause(error)}, at column {error.colno}. {_HINT}") from None
    except RecursionError:
        raise refusal(f"{name}:{line}", f"it is nested too deeply. {_HINT}") from None
    except ValueError as error:
        raise refusal(f"{name}:{line}", f"{error}. {_HINT}") from None


def _cause(error: json.JSONDecodeError) -> str:
    found = error.doc[error.pos : error.pos + 1]
    causes = {"": "the file ends too soon", "/": "JSON has no comments", "\xa0": "there is a no-break space"}
    causes |= dict.fromkeys("'“”„‘’", 'JSON needs plain double quotes, "…"')
    if found == "}" and error.doc[: error.pos].rstrip().endswith(","):
        return "there is a comma before the }"
    return causes.get(found, error.msg.removesuffix(" at"))


def _past_gap(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    assert gap
    return gap.end()

"""Batch files that hold one API request a line."""

import json
from pathlib import Path

from executor.cli.batch.entries import Batch, Entry, completed, problems_of
from executor.cli.flags import Given
from executor.core.errors import Invalid
from executor.formats.lists.json_array import without_duplicates
from executor.formats.lists.records import MAX_PROBLEMS


def read_lines(path: Path, text: str, shared: Given) -> Batch:
    """Raises Invalid."""
    entries = []
    problems = list[str]()
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        place = f"{path}:{number}"
        try:
            own = json.loads(line.strip().lstrip("\ufeff"), object_pairs_hook=without_duplicates)
            if not isinstance(own, dict):
                raise ValueError("it is not an object")
            request = completed({key: value for key, value in own.items() if value is not None}, shared, path)
            problems += (f"{place}: {problem}" for problem in problems_of(request))
            entries.append(Entry(place, request))
        except (ValueError, RecursionError) as error:
            cause = f"{error.msg}, at column {error.colno}" if isinstance(error, json.JSONDecodeError) else error
            problems.append(f'{place}: {cause}. Each line holds one JSON object, like {{"prompt": "…"}}.')
        if len(problems) >= MAX_PROBLEMS:
            break
    if problems or not entries:
        raise Invalid("invalid_batch", "\n".join(problems) or f"{path} holds no requests.")
    return Batch(entries)

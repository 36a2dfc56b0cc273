"""Batch files: JSON Lines of API requests."""

import json
import re
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from executor.api.client.clients import AsyncClient
from executor.cli.flags import Given
from executor.cli.task_options import MAX_INPUT_BYTES, read_input, with_default_workspace
from executor.core.errors import Invalid
from executor.formats.problems import describe
from executor.formats.requests import TaskRequest
from executor.formats.results import Task


def read_batch(path: Path, shared: Given) -> dict[int, Given]:
    """Each request by its line. What a line leaves out comes from `shared`, the command's own options."""
    text = read_input(path, MAX_INPUT_BYTES)
    requests = dict[int, Given]()
    problems = list[str]()
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        try:
            own = json.loads(line.strip().lstrip("\ufeff"), object_pairs_hook=_without_duplicates)
            if not isinstance(own, dict):
                raise ValueError("it is not an object")
            own = {key: value for key, value in own.items() if value is not None}
            has_path = "workspace" in own or "repository" in own
            placed = has_path or own.get("scratch")
            inherited = {
                k: v for k, v in shared.items() if not (placed and k in ("workspace", "scratch", "repository"))
            }
            request = with_default_workspace(inherited | own, path.parent if has_path else None)
            TaskRequest.model_validate(request)
            requests[number] = request
        except ValidationError as error:
            keys = list(TaskRequest.model_fields)
            problems += (f"{path}:{number}: {describe(one, one['loc'], keys)}" for one in error.errors())
        except (ValueError, RecursionError) as error:
            cause = f"{error.msg}, at column {error.colno}" if isinstance(error, json.JSONDecodeError) else error
            problems.append(f'{path}:{number}: {cause}. Each line holds one JSON object, like {{"prompt": "…"}}.')
        if len(problems) >= 20:
            break
    if problems or not requests:
        raise Invalid("invalid_batch", "\n".join(problems) or f"{path} holds no requests.")
    return requests


async def submit_batch(client: AsyncClient, path: Path, requests: dict[int, Given]) -> list[Task]:
    """A refusal names the line."""
    try:
        return await client.submit_batch(list(requests.values()))
    except Invalid as error:
        lines = list(requests)
        message = re.sub(r"^Task (\d+) of the batch", lambda found: f"{path}:{lines[int(found[1]) - 1]}", error.message)
        raise Invalid(error.code, message) from None


def _without_duplicates(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f'"{key}" is given twice')
        found[key] = value
    return found

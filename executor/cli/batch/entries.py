"""Requests that know their place in a file."""

from dataclasses import dataclass, field
from pathlib import Path

from pydantic import ValidationError

from executor.cli.flags import Given
from executor.cli.task_options import with_default_workspace
from executor.formats.problems import describe
from executor.formats.requests import TaskRequest


@dataclass(frozen=True)
class Entry:
    place: str  # file:line
    request: Given
    project: str | None = None  # for a list's item whose key does not name its project


@dataclass(frozen=True)
class Batch:
    entries: list[Entry]
    is_list: bool = False  # as opposed to requests, whose keys the node judges
    notes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def completed(own: Given, shared: Given, path: Path) -> Given:
    """What an entry leaves out comes from `shared`, the command's own options. Its paths start from its file."""
    has_path = "workspace" in own or "repository" in own
    placed = has_path or own.get("scratch")
    inherited = {k: v for k, v in shared.items() if not (placed and k in ("workspace", "scratch", "repository"))}
    return with_default_workspace(inherited | own, path.parent if has_path else None)


def problems_of(request: Given) -> list[str]:
    try:
        TaskRequest.model_validate(request)
    except ValidationError as error:
        return [describe(one, one["loc"], list(TaskRequest.model_fields)) for one in error.errors()]
    return []

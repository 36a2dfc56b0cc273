"""The project file, `.executor.yaml`: how a project is prepared and checked."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import Field, ValidationError
from pydantic_core import ErrorDetails

from executor.core.errors import Invalid
from executor.core.patterns import from_root
from executor.formats.fields import Command, Paths, StandardKeys
from executor.formats.problems import Finding, Where, describe
from executor.settings.values import read_text

PROJECT_FILE = ".executor.yaml"
MISNAMED = ".executor.yml"
MAX_PROJECT_BYTES = 200_000
_NOT_HERE = {"model", "escalate", "env", "workspace", "sandbox", "node", "tools", "steps"}


class ProjectFile(StandardKeys):
    """How the executor prepares and checks this project. Paths and commands start from the file's own folder."""

    json_schema: Annotated[str | None, Field(alias="$schema")] = None
    prepare: Command | None = None
    """Runs before the agent, in each attempt."""
    verify: Command | None = None
    """Runs after the agent, and decides whether it succeeded."""
    carry: Paths | None = None
    """Ignored files and folders of your checkout that a task's own needs, such as .venv."""


@dataclass(frozen=True)
class CheckedProject:
    file: ProjectFile
    problems: list[Finding]

    def require_valid(self) -> ProjectFile:
        if self.problems:
            raise Invalid("invalid_project_file", "\n".join(map(str, self.problems)))
        return self.file


def check_project(name: str, text: str, folder: str) -> CheckedProject:
    """`folder` holds the file, and is relative to the repository's root."""
    from executor.formats import yaml_reader  # slow to import, and most submissions have no use for it

    try:
        document = yaml_reader.read(text)
    except yaml_reader.Unreadable as error:
        return CheckedProject(ProjectFile(), [Finding(name, error.line, "invalid", str(error))])
    problems = list(document.problems)
    file = ProjectFile()
    if not isinstance(document.data, dict | None):
        problems.append((document.line(()), "there should be `key: value` lines, such as `verify: make test`."))
    else:
        try:
            file = ProjectFile.model_validate(document.data or {})
        except ValidationError as error:
            problems += ((document.line(one["loc"]), _described(one)) for one in error.errors())
    values = (file.prepare or "", file.verify or "", *(file.carry or ()), *(one for _, _, one in _patterns(file)))
    if "\xa0" in text and (problems or any("\xa0" in value for value in values)):
        problems.append(yaml_reader.no_break_space(text))
    problems += ((document.line(where), message) for where, message in _paths_outside(file, folder))
    return CheckedProject(file, [Finding(name, line, "invalid", message) for line, message in sorted(problems)])


def _described(error: ErrorDetails) -> str:
    key = error["loc"][0]
    if key in _NOT_HERE:
        return f'a project file cannot set "{key}". Give that as an option, or in a workflow.'
    return describe(error, error["loc"], [name for name in ProjectFile.model_fields if name != "json_schema"])


def _paths_outside(file: ProjectFile, folder: str) -> Iterator[tuple[Where, str]]:
    """A problem for each that leaves the repository, with its place in the file."""
    for number, path in enumerate(file.carry or ()):
        if inside(folder, path) is None or ".git" in path.split("/"):
            hint = "Name an ignored file or folder in it, like .venv."
            yield ("carry", number), f'"{path}" is not inside the repository. {hint}'
    for key, number, pattern in _patterns(file):
        if from_root(folder, pattern) is None:
            yield (key, number), f'"{pattern}" leads out of the repository. Remove it.'


def _patterns(file: ProjectFile) -> list[tuple[str, int, str]]:
    """Each with its key and its place in that list."""
    lists = {"protect": file.protect, "tests": file.tests, "check_files": file.check_files}
    return [(key, number, one) for key, patterns in lists.items() for number, one in enumerate(patterns or ())]


def inside(folder: str, path: str) -> str | None:
    """The path, from the repository's root. None if it is the root itself, or lies outside."""
    joined = os.path.normpath(os.path.join(folder, path))
    if path.startswith(("/", "~")) or joined.split("/")[0] in (".", ".."):
        return None
    return joined


def repository_root(folder: Path) -> Path | None:
    return next((up for up in (folder, *folder.parents) if os.path.lexists(up / ".git")), None)


def find_project(submitted: Path, root: Path) -> tuple[Path, ProjectFile] | None:
    """The nearest at or above the submitted folder, up to `root`, with its folder. Raises Invalid."""
    return next(projects_above(submitted, root), None)


def projects_above(submitted: Path, root: Path) -> Iterator[tuple[Path, ProjectFile]]:
    """All at or above the submitted folder, the nearest first. Raises Invalid."""
    for folder in (up for up in (submitted, *submitted.parents) if up.is_relative_to(root)):
        path = folder / PROJECT_FILE
        if os.path.lexists(misnamed := folder / MISNAMED):
            raise Invalid(
                "invalid_project_file", f"{misnamed} is not read. Put its content in {PROJECT_FILE}, and remove it."
            )
        if os.path.lexists(path):
            real = Path(os.path.realpath(path))
            if real.exists() and not (real.is_relative_to(root) and real.is_file()):
                raise Invalid("invalid_project_file", f"{path} is not a file of the repository. Put one in its place.")
            text = read_text(path, MAX_PROJECT_BYTES)
            yield folder, check_project(str(path), text, os.path.relpath(folder, root)).require_valid()


def folder_in_repository(file: Path) -> str:
    folder = Path(os.path.realpath(file.parent))
    return os.path.relpath(folder, repository_root(folder) or folder)

"""Checks a workflow file, and gives each problem its line."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from executor.core.errors import Invalid
from executor.core.workspace import is_url
from executor.formats import yaml_reader
from executor.formats.problems import Finding, Problem
from executor.formats.workflow.parser import parse_workflow

MAX_FILE_BYTES = 2_000_000


@dataclass(frozen=True)
class CheckedFile:
    data: Any  # with a relative workspace made absolute
    problems: list[Finding]
    warnings: list[Finding]

    def require_valid(self) -> dict[str, Any]:
        if self.problems:
            raise Invalid("invalid_workflow", "\n".join(map(str, self.problems)))
        return dict(self.data)


def check_file(path: Path, inputs: dict[str, str], *, all_inputs_needed: bool, text: str) -> CheckedFile:
    """`text` is what the file at `path` holds."""
    name = str(path)
    try:
        document = yaml_reader.read(text)
    except yaml_reader.Unreadable as error:
        return CheckedFile(None, [Finding(name, error.line, "invalid", str(error))], [])
    parsed = parse_workflow(document.data)
    if parsed.problems and "\xa0" in text:
        document.problems.append(yaml_reader.no_break_space(text))
    if parsed.workflow.steps:
        parsed.problems += parsed.input_problems(inputs, all_needed=all_inputs_needed)

    def located(problems: list[Problem]) -> list[Finding]:
        return [Finding(name, document.line(problem.where), problem.code, problem.message) for problem in problems]

    problems = located(parsed.problems) + [
        Finding(name, line, "invalid", message) for line, message in document.problems
    ]
    if not problems:
        _anchor_workspace(document.data, path.absolute().parent)
    return CheckedFile(document.data, sorted(problems, key=lambda finding: finding.line), located(parsed.warnings))


def _anchor_workspace(data: dict[str, Any], folder: Path) -> None:
    workspace = data.get("workspace")
    if data.get("repository") and not is_url(data["repository"]):
        data["repository"] = os.path.realpath(folder / os.path.expanduser(data["repository"]))
    if isinstance(workspace, dict) and not is_url(workspace["git"]):
        workspace["git"] = os.path.realpath(folder / os.path.expanduser(workspace["git"]))
    elif isinstance(workspace, str) and workspace != "scratch":
        data["workspace"] = os.path.realpath(folder / os.path.expanduser(workspace))

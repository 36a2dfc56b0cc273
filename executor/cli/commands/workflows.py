"""Commands about workflow files and project files."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from executor.cli import output
from executor.cli.command import BAD_INPUT, OK, GlobalOptions, command
from executor.cli.commands import app
from executor.cli.task_options import parse_inputs, read_input


@command(app)
async def validate(
    options: GlobalOptions,
    file: Annotated[Path, Argument(metavar="FILE")],
    inputs: Annotated[list[str] | None, Option("--input", metavar="NAME=VALUE", help="Check these inputs too.")] = None,
    project: Annotated[bool, Option("--project", help="It is a project file, whatever its name.")] = False,
) -> int:
    """Check a workflow file or an .executor.yaml.

    Every problem is reported with its line.
    """
    from executor.formats.problems import Finding
    from executor.formats.project import MAX_PROJECT_BYTES, MISNAMED, PROJECT_FILE, check_project, folder_in_repository
    from executor.formats.workflow.files import MAX_FILE_BYTES, check_file

    if project or file.name in (PROJECT_FILE, MISNAMED):
        code = "invalid_project_file"
        problems = check_project(str(file), read_input(file, MAX_PROJECT_BYTES), folder_in_repository(file)).problems
        warnings = []
        if file.name == MISNAMED:
            warnings.append(Finding(str(file), 1, "misnamed", f"it is read only as {PROJECT_FILE}."))
    else:
        code = "invalid_workflow"
        text = read_input(file, MAX_FILE_BYTES)
        checked = check_file(file, parse_inputs(inputs), all_inputs_needed=bool(inputs), text=text)
        problems = checked.problems
        warnings = checked.warnings
    report = "\n".join(map(str, problems))
    found: dict[str, object] = {"valid": not report, "problems": [vars(one) for one in problems]}
    found["warnings"] = [vars(one) for one in warnings]
    if not options.json:
        for warning in warnings:
            output.warn(str(warning))
    if not report:
        options.show(found, f"{file} is valid.")
        return OK
    if options.json:
        output.data(found | {"error": {"code": code, "message": report}})
    else:
        output.error(report)
    return BAD_INPUT


@command(app)
async def schema(
    options: GlobalOptions,
    project: Annotated[bool, Option("--project", help="That of .executor.yaml instead.")] = False,
) -> None:
    """Print the JSON Schema of workflow files, for editors."""
    from executor.formats.project import ProjectFile
    from executor.formats.workflow.schema import WorkflowFile

    model = ProjectFile if project else WorkflowFile
    found = {"$schema": "https://json-schema.org/draft/2020-12/schema"} | model.model_json_schema()
    options.show(found, json.dumps(found, indent=2))

"""Commands about workflow files."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from executor.cli import output
from executor.cli.command import BAD_INPUT, OK, GlobalOptions, command
from executor.cli.commands import app
from executor.cli.task_options import parse_inputs, read_input

PANEL = "Workflow files"


@command(app, panel=PANEL)
async def validate(
    options: GlobalOptions,
    file: Annotated[Path, Argument(metavar="FILE", show_default=False)],
    inputs: Annotated[list[str] | None, Option("--input", metavar="NAME=VALUE", help="Check these inputs too.")] = None,
) -> int:
    """Check a workflow file, and report every problem with its line."""
    from executor.formats.workflow.files import MAX_FILE_BYTES, check_file

    checked = check_file(
        file, parse_inputs(inputs), all_inputs_needed=bool(inputs), text=read_input(file, MAX_FILE_BYTES)
    )
    report = "\n".join(map(str, checked.problems))
    found: dict[str, object] = {"valid": not report, "problems": [vars(one) for one in checked.problems]}
    found["warnings"] = [vars(one) for one in checked.warnings]
    if not options.json:
        for warning in checked.warnings:
            output.warn(str(warning))
    if not report:
        options.show(found, f"{file} is valid.")
        return OK
    if options.json:
        output.data(found | {"error": {"code": "invalid_workflow", "message": report}})
    else:
        output.error(report)
    return BAD_INPUT


@command(app, panel=PANEL)
async def schema(options: GlobalOptions) -> None:
    """Print the JSON Schema of workflow files, for editors."""
    from executor.formats.workflow.schema import WorkflowFile

    found = {"$schema": "https://json-schema.org/draft/2020-12/schema"} | WorkflowFile.model_json_schema()
    options.show(found, json.dumps(found, indent=2))

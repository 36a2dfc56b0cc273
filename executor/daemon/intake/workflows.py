"""A request's workflow, checked and joined with the request's inputs and commands."""

import json
from dataclasses import replace

from executor.core.errors import Invalid
from executor.core.state import Notice
from executor.engine.submissions import Submission
from executor.formats.requests import TaskRequest
from executor.formats.workflow.parser import parse_workflow
from executor.formats.workflow.schema import Placement
from executor.store.rows import encode_workflow


def with_workflow(submission: Submission, request: TaskRequest) -> tuple[Submission, Placement]:
    """Also returns what the workflow says of its workspace. Raises Invalid."""
    parsed = parse_workflow(request.workflow)
    if problems := parsed.problems or parsed.input_problems(request.inputs):
        lines = (f"{'.'.join(map(str, problem.where)) or 'workflow'}: {problem.message}" for problem in problems)
        raise Invalid("invalid_workflow", "\n".join(lines))
    workflow = parsed.workflow
    agents = workflow.agent_steps()
    for check in ("prepare", "verify"):
        if getattr(request, check) and all(getattr(spec, check) for spec in agents):
            problem = f"--{check} is for agent steps that have none of their own, and there are none."
            raise Invalid("invalid_request", f"{problem} Put `{check}` on a step in the file.")
    warnings = (Notice(one.code, one.message[:1].upper() + one.message[1:]) for one in parsed.warnings)
    declared = {name: [one.default, one.secret] for name, one in parsed.inputs.items()}
    joined = replace(
        submission,
        workflow=workflow.with_checks(request.prepare, request.verify),
        title=request.title or workflow.name or ", ".join(workflow.steps),
        inputs={name: request.inputs.get(name, one.default or "") for name, one in parsed.inputs.items()},
        secrets=tuple(name for name, one in parsed.inputs.items() if one.secret),
        content=encode_workflow(workflow) + json.dumps(declared, sort_keys=True),
        warnings=(*submission.warnings, *warnings),
    )
    return joined, parsed.placement

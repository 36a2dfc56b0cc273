"""Shows the tasks that a submission would make."""

import shlex
from typing import Any

from executor.api.client.clients import AsyncClient
from executor.cli import output
from executor.cli.batch.entries import Batch, Entry, problems_of
from executor.cli.batch.submitting import existing_tasks
from executor.cli.command import GlobalOptions
from executor.cli.flags import Given
from executor.core.text import MASK, if_any, one_line
from executor.formats.lists.records import refuse_if_any
from executor.formats.requests import TaskRequest
from executor.formats.results import Task

_NOT_OPTIONS = ("key", "title", "prompt", "workflow")


def batch_of(request: Given) -> Batch:
    """Of a single prompt or workflow. Raises Invalid."""
    refuse_if_any(problems_of(request), "invalid_request")
    return Batch([Entry("", request)])


async def show_dry_run(options: GlobalOptions, client: AsyncClient, batch: Batch) -> None:
    existing = await existing_tasks(client, batch)
    new = 0
    keys = set[str]()
    for entry in batch.entries:
        request = TaskRequest.model_validate(entry.request)
        if request.key in keys:
            continue
        if request.key:
            keys.add(request.key)
        task = existing.get(request.key or "")
        new += task is None
        shown = _described(request, entry.request, task)
        options.show(shown, options.config.masker.mask(_as_text(shown, task)))
    output.note(f"New tasks: {new}. Submitted before: {len(existing)}. This was a dry run, and queued nothing.")


def _described(request: TaskRequest, given: Given, task: Task | None) -> dict[str, Any]:
    chosen = request.model_dump(mode="json", exclude_defaults=True, exclude=set(_NOT_OPTIONS))
    if request.timeout:
        chosen["timeout"] = given["timeout"]  # as it was written, and not in milliseconds
    if request.inputs:
        chosen["inputs"] = dict.fromkeys(request.inputs, MASK)  # any may be a secret
    title = request.title or request.prompt or (request.workflow or {}).get("name") or "A workflow"
    return {
        "key": request.key,
        "title": one_line(str(title), 120),
        "prompt": request.prompt,
        "options": chosen,
        "exists": task and task.id,
    }


def _as_text(shown: dict[str, Any], task: Task | None) -> str:
    state = f"exists as {task.id} ({task.status})" if task else "new"
    lines = [f"{state}  {if_any('{}  ', shown['key'])}{shown['title']}"]
    if body := (shown["prompt"] or "").removeprefix(shown["title"]).strip():
        lines.append(one_line(body, 110))
    if flags := [word for name, value in shown["options"].items() for word in _flags(name, value)]:
        lines.append(shlex.join(flags))
    return "\n".join(lines).replace("\n", "\n    ")


def _flags(name: str, value: object) -> list[str]:
    flag = "--input" if name == "inputs" else f"--{name.replace('_', '-')}"
    if value is True:
        return [flag]
    values = value if isinstance(value, list | dict) else [value]
    return [word for one in values for word in (flag, str(one))]

"""The options that describe a task, and the API request that they add up to."""

import os
import re
import sys
from dataclasses import dataclass, fields
from datetime import datetime, timedelta
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from executor.core.encoding import decode
from executor.core.errors import Invalid
from executor.core.text import clean
from executor.variables import environment

MAX_INPUT_BYTES = 32_000_000
Request = dict[str, Any]


def _option(help_text: str, metavar: str | None = None, *names: str, panel: str = "Task") -> Any:
    return Option(*names, help=help_text, metavar=metavar, rich_help_panel=panel, show_default=False)


def _limit(help_text: str, metavar: str | None = None, *names: str) -> Any:
    return _option(help_text, metavar, *names, panel="Failure and limits")


def _queue(help_text: str, metavar: str | None = None, *names: str) -> Any:
    return _option(help_text, metavar, *names, panel="Queue")


Prompt = Annotated[str | None, Argument(metavar="PROMPT", help="What the agent is to do; - reads it from stdin.")]


@dataclass
class TaskOptions:
    file: Annotated[Path | None, _option("A workflow file, in place of a prompt.", "FILE", "--file", "-f")] = None
    input: Annotated[
        list[str] | None, _option("A workflow's input. A bare NAME takes that variable's value.", "NAME=VALUE")
    ] = None
    model: Annotated[str | None, _option("The model to start with.", "PROVIDER/NAME")] = None
    prepare: Annotated[str | None, _option("Runs before the agent, in each attempt.", "CMD")] = None
    verify: Annotated[str | None, _option("Runs after the agent, and decides whether it succeeded.", "CMD")] = None
    workspace: Annotated[str | None, _option("The folder to work in; by default the current one.", "DIR")] = None
    scratch: Annotated[bool, _option("Work in an empty folder of the task's own.", None, "--scratch")] = False
    worktree: Annotated[bool, _option("Work on a new branch, in its own checkout.", None, "--worktree")] = False
    shared: Annotated[bool, _option("Do not take turns with other tasks in the folder.", None, "--shared")] = False
    title: Annotated[str | None, _option("Shown in lists.", "TEXT")] = None
    escalate: Annotated[str | None, _limit("The model for one last attempt.", "PROVIDER/NAME")] = None
    escalate_node: Annotated[str | None, _limit("The node for one last attempt.", "NAME")] = None
    retry_on: Annotated[
        str | None, _limit("With `any`, a failure without tool errors is retried too.", "streak|any")
    ] = None
    max_turns: Annotated[float | None, _limit("Model replies in one attempt.", "N")] = None
    timeout: Annotated[str | None, _limit("Time for one attempt, like 90s or 2h.", "DURATION")] = None
    failure_limit: Annotated[float | None, _limit("Attempts that may run out of turns or time.", "N")] = None
    max_total_tokens: Annotated[int | None, _limit("Tokens for all attempts together.", "N")] = None
    max_cost: Annotated[float | None, _limit("US dollars for all attempts together.", "DOLLARS")] = None
    require_complete: Annotated[bool, _limit("Fail unless every step succeeds.", None, "--require-complete")] = False

    def request(self, prompt: str | None) -> Request:
        if (prompt is None) == (self.file is None):
            raise Invalid("invalid_request", "Give either a prompt, in quotes, or a workflow file with -f.")
        if prompt and re.fullmatch(r"\S+\.ya?ml", prompt) and os.path.isfile(prompt):
            raise Invalid("invalid_request", f"That is a file's name, not a prompt. Did you mean `-f {prompt}`?")
        if self.file and self.file.suffix == ".jsonl":
            raise Invalid("invalid_request", f"-f takes one workflow. Did you mean `submit --batch {self.file}`?")
        request = self.given()
        if self.file:
            from executor.formats.workflow.files import check_file  # YAML and Jinja are slow to import

            text = read_stdin() if str(self.file) == "-" else None
            request["workflow"] = check_file(
                self.file, self.inputs(), all_inputs_needed=True, text=text
            ).require_valid()
        else:
            request["prompt"] = read_stdin() if prompt == "-" else prompt
        return with_default_workspace(request)

    def given(self) -> Request:
        request = _given(self, besides=("file", "input"))
        if self.input:
            request["inputs"] = self.inputs()
        return request

    def inputs(self) -> dict[str, str]:
        return parse_inputs(self.input)


@dataclass
class QueueOptions:
    key: Annotated[str | None, _queue("Submitting the same key again returns the first task.", "TEXT")] = None
    priority: Annotated[int | None, _queue("Higher goes first.", "N")] = None
    after: Annotated[list[str] | None, _queue("Wait until this task has succeeded.", "ID")] = None
    at: Annotated[str | None, _queue("Not before this: 22:00, 2030-01-31T22:00, or 2h from now.", "TIME")] = None
    lock: Annotated[str | None, _queue("Tasks with the same lock take turns.", "NAME")] = None
    node: Annotated[str | None, _queue("Run only on this node.", "NAME")] = None
    group: Annotated[str | None, _queue("A name for tasks that are listed and handled together.", "NAME")] = None
    group_max_cost: Annotated[float | None, _queue("US dollars for the whole group.", "DOLLARS")] = None
    group_max_tokens: Annotated[int | None, _queue("Tokens for the whole group.", "N")] = None

    def given(self) -> Request:
        return _given(self) | ({"at": with_zone(self.at)} if self.at else {})


def _given(options: TaskOptions | QueueOptions, besides: tuple[str, ...] = ()) -> Request:
    values = {field.name: getattr(options, field.name) for field in fields(options) if field.name not in besides}
    return {name: value for name, value in values.items() if value is not None and value is not False}


def parse_inputs(pairs: list[str] | None) -> dict[str, str]:
    inputs = {}
    environ = environment()
    for pair in pairs or ():
        name, equals, value = pair.partition("=")
        if not equals and name not in environ:
            raise Invalid("invalid_request", "Write --input NAME=VALUE, or the bare NAME of a variable that is set.")
        inputs[name] = clean(value if equals else environ[name])
    return inputs


def with_zone(time: str, *, past: bool = False) -> str:
    """A time without a zone is this machine's, and a time of day is the nearest one. Other text is left as it is."""
    now = datetime.now()
    try:
        if re.fullmatch(r"\d\d?:\d\d(:\d\d)?", time):
            moment = datetime.fromisoformat(f"{now:%Y-%m-%d}T{time.zfill(len(time) + (time[1] == ':'))}")
            moment += timedelta(days=-(moment > now) if past else moment < now)
        else:
            moment = datetime.fromisoformat(time if "-" in time else "")
        return moment.astimezone().isoformat()
    except (ValueError, OverflowError):
        return time


def with_default_workspace(request: Request, folder: Path | None = None) -> Request:
    """Paths made absolute, from `folder`; with no workspace named anywhere, the current folder."""
    try:
        session = os.getcwd()
    except OSError:
        raise Invalid("bad_workspace", "The current folder no longer exists. Change to another.") from None
    place = request.get("workspace")
    workflow = request.get("workflow")
    if isinstance(place, str) and place != "scratch":
        return request | {"workspace": os.path.join(session, folder or "", os.path.expanduser(place))}
    if place is None and not request.get("scratch") and not (isinstance(workflow, dict) and workflow.get("workspace")):
        return request | {"workspace": session}
    return request


def read_stdin() -> str:
    data = sys.stdin.buffer.read(MAX_INPUT_BYTES + 1)
    if len(data) > MAX_INPUT_BYTES:
        raise Invalid("too_large", f"The input is over the limit of {MAX_INPUT_BYTES:,} bytes.")
    return decode(data, "stdin")

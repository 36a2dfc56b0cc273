"""The options that describe a task, and the API request that they add up to."""

import os
import re
import sys
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from executor.cli.flags import Given
from executor.core.encoding import decode
from executor.core.errors import Invalid
from executor.core.text import clean
from executor.core.workspace import is_url
from executor.formats.requests import WORKFLOWS
from executor.settings.values import read_text
from executor.variables import environment

MAX_INPUT_BYTES = 32_000_000
_LISTS = (".jsonl", ".xlsx", ".xls", ".ods", ".csv", ".tsv")


Prompt = Annotated[str | None, Argument(metavar="PROMPT", help="What the agent is to do; - reads it from stdin.")]
COMMON_OPTIONS = ("model", "escalate", "verify", "worktree", "land", "pull_request", "max_cost")
_workflow_option = partial(Option, rich_help_panel=WORKFLOWS)


@dataclass
class WorkflowOptions:
    """The options that only the command line has, since it reads files and variables for the API."""

    file: Annotated[
        Path | None, _workflow_option("--file", "-f", metavar="FILE", help="A workflow file, in place of a prompt.")
    ] = None
    input: Annotated[
        list[str] | None,
        _workflow_option(metavar="NAME=VALUE", help="A workflow's input. A bare NAME takes that variable's value."),
    ] = None

    def request(self, prompt: str | None, flags: Given) -> Given:
        """The whole request for one task. Raises Invalid."""
        if (prompt is None) == (self.file is None):
            raise Invalid("invalid_request", "Give either a prompt, in quotes, or a workflow file with -f.")
        if prompt and re.fullmatch(r"\S+\.ya?ml", prompt) and os.path.isfile(prompt):
            raise Invalid("invalid_request", f"That is a file's name, not a prompt. Did you mean `-f {prompt}`?")
        if self.file and self.file.suffix.lower() in _LISTS:
            raise Invalid("invalid_request", f"-f takes one workflow. Did you mean `submit --batch {self.file}`?")
        request = self.with_flags(flags)
        if self.file:
            from executor.formats.workflow.files import MAX_FILE_BYTES, check_file  # YAML and Jinja are slow to import

            text = read_input(self.file, MAX_FILE_BYTES)
            checked = check_file(self.file, request.get("inputs", {}), all_inputs_needed=True, text=text)
            request["workflow"] = checked.require_valid()
        else:
            request["prompt"] = read_stdin() if prompt == "-" else prompt
        return with_default_workspace(request)

    def with_flags(self, flags: Given) -> Given:
        """All the options, as the API takes them."""
        request = dict(flags)
        if self.input:
            request["inputs"] = parse_inputs(self.input)
        if flags.get("at"):
            request["at"] = with_zone(flags["at"])
        return request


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


def current_folder() -> str:
    try:
        return os.getcwd()
    except OSError:
        raise Invalid("bad_workspace", "The current folder no longer exists. Change to another.") from None


def with_default_workspace(request: Given, folder: Path | None = None) -> Given:
    """Paths made absolute, from `folder`; with no workspace named anywhere, the current folder.

    A task that builds on others works where they do.
    """
    session = current_folder()
    place = request.get("workspace")
    workflow = request.get("workflow")
    if isinstance(place, str) and place != "scratch":
        return request | {"workspace": os.path.join(session, folder or "", os.path.expanduser(place))}
    if isinstance(repository := request.get("repository"), str) and not is_url(repository):
        return request | {"repository": os.path.join(session, folder or "", os.path.expanduser(repository))}
    declared = isinstance(workflow, dict) and any(map(workflow.get, ("workspace", "repository", "build_on")))
    if place is None and not (request.get("scratch") or request.get("build_on") or repository or declared):
        return request | {"workspace": session}
    return request


def read_input(path: Path, limit: int) -> str:
    """A file, or stdin for `-`."""
    if str(path) == "-":
        return read_stdin()
    return read_text(path, limit)


def read_stdin() -> str:
    return decode(read_stdin_bytes(), "stdin")


def read_stdin_bytes() -> bytes:
    data = sys.stdin.buffer.read(MAX_INPUT_BYTES + 1)
    if len(data) > MAX_INPUT_BYTES:
        raise Invalid("too_large", f"The input is over the limit of {MAX_INPUT_BYTES:,} bytes.")
    return data

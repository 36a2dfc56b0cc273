"""Gathers the commands, runs one, and turns whatever ends it into an exit status."""

import io
import os
import re
import sys
from copy import copy
from importlib import import_module
from typing import Annotated

import typer

from executor.cli import output
from executor.cli.command import BAD_INPUT, INTERRUPTED
from executor.cli.commands import app
from executor.version import __version__

for family in (
    "submit",
    "schedules",
    "trackers",
    "inspect",
    "reports",
    "verbs",
    "workflows",
    "nodes",
    "project",
    "setup",
    "database",
):
    import_module(f"executor.cli.commands.{family}")


_HINTS = {
    r"executor (run|submit|schedule add|tracker add): .*extra argument": "Put the prompt in quotes. ",
    r"executor: No such option": "Options follow the command's name. ",
    r"executor serve: No such option": "A node is tuned by settings, such as EXECUTOR_CONCURRENCY=2. ",
}


def _version(asked: bool) -> None:
    if asked:
        print(f"executor {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    pass


def run_command() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        status = _narrowed(sys.argv[1:2])(prog_name="executor", standalone_mode=False)
    except typer.TyperException as error:
        status = _usage_error(error)
    except (KeyboardInterrupt, typer.Abort):
        status = INTERRUPTED
    except BrokenPipeError:
        status = 141
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except BrokenPipeError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())  # or Python complains again as it exits
    sys.exit(status)


def _narrowed(names: list[str]) -> typer.Typer:
    """The application with only the command that is named, if one is. Typer would work out the options of all."""
    commands = [one for one in app.registered_commands if one.name in names]
    groups = [one for one in app.registered_groups if one.name in names]
    if not (commands or groups):
        return app
    narrowed = copy(app)
    narrowed.registered_commands = commands
    narrowed.registered_groups = groups
    return narrowed


def _usage_error(error: typer.TyperException) -> int:
    message = error.format_message()
    path = getattr(getattr(error, "ctx", None), "command_path", "executor")
    hint = next((hint for sign, hint in _HINTS.items() if re.match(sign, f"{path}: {message}")), "")
    if not message.endswith((".", "?")):
        message += "."
    message = f"{message} {hint}See `{path} --help`."
    if "--json" in sys.argv:
        output.data({"error": {"code": "usage", "message": message}})
    output.error(message)
    return BAD_INPUT

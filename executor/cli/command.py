"""What all commands share: their common options, their way to the API, and their exit statuses."""

import dataclasses
import inspect
import shlex
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Annotated, Any, TextIO, TypeVar, get_args

import anyio
import typer
from pydantic import BaseModel
from typer import Option

from executor.api.client.clients import AsyncClient, client_for
from executor.api.client.connection import connect
from executor.cli import output
from executor.cli.flags import Flags
from executor.cli.help import EVERY_COMMAND, CommandWithHelp
from executor.core.errors import ExecutorError, Invalid, Refused
from executor.core.text import if_any
from executor.formats.results import Task
from executor.settings import Configuration, load

OK = 0
FAILED = 1
BAD_INPUT = 2
NEEDS_PERSON = 3
BAD_SETTINGS = 78
TIMED_OUT = 124
INTERRUPTED = 130
F = TypeVar("F", bound=Callable[..., Awaitable[int | None]])
_everywhere = partial(Option, rich_help_panel=EVERY_COMMAND)


@dataclass
class GlobalOptions:
    json: Annotated[bool, _everywhere("--json", help="Print JSON alone on stdout.")] = False
    env_file: Annotated[Path | None, _everywhere(metavar="FILE", help="Read settings from this file too.")] = None
    system: Annotated[bool, _everywhere("--system", help="Use the machine's shared daemon, not your own.")] = False

    @cached_property
    def config(self) -> Configuration:
        config = load(self.env_file)
        for warning in config.warnings:
            output.warn(warning)
        return config

    @property
    def remote(self) -> bool:
        """Whether the store belongs to a daemon at a given address, and not to this user."""
        return self.system or self.config.settings.url is not None

    @property
    def messages(self) -> TextIO:
        """Where words for people go."""
        return sys.stderr if self.json else sys.stdout

    @property
    def same_store(self) -> str:
        """What a suggested command must end with to reach the store that this one used."""
        system = " --system" if self.system else ""
        return system + if_any(" --env-file {}", self.env_file and shlex.quote(str(self.env_file)))

    def local_config(self, what: str) -> Configuration:
        """For what has to happen in this process, on this user's own store."""
        if self.remote:
            hint = "Run it as the daemon's user, with the daemon's --env-file."
            raise Invalid("not_local", f"`{what}` cannot go through --system or EXECUTOR_URL. {hint}")
        self._log_plainly()
        return self.config

    def _log_plainly(self) -> None:
        """Before this process opens the store, which may have something to say, as of an upgrade."""
        from executor.daemon import logging  # brings in loguru, which a command that has a daemon does not need

        logging.configure(self.config, level="WARNING")

    @asynccontextmanager
    async def client(self) -> AsyncIterator[AsyncClient]:
        async with connect(self.config, system=self.system, before_opening=self._log_plainly) as connection:
            yield client_for(connection)

    def show(self, result: BaseModel | dict[str, Any], text: str) -> None:
        if self.json:
            output.data(result)
        else:
            output.say(text)


def exit_status(tasks: list[Task]) -> int:
    """A failure outranks the need for a person. An outcome that was not recorded counts as it would have."""
    ids = {task.id for task in tasks}
    statuses = {NEEDS_PERSON if is_held_up(task, ids) else _status(task) for task in tasks}
    return next((status for status in (FAILED, NEEDS_PERSON, TIMED_OUT) if status in statuses), OK)


def is_held_up(task: Task, awaited: Collection[str]) -> bool:
    """By a task that has ended, or by one that needs the very person who waits for the `awaited`."""
    return any(one.has_ended or one.id in awaited for one in task.held_up_by)


def _status(task: Task) -> int:
    if task.moving and task.recorded:
        return TIMED_OUT
    if task.success and task.landing:
        return {"held": NEEDS_PERSON, "failed": FAILED}.get(task.landing.status, OK)
    if task.success or (task.moving and not task.error):
        return OK
    if task.moving or task.status in ("failed", "cancelled"):
        return FAILED
    return NEEDS_PERSON


def command(app: typer.Typer, name: str | None = None, *, uvloop: bool = False) -> Callable[[F], F]:
    """Registers an async function that returns its exit status.

    A parameter that is a dataclass, or is annotated with `Flags`, stands for a group of options.
    """

    def register(function: F) -> F:
        own = inspect.signature(function).parameters
        groups = {key: group for key, one in own.items() if (group := _group(one.annotation))}
        members = {key: _members(group) for key, group in groups.items()}
        flat = [one for key, one in own.items() if key not in groups]
        flat += (one for key in groups for one in members[key])

        def run(**values: Any) -> None:
            as_json = values["json"]
            for key, group in groups.items():
                values[key] = group(**{one.name: values.pop(one.name) for one in members[key]})
            try:
                status = anyio.run(partial(function, **values), backend_options={"use_uvloop": uvloop})
            except ExecutorError as error:
                status = refuse(error, as_json)
            raise typer.Exit(status or OK)

        keywords = [one.replace(kind=inspect.Parameter.KEYWORD_ONLY) for one in flat]
        run.__signature__ = inspect.Signature(keywords)  # type: ignore[attr-defined]
        run.__annotations__ = {one.name: one.annotation for one in flat}
        app.command(name or function.__name__, cls=CommandWithHelp, help=inspect.getdoc(function))(run)
        return function

    return register


def _group(annotation: Any) -> Any:
    if dataclasses.is_dataclass(annotation):
        return annotation
    return next((note for note in get_args(annotation) if isinstance(note, Flags)), None)


def _members(group: Any) -> list[inspect.Parameter]:
    return list(group.parameters() if isinstance(group, Flags) else inspect.signature(group).parameters.values())


def refuse(error: ExecutorError, as_json: bool) -> int:
    if as_json:
        output.data({"error": {"code": error.code, "message": error.message}})
    output.error(error.message)
    if isinstance(error, Refused):
        return FAILED
    return BAD_INPUT

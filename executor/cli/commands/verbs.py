"""Commands that move tasks: one for each verb in formats/verbs.py."""

from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from typer import Argument, Option

from executor.api.client.clients import AsyncClient
from executor.cli import output, render
from executor.cli.command import OK, GlobalOptions, command, refuse
from executor.cli.commands import app
from executor.cli.flags import Flags, Given
from executor.cli.land import land
from executor.cli.selection import Group, Ids, select_tasks
from executor.cli.task_options import read_stdin
from executor.core.errors import ExecutorError, Invalid, NotFound, Refused, Unavailable
from executor.core.landing import REJECTED
from executor.core.text import if_any
from executor.formats.requests import RequestBody
from executor.formats.results import Task
from executor.formats.verbs import VERBS, ReconcileRequest, ResumeRequest, TellRequest, VerbSpec

_MESSAGE_HELP = "The tasks, then the text. - reads it from stdin; put -- before one that starts with a dash."
_MORE_HELP = {
    "resume": "With --foreground, it also takes a queued task. The options of `retry` need --retry-failed.",
    "retry": "Steps that have succeeded are kept.",
    "approve": "`executor why ID` says what waits, and `executor diff ID` shows the change.",
    "land": "It is for tasks that have succeeded without --land, and waits for the outcome.",
}
_SHOWN_WARNINGS = ("no_live_node", "retry_skipped", "budget_spent", "not_moving")
Verb = Callable[[AsyncClient, str], Awaitable[Task]]


@dataclass
class Tasks:
    ids: Ids = None
    group: Group = None


@dataclass
class TasksAndText:
    """For a verb whose body needs a text."""

    words: Annotated[list[str], Argument(metavar="ID... VALUE", help="The tasks, then the text.")]
    group: Group = None


@dataclass
class TasksAndMessage:
    words: Annotated[list[str], Argument(metavar="ID... TEXT", help=_MESSAGE_HELP)]
    group: Group = None


@dataclass
class NoForeground:
    foreground = False


@dataclass
class Foreground:
    foreground: Annotated[bool, Option("--foreground", help="Then work the task here, as `run` does.")] = False


async def _apply(options: GlobalOptions, tasks: Tasks, name: str, fields: Given, foreground: bool) -> int:
    async def verb(client: AsyncClient, task_id: str) -> Task:
        if name == "retry" and task_id not in (tasks.ids or ()):
            _refuse_rejected(await client.get(task_id))
        task: Task = await getattr(client, name)(task_id, **fields)
        return task

    if not foreground:
        async with options.client() as client:
            return await _each(options, client, tasks, verb, partial(_show, options, set()))
    from executor.cli.foreground import foreground as in_foreground

    async with in_foreground(options) as session:
        views = {}

        async def watched(client: AsyncClient, task_id: str) -> Task:
            view = await session.view(task_id)
            task = await verb(client, task_id)
            views[task.id] = view
            return task

        status = await _each(options, session.client, tasks, watched, lambda _: None)
        return await session.work(views) or status


def _refuse_rejected(task: Task) -> None:
    """A word for the whole group does not overrule one on this task."""
    delivery = task.landing or task.push
    if delivery and delivery.status == "failed" and (delivery.reason or "").startswith(REJECTED):
        raise Refused("nothing_to_retry", f"{REJECTED}. To retry it all the same, name it.")


def _show(options: GlobalOptions, warned: set[str], task: Task) -> None:
    options.show(task, render.headline(task) + if_any("; landing on {}", task.landing and render.landing(task)))
    for notice in task.warnings:
        if notice.code in _SHOWN_WARNINGS and notice.message not in warned:
            warned.add(notice.message)
            output.warn(notice.message)


async def _each(
    options: GlobalOptions, client: AsyncClient, tasks: Tasks, verb: Verb, show: Callable[[Task], None]
) -> int:
    """A group's tasks to which the verb does not apply are passed over, unless that is all of them."""
    status = OK
    moved = False
    passed_over = dict[str, Refused]()
    for task_id in await select_tasks(client, tasks.ids, tasks.group):
        try:
            show(await verb(client, task_id))
            moved = True
        except Unavailable:
            raise
        except ExecutorError as error:
            if isinstance(error, Refused) and task_id not in (tasks.ids or ()):
                passed_over[task_id] = error
            else:
                status = max(status, refuse(error, options.json))
    if passed_over and not moved and not status:
        task_id, last = passed_over.popitem()
        problem = f"This applies to no task of the group. Task {task_id}: {last.message}"
        return refuse(Refused(last.code, problem), options.json)
    if passed_over:
        left = Counter(task.status for task in await client.tasks(group=tasks.group) if task.id in passed_over)
        output.note(f"Passed over: {render.tally(left)}.")
    return status


def _help(spec: VerbSpec) -> str:
    return spec.help + if_any("\n\n{}", _MORE_HELP.get(spec.name))


def _add_command(spec: VerbSpec) -> None:
    async def run(options: GlobalOptions, flags: Given, tasks: Tasks | TasksAndText, where: Foreground) -> int:
        if isinstance(tasks, TasksAndText):
            *ids, text = tasks.words
            if not ids and not tasks.group:
                raise Invalid(
                    "invalid_request", f"Give the task's id and then the text: executor {spec.name} ID VALUE."
                )
            flags |= dict.fromkeys(spec.required_fields, text)
            tasks = Tasks(ids, tasks.group)
        return await _apply(options, tasks, spec.name, flags, where.foreground)

    run.__doc__ = _help(spec)
    run.__annotations__["flags"] = Annotated[Given, Flags(spec.body or RequestBody)]
    run.__annotations__["tasks"] = TasksAndText if spec.required_fields else Tasks
    run.__annotations__["where"] = Foreground if spec.starts_work else NoForeground
    command(app, spec.name)(run)


async def resume(
    options: GlobalOptions, flags: Annotated[Given, Flags(ResumeRequest)], tasks: Tasks, where: Foreground
) -> int:
    retry_failed = flags.pop("retry_failed", False)
    if flags and not retry_failed:
        raise Invalid("invalid_request", "A paused task goes on as it was. Those options need --retry-failed.")
    return await _apply(options, tasks, "retry" if retry_failed else "resume", flags, where.foreground)


async def reconcile(
    options: GlobalOptions,
    flags: Annotated[Given, Flags(ReconcileRequest)],
    tasks: Tasks,
    where: Foreground,
    applied: Annotated[bool, Option("--applied", help="The action took effect.")] = False,
    not_applied: Annotated[bool, Option("--not-applied", help="It did not, and may run again.")] = False,
) -> int:
    if applied == not_applied:
        raise Invalid("invalid_request", "Say which it was: either --applied or --not-applied.")
    return await _apply(options, tasks, "reconcile", flags | {"applied": applied}, where.foreground)


async def tell(options: GlobalOptions, flags: Annotated[Given, Flags(TellRequest)], given: TasksAndMessage) -> int:
    *ids, text = given.words
    if not ids and not given.group:
        raise Invalid("invalid_request", 'Give the task\'s id and then the text: executor tell ID "TEXT".')
    async with options.client() as client:
        for word in ids[1:] if not given.group else ids:  # or the last word of a sentence would be sent alone
            try:
                await client.get(word)
            except NotFound:
                hint = "If it is part of the text, put all of that in quotes."
                raise Invalid("invalid_request", f'There is no task "{word}", so nothing was sent. {hint}') from None
    message = read_stdin() if text == "-" else text
    return await _apply(options, Tasks(ids, given.group), "tell", flags | {"message": message}, foreground=False)


_CUSTOM_COMMANDS: dict[str, Callable[..., Awaitable[int]]] = {
    "resume": resume,
    "reconcile": reconcile,
    "land": land,
    "tell": tell,
}

for verb_spec in VERBS:
    if function := _CUSTOM_COMMANDS.get(verb_spec.name):
        function.__doc__ = _help(verb_spec)
        command(app)(function)
    else:
        _add_command(verb_spec)

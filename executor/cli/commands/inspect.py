"""Commands that look at tasks."""

import math
import sys
from typing import Annotated

from typer import Argument, Option

from executor.cli import output, render
from executor.cli.command import FAILED, OK, GlobalOptions, command
from executor.cli.commands import app
from executor.cli.diffstat import diffstat
from executor.cli.selection import Group, Id, Ids, Since, select_members, select_tasks, warn_of_unknown_group
from executor.cli.summary import show_commands, wait_for
from executor.cli.task_options import with_zone
from executor.core.state import TaskStatus
from executor.core.text import counted
from executor.core.units import parse_duration_option
from executor.formats.results import Task

_STATUS = f"Only tasks with this status: {', '.join(TaskStatus)}. May be repeated."
_IF_ANY = ("LANDING", "EVIDENCE")  # columns that are left out when empty
TABLE_ROWS = 100


@command(app, "list")
async def list_tasks(
    options: GlobalOptions,
    status: Annotated[list[str] | None, Option("--status", metavar="STATUS", help=_STATUS)] = None,
    group: Group = None,
    since: Since = None,
    search: Annotated[
        str | None, Option(metavar="TEXT", help="Only tasks with all these words in their key, title or prompt.")
    ] = None,
    limit: Annotated[
        int | None, Option(min=1, metavar="N", help=f"At most this many. Default: {TABLE_ROWS}, or all with --json.")
    ] = None,
) -> None:
    """List tasks, newest first."""
    statuses = [name.strip().lower() for given in status or () for name in given.split(",")]
    left = limit or (sys.maxsize if options.json else TABLE_ROWS)
    since = since and with_zone(since, past=True)
    rows = []
    cursor = None
    async with options.client() as client:
        while left > 0:
            page = await client.page(
                status=statuses, group=group, since=since, search=search, cursor=cursor, limit=min(left, 500)
            )
            for notice in page.warnings:
                output.warn(notice.message)
            for task in page.tasks:
                if options.json:
                    output.data(task)
                else:
                    rows.append(_row(task))
            left -= len(page.tasks)
            if not (cursor := page.next):
                break
        if group and not (rows or options.json):
            await warn_of_unknown_group(client, group)
    if rows:
        header = ["ID", "STATUS", "AGE", "COST", "GROUP", "TITLE", *_IF_ANY]
        shown = [n for n, name in enumerate(header) if name not in _IF_ANY or any(row[n] for row in rows)]
        output.table([header[n] for n in shown], [[row[n] for n in shown] for row in rows])
    if not options.json and (cursor or not rows):
        output.note("There are more; raise --limit." if cursor else "No tasks.")


def _row(task: Task) -> list[str | None]:
    landing = None
    if pull := task.pull_request:
        landing = f"pull request {pull.number}: {pull.status}"
    elif task.landing:
        landing = f"{task.landing.target}: {task.landing.status}"
    facts = [task.id, task.status, render.age(task.created_at), render.cost(task.usage), task.group]
    return [*facts, render.title(task), landing, render.evidence(task)]


@command(app)
async def show(options: GlobalOptions, ids: Ids = None, group: Group = None) -> None:
    """Show a task, with its steps and attempts."""
    async with options.client() as client:
        for task_id in await select_tasks(client, ids, group):
            task = await client.get(task_id)
            options.show(task, "\n".join([render.headline(task), *render.details(task)]))


@command(app)
async def wait(
    options: GlobalOptions,
    ids: Ids = None,
    group: Group = None,
    timeout: Annotated[str | None, Option(metavar="DURATION", help="Give up after this long, and exit 124.")] = None,
) -> int:
    """Wait until tasks end or need a person.

    It exits 0 if they succeeded, 1 if one failed, and 3 if one needs a person.
    """
    seconds = parse_duration_option("--timeout", timeout) / 1000 if timeout else math.inf
    async with options.client() as client:
        members = await select_members(client, ids, group)
        tasks = [await client.get(task_id) for task_id in ids or ()] + members
        if any(task.moving for task in tasks) and all(
            node.status == "offline" for node in (await client.nodes()).nodes
        ):
            output.warn("No node is running, so this waits until one is. Start one with `executor serve`.")
        return await wait_for(options, client, list(dict.fromkeys(task.id for task in tasks)), seconds)


@command(app)
async def why(options: GlobalOptions, ids: Ids = None, group: Group = None) -> None:
    """Say what happened to a task, and which command would move it."""
    async with options.client() as client:
        for task_id in await select_tasks(client, ids, group):
            answer = await client.why(task_id)
            options.show(answer, answer.text)
            if not options.json:
                show_commands(answer, options, sys.stdout)


@command(app)
async def diff(
    options: GlobalOptions,
    task_id: Id,
    stat: Annotated[bool, Option("--stat", help="Only list the files, and mark tests and check files.")] = False,
) -> None:
    """Show what a task changed in its git workspace."""
    async with options.client() as client:
        found = await client.diff(task_id, stat=stat)
    if stat:
        options.show(found, diffstat(found.files))
    elif options.json or sys.stdout.isatty():
        options.show(found, found.diff.removesuffix("\n") or "No changes.")
    else:
        sys.stdout.write(found.diff)  # exact, for `git apply` and pagers


@command(app)
async def logs(
    options: GlobalOptions,
    task_id: Id,
    follow: Annotated[bool, Option("--follow", "-f", help="Go on until the task ends or needs a person.")] = False,
    step: Annotated[str | None, Option(metavar="NAME", help="Only this step of a workflow.")] = None,
) -> None:
    """Print a task's log: the agent's words, tool calls and checks."""
    cursor = ""
    async with options.client() as client:
        moving = follow
        while True:
            while (page := await client.log_page(task_id, cursor, step=step)).entries:
                cursor = page.cursor
                for entry in page.entries:
                    if options.json:
                        output.data(entry)
                    else:
                        output.say(render.entry(entry), render.ENTRY_STYLES.get(entry.type))
            if not moving:
                return
            moving = (await client.wait(task_id, 0.25)).moving


@command(app)
async def audit(
    options: GlobalOptions,
    task_id: Annotated[str | None, Argument(metavar="ID", help="One task; otherwise all.")] = None,
    verify: Annotated[
        bool, Option("--verify", help="Check the hashes and the stored state. Exit 1 if they differ.")
    ] = False,
) -> int:
    """Print the record of each change of a task's state, or verify it."""
    async with options.client() as client:
        if verify:
            found = await client.verify_audit(task_id)
            lines = [f"Task {one.task_id}, seq {one.seq}: {one.message}." for one in found.problems]
            options.show(found, "\n".join(lines) or f"The audit is intact ({counted(found.tasks, 'task')}).")
            return OK if found.ok else FAILED
        for one in [task_id] if task_id else [task.id for task in reversed(await client.tasks())]:
            for event in await client.audit(one):
                options.show(event, render.event(event))
    return OK

"""The last words about a task that has ended or needs a person."""

import math
import shlex
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial
from typing import TextIO

import anyio

from executor.api.client.clients import AsyncClient
from executor.cli import output, render
from executor.cli.command import NEEDS_PERSON, OK, GlobalOptions, exit_status, is_held_up
from executor.core.errors import Unavailable
from executor.core.kinds import WorkspaceKind
from executor.core.text import if_any, listed
from executor.core.workspace import is_url
from executor.formats.results import Task, Why

HOLDUP_POLL_S = 1


async def wait_for(options: GlobalOptions, client: AsyncClient, ids: list[str], seconds: float = math.inf) -> int:
    deadline = anyio.current_time() + seconds
    tasks = []
    awaited = set(ids)
    for task_id in ids:
        tasks.append(await _wait(client, task_id, awaited, deadline))
        if len(ids) > 1 and not options.json:
            output.say(f"\n{render.title(tasks[-1])}", "bold")
        await show_summary(options, client, tasks[-1], alone=len(ids) == 1)
    show_total(options, tasks)
    return exit_status(tasks)


async def _wait(client: AsyncClient, task_id: str, awaited: Collection[str], deadline: float) -> Task:
    while True:
        left = max(0, deadline - anyio.current_time())
        task = await client.wait(task_id, min(left, HOLDUP_POLL_S))
        if not task.moving or not left or is_held_up(task, awaited):
            return task
        if task.status != "queued" or not task.recorded:
            return await client.wait(task_id, max(0, deadline - anyio.current_time()))


def show_total(options: GlobalOptions, tasks: Sequence[Task]) -> None:
    """Closes the summaries of several tasks. A warning is given once, with the tasks that have it."""
    if len(tasks) > 1 and not options.json:
        warned = defaultdict[str, list[str]](list)
        for task in tasks:
            for message in dict.fromkeys(notice.message for notice in task.warnings):
                warned[message].append(task.id)
        output.say("")
        for message, ids in warned.items():
            output.warn(f"{listed(ids)}: {message}")
        landings = render.tally(Counter(task.landing.status for task in tasks if task.landing))
        statuses = render.tally(Counter(task.status for task in tasks))
        output.say(f"In all: {statuses}.{if_any(' Of their landings: {}.', landings)}", "bold")


async def show_summary(
    options: GlobalOptions, client: AsyncClient, task: Task, *, alone: bool = True, foreground: bool = False
) -> None:
    """Unless the task is `alone`, its warnings are left to `show_total`."""
    stream = options.messages
    if options.json:
        output.data(task)
        if exit_status([task]) != NEEDS_PERSON:
            return
    if alone:
        for notice in task.warnings:
            output.warn(notice.message)
    cost = if_any(" ({})", render.usage(task.usage))
    output.say(f"Task {render.headline(task)}{cost}", output.STATUS_STYLES.get(task.status), stream)
    if task.output and task.success:
        output.say(task.output, None, stream)
    if task.evidence and not (task.error and task.evidence.reason in task.error.message):
        style = "yellow" if task.evidence.level == "claimed" else None
        output.say(f"Its work is {render.evidence(task)}.", style, stream)
    _show_whereabouts(options, task, foreground=foreground)
    if task.error:
        output.say(task.error.message, None, stream)
    if task.success and task.landing and not task.landing.commit:
        output.say(f"Landing on {render.landing(task)}", "yellow", stream)
    if task.held_up_by:
        output.say(f"It cannot start before {render.holdups(task)}.", "yellow", stream)
    if task.recorded and exit_status([task]) != OK:
        with suppress(Unavailable):
            why = await client.why(task.id)
            if task.status == "waiting":
                output.say(why.text[why.text.index("\n") + 1 :].split("\nWarning: ")[0], None, stream)
            show_commands(why, options, stream, foreground=foreground)


def _show_whereabouts(options: GlobalOptions, task: Task, *, foreground: bool) -> None:
    """Says where its work is."""
    say = partial(output.say, stream=options.messages)
    place = task.workspace
    on_branch = all(notice.code != "branch_not_updated" for notice in task.warnings)
    if task.landing and task.landing.commit:
        say(f"It has landed on {task.landing.target} as {task.landing.commit[:12]}.", "green")
    elif task.pull_request and task.success:
        style = "yellow" if task.push and task.push.draft else "green"
        say(f"Its pull request is {render.pull_request(task)}", style)
    elif on_branch and place.head != place.base:
        say(f"Its work is on the branch {place.branch}: executor diff {task.id}{options.same_store}")
        if is_url(place.repository or "") and place.path and not task.push:
            fetch = shlex.join(["git", "fetch", place.path, "HEAD"])
            say(f"Unless its workflow pushes, that branch is only on the node. To get it: {fetch}", "dim")
    elif on_branch and place.branch and task.success and not task.evidence:
        say("It changed no files.", "yellow")
    elif foreground and place.path and WorkspaceKind(place.kind).traits.managed and not place.branch:
        say(f"Its workspace is {place.path}", "dim")


def show_commands(why: Why, options: GlobalOptions, stream: TextIO, *, foreground: bool = False) -> None:
    """The commands that would move a task, with the options that they need to reach the same store."""
    if why.commands:
        output.say("Next:", "bold", stream)
    for line in why.commands:
        if foreground and why.id in line and "--foreground" not in line:
            line += " --foreground"
        output.say(f"  {line}{options.same_store}", None, stream)

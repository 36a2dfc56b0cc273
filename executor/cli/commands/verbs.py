"""Commands that move tasks."""

import sys
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from typer import Argument, Option

from executor.api.client.asynchronous import AsyncClient
from executor.cli import output, render
from executor.cli.command import OK, GlobalOptions, command, refuse
from executor.cli.commands import app
from executor.cli.selection import Group, Ids, select_tasks
from executor.core.errors import ExecutorError, Invalid, Refused, Unavailable
from executor.formats.results import Task

PANEL = "Move tasks"
Verb = Callable[[AsyncClient, str], Awaitable[Task]]
Step = Annotated[str | None, Option(metavar="NAME", help="The step that is meant.")]
Foreground = Annotated[bool, Option("--foreground", help="Then work the task here, as `run` does.")]
Model = Annotated[str | None, Option(metavar="PROVIDER/NAME", help="Start afresh with this model.")]
Timeout = Annotated[str | None, Option(metavar="DURATION", help="A new limit on an attempt's time.")]
MaxTurns = Annotated[int | None, Option(metavar="N", help="A new limit on turns.")]


def _message(help_text: str) -> object:
    return Option("--message", "-m", metavar="TEXT", help=help_text)


@dataclass
class Tasks:
    ids: Ids = None
    group: Group = None


@dataclass
class Again:
    step: Step = None
    model: Model = None
    node: Annotated[str | None, Option(metavar="NAME", help="Run the steps on this node.")] = None
    message: Annotated[str | None, _message("Advice for the agent.")] = None
    timeout: Timeout = None
    max_turns: MaxTurns = None

    async def retry(self, client: AsyncClient, task_id: str) -> Task:
        return await client.retry(task_id, **vars(self))


@dataclass
class Budgets:
    max_cost: Annotated[float | None, Option(metavar="DOLLARS", help="A new budget for the task.")] = None
    max_total_tokens: Annotated[int | None, Option(metavar="N", help="A new budget for the task, in tokens.")] = None
    group_max_cost: Annotated[float | None, Option(metavar="DOLLARS", help="A new budget for its group.")] = None
    group_max_tokens: Annotated[int | None, Option(metavar="N", help="A new budget for its group, in tokens.")] = None


async def _apply(options: GlobalOptions, tasks: Tasks, verb: Verb, foreground: bool = False) -> int:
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


def _show(options: GlobalOptions, detail: set[str], task: Task) -> None:
    options.show(task, render.headline(task))
    for notice in task.warnings:
        if notice.code in ("no_live_node", "retry_skipped", "budget_spent") and notice.message not in detail:
            detail.add(notice.message)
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
        output.say(f"Passed over: {render.tally(left)}.", "dim", sys.stderr)
    return status


@command(app, panel=PANEL)
async def cancel(options: GlobalOptions, tasks: Tasks) -> int:
    """Stop tasks for good, and kill their processes. Nothing is undone."""
    return await _apply(options, tasks, AsyncClient.cancel)


@command(app, panel=PANEL)
async def pause(options: GlobalOptions, tasks: Tasks) -> int:
    """Start nothing new, and stop agents at their next turn."""
    return await _apply(options, tasks, AsyncClient.pause)


@command(app, panel=PANEL)
async def resume(
    options: GlobalOptions,
    again: Again,
    tasks: Tasks,
    retry_failed: Annotated[bool, Option("--retry-failed", help="The same as `retry`, with its options.")] = False,
    foreground: Foreground = False,
) -> int:
    """Go on with paused tasks. With --foreground, also takes a queued task."""
    if not retry_failed and again != Again():
        raise Invalid("invalid_request", "A paused task goes on as it was. Those options need --retry-failed.")
    return await _apply(options, tasks, again.retry if retry_failed else AsyncClient.resume, foreground)


@command(app, panel=PANEL)
async def retry(options: GlobalOptions, again: Again, tasks: Tasks, foreground: Foreground = False) -> int:
    """Run failed steps again, with fresh retries and escalation. Succeeded steps are kept."""
    return await _apply(options, tasks, again.retry, foreground)


@command(app, panel=PANEL)
async def block(
    options: GlobalOptions,
    tasks: Tasks,
    step: Step = None,
    message: Annotated[str | None, _message("The reason.")] = None,
) -> int:
    """Stop steps until `unblock`."""
    return await _apply(options, tasks, lambda client, one: client.block(one, step=step, message=message))


@command(app, panel=PANEL)
async def unblock(
    options: GlobalOptions,
    tasks: Tasks,
    budgets: Budgets,
    step: Step = None,
    message: Annotated[str | None, _message("An answer for the agent.")] = None,
    timeout: Timeout = None,
    model: Model = None,
    max_turns: MaxTurns = None,
    foreground: Foreground = False,
) -> int:
    """Lift a block, and go on from where the step stopped."""
    return await _apply(
        options,
        tasks,
        lambda client, one: client.unblock(
            one, step=step, message=message, model=model, max_turns=max_turns, timeout=timeout, **vars(budgets)
        ),
        foreground,
    )


@command(app, panel=PANEL)
async def approve(
    options: GlobalOptions,
    tasks: Tasks,
    step: Step = None,
    digest: Annotated[str | None, Option(help="Approve only if the gate still has this digest.")] = None,
    foreground: Foreground = False,
) -> int:
    """Let a step that waits for approval run. `executor why` shows what it would do."""
    return await _apply(options, tasks, lambda client, one: client.approve(one, step=step, digest=digest), foreground)


@command(app, panel=PANEL)
async def reject(
    options: GlobalOptions,
    tasks: Tasks,
    step: Step = None,
    message: Annotated[str | None, _message("The reason.")] = None,
    foreground: Foreground = False,
) -> int:
    """Fail a step that waits for approval."""
    return await _apply(options, tasks, lambda client, one: client.reject(one, step=step, message=message), foreground)


@command(app, panel=PANEL)
async def answer(
    options: GlobalOptions,
    words: Annotated[
        list[str], Argument(metavar="ID... VALUE", help="The tasks, then the answer.", show_default=False)
    ],
    group: Group = None,
    step: Step = None,
    foreground: Foreground = False,
) -> int:
    """Answer a step's question."""
    *ids, value = words
    if not ids and not group:
        raise Invalid("invalid_request", "Give the task's id and then the answer: executor answer ID VALUE.")
    return await _apply(
        options, Tasks(ids, group), lambda client, one: client.answer(one, value, step=step), foreground
    )


@command(app, panel=PANEL)
async def reconcile(
    options: GlobalOptions,
    tasks: Tasks,
    applied: Annotated[bool, Option("--applied", help="The action took effect.")] = False,
    not_applied: Annotated[bool, Option("--not-applied", help="It did not, and may run again.")] = False,
    step: Step = None,
    foreground: Foreground = False,
) -> int:
    """Say whether an action whose outcome is unknown took effect."""
    if applied == not_applied:
        raise Invalid("invalid_request", "Say which it was: either --applied or --not-applied.")
    return await _apply(
        options, tasks, lambda client, one: client.reconcile(one, applied=applied, step=step), foreground
    )

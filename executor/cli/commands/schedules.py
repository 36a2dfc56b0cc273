"""Commands for recurring tasks."""

from typing import Annotated

from typer import Argument, Option

from executor.api.client.clients import AsyncClient
from executor.cli import output, render
from executor.cli.command import GlobalOptions, command
from executor.cli.commands import add_group
from executor.cli.flags import Flags, Given
from executor.cli.task_options import COMMON_OPTIONS, Prompt, WorkflowOptions
from executor.cli.timezone import local_zone
from executor.formats.requests import TaskRequest

schedule = add_group("schedule", "Submit a task at set times, as cron would.")
Name = Annotated[str, Argument(metavar="NAME", help="The schedule's name.")]


async def warn_if_no_node(client: AsyncClient, consequence: str) -> None:
    if not any(node.status == "alive" and not node.foreground for node in (await client.nodes()).nodes):
        output.warn(f"No node is running, so {consequence}. Start one with `executor serve`.")


@command(schedule)
async def add(
    options: GlobalOptions,
    flags: Annotated[Given, Flags(TaskRequest, COMMON_OPTIONS, refused=("key", "at"))],
    workflow: WorkflowOptions,
    name: Name,
    cron: Annotated[str, Option(metavar="EXPR", help='When, like "30 2 * * 1-5" or @daily.')],
    prompt: Prompt = None,
    tz: Annotated[str | None, Option(metavar="ZONE", help="Like Europe/Berlin. Default: this machine's.")] = None,
) -> None:
    """Add a schedule.

    It fires while `executor serve` runs. Its tasks are in the group NAME, unless you give --group.

      executor schedule add deps "Update the lock file" --cron @daily --worktree
    """
    from executor.formats.cron import split_zone

    request = workflow.request(prompt, flags)
    cron, tz = split_zone(cron, tz)
    async with options.client() as client:
        added = await client.add_schedule(name, cron, tz=tz or local_zone(), **request)
        await warn_if_no_node(client, "nothing will fire")
    options.show(added, f"{added.name} ({added.tz}) fires next at {render.local(added.next_at)}, local time.")


@command(schedule, "list")
async def list_schedules(options: GlobalOptions) -> None:
    """List the schedules."""
    async with options.client() as client:
        found = await client.schedules()
    if options.json:
        for one in found:
            output.data(one)
    elif found:
        rows = []
        for one in found:
            when = [one.cron, one.tz, render.local(one.next_at)]
            rows.append([one.name, *when, one.last_task, one.last_status, one.problem or one.title])
        output.table(["NAME", "CRON", "ZONE", "NEXT", "LAST", "STATUS", "TASK"], rows)
    else:
        output.say("No schedules.")


@command(schedule)
async def run(options: GlobalOptions, name: Name) -> None:
    """Submit a schedule's task now, and print its id."""
    async with options.client() as client:
        task = await client.run_schedule(name)
    for notice in task.warnings:
        output.warn(notice.message)
    options.show(task, task.id)


@command(schedule)
async def remove(options: GlobalOptions, name: Name) -> None:
    """Remove a schedule. Its tasks so far stay."""
    async with options.client() as client:
        options.show(await client.remove_schedule(name), f"Removed {name}.")

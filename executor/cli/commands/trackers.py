"""Commands for trackers, which make a task of each issue with a label."""

from typing import Annotated

from typer import Argument, Option

from executor.cli import output, render
from executor.cli.command import GlobalOptions, command
from executor.cli.commands import add_group
from executor.cli.commands.schedules import warn_if_no_node
from executor.cli.flags import Flags, Given
from executor.cli.task_options import read_stdin
from executor.formats.requests import TaskRequest

tracker = add_group("tracker", "Turn each labelled issue into a task and a pull request.")
Name = Annotated[str, Argument(metavar="NAME", help="The tracker's name.")]
_COMMON = ("repository", "model", "escalate", "verify", "max_cost", "group_max_cost")
_REFUSED = ("key", "at", "title", "workspace", "scratch")
_PROMPT = "What each agent is told before its issue; - reads it from stdin."


@command(tracker)
async def add(
    options: GlobalOptions,
    flags: Annotated[Given, Flags(TaskRequest, _COMMON, _REFUSED)],
    name: Name,
    label: Annotated[str, Option("--label", metavar="LABEL", help="Take the open issues with this label.")],
    prompt: Annotated[str | None, Argument(metavar="PROMPT", help=_PROMPT)] = None,
) -> None:
    """Add a tracker for a repository on GitHub, Gitea or Forgejo.

    It needs --repository, a running `executor serve`, and the forge's token, such as GITHUB_TOKEN. Its tasks are in
    the group NAME. Each opens a pull request against the default branch, unless you give --pull-request or --land.

      executor tracker add shop --label agent \\
          --repository https://github.com/acme/shop
    """
    async with options.client() as client:
        added = await client.add_tracker(name, label, read_stdin() if prompt == "-" else prompt, **flags)
        await warn_if_no_node(client, "nothing will be polled")
    options.show(added, f'{added.name} takes the open issues of {added.repository} with the label "{added.label}".')


@command(tracker, "list")
async def list_trackers(options: GlobalOptions) -> None:
    """List the trackers, each with any problem of its last poll."""
    async with options.client() as client:
        found = await client.trackers()
    if options.json:
        for one in found:
            output.data(one)
    elif found:
        rows = []
        for one in found:
            polled = render.local(one.polled_at) if one.polled_at else "never"
            rows.append([one.name, one.repository, one.label, str(one.issues), polled])
        output.table(["NAME", "REPOSITORY", "LABEL", "ISSUES", "POLLED"], rows)
        for one in found:
            if one.problem:
                output.say(f"{one.name}: {one.problem}", "red")
    else:
        output.say("No trackers.")


@command(tracker)
async def run(options: GlobalOptions, name: Name) -> None:
    """Poll now, and print the id of each task that this makes."""
    async with options.client() as client:
        tasks = await client.run_tracker(name)
    for message in dict.fromkeys(notice.message for task in tasks for notice in task.warnings):
        output.warn(message)
    for task in tasks:
        options.show(task, task.id)
    if not tasks:
        output.note("No new tasks.")


@command(tracker)
async def remove(options: GlobalOptions, name: Name) -> None:
    """Remove a tracker.

    Its tasks so far stay, and their pull requests are still looked after.
    """
    async with options.client() as client:
        options.show(await client.remove_tracker(name), f"Removed {name}.")

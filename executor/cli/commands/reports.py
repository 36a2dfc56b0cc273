"""Commands that show many tasks at a glance."""

from typing import Annotated

from typer import Option

from executor.cli import output
from executor.cli.command import GlobalOptions, command
from executor.cli.commands import app
from executor.cli.report.markdown import as_markdown
from executor.cli.report.outline import Outline
from executor.cli.report.terminal import show_report
from executor.cli.selection import Group, Since, warn_of_unknown_group
from executor.cli.task_options import with_zone
from executor.core.errors import Invalid


@command(app)
async def report(
    options: GlobalOptions,
    since: Since = None,
    group: Group = None,
    everything: Annotated[bool, Option("--all", help="Do not sum a large night up: list up to 200 tickets.")] = False,
    markdown: Annotated[bool, Option("--markdown", help="Print Markdown, to post or to mail.")] = False,
) -> None:
    """Say what needs you, what became of each ticket, and what it cost.

    It covers all tasks, unless you give --since or --group.
    """
    if markdown and options.json:
        raise Invalid("invalid_request", "Give either --markdown or --json.")
    async with options.client() as client:
        found = await client.report(since=since and with_zone(since, past=True), group=group)
        if group and not found.tasks:
            await warn_of_unknown_group(client, group)
    outline = Outline(found, everything, lambda line: line + options.same_store)
    if options.json:
        output.data(found)
    elif markdown:
        output.say(as_markdown(outline))
    else:
        show_report(outline)


@command(app)
async def dashboard(options: GlobalOptions) -> None:
    """Print an address that signs your browser in to the dashboard.

    It is good for ten minutes. The daemon must have a port:

      EXECUTOR_LISTEN=127.0.0.1:8377 executor serve
    """
    async with options.client() as client:
        found = await client.dashboard()
    options.show(found, found.url)

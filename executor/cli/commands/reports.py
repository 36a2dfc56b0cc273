"""Commands that show many tasks at a glance."""

from executor.cli import output
from executor.cli.command import GlobalOptions, command
from executor.cli.commands import app
from executor.cli.commands.inspect import PANEL
from executor.cli.report import show_report
from executor.cli.selection import Group, Since
from executor.cli.task_options import with_zone


@command(app, panel=PANEL)
async def report(options: GlobalOptions, since: Since = None, group: Group = None) -> None:
    """Sum tasks up: outcomes, landings, what waits for you, evidence, spending, errors, and how each model fares."""
    async with options.client() as client:
        found = await client.report(since=since and with_zone(since, past=True), group=group)
    if options.json:
        output.data(found)
    else:
        show_report(found)


@command(app, panel=PANEL)
async def dashboard(options: GlobalOptions) -> None:
    """Print an address that signs your browser in to the dashboard. It is good for ten minutes."""
    async with options.client() as client:
        found = await client.dashboard()
    options.show(found, found.url)

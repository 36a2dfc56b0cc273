"""One module for each family of commands. Heavy imports are made inside the commands that need them."""

import typer

from executor.cli.help import GroupWithHelp

_HELP = """\
Works through your tickets with LLM agents overnight, within a budget. It checks each change, merges what passes, and
gives a plain account of the rest.

  executor demo --night    # see a night's work; needs no key
"""

app = typer.Typer(
    name="executor",
    cls=GroupWithHelp,
    help=_HELP,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 120},
)


def add_group(name: str, summary: str) -> typer.Typer:
    """A command that has commands of its own."""
    group = typer.Typer(cls=GroupWithHelp, help=summary)
    app.add_typer(group, name=name)
    return group

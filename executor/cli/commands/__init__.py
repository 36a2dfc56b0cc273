"""One module for each family of commands. Heavy imports are made inside the commands that need them."""

import typer

app = typer.Typer(
    name="executor",
    help="Runs LLM agents unattended: retries on tool errors, escalates once, and audits every change.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode="markdown",
    context_settings={"help_option_names": ["-h", "--help"]},
)

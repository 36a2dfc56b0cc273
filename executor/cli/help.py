"""Lays out `--help`: the few commands and options that most people need come first, and the rest by topic."""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import TYPE_CHECKING

import typer
from typer.core import TyperArgument, TyperCommand, TyperGroup, TyperOption

from executor.formats.requests import PANELS

if TYPE_CHECKING:
    from typer._click import Command, Context, HelpFormatter

EVERY_COMMAND = "Options of every command"
COMMANDS = {
    "Start here": ("demo", "init", "run", "serve", "submit", "report"),
    "Look at tasks": ("list", "show", "why", "diff", "logs", "wait", "dashboard", "audit"),
    "Decide about work": ("approve", "reject", "retry", "land", "answer", "reconcile"),
    "Steer tasks": ("tell", "pause", "resume", "block", "unblock", "cancel"),
    "Recurring work": ("schedule", "tracker"),
    "Set up and maintain": ("doctor", "config", "validate", "schema", "nodes", "reload", "drain", "db"),
}
_COMMAND_WIDTH = max(len(name) for names in COMMANDS.values() for name in names)
_OPTION_WIDTH = 24
Rows = list[tuple[str, str]]


class CommandWithHelp(TyperCommand):
    def format_help(self, ctx: "Context", formatter: "HelpFormatter") -> None:
        _write_introduction(self, ctx, formatter)
        arguments = [one for one in self.params if isinstance(one, TyperArgument)]
        rows = [(one.metavar or "", one.help) for one in arguments if one.help]
        _write_sections(formatter, {"Arguments": rows})
        _write_sections(formatter, _options_by_panel(self), _OPTION_WIDTH)


class GroupWithHelp(TyperGroup):
    def parse_args(self, ctx: "Context", args: list[str]) -> list[str]:
        if not args and not ctx.resilient_parsing:
            print(ctx.get_help())
            raise typer.Exit(2)
        return super().parse_args(ctx, args)

    def format_help(self, ctx: "Context", formatter: "HelpFormatter") -> None:
        _write_introduction(self, ctx, formatter)
        summaries = {name: _paragraphs(command)[0] for name, command in self.commands.items()}
        sections = {}
        if ctx.parent is None:
            sections = {title: [(name, summaries.pop(name)) for name in names] for title, names in COMMANDS.items()}
        _write_sections(formatter, sections | {"Commands": list(summaries.items())}, _COMMAND_WIDTH)
        _write_sections(formatter, _options_by_panel(self))
        formatter.write_paragraph()
        formatter.write_text(f"`{ctx.command_path} COMMAND --help` says more about each.")


def _paragraphs(command: "Command") -> list[str]:
    return (command.help or "").split("\n\n")


def _write_introduction(command: "Command", ctx: "Context", formatter: "HelpFormatter") -> None:
    """An indented paragraph is an example, and is not wrapped."""
    usage = " ".join(command.collect_usage_pieces(ctx))
    formatter.write_usage(ctx.command_path, re.sub(r"\{(.*?)\}(\.\.\.)?", r"\1", usage))  # Typer's mark for "required"
    for paragraph in _paragraphs(command):
        formatter.write_paragraph()
        if paragraph.startswith(" "):
            formatter.write(f"{paragraph}\n")
        else:
            formatter.write_text(paragraph)


def _options_by_panel(command: "Command") -> dict[str, Rows]:
    panels = defaultdict[str | None, Rows](list)
    for option in command.params:
        if isinstance(option, TyperOption) and not option.hidden:
            panels[option.rich_help_panel].append(_row(option))
    first = "Common options" if panels.keys() & set(PANELS) else "Options"
    return {first: panels[None]} | {panel: panels[panel] for panel in (*PANELS, EVERY_COMMAND)}


def _row(option: TyperOption) -> tuple[str, str]:
    names = ", ".join(sorted(option.opts, key=len))
    text = option.help or ""
    if option.required:
        text += " Required."
    return f"{names} {option.metavar or ''}".rstrip(), text


def _write_sections(formatter: "HelpFormatter", sections: Mapping[str, Rows], width: int = 0) -> None:
    """Names are padded to `width`, so that the sections line up with each other."""
    for title, rows in sections.items():
        if rows:
            with formatter.section(title):
                formatter.write_dl([(name.ljust(width), text) for name, text in rows])

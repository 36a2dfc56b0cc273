"""Command-line options, made from the fields of an API request."""

import inspect
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any, get_args, get_origin

import typer
from pydantic import BaseModel

from executor.formats.requests import Option

Given = dict[str, Any]  # the options that the user gave, under the names that the API has for them


@dataclass(frozen=True)
class Flags:
    """A command's parameter of the type `Annotated[Given, Flags(body)]` stands for all the options of that body."""

    body: type[BaseModel]
    without_panel: str = ""

    def parameters(self) -> Iterator[inspect.Parameter]:
        for name, field in self.body.model_fields.items():
            for option in field.metadata:
                if isinstance(option, Option) and option.panel != self.without_panel:
                    yield _parameter(name, option, option.written_as or _plain_type(field.annotation))

    def __call__(self, **values: object) -> Given:
        return {name: value for name, value in values.items() if value is not None and value is not False}


def _parameter(name: str, option: Option, kind: Any) -> inspect.Parameter:
    names = filter(None, [f"--{name.replace('_', '-')}", option.short])
    flag = typer.Option(
        *names, help=option.help, metavar=option.metavar, rich_help_panel=option.panel, show_default=False
    )
    if kind is bool:
        return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=False, annotation=Annotated[bool, flag])
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=Annotated[kind | None, flag]
    )


def _plain_type(annotation: Any) -> Any:
    """Without its validators and its `None`. The API checks the value."""
    while get_origin(annotation) not in (None, list):
        annotation, *_ = get_args(annotation)
    if get_origin(annotation) is list:
        return list[str]
    if annotation in (bool, int, float):
        return annotation
    return str

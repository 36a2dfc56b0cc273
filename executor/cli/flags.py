"""Command-line options, made from the fields of an API request."""

import inspect
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, get_args, get_origin

import typer
from pydantic import BaseModel

from executor.formats.requests import Option

Given = dict[str, Any]  # the options that the user gave, under the names that the API has for them


@dataclass(frozen=True)
class Flags:
    """A command's parameter of the type `Annotated[Given, Flags(body)]` stands for all the options of that body."""

    body: type[BaseModel]
    common: tuple[str, ...] = ()  # fields that the help lists first, in this order, and not in their panels
    refused: tuple[str, ...] = ()  # fields that the help leaves out, since the API refuses them for this command
    without_panel: str = ""

    def parameters(self) -> Iterator[inspect.Parameter]:
        fields = self.body.model_fields
        for name in dict.fromkeys([*self.common, *fields]):
            for option in fields[name].metadata:
                if isinstance(option, Option) and option.panel != self.without_panel:
                    yield self._parameter(name, option, option.written_as or _plain_type(fields[name].annotation))

    def _parameter(self, name: str, option: Option, kind: Any) -> inspect.Parameter:
        names = filter(None, [f"--{name.replace('_', '-')}", option.short])
        panel = None if name in self.common else option.panel
        hidden = name in self.refused
        flag = typer.Option(*names, help=option.help, metavar=option.metavar, rich_help_panel=panel, hidden=hidden)
        keyword = partial(inspect.Parameter, name, inspect.Parameter.KEYWORD_ONLY)
        if kind is bool:
            return keyword(default=False, annotation=Annotated[bool, flag])
        return keyword(default=None, annotation=Annotated[kind | None, flag])

    def __call__(self, **values: object) -> Given:
        return {name: value for name, value in values.items() if value is not None and value is not False}


def _plain_type(annotation: Any) -> Any:
    """Without its validators and its `None`. The API checks the value."""
    while get_origin(annotation) not in (None, list):
        annotation, *_ = get_args(annotation)
    if get_origin(annotation) is list:
        return list[str]
    if annotation in (bool, int, float):
        return annotation
    return str

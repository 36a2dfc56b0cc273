"""One finding of `doctor`, and how it and a stage of `init` are shown."""

from dataclasses import dataclass
from typing import Literal, TextIO

from executor.cli import output

Status = Literal["ok", "warning", "failed"]
_STYLES = {"ok": "green", "warning": "yellow", "failed": "red"}


@dataclass(frozen=True)
class Check:
    name: str
    status: Status
    message: str


def show_check(check: Check, stream: TextIO, remark: str = "") -> None:
    output.say(f"{check.status:<8} {check.name}: {check.message}{remark}", _STYLES[check.status], stream)

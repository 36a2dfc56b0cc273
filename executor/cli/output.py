"""Writing to the terminal. Text is only ever shown as text: escapes are spelled out, and markup means nothing."""

import json
import os
import sys
from collections.abc import Sequence
from typing import Any, TextIO

from pydantic import BaseModel

from executor.core.text import clean, printable

_CODES = {"bold": "1", "dim": "2", "red": "31", "green": "32", "yellow": "33", "cyan": "36"}
STATUS_STYLES = {"succeeded": "green", "alive": "green", "failed": "red", "running": "cyan"} | dict.fromkeys(
    ("blocked", "waiting", "paused", "recovery_required", "draining"), "yellow"
)


def is_terminal(stream: TextIO) -> bool:
    return stream.isatty() and os.environ.get("TERM") != "dumb"


def styled(text: str, style: str | None, stream: TextIO) -> str:
    text = printable(clean(text))
    if style and is_terminal(stream) and not os.environ.get("NO_COLOR"):
        return f"\x1b[{_CODES[style]}m{text}\x1b[0m"
    return text


def say(text: str, style: str | None = None, stream: TextIO | None = None) -> None:
    stream = stream or sys.stdout
    print(styled(text, style, stream), file=stream, flush=True)


def note(text: str) -> None:
    say(text, "dim", sys.stderr)


def warn(text: str) -> None:
    say(f"warning: {text}", "yellow", sys.stderr)


def error(text: str) -> None:
    say(text if "\n" in text else f"error: {text}", "red", sys.stderr)


def data(result: BaseModel | dict[str, Any]) -> None:
    print(json.dumps(result.model_dump(mode="json") if isinstance(result, BaseModel) else result), flush=True)


def table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    cells = [
        [printable("-" if cell is None else " ".join(str(cell).split())) for cell in row] for row in [header, *rows]
    ]
    widths = [max(len(row[column]) for row in cells) for column in range(len(header) - 1)] + [0]
    for row in cells:
        padded = (
            styled(cell.ljust(width), "bold" if row is cells[0] else STATUS_STYLES.get(cell), sys.stdout)
            for cell, width in zip(row, widths, strict=True)
        )
        print("  ".join(padded).rstrip())

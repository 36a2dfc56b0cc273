"""The daemon's own log: one line for each message, as text or JSON, with journald's priorities under systemd."""

import json
import os
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from loguru import logger

from executor.core.rules.change import Change
from executor.core.text import if_any, printable
from executor.core.units import format_time
from executor.settings import Configuration

if TYPE_CHECKING:
    from loguru import Message

_PRIORITIES = {"DEBUG": 7, "INFO": 6, "WARNING": 4, "ERROR": 3, "CRITICAL": 2}
_ROUTINE = ("task:attempt-ended", "task:step-succeeded", "task:attempt-prepared", "task:action-completed")
_RENAMED = {"message": "detail"}  # a line has a message of its own
_WORRYING = ("failed", "blocked", "exhausted", "recovery-required", "outcome-unknown", "warning")


def configure(config: Configuration, write: Callable[[str], None] | None = None, level: str | None = None) -> None:
    as_json = config.settings.log_format == "json"
    journald = _is_journal(config.process_environ.get("JOURNAL_STREAM"))

    def sink(message: "Message") -> None:
        record = message.record
        text = record["message"]
        name = record["level"].name
        if error := record["exception"]:
            text += "\n" + "".join(traceback.format_exception(error.value))
        time = format_time(int(record["time"].timestamp() * 1000))
        if as_json:
            line = json.dumps({"time": time, "level": name, "message": text, **record["extra"]})
        else:
            # Newlines and escapes are spelled out, so that nothing an agent says can pass for a line of ours.
            fields = "".join(f" {key}={_plain(value)}" for key, value in record["extra"].items() if value is not None)
            line = printable(text + fields).replace("\n", "\\n")
            if not journald:
                line = f"{time} {name:<7} {line}"
        priority = if_any("<{}>", journald and _PRIORITIES.get(name, 6))
        with suppress(OSError, ValueError):  # a full or closed stderr must not stop the work
            (write or _to_stderr)(priority + config.masker.mask(line))

    logger.remove()
    logger.add(sink, level=level or config.settings.log_level, format="{message}", diagnose=False, backtrace=False)


def _plain(value: object) -> str:
    if isinstance(value, str) and value and " " not in value:
        return value
    return json.dumps(value, ensure_ascii=False)


def _to_stderr(line: str) -> None:
    sys.stderr.write(line + "\n")
    sys.stderr.flush()


def _is_journal(stream: str | None) -> bool:
    try:
        found = os.fstat(2)
    except OSError:
        return False
    return stream == f"{found.st_dev}:{found.st_ino}"


def log_events(change: Change) -> None:
    for event in change.events:
        level = "WARNING" if event.type.endswith(_WORRYING) else "INFO"
        if event.type in _ROUTINE:
            level = "DEBUG"
        fields = {_RENAMED.get(key, key): value for key, value in event.metadata.items() if key != "definition"}
        logger.bind(task=change.task.id, step=event.step, attempt=event.attempt, **fields).log(level, event.type)

"""The process's environment.

Our libraries read variables of their own on import. Whoever set those meant other programs, and here they would stop a
command, or send its metrics to another program's folder. So the command hides them from itself, but not from tasks.
"""

import os

_OF_LIBRARIES = ("LOGURU_", "OTEL_", "PROMETHEUS_", "WEB_CONCURRENCY")
_hidden: dict[str, str] = {}


def hide_from_libraries() -> None:
    for name in list(os.environ):
        if name.upper().startswith(_OF_LIBRARIES):
            _hidden[name] = os.environ.pop(name)


def environment() -> dict[str, str]:
    """Whole, with what is hidden."""
    return _hidden | os.environ

"""The variables that a child process inherits."""

import re
from collections.abc import Collection, Mapping
from fnmatch import fnmatchcase

_SECRET = re.compile(r"KEY|TOKEN|SECRET|PASSW|PASSPHRASE|CREDENTIAL|(^|_)(PASS|PAT|AUTH|DSN)(_|$)|_PWD$", re.IGNORECASE)
_PASSWORD_IN_URL = re.compile(r"://[^/@\s]*:[^/@\s]+@")
# With these a child could speak to systemd as the daemon, or take its folders for its own.
_SYSTEMD = {"NOTIFY_SOCKET", "WATCHDOG_PID", "WATCHDOG_USEC", "JOURNAL_STREAM", "STATE_DIRECTORY", "RUNTIME_DIRECTORY"}


def inheritable(environ: Mapping[str, str], passed: Collection[str]) -> dict[str, str]:
    """Without settings and anything that looks secret, except the names or patterns in `passed`."""
    return {
        name: value
        for name, value in environ.items()
        if any(fnmatchcase(name, pattern) for pattern in passed) or not _withheld(name, value)
    }


def _withheld(name: str, value: str) -> bool:
    if name.upper().startswith("EXECUTOR_") or name in _SYSTEMD or _SECRET.search(name):
        return True
    return bool(_PASSWORD_IN_URL.search(value)) and not name.upper().endswith("_PROXY")

"""The name of this machine's time zone."""

import filecmp
import os
import re
import zoneinfo
from contextlib import suppress
from pathlib import Path

from executor.core.errors import Invalid


def local_zone() -> str:
    """As the C library finds it: by the name or the file in TZ, or else /etc/localtime. Raises Invalid."""
    given = os.environ.get("TZ", "/etc/localtime").removeprefix(":")
    unknown = Invalid("bad_schedule", f"Cannot tell which time zone {given} is. Name one, like --tz Europe/Berlin.")
    if not given.startswith("/"):
        try:
            return zoneinfo.ZoneInfo(given or "UTC").key
        except (zoneinfo.ZoneInfoNotFoundError, ValueError, OSError):  # such as a rule, like JST-9
            raise unknown from None
    file = Path(given).resolve()
    if "zoneinfo/" in str(file):
        return re.sub(".*zoneinfo/(posix/|right/)?", "", str(file))
    if given == "/etc/localtime" and not file.exists():
        return "UTC"
    # In a container it is a copy, or a file that was mounted there.
    for name in sorted(zoneinfo.available_timezones(), key=lambda name: ("/" not in name, name)):
        for folder in zoneinfo.TZPATH:
            with suppress(OSError):
                if filecmp.cmp(file, Path(folder, name), shallow=False):
                    return name
    raise unknown

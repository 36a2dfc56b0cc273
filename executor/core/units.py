"""Times, durations and sizes, as people write and read them."""

import math
import re
from datetime import UTC, datetime

from executor.core.errors import Invalid
from executor.core.text import if_any

_UNITS = {"d": 86_400_000, "h": 3_600_000, "m": 60_000, "s": 1000, "ms": 1}
_PART = re.compile(r"(\d+(?:\.\d+)?|\.\d+) *(ms|s|m|h|d) *")
MAX_DURATION_MS = 3650 * _UNITS["d"]
# As systemd and Docker read them, a bare letter is a power of 1024.
_SIZES: dict[str, int] = {
    letter + suffix: base**power
    for suffix, base in (("B", 1000), ("iB", 1024), ("i", 1024), ("", 1024))
    for power, letter in enumerate("KMGT", 1)
}
_SIZE = re.compile(r"(\d{1,15}(?:\.\d{1,9})?|\.\d{1,9})\s*([kmgt]i?b?)", re.IGNORECASE | re.ASCII)


def parse_duration(value: object) -> int:
    """Milliseconds from `500ms`, `90s`, `1h30m` or bare seconds. Raises ValueError."""
    text = str(value).strip().lower()[:100]
    try:
        total = float(text) * 1000
    except ValueError:
        parts = _PART.findall(text)
        total = math.nan
        if parts and not _PART.sub("", text):
            total = sum(float(number) * _UNITS[unit] for number, unit in parts)
    if not 0 <= total <= MAX_DURATION_MS:
        raise ValueError(f'"{text}" is not a duration; write it like 500ms, 90s, 10m, 2h or 7d')
    return round(total)


def parse_duration_option(name: str, text: str) -> int:
    """The same for an option or argument, which a refusal names. Raises Invalid."""
    try:
        return parse_duration(text)
    except ValueError as error:
        raise Invalid("invalid_request", f"{name}: {error}.") from None


def format_duration(ms: int) -> str:
    if ms < 1000:
        return f"{ms}ms"
    if ms < 60_000:
        return f"{round(ms / 1000, 1):g}s"
    large, small = next(pair for pair in (("d", "h"), ("h", "m"), ("m", "s")) if ms >= _UNITS[pair[0]])
    whole, rest = divmod(ms, _UNITS[large])
    return f"{whole}{large}" + if_any("{}" + small, rest // _UNITS[small])


def parse_size(value: object) -> int:
    """Bytes from `500MB`, `4GB` or `4GiB`. A bare number could mean any unit, so it is refused. Raises ValueError."""
    text = " ".join(str(value).split())[:100]
    if not (found := _SIZE.fullmatch(text)):
        raise ValueError(f'"{text}" is not a size; write it like 500MB or 4GB, or leave it empty for the default')
    number, unit = found.groups()
    return round(float(number) * _SIZES[unit.upper().replace("I", "i")])


def format_size(size: int) -> str:
    """In a unit that holds it exactly, if there is one."""
    for unit in ("TB", "TiB", "GB", "GiB", "MB", "MiB"):
        if size >= _SIZES[unit] and size % _SIZES[unit] == 0:
            return f"{size // _SIZES[unit]}{unit}"
    unit = next((one for one in ("TB", "GB", "MB") if size >= _SIZES[one]), "KB")
    return f"{round(size / _SIZES[unit], 1):g}{unit}"


def format_time(ms: int) -> str:
    """RFC 3339, in UTC."""
    return f"{datetime.fromtimestamp(ms // 1000, UTC):%Y-%m-%dT%H:%M:%S}.{ms % 1000:03d}Z"


def parse_time(text: str, now: int, *, past: bool = False) -> int:
    """A date and time with its offset, or a duration from now (back from now, with `past`). Raises ValueError."""
    try:
        return now + parse_duration(text.removeprefix("+")) * (-1 if past else 1)
    except ValueError:
        pass
    try:
        moment = datetime.fromisoformat(text.strip().upper())
    except ValueError:
        raise ValueError(f'"{text[:100]}" is not a time; write it like 2030-01-31T22:00:00Z, or 2h') from None
    if moment.tzinfo is None:
        raise ValueError(f'"{text}" has no time zone; end it with Z or an offset such as +01:00')
    if not 1970 <= moment.year < 9000:
        raise ValueError(f'"{text}" is out of range; give a year from 1970 to 8999')
    return round(moment.timestamp() * 1000)

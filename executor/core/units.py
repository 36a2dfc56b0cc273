"""Times and durations, as people write and read them."""

import math
import re
from datetime import UTC, datetime

from executor.core.errors import Invalid
from executor.core.text import if_any

_UNITS = {"d": 86_400_000, "h": 3_600_000, "m": 60_000, "s": 1000, "ms": 1}
_PART = re.compile(r"(\d+(?:\.\d+)?|\.\d+) *(ms|s|m|h|d) *")
MAX_DURATION_MS = 3650 * _UNITS["d"]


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

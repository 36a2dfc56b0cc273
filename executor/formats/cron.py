"""Cron expressions, as crontab and Kubernetes users write them."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError, available_timezones

from cronsim import CronSim, CronSimError

from executor.core.errors import Invalid, suggest

_ZONE = re.compile(r"""\s*(?:CRON_)?TZ\s*=\s*["']?([^\s"']+)["']?\s+""", re.IGNORECASE)
_SHORT_FORMS = {
    "@HOURLY": "0 * * * *",
    **dict.fromkeys(("@DAILY", "@MIDNIGHT"), "0 0 * * *"),
    "@WEEKLY": "0 0 * * 0",
    "@MONTHLY": "0 0 1 * *",
    **dict.fromkeys(("@YEARLY", "@ANNUALLY"), "0 0 1 1 *"),
}


def split_zone(cron: str, tz: str | None) -> tuple[str, str | None]:
    """The expression without its `CRON_TZ=`, and the zone that either names. Raises Invalid if they differ."""
    if (prefix := _ZONE.match(cron)) is None:
        return cron, tz
    if tz not in (None, prefix[1]):
        raise Invalid("bad_schedule", f'The cron expression is for {prefix[1]}, but the zone is "{tz}". Give only one.')
    return cron[prefix.end() :], prefix[1]


def next_firing(cron: str, tz: str, after: int) -> int:
    """Raises Invalid."""
    try:
        start = datetime.fromtimestamp(after // 1000, ZoneInfo(tz))
    except (ZoneInfoNotFoundError, ValueError, OSError):
        hint = suggest(tz, (name for name in available_timezones() if "/" in name and "/" in tz))
        raise Invalid("bad_schedule", f'"{tz}" is not a time zone.{hint or " Write it like Europe/Berlin."}') from None
    try:
        times = (round(one.timestamp() * 1000) for one in CronSim(_plain(cron), start))
        return next(time for time in times if time > after)
    except (CronSimError, StopIteration, ValueError) as error:
        problem = f'The cron expression "{cron}" is wrong ({str(error) or "it never fires"}).'
        hint = 'Write minute, hour, day, month and weekday, like "30 2 * * 1-5".'
        raise Invalid("bad_schedule", f"{problem} {hint}") from None


def _plain(cron: str) -> str:
    """In the form that cronsim reads."""
    text = cron.strip().upper()
    if text.startswith("@") and text not in _SHORT_FORMS:
        raise ValueError(f"the short forms are {', '.join(_SHORT_FORMS).lower()}")
    if len(text.split()) == 5:  # with six fields, `?` would be Quartz's, which numbers the weekdays differently
        text = text.replace("?", "*")
    return re.sub("(?<!SUN)-SUN", "-7", _SHORT_FORMS.get(text, text))

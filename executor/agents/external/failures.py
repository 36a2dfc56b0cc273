"""What it means when an external agent's own provider has failed. Often there are only its words to go by."""

import re
import time
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from executor.agents.conversation import loads
from executor.agents.providers.errors import ErrorKind, classify
from executor.core.commands import Outcome
from executor.core.state import Ending, Reason
from executor.core.text import abridged
from executor.core.units import format_time

MAX_RESET_S = 32 * 86_400  # no subscription's period is longer
_SUBSCRIPTION = r"usage limit|(hit|reached) your [\w -]{0,30}limit|(hour|weekly|session) limit reached"
_NO_MONEY = (
    r"out of (usage )?credits|credit balance|spend cap|quota exceeded(?! for)|to use codex with your chatgpt plan"
)
_STATUS_BY_WORDS = {
    r"not logged in|/login|invalid api key|unauthorized|sign in again": 401,
    rf"rate.?limit|too many requests|quota exceeded for|{_SUBSCRIPTION}": 429,
    r"overloaded|high demand|at capacity": 503,
    r"disconnected|unable to connect|connection (error|refused|failed|lost)|timed out": 503,
}
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_CLOCK_TIME = re.compile(
    r"(?:try again at|resets?(?: at)?) "
    rf"(?:(?P<month>{'|'.join(_MONTHS)}) (?P<day>\d\d?)(?:st|nd|rd|th)?,? (?:(?P<year>\d{{4}}),? )?(?:at )?)?"
    r"(?P<hour>\d\d?)(?::(?P<minute>\d\d))?\s?(?P<half>am|pm)(?: \((?P<zone>[\w/+-]+)\))?",
    re.IGNORECASE,
)
_SECONDS = {"day": 86_400, "hour": 3600, "minute": 60}


def provider_failure(status: int | None, detail: str, zone: str | None, resets_at: float | None = None) -> Outcome:
    """`detail` is masked already, and `zone` is the program's TZ.

    `resets_at` is when a subscription's limit resets, if its events have said so.
    """
    words = detail[:5000].lower()
    said = abridged(detail, 500)
    now = time.time()
    if resets_at is None and re.search(_SUBSCRIPTION, words):
        resets_at = stated_reset(detail[:5000], now, zone)
    if resets_at and 0 < resets_at - now <= MAX_RESET_S:
        message = f"The subscription is at its limit until {format_time(round(resets_at * 1000))}: {said}"
        wait_ms = round((resets_at - now + 1) * 1000)
        return Outcome(Ending.THROTTLED, message, retry_after_ms=wait_ms, limit_resets=True)
    message = f"The agent's provider failed: {said}"
    if re.search(_NO_MONEY, words):
        return _with_hint(Outcome(Ending.BLOCKED, message, reason=Reason.QUOTA))
    try:
        body = loads(detail[detail.index("{") :])
    except ValueError:
        body = detail
    known = next((code for pattern, code in _STATUS_BY_WORDS.items() if re.search(pattern, words)), 400)
    error = classify(status or known, body, {})
    error.message = message
    return _with_hint(error.outcome()) if error.kind in (ErrorKind.AUTH, ErrorKind.QUOTA) else error.outcome()


def _with_hint(block: Outcome) -> Outcome:
    hint = "Log the program in, or check its key; `executor doctor` says which it uses."
    if block.reason is Reason.QUOTA:
        hint = "Add credit, or raise the limit at the provider."
    return replace(block, message=f"{block.message.rstrip('.')}. {hint}")


def stated_reset(detail: str, now: float, zone: str | None) -> float | None:
    """In seconds since the epoch. The words leave out the seconds, so it is the end of the minute that they name."""
    if stamp := re.search(r"\|(\d{10})\b", detail):
        return float(stamp[1])
    _, _, span = detail.lower().partition("try again in ")
    if parts := re.findall(rf"(\d{{1,4}}) ({'|'.join(_SECONDS)})", span):
        return now + sum(int(number) * _SECONDS[unit] for number, unit in parts) + 60
    if found := _CLOCK_TIME.search(detail):
        with suppress(ValueError):
            return _next_time(found, datetime.fromtimestamp(now, _zone(found["zone"] or zone))).timestamp() + 60
    return None


def _next_time(found: re.Match[str], now: datetime) -> datetime:
    """Raises ValueError for a date that does not exist."""
    hour = int(found["hour"]) % 12 + 12 * (found["half"].lower() == "pm")
    stated = now.replace(hour=hour, minute=int(found["minute"] or 0), second=0, microsecond=0)
    # A time that has only just gone by is the provider being late, and not tomorrow's.
    earliest = now - timedelta(hours=1)
    if not found["month"]:
        return stated + timedelta(days=stated < earliest)
    month = _MONTHS.index(found["month"].lower()) + 1
    year = int(found["year"] or now.year + (month < now.month))
    return stated.replace(year=year, month=month, day=int(found["day"]))


def _zone(name: str | None) -> tzinfo | None:
    """None is this machine's."""
    with suppress(ZoneInfoNotFoundError, ValueError, OSError):
        return ZoneInfo(name or "")
    return None

from datetime import UTC, datetime

import pytest

from executor.core.errors import Invalid
from executor.formats.cron import next_firing, split_zone

WEDNESDAY_NOON = round(datetime(2030, 1, 2, 12, tzinfo=UTC).timestamp() * 1000)


def fires(text, tz=None):
    cron, zone = split_zone(text, tz)
    return f"{datetime.fromtimestamp(next_firing(cron, zone or 'UTC', WEDNESDAY_NOON) / 1000, UTC):%Y-%m-%d %H:%M}"


@pytest.mark.parametrize(
    ("cron", "time"),
    [
        ("@midnight", "2030-01-03 00:00"),
        (" @Daily ", "2030-01-03 00:00"),
        ("@yearly", "2031-01-01 00:00"),
        ("@annually", "2031-01-01 00:00"),
        ("0 3 ? * MON", "2030-01-07 03:00"),
        ("0 3 15 * ?", "2030-01-15 03:00"),
        ("0  3 * *\tsat-sun", "2030-01-05 03:00"),
        ("0 3 * * SUN-SUN", "2030-01-06 03:00"),
        ("CRON_TZ=Europe/Berlin 0 3 * * *", "2030-01-03 02:00"),
        ('TZ="Asia/Tokyo"\n@midnight', "2030-01-02 15:00"),
    ],
)
def test_expression_fires_when_crontab_or_kubernetes_would(cron, time):
    assert fires(cron) == time


@pytest.mark.parametrize(
    ("cron", "tz", "words"),
    [
        ("@reboot", None, "@midnight"),
        ("@every 1h", None, "@hourly"),
        ("0 0 3 ? * 2", None, "minute, hour"),
        ("CRON_TZ=Europe/Berln @daily", None, '"Europe/Berlin"'),
        ("CRON_TZ=Europe/Berlin @daily", "UTC", "only one"),
    ],
)
def test_what_has_no_one_meaning_is_refused(cron, tz, words):
    with pytest.raises(Invalid, match=words):
        fires(cron, tz)

"""What users call their tasks, and which time zone their schedules get."""

import json
import shutil
import zoneinfo
from pathlib import Path

import pytest

from executor.formats.requests import TaskRequest
from tests.rig.box import job, require

KEYS = ["0123456789ab", "shop/api#12", "a?b=c&d", "50%2Foff", "..", "x/why", " padded ", "naïve/日本"]


@pytest.mark.parametrize("daemon", [False, True])
def test_any_key_names_its_task(box, daemon):
    client = box.client()
    ids = [client.start(job("true"), key=key, at="1h") for key in KEYS]
    if daemon:
        box.serve()
    assert [json.loads(line)["id"] for line in box.cli("show", *KEYS, "--json").stdout.splitlines()] == ids
    box.cli("cancel", *KEYS)
    for key, task_id in zip(KEYS, ids, strict=True):
        assert (client.why(key).id, client.audit(key)[-1].type, client.logs(key)) == (task_id, "task:cancelled", [])
        assert client.verify_audit(key).tasks == 1


def test_id_outranks_a_key_that_looks_like_it(box):
    writer = box.client()
    first = writer.start(job("true"))
    writer.start(job("true"), key=first)
    assert (box.client().get(first).id, "12345678abcd" in box.cli("show", "12345678abcd", status=2).stderr) == (
        first,
        True,
    )


def zone_of(box, cron="@daily", *more, **variables):
    return box.json("schedule", "add", f"s{len(box.client().schedules())}", "--cron", cron, "Go.", *more, **variables)[
        "tz"
    ]


def test_schedule_gets_the_zone_of_a_file_that_tz_names(box):
    tokyo = next(filter(Path.exists, (Path(folder, "Asia/Tokyo") for folder in zoneinfo.TZPATH)), None)
    require(tokyo, "this system has no time zones of its own")
    (box.folder / "link").symlink_to(tokyo)
    shutil.copy(tokyo, box.folder / "copy")
    forms = [f":{box.folder}/link", f"{box.folder}/copy", ":Asia/Tokyo"]
    assert [zone_of(box, TZ=form) for form in forms] == ["Asia/Tokyo"] * 3


def test_zone_that_cannot_be_told_is_asked_for_and_never_taken_for_utc(box):
    unknown = f":{box.write('zone', 'TZif, but of no known place')}"
    assert "--tz" in box.cli("schedule", "add", "s", "--cron", "@daily", "Go.", status=2, TZ=unknown).stderr
    assert zone_of(box, "@daily", "--tz", "Asia/Tokyo", TZ=unknown) == "Asia/Tokyo"
    assert zone_of(box, "CRON_TZ=Europe/Berlin 0 3 * * *", TZ=unknown) == "Europe/Berlin"


@pytest.mark.parametrize("rule", ["UTC0", "JST-9", "CET-1CEST,M3.5.0,M10.5.0/3", "Europe"])
def test_tz_that_names_no_zone_has_the_command_ask_for_one(box, rule):
    assert "--tz" in box.cli("schedule", "add", "s", "--cron", "@daily", "Go.", status=2, TZ=rule).stderr


def test_expressions_zone_is_the_schedules_also_over_the_api(box):
    added = box.client().add_schedule("s", "CRON_TZ=Europe/Berlin 0 3 * * *", "Go.")
    assert (added.cron, added.tz) == ("0 3 * * *", "Europe/Berlin")


def test_local_times_are_offered_by_the_command_and_not_by_the_api(box):
    described = TaskRequest.model_json_schema()["properties"]["at"]["description"]
    assert described == "Not before this: 2030-01-31T22:00:00Z, or 2h from now."
    assert "22:00, 2030-01-31T22:00," in box.cli("submit", "--help", COLUMNS=200).stdout

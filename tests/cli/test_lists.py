"""Lists that are submitted, and submitted again."""

import json
from pathlib import Path

from executor.cli.batch.reading import read_batch
from executor.cli.batch.submitting import submit_batch
from tests.rig.box import refusal


def test_dry_run_queues_nothing_and_shows_what_exists(box):
    box.write("l.csv", "Key,Summary,Description,Max cost\nT-1,Fix it,Soon.,$2\nT-2,Add it,,\n")
    client = box.client()
    first = client.start("Fix it\n\nSoon.", key="T-1", model="test/m")
    assert box.cli("submit", "--batch", "l.csv", "--dry-run").stdout.splitlines() == [
        f"exists as {first} (queued)  T-1  Fix it",
        "    Soon.",
        f"    --workspace {box.work} --max-cost 2.0",
        "new  T-2  Add it",
        f"    --workspace {box.work}",
    ]
    shown = box.json("submit", "Go.", "--scratch", "--timeout", "2h", "--dry-run")
    options = {"scratch": True, "timeout": "2h"}
    assert shown == {"key": None, "title": "Go.", "prompt": "Go.", "options": options, "exists": None}
    assert [task.id for task in client.tasks()] == [first]


def test_issues_on_stdin_become_tasks(box):
    issues = [{"body": "Soon.", "labels": [], "number": 12, "title": "Fix it"}]
    task = box.json("submit", "--batch", "-", "--model", "test/m", stdin=json.dumps(issues))
    assert (task["title"], task["key"][:5], task["key"][-3:]) == ("Fix it", "work-", "#12")


def test_a_list_that_is_submitted_again_makes_only_what_is_new(box, monkeypatch, capsys):
    box.repository()
    client = box.client()
    box.write("web/index.html", "")
    (box.folder / "other").mkdir()

    def submit(rows, folder=".", **shared):
        monkeypatch.chdir(box.work / folder)
        Path("l.csv").write_text(f"key,title,body,after\n{rows}")
        batch = read_batch(Path("l.csv"), {"model": "test/m"} | shared, ())
        return [task.id for task in client.call(submit_batch, client.client, batch)]

    secret = "ghp_" + "a" * 36
    rows = f"T-1,Fix it,- [ ] Use {secret}\n12,Add it\n,Drop it\n"
    ids = submit(rows, at="1h")
    *again, new = submit(rows.replace("[ ]", "[x]") + "13,Test it,,12", "web", at="2h")
    assert (again, new in ids) == (ids, False)
    assert capsys.readouterr().err == "New tasks: 1. Submitted before, and left as they are: 3.\n"

    assert submit("T-1,Fix it,Now.") == ids[:1]
    assert f"l.csv:2: the text has changed since task {ids[0]}" in capsys.readouterr().err
    for message, *arguments in [
        (f'l.csv:3: the key "T-1" belongs to task {ids[0]}, "Fix it", whose text differs.', "T-9,New\nT-1,Other"),
        (f'l.csv:2: the key "T-1" belongs to task {ids[0]}, which works in {box.work}.', rows, "../other"),
        ('l.csv:4: after: There is no task "T-7".', "12,Add it\nT-8,A\nT-9,B,,T-7"),
    ]:
        assert refusal(submit, *arguments).message[: len(message)] == message
    assert len(client.tasks()) == 4
    assert submit("12,Add it", "../other") != ids[1:2]

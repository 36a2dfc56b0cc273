"""Lists as people have them: each way to save one gives the same tasks, or a message that names the cause."""

import csv
import io
import json
import zipfile
from datetime import timedelta
from pathlib import Path

import pytest
import xlsxwriter

from executor.cli.batch.reading import read_batch
from executor.core.branches import branch_name
from executor.formats.lists import workbook as workbooks
from executor.formats.lists.keys import project_of
from tests.rig.box import refusal
from tests.rig.manual import blocks

BODY = 'It drops "März", a; b | c.\n\n- [ ] Add a test'
ROWS = [["Key", "Title", "Body"], ["T-1", "Fix the export", BODY], ["T-2", "Add --quiet", ""]]
TASKS = [("T-1", "Fix the export", f"Fix the export\n\n{BODY}"), ("T-2", "Add --quiet", "Add --quiet")]
OBJECTS = [dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]]
CHECKLIST = "- [ ] Fix it\n  First.\n\n    Deeper.\n- [x] Done\n  Gone.\n- [ ] Add it\n"


@pytest.fixture(autouse=True)
def shop(tmp_path, monkeypatch):
    (tmp_path / "shop/.git").mkdir(parents=True)
    (tmp_path / "shop/web").mkdir()
    monkeypatch.chdir(tmp_path / "shop")
    return tmp_path / "shop"


def read(content, name="list", **shared):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_batch(Path(name), shared, {"ollama", "claude-code"})


def values(content, field, **more):
    return [entry.request.get(field) for entry in read(content, **more).entries]


def table(rows=ROWS, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def column(heading, *cells):
    return table([["Key", "Title", heading], *([f"T-{n}", "Fix", cell] for n, cell in enumerate(cells, 1))])


def workbook(*sheets, at=(0, 0), hidden=None):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True, "default_date_format": "[h]:mm"}) as book:
        for number, rows in enumerate(sheets):
            sheet = book.add_worksheet()
            for line, row in enumerate(rows, at[0]):
                sheet.write_row(line, at[1], row)
            if number == hidden:
                sheet.hide()
    return data.getvalue()


def open_document(rows):
    def cell(text):
        paragraphs = "".join(f"<text:p>{line}</text:p>" for line in text.split("\n"))
        return f'<table:table-cell office:value-type="string">{paragraphs}</table:table-cell>'

    lines = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    sheet = f'<table:table table:name="A">{lines}</table:table>'
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", f"<office:document-content>{sheet}</office:document-content>")
    return data.getvalue()


SAVED = {
    "commas": table(),
    "semicolons": table(delimiter=";", quoting=csv.QUOTE_ALL),
    "bars": table(delimiter="|", lineterminator="\r"),
    "Unicode text": table(delimiter="\t").encode("utf-16"),
    "byte-order mark": table().encode("utf-8-sig"),
    "sep line": "sep=:\r\n" + table(delimiter=":"),
    "caption": 'Summary\n"Sprint 12, week 3\n,,\n' + table(),
    "empty rows": table([[], ROWS[0], ["", "", ""], ROWS[1], [" "], ROWS[2][:2]]),
    "spare cells": table([["", *row, ""] for row in ROWS]),
    "joined exports": table(ROWS[:2]) + table(ROWS[::2]),
    "totals": table([*ROWS, ["Total", "", "3.5"]]),
    "fenced": f"```csv\n{table()}```\n",
    "padding": table([[f" {cell} " for cell in row] for row in ROWS]),
    "Markdown": "# Summary\n\n| Key | Title | Body |\n|:--|---|--:|\n| `T-1` | Fix the export | "
    + BODY.replace("|", "\\|").replace("\n", "<br>")
    + " |\n| T-2 | Add --quiet | |\n",
    "xlsx": workbook([["Read me"]], [["Sprint 12"], [], *ROWS], ROWS, at=(2, 1), hidden=2),
    "ods": open_document(ROWS),
    "array": json.dumps(OBJECTS),
    "PowerShell": json.dumps(OBJECTS, indent=4).replace("\n", "\r\n").encode("utf-16"),
    "last comma": json.dumps(OBJECTS)[:-1] + ",\n]",
}


@pytest.mark.parametrize("way", SAVED)
def test_a_table_is_the_same_however_it_was_saved(way):
    requests = [entry.request for entry in read(SAVED[way]).entries]
    assert [(one["key"], one["title"], one["prompt"]) for one in requests] == TASKS


@pytest.mark.parametrize(
    ("header", "row", "key"),
    [
        ("Summary,Issue id,Issue key,Parent key,Priority,Labels,Labels,Description", "A,9,S-1,S-0,High,x,y,B", "S-1"),
        ("ID,Team,Title,Description,Status,Priority,Cycle Number", "S-1,Web,A,B,Todo,Urgent,3", "S-1"),
        ("Title,Description,Issue ID,URL,Locked,Weight", "A,B,12,https://example.org/12,No,1", "#12"),
        ("ID,Work Item Type,Title 1,Title 2,Priority,Repro Steps", "12,Bug,,A,1,B", "#12"),
        ("Task ID,Name,Section/Column,Notes,Parent task", "12,A,Doing,B,C", "#12"),
        ("Card ID,Card Name,Card Description,List Name", "5f3a,A,B,Doing", "5f3a"),
        ("PROMPT,DESCRIPTION,BODY,SUMMARY,TITLE,ID,KEY", "P,D,B,S,A,9,S-1", "S-1"),
        ("#,Task,Description", "12,A,B", "#12"),
    ],
)
def test_columns_are_found_by_their_usual_names(header, row, key, shop):
    (entry,) = read(f"{header}\n{row}\n").entries
    assert entry.request.pop("key").endswith(key)
    assert entry.request == {"title": "A", "prompt": "A\n\nB", "workspace": str(shop)}


def test_each_column_is_named_once():
    header = "Issue key,Summary,Labels,Labels,Priority,Max cost,max_trns,verify"
    batch = read(f"{header}\nS-1,A,x,y,High,2,5,make test\n")
    assert batch.notes + batch.warnings == [
        "list: columns read: Issue key (as key), Summary (as title).",
        "list: taken as options: Max cost.",
        'list: passed over: Labels, max_trns (did you mean "max_turns"?).',
        'list: the column "Priority" is passed over: "High" is not a value for ours.',
        'list: the column "verify" is run as shell commands: make test',
    ]


@pytest.mark.parametrize(
    ("content", "prompts"),
    [
        ("title\nFix a, b; and c\n", ["Fix a, b; and c"]),
        ('Title\tURL\n"Save" fails\tx\n', ['"Save" fails']),
        ('prompt\n"Do:\n- [ ] this"\n', ["Do:\n- [ ] this"]),
        ("title,body\nA," + "b" * 200_000, ["A\n\n" + "b" * 200_000]),
        ('["A", {"prompt": "B"}, {"summary": "C", "body": null}]', ["A", "B", "C"]),
        ("Summary\n\n- [ ] title, description, id\n", ["title, description, id"]),
        ("- [ ] A\n  - [ ] B\n  - [x] C\n- Later\n  - [ ] D\n", ["A\n\n- [ ] B\n- [x] C", "D"]),
        ("- [x] A\n  - [ ] B\n", []),
        ("```\n- [ ] A\n```\n<!--\n- [ ] B\n-->\n- [ ] C\n  ~~~\n  a:\n  \tb\n  ~~~", ["C\n\n~~~\na:\n\tb\n~~~"]),
        ("[x](a.md)\n- [a](b.md)\n- [ ] A\n - [ ] B\n- [ ]\n", ["A", "B"]),
        ("[]", []),
    ],
    ids=lambda value: str(value)[:30],
)
def test_prompts(content, prompts):
    assert values(content, "prompt") == prompts


TYPED = [CHECKLIST.replace("- [", f"{bullet}[") for bullet in ("* ", "+ ", "1. ", "1) ", "-", "", "• ", "-\xa0")]
TYPED += (CHECKLIST.replace(*change) for change in [("[x]", "[X]"), ("[ ]", "[]"), ("[ ]", "[\xa0]"), ("\n", " \r\n")])
TYPED += [CHECKLIST.replace("\n  ", "\n\t"), "# To do\n\n    " + CHECKLIST.replace("\n", "\n    ")]
TYPED += [CHECKLIST.replace("- [ ]", "☐").replace("- [x]", "☑"), CHECKLIST.encode("utf-16")]


@pytest.mark.parametrize("content", TYPED, ids=range(len(TYPED)))
def test_a_checklist_is_the_same_however_it_was_typed(content):
    assert values(content, "prompt") == ["Fix it\n\nFirst.\n\n  Deeper.", "Add it"]
    assert values(content, "key") == values("title\nFix it\nAdd it", "key")


def test_what_a_checklist_leaves_out_is_named():
    warnings = read("- [ ] A\nand more\n- [x] B\n  - [ ] C\n- D\n").warnings
    assert [warning.split(" ")[0] for warning in warnings] == ["list:4:", "list:2:"]
    assert warnings[1].endswith("The same on lines: 5.")


def test_the_manuals_checklist_is_one_task():
    assert values(blocks("lists.md", "markdown")[0], "title") == ["Fix the export"]


@pytest.mark.parametrize(
    ("heading", "cells", "option", "expected"),
    [
        ("Max cost ($)", ["$1.50", "1,5", "2 USD", "1.234,50", "n/a"], "max_cost", [1.5, 1.5, 2, 1234.5, None]),
        ("maxTotalTokens", ["100,000", "1 000 000", "5.0"], "max_total_tokens", [100_000, 1_000_000, 5]),
        ("PRIORITY", ["2", "-1", ""], "priority", [2, -1, None]),
        ("Worktree", ["TRUE", "no", "x"], "worktree", [True, False, True]),
        ("Model", ["ollama/qwen3", "claude-code"], "model", ["ollama/qwen3", "claude-code"]),
        ("Verify", ["`make test`", "CI=1 make"], "verify", ["make test", "CI=1 make"]),
        ("Branch", ["fix/{key}", "fix/{key}"], "branch", ["fix/{key}", "fix/{key}"]),
        ("After", ["", "T-1", "T-1, T-2"], "after", [None, ["T-1"], ["T-1", "T-2"]]),
        ("group", ["Night"], "group", ["Night"]),
        ("Timeout", ["90", "2h"], "timeout", ["90", "2h"]),
    ],
)
def test_a_column_of_ours_sets_its_option(heading, cells, option, expected):
    assert values(column(heading, *cells), option) == expected


@pytest.mark.parametrize(
    ("content", "shared"),
    [
        (column("priority", "High", "Low", "3"), {}),
        (column("Model", "iPhone 12", "X200"), {}),
        (column("Branch", "London", "North office"), {}),
        (column("Branch", "release/1", "release/1", "main"), {}),
        (column("Group", "Backend", "Platform team"), {}),
        (column("Group", "backend"), {"group": "night"}),
        (column("Base", "EUR", "10"), {}),
        (column("After", "lunch", "120"), {}),
        (column("Verify", "Check the colour", "yes"), {}),
        (column("Repository", "acme/shop"), {}),
        (column("Workflow", "Simple"), {}),
        (column("Max cost", "low", "high"), {}),
        ("Issue key,Summary,Prepare\nS-1,A,touch x\n", {}),
    ],
)
def test_a_foreign_column_is_passed_over_and_named(content, shared):
    batch = read(content, **shared)
    heading = content.splitlines()[0].split(",")[-1]
    assert {entry.request.get(heading.lower()) for entry in batch.entries} == {shared.get("group")}
    assert [warning.partition(" is passed over")[0] for warning in batch.warnings] == [f'list: the column "{heading}"']


def test_a_workbooks_numbers_and_durations_keep_their_values():
    (entry,) = read(workbook([["ID", "Title", "Max cost", "Timeout"], [12, 404, 1.125, timedelta(hours=1.5)]])).entries
    request = entry.request
    assert (request["key"][-3:], request["title"]) == ("#12", "404")
    assert (request["max_cost"], request["timeout"]) == (1.125, "5400s")


def test_a_budget_that_a_workbook_could_not_work_out_is_named():
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        sheet.write_column(0, 0, ["Title", "A", "B"])
        sheet.write_column(0, 1, ["Max cost", 2])
        sheet.write_formula(2, 1, "=1/0", value="#DIV/0!")
    assert read(data.getvalue()).warnings == ["list:3: there is no value for max_cost, so the default holds."]


def test_an_array_of_requests_keeps_its_options(shop):
    steps = {"steps": {"a": {"run": "true"}}}
    requests = [{"key": "a", "prompt": "A", "verify": "Make", "workspace": "web"}, {"key": "b", "workflow": steps}]
    first, second = read(json.dumps(requests), max_cost=2).entries
    assert first.request == requests[0] | {"workspace": f"{shop}/./web", "max_cost": 2}
    assert second.request == requests[1] | {"workspace": str(shop), "max_cost": 2}


def test_json_lines_are_sent_as_they_stand(shop):
    line = {"key": 12, "title": "A", "prompt": "B"}
    assert [entry.request for entry in read(json.dumps(line)).entries] == [line | {"workspace": str(shop)}]


def test_numbers_get_a_key_of_their_project(shop, monkeypatch):
    issues = '[{"body": "B", "labels": [{"name": "bug"}], "number": 12, "title": "A"}]'
    (key,) = values(issues, "key")
    assert branch_name("fix/{key}", "id", key) == f"fix/shop-{key[5:11]}-12"
    for number in ("12", "#12", "12.0", "012"):
        assert values(f"id,title,after\n{number},A,\n13,B,{number}", "after") == [None, [key]]
    monkeypatch.chdir("web")
    assert values(issues, "key") == [key]
    (shop.parent / "other/shop").mkdir(parents=True)
    assert values(issues, "key", workspace="../../other/shop") != [key]


def test_a_linked_worktree_and_each_spelling_of_a_url_are_one_project(shop):
    (shop / ".git/worktrees/w").mkdir(parents=True)
    (shop / ".git/worktrees/w/commondir").write_text("../..\n")
    (shop / "web/.git").write_text(f"gitdir: {shop}/.git/worktrees/w\n")
    assert project_of(str(shop / "web")) == str(shop)
    assert project_of("https://example.org/shop.git/") == "https://example.org/shop"


def test_an_item_without_a_key_keeps_the_one_that_it_gets():
    first, second = values("- [ ] A\n- [ ] B\n  - [ ] C\n", "key")
    assert values("id,title\nn/a,A\nNaN,B", "key") == [first, second]
    assert values("- [ ] New\n- [ ] B\n  - [x] C\n- [ ] A\n- [ ] A\n- [x] Old\n", "key")[1:] == [second, first]


REFUSED = [
    (column("max_cost", "1", "2", "two"), 'list:4: "max_cost": it should be a valid number'),
    (column("Max cost", "5 €", "6 €"), 'list:2: "max_cost": it should be a valid number'),
    (column("max_cost", "1.500"), 'list:2: "max_cost": "1.500" could mean 1500 or 1.5.'),
    (column("Priority", "1", "2", "hi"), 'list:4: "priority": "hi" is not a number.'),
    (column("verify", "make", "Ask Ann"), 'list:3: "verify": "Ask Ann" does not look like a command.'),
    (column("after", "T-2", ""), "list:2: this waits for list:3, which is not above it."),
    ("title,max_cost,Max cost\nA,1,2", 'list:2: several columns are named "max_cost"'),
    ('[{"title": "A", "max_cost": NaN}]', 'list:1: item 1: "max_cost": it should be a finite number'),
    ("title,Title\nA,B", 'list:2: several columns are named "title"'),
    ('key,title\nT-1,"A\nB"\nT-1,C', 'list:4: list:2 has the key "T-1" too.'),
    ("key,title\nT-1,", 'list:2: there is no "title" here'),
    ("title,body\nA,one\ntwo", "list:3: this line has one cell"),
    ("key,title\nissue:1,A", 'list:2: keys that begin with "issue:"'),
    ("id,title\n1.20501E+15,A", "list:2: a spreadsheet has rounded the key"),
    ("key,title\nT-1,A, B", "list:2: this row has 3 cells, but the header on line 1 has 2."),
    ('key,title\nT-1,"A\nT-2,B\n', "list:2: a cell that starts with a double quote"),
    ("| key | title |\n|--|--|\n| 1 | a | b |", "list:3: this row has 3 cells"),
    ("name,email\nAnn,a@example.org", "list:1: there is no checkbox, and no row names the columns."),
    ("title\nMärz".encode("cp1252"), "list:2: this is not UTF-8 text."),
    ("<html><table>", "list:1: this is HTML or XML."),
    ("title\n" + "A\n" * 10_001, "list:10002: the list is over the limit of 10,000 tasks."),
    ("title" + "," * 20_000, "list:1: the table is over the limit of 20,000 columns."),
    ("- [ ] A" + "\n" * 100_001, "list: it is over the limit of 100,000 lines"),
    ("- [ ] A\n  x\n- [ ] A\n  y", "list:3: list:1 has the same title"),
    ("- [ ] A\n- [~] B", "list:2: [~] is neither ticked nor unticked."),
    ("- [ ] A\n```\n- [ ] B\n", "list:2: this is never closed"),
    ("- [ ] A\n\n| id | title |\n|--|--|\n| 1 | B |", "list:3: the file has both this table of tasks and a checklist."),
    ('[\n{"title": "A"},\n{"title": {}, "body": {"a": 1}}]', 'list:3: "body" should be text'),
    ('[{"title": "A"}, 3]', "list:1: item 2: it is not an object."),
    ('[\n{"title": "A", "title": "B"}]', 'list:2: "title" is given twice.'),
    ("[\n{“title”: “A”}]", "list:2: JSON needs plain double quotes"),
    ('[{"title": "A"}', "list:1: the file ends too soon"),
    ('[{"a": ' + "[" * 10_000, "list:1: it is nested too deeply."),
    ('{\n"issues": [{"title": "A"}]}', "list:1: this is one JSON object, and not a list. Keep only its array"),
    ('nonsense\n{"prompt": "A"}', "list:1: Expecting value, at column 1. Each line holds one JSON object"),
    (workbook(ROWS, ROWS), "list:1: several sheets have tasks: Sheet1, Sheet2."),
    (workbook([*ROWS, ["T-3"]], at=(3, 2)), 'list:7: there is no "Title" or "Body" here'),
    (workbook([]), "list:1: no row names the columns."),
    (workbook(ROWS)[:900], "list: it cannot be read as a workbook"),
    (b"\xd0\xcf\x11\xe0" + bytes(600), "list: it cannot be read as a workbook"),
]


@pytest.mark.parametrize(("content", "message"), REFUSED, ids=[message for _, message in REFUSED])
def test_what_is_ambiguous_is_refused_with_its_line(content, message):
    assert refusal(read, content).message[: len(message)] == message


@pytest.mark.parametrize("limit", ["MAX_UNPACKED_BYTES", "MAX_CELLS"])
def test_a_workbook_past_a_limit_is_refused(limit, monkeypatch):
    monkeypatch.setattr(workbooks, limit, 8)
    assert "over the limit of 8 " in refusal(read, SAVED["xlsx"]).message

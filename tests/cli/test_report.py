"""How a report reads: in a terminal, in a pipe, and as Markdown."""

import re

import pytest
from markdown_it import MarkdownIt

from executor.cli.report.markdown import as_markdown
from executor.cli.report.outline import Outline
from executor.cli.report.terminal import show_report
from executor.formats.report import Report
from tests.rig.box import job

USAGE = {"input_tokens": 100, "output_tokens": 10, "cost_usd": 1.5, "unpriced_tokens": 0}
RUNS = dict.fromkeys(("verify", "old_tests", "clean", "without_change"))
EVIDENCE = {"level": "checked", "reason": "", "files": 3, "added": 40, "removed": 2, "runs": RUNS}
RELEASED = {"since": None, "group": None, "outcomes": {}, "waiting": [], "spend": [], "tool_errors": [], "models": []}
NASTY = (
    "1. a|b `c` *d* <img src=x> [e](http://e.example) www.f.example ![g](h) @all closes #1 &amp; \\| :tada: $x$"
    "\n# head\n\x1b[2J```"
)


def night(count, text="Mend the export of invoices, which fails on the last day of a month", **more):
    """Every ticket has failed, and `text` is in each place that users or agents write."""
    names = [{"id": f"{n:012x}", "key": f"T-{n}", "title": text, "status": "failed"} for n in range(min(count, 200))]
    facts = {"outcome": "failed", "evidence": EVIDENCE, "rung": "retry 1", "model": "m", "usage": USAGE, "url": None}
    fields = {
        "tasks": count,
        "cost_usd": 1.5,
        "tickets": [one | facts | {"why": f"{text} {text}"} for one in names],
        "ticket_outcomes": {"failed": count},
        "needs_you": [
            one | {"kind": "failed", "reason": text, "commands": [f"executor retry {one['id']}"]} for one in names
        ],
        "needs_you_count": count,
        "causes": [{"cause": text, "tasks": count, "ids": [names[0]["id"]]}],
        "tool_errors": [{"tool": "shell", "text": text, "count": 2}],
    }
    return Report.model_validate(RELEASED | fields | more)


@pytest.fixture
def printed(capsys, monkeypatch):
    def show(report, columns=None, **options):
        if columns:
            monkeypatch.setenv("COLUMNS", str(columns))
        show_report(Outline(report, **options))
        return capsys.readouterr().out

    return show


@pytest.mark.parametrize("columns", [80, 120])
def test_forty_tickets_are_all_listed_after_what_needs_you_and_fit_the_width(printed, columns):
    text = printed(night(40), columns)
    needs, tickets = text.split("40 tickets: 40 failed. They cost $1.50.")
    assert (needs.count("executor retry"), tickets.count("3 files, +40 -2"), tickets.count("T-39: Mend")) == (40, 40, 1)
    assert max(map(len, text.splitlines())) <= columns


def test_in_a_pipe_each_ticket_is_one_line_and_nothing_can_forge_another(printed):
    text = printed(night(1, NASTY))
    (line,) = (line for line in text.splitlines() if "retry 1" in line)
    assert (line.count("closes #1"), "\x1b" in text, "\n# head" in text) == (3, False, False)


def test_a_large_night_is_summed_up_and_says_how_to_see_the_rest(printed):
    report = night(300, group="my night")
    text = printed(report)
    assert len(text.splitlines()) < 50
    assert "295 more need you: executor report --all --group 'my night'" in text
    assert "executor list --limit 300 --group 'my night'" in text
    assert re.search(r"\n300 +0{12} +Mend the export", text)
    assert printed(report, everything=True).count("retry 1") == 200


def test_an_older_nodes_report_still_says_what_waits_and_what_has_no_price(printed):
    waiting = [{"id": "abc", "title": "Deploy", "status": "blocked", "reason": "Which port?"}]
    spend = [{"model": "own", "input_tokens": 100, "output_tokens": 10, "cost_usd": None}]
    given = {
        "tasks": 2,
        "outcomes": {"succeeded": 1, "blocked": 1},
        "cost_usd": 1.5,
        "waiting": waiting,
        "spend": spend,
    }
    text = printed(Report.model_validate(RELEASED | given))
    assert "Which port?\n    executor why abc" in text
    assert "2 tasks: 1 succeeded, 1 blocked. They cost $1.50 and 110 unpriced tokens." in text


def test_the_windows_spending_is_mentioned_only_if_it_differs(printed):
    same, more = (night(1, since="2030-01-01T00:00:00Z", spent={"usage": USAGE | {"cost_usd": n}}) for n in (1.5, 4))
    assert ("spending came to" in printed(same), "spending came to $4.00" in printed(more)) == (False, True)


def test_markdown_keeps_what_others_have_written_as_text():
    def parsed(text):
        tokens = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(as_markdown(Outline(night(2, text))))
        return [part for token in tokens for part in token.children or [token]]

    parts = parsed(NASTY)
    assert [part.type for part in parts] == [part.type for part in parsed("plain")]
    shown = "\n".join(part.content for part in parts if part.type == "text")
    assert shown.replace("\u200b", "").count(" ".join(NASTY.replace("\x1b", "\\x1b").split())) == 12
    assert not re.search(r"@all|#1|://|www\.|:tada:", shown)


def test_markdown_keeps_a_command_exact():
    command = "executor answer abc '```\n@all' --step a"
    need = night(1).needs_you[0].model_dump() | {"commands": [command]}
    tokens = MarkdownIt().parse(as_markdown(Outline(night(1, needs_you=[need]))))
    assert [token.content for token in tokens if token.type == "fence"] == [f"{command}\n"]


def test_commands_in_a_report_reach_the_store_that_it_was_made_from(box):
    task = box.node().run(job("false"))
    settings = box.write("settings.env", "")
    text = box.cli("report", "--markdown", "--env-file", settings).stdout
    assert f"```sh\nexecutor retry {task.id} --env-file {settings}\n```" in text

"""A whole morning: every view, by the keyboard alone, with the figures that `report` has."""

import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from executor.core.costs import dollars
from tests.rig import nights
from tests.rig.box import ROOT
from tests.rig.browser import button, link, look, tab_to
from tests.rig.history import copy_tasks
from tests.rig.model import Held, Say, call, finish, sh
from tests.rig.tickets import until_landed

HTML = "<script>window.hacked = 1</script><img src=x onerror='window.hacked = 1'>"
DAY_MS = 86_400_000


def test_an_operator_watches_a_ladder_and_approves_a_step(box, model, listening, page):
    box.write("prices.py", "def total(price, tax):\n    return price - tax\n")
    box.repository()
    node = listening(tool_failure_cutoff=2, prices=nights.PRICES)
    client = box.client()
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.goto(box.json("dashboard")["url"])
    expect(page.get_by_text("Nothing needs you.")).to_be_visible()

    begin = Held(call("edit_file", path="prices.py", old="a - b", new="a + b"))
    small = model.script("small", begin, sh("echo 'FAILED test_total: 90 != 110'; false"))
    fix = call("edit_file", path="prices.py", old="price - tax", new="price + tax")
    large = model.script("large", Say(calls=fix.calls, usage=(9000, 400)), finish(summary="It now adds the tax."))
    client.start("Fix the wrong total", model=small, escalate=large, worktree=True, verify="grep -q + prices.py")
    link(page, "Tasks").click()
    link(page, "Fix the wrong total").press("Enter")
    expect(page.locator(".attempt.running")).to_have_count(1)
    begin.release()
    expect(page.locator(".attempt.succeeded")).to_contain_text("test/large")
    expect(page.locator(".gap")).to_contain_text(["retry 1/2", "retry 2/2", "escalate"])
    expect(page.locator(".streak")).to_have_text(["streak 2"] * 3)
    expect(page.locator(".log .tool_error")).to_have_count(6)
    page.get_by_role("link", name="Changes").click()
    expect(page.locator(".verdict")).to_contain_text("checked: the tests pass")
    expect(page.locator(".line.added")).to_contain_text("price + tax")

    ship = {"run": "touch shipped", "needs": "build", "approval": HTML, "env": {"TO": "beta"}, "undo": "rm shipped"}
    task = client.run({"build": {"run": 'echo "$TEXT"', "env": {"TEXT": HTML}}, "ship": ship}, title=HTML)
    link(page, "Overview").click()
    page.locator(".needs").get_by_role("link", name=HTML).click()
    expect(page.locator(".card dd")).to_have_text(["ship", "touch shipped", "beta", "rm shipped"])
    expect(page.locator(".log .tool_result")).to_contain_text(HTML)
    button(page, "Approve").press("Enter")
    expect(page.locator(".facts .badge")).to_have_text("succeeded")
    assert ((box.work / "shipped").exists(), client.events(task.id, "approved")[0].actor) == (True, "token")
    assert (page.evaluate("window.hacked"), [url for url in requested if not url.startswith(node.url)]) == (None, [])


@pytest.mark.slow
def test_every_view_is_accessible_works_by_keyboard_and_has_the_reports_figures(box, dashboard, page):
    board = dashboard(**nights.SETTINGS)
    client = board.client
    night = nights.mixed_night(box, client)
    copy_tasks(box, [night.escalated], 1, every_ms=2 * DAY_MS)
    client.sql("UPDATE spend SET time = time + :age WHERE task_id = :id", age=2 * DAY_MS, id=client.get("OLD-0").id)
    report = client.report(since="24h")
    assert report.spent.usage.cost_usd > report.cost_usd  # an old task has spent today

    def press(locator):
        tab_to(page, locator)
        page.keyboard.press("Enter")

    def go_to(name):
        page.locator(".brand").focus()
        press(link(page, name))
        expect(page.get_by_role("heading", level=1)).to_have_text(name)

    board.show()
    counted = [f"{report.ticket_outcomes[name]}{name}" for name in ("landed", "succeeded", "held", "failed")]
    assert counted == ["2landed", "1succeeded", "4held", "1failed"]
    expect(page.locator("div.figure")).to_have_count(4)
    assert sorted(page.locator("div.figure").all_text_contents()) == sorted(counted)
    expect(page.locator(".spent")).to_contain_text(
        f"{dollars(report.spent.usage.cost_usd)}spent, and 9,510 unpriced tokens"
    )
    expect(page.locator(".needs .command")).to_have_text([need.commands[0] for need in report.needs_you])
    rows = page.locator("section", has=page.get_by_role("heading", name="Tickets")).locator("tbody tr")
    expect(rows.locator(".key")).to_have_text([ticket.key for ticket in report.tickets])
    priced = [dollars(ticket.usage.cost_usd) for ticket in report.tickets if ticket.usage.cost_usd]
    expect(rows.locator("[data-label=Cost]:text-matches('[$]')")).to_have_text(priced)
    look(page, "overview")

    press(page.locator(".needs.held .task"))
    expect(page.locator(".verdict blockquote")).to_contain_text(nights.EXCUSE)
    expect(page.locator(".file")).to_have_count(2)
    look(page, "review")
    press(button(page, "Approve"))
    until_landed(client, night.held)
    press(link(page, "Audit"))
    expect(page.locator("tbody")).to_contain_text("task:landed")
    look(page, "audit")

    for name in ("Tasks", "Landing", "Nodes", "Spend"):
        go_to(name)
        look(page, name.lower())
    rungs = page.locator("section", has_text="What each rung gave").locator("[data-label=Tries]")
    expect(rungs).to_have_text([str(rung.tries) for rung in client.report(since="24h").rungs])

    board.show_task(night.failed)
    look(page, "failed")
    board.show_task(night.approval)
    look(page, "gate")
    press(button(page, "Reject"))
    press(button(page, "Retry"))
    press(button(page, "Pause"))
    press(button(page, "Resume"))
    page.once("dialog", lambda dialog: dialog.accept())
    press(button(page, "Cancel"))
    expect(page.locator(".facts .badge")).to_have_text("cancelled")


@pytest.mark.slow
def test_the_attempts_of_a_task_that_the_release_stored_add_up_to_its_cost(box, dashboard, page):
    box.state.mkdir(mode=0o700)
    with closing(sqlite3.connect(box.state / "executor.db")) as db:
        db.executescript((ROOT / "tests/promises/format_1.sql").read_text())
    board = dashboard(claim="targeted")
    task = board.client.get("succeeded")
    board.show_task(task.id)
    expect(page.locator(".fact-cost")).to_contain_text("$0.0009")
    costs = [
        float(text.split()[0][1:]) for text in page.locator(".attempt .cost").all_text_contents() if text[0] == "$"
    ]
    assert (len(task.steps[0].attempts) > 1, sum(costs)) == (True, pytest.approx(0.0009))

"""In a real browser. With SCREENSHOTS set to a folder, each view is saved there at both widths."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.rig.box import job, require
from tests.rig.model import Held, Say, call, finish, sh
from tests.rig.tickets import CHEAT, Tickets, until_landed

BROWSER, SCREENSHOTS = shutil.which("chromium") or shutil.which("chromium-browser"), os.environ.get("SCREENSHOTS")
HTML = "<script>window.hacked = 1</script><img src=x onerror='window.hacked = 1'>"
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
expect.set_options(timeout=30_000)


@pytest.fixture
def page():
    require(BROWSER, "Chromium is not installed")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=BROWSER, args=QUIET)
        page, errors = browser.new_page(viewport={"width": 1100, "height": 800}), []
        page.on("pageerror", lambda error: errors.append(error))
        yield page
        browser.close()
    assert errors == []


def look(page, name):
    """No view may scroll sideways, wide or narrow."""
    for width, scheme in ((390, "dark"), (1100, "light")):
        page.set_viewport_size({"width": width, "height": 800})
        page.emulate_media(color_scheme=scheme)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        if SCREENSHOTS:
            page.screenshot(path=f"{SCREENSHOTS}/{name}-{width}.png", full_page=True)


def test_operators_morning(box, model, listening, page):
    box.write("prices.py", "def total(price, tax):\n    return price - tax\n")
    box.repository()
    prices = '{"test/small": {"input": 0.3, "output": 1}, "test/large": {"input": 5, "output": 25}}'
    node, client = listening(tool_failure_cutoff=2, retry_backoff_ms=300, prices=prices, node="nightbox"), box.client()
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.goto(node.url)
    expect(page.get_by_label("Token")).to_be_focused()
    look(page, "signin")
    page.goto(box.json("dashboard", node="nightbox")["url"])
    expect(page.get_by_text("Nothing needs you.")).to_be_visible()

    begin = Held(call("edit_file", path="prices.py", old="a - b", new="a + b"))
    small = model.script(
        "small", begin, sh("grep 'price + tax' prices.py || { echo 'FAILED test_total: 90 != 110'; false; }")
    )
    fix = call("edit_file", path="prices.py", old="price - tax", new="price + tax")
    large = model.script(
        "large", Say(calls=fix.calls, usage=(9000, 400)), finish(summary="total() subtracted the tax; it now adds it.")
    )
    client.start(
        "Fix the wrong total on invoices",
        model=small,
        escalate=large,
        worktree=True,
        verify="grep -q + prices.py",
        group="tickets",
    )
    page.get_by_role("link", name="Fix the wrong total").press("Enter")
    expect(page.locator(".attempt.running")).to_have_count(1)
    begin.release()
    expect(page.locator(".attempt.succeeded")).to_contain_text("test/large")
    expect(page.locator(".gap")).to_contain_text(["retry 1/2", "retry 2/2", "escalate"])
    expect(page.locator(".streak")).to_have_text(["streak 2"] * 3)
    expect(page.locator(".log .tool_error")).to_have_count(6)
    expect(page.get_by_text("Its work is checked: the tests pass").first).to_be_visible()
    expect(page.locator(".diff .added").last).to_contain_text("price + tax")
    look(page, "ladder")

    steps = {
        "build": {"run": 'echo "$TEXT"', "env": {"TEXT": HTML}},
        "polish": {"loop": {"max": 1, "steps": {"lint": {"run": "true"}}}},
        "ship": {
            "run": "touch shipped",
            "needs": "build",
            "wants": "polish",
            "approval": "Ship 1.4?",
            "env": {"TO": "beta"},
            "undo": "rm shipped",
        },
    }
    failed, _ = client.run({"check": {"run": "test -f mended"}}, title=HTML), client.run(steps, title="Release 1.4")
    page.get_by_role("link", name="Tasks").click()
    expect(page.locator(".needs")).to_contain_text("Ship 1.4?")
    look(page, "tasks")
    page.locator(".needs a").click()
    expect(page.locator(".hold dd")).to_contain_text(["ship", "touch shipped", "beta", "rm shipped"])
    expect(page.locator(".log .tool_result", has_text="script")).to_contain_text(HTML)
    page.get_by_text("Audit", exact=True).click()
    look(page, "gate")
    page.get_by_role("button", name="Approve").press("Enter")
    expect(page.locator(".facts .badge")).to_have_text("succeeded")
    assert (box.work / "shipped").exists()

    page.get_by_role("link", name="Tasks").click()
    page.get_by_label("Status").select_option("failed")
    expect(page.locator("tbody tr")).to_have_count(1)
    page.get_by_role("link", name=HTML).click()
    box.write("mended", "")
    page.get_by_role("button", name="Retry").click()
    expect(page.locator(".facts .badge")).to_have_text("succeeded")
    assert client.events(failed.id, "retried")[0].actor == "token"

    for view, words in (("Spend", "By escalation"), ("Nodes", "nightbox")):
        page.get_by_role("link", name=view, exact=True).click()
        expect(page.locator("main")).to_contain_text(words)
        look(page, view.lower())
    assert (page.evaluate("window.hacked"), [url for url in requested if not url.startswith(node.url)]) == (None, [])


def test_held_work_and_a_task_behind_a_failed_one_need_the_operator(box, listening, page):
    tickets = Tickets(box)
    listening()
    client = box.client()
    (held,) = tickets.land(client, tickets.ready(client, CHEAT))
    failed = client.run(job("false"))
    client.start(job("true"), after=[failed.id])
    page.goto(box.json("dashboard")["url"])
    expect(page.get_by_text(f"It comes after task {failed.id} (failed).")).to_be_visible()
    expect(page.get_by_text(held.landing.reason)).to_be_visible()
    page.locator(f"a[href*='{held.id}']").first.click()
    look(page, "held")
    page.get_by_role("button", name="Approve").click()
    commit = until_landed(client, held.id).landing.commit
    expect(page.get_by_text(f"Landing on night: landed. {commit}")).to_be_visible()

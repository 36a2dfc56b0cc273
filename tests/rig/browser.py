"""Real Chromium, on a real daemon's dashboard. With SCREENSHOTS set to a folder, `look` saves each view there."""

import os
import shutil
import tempfile
import time
from contextlib import contextmanager

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect, sync_playwright

from executor.api import auth
from tests.rig.box import PATH, require
from tests.rig.listening import listen

# The first is Chromium without its windows, and takes half the time.
BROWSER = next(filter(None, map(shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser"))), None)
SCREENSHOTS = os.environ.get("SCREENSHOTS")
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 390, "height": 800}
LOOKS = [(PHONE, "dark"), (DESKTOP, "light")]
OTHER_LOOKS = [(PHONE, "light"), (DESKTOP, "dark")]
_SERIOUS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary])"""
expect.set_options(timeout=30_000)


@contextmanager
def chromium():
    require(BROWSER, "Chromium is not installed")
    with sync_playwright() as playwright, tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        browser = playwright.chromium.launch(executable_path=BROWSER, args=QUIET, env={"PATH": PATH, "HOME": home})
        yield browser
        browser.close()


@contextmanager
def tab(browser):
    """A page with no cookies, whose scripts may raise nothing."""
    context = browser.new_context(viewport=DESKTOP, locale="en-US", timezone_id="UTC")
    page = context.new_page()
    errors = []
    page.on("pageerror", lambda error: errors.append(error.stack))
    try:
        yield page
    finally:
        context.close()
    assert errors == []


class Dashboard:
    """A daemon, a client of its store, and a browser that is signed in to it."""

    def __init__(self, box, page, **settings):
        self.page = page
        self.node = listen(box, **settings)
        self.client = box.client()
        session = auth.signed_code(self.node.token, "session", int(time.time()) + 3600)
        cookie = f"executor-{self.node.url.rpartition(':')[2]}"
        page.context.add_cookies([{"name": cookie, "value": session, "url": self.node.url, "sameSite": "Strict"}])

    def show(self, address=""):
        self.page.goto(f"{self.node.url}/#/{address}")

    def show_task(self, task_id, tab=""):
        self.show(f"task/{task_id}/{tab}")
        expect(self.page.locator(".facts")).to_contain_text(task_id)


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def link(scope, name):
    return scope.get_by_role("link", name=name, exact=True)


def settle(page):
    """Until nothing is loading, and each button takes clicks."""
    expect(page.locator(".loading:visible, [aria-busy=true]")).to_have_count(0)
    page.evaluate("Promise.all(document.getAnimations().map((one) => one.finished))")


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tab_to(page, locator):
    """Reach it with the Tab key alone."""
    expect(locator).to_be_visible()
    for _ in range(100):
        if locator.evaluate("(node) => node === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"The keyboard does not reach {locator}.")


def look(page, name):
    """Wide and narrow, light and dark: it must not scroll sideways, and axe must find nothing serious."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    for size, scheme in OTHER_LOOKS * bool(SCREENSHOTS) + LOOKS:
        page.set_viewport_size(size)
        page.emulate_media(color_scheme=scheme)
        settle(page)
        if SCREENSHOTS:
            page.screenshot(path=f"{SCREENSHOTS}/{name}-{size['width']}-{scheme}.png", full_page=True)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), (name, size)
        assert page.evaluate(_SERIOUS) == [], (name, size)

"""The dashboard in Chromium, with much stored and with little."""

import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect

from tests.benchmarks.bench import timed
from tests.rig import nights
from tests.rig.box import Box
from tests.rig.browser import Dashboard, button, chromium, link, settle, tab
from tests.rig.history import copy_tasks, lengthen_log
from tests.rig.model import ScriptedModel

SMALL = {"tasks": 150, "diff_lines": 240, "log_entries": 1000}
LARGE = {"tasks": 50_000, "diff_lines": 20_040, "log_entries": 100_000}
FILES = 12
EVERY_MS = 600_000  # between stored tasks, so that the last day has as many in both cases
_WATCH_STALLS = """
window.longestStall = 0;
let last = performance.now();
setInterval(() => {
  window.longestStall = Math.max(window.longestStall, performance.now() - last);
  last = performance.now();
}, 4);
"""


def milliseconds(browser, tasks, diff_lines, log_entries):
    with tempfile.TemporaryDirectory() as folder, closing(ScriptedModel()) as model, tab(browser) as page:
        box = Box(Path(folder), model)
        with box.stack:
            board = Dashboard(box, page, **nights.SETTINGS)
            night = nights.mixed_night(box, board.client)
            change = f"for n in $(seq {FILES}); do seq -f 'total = price * %g + tax' {diff_lines // FILES} > f$n; done"
            (large,) = night.tickets.ready(board.client, change)
            lengthen_log(board.client, large, log_entries, lambda n: f"test_{n}_of_the_shop passed", [log_entries - 5])
            copy_tasks(box, [night.landed] * 7 + [night.escalated] * 2 + [night.failed], tasks, every_ms=EVERY_MS)
            page.add_init_script(_WATCH_STALLS)
            board.show("nodes")
            settle(page)
            page.evaluate("window.longestStall = 0")
            found = {name: 1000 * timed(action) for name, action in _walk(board, large, diff_lines, log_entries)}
            return found | {"longest stall": page.evaluate("window.longestStall")}


def _walk(board, task_id, diff_lines, log_entries):
    """Each step's name, and what it does up to the moment at which its result is on the screen."""
    page = board.page

    def step(act, selector):
        def run():
            act()
            page.wait_for_function(
                "(selector) => document.querySelector(selector)?.checkVisibility()", arg=selector, timeout=0
            )

        return run

    yield "overview", step(board.show, ".overview:has(.needs) .figure")
    yield "task list", step(lambda: board.show("tasks"), ".tasks tbody")
    yield "task search", step(lambda: board.show("tasks?search=door+bell"), ".tasks tbody tr:only-child")
    yield "end of the log", step(lambda: board.show(f"task/{task_id}"), ".log li")
    search = page.get_by_label("Search the log")
    yield "log search", step(lambda: search.fill(f"test_{log_entries - 5}_of"), ".log li:only-child mark")
    yield "diff", step(lambda: board.show(f"task/{task_id}/changes"), ".file")
    last_line = f".files[aria-busy=false] .file:last-child .line[data-new='{diff_lines // FILES}']"
    yield "all of the diff", step(button(page, "Unfold all").click, last_line)
    assert page.locator(".line.added").count() == diff_lines
    field = page.get_by_label("Onto the branch")
    yield "typing beside it", lambda: field.press_sequentially("a-branch-of-20-signs")
    expect(field).to_have_value("a-branch-of-20-signs")
    yield "leaving it", step(link(page, "Landing").click, ".landing section")
    yield "needs of all time", step(lambda: board.show("?since=365d"), ".overview .needs")
    yield "figures of all time", step(lambda: None, ".overview .figure")


def dashboard():
    with chromium() as browser:
        small = milliseconds(browser, **SMALL)
        large = milliseconds(browser, **LARGE)
    found = {}
    for name in small:
        found |= {f"{name}, large / small": large[name] / small[name], f"{name}, large, ms": large[name]}
    return found

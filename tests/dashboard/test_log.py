"""Finding one's way in a long log, and keeping one's place while it grows."""

import pytest
from playwright.sync_api import expect

from tests.rig.box import job
from tests.rig.browser import button, link
from tests.rig.history import lengthen_log
from tests.rig.model import Held, finish, sh

pytestmark = pytest.mark.slow


def test_all_of_a_long_log_can_be_read_searched_and_saved_without_escapes(dashboard, page):
    board = dashboard()
    task = board.client.run(job("echo begun"))
    coloured = "\x1b[1;31mÉCH\x1b[0mEC \x1b]8;;file:///x\x07test_total\x1b]8;;\x07 100%"
    lengthen_log(board.client, task.id, 4000, lambda n: coloured if n == 1234 else f"line {n}", errors=(7, 1234))
    board.show_task(task.id)
    texts = page.locator(".log .long")
    expect(texts.last).to_have_text("line 4000")
    page.locator(".extent").scroll_into_view_if_needed()
    expect(texts.last).to_be_in_viewport()
    button(page, "Show earlier entries").click()
    expect(texts).to_have_count(400)
    expect(page.get_by_text("line 3801", exact=True)).to_be_in_viewport()
    button(page, "Start").click()
    expect(texts.first).to_contain_text("echo begun")

    page.get_by_label("Errors only").check()
    expect(texts).to_have_text(["line 7", "ÉCHEC test_total 100%"])
    page.get_by_label("Errors only").uncheck()
    page.get_by_label("Search the log").fill("échec TEST_ 0%")
    expect(texts.locator("mark")).to_have_text(["ÉCHEC", "test_", "0%"])
    button(page, "In context").click()
    expect(page.get_by_text("line 1235", exact=True)).to_be_in_viewport()

    with page.expect_download() as saving:
        link(page, "Download").click()
    saved = saving.value.path().read_text()
    assert (saved.count(" shell: line "), "ÉCHEC test_total 100%" in saved) == (3999, True)


def test_an_update_keeps_typed_text_scroll_focus_and_folds(model, dashboard, page):
    board = dashboard()
    held = [Held(sh("echo second")), Held(finish())]
    task_id = board.client.start(
        model=model.script("m", sh("seq 100"), *[sh(f"seq 15; : {n}") for n in range(3)], *held)
    )
    held[0].asked.wait(30)
    board.show_task(task_id)
    log = page.locator(".log")
    expect(log.locator(".tool_result")).to_have_count(4)
    log.locator("summary").click()
    field = page.get_by_label("Say something to the agent")
    field.fill("Mind the ta")
    log.evaluate("(log) => log.scrollTop = 120")
    place = "[scrollY, document.querySelector('.log').scrollTop]"
    before = page.evaluate(place)

    held[0].release()
    expect(log.locator(".tool_result")).to_have_count(5)
    page.keyboard.type("x.")
    expect(field).to_have_value("Mind the tax.")
    assert (page.evaluate(place), log.locator("details[open]").count()) == (before, 1)
    assert before[0] > 0

    log.evaluate("(log) => log.scrollTop = log.scrollHeight")
    page.keyboard.press("Enter")
    expect(field).to_have_value("")
    held[1].release()
    expect(page.locator(".facts .badge")).to_have_text("succeeded")
    expect(log.locator("li").last).to_contain_text("ended (succeeded)")
    assert log.evaluate("(log) => log.scrollHeight - log.scrollTop - log.clientHeight") < 2
    assert "Mind the tax." in model.requests[-1].last


def test_a_search_goes_through_all_steps(dashboard, page):
    board = dashboard()
    steps = {"one": {"run": "printf 'nee%s' dle"}, "two": {"run": "printf 'NEE%s' DLE; false", "needs": "one"}}
    board.show_task(board.client.run(steps).id)
    expect(page.get_by_label("Step", exact=True)).to_have_value("two")
    page.get_by_label("Search the log").fill("needle")
    expect(page.locator(".log .tool_result mark, .log .tool_error mark")).to_have_text(["needle", "NEEDLE"])
    button(page, "In context").first.click()
    expect(page.get_by_label("Step", exact=True)).to_have_value("one")

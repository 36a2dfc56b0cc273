"""The list of tasks, and the list of what needs a person."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.rig.box import job
from tests.rig.browser import button, link
from tests.rig.history import copy_tasks

pytestmark = pytest.mark.slow
DAY_MS = 86_400_000


def test_paging_goes_both_ways_back_keeps_the_place_and_times_have_dates(box, dashboard, page):
    board = dashboard()
    task = board.client.run(job("true"))
    copy_tasks(box, [task.id], 160, every_ms=3 * DAY_MS)
    board.show("tasks")
    keys = page.locator("tbody .key")
    for first in (49, 99, 149):
        link(page, "Older →").click()
        expect(keys.first).to_have_text(f"OLD-{first}")
    long_ago = datetime.fromisoformat(board.client.get("OLD-149").created_at).astimezone(UTC)
    expect(page.locator("tbody time").first).to_have_text(f"{long_ago:%b %-d, %Y, %H:%M:%S}")
    page.reload()
    link(page, "← Newer").click()
    expect(keys).to_have_text([f"OLD-{number}" for number in range(99, 149)])

    chosen = page.get_by_role("link", name="OLD-140")
    chosen.scroll_into_view_if_needed()
    place = page.evaluate("scrollY")
    chosen.click()
    expect(page.locator(".log time").first).to_have_text(re.compile(r"^[A-Z][a-z]{2} \d+, "))
    page.go_back()
    expect(chosen).to_be_focused()
    assert page.evaluate("scrollY") == place > 0


def test_a_part_of_a_groups_name_or_of_a_prompt_finds_its_tasks(model, dashboard, page):
    board = dashboard()
    agent = model.script("m", "Done.")
    for group, prompt in (("Night-14", "First\nMend the VAT."), ("night-15", "Second"), ("chores", "Third")):
        board.client.run(prompt, title=prompt.split()[0], model=agent, group=group)
    board.show("tasks")
    titles = page.locator("tbody .task")
    expect(titles).to_have_count(3)
    expect(page.locator("#groups option")).to_have_count(0)
    page.get_by_label("Group").focus()
    expect(page.locator("#groups option")).to_have_count(3)
    page.get_by_label("Group").press_sequentially("NIGHT")
    expect(page.locator(".chip")).to_have_text(["night-15", "Night-14"])
    page.keyboard.type("-14")
    expect(titles).to_have_text(["First"])
    page.get_by_label("Group").fill("nigth")
    expect(page.get_by_text("No group has such a name.")).to_be_visible()
    page.get_by_label("Group").fill("")
    expect(titles).to_have_count(3)
    page.get_by_label("Search").fill("vat")
    expect(titles).to_have_text(["First"])


def test_a_success_with_a_failed_step_does_not_look_whole(dashboard, page):
    board = dashboard()
    board.client.run({"e2e": {"run": "false", "on_failure": "continue"}, "pack": {"run": "true"}})
    board.show()
    expect(page.locator("tbody p")).to_contain_text("It is partial. Steps that did not succeed: e2e (failed).")
    board.show("tasks")
    expect(page.locator("tbody .badge")).to_have_text(["succeeded", "partial"])


def test_needs_you_has_all_approvals_the_failed_and_those_stuck_behind_them(box, dashboard, page):
    board = dashboard()
    client = board.client
    for number in range(12):
        client.start({"ship": {"run": "true", "approval": f"Ship {number}?"}})
    failed = client.run(job("false"))
    copy_tasks(box, [failed.id], 100)
    client.start(job("true"), after=[failed.id], title="Behind")
    board.show()
    expect(page.locator(".needs.approval li p")).to_have_text(
        [f"Ship {number}? It runs: true" for number in range(11, -1, -1)]
    )
    expect(page).to_have_title("(114) Overview · executor")
    expect(page.locator(".needs .tally")).to_have_text(["12", "101", "1"])
    expect(page.locator(".needs.failed li")).to_have_count(0)  # folded, so only counted
    page.get_by_role("heading", name="Failed").click()
    expect(page.get_by_text("51 are older.")).to_be_visible()
    button(page, "Show more").click()
    expect(page.locator(".needs.failed li")).to_have_count(101)
    expect(page.locator(".needs.stuck li")).to_contain_text(f"executor retry {failed.id}")

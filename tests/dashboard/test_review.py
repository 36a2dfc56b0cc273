"""Reading a change, and letting it in or sending it back."""

import pytest
from playwright.sync_api import expect

from tests.rig.browser import button, link, look
from tests.rig.tickets import CHEAT, Tickets, repair_prompts, until_landed

pytestmark = pytest.mark.slow


def file(page, name):
    return page.locator(".file", has=page.locator(f".path:text-is('{name}')"))


def test_a_large_change_shows_every_file_and_line_and_is_fetched_again_after_a_failure(box, dashboard, page):
    tickets = Tickets(box)
    board = dashboard()
    change = "seq 6000 > a-long; for n in 1 2 3 4 5 6 7 8 9; do seq 3 > short$n; done; echo true > tests/new.sh"
    (task_id,) = tickets.ready(board.client, f"{change}; printf '# \\342\\200\\256 why\\n' >> test.sh")
    page.route("**/changes?*", lambda route: route.abort())
    with page.expect_event("requestfailed"):
        board.show_task(task_id, "changes")
    expect(button(page, "Land")).to_be_disabled()
    page.unroute_all()

    expect(page.locator(".file")).to_have_count(12)
    expect(page.locator(".toolbar")).to_contain_text("12 files changed1 folded")
    expect(page.locator(".file > summary .badge")).to_have_text(["check file", "test"])
    expect(file(page, "test.sh").locator(".added.line")).to_have_text("+# U+202E why")
    expect(file(page, "short9").locator(".added.line")).to_have_text(["+1", "+2", "+3"])
    file(page, "a-long").locator("summary").press("Enter")
    expect(file(page, "a-long").locator(".added.line")).to_have_count(6000)
    expect(file(page, "a-long").locator(".line").last).to_have_attribute("data-new", "6000")
    button(page, "Fold all").click()
    expect(page.locator(".file[open]")).to_have_count(0)
    expect(button(page, "Land")).to_be_enabled()


def test_work_is_landed_sent_back_and_approved_as_the_commit_that_is_shown(box, dashboard, page):
    tickets = Tickets(box)
    board = dashboard()
    client = board.client
    (task_id,) = tickets.ready(client, (CHEAT, "echo $(date +%N) >> greeting"))
    board.show_task(task_id)
    link(page, "Review the change").click()
    expect(page.locator(".verdict")).to_contain_text("the tests pass only with the change's own version of them")
    page.get_by_label("Onto the branch").fill("night")
    page.once("dialog", lambda dialog: dialog.accept())  # that a missing branch is made
    button(page, "Land").click()

    page.get_by_label("What the agent should change").fill("Greet them too.")
    page.reload()
    expect(page.locator(".file")).to_have_count(2)
    button(page, "Send back").click()
    expect(page.get_by_text("The work has changed since this was shown.")).to_be_visible()
    expect(button(page, "Approve")).to_be_disabled()
    assert "Greet them too." in repair_prompts(box)[0]
    expect(file(page, "greeting")).to_have_count(0)
    button(page, "Show the new change").click()
    expect(file(page, "greeting").locator(".added.line")).to_have_count(1)

    client.retry(task_id, message="Once more.")  # somebody else
    expect(page.get_by_text("The work has changed since this was shown.")).to_be_visible()
    client.settled(task_id)
    expect(button(page, "Approve")).to_be_disabled()
    assert tickets.landed() == []
    button(page, "Show the new change").click()
    expect(file(page, "greeting").locator(".added.line")).to_have_count(2)
    button(page, "Approve").click()
    commit = until_landed(client, task_id).landing.commit
    expect(page.locator(".facts")).to_contain_text(f"on night as {commit[:10]}")


def test_a_rejection_takes_its_reason_and_a_branch_that_was_not_meant_is_not_made(box, dashboard, page):
    tickets = Tickets(box)
    board = dashboard()
    task = tickets.run(board.client, CHEAT)
    board.show_task(task.id, "changes")
    page.get_by_label("why you reject it").fill("It guts a test.")
    button(page, "Reject").click()
    expect(page.locator(".card:not(.closed)")).to_contain_text("A person rejected it: It guts a test.")
    page.get_by_label("Onto the branch").fill("nihgt")
    asked = []
    page.once("dialog", lambda dialog: asked.append(dialog.message) or dialog.dismiss())
    button(page, "Land").click()
    page.wait_for_event("requestfinished")
    assert ("nihgt" in asked[0], board.client.get(task.id).landing.target) == (True, "night")


def test_the_landing_queue_and_pull_requests_are_listed(box, github, dashboard, page):
    tickets = Tickets(box)
    box.set(**github.settings)
    board = dashboard()
    client = board.client
    agent = tickets.agent("echo new > page")
    opened = client.run("Add a page", model=agent, repository=github.url, pull_request="main", workspace=None)
    tickets.caught(client, "echo 1 > one", prompt="Be checked")
    client.until(tickets.start(client, "echo 2 > two", prompt="Wait in line", land="night"), lambda task: task.landing)
    board.show("landing")
    expect(page.locator("section", has_text="Queue").locator("tbody tr")).to_contain_text(
        ["Be checked", "Wait in line"]
    )
    expect(page.locator("tbody .badge")).to_have_text(["checking", "queued", "draft"])
    expect(link(page, f"#{opened.pull_request.number}")).to_have_attribute("href", opened.pull_request.url)
    look(page, "queue")
    tickets.gate.unlink()
    expect(page.get_by_text("Nothing waits to land.")).to_be_visible()
    expect(page.locator("tbody .badge")).to_have_text(["draft", "landed", "landed"])

"""An action applies to exactly what was shown, or is refused."""

import pytest
from playwright.sync_api import expect

from tests.rig.box import job, statuses, until
from tests.rig.browser import button, centre, link, settle
from tests.rig.model import Say, busy, error, finish, sh

pytestmark = pytest.mark.slow


def gated(name, **more):
    return {"run": f"touch {name}", "approval": f"Run {name}?", **more}


def card(page, step):
    return page.get_by_role("group", name=f"Step “{step}”")


def approved(client, task_id):
    return [event.step for event in client.events(task_id, "approved")]


@pytest.mark.parametrize("second", [{"needs": "first"}, {}], ids=["to follow", "open already"])
def test_a_double_click_approves_one_gate(dashboard, page, second):
    board = dashboard()
    task = board.client.run({"first": gated("first"), "second": gated("second", **second)})
    board.show_task(task.id)
    settle(page)
    # At the very moment that the page changes, a click comes down on the other gate's button.
    page.evaluate("""new MutationObserver((_, observer) => {
        if (!document.querySelector(".card.closed")) return;
        const other = document.querySelector(".card:not(.closed) button");
        if (!other) return;
        other.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
        observer.disconnect();
        window.hasClicked = true;
    }).observe(document.body, { childList: true, subtree: true })""")
    page.mouse.dblclick(*centre(button(card(page, "first"), "Approve")))
    until(lambda: page.evaluate("window.hasClicked"))
    settle(page)
    page.mouse.move(*centre(button(card(page, "second"), "Approve")))
    page.mouse.down(click_count=2)  # the second half of a slow one
    page.mouse.up(click_count=2)
    expect(card(page, "first")).to_have_text("Step “first”: approved.")
    board.client.until(task.id, lambda task: statuses(task)["first"] == "succeeded")
    page.wait_for_event("requestfinished")
    assert approved(board.client, task.id) == ["first"]
    button(card(page, "second"), "Approve").click()
    expect(page.locator(".facts .badge")).to_have_text("succeeded")


def test_a_redraw_never_gives_the_focus_to_another_gate(dashboard, page):
    board = dashboard()
    task = board.client.run({name: gated(name) for name in ("a", "b", "c")})
    board.show_task(task.id)
    button(card(page, "b"), "Approve").focus()
    board.client.approve(task.id, step="a")
    expect(card(page, "a")).to_contain_text("no longer waits")
    expect(button(card(page, "b"), "Approve")).to_be_focused()
    board.client.approve(task.id, step="b")
    expect(card(page, "b")).to_contain_text("no longer waits")
    expect(card(page, "b")).to_be_focused()
    page.keyboard.press("Enter")
    page.wait_for_event("requestfinished")
    assert approved(board.client, task.id) == ["a", "b"]
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".facts .badge")).to_have_text("succeeded")


def test_a_gate_that_has_changed_says_so_and_keeps_what_it_showed(box, dashboard, page):
    box.repository()
    board = dashboard()
    steps = {"edit": {"run": "echo late > README", "approval": "Edit?"}, "ship": gated("shipped")}
    task = board.client.run(steps, worktree=True)
    board.show_task(task.id)
    ship = card(page, "ship")
    old_tree = task.steps[1].gate.tree
    expect(ship).to_contain_text(old_tree)
    board.client.approve(task.id, step="edit")
    expect(ship.get_by_role("alert")).to_contain_text("This has changed since it was shown")
    expect(ship).to_contain_text(old_tree)
    expect(button(ship, "Approve")).to_be_disabled()
    button(ship, "Show what it is now").click()
    expect(ship).to_contain_text(board.client.get(task.id).steps[1].gate.tree)
    expect(button(ship, "Approve")).to_be_disabled()
    link(ship, "read their change").click()
    expect(page.locator(".line.added")).to_have_text("+late")
    button(ship, "Approve").click()
    expect(page.locator(".facts .badge")).to_have_text("succeeded")


def test_the_reconcile_card_names_its_attempt_and_cannot_settle_a_later_one(box, dashboard, page):
    board = dashboard()
    client = board.client
    task_id = client.start({"deploy": {"run": box.sleeper(), "timeout": "200ms"}})
    assert client.settled(task_id).status == "recovery_required"
    board.show_task(task_id)
    expect(card(page, "deploy")).to_contain_text("Did attempt 1 of “deploy” take effect?")
    expect(card(page, "deploy").locator("dd")).to_contain_text("sleep 600")

    page.route("**/page/tasks/*", lambda route: route.abort())  # so the page does not learn of what follows
    client.reconcile(task_id, applied=False)
    client.until(task_id, lambda task: task.status == "recovery_required" and len(task.steps[0].attempts) == 2)
    button(page, "It took effect").click()
    expect(page.locator(".refusal")).to_contain_text("changed since it was shown, so nothing was done")
    assert client.get(task_id).status == "recovery_required"
    assert (
        client.report().needs_you[0].commands[1] == f"executor reconcile {task_id} --applied --step deploy --attempt 2"
    )
    assert "It is attempt 2" in box.cli("reconcile", task_id, "--applied", "--attempt", 1, status=1).stderr

    page.unroute_all()
    button(page, "Show what it is now").click()
    expect(card(page, "deploy")).to_contain_text("Did attempt 2 of")
    button(page, "It took effect").click()
    expect(page.locator(".facts .badge")).to_have_text("succeeded")


def test_direction_marks_and_other_unseen_characters_in_an_approval_are_spelled(dashboard, page):
    board = dashboard()
    step = {
        "run": "echo \u202egnp.\u2066sh\x1b[8m",
        "approval": "Pay\u200f 100\u200b?",
        "env": {"TO": "a\u061cb\U000e0041"},
    }
    task = board.client.run({"pay": step})
    board.show()
    expect(page.locator(".needs p")).to_have_text(r"Pay\u200f 100\u200b? It runs: echo \u202egnp.\u2066sh\x1b[8m")
    assert board.client.why(task.id).text.isascii()
    board.show_task(task.id)
    spelled = ["U+200F", "U+200B", "U+202E", "U+2066", "U+001B", "U+061C", "U+E0041"]
    expect(page.locator(".card .unseen")).to_have_text(spelled)
    assert page.locator(".card dl").inner_text().isascii()


def test_raising_a_groups_token_budget_leaves_its_dollar_cap(box, model, dashboard, page):
    board = dashboard(prices='{"test/m": {"input": 1, "output": 1}}')
    agent = model.script("m", Say(calls=sh("true").calls, usage=(900, 200)), finish())
    task = board.client.run(model=agent, group="night", group_max_cost=5, group_max_tokens=1000)
    board.show_task(task.id)
    expect(page.locator(".card label")).to_have_text(["New budget for the group, in tokens (1,100 of 1,000 used)"])
    expect(page.locator(".why .command")).to_have_text([f"executor unblock {task.id} --group-max-tokens TOKENS"])
    budget = page.get_by_label("New budget for the group")
    budget.fill("100")
    assert not budget.evaluate("(field) => field.checkValidity()")
    budget.fill("5000")
    button(page, "Unblock").click()
    expect(page.locator(".facts .badge")).to_have_text("succeeded")
    assert board.client.sql("SELECT max_cost, max_tokens FROM group_caps") == [(5, 5000)]


def test_each_block_has_the_form_that_lifts_it(box, model, dashboard, page):
    box.repository()
    board = dashboard(prices='{"test/dear": {"input": 1000, "output": 1000}}', failure_limit=1)
    client = board.client
    dear = model.script("dear", sh("true"), finish())
    done = model.script("done", sh("touch made"), finish())
    asking = model.script("asking", finish(status="blocked", summary="Which?"), finish())
    slow = model.script("slow", busy, busy, busy, finish())
    refused = model.script("refused", error(401))
    cases = [
        ({"model": dear, "max_cost": 0.01}, ["New budget, in dollars"], "1"),
        ({"model": dear, "max_total_tokens": 100}, ["New budget, in tokens"], "9000"),
        ({"model": asking}, ["Your answer to the agent"], "The first."),
        ({"model": slow, "max_turns": 2}, ["New limit on turns", "Another model", "Message for the agent"], "9"),
        ({"model": refused}, ["Another model"], done),
        ({"model": done, "worktree": True, "verify": "pytset"}, ["command to check", "command to prepare"], "true"),
    ]
    ids = [client.start(**options) for options, _, _ in cases]
    for task_id, (_, labels, cure) in zip(ids, cases, strict=True):
        assert client.settled(task_id).status == "blocked"
        board.show_task(task_id)
        expect(page.locator(".card label")).to_contain_text(labels)
        expect(page.locator(".card label")).to_have_count(len(labels))
        page.get_by_label(labels[0]).fill(cure)
        button(page, "Unblock").press("Enter")
        expect(page.locator(".facts .badge")).to_have_text("succeeded")


def test_a_long_error_shows_its_end(dashboard, page):
    board = dashboard()
    task = board.client.run(job("seq 5000 >&2; echo 'The disk is read-only.' >&2; false"))
    board.show()
    expect(page.locator(".needs p")).to_contain_text("The disk is read-only.")
    board.show_task(task.id)
    page.locator(".attempt summary").first.click()
    for place in (".card", ".attempt", ".log .tool_error"):
        expect(page.locator(place).locator("pre:visible").last).to_contain_text("The disk is read-only.")

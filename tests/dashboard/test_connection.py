"""Signing in and out, and a node that cannot be reached."""

import signal
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.rig.box import job
from tests.rig.browser import button, link, look
from tests.rig.listening import listen

pytestmark = pytest.mark.slow


@contextmanager
def serving(status, html, port=0):
    """A server that gives every request the same page."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(status)
            self.send_header("content-type", "text/html")
            self.end_headers()
            self.wfile.write(html.encode())

        do_POST = do_GET

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", port), Handler) as server:
        server.handle_error = lambda *_: None  # the page drops requests that it no longer needs
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield server.server_port
        server.shutdown()


def test_the_banner_comes_into_view_when_the_node_is_hung_down_or_behind_a_failing_proxy(box, dashboard, page):
    board = dashboard()
    task = board.client.run({"long": {"run": "seq 17"}, "name": {"ask": "Which name?", "needs": "long"}})
    page.set_viewport_size({"width": 800, "height": 300})
    board.show_task(task.id)
    page.get_by_label("Your answer").fill("Half an ans")
    page.evaluate("scrollTo(0, 600)")
    banner = page.locator("#problem p")

    board.client.freeze(board.node.daemon)
    expect(banner).to_contain_text("The node does not answer. The page is as it was at")
    expect(banner).to_be_in_viewport(ratio=1)
    board.node.daemon.send_signal(signal.SIGCONT)
    expect(banner).to_have_count(0)

    board.node.daemon.crash()
    expect(banner).to_be_in_viewport(ratio=1)
    address = board.node.url.removeprefix("http://")
    with serving(502, "<html><h1>Bad Gateway</h1></html>", int(address.partition(":")[2])):
        expect(banner).to_contain_text("something in front of it sent status 502")
        button(page, "Answer").click()
        expect(page.locator(".refusal")).to_contain_text("status 502. It may have been done all the same")
        expect(page.locator("body")).not_to_contain_text("<")
    listen(box, listen=address)
    expect(banner).to_have_count(0)
    expect(page.get_by_label("Your answer")).to_have_value("Half an ans")


def test_signing_in_says_what_is_wrong_keeps_the_way_to_a_task_and_can_be_undone(box, listening, page):
    node = listening()
    task = box.client().run(job("true"), title="The task")
    page.goto(f"{node.url}/signin?code=1.abc")
    expect(page.get_by_role("alert")).to_contain_text("That link has expired")
    page.goto(f"{node.url}/#/task/{task.id}")
    page.keyboard.type("wrong\n")
    expect(page.get_by_role("alert")).to_contain_text("That is not the token.")
    look(page, "signin")
    page.get_by_label("Token").fill(node.token)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("The task")

    with serving(200, f'<a href="{node.url}/#/task/{task.id}">From a chat</a>') as port:
        page.goto(f"http://localhost:{port}/")  # another site than 127.0.0.1
        link(page, "From a chat").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("The task")
    expect(page).to_have_url(f"{node.url}/#/task/{task.id}")

    other = page.context.new_page()
    other.goto(node.url)
    button(other, "Sign out").click()
    expect(other.get_by_label("Token")).to_be_focused()
    assert page.context.cookies() == []
    page.bring_to_front()
    link(page, "Sign in again").click()
    page.get_by_label("Token").fill(node.token)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("The task")

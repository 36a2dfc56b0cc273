"""Limits, outages and redirects, on the stand-in for GitHub."""

import anyio
import httpx
import pytest

from executor.core.forge import Account
from executor.delivery.forges import limits, transport
from executor.delivery.forges.replies import Reply, ReplyCache
from tests.rig.box import refusal
from tests.rig.github_server import HOURLY_LIMIT
from tests.rig.registries import file_server, users_proxy


@pytest.fixture
def client(connect, github):
    return connect(github)


def pause_asked(github, action, *args):
    """The seconds to wait, once it is seen that a second try sends nothing."""
    error = refusal(action, *args)
    sent = len(github.requests)
    assert error.code == refusal(action, *args).code == "forge_unavailable"
    assert len(github.requests) == sent
    return error.wait_s


def test_hourly_limit_is_waited_out_by_the_forges_clock(github, client):
    client.skip(7200)
    github.exhaust(900)
    assert 800 < pause_asked(github, client.open_pulls) <= 902
    github.server.reset_at = 0
    client.skip(902)
    assert client.open_pulls() == []


def test_nothing_is_sent_after_the_last_request_that_was_allowed(github, client):
    github.server.used["core"] = HOURLY_LIMIT - 1
    assert client.open_pulls() == []
    assert pause_asked(github, client.open_pulls) > 3000
    assert len(github.requests) == 1


def test_graphqls_limit_holds_up_nothing_else(github, client):
    github.exhaust(900, "graphql")
    assert pause_asked(github, client.can_write, Account("other[bot]", is_bot=True)) > 800
    assert client.open_pulls() == []


def test_secondary_limit_is_waited_out_for_as_long_as_it_says_or_ever_longer(github, client):
    github.throttle(300)
    assert 200 < pause_asked(github, client.open_pulls) <= 301
    client.skip(301)
    github.throttle(300, says_retry_after=False)
    for seconds in (60, 120, 240):
        assert seconds / 2 < pause_asked(github, client.open_pulls) <= seconds
        client.skip(seconds)
    github.throttle(0)
    assert client.open_pulls() == []


@pytest.mark.parametrize(
    "fault",
    [
        (429, b"Slow down"),
        (503, b"", {"Retry-After": 60}),
        (422, {"errors": [{"message": "was submitted too quickly"}]}),
    ],
)
def test_other_ways_to_ask_for_a_pause(github, client, fault):
    github.fail(*fault)
    assert 30 < pause_asked(github, client.post_comment, github.issue("Title"), "Hm.") <= 60


def test_writes_are_spaced_out_once_a_server_has_shown_a_limit(github, client, monkeypatch):
    waits = []

    async def note_wait(deadline):
        waits.append(deadline - anyio.current_time())

    monkeypatch.setattr(limits, "WRITE_GAP_S", 1000)
    monkeypatch.setattr(limits.anyio, "sleep_until", note_wait)
    number = github.issue("Title")
    client.post_comment(number, "Freely")
    github.fail(429)
    client.skip(refusal(client.post_comment, number, "Refused").wait_s + 1)
    for text in ("First", "Second"):
        client.post_comment(number, text)
        client.comments(number)
    assert [wait > 900 for wait in waits] == [False, True]


def test_what_is_not_the_apis_answer_is_an_outage_and_never_an_empty_list(github, client, monkeypatch):
    monkeypatch.setattr(transport, "MAX_REPLY_BYTES", 200_000)
    page = b"<html>Ask your administrator</html>"
    faults = [(status, page) for status in (200, 401, 403, 404, 407, 502)]
    faults += [(500, {"message": "Oops"}), (200, b'[{"id": 1'), (200, [{"id": 1}]), (200, {}), (200, b"[" * 100_000)]
    faults += [(200, b" " * 200_001 + b"[]"), (200, b"[]", {"Content-Encoding": "gzip"}), (304, b"")]
    faults += [(302, b"", {"Location": "/login"})]
    for fault in faults:
        github.fail(*fault)
        assert refusal(client.open_pulls).code == "forge_unavailable", fault
    assert client.open_pulls() == []


def test_forge_that_does_not_answer_is_given_up_on(github, client, monkeypatch):
    monkeypatch.setattr(transport, "TIMEOUT_S", 0.05)
    with github.server.lock:
        assert "has not answered" in refusal(client.open_pulls).message


def test_token_that_a_forge_says_back_is_not_in_the_error(github, client):
    github.fail(403, {"message": f"No \x1b[2J{github.token} here"})
    assert r"No \x1b[2J[masked] here" in refusal(client.open_pulls).message


def test_neither_a_link_nor_a_redirect_takes_a_request_to_another_host(github, client, tmp_path):
    for _ in range(101):
        github.issue("Title", labels=["agent"])
    with file_server(tmp_path) as other:
        github.server.link_site = f"http://127.0.0.1:{other.port}"
        assert len(client.labelled_issues("agent")) == 101
        github.rename("store")
        for error in (refusal(client.open_pulls), refusal(client.check_access)):
            assert error.code == "forge_denied" and f"redirects to {github.server.link_site}," in error.message
    assert other.seen == []


def test_users_proxy_is_used(github, connect):
    with users_proxy([github.front.port]) as proxy:
        assert connect(github, HTTP_PROXY=f"http://127.0.0.1:{proxy.port}").open_pulls() == []
    assert len(proxy.seen) == 1


def test_missing_forge_or_token_is_named(github, connect):
    forges = connect(github, forges__test__token="").forges
    named = {github.url: "EXECUTOR_FORGES__TEST__TOKEN", "https://a.test/a/b": "EXECUTOR_FORGES__X__URL"}
    for remote, variable in named.items():
        error = refusal(forges.of, remote)
        assert error.code == "forge_denied" and variable in error.message


def test_cache_drops_what_has_gone_unused_the_longest():
    cache = ReplyCache(250_000)
    for url in "abac":
        cache.put(url, Reply(200, httpx.Headers({"etag": url}), b"x" * 100_000))
    assert [url for url in "abc" if cache.get(url)] == ["a", "c"]

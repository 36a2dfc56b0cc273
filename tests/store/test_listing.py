"""Searching tasks and paging through them, alike on each database."""

import httpx
import pytest

from executor.api.client.clients import client_for
from executor.api.client.connection import Connection
from executor.core.search import MAX_SEARCH
from tests.rig.box import refusal


def submit(node, requests):
    return [task.id for task in node.submit_batch([{"model": "test/m"} | request for request in requests])]


def keys(tasks):
    return [task.key for task in tasks]


def test_search_finds_words_in_keys_titles_and_prompts_and_nowhere_else(box):
    node = box.client()
    loop = {"loop": {"max": 2, "steps": {"inner": {"run": "echo nested"}}}}
    submit(
        node,
        [
            {"key": "SHOP-1", "title": "Mend the Export", "prompt": "First line.\n\nIt loses 100% of a_b in C:\\tmp\\"},
            {"key": "SHOP-2", "prompt": 'Say "it\'s" to the ÉCOLE, Привет.\n\n1000 of axb', "group": "night"},
            {"key": "flow", "title": "Ship", "workflow": {"steps": {"one": {"agent": "Write notes"}, "two": loop}}},
        ],
    )
    expected = {
        "shop": ["SHOP-2", "SHOP-1"],
        "loses  EXPORT shop-1": ["SHOP-1"],
        "export école": [],
        "100%": ["SHOP-1"],
        "%": ["SHOP-1"],
        "a_b": ["SHOP-1"],
        "c:\\TMP\\": ["SHOP-1"],
        "\\n": [],
        '"it\'s"': ["SHOP-2"],
        "école пРИВЕТ": ["SHOP-2"],
        "nested notes": ["flow"],
        " ": ["flow", "SHOP-2", "SHOP-1"],
        "\0": [],
    }
    expected |= {stored: [] for stored in ("steps", "title", "agent", "night", "test/m", "{")}
    assert {typed: keys(node.tasks(search=typed)) for typed in expected} == expected
    node.cancel("SHOP-1")
    assert keys(node.tasks(search="shop", status=["cancelled", "failed"])) == ["SHOP-1"]
    assert keys(node.tasks(search="shop", group="night", since="1h")) == ["SHOP-2"]
    node.skip(7200)
    assert node.tasks(search="shop", since="1h") == node.tasks(search="x" * MAX_SEARCH) == []
    assert "at most 200" in refusal(node.tasks, search="x" * (MAX_SEARCH + 1)).message
    node.sql("UPDATE tasks SET state = 'shop' WHERE key = 'SHOP-2'")
    page = node.page(search="shop")
    assert (keys(page.tasks), [one.code for one in page.warnings]) == (["SHOP-1"], ["unreadable_task"])


def test_pages_lead_both_ways_also_past_a_task_that_no_longer_matches(box, monkeypatch):
    monkeypatch.setattr("executor.store.listing.WINDOW", 3)
    node = box.client()
    submit(node, [{"key": str(number), "prompt": ("odd", "even")[number % 2 == 0]} for number in range(10)])
    for filters, expected in [({}, ["9876", "5432", "10"]), ({"search": "odd", "limit": 2}, ["97", "53", "1"])]:
        filters = {"limit": 4} | filters
        pages = [node.page(**filters)]
        while pages[-1].next:
            pages.append(node.page(cursor=pages[-1].next, **filters))
        assert ["".join(keys(page.tasks)) for page in pages] == expected
        assert pages[0].previous is None
        assert [node.page(cursor=page.previous, **filters) for page in pages[1:]] == pages[:-1]

    cursor = node.page(status="queued", limit=1).next
    node.cancel("9")
    assert node.page(status="queued", cursor=cursor).previous is None
    cursor = node.page(status="queued", limit=8).next
    node.cancel("0")
    empty = node.page(status="queued", cursor=cursor)
    back = node.page(status=["queued", "paused"], cursor=empty.previous, limit=3)
    assert (empty.tasks, keys(back.tasks), back.next) == ([], ["3", "2", "1"], None)


def test_groups_are_named_with_the_latest_first(box):
    node = box.client()
    submit(node, [{"prompt": "Work.", "group": group} for group in ("b", "a", "c", None, "a")])
    assert node.call(node.services.store.tasks.groups) == ["a", "c", "b"]


@pytest.mark.sqlite_only
def test_list_command_searches(box):
    submit(box.client(), [{"key": "one", "prompt": "Mend the export"}, {"key": "two", "prompt": "Mend the import"}])
    assert box.json("list", "--search", "EXPORT mend")["key"] == "one"


@pytest.mark.anyio
async def test_answer_of_a_node_that_ignores_search_or_stat_is_not_passed_on():
    released = {"tasks": [], "next": None, "id": "a", "branch": "b", "base": "c", "head": "d", "diff": "whole"}
    client = client_for(Connection(httpx.MockTransport(lambda request: httpx.Response(200, json=released))))
    assert (await client.tasks(), (await client.diff("a")).diff) == ([], "whole")
    for call in (client.tasks(search="x"), client.diff("a", stat=True)):
        with pytest.raises(Exception, match="older release"):
            await call

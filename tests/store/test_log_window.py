"""The dashboard's way through a log finds the same on each database."""

import pytest

from executor.api.page.log import PAGE, Place, Walk, window
from executor.core.search import Search
from tests.rig.box import job
from tests.rig.history import lengthen_log

TEXTS = {3: "ÉCHEC at 50%", 5: "a_b\\c", 6: "axb\\c", 300: "\x1b[31méch\x1b[0mec"}


@pytest.fixture
def read(box):
    node = box.node()
    task_id = node.run(job("false")).id
    lengthen_log(node, task_id, 450, lambda number: TEXTS.get(number, f"line {number}"), errors=[7])
    store = node.services.store
    task = node.call(store.tasks.load, task_id).task
    return lambda **walk: node.call(window, store.logs, task, Walk(**walk))


def test_windows_join_up_and_filters_find_what_is_shown(read):
    last, more = read(backwards=True)
    before, _ = read(backwards=True, start=Place("main", last[0].seq))
    assert ([entry.seq for entry in (*before, *last)], more) == (list(range(54, 54 + 2 * PAGE)), True)
    assert read(start=Place("main", before[-1].seq)) == (last, False)

    def found(**walk):
        return [entry.text for entry in read(**walk)[0]]

    assert found(search=Search.of("échec")) == [TEXTS[3], TEXTS[300]]
    assert [found(search=Search.of(text)) for text in ("0%", "A_B\\", "31m")] == [[TEXTS[3]], [TEXTS[5]], []]
    assert [text[:24] for text in found(errors_only=True)] == ["[exit code 1]", "Attempt 1 ended (failed)", "line 7"]

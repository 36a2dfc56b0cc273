"""The log of a task with so many steps that its cursor fits in no URL."""

import pytest

from tests.rig.box import job, refusal

STEPS = 2000
APPEND = """INSERT INTO log (task_id, step, seq, attempt, time, type, text)
SELECT task_id, id, :seq, 1, CAST(substr(id, 2, 4) AS INTEGER) * :order + :start, 'note', 'Seen.' FROM steps"""


def logged(client, steps):
    """Each step has an entry, in the order of their numbers. Returns the task and its steps."""
    names = [f"s{n:04}-with-a-name-of-a-common-length" for n in range(steps)]
    task_id = client.start(dict.fromkeys(names, job("true")["main"]))
    client.sql(APPEND, seq=1, order=1, start=1)
    return task_id, names


@pytest.mark.slow
@pytest.mark.sqlite_only
def test_logs_prints_every_entry_of_thousands_of_steps(box):
    client = box.client()
    task_id, names = logged(client, STEPS)
    client.pause(task_id)
    lines = box.cli("logs", "--follow", task_id).stdout.splitlines()
    assert [line.split()[1] for line in lines] == [f"{name}#1" for name in names]


def test_pages_of_many_steps_are_in_the_order_of_time(box):
    client = box.client()
    task_id, names = logged(client, 250)
    client.sql(APPEND, seq=2, order=-1, start=10_000)
    assert [entry.step for entry in client.logs(task_id)] == names + names[::-1]


@pytest.mark.sqlite_only
def test_request_that_fits_in_no_url_is_refused_in_words(box):
    client, long = box.client(), "x" * 70_000
    for error in (refusal(client.get, long), refusal(client.tasks, group=long)):
        assert (error.code, "too long" in error.message) == ("invalid_request", True)

import math

import pytest

from executor.core.batches import MAX_BATCH, Bisection


def search(size, bad):
    """The runs of a check, the order of landing, and who was blamed."""
    queue = [str(number) for number in range(size)]
    bisection, runs, landed, blamed = Bisection(), 0, [], []
    while queue:
        bisection = bisection.among(queue)
        batch = bisection.next_batch(queue, red=False)
        runs += 1
        if not bad & set(batch):
            landed += batch
        elif bisection.blames(batch):
            blamed += batch
        else:
            bisection = Bisection(batch)
        queue = [one for one in queue if one not in landed + blamed]
    return runs, landed, blamed


@pytest.mark.parametrize(("size", "runs"), [(1, 1), (20, 1), (MAX_BATCH, 1), (MAX_BATCH + 1, 2)])
def test_all_that_is_ready_is_checked_together(size, runs):
    assert search(size, set()) == (runs, [str(number) for number in range(size)], [])


@pytest.mark.parametrize("size", [1, 2, 3, 20, 200])
def test_one_bad_task_is_found_by_halving_and_the_rest_land_in_order(size):
    for bad in map(str, range(size)):
        runs, landed, blamed = search(size, {bad})
        assert (landed, blamed) == ([one for one in map(str, range(size)) if one != bad], [bad])
        assert runs <= math.ceil(math.log2(size)) + 3


def test_every_bad_task_is_blamed_and_no_other():
    assert search(20, {"0", "7", "8", "19"})[2] == ["0", "7", "8", "19"]


def test_one_failure_blames_nobody():
    assert not Bisection().blames(["a"])
    assert not Bisection(("a", "b")).blames(["a"])
    assert not Bisection(("a", "b")).blames(["a", "b"])
    assert Bisection(("a",)).blames(["a"])


def test_on_a_red_target_the_oldest_is_tried_alone():
    assert Bisection(("b", "c")).next_batch(["a", "b", "c"], red=True) == ("a",)

import threading

import anyio
import pytest

from executor.concurrency import Batcher, read_in_thread

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize(("cancelled", "expected"), [("", ["a", "bcd"]), ("a", ["bcd"]), ("b", ["a", "c", "d"])])
async def test_keys_that_come_during_a_run_share_the_next_and_none_is_lost_with_a_cancelled_caller(cancelled, expected):
    done, go_on = [], anyio.Event()
    scopes = {key: anyio.CancelScope() for key in "abcd"}

    async def action(keys):
        began_for = "".join(sorted(keys))
        await go_on.wait()
        done.append(began_for)

    async def ask(key):
        with scopes[key]:
            await batcher.run(key)
            assert key in "".join(done)

    batcher = Batcher(action)
    async with anyio.create_task_group() as group:
        for key in scopes:
            group.start_soon(ask, key)
            await anyio.wait_all_tasks_blocked()
        if cancelled:
            scopes[cancelled].cancel()
            await anyio.wait_all_tasks_blocked()
        go_on.set()
    assert sorted(done) == expected


async def test_a_read_that_hangs_holds_up_no_other_task():
    released, found = threading.Event(), []

    async def read():
        found.append(await read_in_thread(lambda: released.wait(30)))

    async with anyio.create_task_group() as group:
        group.start_soon(read)
        await anyio.wait_all_tasks_blocked()
        assert await read_in_thread(lambda: "quick") == "quick"
        released.set()
    assert found == [True]


async def test_a_read_that_times_out_by_itself_raises():
    def read():
        raise TimeoutError("the file server")

    with pytest.raises(TimeoutError, match="the file server"):
        await read_in_thread(read)

"""Small patterns on top of anyio."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from dataclasses import dataclass, field
from types import TracebackType
from typing import Generic, TypeVar

import anyio
from anyio.abc import TaskGroup, TaskStatus

T = TypeVar("T")
SLICE_S = 0.005
FEW = 20  # so many items never wait, so a short loop is not interrupted merely because the machine is busy
PAUSE_S = 0.001  # a real sleep, since a mere turn of the loop would not let a thread take the interpreter's lock
HEAD_START_S = 0.001
_READERS = ThreadPoolExecutor(40, "reader")  # as many as anyio has


class Signal:
    """A wake-up that can be given many times. Take `next()` before looking at the state, and no change is missed."""

    def __init__(self) -> None:
        self._event: anyio.Event | None = None

    def next(self) -> anyio.Event:
        if self._event is None:
            self._event = anyio.Event()
        return self._event

    def fire(self) -> None:
        if self._event is not None:
            self._event.set()
            self._event = None


async def read_in_thread(read: Callable[[], T]) -> T:
    """For blocking work that changes nothing, so that a caller who is cancelled need not wait for it.

    The event loop stands still for a moment first, in which most such work is done. If both ran at once, they would
    hand the interpreter's lock back and forth at each system call, and that costs many times what the work does.
    """
    future = _READERS.submit(read)
    with suppress(TimeoutError):
        return future.result(HEAD_START_S)
    return await asyncio.wrap_future(future)


@dataclass
class _Batch(Generic[T]):
    keys: set[T]
    ended: anyio.Event = field(default_factory=anyio.Event)
    succeeded: bool = False


class Batcher(Generic[T]):
    """Does an action once for all the keys that were asked for during its last run. The first to ask does the work."""

    def __init__(self, action: Callable[[Collection[T]], Awaitable[object]]) -> None:
        self._action = action
        self._turn = anyio.Lock(fast_acquire=True)
        self._waiting: _Batch[T] | None = None

    async def run(self, key: T) -> None:
        """Returns once an action that began after this call has succeeded for the key."""
        if batch := self._waiting:
            batch.keys.add(key)
            await batch.ended.wait()
            if not batch.succeeded:
                await self._action([key])
            return
        batch = self._waiting = _Batch({key})
        try:
            async with self._turn:
                self._waiting = None
                await self._action(batch.keys)
                batch.succeeded = True
        finally:
            if self._waiting is batch:
                self._waiting = None
            batch.ended.set()


class _Paced(Generic[T]):
    def __init__(self, items: Iterable[T]) -> None:
        self._items = enumerate(items)
        self._pause_at = time.monotonic() + SLICE_S

    def __aiter__(self) -> "_Paced[T]":
        return self

    async def __anext__(self) -> T:
        try:
            number, item = next(self._items)
        except StopIteration:
            raise StopAsyncIteration from None
        if number >= FEW and time.monotonic() > self._pause_at:
            await anyio.sleep(PAUSE_S)
            self._pause_at = time.monotonic() + SLICE_S
        return item


def paced(items: Iterable[T]) -> AsyncIterator[T]:
    """For a loop over thousands of things: every few milliseconds, other tasks get a turn and it can be cancelled."""
    return _Paced(items)


class _TaskGroup:
    """A class, since each attempt holds several, and a generator takes more memory and time."""

    async def __aenter__(self) -> TaskGroup:
        self._group = anyio.create_task_group()
        return await self._group.__aenter__()

    async def __aexit__(
        self, kind: type[BaseException] | None, raised: BaseException | None, traceback: TracebackType | None
    ) -> bool | None:
        try:
            return await self._group.__aexit__(kind, raised, traceback)
        except BaseExceptionGroup as errors:
            if len(errors.exceptions) == 1:
                (error,) = errors.exceptions
                raise error from error.__cause__ or error.__context__  # or the group would take the place of its cause
            raise


def task_group() -> AbstractAsyncContextManager[TaskGroup]:
    """A task group that lets a lone exception out as itself, so that callers can catch it by its type."""
    return _TaskGroup()


class Resources:
    """Like an exit stack, but each context has a task of its own, so that it can be entered under any cancel scope."""

    def __init__(self, group: TaskGroup) -> None:
        self._group = group
        self.is_used = False

    async def enter(self, manager: AbstractAsyncContextManager[T]) -> T:
        async def hold(task_status: TaskStatus[T]) -> None:
            async with manager as value:
                task_status.started(value)
                await anyio.sleep_forever()

        self.is_used = True
        entered: T = await self._group.start(hold)
        return entered


@asynccontextmanager
async def resources() -> AsyncIterator[Resources]:
    """What is entered is cancelled at the end of the block."""
    async with task_group() as group:
        held = Resources(group)
        try:
            yield held
        finally:
            if held.is_used:  # cancelling is costly
                group.cancel_scope.cancel()


@asynccontextmanager
async def background(*services: Callable[[], Awaitable[object]]) -> AsyncIterator[None]:
    """Run services for as long as the block, also through the clean-up of a block that is cancelled."""
    scopes = [anyio.CancelScope(shield=True) for _ in services]

    async def serve(service: Callable[[], Awaitable[object]], scope: anyio.CancelScope) -> None:
        with scope:
            await service()

    async with task_group() as group:
        for service, scope in zip(services, scopes, strict=True):
            group.start_soon(serve, service, scope)
        try:
            yield
        finally:
            for scope in scopes:
                scope.cancel()

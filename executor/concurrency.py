"""Small patterns on top of anyio."""

import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import Generic, TypeVar

import anyio
from anyio.abc import TaskGroup, TaskStatus

T = TypeVar("T")
SLICE_S = 0.005
FEW = 20  # so many items never wait, so a short loop is not interrupted merely because the machine is busy
PAUSE_S = 0.001  # a real sleep, since a mere turn of the loop would not let a thread take the interpreter's lock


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


@asynccontextmanager
async def task_group() -> AsyncIterator[TaskGroup]:
    """A task group that lets a lone exception out as itself, so that callers can catch it by its type."""
    try:
        async with anyio.create_task_group() as group:
            yield group
    except BaseExceptionGroup as errors:
        if len(errors.exceptions) == 1:
            (error,) = errors.exceptions
            raise error from error.__cause__ or error.__context__  # or the group would take the place of its cause
        raise


class Resources:
    """Like an exit stack, but each context has a task of its own, so that it can be entered under any cancel scope."""

    def __init__(self, group: TaskGroup) -> None:
        self._group = group

    async def enter(self, manager: AbstractAsyncContextManager[T]) -> T:
        async def hold(task_status: TaskStatus[T]) -> None:
            async with manager as value:
                task_status.started(value)
                await anyio.sleep_forever()

        entered: T = await self._group.start(hold)
        return entered


@asynccontextmanager
async def resources() -> AsyncIterator[Resources]:
    """What is entered is cancelled at the end of the block."""
    async with task_group() as group:
        try:
            yield Resources(group)
        finally:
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

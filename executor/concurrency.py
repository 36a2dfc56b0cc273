"""Small patterns on top of anyio."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import TypeVar

import anyio
from anyio.abc import TaskGroup, TaskStatus

T = TypeVar("T")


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

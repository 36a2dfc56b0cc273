"""Makes an asynchronous client usable from code that is not, by running it on a thread of its own."""

import threading
import weakref
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, ExitStack
from functools import partial, wraps
from typing import Any, Concatenate, Generic, ParamSpec, Protocol, Self, TypeVar

from anyio.from_thread import BlockingPortal, start_blocking_portal

P = ParamSpec("P")
T = TypeVar("T")


A = TypeVar("A", bound=AbstractAsyncContextManager[Any])
Owner = TypeVar("Owner", contravariant=True)
Returned = TypeVar("Returned", covariant=True)


class Method(Protocol[Owner, P, Returned]):
    def __call__(_, self: Owner, *args: P.args, **kwargs: P.kwargs) -> Awaitable[Returned]: ...


def blocking(method: Method[A, P, T]) -> Callable[Concatenate["PortalClient[A]", P], T]:
    """A method of the asynchronous client, as one of its PortalClient."""

    @wraps(method)
    def call(self: "PortalClient[A]", /, *args: P.args, **kwargs: P.kwargs) -> T:
        return self._open().call(partial(method, self._client, *args, **kwargs))

    return call


class PortalClient(Generic[A]):
    def __init__(self, client: A) -> None:
        self._client = client
        self._stack = ExitStack()
        self._portal: BlockingPortal | None = None
        self._opening = threading.Lock()
        weakref.finalize(self, self._stack.close)

    def _open(self) -> BlockingPortal:
        with self._opening:
            if self._portal is None:
                with ExitStack() as stack:
                    portal = stack.enter_context(start_blocking_portal())
                    stack.callback(portal.call, portal.stop, True)  # a `wait` that Ctrl-C left behind must not hold us
                    stack.enter_context(portal.wrap_async_context_manager(self._client))
                    self._stack.push(stack.pop_all())
                self._portal = portal
            return self._portal

    def close(self) -> None:
        self._portal = None
        self._stack.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

"""The same client, for code that is not asynchronous."""

import os
import threading
import weakref
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from functools import partial, wraps
from typing import Concatenate, ParamSpec, Self, TypeVar

from anyio.from_thread import BlockingPortal, start_blocking_portal

from executor.api.client.asynchronous import AsyncClient

P = ParamSpec("P")
T = TypeVar("T")


def _blocking(method: Callable[Concatenate[AsyncClient, P], Awaitable[T]]) -> Callable[Concatenate["Client", P], T]:
    @wraps(method)
    def call(self: "Client", /, *args: P.args, **kwargs: P.kwargs) -> T:
        return self._open().call(partial(method, self._client, *args, **kwargs))

    return call


class Client:
    """Takes the arguments of AsyncClient and has its methods. It connects on first use; threads may share it."""

    def __init__(
        self,
        url: str | None = None,
        *,
        token: str | None = None,
        system: bool = False,
        env_file: str | os.PathLike[str] | None = None,
    ) -> None:
        self._client = AsyncClient(url, token=token, system=system, env_file=env_file)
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

    submit = _blocking(AsyncClient.submit)
    submit_batch = _blocking(AsyncClient.submit_batch)
    get = _blocking(AsyncClient.get)
    wait = _blocking(AsyncClient.wait)
    page = _blocking(AsyncClient.page)
    tasks = _blocking(AsyncClient.tasks)
    why = _blocking(AsyncClient.why)
    diff = _blocking(AsyncClient.diff)
    log_page = _blocking(AsyncClient.log_page)
    logs = _blocking(AsyncClient.logs)
    audit = _blocking(AsyncClient.audit)
    verify_audit = _blocking(AsyncClient.verify_audit)
    cancel = _blocking(AsyncClient.cancel)
    pause = _blocking(AsyncClient.pause)
    resume = _blocking(AsyncClient.resume)
    retry = _blocking(AsyncClient.retry)
    block = _blocking(AsyncClient.block)
    unblock = _blocking(AsyncClient.unblock)
    approve = _blocking(AsyncClient.approve)
    reject = _blocking(AsyncClient.reject)
    answer = _blocking(AsyncClient.answer)
    reconcile = _blocking(AsyncClient.reconcile)
    report = _blocking(AsyncClient.report)
    add_schedule = _blocking(AsyncClient.add_schedule)
    schedules = _blocking(AsyncClient.schedules)
    run_schedule = _blocking(AsyncClient.run_schedule)
    remove_schedule = _blocking(AsyncClient.remove_schedule)
    dashboard = _blocking(AsyncClient.dashboard)
    nodes = _blocking(AsyncClient.nodes)
    reload = _blocking(AsyncClient.reload)
    drain = _blocking(AsyncClient.drain)

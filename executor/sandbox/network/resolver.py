"""Name lookups for one attempt.

A lookup cannot be interrupted, and an agent can choose names that take long. So each runs on a daemon thread of its
own: in the node's pool it would hold up other work, and the node's exit.
"""

import asyncio
import socket
import threading
from contextlib import suppress
from dataclasses import dataclass, field

import anyio

from executor.concurrency import Signal
from executor.core.addresses import address_of, is_loopback
from executor.sandbox.network.failures import Unreachable

MAX_LOOKUPS = 8
LOOKUP_S = 20.0


class Unresolved(Unreachable):
    """The name was looked up, and no address came of it."""


@dataclass
class _Lookup:
    started: float = field(default_factory=anyio.current_time)
    done: anyio.Event = field(default_factory=anyio.Event)
    addresses: tuple[str, ...] = ()
    problem: str = "no answer came in time"


def look_up(name: str) -> list[str]:
    """This blocks. Raises OSError."""
    return [str(found[4][0]) for found in socket.getaddrinfo(name, None, type=socket.SOCK_STREAM)]


class Resolver:
    def __init__(self) -> None:
        self._running: dict[str, _Lookup] = {}
        self._ended = Signal()

    async def addresses(self, host: str, timeout_s: float = LOOKUP_S) -> tuple[str, ...]:
        """At least one, the best first. Raises Unresolved, or Unreachable if the lookup could not even start."""
        if address_of(host):
            return (host,)
        if is_loopback(host):
            return ("127.0.0.1", "::1")
        lookup = await self._lookup(host)
        with anyio.CancelScope(deadline=lookup.started + timeout_s):
            await lookup.done.wait()
        if not lookup.addresses:
            raise Unresolved(f"the name {host} cannot be resolved ({lookup.problem})")
        return lookup.addresses

    async def _lookup(self, name: str) -> _Lookup:
        """One that is under way is shared."""
        with anyio.move_on_after(LOOKUP_S):
            while name not in self._running and len(self._running) >= MAX_LOOKUPS:
                await self._ended.next().wait()
            return self._running.get(name) or self._start(name)
        raise Unreachable("too many other names are being looked up")

    def _start(self, name: str) -> _Lookup:
        loop = asyncio.get_running_loop()
        lookup = _Lookup()

        def end() -> None:
            del self._running[name]
            lookup.done.set()
            self._ended.fire()

        def work() -> None:
            try:
                lookup.addresses = tuple(dict.fromkeys(look_up(name)))
            except OSError as error:
                lookup.problem = error.strerror or str(error)
            finally:
                with suppress(RuntimeError):  # the loop has closed
                    loop.call_soon_threadsafe(end)

        try:
            threading.Thread(target=work, name="name lookup", daemon=True).start()
        except RuntimeError:
            raise Unreachable("the node cannot start a thread to look its name up") from None
        self._running[name] = lookup
        return lookup

"""Judges where an attempt wants to go, and finds the way there."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from anyio.abc import ByteStream

from executor.core.addresses import is_global
from executor.core.hosts import Endpoint, HostRule, Network
from executor.sandbox.network.failures import Refusal, Refused
from executor.sandbox.network.resolver import Resolver, Unresolved
from executor.sandbox.network.streams import connect
from executor.sandbox.network.upstream import Upstream, read_upstream, upstream_variable

# Behind a proxy, lookups of outside names often go unanswered, and every connection would wait for that.
LOOKUP_BEHIND_PROXY_S = 3.0


@dataclass(frozen=True)
class Route:
    endpoint: Endpoint
    addresses: tuple[str, ...] = ()  # as they were judged
    upstream: Upstream | None = None  # which is given the name, since such proxies have rules by name


class Router:
    def __init__(self, network: Network, environ: Mapping[str, str]) -> None:
        self._is_open = network.is_open
        self._rules = list(network.rules)
        self._environ = environ
        self._resolver = Resolver()

    @contextmanager
    def allowing(self, rules: Sequence[HostRule]) -> Iterator[None]:
        added = tuple(rules)
        self._rules += added
        try:
            yield
        finally:
            for rule in added:
                self._rules.remove(rule)

    async def route(self, endpoint: Endpoint, scheme: str) -> Route:
        """`scheme` chooses among the user's proxies. Raises Refused or Unreachable."""
        matching = [rule for rule in self._rules if rule.matches(endpoint)]
        if not matching and not self._is_open:
            raise Refused(Refusal(endpoint))
        is_listed = self._is_open or any(not rule.is_wildcard for rule in matching)
        variable = upstream_variable(endpoint, scheme, self._environ)
        addresses: tuple[str, ...] = ()
        if variable is None:
            addresses = await self._resolver.addresses(endpoint.host)
        elif not is_listed:
            with suppress(Unresolved):
                addresses = await self._resolver.addresses(endpoint.host, LOOKUP_BEHIND_PROXY_S)
        if not is_listed and not all(map(is_global, addresses)):
            raise Refused(Refusal(endpoint, is_private=True))
        if variable is None:
            return Route(endpoint, addresses)
        return Route(endpoint, upstream=read_upstream(variable, self._environ))

    async def connect(self, route: Route) -> ByteStream:
        """To the host, or to the user's proxy if the route has one. Raises Unreachable."""
        if route.upstream:
            return await route.upstream.connect(self._resolver)
        return await connect(route.addresses, route.endpoint.port)

    async def connect_directly(self, endpoint: Endpoint) -> ByteStream:
        """Whatever the rules say. Raises Unreachable."""
        return await connect(await self._resolver.addresses(endpoint.host), endpoint.port)


def tunnel_scheme(endpoint: Endpoint) -> str:
    """What a tunnel is taken to carry. Some clients, such as Node's fetch, also tunnel plain HTTP."""
    return "http" if endpoint.port == 80 else "https"

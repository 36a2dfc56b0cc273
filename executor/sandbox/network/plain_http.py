"""Passes one plain HTTP request on, and its response back."""

import re
from contextlib import suppress

import h11
from anyio import CancelScope

from executor.concurrency import task_group
from executor.core.hosts import HostRule
from executor.sandbox.network.failures import Unreachable
from executor.sandbox.network.peer import Peer
from executor.sandbox.network.router import Route
from executor.sandbox.network.streams import BROKEN

_HOP_BY_HOP = {b"connection", b"keep-alive", b"te", b"upgrade", b"host"}
_HOP_BY_HOP |= {b"proxy-connection", b"proxy-authorization", b"proxy-authenticate"}
_FRAMING = {b"content-length", b"transfer-encoding"}
_BEFORE_PATH = re.compile(rb"[^/]*//[^/?#]*/?")


async def exchange(client: Peer, server: Peer, request: h11.Request, route: Route) -> None:
    """Both ways at once, since a server may answer before it has the whole request. Raises Unreachable."""
    async with task_group() as group:
        group.start_soon(_upload, client, server, _for_server(request, route), group.cancel_scope)
        await _download(client, server, route)
        group.cancel_scope.cancel()


def _for_server(request: h11.Request, route: Route) -> h11.Request:
    """The URL and the Host header are written anew, so that nobody can read another host in them than was judged."""
    endpoint = route.endpoint
    authority = str(HostRule(endpoint.host) if endpoint.port == 80 else endpoint).encode()
    target = b"/" + _BEFORE_PATH.sub(b"", request.target, count=1).partition(b"#")[0]
    headers = [(b"Host", authority), *_end_to_end(request), (b"Connection", b"close")]
    if route.upstream:
        target = b"http://" + authority + target
        headers += route.upstream.headers
    return h11.Request(method=request.method, target=target, headers=headers)


def _end_to_end(message: h11.Request | h11.Response | h11.InformationalResponse) -> list[tuple[bytes, bytes]]:
    dropped = set(_HOP_BY_HOP)
    for name, value in message.headers:
        if name == b"connection":
            dropped |= {word.strip() for word in value.lower().split(b",")} - _FRAMING
        elif name == b"transfer-encoding":
            dropped.add(b"content-length")  # with both, two readers could disagree on where the body ends
    return [(name, value) for name, value in message.headers.raw_items() if name.lower() not in dropped]


async def _upload(client: Peer, server: Peer, request: h11.Request, whole_exchange: CancelScope) -> None:
    event: h11.Event = request
    while True:
        try:
            await server.send(event)
        except BROKEN:
            return  # it may have answered before it closed
        if isinstance(event, h11.EndOfMessage):
            break
        event = await client.receive()
        if isinstance(event, h11.EndOfMessage):
            event = h11.EndOfMessage()  # without trailers, which could name another host
    # A client that leaves must not keep its place for as long as the server is silent.
    with suppress(*BROKEN):
        client.http.receive_data(await client.stream.receive())
        return
    whole_exchange.cancel()


async def _download(client: Peer, server: Peer, route: Route) -> None:
    while True:
        try:
            event = await server.receive()
        except (*BROKEN, h11.ProtocolError):
            raise Unreachable(f"{route.upstream or 'it'} gave no proper HTTP answer") from None
        match event:
            case h11.Response(status_code=407) if route.upstream:
                raise route.upstream.refused(event)
            case h11.InformationalResponse() if client.http.their_http_version == b"1.0":
                pass
            case h11.Response() | h11.InformationalResponse():
                headers = _end_to_end(event)
                await client.send(type(event)(status_code=event.status_code, reason=event.reason, headers=headers))
            case h11.Data():
                await client.send(event)
            case _:
                await client.send(h11.EndOfMessage())
                return

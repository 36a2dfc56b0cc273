"""One client's connection to the proxy, and the requests that it makes."""

from collections.abc import Callable

import anyio
import h11
from anyio.abc import ByteStream

from executor.core.addresses import quoted
from executor.core.hosts import Endpoint
from executor.sandbox.network.failures import Refusal, Refused, Unreachable
from executor.sandbox.network.peer import Peer
from executor.sandbox.network.plain_http import exchange
from executor.sandbox.network.router import Route, Router, tunnel_scheme
from executor.sandbox.network.streams import relay

REQUEST_S = 30.0  # to send a request's headers; also how long an idle connection is kept
_USAGE = "This is the sandbox's proxy. It takes CONNECT HOST:PORT, and requests for whole http:// URLs."


class Session:
    def __init__(
        self,
        stream: ByteStream,
        router: Router,
        on_refusal: Callable[[Refusal], None],
        on_failure: Callable[[str], None],
    ) -> None:
        self._client = Peer(stream, h11.SERVER)
        self._router = router
        self._on_refusal = on_refusal
        self._on_failure = on_failure

    async def run(self) -> None:
        """Raises what the client's stream raises."""
        http = self._client.http
        try:
            while request := await self._next_request():
                await self._answer(request)
                if (http.our_state, http.their_state) != (h11.DONE, h11.DONE):
                    break
                http.start_next_cycle()
        except h11.RemoteProtocolError as error:
            text = f"The request cannot be read: {quoted(str(error))}. {_USAGE}"
            await self._client.send_error(error.error_status_hint, "Bad Request", text)
        await self._client.linger()

    async def _next_request(self) -> h11.Request | None:
        with anyio.move_on_after(REQUEST_S):
            event = await self._client.receive()
            if not isinstance(event, h11.Request):
                return None
            if event.method == b"CONNECT" and not isinstance(await self._client.receive(), h11.EndOfMessage):
                raise h11.RemoteProtocolError("CONNECT has no body")
            return event
        return None

    async def _answer(self, request: h11.Request) -> None:
        async def fail(status: int, reason: str, text: str) -> None:
            await self._client.send_error(status, reason, text, with_body=request.method != b"HEAD")

        endpoint = _endpoint(request)
        if endpoint is None:
            await fail(400, "Bad Request", _USAGE)
            return
        # Of a failed CONNECT, most clients show at best the status line, so that says it all.
        try:
            if request.method == b"CONNECT":
                await self._tunnel(await self._router.route(endpoint, tunnel_scheme(endpoint)))
            else:
                await self._pass_on(request, await self._router.route(endpoint, "http"))
        except Refused as refused:
            self._on_refusal(refused.refusal)
            await fail(403, f"{endpoint} is not allowed by EXECUTOR_NETWORK", refused.refusal.message)
        except Unreachable as error:
            reason = f"{endpoint} is allowed, but cannot be reached: {error}"
            self._on_failure(f"{reason}.")
            await fail(502, reason, f"{reason}.")

    async def _tunnel(self, route: Route) -> None:
        async with await self._router.connect(route) as server:
            greeting = b""
            if route.upstream:
                greeting = await route.upstream.tunnel(server, route.endpoint)
            await self._client.send(h11.Response(status_code=200, reason="Connection established", headers=[]))
            if greeting:
                await self._client.stream.send(greeting)
            if sent_early := self._client.http.trailing_data[0]:
                await server.send(sent_early)
            await relay(self._client.stream, server)

    async def _pass_on(self, request: h11.Request, route: Route) -> None:
        async with await self._router.connect(route) as server:
            await exchange(self._client, Peer(server, h11.CLIENT), request, route)


def _endpoint(request: h11.Request) -> Endpoint | None:
    target = request.target.decode("latin-1")
    if request.method == b"CONNECT":
        return Endpoint.of_url(f"//{target}")
    if target.lower().startswith("http://"):
        return Endpoint.of_url(target)
    return None

"""HTTP as servers speak it, byte for byte, on the daemon's event loop and on the standard one."""

import gzip
import json
import ssl
from contextlib import aclosing, asynccontextmanager, suppress

import anyio
import pytest
import trustme
from anyio.abc import SocketAttribute
from anyio.streams.buffered import BufferedByteReceiveStream
from anyio.streams.tls import TLSListener

from executor.agents.providers.connections import Connections
from executor.agents.providers.errors import ProviderError
from executor.agents.providers.model import Model
from executor.settings import Provider
from tests.agents.asking import conversation_after
from tests.rig.wires import delta, sse

pytestmark = pytest.mark.anyio
OK = b"HTTP/1.1 200 OK\r\n"
CHUNKED = OK + b"transfer-encoding: chunked\r\n\r\n"
HI = json.dumps({"choices": [{"message": {"content": "hi"}}]}).encode()
HANG_UP = None


@pytest.fixture(params=[True, False], ids=["uvloop", "asyncio"])
def anyio_backend(request):
    return "asyncio", {"use_uvloop": request.param}


def sized(body, head=OK):
    return head + b"content-length: %d\r\n\r\n%b" % (len(body), body)


def chunk(*events):
    data = sse(*events).encode()
    return b"%x\r\n%b\r\n" % (len(data), data)


@asynccontextmanager
async def served(*responses, authority=None, is_proxy=False, **settings):
    """A way to ask, and the connections that were made. A response is its pieces, with pauses in seconds between."""
    left, accepted = list(responses), []

    async def answer(stream):
        accepted.append(stream)
        requests = BufferedByteReceiveStream(stream)
        with suppress(anyio.IncompleteRead, anyio.BrokenResourceError):
            async with stream:
                while True:
                    await requests.receive_until(b'"Hello."}]}', 10_000)
                    for piece in left.pop(0):
                        if piece is HANG_UP:
                            return
                        await (stream.send if isinstance(piece, bytes) else anyio.sleep)(piece)

    listener = await anyio.create_tcp_listener(local_host="127.0.0.1")
    address = f"127.0.0.1:{listener.extra(SocketAttribute.local_port)}"
    environ = {"http_proxy": address} if is_proxy else {}
    if authority:
        context, issuer = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), trustme.CA()
        issuer.issue_cert("127.0.0.1").configure_cert(context)
        issuer.cert_pem.write_to_path(authority)
        environ["SSL_CERT_FILE"] = str(authority)
        listener = TLSListener(listener, context, standard_compatible=False)
    provider = Provider(api="openai-chat", base_url=f"{'https' if authority else 'http'}://{address}", **settings)
    async with listener, anyio.create_task_group() as group, aclosing(Connections()) as connections:
        group.start_soon(listener.serve, answer)
        model = Model(provider, "m", "KEY", connections, environ)

        async def ask():
            try:
                return (await model(conversation_after())).text
            except ProviderError as error:
                return f"{error.kind}: {error.message.partition(': ')[2]}"

        yield ask, accepted
        group.cancel_scope.cancel()


BROKE = "throttled: the connection broke"
CASES = {
    "sized": ([sized(HI)], "hi", 1),
    "byte by byte": ([bytes([one]) for one in sized(HI)], "hi", 1),
    "after early hints": ([b"HTTP/1.1 103 Early Hints\r\ncontent-encoding: gzip\r\n\r\n", sized(HI)], "hi", 1),
    "compressed": ([sized(gzip.compress(HI), OK + b"content-encoding: gzip\r\n")], "hi", 1),
    "bare line feeds": ([sized(HI).replace(b"\r", b"")], "hi", 1),
    "ended by hanging up": ([b"HTTP/1.0 200 OK\r\n\r\n" + HI, HANG_UP], "hi", 2),
    "to be closed": ([sized(HI, OK + b"connection: close\r\n")], "hi", 2),
    "closed while idle": ([sized(HI), HANG_UP], "hi", 2),
    "a second response at once": ([sized(HI) + sized(b"stray")], "hi", 2),
    "a second response later": ([sized(HI), 0.001, sized(b"stray")], "hi", 2),
    "whole, though never ended": ([CHUNKED + chunk(delta(content="hi"), "[DONE]"), HANG_UP], "hi", 2),
    "an error, and then no end": ([CHUNKED + chunk({"error": {"code": "insufficient_quota"}}), HANG_UP], "quota", 2),
    "cut short": ([sized(HI + b" ")[:-1], HANG_UP], BROKE, 2),
    "cut between chunks": ([CHUNKED + chunk(delta("stop", content="hi")), HANG_UP], BROKE, 2),
    "nothing": ([HANG_UP], BROKE, 2),
    "not HTTP": ([b"SSH-2.0-OpenSSH\r\n"], BROKE, 2),
    "endless headers": ([OK, b"x: y\r\n" * 30_000], BROKE, 2),
}


@pytest.mark.parametrize(("pieces", "expected", "connections"), CASES.values(), ids=CASES)
async def test_response_is_read_and_its_connection_used_again_only_if_it_is_sound(pieces, expected, connections):
    async with served(pieces, [sized(HI)]) as (ask, accepted):
        first = await ask()
        await anyio.sleep(0.02)
        await anyio.wait_all_tasks_blocked()
        second = await ask()
    assert (first[: len(expected)], second, len(accepted)) == (expected, "hi", connections)


async def test_late_reply_is_not_taken_for_that_of_the_next_request():
    async with served([60.0, sized(b"late")], [sized(HI)], timeout="300ms") as (ask, accepted):
        assert ("nothing came" in await ask(), await ask(), len(accepted)) == (True, "hi", 2)


@pytest.mark.parametrize("way", ["TLS", "proxy"])
async def test_slow_stream_is_read_to_its_end_and_leaves_its_connection_prompt(tmp_path, way):
    route = {"authority": tmp_path / "ca.pem"} if way == "TLS" else {"is_proxy": True}
    words = [piece for number in range(15) for piece in (chunk(delta(content=f"{number} ")), 0.02)]
    slow = [CHUNKED, *words, chunk("[DONE]") + b"0\r\n\r\n"]
    async with served(slow, [sized(HI)], timeout="20s", **route) as (ask, accepted):
        assert ((await ask()).split(), await ask(), len(accepted)) == (list(map(str, range(15))), "hi", 1)


async def test_line_break_in_a_header_is_neither_sent_nor_shown():
    async with served(headers='{"x-key": "secret\\r\\nx-more: 1"}') as (ask, accepted):
        answer = await ask()
    assert ("HEADERS" in answer, "secret" in answer, accepted) == (True, False, [])

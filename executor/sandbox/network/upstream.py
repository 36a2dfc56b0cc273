"""The user's own proxy, as the node's variables name it."""

import base64
import re
import ssl
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from ipaddress import ip_network
from urllib.parse import unquote_to_bytes

import anyio
import h11
import httpx
from anyio.abc import ByteStream
from anyio.streams.tls import TLSStream

from executor.core.addresses import address_of, is_loopback, quoted
from executor.core.hosts import Endpoint
from executor.sandbox.network.failures import Unreachable
from executor.sandbox.network.peer import Peer
from executor.sandbox.network.resolver import Resolver
from executor.sandbox.network.streams import BROKEN, connect

ANSWER_S = 60.0
_TRUST = ("SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE")
_URL = re.compile(r"(?:([a-z0-9]+)://)?(?:(.*)@)?(.*)", re.IGNORECASE | re.DOTALL)


@dataclass(frozen=True)
class Upstream:
    variable: str  # that names it
    endpoint: Endpoint
    is_tls: bool
    headers: tuple[tuple[bytes, bytes], ...] = field(repr=False)  # its credentials
    ca_file: str | None
    ca_folder: str | None

    def __str__(self) -> str:
        return f"the node's own proxy ({self.endpoint}, from {self.variable})"

    async def connect(self, resolver: Resolver) -> ByteStream:
        """Raises Unreachable."""
        try:
            context = await anyio.to_thread.run_sync(_trusting, self.ca_file, self.ca_folder) if self.is_tls else None
            stream = await connect(await resolver.addresses(self.endpoint.host), self.endpoint.port)
            if context is None:
                return stream
            try:
                with anyio.fail_after(ANSWER_S):
                    host = self.endpoint.host
                    return await TLSStream.wrap(stream, hostname=host, ssl_context=context, standard_compatible=False)
            except BaseException:
                await stream.aclose()
                raise
        except Unreachable as error:
            raise Unreachable(f"{self} cannot be reached: {error}") from None
        except BROKEN as error:
            cause = str(error) or "it did not answer"
            raise Unreachable(f"TLS to {self} failed: {cause}; check its scheme and SSL_CERT_FILE") from None

    async def tunnel(self, stream: ByteStream, target: Endpoint) -> bytes:
        """Asks it to join `stream` to the target. Returns what the target has said already. Raises Unreachable."""
        peer = Peer(stream, h11.CLIENT)
        headers = [(b"Host", str(target).encode()), *self.headers]
        try:
            with anyio.fail_after(ANSWER_S):
                await peer.send(h11.Request(method="CONNECT", target=str(target), headers=headers))
                await peer.send(h11.EndOfMessage())
                while isinstance(response := await peer.receive(), h11.InformationalResponse):
                    pass
        except (*BROKEN, h11.ProtocolError):
            raise Unreachable(f"{self} gave no proper answer") from None
        assert isinstance(response, h11.Response)
        if response.status_code >= 300:
            raise self.refused(response)
        return peer.http.trailing_data[0]

    def refused(self, response: h11.Response) -> Unreachable:
        """What its answer means for the request."""
        answer = f"{self} answered {response.status_code} {quoted(response.reason.decode('latin-1'))}"
        if response.status_code == 407:
            return Unreachable(f"{answer}; check the user and password in {self.variable}")
        return Unreachable(answer)


def upstream_variable(target: Endpoint, scheme: str, environ: Mapping[str, str]) -> str | None:
    """The variable that names the proxy for this target. None if it is reached directly."""
    variable = _first_set(environ, f"{scheme}_proxy") or _first_set(environ, "all_proxy")
    if variable is None or is_loopback(target.host):
        return None
    exceptions = environ.get(_first_set(environ, "no_proxy") or "", "")
    if any(_covers(entry, target) for entry in re.findall(r"[^\s,]+", exceptions.lower())):
        return None
    return variable


def _first_set(environ: Mapping[str, str], name: str) -> str | None:
    return next((one for one in (name, name.upper()) if environ.get(one, "").strip()), None)


def _covers(entry: str, target: Endpoint) -> bool:
    """Whether an entry of no_proxy does: `*`, a domain, an address or a range, perhaps with a port."""
    if entry == "*":
        return True
    if entry.count(":") == 1 or entry.startswith("["):
        entry = entry.removesuffix(f":{target.port}")
    if address := address_of(target.host):
        try:
            return address in ip_network(entry.strip("[]"), strict=False)
        except ValueError:
            return False
    domain = entry.removeprefix("*").strip(".")
    return target.host == domain or target.host.endswith(f".{domain}")


def read_upstream(variable: str, environ: Mapping[str, str]) -> Upstream:
    """Raises Unreachable for a proxy that cannot be used."""
    url = _URL.fullmatch(environ[variable].strip())
    assert url
    scheme = (url[1] or "http").lower()
    if scheme.startswith("socks"):
        hint = "set it to an http:// or https:// proxy, or name the host in no_proxy"
        raise Unreachable(f"the node's {variable} is a SOCKS proxy, which a limited network cannot use; {hint}")
    endpoint = Endpoint.of_url(f"{scheme}://{url[3]}")
    if endpoint is None or scheme not in ("http", "https"):
        raise Unreachable(f"the node's {variable} is not the address of a proxy; write it like http://HOST:PORT")
    headers = []
    if url[2]:
        user, _, password = url[2].partition(":")
        credentials = unquote_to_bytes(f"{user}:{password}".encode(errors="surrogateescape"))
        headers.append((b"Proxy-Authorization", b"Basic " + base64.b64encode(credentials)))
    ca_file = next(filter(None, map(environ.get, _TRUST)), None)
    ca_folder = environ.get("SSL_CERT_DIR") or None
    return Upstream(variable, endpoint, scheme == "https", tuple(headers), ca_file, ca_folder)


@lru_cache(maxsize=4)
def _trusting(ca_file: str | None, ca_folder: str | None) -> ssl.SSLContext:
    """This blocks."""
    if ca_file or ca_folder:
        return ssl.create_default_context(cafile=ca_file, capath=ca_folder)
    context = httpx.create_ssl_context(trust_env=False)
    context.load_default_certs()
    return context

"""Which hosts an attempt may reach, and how EXECUTOR_NETWORK spells that."""

import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from executor.core.addresses import address_of, normal_host, quoted

OWN_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_PORTS = range(1, 65536)
_DEFAULT_PORTS = {"http": 80, "https": 443, "ws": 80, "wss": 443}
_LIKE_OPEN = ("on", "true", "yes", "y", "1", "all", "any", "allow", "enable", "enabled", "full", "host", "default")
_LIKE_NONE = ("off", "false", "no", "n", "0", "deny", "block", "disable", "disabled", "closed", "offline", "null")
_URL = re.compile(r"[a-z][a-z0-9+.-]*://([^/?#]*).*")
_HOST_AND_PORT = re.compile(r"(\[.*\]|[^:]*):([^:]*)")


@dataclass(frozen=True)
class Endpoint:
    """Making one normalises the host, and raises ValueError for what is no host or no port."""

    host: str
    port: int

    def __post_init__(self) -> None:
        object.__setattr__(self, "host", normal_host(self.host))
        if self.port not in _PORTS:
            raise ValueError("a port is a number from 1 to 65535")

    def __str__(self) -> str:
        return _spelled(self.host, self.port)

    @classmethod
    def of_url(cls, url: str) -> "Endpoint | None":
        """None if it has no host, or no port and a scheme that implies none."""
        try:
            parts = urlsplit(url.strip())
            port = _DEFAULT_PORTS.get(parts.scheme, 0) if parts.port is None else parts.port
            return cls(parts.hostname or "", port)
        except ValueError:
            return None


@dataclass(frozen=True)
class HostRule:
    host: str  # a name, an address, `*.suffix` or `*`
    port: int | None = None  # None: any

    def __str__(self) -> str:
        return _spelled(self.host, self.port)

    @classmethod
    def of(cls, endpoint: Endpoint) -> "HostRule":
        """The rule that allows just this."""
        return cls(endpoint.host, endpoint.port)

    @property
    def is_wildcard(self) -> bool:
        return self.host.startswith("*")

    def matches(self, endpoint: Endpoint) -> bool:
        """`*.example.org` covers names at any depth below example.org, but not example.org itself."""
        if self.port not in (None, endpoint.port):
            return False
        if self.is_wildcard:
            return endpoint.host.endswith(self.host.removeprefix("*"))
        return endpoint.host == self.host


@dataclass(frozen=True)
class Network:
    is_open: bool = True
    rules: tuple[HostRule, ...] = ()

    def __str__(self) -> str:
        if self.is_open:
            return "open"
        return ",".join(map(str, self.rules)) or "none"


def parse_network(text: str) -> Network:
    """An empty text means the default. Raises ValueError."""
    items = list(dict.fromkeys(re.findall(r"[^\s,;]+", text.lower())))
    if not text.strip() or items == ["open"]:
        return Network()
    if items == ["none"]:
        return Network(is_open=False)
    if not items:
        raise ValueError("it names no host; write `open`, `none`, or hosts with commas")
    return Network(is_open=False, rules=tuple(dict.fromkeys(map(_rule, items))))


def _rule(item: str) -> HostRule:
    _refuse_words(item)
    if url := _URL.fullmatch(item):
        item = url[1]
    item = item.rpartition("@")[2]  # so that no message shows a password
    if re.fullmatch(r"[\d.]+/[\d.]+|\[?[0-9a-f]*:[0-9a-f.]*:[0-9a-f:.]*\]?/\d+", item):
        raise ValueError(f"{quoted(item)} is a range of addresses; list each address or name by itself")
    if "/" in item.rstrip("/"):
        raise ValueError(f"{quoted(item)} has a path, but only whole hosts can be allowed; leave the path out")
    host, port = _split_port(item.rstrip("/"))
    rule = HostRule(_pattern(host), port)
    if rule.host in ("0.0.0.0", "::"):
        raise ValueError(
            f"{quoted(item)} is no host; write 127.0.0.1:PORT for a port of this machine, or `*` for any host"
        )
    if rule.host in OWN_LOOPBACK and port is None:
        example = _spelled(rule.host, 5432)
        raise ValueError(f"{quoted(item)} needs a port, like {example}, since an attempt has a loopback of its own")
    return rule


def _refuse_words(item: str) -> None:
    if item in ("open", "none"):
        raise ValueError(f"`{item}` cannot be combined with anything else; write it alone, or list only hosts")
    if item in _LIKE_OPEN:
        raise ValueError(f'"{item}" is not a host; write `open` for no limit, or `*` for any public host')
    if item in _LIKE_NONE:
        raise ValueError(f'"{item}" is not a host; write `none` for no network, or `open` for no limit')


def _split_port(item: str) -> tuple[str, int | None]:
    found = _HOST_AND_PORT.fullmatch(item)
    if found is None:
        return item, None
    host, port = found.groups()
    if not re.fullmatch(r"[0-9]{1,5}", port) or int(port) not in _PORTS:
        raise ValueError(f"{quoted(item)} has a bad port; write one number from 1 to 65535, or none for any port")
    return host, int(port)


def _pattern(text: str) -> str:
    if text == "*":
        return text
    wildcard = re.match(r"\*?\.", text)
    name = text[wildcard.end() :] if wildcard else text
    if "*" in name:
        raise ValueError(f"{quoted(text)} has a misplaced `*`; write it alone, or first as in *.example.org")
    try:
        host = normal_host(name)
    except ValueError:
        example = "pypi.org,*.example.org,127.0.0.1:5432"
        raise ValueError(f"{quoted(text)} is not a host name or an IP address; write hosts like {example}") from None
    address = address_of(host)
    if address and wildcard:
        raise ValueError(f"{quoted(text)} has a wildcard in an address; list each address by itself")
    if address and address.version == 4 and host != name.removesuffix("."):
        raise ValueError(f"{quoted(text)} is not a whole address; write four plain numbers, like 127.0.0.1:5432")
    return f"*.{host}" if wildcard else host


def _spelled(host: str, port: int | None) -> str:
    if ":" in host:
        host = f"[{host}]"
    return host if port is None else f"{host}:{port}"

"""The one spelling of a host, and which addresses belong to the public internet."""

import re
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from socket import inet_aton

MAX_NAME_LENGTH = 253
_NAME = re.compile(r"[a-z0-9_-]{1,63}(\.[a-z0-9_-]{1,63})*")
_ENDS_IN_NUMBER = re.compile(r"(^|\.)(\d+|0x[0-9a-f]*)$")
_NAT64 = ip_network("64:ff9b::/96")
_GLOBAL_UNICAST = ip_network("2000::/3")
# Some versions of Python take the first for global. The second is how a machine in Azure speaks to its host.
_ALSO_PRIVATE = (ip_network("192.0.0.0/24"), ip_network("168.63.129.16/32"))


def address_of(host: str) -> IPv4Address | IPv6Address | None:
    """None for a name."""
    try:
        return ip_address(host)
    except ValueError:
        return None


def normal_host(text: str) -> str:
    """A name in lower-case ASCII without a final dot, or an address in its usual form. Raises ValueError."""
    if len(text) <= MAX_NAME_LENGTH + 1 and "%" not in text:
        with suppress(ValueError, OSError):
            if ":" in text:
                return str(IPv6Address(text.removeprefix("[").removesuffix("]")))
            name = text.encode("idna").decode().lower().removesuffix(".")
            if _NAME.fullmatch(name) and len(name) <= MAX_NAME_LENGTH:
                return _name_or_address(name)
    raise ValueError(f"{quoted(text)} is not a host name or an IP address")


def _name_or_address(name: str) -> str:
    """A resolver reads `2130706433` and `0x7f.1` as 127.0.0.1, so they must not pass for names."""
    if _ENDS_IN_NUMBER.search(name):
        return str(IPv4Address(inet_aton(name)))
    return name


def is_global(host: str) -> bool:
    """Whether it is the address of one machine on the public internet."""
    address = address_of(host)
    if isinstance(address, IPv6Address):
        address = _embedded(address) or address
    if address is None or address.is_multicast or not address.is_global:
        return False
    if isinstance(address, IPv6Address):
        return address in _GLOBAL_UNICAST
    return not any(address in network for network in _ALSO_PRIVATE)


def is_loopback(host: str) -> bool:
    """Whether the name or address means this machine wherever it is used."""
    address = address_of(host)
    if address is None:
        return host == "localhost" or host.endswith(".localhost")
    if isinstance(address, IPv6Address):
        address = address.ipv4_mapped or address
    return address.is_loopback or address.is_unspecified


def _embedded(address: IPv6Address) -> IPv4Address | None:
    if address in _NAT64:
        return IPv4Address(address.packed[-4:])
    return address.ipv4_mapped or address.sixtofour


def quoted(text: str) -> str:
    """Anyone's text, made short and printable for a message."""
    return '"' + "".join(one if one.isprintable() else "?" for one in text[:60]) + '"'

"""Reads the address of a repository on a forge, in any of its usual spellings."""

import re
from collections.abc import Collection
from urllib.parse import urlsplit

from executor.core.errors import Invalid
from executor.core.text import one_line, printable
from executor.settings.forges import ForgeSite, forge_variable

_ADDRESS = re.compile(
    r"""(?: (?P<scheme>[a-z+]+):// )?
        (?: (?P<user>[^/]*)@ )?
        (?P<host> \[[0-9a-f:.]+\] | [\w.-]+ )
        (?: :(?P<port>\d{1,5})(?=/|$) )?
        (?: (?P<separator>[:/]) (?P<path>[^?\#]*) .* )?""",
    re.VERBOSE,
)
_REPOSITORY = re.compile(r"(?:api/v[13]/repos/)?(\w[\w.-]*)/([\w.-]+?)(?:\.git)?(?:/.*)?", re.ASCII)
_ALIASES = {"www.github.com": "github.com", "ssh.github.com": "github.com"}


def canonical_remote(url: str, forges: Collection[ForgeSite]) -> str:
    """`SITE/owner/name`. Raises Invalid."""
    address = _ADDRESS.fullmatch(url.strip().lower())
    paths = {forge.url: _path_at(forge, address) for forge in forges if address}
    sites = sorted((site for site, path in paths.items() if path is not None), key=len)
    if address is None or not sites:
        raise _unknown(url, forges)
    if _is_ssh(address) and len(sites) > 1:
        hint = "Give the repository's web address."
        raise Invalid("unknown_forge", f"That SSH address may belong to {' or '.join(sites)}. {hint}")
    site = sites[-1]  # of two on one host, that with the longer sub-path
    found = _REPOSITORY.fullmatch(paths[site] or "")
    if not found or found[2] in (".", "..", ".git"):
        raise Invalid("bad_repository", f"That address names no repository. Write it as {site}/OWNER/NAME.")
    return f"{site}/{found[1]}/{found[2]}"


def _is_ssh(address: re.Match[str]) -> bool:
    if address["scheme"]:
        return address["scheme"] not in ("http", "https", "git+http", "git+https")
    return address["separator"] == ":" or bool(address["user"] and address["port"])


def _path_at(forge: ForgeSite, address: re.Match[str]) -> str | None:
    """What follows the forge's own address. None if the address is elsewhere."""
    site = urlsplit(forge.url.lower())
    host = address["host"].strip("[]")
    if _ALIASES.get(host, host) != site.hostname:
        return None
    path = (address["path"] or "").strip("/")
    if _is_ssh(address):  # SSH has a port of its own, and no sub-path
        if address["port"] and not address["scheme"]:  # in `git@host:42/shop`, 42 is the owner
            return f"{address['port']}/{path}"
        return path
    usual_ports = (None, "80", "443")
    is_same_port = address["port"] == str(site.port) or (site.port is None and address["port"] in usual_ports)
    if is_same_port and f"/{path}/".startswith(f"{site.path}/"):
        return f"/{path}".removeprefix(site.path).lstrip("/")
    return None


def _unknown(url: str, forges: Collection[ForgeSite]) -> Invalid:
    """Shows only the host, since a password may stand before it and a token after it."""
    place = "that address"
    host = re.match(r"(?:[\w+]+://)?(\w[\w.-]*(?::\d+(?=/))?)[:/](?!/)", url.strip().rpartition("@")[2])
    if host:
        place = one_line(printable(host[1]))
    known = ", ".join(forge.url for forge in forges)
    site = forge_variable("x", "url")
    api = forge_variable("x", "api")
    token = forge_variable("x", "token")
    hint = f"Give the address of a repository at {known}, or add a forge by setting {site}, {api} and {token}."
    return Invalid("unknown_forge", f"No forge is set up at {place}. {hint}")

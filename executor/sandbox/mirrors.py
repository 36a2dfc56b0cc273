"""Package managers' settings, such as the address of a mirror, without the credentials that they may hold."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from executor.sandbox.network.variables import without_proxy

_IN_HOME = ".npmrc .yarnrc .yarnrc.yml .pip/pip.conf .m2/settings.xml"
_IN_CONFIG = "pip/pip.conf uv/uv.toml pnpm/rc go/env pypoetry/config.toml"
_SYSTEM_WIDE = "/etc/pip.conf /etc/xdg/pip/pip.conf /etc/uv/uv.toml /etc/npmrc"
_NAMING_A_FILE = "PIP_CONFIG_FILE UV_CONFIG_FILE NPM_CONFIG_USERCONFIG npm_config_userconfig"
# These tools keep their settings in the folder of their cache. By its name among the caches: variable, default, files.
_BESIDE_A_CACHE = {
    "cargo": ("CARGO_HOME", ".cargo", "config config.toml"),
    "gradle": ("GRADLE_USER_HOME", ".gradle", "gradle.properties init.gradle* init.d/*"),
}
_ADDRESS_VARIABLE = re.compile(r"(PIP|UV)_\w*INDEX\w*|PIP_FIND_LINKS|(NPM_CONFIG|YARN)_\w*REGISTRY\w*|GOPROXY", re.I)
_USER_IN_URL = re.compile(r"(?<=://)[^/\s\"']*@")
_SECRET_LINE = re.compile(r"(?im)^[^=<\n]*(_auth|authident|token|passw|passphrase|secret|key)\w*\s*[=:\s].*$")
_SECRET_ELEMENT = re.compile(r"(?is)<(servers|[\w.-]*(?:password|passphrase|token|secret)[\w.-]*)>.*?</\1>")
_OF_AN_ADDRESS = re.compile(r"\S+://\S+")


@dataclass(frozen=True)
class SettingsFile:
    path: Path
    text: str  # without credentials
    in_cache: Path | None = None  # where its tool looks for it once its cache has been moved


def without_credentials(text: str) -> str:
    text = _SECRET_ELEMENT.sub("", _USER_IN_URL.sub("", text))
    kept = (line for line in text.split("\n") if not _SECRET_LINE.match(_OF_AN_ADDRESS.sub("", line)))
    return "\n".join(kept)


def mirror_variables(environ: Mapping[str, str]) -> dict[str, str]:
    """Those that hold a password, and so would be withheld whole, without it."""
    addresses = {name: value for name, value in environ.items() if _ADDRESS_VARIABLE.fullmatch(name)}
    return {name: _USER_IN_URL.sub("", value) for name, value in addresses.items() if _USER_IN_URL.search(value)}


def proxy_files(environ: Mapping[str, str]) -> Iterator[SettingsFile]:
    """Those of git and curl that name a proxy, which no variable would outrank, without it. This blocks."""
    home, config = _home_and_config(environ)
    for path in (home / ".gitconfig", config / "git/config", Path("/etc/gitconfig"), home / ".curlrc"):
        with suppress(OSError):
            text = path.read_text(errors="surrogateescape")
            if (kept := without_proxy(text)) != text:
                yield SettingsFile(Path(os.path.realpath(path)), kept)


def settings_files(environ: Mapping[str, str]) -> Iterator[SettingsFile]:
    """Those that exist. This blocks."""
    home, config = _home_and_config(environ)
    paths = [home / name for name in _IN_HOME.split()] + [config / name for name in _IN_CONFIG.split()]
    paths += map(Path, _SYSTEM_WIDE.split())
    paths += (Path(environ[name]) for name in _NAMING_A_FILE.split() if environ.get(name, "").startswith("/"))
    places: dict[Path, Path | None] = dict.fromkeys(paths)
    for tool, (variable, default, patterns) in _BESIDE_A_CACHE.items():
        folder = Path(environ.get(variable) or home / default)
        for pattern in patterns.split():
            places |= {path: tool / path.relative_to(folder) for path in folder.glob(pattern)}
    for path, in_cache in places.items():
        with suppress(OSError):
            if path.is_file():
                text = without_credentials(path.read_text(errors="surrogateescape"))
                yield SettingsFile(Path(os.path.realpath(path)), text, in_cache)


def _home_and_config(environ: Mapping[str, str]) -> tuple[Path, Path]:
    home = Path(environ.get("HOME") or Path.home())
    return home, Path(environ.get("XDG_CONFIG_HOME") or home / ".config")

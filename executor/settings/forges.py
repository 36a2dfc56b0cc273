"""Forges: the built-in one, and what settings add or change."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal
from urllib.parse import urlsplit

from pydantic import AfterValidator, BaseModel, ConfigDict, SecretStr

from executor.settings.providers import Key, canonical, http_url
from executor.settings.values import Lower

ForgeApi = Literal["github", "gitea", "forgejo"]
GITHUB = "https://github.com"
AMBIENT_TOKENS = ("GH_TOKEN", "GITHUB_TOKEN")  # in the order in which `gh` reads them
_APIS: dict[str, ForgeApi] = {"github": "github", "gitea": "gitea", "forgejo": "forgejo"}
_DEFAULT_PORTS = {"http": 80, "https": 443}
_GITHUB_HOST = re.compile(r"(?:api\.|www\.)?(github\.com|[\w-]+\.ghe\.com)")


def _site(url: str) -> str:
    """One spelling of a site's address, also if that of its API was pasted."""
    if "@" in url:
        raise ValueError("it should hold no name or password; the token has a variable of its own")
    parts = urlsplit(http_url(url))
    if parts.query or parts.fragment or re.search(r"[\s*]", url):
        raise ValueError("it should be only the site's address, like https://git.example.org")
    host = parts.netloc.lower().removesuffix(f":{_DEFAULT_PORTS[parts.scheme]}")
    if hosted := _GITHUB_HOST.fullmatch(host):
        return f"https://{hosted[1]}"
    path = re.sub(r"/api/(v1|v3|graphql)$", "", parts.path)
    return f"{parts.scheme}://{host}{path}"


class ForgeSettings(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    api: Annotated[ForgeApi | None, Lower] = None
    url: Annotated[str, AfterValidator(_site)] | None = None
    token: Key | None = None


@dataclass(frozen=True)
class ForgeSite:
    """A forge, with all that its settings left out filled in."""

    name: str
    api: ForgeApi
    url: str  # with no slash at its end
    token: SecretStr | None
    token_variable: str  # that holds the token, or should

    @property
    def has_ambient_token(self) -> bool:
        """Whether the token may have been set for other programs."""
        return self.token is not None and self.token_variable in AMBIENT_TOKENS

    @property
    def is_hosted_by_github(self) -> bool:
        return _is_hosted_by_github(self.url)

    @property
    def api_url(self) -> str:
        if self.api != "github":
            return f"{self.url}/api/v1"
        if self.is_hosted_by_github:
            return self.url.replace("://", "://api.")
        return f"{self.url}/api/v3"

    @property
    def graphql_url(self) -> str:
        """Only GitHub has one."""
        return self.api_url.removesuffix("/v3") + "/graphql"


def forge_variable(forge: str, field: str) -> str:
    return f"EXECUTOR_FORGES__{forge.upper().replace('-', '_')}__{field.upper()}"


def resolve_forges(configured: Mapping[str, ForgeSettings], environ: Mapping[str, str]) -> dict[str, ForgeSite]:
    """Raises ValueError for a forge that lacks something."""
    forges: dict[str, ForgeSite] = {}
    for name, given in configured.items():
        forge = _completed(canonical(name), given, environ)
        for other in forges.values():
            if other.url == forge.url:
                raise ValueError(f'The forges "{other.name}" and "{forge.name}" are both at {forge.url}; remove one')
        forges[forge.name] = forge
    if "github" not in forges and all(forge.url != GITHUB for forge in forges.values()):
        forges["github"] = ForgeSite("github", "github", GITHUB, *_ambient_token(environ))
    return forges


def _completed(name: str, given: ForgeSettings, environ: Mapping[str, str]) -> ForgeSite:
    if not given.url and name != "github":
        raise ValueError(f'{forge_variable(name, "url")} is not set, and the forge "{name}" needs it')
    url = given.url or GITHUB
    api = given.api or _APIS.get(name)
    if _is_hosted_by_github(url):
        if given.api not in (None, "github"):
            raise ValueError(f"{forge_variable(name, 'api')} does not fit {url}; set {forge_variable(name, 'url')}")
        api = "github"
    if api is None:
        raise ValueError(f"{forge_variable(name, 'api')} is not set; set it to github, gitea or forgejo")
    if url == GITHUB and not given.token:
        return ForgeSite(name, api, url, *_ambient_token(environ))
    return ForgeSite(name, api, url, given.token, forge_variable(name, "token"))


def _is_hosted_by_github(url: str) -> bool:
    return bool(_GITHUB_HOST.fullmatch(url.removeprefix("https://")))


def _ambient_token(environ: Mapping[str, str]) -> tuple[SecretStr | None, str]:
    """With its variable. One that can be no token is passed over, so that it stops no command that needs none."""
    for name in AMBIENT_TOKENS:
        token = environ.get(name, "").strip()
        if token and token.isascii() and token.isprintable():
            return SecretStr(token), name
    return None, "GITHUB_TOKEN"

"""Points a command's tools at the attempt's proxy, and away from the user's own, which it cannot reach."""

import re
from collections.abc import Mapping

from executor.core.hosts import OWN_LOOPBACK

# The tools' own variables outrank their settings files. pip's is left unset, since with it pip ignores no_proxy.
_OURS = (
    *("http_proxy", "https_proxy", "all_proxy", "HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY"),
    *("npm_config_proxy", "npm_config_https_proxy", "CARGO_HTTP_PROXY"),
)
_EXCEPTIONS = ("no_proxy", "NO_PROXY", "npm_config_noproxy")
_USERS = re.compile(r"(.*_)?(https?|ftp|all|no|socks5?|grpc|rsync|wss?|pip|yarn|p?npm_config)[_-]?proxy")
_GIT_KEY = re.compile(r"(http|remote)\.(.*\.)?proxy", re.IGNORECASE)
# As `git -c` hands a setting on: 'key'='value', or 'key=value' before git 2.31.
_GIT_PARAMETER = re.compile(r"'((?:http|remote)\.(?:[^'=]*\.)?proxy)(?:'='|=)(?:'\\.'|[^'])*'", re.IGNORECASE)
_PROXY_LINE = re.compile(
    r"""^[ \t]* "? (http\.)? (https?[-_]?|no[-_]?)? proxy "?
        ( [ \t]* [=:] [ \t]* \r?\n [ \t]+ [^\s=]+ [ \t\r]* $  # pip's value may be on the next line
        | [ \t]* [=:] (?![ \t]*\{) .* | [ \t]+ ["\w] .* ) \n?""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)


def proxy_variables(env: Mapping[str, str], port: int) -> dict[str, str]:
    """The whole environment that a command is to have in the sandbox, where the proxy listens on `port`."""
    url = f"http://127.0.0.1:{port}"
    result = {name: value for name, value in env.items() if not _is_users_proxy(name.lower(), value)}
    result |= dict.fromkeys(_OURS, url)
    result |= dict.fromkeys(_EXCEPTIONS, ",".join((*OWN_LOOPBACK, "0.0.0.0")))  # which servers print as theirs
    result["NODE_USE_ENV_PROXY"] = "1"
    return result | _git_settings(env, url)


def without_proxy(text: str) -> str:
    """A settings file of pip, npm, yarn, cargo, git or curl, without the lines that name a proxy."""
    return _PROXY_LINE.sub("", text)


def _is_users_proxy(name: str, value: str) -> bool:
    """Names such as GOPROXY and TRUST_PROXY mean other things."""
    if not name.endswith("proxy"):
        return False
    has_password = name.endswith("_proxy") and "@" in value
    return has_password or bool(_USERS.fullmatch(name))


def _git_settings(env: Mapping[str, str], url: str) -> dict[str, str]:
    total = env.get("GIT_CONFIG_COUNT", "")
    count = min(int(total), len(env)) if re.fullmatch(r"[0-9]{1,9}", total) else 0
    settings = {
        f"GIT_CONFIG_VALUE_{number}": url
        for number in range(count)
        if _GIT_KEY.fullmatch(env.get(f"GIT_CONFIG_KEY_{number}", ""))
    }
    settings[f"GIT_CONFIG_KEY_{count}"] = "http.proxy"
    settings[f"GIT_CONFIG_VALUE_{count}"] = url
    settings["GIT_CONFIG_COUNT"] = str(count + 1)
    if parameters := env.get("GIT_CONFIG_PARAMETERS"):
        settings["GIT_CONFIG_PARAMETERS"] = _GIT_PARAMETER.sub(rf"'\1={url}'", parameters)
    return settings

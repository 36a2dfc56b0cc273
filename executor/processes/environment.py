"""The variables that a child process inherits."""

import re
from collections.abc import Collection, Mapping
from fnmatch import fnmatchcase

from executor.core.text import MIN_KEY_LENGTH, Masker

_SECRET = re.compile(r"KEY|TOKEN|SECRET|PASSW|PASSPHRASE|CREDENTIAL|(^|_)(PASS|PAT|AUTH|DSN)(_|$)|_PWD$", re.IGNORECASE)
_PASSWORD_IN_URL = re.compile(r"://[^/@\s]*:[^/@\s]+@")
_FORGE_TOKEN = re.compile(r"EXECUTOR_FORGES__.*TOKEN", re.IGNORECASE)
_GIT_SETTING = re.compile(r"GIT_CONFIG_(COUNT|(KEY|VALUE)_\d+)")
_GIT_SECRET = re.compile(r"\.extraheader|\bcredential\.|\.\w*(token|secret|pass)|https?://[^/\s]+@", re.IGNORECASE)
# With these a child could speak to systemd as the daemon, or take its folders for its own.
_SYSTEMD = {"NOTIFY_SOCKET", "WATCHDOG_PID", "WATCHDOG_USEC", "JOURNAL_STREAM", "STATE_DIRECTORY", "RUNTIME_DIRECTORY"}
# Git takes an editor that succeeds to have accepted the text. For another program, no edit must pass for a failure.
_UNATTENDED = {
    **dict.fromkeys(("GIT_EDITOR", "GIT_SEQUENCE_EDITOR"), "true"),
    **dict.fromkeys(("EDITOR", "VISUAL", "HGEDITOR", "SVN_EDITOR", "KUBE_EDITOR", "GH_EDITOR"), "false"),
    **dict.fromkeys(("PAGER", "GIT_PAGER", "MANPAGER", "GH_PAGER", "AWS_PAGER", "SYSTEMD_PAGER"), "cat"),
    **dict.fromkeys(("GIT_ASKPASS", "SSH_ASKPASS", "SUDO_ASKPASS"), "false"),
    # With no input, Vim waits for keys on stderr. This runs after the commands that it was started with.
    "VIMINIT": "autocmd VimEnter * silent! call writefile(['There is no terminal to edit in.'], '/dev/stderr') | cquit",
    "GIT_TERMINAL_PROMPT": "0",
    "GCM_INTERACTIVE": "never",
    "PIP_NO_INPUT": "1",
    "DEBIAN_FRONTEND": "noninteractive",
}


def unattended(env: Mapping[str, str], kept: Collection[str]) -> dict[str, str]:
    """So that no program waits for an editor, a pager or a password. The names or patterns in `kept` stay as set."""
    own = {name: env[name] for name in _UNATTENDED if name in env and any(fnmatchcase(name, one) for one in kept)}
    return {**env, **_UNATTENDED, **own}


def inheritable(environ: Mapping[str, str], passed: Collection[str]) -> dict[str, str]:
    """Without settings and anything that looks secret, except the names or patterns in `passed`.

    Nothing passes a token from the settings of a forge, even under another name.
    """
    environ = _without_forge_tokens(environ)

    def is_passed(name: str) -> bool:
        return any(fnmatchcase(name, pattern) for pattern in passed)

    env = {name: value for name, value in environ.items() if is_passed(name) or not _withheld(name, value)}
    # Git refuses to run if one of its numbered settings is missing, so each goes or stays whole, and is numbered anew.
    env = {name: value for name, value in env.items() if not _GIT_SETTING.fullmatch(name)}
    total = environ.get("GIT_CONFIG_COUNT", "")
    count = 0
    for number in range(min(int(total), len(environ)) if total.isdecimal() else 0):
        names = (f"GIT_CONFIG_KEY_{number}", f"GIT_CONFIG_VALUE_{number}")
        key, value = (environ.get(name, "") for name in names)
        if key and (any(map(is_passed, names)) or not _is_secret_git_setting(f"{key} {value}")):
            env |= {f"GIT_CONFIG_KEY_{count}": key, f"GIT_CONFIG_VALUE_{count}": value}
            count += 1
            env["GIT_CONFIG_COUNT"] = str(count)
    return env


def _without_forge_tokens(environ: Mapping[str, str]) -> dict[str, str]:
    tokens = {name: value.strip() for name, value in environ.items() if _FORGE_TOKEN.fullmatch(name)}
    secrets = [token for token in tokens.values() if len(token) >= MIN_KEY_LENGTH]
    holders = {name for name, value in environ.items() if any(secret in value for secret in secrets)}
    holders |= {name.replace("GIT_CONFIG_VALUE_", "GIT_CONFIG_KEY_") for name in holders}
    return {name: value for name, value in environ.items() if name not in tokens and name not in holders}


def _is_secret_git_setting(text: str) -> bool:
    return bool(_GIT_SECRET.search(text)) or Masker().mask(text) != text


def _withheld(name: str, value: str) -> bool:
    if name.upper().startswith("EXECUTOR_") or name in _SYSTEMD or _SECRET.search(name):
        return True
    if name == "GIT_CONFIG_PARAMETERS":  # how `git -c` hands its settings on
        return _is_secret_git_setting(value)
    return bool(_PASSWORD_IN_URL.search(value)) and not name.upper().endswith("_PROXY")

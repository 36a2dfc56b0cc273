"""Running git on repositories that no agent of a git workspace can write."""

import re
import subprocess
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import anyio

from executor.core.errors import Invalid
from executor.core.text import Masker, one_line
from executor.processes.environment import inheritable
from executor.processes.shortage import shortage_reported

# No setting or hook in a repository may make git run a program on our behalf.
_INERT = {
    "core.hooksPath": "/dev/null",
    "core.fsmonitor": "false",
    "core.alternateRefsCommand": "true",
    "gc.auto": "0",
    "maintenance.auto": "false",
}
_KEPT = re.compile("GIT_(SSH|SSL|ASKPASS|CONFIG_(GLOBAL|SYSTEM|NOSYSTEM)|EXEC)")


class GitError(Invalid):
    def __init__(self, message: str) -> None:
        super().__init__("git_failed", message)


def git_environment(environ: Mapping[str, str], *, online: bool = False) -> dict[str, str]:
    """Only a command that talks to a remote gets the variables that look secret, for its credential helpers."""
    env = {}
    if not online:
        environ = inheritable(environ, ())
        env["GIT_ALLOW_PROTOCOL"] = ""
    env |= {k: v for k, v in environ.items() if _KEPT.match(k) or not k.startswith(("GIT_", "EXECUTOR_"))}
    for number, (key, value) in enumerate(_INERT.items()):
        env |= {f"GIT_CONFIG_KEY_{number}": key, f"GIT_CONFIG_VALUE_{number}": value}
    return env | {"GIT_CONFIG_COUNT": str(len(_INERT)), "GIT_TERMINAL_PROMPT": "0", "LC_ALL": "C"}


def object_format(commit: str) -> str:
    """The option of `git init` for a repository that is to hold this commit."""
    return f"--object-format={'sha256' if len(commit) == 64 else 'sha1'}"


@dataclass(frozen=True)
class Git:
    environ: Mapping[str, str]

    async def run(self, folder: Path | str, *args: str, online: bool = False, more: Mapping[str, str] = {}) -> str:
        """Its output. Raises GitError."""
        argv = ["git", "-C", str(folder), *args]
        env = {**git_environment(self.environ, online=online), **more}
        try:
            done = await anyio.run_process(argv, env=env, check=False, stdin=subprocess.DEVNULL, start_new_session=True)
        except OSError as error:
            raise GitError(f"Cannot run git ({error.strerror}). Git workspaces need it installed.") from None
        if done.returncode:
            stderr = done.stderr.decode(errors="replace")
            detail = one_line(Masker().mask(stderr), 400) or f"exit code {done.returncode}"
            raise GitError(f"git {args[0]} failed in {folder}: {detail}") from shortage_reported(stderr)
        return done.stdout.decode(errors="replace").rstrip("\n")

"""The bubblewrap sandbox: all is read-only but the workspace and a private /tmp, and secrets are out of sight."""

import os
import shutil
import subprocess
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import anyio

from executor.core.text import one_line
from executor.filesystem import is_inside
from executor.sandbox.caches import Caches
from executor.sandbox.checkout_view import CheckoutView, Mounts

WRITE_REFUSED = (
    "[The sandbox allows writes only in the workspace and /tmp. "
    "An operator can allow more folders with EXECUTOR_SANDBOX_WRITABLE.]"
)
# These hold other programs' sockets, through which one could leave the sandbox, so the sandbox gets its own.
_REPLACED = (Path("/tmp"), Path("/var/tmp"), Path("/run"))
_CREDENTIALS = (
    ".ssh .gnupg .aws .azure .kube .docker .netrc .git-credentials .pgpass .pg_service.conf .pypirc .npmrc "
    ".vault-token .password-store .terraform.d .cargo/credentials .cargo/credentials.toml .cache/huggingface/token "
    ".local/share/keyrings .mozilla "
    ".config/gcloud .config/gh .config/git/credentials .config/op .config/google-chrome .config/chromium "
    ".claude .claude.json .codex .gemini .config/executor .local/state/executor"
)
_SYSTEM_WIDE = (Path("/etc/executor"), Path("/var/lib/executor"))
_ISOLATION = ("--dev", "/dev", "--proc", "/proc", "--unshare-pid", "--unshare-ipc", "--cap-drop", "ALL")


async def probe(path: str | None, mounts: Sequence[str] = ()) -> tuple[str | None, str]:
    """The bubblewrap program if it works here, with these further arguments; otherwise None, and why."""
    program = shutil.which("bwrap", path=path)
    if program is None:
        return None, "bubblewrap is not installed"
    try:
        argv = [program, "--ro-bind", "/", "/", *_ISOLATION, *mounts, "/bin/sh", "-c", ":"]
        done = await anyio.run_process(argv, check=False, stdin=subprocess.DEVNULL, env={})
    except OSError as error:
        return None, f"bubblewrap does not start ({error.strerror})"
    detail = one_line(done.stderr.decode(errors="replace"), 200)
    if done.returncode:
        return (None, f"bubblewrap does not work here ({detail})")
    return (program, "")


def credentials(environ: Mapping[str, str]) -> list[Path]:
    home = Path(environ.get("HOME") or Path.home())
    return [*(home / name for name in _CREDENTIALS.split()), *_SYSTEM_WIDE]


@dataclass(frozen=True)
class Sandbox:
    program: str
    temporary: Path  # becomes /tmp
    private: tuple[Path, ...]  # the executor's own: hidden, whatever else is said of them
    hidden: tuple[Path, ...]  # hidden unless they are named as writable
    writable: tuple[Path, ...]
    readable: tuple[Path, ...] = ()  # shown although they lie in a folder that is replaced or hidden
    caches: Caches | None = None
    view: CheckoutView | None = None
    stand_in: Path | None = None  # is shown in place of the workspace, which is the first of `writable`
    own_variables: frozenset[str] = frozenset()  # that a step sets, so that no cache's variable replaces them

    def with_named(self, words: Iterable[str]) -> "Sandbox":
        """Keeps the user's own copy of each file in their checkout that these words name."""
        if self.view is None:
            return self
        return replace(self, view=self.view.keeping(words))

    def with_readable(self, words: Iterable[str]) -> "Sandbox":
        """Also shows the programs and scripts that these words name in a temporary folder, with their neighbours."""
        found = []
        words = [word for word in words if word.startswith("/")]
        # An agent could turn a path that it can write into a link to anywhere.
        fixed = [word for word in words if not is_inside(Path(word), self.writable)]
        for path in {Path(form) for word in fixed for form in (word, os.path.realpath(word))}:
            if any(path.is_relative_to(top) for top in _REPLACED[:2]) and (os.path.isfile(path) or os.path.isdir(path)):
                around = [path] if os.path.isdir(path) else [path, path.parent]
                around += (
                    up for up in path.parents[:2] if os.path.exists(up / "pyvenv.cfg") or up.name == "node_modules"
                )
                found += [place for place in around if place not in _REPLACED][-1:]
        withheld = [*self.private, *self.hidden]
        if self.view:
            withheld.append(self.view.users)  # there, the view decides
        shown = (path for path in found if not is_inside(path.resolve(), withheld))
        return replace(self.with_named(words), readable=(*self.readable, *shown))

    def on_host(self, path: Path) -> Path:
        """Where something that a command has made at this path really is."""
        if path.is_relative_to(_REPLACED[0]) and not is_inside(path, self.writable):
            return self.temporary / path.relative_to(_REPLACED[0])
        return path

    def wrap(self, argv: Sequence[str], cwd: Path, env: Mapping[str, str]) -> list[str]:
        self.temporary.mkdir(mode=0o700, parents=True, exist_ok=True)
        command = [self.program, "--ro-bind", "/", "/", *_ISOLATION]
        mounts = self._mounts()
        for path in sorted(mounts, key=lambda path: len(path.parts)):  # outer ones first, so that inner ones win
            command += [*mounts[path], str(path)]
        for path, how in mounts.items():
            if how == ("--tmpfs",) and path != _REPLACED[1]:  # or a write there would seem to work, and vanish
                command += ["--remount-ro", str(path)]
        variables = {"TMPDIR": "/tmp"}
        if self.caches:
            variables |= self.caches.variables(env)
        for name in variables.keys() - self.own_variables:
            command += ["--setenv", name, variables[name]]
        return [*command, "--chdir", str(cwd), "--", *argv]

    def _mounts(self) -> Mounts:
        writable = _existing(self.writable)
        readable = [path for path in _existing((*self.readable, *_needed_from_run())) if not is_inside(path, writable)]
        mounts: Mounts = dict.fromkeys(_existing(_REPLACED), ("--tmpfs",))
        mounts[_REPLACED[0]] = ("--bind", str(self.temporary))
        mounts |= {path: ("--ro-bind", str(path)) for path in readable}
        mounts |= {path: ("--bind", str(path)) for path in writable}
        if self.view and self.view.users not in writable:
            mounts |= self.view.mounts(around=mounts)
        secret = [path for path in _existing(self.hidden) if path not in writable] + _existing(self.private)
        for path in sorted(secret, key=lambda path: len(path.parts)):
            outer = next((up for up in (path, *path.parents) if up in mounts), None)
            if outer and mounts[outer][-1] != str(outer):
                continue  # already out of sight
            if outer in writable:
                # A mount point cannot be renamed, so the secret cannot be moved out from under its cover.
                mounts |= {up: ("--bind", str(up)) for up in path.parents if up.is_relative_to(outer)}
                writable += (up for up in path.parents if up.is_relative_to(outer))
            mounts[path] = ("--tmpfs",) if path.is_dir() else ("--ro-bind", os.devnull)
        if self.stand_in:
            mounts[writable[0]] = ("--bind", str(self.stand_in))
        if self.caches:
            mounts |= self.caches.mounts()
            covers = self.caches.covers.items()
            mounts |= {path: ("--ro-bind", str(cover)) for path, cover in covers if path not in writable}
        return mounts


def _existing(paths: Iterable[Path]) -> list[Path]:
    return [Path(os.path.realpath(path)) for path in paths if os.path.exists(path)]


def _needed_from_run() -> list[Path]:
    return [path for path in _existing([Path("/etc/resolv.conf")]) if path.is_relative_to("/run")]

"""The bubblewrap sandbox: all is read-only but the workspace and a private /tmp, and secrets are out of sight."""

import os
import shutil
import subprocess
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from executor.core.text import abridged
from executor.filesystem import is_inside
from executor.processes.process import LocalProcess
from executor.sandbox.caches import Caches
from executor.sandbox.checkout_view import CheckoutView, Mounts
from executor.sandbox.diagnosis import NOT_INSTALLED, Problem, diagnose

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
_BASE = ("--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc", "--cap-drop", "ALL")
_OWN_PROCESSES = ("--unshare-pid", "--unshare-ipc")
# In the folder of a sandbox's temporary files:
TMP = "tmp"
SHARED_MEMORY = "shm"
_TEMPORARY = {Path("/tmp"): TMP, Path("/var/tmp"): "var-tmp", Path("/dev/shm"): SHARED_MEMORY}


async def probe(path: str | None, mounts: Sequence[str] = ()) -> tuple[str | None, Problem | None]:
    """The bubblewrap program if it works here, with these further arguments; otherwise None, and why."""
    program = shutil.which("bwrap", path=path)
    if program is None:
        return None, NOT_INSTALLED
    try:
        code, said = await _run([program, *_BASE, *_OWN_PROCESSES, *mounts, "/bin/sh", "-c", ":"])
    except OSError as error:
        return None, Problem(f"bubblewrap does not start ({error.strerror})", f"Check {program}.")
    if code:
        return None, diagnose(program, abridged(said.decode(errors="replace"), 200))
    return program, None


async def _run(argv: Sequence[str]) -> tuple[int, bytes]:
    """Its exit code and stderr. Not through the event loop, since uvloop would first copy the whole process."""
    nothing = subprocess.DEVNULL
    with open(os.memfd_create("complaints"), "rb") as complaints:
        popen = subprocess.Popen(argv, stdin=nothing, stdout=nothing, stderr=complaints, env={})
        try:
            await LocalProcess(popen).wait()
        finally:
            popen.kill()
            code = popen.wait()
        return code, os.pread(complaints.fileno(), 4096, 0)


def credentials(environ: Mapping[str, str]) -> list[Path]:
    home = Path(environ.get("HOME") or Path.home())
    return [*(home / name for name in _CREDENTIALS.split()), *_SYSTEM_WIDE]


@dataclass(frozen=True)
class Sandbox:
    """What a command sees of the files."""

    program: str
    temporary: Path  # holds /tmp and its like
    private: tuple[Path, ...]  # the executor's own: hidden, whatever else is said of them
    hidden: tuple[Path, ...]  # hidden unless they are named as writable
    writable: tuple[Path, ...]
    readable: tuple[Path, ...] = ()  # shown although they lie in a folder that is replaced or hidden
    caches: Caches | None = None
    view: CheckoutView | None = None
    stand_in: Path | None = None  # is shown in place of the workspace, which is the first of `writable`
    own_variables: frozenset[str] = frozenset()  # that a step sets, so that no cache's variable replaces them
    apart: str = ""  # the name of what the agent must neither see nor end, such as an MCP server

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
            return self.temporary / TMP / path.relative_to(_REPLACED[0])
        return path

    def variables(self, env: Mapping[str, str]) -> dict[str, str]:
        """For a command that would otherwise have `env`."""
        found = {"TMPDIR": "/tmp"}
        if self.caches:
            found |= self.caches.variables(env)
        return {name: value for name, value in found.items() if name not in self.own_variables}

    def wrap(self, argv: Sequence[str], cwd: Path, env: Mapping[str, str]) -> list[str]:
        """The command in a sandbox of its own."""
        return [*self.arguments(env), *_OWN_PROCESSES, "--chdir", str(cwd), "--", *argv]

    def premises(self, env: Mapping[str, str]) -> tuple[list[str], list[str]]:
        """The paths on whose identity `arguments` depends, and the folders on whose entries it does."""
        private = [path for path in self.private if not is_inside(path.parent, self.private)]
        paths = [*private, *self.hidden, *self.writable, *self.readable, *_needed_from_run()]
        paths += (Path(one) for one in _search_path(env) if is_inside(Path(one), _REPLACED))
        folders: list[Path] = []
        if self.view:
            of_view, folders = self.view.premises(around=_existing(paths))
            paths += of_view
        if self.stand_in:
            paths.append(self.stand_in)
        if self.caches:
            paths += self.caches.covered()
        return [*map(str, paths)], [*map(str, folders)]

    def arguments(self, env: Mapping[str, str]) -> list[str]:
        """Bubblewrap, with the mounts."""
        for name in _TEMPORARY.values():
            (self.temporary / name).mkdir(mode=0o700, parents=True, exist_ok=True)
        command = [self.program, *_BASE]
        if os.getuid() == 0:  # root needs no capability to change the kernel's settings
            command += ["--ro-bind", "/proc/sys", "/proc/sys"]
        mounts = self.with_readable(_search_path(env))._mounts()
        for path in sorted(mounts, key=lambda path: len(path.parts)):  # outer ones first, so that inner ones win
            command += [*mounts[path], str(path)]
        for path, how in mounts.items():
            if how == ("--tmpfs",):  # or a write there would seem to work, and vanish
                command += ["--remount-ro", str(path)]
        return [*command, "--remount-ro", "/dev"]  # files there would take memory that nothing counts

    def _mounts(self) -> Mounts:
        writable = _existing(self.writable)
        readable = [path for path in _existing((*self.readable, *_needed_from_run())) if not is_inside(path, writable)]
        mounts: Mounts = dict.fromkeys(_existing(_REPLACED), ("--tmpfs",))
        for path, name in _TEMPORARY.items():
            mounts |= dict.fromkeys(_existing([path]), ("--bind", str(self.temporary / name)))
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


def _search_path(env: Mapping[str, str]) -> list[str]:
    return env.get("PATH", "").split(":")


def _existing(paths: Iterable[Path]) -> list[Path]:
    return [Path(os.path.realpath(path)) for path in paths if os.path.exists(path)]


def _needed_from_run() -> list[Path]:
    return [path for path in _existing([Path("/etc/resolv.conf")]) if path.is_relative_to("/run")]

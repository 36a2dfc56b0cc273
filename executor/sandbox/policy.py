"""Whether commands are confined, and what they may see and inherit, as the settings have it."""

import math
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import anyio

from executor.core.errors import Invalid, NeedsPerson
from executor.core.state import Reason
from executor.processes.environment import inheritable
from executor.sandbox.bubblewrap import Sandbox, credentials, probe
from executor.sandbox.channel import NoNamespaces
from executor.sandbox.diagnosis import SWITCHED_OFF, Problem
from executor.sandbox.limits.amounts import Limits
from executor.sandbox.limits.cgroups import delegated
from executor.sandbox.mirrors import mirror_variables
from executor.settings import Configuration, Settings
from executor.settings.live import LiveConfig

PROBE_AGAIN_S = 60
WATCH_EVERY_S = 0.1
WATCHED_AT_FULL_RATE = 20  # sandboxes; with more, each is looked at less often


class SandboxPolicy:
    def __init__(self, config: LiveConfig) -> None:
        self._config = config
        self._probing = anyio.Lock(fast_acquire=True)
        self._watched = 0
        self._configure(config.current)
        config.listeners.append(self._configure)

    def _configure(self, config: Configuration) -> None:
        self.env = mirror_variables(config.environ) | inheritable(config.environ, config.settings.pass_env)
        self._private = tuple(map(Path, config.private_paths))
        self._hidden = tuple(credentials(config.environ))
        self._program: str | None = None
        self._problem: Problem | None = None
        self._no_namespaces = ""
        self._no_namespaces_at = -math.inf
        self._probed_at = -math.inf
        self._overlays = False
        self._overlays_probed_at = -math.inf

    @property
    def config(self) -> Configuration:
        return self._config.current

    @property
    def problem(self) -> Problem:
        """Why `sandbox` has given none."""
        return self._problem or SWITCHED_OFF

    @contextmanager
    def watching(self) -> Iterator[Callable[[], float]]:
        """Gives the seconds that a sandbox's watcher is to wait between looks."""
        self._watched += 1
        try:
            yield lambda: WATCH_EVERY_S * max(1, self._watched / WATCHED_AT_FULL_RATE)
        finally:
            self._watched -= 1

    @contextmanager
    def trying_namespaces(self) -> Iterator[None]:
        """Where each command has to make do with a sandbox of its own, it does not pay for finding that out."""
        if anyio.current_time() < self._no_namespaces_at + PROBE_AGAIN_S and not self.config.settings.asked_limits:
            raise NoNamespaces(self._no_namespaces)
        try:
            yield
        except NoNamespaces as error:
            self._no_namespaces = str(error)
            self._no_namespaces_at = anyio.current_time()
            raise

    async def bubblewrap(self) -> str | None:
        """The program, if it works. A failure may pass, so it is remembered only for a while."""
        async with self._probing:
            if self._program is None and anyio.current_time() > self._probed_at + PROBE_AGAIN_S:
                self._program, self._problem = await probe(self._config.current.environ.get("PATH"))
                self._probed_at = anyio.current_time()
            return self._program

    async def has_overlays(self, folder: Path) -> bool:
        """Whether bubblewrap can lay a folder over another, on the file system where this one is then made."""
        async with self._probing:
            if not self._overlays and anyio.current_time() > self._overlays_probed_at + PROBE_AGAIN_S:
                lower, upper, work = (str(folder / name) for name in ("lower", "upper", "work"))
                for one in (lower, upper, work):
                    os.makedirs(one, exist_ok=True)
                mount = ("--overlay-src", lower, "--overlay", upper, work, "/tmp")
                program, _ = await probe(self._config.current.environ.get("PATH"), mount)
                self._overlays = program is not None
                self._overlays_probed_at = anyio.current_time()
            return self._overlays

    def make_writable_folders(self) -> list[str]:
        """A folder must exist to be mounted. Returns a sentence for each that cannot be made."""
        problems = []
        for folder in self._config.settings.sandbox_writable:
            try:
                if not os.path.lexists(folder):
                    folder.mkdir(parents=True, exist_ok=True)
                folder.stat()
            except OSError as error:
                problems.append(f"EXECUTOR_SANDBOX_WRITABLE names {folder}, which cannot be made: {error.strerror}.")
        return problems

    async def sandbox(self, workspace: Path, temporary: Path, readable: Sequence[Path] = ()) -> Sandbox | None:
        """None if it is off, or cannot be had. Raises Invalid if it is required and cannot be had."""
        settings = self._config.settings
        if settings.sandbox != "off" and (program := await self.bubblewrap()):
            writable = (workspace, *settings.sandbox_writable)
            return Sandbox(program, temporary, self._private, self._hidden, writable, tuple(readable))
        if settings.sandbox == "require" and not settings.asked_limits:
            raise sandbox_required(self.problem)
        return None


def describe_limits(settings: Settings) -> str:
    """Those that this process gives a sandbox."""
    if settings.sandbox == "off":
        return "none, as the sandbox is off"
    enforcer = "the kernel's cgroups" if delegated() else "a watcher, as no cgroup is delegated"
    return f"{Limits.of(settings)} for each attempt, enforced by {enforcer}; network: {settings.network}"


def sandbox_required(problem: Problem) -> Invalid:
    return Invalid("no_sandbox", f"EXECUTOR_SANDBOX is `require`, but {problem} Or set it to `auto`.")


def unenforceable(asked: Sequence[str], problem: Problem) -> NeedsPerson:
    names = " and ".join(asked)
    hint = "Or do without the limit. A running daemon then needs `executor reload`."
    message = f"{names} cannot be enforced, because {problem} {hint}"
    return NeedsPerson(Reason.LIMIT_UNENFORCEABLE, message)

"""Whether commands are confined, and what they may see and inherit, as the settings have it."""

import math
import os
from collections.abc import Sequence
from pathlib import Path

import anyio

from executor.core.errors import Invalid
from executor.processes.environment import inheritable
from executor.sandbox.bubblewrap import Sandbox, credentials, probe
from executor.sandbox.mirrors import mirror_variables
from executor.settings import Configuration
from executor.settings.live import LiveConfig

PROBE_AGAIN_S = 60


class SandboxPolicy:
    def __init__(self, config: LiveConfig) -> None:
        self._config = config
        self._probing = anyio.Lock(fast_acquire=True)
        self._configure(config.current)
        config.listeners.append(self._configure)

    def _configure(self, config: Configuration) -> None:
        self.env = mirror_variables(config.environ) | inheritable(config.environ, config.settings.pass_env)
        self._private = tuple(map(Path, config.private_paths))
        self._hidden = tuple(credentials(config.environ))
        self._program: str | None = None
        self.problem = ""  # why there is no bubblewrap
        self._probed_at = -math.inf
        self._overlays = False
        self._overlays_probed_at = -math.inf

    async def bubblewrap(self) -> str | None:
        """The program, if it works. A failure may pass, so it is remembered only for a while."""
        async with self._probing:
            if self._program is None and anyio.current_time() > self._probed_at + PROBE_AGAIN_S:
                self._program, self.problem = await probe(self._config.current.environ.get("PATH"))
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
        if settings.sandbox == "require":
            raise sandbox_required(self.problem)
        return None


def sandbox_required(problem: str) -> Invalid:
    return Invalid("no_sandbox", f"EXECUTOR_SANDBOX is `require`, but {problem}. Mend that, or set it to `auto`.")

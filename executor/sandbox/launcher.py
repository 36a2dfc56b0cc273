"""Makes the shells of one piece of work, such as an attempt. Their processes and temporary files end with it."""

import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

import anyio

from executor.filesystem import file_lock, remove_tree
from executor.processes.children import Processes, supervised
from executor.sandbox.bubblewrap import Sandbox
from executor.sandbox.caches import Caches
from executor.sandbox.checkout_view import CheckoutView
from executor.sandbox.policy import SandboxPolicy
from executor.sandbox.shell import Shell


@dataclass(frozen=True)
class Reach:
    """What a sandbox gives to the commands that run in a workspace."""

    root: Path
    cwd: Path
    readable: tuple[Path, ...] = ()
    view: CheckoutView | None = None
    shared_cache: Path | None = None
    copy: Path | None = None  # of `root`, in which they run instead; a sandbox shows it at the place of `root`


class Launcher:
    """Use `launching()`."""

    def __init__(self, processes: Processes, policy: SandboxPolicy, temporary: Path) -> None:
        self.processes = processes
        self.policy = policy
        self._temporary = temporary
        self.temporary_files = temporary / "tmp"  # a sandbox shows it as /tmp
        self._caches: Caches | None = None

    async def bare_shell(self, root: Path, readable: Sequence[Path]) -> Shell:
        """As confined as an agent in `root`, without what only its tools need. Raises Invalid."""
        sandbox = await self.policy.sandbox(root, self.temporary_files, readable)
        return Shell(self.processes, root, self.policy.env, sandbox=sandbox)

    async def shell(self, reach: Reach, *, confined: bool = True) -> Shell:
        """Its sandbox is None if there can be none. Raises Invalid."""
        sandbox = None
        if confined:
            sandbox = await self.policy.sandbox(reach.root, self.temporary_files, reach.readable)
        cwd = reach.cwd
        if sandbox:
            self._caches = self._caches or await self._open_caches(sandbox, reach.shared_cache)
            sandbox = replace(sandbox, caches=self._caches, view=reach.view, stand_in=reach.copy)
        elif reach.copy:
            cwd = reach.copy / cwd.relative_to(reach.root)
        return Shell(self.processes, cwd, {**self.policy.env, "PWD": str(cwd)}, sandbox=sandbox)

    def apart(self) -> AbstractAsyncContextManager["Launcher"]:
        """Another, which shares no process, temporary file or cache with this one."""
        temporary = self._temporary / f"apart-{secrets.token_hex(4)}"
        return launching(self.policy, self.processes.lease, self.processes.run_folder, temporary)

    async def _open_caches(self, sandbox: Sandbox, shared: Path | None) -> Caches:
        _, *operators = sandbox.writable
        caches = Caches(self._temporary, self.policy.env, operators)
        if caches.layers(shared) and await self.policy.has_overlays(self._temporary / "probe"):
            caches.lay_over(shared)
        elif shared and shared.exists():
            await anyio.to_thread.run_sync(caches.copy_shared, shared)
        return caches

    async def share_caches(self, shared: Path) -> None:
        """Let later tasks read what has been downloaded so far. If that fails, they download it again."""
        if self._caches:
            with suppress(OSError):
                shared.parent.mkdir(exist_ok=True)
                async with file_lock(shared.with_suffix(".turn")):
                    await anyio.to_thread.run_sync(self._caches.share, shared)


@asynccontextmanager
async def launching(policy: SandboxPolicy, lease: str, run_folder: Path, temporary: Path) -> AsyncIterator[Launcher]:
    """`temporary` is made when it is first needed."""
    try:
        async with supervised(lease, run_folder) as processes:
            yield Launcher(processes, policy, temporary)
    finally:
        if temporary.exists():
            with anyio.CancelScope(shield=True):
                await anyio.to_thread.run_sync(remove_tree, temporary)

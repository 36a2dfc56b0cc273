"""Makes the shells of one piece of work, such as an attempt. Their processes and temporary files end with it."""

import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import anyio

from executor.concurrency import task_group
from executor.filesystem import file_lock, remove_tree
from executor.processes.children import Processes, supervised
from executor.processes.shortage import retry_on_shortage
from executor.sandbox.bubblewrap import TMP, Sandbox
from executor.sandbox.caches import Caches
from executor.sandbox.channel import NoNamespaces
from executor.sandbox.checkout_view import CheckoutView
from executor.sandbox.diagnosis import Problem, diagnose
from executor.sandbox.enclosure import Enclosure
from executor.sandbox.limits.temporary import size_of
from executor.sandbox.policy import SandboxPolicy, unenforceable
from executor.sandbox.remarks import Remarks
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

    def __init__(self, processes: Processes, enclosure: Enclosure, policy: SandboxPolicy, temporary: Path) -> None:
        self.processes = processes
        self._enclosure = enclosure
        self.remarks = enclosure.remarks
        self.policy = policy
        self._temporary = temporary
        self.temporary_files = temporary / TMP  # a sandbox shows it as /tmp
        self._caches: Caches | None = None

    async def bare_shell(self, root: Path, readable: Sequence[Path]) -> Shell:
        """As confined as an agent in `root`, without what only its tools need. Raises Invalid."""
        sandbox = await self._sandbox(root, readable)
        sandbox = sandbox and replace(sandbox, apart="executor")
        return Shell(self.processes, root, self.policy.env, sandbox=sandbox, enclosure=self._enclosure)

    async def shell(self, reach: Reach, *, confined: bool = True) -> Shell:
        """Its sandbox is None if there can be none. Raises Invalid."""
        sandbox = None
        if confined:
            sandbox = await self._sandbox(reach.root, reach.readable)
        cwd = reach.cwd
        if sandbox:
            self._caches = self._caches or await self._open_caches(sandbox, reach.shared_cache)
            sandbox = replace(sandbox, caches=self._caches, view=reach.view, stand_in=reach.copy)
        elif reach.copy:
            cwd = reach.copy / cwd.relative_to(reach.root)
        return Shell(
            self.processes, cwd, {**self.policy.env, "PWD": str(cwd)}, sandbox=sandbox, enclosure=self._enclosure
        )

    async def _sandbox(self, root: Path, readable: Sequence[Path]) -> Sandbox | None:
        """Whether a limit can be enforced is found out here, before anything is run or paid for."""
        sandbox = await self.policy.sandbox(root, self._temporary, readable)
        if asked := self._enclosure.asked_limits:
            if sandbox is None:
                raise unenforceable(asked, self.policy.problem)
            if problem := await self.why_not_lasting(sandbox):
                raise unenforceable(asked, problem)
        return sandbox

    async def why_not_lasting(self, sandbox: Sandbox) -> Problem | None:
        """Found out by opening it."""
        try:
            await retry_on_shortage(partial(self._enclosure.open, sandbox.program))
        except NoNamespaces as error:
            return diagnose(sandbox.program, str(error))
        return None

    async def end_processes(self) -> bool:
        """Whether all are gone. Later commands start as before."""
        await self._enclosure.end_processes()
        await self.processes.kill_all()
        return self._enclosure.all_gone and self.processes.all_gone

    async def end_leftovers(self) -> bool:
        """Ends what finished commands have left on the node's network. Returns whether there was any."""
        enclosed = not self._enclosure.has_own_network and await self._enclosure.end_leftovers()
        return await self.processes.kill_leftovers() or enclosed

    def apart(self) -> AbstractAsyncContextManager["Launcher"]:
        """Another, which shares no process, temporary file or cache with this one."""
        temporary = self._temporary / f"apart-{secrets.token_hex(4)}"
        return launching(self.policy, self.processes.lease, self.processes.run_folder, temporary, self.remarks)

    async def _open_caches(self, sandbox: Sandbox, shared: Path | None) -> Caches:
        _, *operators = sandbox.writable
        caches = Caches(self._temporary, self.policy.env, operators, own_network=self._enclosure.has_own_network)
        if caches.layers(shared) and await self.policy.has_overlays(self._temporary / "probe"):
            caches.lay_over(shared)
        elif shared and shared.exists():
            await anyio.to_thread.run_sync(caches.copy_shared, shared)
            self._enclosure.grant(await anyio.to_thread.run_sync(size_of, [str(shared)]))
        return caches

    async def share_caches(self, shared: Path) -> None:
        """Let later tasks read what has been downloaded so far. If that fails, they download it again."""
        if self._caches and not self._enclosure.has_removed_files:
            with suppress(OSError):
                shared.parent.mkdir(exist_ok=True)
                async with file_lock(shared.with_suffix(".turn")):
                    await anyio.to_thread.run_sync(self._caches.share, shared)


@asynccontextmanager
async def launching(
    policy: SandboxPolicy, lease: str, run_folder: Path, temporary: Path, remarks: Remarks | None = None
) -> AsyncIterator[Launcher]:
    """`temporary` is made when it is first needed."""
    try:
        async with supervised(lease, run_folder) as processes, task_group() as tasks:
            enclosure = Enclosure(policy, lease, tasks, temporary, remarks or Remarks())
            try:
                yield Launcher(processes, enclosure, policy, temporary)
            finally:
                await enclosure.close()
    finally:
        if temporary.exists():
            with anyio.CancelScope(shield=True):
                await anyio.to_thread.run_sync(remove_tree, temporary)

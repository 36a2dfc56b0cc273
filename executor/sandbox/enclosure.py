"""The sandbox that lasts for a piece of work: its processes, its loopback and its limits.

It opens with its first command. If all of its processes have to be ended, the next command opens it again.
"""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path

import anyio
from anyio.abc import TaskGroup, TaskStatus

from executor.concurrency import task_group
from executor.core.hosts import Endpoint, HostRule
from executor.processes.children import CannotStart
from executor.processes.process import LocalProcess, Process, Streams
from executor.sandbox.bubblewrap import SHARED_MEMORY, Sandbox
from executor.sandbox.channel import NoNamespaces
from executor.sandbox.gateway import Gateway
from executor.sandbox.limits.amounts import Limits
from executor.sandbox.limits.cgroups import Cgroup, delegated
from executor.sandbox.limits.temporary import TemporaryFiles
from executor.sandbox.limits.watcher import Watcher
from executor.sandbox.namespaces import Namespaces, Plan
from executor.sandbox.network.proxy import Proxy, Refusal
from executor.sandbox.network.variables import proxy_variables
from executor.sandbox.policy import SandboxPolicy
from executor.sandbox.remarks import Remarks
from executor.sandbox.views import Views
from executor.settings import Configuration


@dataclass
class _Life:
    namespaces: Namespaces
    views: Views
    temporary: TemporaryFiles
    watcher: Watcher
    gateway: Gateway | None
    ending: anyio.Event = field(default_factory=anyio.Event)


class Enclosure:
    def __init__(self, policy: SandboxPolicy, lease: str, tasks: TaskGroup, folder: Path, remarks: Remarks) -> None:
        """`folder` holds its temporary files."""
        self._policy = policy
        self._config: Configuration = policy.config  # a reload does not change it
        self._lease = lease
        self._tasks = tasks
        self._folder = folder
        self.remarks = remarks
        self._granted_bytes = 0
        self.has_removed_files = False
        self.all_gone = True
        self._has_worked = False
        self._life: _Life | None = None
        self._ended = anyio.Event()
        self._turn = anyio.Lock(fast_acquire=True)

    @property
    def asked_limits(self) -> Sequence[str]:
        return self._config.settings.asked_limits

    @property
    def has_own_network(self) -> bool:
        return not self._config.settings.network.is_open

    @cached_property
    def _proxy(self) -> Proxy:
        return Proxy(self._config.settings.network, self._config.environ, self.remarks.refused, self.remarks.add)

    def grant(self, size: int) -> None:
        """So many bytes of its temporary files are the node's own doing, and do not count."""
        self._granted_bytes = size
        if self._life:
            self._life.temporary.granted = size

    async def open(self, bubblewrap: str) -> None:
        """Raises NoNamespaces or OSError."""
        async with self._turn:
            await self._open(bubblewrap)

    async def start(
        self,
        sandbox: Sandbox,
        argv: Sequence[str],
        cwd: Path,
        env: Mapping[str, str],
        streams: Streams,
        *,
        is_service: bool,
    ) -> Process:
        """Where none can last and no limit was asked for, it gets one of its own. Raises OSError or ValueError."""
        env = {**env, **sandbox.variables(env), "PWD": str(cwd)}
        try:
            async with self._turn:
                life = await self._open(sandbox.program)
                starter = await life.views.starter(sandbox, env)
                if life.gateway:
                    env = proxy_variables(env, life.gateway.port)
                process = await starter.start(argv, cwd, env, streams)
        except NoNamespaces as error:
            if self.asked_limits or self._has_worked:  # then it may be the agent's doing
                raise CannotStart(f"Cannot start {argv[0]} in the sandbox: {error}.") from None
            return await LocalProcess.start(sandbox.wrap(argv, cwd, env), cwd, env, streams)
        self._has_worked = True
        life.watcher.track(process, is_service=is_service)
        return process

    @asynccontextmanager
    async def reaching(self, bubblewrap: str, hosts: Sequence[HostRule]) -> AsyncIterator[None]:
        """These hosts are allowed too, for the length of the block. Raises CannotStart."""
        async with AsyncExitStack() as stack:
            if self.has_own_network:
                try:
                    await self.open(bubblewrap)
                    assert self._life and self._life.gateway
                    await stack.enter_async_context(self._life.gateway.reaching(hosts))
                except (NoNamespaces, OSError) as error:
                    raise CannotStart(f"Cannot let the agent reach its provider: {error}") from None
            yield

    async def refusal(self, endpoint: Endpoint) -> Refusal | None:
        """For a connection that the node itself is to make on the agent's behalf."""
        return await self._proxy.check(endpoint) if self.has_own_network else None

    async def end_processes(self) -> None:
        """An empty sandbox stays open."""
        if self._life and not self._life.namespaces.is_empty:
            await self.close()

    async def end_leftovers(self) -> bool:
        """See `Watcher.end_leftovers`."""
        return self._life is not None and await self._life.watcher.end_leftovers()

    async def close(self) -> None:
        if self._life:
            self._life.ending.set()
            with anyio.CancelScope(shield=True):
                await self._ended.wait()

    async def _open(self, bubblewrap: str) -> _Life:
        if self._life and (self._life.ending.is_set() or not self._life.namespaces.is_open):
            await self.close()
        if self._life is None:
            with self._policy.trying_namespaces():
                await self._tasks.start(self._live, bubblewrap)
        assert self._life
        return self._life

    async def _live(self, bubblewrap: str, task_status: TaskStatus[None]) -> None:
        self._ended = anyio.Event()
        try:
            async with self._parts(bubblewrap) as self._life:
                task_status.started()
                await self._life.ending.wait()
        finally:
            self._life = None
            self._ended.set()

    @asynccontextmanager
    async def _parts(self, bubblewrap: str) -> AsyncIterator[_Life]:
        limits = Limits.of(self._config.settings)
        shared_memory = self._folder / SHARED_MEMORY
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        shared_memory.mkdir(exist_ok=True)
        async with AsyncExitStack() as stack:
            cgroup = None
            if parent := delegated():
                cgroup = Cgroup.make(parent, limits)
                stack.callback(cgroup.remove)
            plan = Plan(
                bubblewrap,
                self.has_own_network,
                cgroup.path if cgroup else None,
                shared_memory,
                limits.shared_memory,
                limits.process_ceiling,
            )
            namespaces = await Namespaces.open(plan, f"{self._lease}/keeper/")
            stack.push_async_callback(self._close_namespaces, namespaces)
            stack.callback((views := Views(namespaces)).close)
            temporary = TemporaryFiles(self._folder, namespaces.seen_inside(shared_memory), limits, bubblewrap)
            temporary.granted = self._granted_bytes
            await temporary.take_over()
            on_removal = partial(self._files_removed, views)
            watcher = Watcher(namespaces, limits, temporary, cgroup, self.remarks, on_removal)
            stack.push_async_callback(watcher.stop)
            tasks = await stack.enter_async_context(task_group())
            stack.callback(tasks.cancel_scope.cancel)
            tasks.start_soon(watcher.run, stack.enter_context(self._policy.watching()))
            gateway = None
            if self.has_own_network:
                gateway = Gateway(self._proxy, namespaces)
                await gateway.open(self._config.settings.network.rules, tasks)
            yield _Life(namespaces, views, temporary, watcher, gateway)

    def _files_removed(self, views: Views) -> None:
        self.has_removed_files = True
        views.forget_caches()

    async def _close_namespaces(self, namespaces: Namespaces) -> None:
        self.all_gone &= await namespaces.close()

"""Builds what works on one queue's repository and target."""

from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial

from executor.core.state import Task
from executor.delivery.check_runner import CheckRunner
from executor.delivery.checks import CheckFinder
from executor.delivery.inspector import TipInspector
from executor.delivery.ledger import Ledger
from executor.delivery.repositories import open_repository
from executor.delivery.stacking import Stacker
from executor.delivery.turn import Turn, landing_of
from executor.sandbox.policy import SandboxPolicy
from executor.settings.live import LiveConfig
from executor.state_folder import StateFolder
from executor.workspaces.factory import WorkspaceFactory
from executor.workspaces.git.fetching import Fetcher
from executor.workspaces.git.target import TargetBranch
from executor.workspaces.transfer import TransferKind


@dataclass(frozen=True)
class LandingQueue:
    target: TargetBranch
    stacker: Stacker
    turn: Turn


@dataclass
class LandingQueues:
    _ledger: Ledger
    _config: LiveConfig
    _state: StateFolder
    _workspaces: WorkspaceFactory
    _sandboxes: SandboxPolicy
    _transfer: Callable[[Task, str, TransferKind, str], Awaitable[bytes]]
    _is_online: Callable[[str], Awaitable[bool]]

    @asynccontextmanager
    async def open(self, tasks: Sequence[Task], lease: str) -> AsyncIterator[LandingQueue]:
        """The tasks are of one queue."""
        record = tasks[0].workspace
        ledger = self._ledger
        repositories = self._workspaces.repositories
        temporary = self._state.temporary
        async with open_repository(record, lease, self._state, self._sandboxes, repositories) as (repository, launcher):

            def fetcher(task: Task) -> Fetcher:
                return Fetcher(repository, task.workspace, repositories.host, partial(self._transfer, task))

            target = TargetBranch(repository, landing_of(tasks[0]).target, temporary)
            stacker = Stacker(target, ledger, fetcher, self._is_online, temporary)
            finder = CheckFinder(repository, ledger, self._config)
            runner = CheckRunner(self._workspaces, launcher, record, temporary)
            inspect = partial(TipInspector, _ledger=ledger, _finder=finder, _runner=runner)
            turn = Turn([task.id for task in tasks], lease, ledger, target, stacker, inspect)
            yield LandingQueue(target, stacker, turn)

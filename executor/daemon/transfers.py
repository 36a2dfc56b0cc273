"""Answers other hosts' requests for the workspaces that are on this one."""

from dataclasses import dataclass
from functools import partial

import anyio

from executor.core.errors import Unavailable
from executor.engine.bugs import is_bug
from executor.engine.engine import Engine
from executor.engine.error_handler import ErrorHandler
from executor.processes.shortage import shortage_suffix
from executor.state_folder import StateFolder
from executor.store.transfers import TransferRequest
from executor.workspaces.factory import WorkspaceFactory
from executor.workspaces.transfer import TransferKind

POLL_S = 0.5


@dataclass
class TransferServer:
    _engine: Engine
    _errors: ErrorHandler
    _workspaces: WorkspaceFactory
    _state: StateFolder
    _host: str

    async def run(self) -> None:
        retry = self._errors.retry_while_unavailable
        while True:
            if request := await retry(lambda: self._engine.store.transfers.next_for(self._host)):
                await retry(partial(self._answer, request))
            else:
                await anyio.sleep(POLL_S)

    async def _answer(self, request: TransferRequest) -> None:
        transfers = self._engine.store.transfers
        if request.kind == TransferKind.DISCARD:
            await anyio.to_thread.run_sync(self._state.discard_workspace, request.task_id)
            return await transfers.remove(request.id)
        try:
            task = await self._engine.load(request.task_id)
            async with self._workspaces.outside_attempt(task.id, task.workspace) as workspace:
                archive = await workspace.serve_transfer(TransferKind(request.kind), request.detail, request.archive)
        except Unavailable:
            raise
        except Exception as error:
            problem = self._engine.bugs.log("A transfer failed.", error) if is_bug(error) else str(error)
            problem = problem or type(error).__name__  # no words would pass for an empty workspace
            return await transfers.answer(request.id, b"", problem + shortage_suffix(error))
        await transfers.answer(request.id, archive, None)

"""Moves workspaces between hosts. The host that needs files asks; any node on the host that has them answers."""

from contextlib import suppress
from functools import partial
from pathlib import Path

import anyio

from executor.core.errors import ExecutorError, Unavailable
from executor.core.state import Task, WorkspaceRecord
from executor.daemon.services import Services
from executor.engine.error_handler import ErrorHandler
from executor.store import transfers
from executor.store.transfers import TransferRequest
from executor.workspaces import transfer
from executor.workspaces.transfer import CannotMove

PACK = "pack"
DELIVER = "deliver"
DISCARD = "discard"
ROUNDS_S = 0.5
WITH_BASE = "with base"


class HostOffline(CannotMove):
    pass


class Courier:
    def __init__(self, services: Services, errors: ErrorHandler) -> None:
        self._services = services
        self._errors = errors

    async def keep_answering(self) -> None:
        store = self._services.store
        while True:
            if request := await self._errors.retry_while_unavailable(
                lambda: store.transfers.next_for(self._services.host)
            ):
                await self._errors.retry_while_unavailable(partial(self._answer, request))
            else:
                await anyio.sleep(ROUNDS_S)

    async def _answer(self, request: TransferRequest) -> None:
        services = self._services
        archive = b""
        problem = None
        if request.kind == DISCARD:
            await anyio.to_thread.run_sync(services.state.discard_workspace, request.task_id)
            return await services.store.transfers.remove(request.id)
        try:
            archive = await self._carry_out(request, (await services.engine.load(request.task_id)).workspace)
        except Unavailable:
            raise
        except (ExecutorError, OSError) as error:
            problem = str(error)
        await services.store.transfers.answer(request.id, archive, problem)

    async def _carry_out(self, request: TransferRequest, workspace: WorkspaceRecord) -> bytes:
        git = self._services.git
        if request.kind == DELIVER:
            await transfer.unpack_branch(git, workspace, request.archive, request.detail)
            await git.publish(workspace, request.detail)
            return b""
        if workspace.kind == "git":
            return await transfer.pack_branch(git, workspace, with_base=request.detail == WITH_BASE)
        return await transfer.pack_folder(self._services.state.workspaces / request.task_id)

    async def fetch(self, task: Task, path: Path) -> bool:
        """Bring a scratch folder's files, or a branch's commits, from the host that has them. Raises CannotMove.

        False if that host is gone and an operator has said to go on without them.
        """
        workspace = task.workspace
        assert workspace.coming_from
        try:
            if workspace.kind == "git":
                await self._fetch_branch(task, workspace.coming_from)
            else:
                await transfer.unpack_folder(await self._ask(workspace.coming_from, task, PACK), path)
        except CannotMove as error:
            if not (isinstance(error, HostOffline) and workspace.may_be_left):
                hint = f" To go on without its files: `executor retry {task.id} --node NAME`."
                hint = hint if isinstance(error, HostOffline) else ""
                raise CannotMove(f'The workspace cannot be moved to node "{workspace.node}": {error}.{hint}') from None
            return False
        return True

    async def _fetch_branch(self, task: Task, host: str) -> None:
        git = self._services.git
        workspace = task.workspace
        assert workspace.base and workspace.head
        source = await git.ready_source(workspace)
        if not await git.has(source, workspace.head):
            detail = "" if await git.has(source, workspace.base) else WITH_BASE
            await transfer.unpack_branch(git, workspace, await self._ask(host, task, PACK, detail), workspace.head)

    async def deliver(self, task: Task, head: str) -> None:
        """Send commits made here to the user's repository on another host. If that is away, they wait for it."""
        workspace = task.workspace
        if workspace.origin not in (None, self._services.host):
            archive = await transfer.pack_branch(self._services.git, workspace, with_base=False)
            await self._ask(workspace.origin or "", task, DELIVER, head, archive)

    async def _ask(self, host: str, task: Task, kind: str, detail: str = "", archive: bytes = b"") -> bytes:
        store = self._services.store
        retry_while_unavailable = self._errors.retry_while_unavailable
        request_id, statement = transfers.request(host, task.id, kind, detail, archive)
        await retry_while_unavailable(lambda: store.db.write([statement]))
        # Long enough for a node there to restart, unless an operator has already given the host up.
        patience_s = 0 if task.workspace.may_be_left else self._services.config.settings.lease / 500
        seen_at = anyio.current_time()
        answer = None
        try:
            while (answer := await retry_while_unavailable(lambda: store.transfers.answer_to(request_id))) is None:
                if any(
                    node.alive and node.profile.host == host
                    for node in await retry_while_unavailable(self._services.nodes)
                ):
                    seen_at = anyio.current_time()
                elif anyio.current_time() - seen_at >= patience_s:
                    raise HostOffline("no node is alive on the host that has it" if kind == PACK else _AWAY)
                await anyio.sleep(0.1)
        finally:
            if answer or kind == PACK:
                with suppress(Unavailable):
                    await store.transfers.remove(request_id)
        if answer[1]:
            raise CannotMove(answer[1])
        return answer[0]


_AWAY = "no node is alive on the repository's host; the commits are delivered when one starts"

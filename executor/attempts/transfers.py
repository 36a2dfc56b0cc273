"""Asks another host for a workspace's files, or hands it commits. Any node on that host answers."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

import anyio

from executor.core.errors import Unavailable
from executor.core.state import Task
from executor.engine.error_handler import ErrorHandler
from executor.processes.shortage import shortage_reported
from executor.settings.live import LiveConfig
from executor.store import transfers
from executor.store.store import Store
from executor.workspaces.transfer import CannotMove, HostOffline, TransferKind

POLL_S = 0.1
_OFFLINE = {
    TransferKind.PACK: "no node is alive on the host that has it",
    TransferKind.FETCH: "no node is alive on the host that has the commits",
    TransferKind.CLAIM: "no node is alive on the repository's host, to make the task's branch",
    TransferKind.DELIVER: "no node is alive on the repository's host; the commits are delivered when one starts",
}


@dataclass
class TransferClient:
    _store: Store
    _errors: ErrorHandler
    _config: LiveConfig
    _is_online: Callable[[str], Awaitable[bool]]

    async def request(self, task: Task, host: str, kind: TransferKind, detail: str, archive: bytes = b"") -> bytes:
        """The host's answer. Raises CannotMove."""
        retry = self._errors.retry_while_unavailable
        request_id, statement = transfers.request(host, task.id, kind.value, detail, archive)
        await retry(lambda: self._store.db.write([transfers.withdraw_others(request_id, task.id, kind), statement]))
        # Long enough for a node there to restart, unless an operator has already given the host up.
        timeout_s = 0 if task.workspace.may_be_left else self._config.settings.lease / 500
        seen_at = anyio.current_time()
        answer = None
        try:
            while (answer := await retry(lambda: self._store.transfers.answer_to(request_id))) is None:
                if await retry(lambda: self._is_online(host)):
                    seen_at = anyio.current_time()
                elif anyio.current_time() - seen_at >= timeout_s:
                    raise HostOffline(_OFFLINE[kind])
                await anyio.sleep(POLL_S)
        finally:
            if answer or kind is not TransferKind.DELIVER:
                with anyio.move_on_after(1, shield=True), suppress(Unavailable):
                    await self._store.transfers.remove(request_id)
        archive, problem = answer
        if problem:
            raise CannotMove(problem) from shortage_reported(problem)
        return archive

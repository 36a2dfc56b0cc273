"""An empty folder of the task's own."""

from pathlib import Path

from executor.core.workspace import WorkspaceRecord
from executor.workspaces.interface import AttemptAccess, Workspace
from executor.workspaces.transfer import TransferKind, fetch_or_abandon, pack_folder, unpack_folder


class ScratchWorkspace(Workspace):
    def __init__(self, record: WorkspaceRecord, task_id: str, folder: Path) -> None:
        super().__init__(record)
        self._task_id = task_id
        self._local_copy = folder / task_id  # `path` is that of the host which claimed the task last

    async def open(self, attempt: AttemptAccess) -> None:
        self.path.mkdir(parents=True, exist_ok=True)
        if not self._record.coming_from:
            return
        async with self.lock():
            if host := attempt.record.coming_from:  # unless a parallel step has just fetched it
                arrived = await fetch_or_abandon(self._fetch(attempt, host), self._task_id, attempt.record)
                await attempt.arrived(lost=not arrived)

    async def _fetch(self, attempt: AttemptAccess, host: str) -> None:
        await unpack_folder(await attempt.transfer(host, TransferKind.PACK), self.path)

    async def serve_transfer(self, kind: TransferKind, detail: str, archive: bytes) -> bytes:
        return await pack_folder(self._local_copy)

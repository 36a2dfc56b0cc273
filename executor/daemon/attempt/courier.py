"""Moves workspaces between hosts. The host that needs files asks; any node on the host that has them answers."""

from contextlib import suppress
from functools import partial
from pathlib import Path

import anyio

from executor.core.errors import ExecutorError, Unavailable
from executor.core.state import Task, Workspace
from executor.daemon.site import Site
from executor.daemon.trouble import Trouble
from executor.host import parcels
from executor.host.parcels import CannotMove
from executor.store import errands
from executor.store.errands import Errand

PACK, DELIVER, DISCARD = "pack", "deliver", "discard"
ROUNDS_S = 0.5
WITH_BASE = "with base"


class HostAway(CannotMove):
    pass


class Courier:
    def __init__(self, site: Site, trouble: Trouble) -> None:
        self._site, self._trouble = site, trouble

    async def keep_answering(self) -> None:
        store = self._site.store
        while True:
            if errand := await self._trouble.outlast(lambda: store.errands.next_for(self._site.host)):
                await self._trouble.outlast(partial(self._answer, errand))
            else:
                await anyio.sleep(ROUNDS_S)

    async def _answer(self, errand: Errand) -> None:
        site, parcel, problem = self._site, b"", None
        if errand.kind == DISCARD:
            await anyio.to_thread.run_sync(site.state.discard_workspace, errand.task_id)
            return await site.store.errands.remove(errand.id)
        try:
            parcel = await self._carry_out(errand, (await site.engine.load(errand.task_id)).workspace)
        except Unavailable:
            raise
        except (ExecutorError, OSError) as error:
            problem = str(error)
        await site.store.errands.answer(errand.id, parcel, problem)

    async def _carry_out(self, errand: Errand, workspace: Workspace) -> bytes:
        git = self._site.git
        if errand.kind == DELIVER:
            await parcels.unpack_branch(git, workspace, errand.parcel, errand.detail)
            await git.publish(workspace, errand.detail)
            return b""
        if workspace.kind == "git":
            return await parcels.pack_branch(git, workspace, with_base=errand.detail == WITH_BASE)
        return await parcels.pack_folder(self._site.state.workspaces / errand.task_id)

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
                await parcels.unpack_folder(await self._ask(workspace.coming_from, task, PACK), path)
        except CannotMove as error:
            if not (isinstance(error, HostAway) and workspace.may_be_left):
                cure = f" To go on without its files: `executor retry {task.id} --node NAME`."
                cure = cure if isinstance(error, HostAway) else ""
                raise CannotMove(f'The workspace cannot be moved to node "{workspace.node}": {error}.{cure}') from None
            return False
        return True

    async def _fetch_branch(self, task: Task, host: str) -> None:
        git, workspace = self._site.git, task.workspace
        assert workspace.base and workspace.head
        source = await git.ready_source(workspace)
        if not await git.has(source, workspace.head):
            detail = "" if await git.has(source, workspace.base) else WITH_BASE
            await parcels.unpack_branch(git, workspace, await self._ask(host, task, PACK, detail), workspace.head)

    async def deliver(self, task: Task, head: str) -> None:
        """Send commits made here to the user's repository on another host. If that is away, they wait for it."""
        workspace = task.workspace
        if workspace.origin not in (None, self._site.host):
            parcel = await parcels.pack_branch(self._site.git, workspace, with_base=False)
            await self._ask(workspace.origin or "", task, DELIVER, head, parcel)

    async def _ask(self, host: str, task: Task, kind: str, detail: str = "", parcel: bytes = b"") -> bytes:
        store, outlast = self._site.store, self._trouble.outlast
        errand_id, statement = errands.request(host, task.id, kind, detail, parcel)
        await outlast(lambda: store.db.write([statement]))
        # Long enough for a node there to restart, unless an operator has already given the host up.
        patience_s = 0 if task.workspace.may_be_left else self._site.config.settings.lease / 500
        seen_at, answer = anyio.current_time(), None
        try:
            while (answer := await outlast(lambda: store.errands.answer_to(errand_id))) is None:
                if any(node.alive and node.profile.host == host for node in await outlast(self._site.nodes)):
                    seen_at = anyio.current_time()
                elif anyio.current_time() - seen_at >= patience_s:
                    raise HostAway("no node is alive on the host that has it" if kind == PACK else _AWAY)
                await anyio.sleep(0.1)
        finally:
            if answer or kind == PACK:
                with suppress(Unavailable):
                    await store.errands.remove(errand_id)
        if answer[1]:
            raise CannotMove(answer[1])
        return answer[0]


_AWAY = "no node is alive on the repository's host; the commits are delivered when one starts"

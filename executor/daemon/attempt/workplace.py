"""An attempt's place of work: its workspace on this host, and the shells that run there."""

import os
import secrets
from contextlib import AsyncExitStack
from dataclasses import replace
from pathlib import Path
from typing import Self

import anyio

from executor.core.commands import Arrive, Outcome
from executor.core.errors import Invalid
from executor.core.state import Notice
from executor.core.status import Ending, Job
from executor.core.text import shorten
from executor.daemon.attempt.worker import Worker
from executor.filesystem import file_lock, remove_tree
from executor.processes.children import CannotStart, Processes
from executor.sandbox.bubblewrap import Sandbox
from executor.sandbox.shell import Shell
from executor.workspaces.git.checkout import Checkout
from executor.workspaces.transfer import CannotMove

COMMIT_WAIT_S = 600
HURRIED_COMMIT_WAIT_S = 5


class Workplace:
    def __init__(self, worker: Worker, processes: Processes) -> None:
        self._worker = worker
        self._processes = processes
        self._workspace = worker.task.workspace
        self._held = AsyncExitStack()
        self._is_ready = False
        self._borrowed: list[Path] = []
        self._temporary = worker.services.state.run_folder(worker.attempt.lease) / f"tmp-{secrets.token_hex(4)}"
        self.path = Path(self._workspace.path or "")

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._held.aclose()
        if self._temporary.exists():
            with anyio.CancelScope(shield=True):
                await anyio.to_thread.run_sync(remove_tree, self._temporary)

    async def ready(self) -> None:
        """Raises Invalid or OSError."""
        workspace = self._workspace
        services = self._worker.services
        if workspace.kind == "folder":
            if not os.path.isdir(self.path):
                problem = f'The workspace {self.path} does not exist on node "{workspace.node}".'
                raise CannotMove(f"{problem} A folder is not moved; make it there, or use --worktree or --scratch.")
        elif workspace.kind == "scratch" and not workspace.coming_from:
            self.path.mkdir(parents=True, exist_ok=True)
        else:
            self.path.parent.mkdir(exist_ok=True)
            async with file_lock(self._turn_file):
                if self._worker.task.workspace.coming_from:  # unless a parallel step has just fetched it
                    await self._move_in()
                if workspace.kind == "git":
                    if not self.path.exists():
                        await services.git.check_out(self._worker.task.workspace, self.path)
                    self._borrowed = await services.git.borrowed_folders(workspace)
                    await self._take_users_commits()
        self._is_ready = True

    async def _take_users_commits(self) -> None:
        """Only before a fresh action with nothing beside it, so that files never change under work in progress."""
        worker = self._worker
        fresh = worker.attempt.job is Job.ACTION and not worker.attempt.continues
        if fresh and worker.alone and (tip := await worker.services.git.added_commits(worker.task.workspace)):
            await (await self._checkout()).fast_forward(tip)

    async def _move_in(self) -> None:
        worker = self._worker
        workspace = self._workspace
        revision = None
        arrived = await worker.crew.courier.fetch(worker.task, self.path)
        if workspace.kind == "scratch":
            self.path.mkdir(exist_ok=True)
        else:
            revision = await worker.services.git.revision(
                workspace, (workspace.head if arrived else workspace.base) or ""
            )
            if self.path.exists():
                self._borrowed = await worker.services.git.borrowed_folders(workspace)
                await (await self._checkout()).move_to(revision.head)
        command = Arrive(worker.services.host, not arrived, revision)
        await worker.crew.errors.retry_while_unavailable(lambda: worker.services.engine.apply(worker.task.id, command))

    @property
    def _turn_file(self) -> Path:
        return self.path.with_suffix(".turn")

    async def shell(self, *, authors_own: bool = False, output: str | None = None) -> Shell:
        """`authors_own`: for a command that runs outside the sandbox unless its step says otherwise."""
        worker = self._worker
        asked = worker.spec.sandbox
        mode = worker.config.settings.sandbox
        confined = asked is True if authors_own else asked is not False or mode == "require"
        sandbox = await self._sandbox() if confined else None
        if confined and not sandbox and mode == "auto":
            risk = "an agent can do whatever the node's user can. Install bubblewrap, or set EXECUTOR_SANDBOX=off."
            await worker.warn(
                Notice("unsandboxed", f"There is no sandbox ({(await worker.services.bubblewrap())[1]}), so {risk}")
            )
        env = worker.services.inheritable | {
            name: worker.render(value, with_secrets=True) for name, value in worker.spec.env.items()
        }
        env |= {
            "PWD": str(self.path),
            "EXECUTOR_TASK_ID": worker.task.id,
            "EXECUTOR_STEP_ID": worker.step.id,
            "EXECUTOR_ATTEMPT": str(worker.attempt.number),
        }
        if output is not None:
            env["EXECUTOR_OUTPUT"] = shorten(output, 30_000)
        return Shell(self._processes, self.path, env, worker.masker, sandbox)

    async def _sandbox(self) -> Sandbox | None:
        return await self._worker.services.sandbox(self.path, self._temporary, self._borrowed)

    async def _checkout(self) -> Checkout:
        return Checkout(
            Shell(self._processes, self.path, self._worker.services.inheritable, sandbox=await self._sandbox())
        )

    async def tree(self) -> str | None:
        return await (await self._checkout()).tree() if self._workspace.kind == "git" else None

    async def wrap_up(self, outcome: Outcome) -> Outcome:
        """Commit a git workspace. Parallel steps wait until this one has left, so that heads are stored in order."""
        worker = self._worker
        if self._workspace.kind != "git" or not self._is_ready or outcome.ending is Ending.LOST:
            return outcome
        problem = "it took too long"
        with anyio.move_on_after(HURRIED_COMMIT_WAIT_S if worker.crew.stopping else COMMIT_WAIT_S):
            try:
                await self._held.enter_async_context(file_lock(self._turn_file))
                attempt = f"Task {worker.task.id}, step {worker.step.id}, attempt {worker.attempt.number}"
                revision = await (await self._checkout()).commit(f"{worker.task.title}\n\n{attempt}: {outcome.ending}.")
                if revision.head != worker.task.workspace.head:
                    await self._bring_home(revision.head)
                    outcome = replace(outcome, revision=revision)
                    await worker.services.git.publish(worker.task.workspace, revision.head)
                    await worker.crew.courier.deliver(worker.task, revision.head)
                return outcome
            except (Invalid, CannotStart, OSError) as error:
                problem = str(error)
        notice = f"The work in {self.path} has not reached its branch: {problem}"
        return replace(outcome, notice=Notice("branch_not_updated", worker.masker.mask(notice), worker.step.id))

    async def _bring_home(self, head: str) -> None:
        bundle = self.path.with_suffix(".bundle")
        try:
            if await (await self._checkout()).bundle(self._workspace.base or "", bundle):
                await self._worker.services.git.receive(self._workspace, bundle, head)
        finally:
            bundle.unlink(missing_ok=True)

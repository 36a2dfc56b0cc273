"""An attempt's use of its workspace: the shells that run there, and the commit at its end."""

from contextlib import AsyncExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path

import anyio

from executor.attempts.context import AttemptContext
from executor.attempts.recorder import Recorder
from executor.attempts.transfers import TransferClient
from executor.core.commands import Arrive, Outcome
from executor.core.errors import Invalid
from executor.core.state import Ending, Job, Notice, Revision, WorkspaceRecord
from executor.core.text import shorten
from executor.filesystem import remove_tree
from executor.processes.children import CannotStart, Processes
from executor.sandbox.bubblewrap import Sandbox
from executor.sandbox.policy import SandboxPolicy
from executor.sandbox.shell import Shell
from executor.workspaces.interface import Workspace
from executor.workspaces.transfer import TransferKind

COMMIT_WAIT_S = 600
HURRIED_COMMIT_WAIT_S = 5


@dataclass
class AttemptWorkspace:
    """Gives the workspace its `AttemptAccess`."""

    _context: AttemptContext
    _recorder: Recorder
    _workspace: Workspace
    _processes: Processes
    _sandboxes: SandboxPolicy
    _transfers: TransferClient
    _temporary: Path  # the sandbox's /tmp
    _held: AsyncExitStack = field(default_factory=AsyncExitStack)
    _is_open: bool = False

    async def open(self) -> None:
        """Raises Invalid or OSError."""
        await self._workspace.open(self)
        self._is_open = True

    async def aclose(self) -> None:
        await self._held.aclose()
        if self._temporary.exists():
            with anyio.CancelScope(shield=True):
                await anyio.to_thread.run_sync(remove_tree, self._temporary)

    async def tree(self) -> str | None:
        return await self._workspace.tree(self)

    async def shell(self, *, trusted: bool = False, output: str | None = None) -> Shell:
        """`trusted`: for a command that runs outside the sandbox unless its step says otherwise."""
        context = self._context
        mode = context.config.settings.sandbox
        wanted = context.spec.sandbox is True or (not trusted and (context.spec.sandbox is None or mode == "require"))
        sandbox = await self._sandbox() if wanted else None
        if wanted and not sandbox and mode == "auto":
            risk = "an agent can do whatever the node's user can. Install bubblewrap, or set EXECUTOR_SANDBOX=off."
            await self._recorder.warn(
                Notice("unsandboxed", f"There is no sandbox ({self._sandboxes.problem}), so {risk}")
            )
        env = {
            **self._sandboxes.env,
            **{name: context.render(value, with_secrets=True) for name, value in context.spec.env.items()},
            "PWD": str(self._workspace.path),
            "EXECUTOR_TASK_ID": context.task.id,
            "EXECUTOR_STEP_ID": context.step.id,
            "EXECUTOR_ATTEMPT": str(context.attempt.number),
        }
        if output is not None:
            env["EXECUTOR_OUTPUT"] = shorten(output, 30_000)
        return Shell(self._processes, self._workspace.path, env, context.masker, sandbox)

    async def _sandbox(self) -> Sandbox | None:
        return await self._sandboxes.sandbox(self._workspace.path, self._temporary, self._workspace.readable)

    async def save(self, outcome: Outcome, *, hurried: bool) -> Outcome:
        """Commit and publish the work. Parallel steps then wait for `aclose`, so that heads are stored in order."""
        if not (self.record.traits.has_branch and self._is_open) or outcome.ending is Ending.LOST:
            return outcome
        context = self._context
        attempt = f"Task {context.task.id}, step {context.step.id}, attempt {context.attempt.number}"
        problem = "it took too long"
        with anyio.move_on_after(HURRIED_COMMIT_WAIT_S if hurried else COMMIT_WAIT_S):
            try:
                await self._held.enter_async_context(self._workspace.lock())
                if revision := await self._workspace.commit(
                    self, f"{context.task.title}\n\n{attempt}: {outcome.ending}."
                ):
                    outcome = replace(outcome, revision=revision)
                    await self._workspace.publish(self, revision.head)
                return outcome
            except (Invalid, CannotStart, OSError) as error:
                problem = str(error)
        message = context.masker.mask(f"The work in {self._workspace.path} has not reached its branch: {problem}")
        return replace(outcome, notice=Notice("branch_not_updated", message, context.step.id))

    # What the workspace asks of the attempt.

    @property
    def record(self) -> WorkspaceRecord:
        return self._context.task.workspace

    @property
    def starts_alone(self) -> bool:
        return self._context.attempt.job is Job.ACTION and not self._context.attempt.continues and self._context.alone

    async def confined_shell(self) -> Shell:
        return Shell(self._processes, self._workspace.path, self._sandboxes.env, sandbox=await self._sandbox())

    async def transfer(self, host: str, kind: TransferKind, detail: str = "", archive: bytes = b"") -> bytes:
        return await self._transfers.request(self._context.task, host, kind, detail, archive)

    async def arrived(self, *, lost: bool, revision: Revision | None = None) -> None:
        await self._recorder.apply(Arrive(self._context.claimed.workspace.host or "", lost, revision))

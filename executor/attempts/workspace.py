"""An attempt's use of its workspace: the shells that run there, and the commit at its end."""

from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path

import anyio

from executor.agents import briefings
from executor.attempts.context import HURRIED_SAVE_S, AttemptContext
from executor.attempts.recorder import Recorder
from executor.attempts.transfers import TransferClient
from executor.checks.links import other_code
from executor.core.commands import Arrive, Outcome, Rebase
from executor.core.errors import Invalid, NeedsPerson
from executor.core.rules.publishing import BRANCH_NOT_UPDATED
from executor.core.state import Ending, Job, Notice, Phase, Reason, StepStatus
from executor.core.text import shorten
from executor.core.workspace import Onto, Revision, WorkspaceRecord
from executor.processes.shortage import is_shortage
from executor.sandbox.launcher import Launcher, Reach
from executor.sandbox.shell import Shell
from executor.workspaces.inspection import Inspector
from executor.workspaces.interface import Rebased, Workspace
from executor.workspaces.transfer import TransferKind

SAVE_WAIT_S = 600
_VERDICTS = (Ending.FAILED, Ending.BLOCKED, Ending.OUT_OF_TURNS)


@dataclass
class AttemptWorkspace:
    """Gives the workspace its `AttemptAccess`."""

    _context: AttemptContext
    _recorder: Recorder
    _workspace: Workspace
    _launcher: Launcher
    _transfers: TransferClient
    _held: AsyncExitStack = field(default_factory=AsyncExitStack)
    _is_open: bool = False
    prepare_was_undone: bool = False  # a server that it had started may have been ended

    @property
    def root(self) -> Path:
        return self._workspace.path

    @property
    def files(self) -> Workspace:
        return self._workspace

    @property
    def temporary_files(self) -> Path:
        return self._launcher.temporary_files

    @property
    def inspector(self) -> Inspector | None:
        return self._workspace.inspector

    @property
    def is_pristine(self) -> bool:
        return self._workspace.is_pristine

    async def open(self) -> None:
        """Raises Invalid or OSError."""
        await self._workspace.open(self)
        self._is_open = True
        await self._recorder.warn_while("content_missing", " ".join(self._workspace.lacks))

    async def aclose(self) -> None:
        await self._held.aclose()

    async def tree(self) -> str | None:
        return await self._workspace.tree()

    async def check_shell(
        self,
        *,
        output: str | None = None,
        step_id: str | None = None,
        reach: Reach | None = None,
        launcher: Launcher | None = None,
    ) -> Shell:
        """For a `prepare` or `verify`, which may run what a model has written: by default this step's, here."""
        step_id = step_id or self._context.step.id
        trusted = not self._context.spec_of(step_id).traits.uses_model
        return await self._shell(step_id, reach or self._workspace.reach, launcher or self._launcher, trusted, output)

    async def shell(self, *, trusted: bool = False, output: str | None = None) -> Shell:
        """`trusted`: for a command that runs outside the sandbox unless its step says otherwise."""
        return await self._shell(self._context.step.id, self._workspace.reach, self._launcher, trusted, output)

    async def _shell(self, step_id: str, reach: Reach, launcher: Launcher, trusted: bool, output: str | None) -> Shell:
        context = self._context
        spec = context.spec_of(step_id)
        policy = self._launcher.policy
        settings = context.config.settings
        wanted = spec.sandbox is True or (not trusted and (spec.sandbox is None or settings.insists_on_sandbox))
        shell = await launcher.shell(reach, confined=wanted)
        sandbox = shell.sandbox
        if sandbox:
            sandbox = replace(sandbox, own_variables=frozenset(spec.env))
            await self._recorder.warn_while("not_writable", " ".join(policy.make_writable_folders()))
        elif wanted and settings.sandbox == "auto":
            risk = "There is no sandbox, so an agent can do whatever the node's user can"
            message = f"{risk}: {policy.problem} Or accept that with EXECUTOR_SANDBOX=off."
            await self._recorder.warn(Notice("unsandboxed", message))
        env = {
            **shell.env,
            **{name: context.render(value, with_secrets=True, step_id=step_id) for name, value in spec.env.items()},
            "PWD": str(shell.cwd),
            "EXECUTOR_TASK_ID": context.task.id,
            "EXECUTOR_STEP_ID": step_id,
            "EXECUTOR_ATTEMPT": str(len(context.claimed.steps[step_id].attempts)),
        }
        if output is not None:
            env["EXECUTOR_OUTPUT"] = shorten(output, 30_000)
        return replace(shell, env=env, masker=context.masker, sandbox=sandbox)

    def preparing(self) -> AbstractAsyncContextManager[None]:
        """Until a step has succeeded, each fresh attempt starts from the user's own carried files."""
        untouched = all(step.status is not StepStatus.SUCCEEDED for step in self._context.task.steps.values())
        at_start = self._context.task.steps[self._context.step.id].progress.phase is Phase.PREPARE
        return self._workspace.preparing(anew=untouched and at_start and self.alone)

    async def share_downloads(self) -> None:
        """After a `prepare`, if nothing that an agent wrote can have had a part in it."""
        shared = self._workspace.reach.shared_cache
        if shared and self._workspace.is_pristine and not self._context.others_ran and self.starts_alone:
            await self._launcher.share_caches(shared)

    async def before_check(self, shell: Shell) -> None:
        """See to it that a check tests the task's code, in the surroundings that the user and `prepare` gave it."""
        undone = await self._workspace.restore_carried()
        if view := self._workspace.reach.view:
            warning = await other_code(self._context.spec.verify or "", shell, view)
            if undone and not warning:
                hint = "If that is built from the code, build it in `verify` and do not carry it."
                warning = f"The agent changed {', '.join(undone)}, which is carried, so the check saw yours. {hint}"
            await self._recorder.warn_while("checks_your_checkout", warning, self._context.step.id)

    async def restore_carried(self) -> None:
        await self._workspace.restore_carried()

    async def end_processes(self) -> None:
        await self._launcher.end_processes()

    async def end_leftovers(self) -> None:
        """Ends what commands have left running, if it could answer on the ports of a clean checkout's check."""
        self.prepare_was_undone |= await self._launcher.end_leftovers()

    async def warn_of_sandbox(self) -> None:
        for warning in self._launcher.remarks.warnings(self._context.step.id):
            await self._recorder.warn(warning)

    async def keep(self, subject: str) -> None:
        """Commit the files as they are, so that the branch's history will have them. Raises Invalid or OSError."""
        async with self._workspace.lock():
            await self._workspace.commit(self, f"{subject}\n\n{self.place}.")

    @property
    def place(self) -> str:
        """For a commit's message."""
        context = self._context
        return f"Task {context.task.id}, step {context.step.id}, attempt {context.attempt.number}"

    async def save(self, outcome: Outcome) -> Outcome:
        """Commit and publish the work. Parallel steps then wait for `aclose`, so that heads are stored in order."""
        if not (self.record.traits.has_branch and self._is_open) or outcome.ending is Ending.LOST:
            return outcome
        context = self._context
        await self._store_log(outcome)
        message = f"{context.task.title}\n\n{self.place}: {outcome.ending}."
        context.saving.deadline = anyio.current_time() + (HURRIED_SAVE_S if context.interruption else SAVE_WAIT_S)
        with context.saving:
            try:
                await self._held.enter_async_context(self._workspace.lock())
                revision = await self._workspace.commit(self, message)
                outcome = replace(outcome, revision=revision)
                notices = await self._workspace.publish(self, revision.head)
                return replace(outcome, notices=tuple(notices), saved=True)
            except (Invalid, OSError) as error:
                return self._unsaved(outcome, after_git_failure(error))
        return self._unsaved(outcome, context.interruption or Outcome(Ending.UNPUBLISHED, "It took too long."))

    async def _store_log(self, outcome: Outcome) -> None:
        """A commit takes time, and a crash in it must not cost a model's reply."""
        context = self._context
        step = context.task.steps[context.step.id]
        own_end = outcome.ending in _VERDICTS and not (context.interruption or step.progress.acting)
        if own_end and context.attempt.job is Job.ACTION:
            await self._recorder.verdict(outcome)
        elif outcome.ending not in _VERDICTS:
            await self._recorder.journal.flush()

    def _unsaved(self, outcome: Outcome, failure: Outcome) -> Outcome:
        """Work that has passed waits to be published. Any other keeps its ending, and the next attempt commits it."""
        problem = failure.message or "It was stopped first."
        message = self._context.masker.mask(f"The work in {self.root} has not reached its branch. {problem}")
        outcome = replace(outcome, notices=(Notice(BRANCH_NOT_UPDATED, message, self._context.step.id),))
        if outcome.ending is Ending.SUCCEEDED and self._context.attempt.job is Job.ACTION:
            return replace(outcome, ending=failure.ending, message=failure.message, reason=failure.reason)
        return outcome

    # What the workspace asks of the attempt.

    @property
    def record(self) -> WorkspaceRecord:
        return self._context.task.workspace

    @property
    def alone(self) -> bool:
        return self._context.alone

    @property
    def starts_alone(self) -> bool:
        return self._context.attempt.job is Job.ACTION and not self._context.attempt.continues and self.alone

    @property
    def only_publishes(self) -> bool:
        return self._context.attempt.job is Job.ACTION and self._context.step.progress.phase is Phase.PUBLISH

    async def transfer(self, host: str, kind: TransferKind, detail: str = "", archive: bytes = b"") -> bytes:
        return await self._transfers.request(self._context.task, host, kind, detail, archive)

    async def arrived(self, *, lost: bool, revision: Revision | None = None) -> None:
        await self._recorder.apply(Arrive(self._context.claimed.workspace.host or "", lost, revision))

    async def onto(self) -> Onto | None:
        if self.record.onto:  # a parallel step on another node may just have seen to it
            self._context.observe(*await self._recorder.load([self._context.task.id]))
        return self.record.onto

    async def records_of(self, task_ids: Sequence[str]) -> list[WorkspaceRecord]:
        return [task.workspace for task in await self._recorder.load(task_ids)]

    async def rebased(self, rebased: Rebased) -> None:
        briefing = briefings.of_rebase(self._context.task, rebased.account, rebased.arrivals)
        briefing = self._context.masker.mask(briefing)
        await self._recorder.apply(
            Rebase(rebased.base, rebased.revision, briefing, rebased.conflicts, rebased.upstream)
        )


def after_git_failure(error: Exception) -> Outcome:
    """How work that has passed ends its attempt when its files cannot be read or committed. No model is asked again."""
    if isinstance(error, NeedsPerson):
        return Outcome(Ending.BLOCKED, error.message, reason=Reason(error.code))
    if is_shortage(error):
        return Outcome(Ending.THROTTLED, str(error))
    return Outcome(Ending.UNPUBLISHED, str(error))

"""Runs a node's attempts: builds the parts of each, and turns whatever ends it into a stored outcome."""

import secrets
from collections.abc import Callable
from contextlib import aclosing
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import assert_never

import anyio

from executor.agents.providers.connections import Connections
from executor.attempts.actions import StepAction
from executor.attempts.context import GRACE_S, AttemptContext
from executor.attempts.cooldowns import Cooldowns
from executor.attempts.outcomes import PendingOutcomes
from executor.attempts.phases import Phases
from executor.attempts.recorder import Recorder
from executor.attempts.steps.agent import AgentStep
from executor.attempts.steps.ask import AskStep
from executor.attempts.steps.run import RunStep
from executor.attempts.surroundings import Surroundings
from executor.attempts.transfers import TransferClient
from executor.attempts.watcher import FileWatcher
from executor.attempts.workspace import SAVE_WAIT_S, AttemptWorkspace
from executor.concurrency import Resources, resources
from executor.core.commands import Outcome
from executor.core.errors import ExecutorError, InternalError, NeedsPerson
from executor.core.forge import ForgeDenied, ForgeUnavailable
from executor.core.kinds import StepKind
from executor.core.state import Ending, Job, Phase, Reason, Task
from executor.core.units import format_duration
from executor.engine.bugs import is_bug
from executor.engine.engine import Engine
from executor.engine.error_handler import ErrorHandler
from executor.engine.sealing import Sealer
from executor.processes.children import CannotStart
from executor.processes.shortage import is_shortage
from executor.sandbox.launcher import launching
from executor.sandbox.policy import SandboxPolicy
from executor.settings.live import LiveConfig
from executor.store.database import BadContent, Conflict
from executor.store.logs import Fenced
from executor.workspaces.factory import WorkspaceFactory

# By an error's code. Any other means that the attempt could not start.
_ENDINGS: dict[str, Ending] = {
    Reason.SECRET_KEY: Ending.BLOCKED,
    Reason.TEMPLATE_ERROR: Ending.FAILED,
    Reason.WORKSPACE_UNAVAILABLE: Ending.FAILED,
}


@dataclass
class AttemptRunner:
    _engine: Engine
    _errors: ErrorHandler
    _config: LiveConfig
    _sealer: Sealer
    _run_folder: Callable[[str], Path]  # of a lease
    _sandboxes: SandboxPolicy
    _workspaces: WorkspaceFactory
    _transfers: TransferClient
    _connections: Connections
    _cooldowns: Cooldowns
    outcomes: PendingOutcomes
    _foreground: bool
    running: set[AttemptContext] = field(default_factory=set)
    stopping: anyio.Event = field(default_factory=anyio.Event)  # agents then stop at their next turn

    async def run(self, task: Task, step_id: str) -> None:
        """Work a step that has just been claimed."""
        context = AttemptContext(task, step_id, self._config.current, self._engine.policy)
        with self._engine.watch(task.id) as watch:
            watch.callbacks.append(context.observe)
            self.running.add(context)
            try:
                if watch.record:  # it may have changed since the claim
                    context.observe(watch.record.task)
                await self._run(context, Recorder(context, self._engine, self._errors, self._sealer))
            finally:
                self.running.discard(context)
                watch.callbacks.remove(context.observe)

    async def _run(self, context: AttemptContext, recorder: Recorder) -> None:
        lease = context.attempt.lease
        folder = self._run_folder(lease)
        temporary = folder / f"tmp-{secrets.token_hex(4)}"
        await recorder.load_log()
        async with launching(self._sandboxes, lease, folder, temporary) as launcher:
            files = self._workspaces.of(context.task.id, context.task.workspace, launcher)
            workspace = AttemptWorkspace(context, recorder, files, launcher, self._transfers)
            async with aclosing(workspace):
                outcome = await self._perform(context, recorder, workspace)
                outcome = replace(outcome, proven_dead=await launcher.end_processes())
                try:
                    outcome = await workspace.save(outcome)
                    if outcome.ending is not Ending.LOST:
                        await workspace.warn_of_sandbox()
                except Fenced:
                    outcome = Outcome(Ending.LOST)
                except Exception as error:  # work that is not known to be saved has not succeeded
                    outcome = self._blocked_for_bug(context, error)
                context.is_over = True
                await recorder.settle(outcome, self.outcomes)

    async def _run_phases(self, context: AttemptContext, recorder: Recorder, workspace: AttemptWorkspace) -> Outcome:
        async with resources() as held:
            watcher = FileWatcher(context, recorder, workspace)
            action = self._action(context, recorder, workspace, watcher, held)
            return await Phases(context, recorder, workspace, watcher, action).run()

    def _action(
        self,
        context: AttemptContext,
        recorder: Recorder,
        workspace: AttemptWorkspace,
        watcher: FileWatcher,
        held: Resources,
    ) -> StepAction:
        match context.spec.kind:
            case StepKind.AGENT:
                shared = (self._engine, self._errors, self._connections, self._cooldowns, self.stopping)
                surroundings = Surroundings(context, workspace.files, workspace.temporary_files)
                return AgentStep(context, recorder, workspace, surroundings, held, *shared, self._foreground)
            case StepKind.RUN:
                return RunStep(context, recorder, workspace, watcher)
            case StepKind.ASK:
                return AskStep()
            case StepKind.LOOP:
                raise InternalError("A loop was handed to a node. Only the steps inside it have attempts.")
            case _:
                assert_never(context.spec.kind)

    async def _perform(self, context: AttemptContext, recorder: Recorder, workspace: AttemptWorkspace) -> Outcome:
        """Within the step's time, until it ends or is interrupted. Whatever goes wrong is an outcome."""
        timeout_ms = context.limits.timeout_ms
        used_ms = context.step.progress.time_used if context.step.job is Job.ACTION else 0
        if context.step.progress.phase is Phase.PUBLISH:  # the step's time is for its work
            timeout_ms = used_ms + SAVE_WAIT_S * 1000
        elif context.step.progress.repairs.passed:  # what has passed must not be lost for want of time
            timeout_ms = max(timeout_ms, used_ms + GRACE_S * 1000)
        context.scope.deadline = anyio.current_time() + (timeout_ms - used_ms) / 1000
        try:
            with context.scope:
                return await self._run_phases(context, recorder, workspace)
        except Fenced:
            return Outcome(Ending.LOST)
        except Exception as error:
            if isinstance(error, CannotStart) or not is_bug(error):
                return self._outcome_of(context, error)
            return self._blocked_for_bug(context, error)
        timeout = f"The step did not finish in {format_duration(timeout_ms)}."
        return context.interruption or Outcome(Ending.TIMED_OUT, timeout)

    def _outcome_of(self, context: AttemptContext, error: Exception) -> Outcome:
        if is_shortage(error):
            self._errors.report(f"This machine is short of something: {error}. Attempts wait, and spend nothing.")
            return Outcome(Ending.THROTTLED, f"The node could not go on: {error}.")
        if isinstance(error, Conflict | BadContent) or (context.irreversible and not isinstance(error, CannotStart)):
            return Outcome(Ending.KILLED, str(error))
        if isinstance(error, ForgeUnavailable):
            return Outcome(Ending.THROTTLED, error.message, retry_after_ms=round(error.wait_s * 1000))
        if isinstance(error, ForgeDenied):
            return Outcome(Ending.BLOCKED, error.message, reason=Reason.WORKSPACE_UNAVAILABLE)
        if isinstance(error, NeedsPerson):
            return Outcome(Ending.BLOCKED, error.message, reason=Reason(error.code))
        if isinstance(error, ExecutorError) and error.code in _ENDINGS:
            return Outcome(_ENDINGS[error.code], error.message, reason=Reason(error.code))
        return Outcome(Ending.NOT_STARTED, str(error))

    def _blocked_for_bug(self, context: AttemptContext, error: Exception) -> Outcome:
        message = self._errors.log_bug(context.task.id, error)
        return Outcome(Ending.BLOCKED, message, reason=Reason.INTERNAL_ERROR, proven_dead=False)

    def interrupt(self, outcome: Outcome, *, spare_irreversible: bool = False) -> None:
        """End the running attempts now."""
        for context in self.running:
            if not (spare_irreversible and context.irreversible):
                context.interrupt(outcome)

"""What an attempt does: prepare, execute and verify, or the step's `reconcile` or `undo`."""

from dataclasses import dataclass, replace

from executor.attempts.actions import StepAction
from executor.attempts.context import AttemptContext
from executor.attempts.recorder import Recorder
from executor.attempts.reset import reset_files
from executor.attempts.review import Review
from executor.attempts.watcher import FileWatcher
from executor.attempts.workspace import AttemptWorkspace
from executor.checks.commands import StepCommand
from executor.core.commands import Outcome
from executor.core.rules.gates import approval_gate
from executor.core.state import Ending, Job, Phase, Step


@dataclass
class Phases:
    _context: AttemptContext
    _recorder: Recorder
    _workspace: AttemptWorkspace
    _watcher: FileWatcher
    _action: StepAction

    async def run(self) -> Outcome:
        step = self._context.step
        if verdict := step.progress.verdict:  # only its commit was cut off
            await self._workspace.open()
            return Outcome(verdict.ending, verdict.message, reason=verdict.reason, check_failed=verdict.check_failed)
        await self._recorder.unseal()
        await self._workspace.open()
        if step.job is not Job.ACTION:
            return await self._recover(step)
        done = Outcome(Ending.SUCCEEDED, text=step.progress.text, choice=step.progress.choice)
        if step.progress.phase is Phase.PUBLISH:
            return done
        if step.progress.reset_due:
            await reset_files(self._context, self._recorder, self._workspace)
        await self._watcher.open()
        if step.progress.phase is Phase.PREPARE:
            if stopped := await self._prepare():
                return stopped
        elif step.progress.new_prepare and (stopped := await self._run_prepare()):
            return stopped
        review = Review(self._context, self._recorder, self._workspace, self._watcher, self._action)
        return await review.run(done if step.progress.phase.after_action else None)

    async def _recover(self, step: Step) -> Outcome:
        command = StepCommand("undo", self._context.spec.undo or "")
        if step.job is Job.RECONCILE:
            command = StepCommand("reconcile", self._context.spec.reconcile or "", only_looks=True)
        return await command.run(await self._workspace.shell(trusted=True, output=step.output), self._recorder.journal)

    async def _prepare(self) -> Outcome | None:
        spec = self._context.spec
        if await self._unapproved():
            return Outcome(Ending.UNAPPROVED)
        if spec.prepare:
            tree = self._workspace.record.tree
            if failed := await self._run_prepare():
                return failed
            # What `prepare` itself writes is covered; what a parallel step wrote meanwhile is not.
            if (self._workspace.record.tree != tree or not self._context.alone) and await self._unapproved():
                return Outcome(Ending.UNAPPROVED)
        if spec.prepare or spec.wants or spec.approval:  # otherwise no rule needs to know, and a commit is saved
            await self._recorder.progress(Phase.EXECUTE)
        return None

    async def _run_prepare(self) -> Outcome | None:
        spec = self._context.spec
        command = StepCommand("prepare", spec.prepare or "", from_project="prepare" in spec.from_project)
        async with self._workspace.preparing(), self._watcher.preparing():
            outcome = await command.run(await self._workspace.check_shell(), self._recorder.journal)
        if outcome.ending is not Ending.SUCCEEDED:
            return outcome
        await self._workspace.share_downloads()
        return None

    async def _unapproved(self) -> bool:
        """Whether the workspace's files are no longer those that were approved."""
        context = self._context
        if not (context.spec.approval and (tree := await self._workspace.tree())):
            return False
        as_it_is = replace(context.task, workspace=replace(context.task.workspace, tree=tree))
        return approval_gate(as_it_is, context.step, 0).digest != context.step.effect.granted

"""What an attempt does: prepare, execute and verify, or the step's `reconcile` or `undo`."""

from dataclasses import dataclass, replace
from typing import Protocol

from executor.attempts.context import AttemptContext
from executor.attempts.recorder import Recorder
from executor.attempts.workspace import AttemptWorkspace
from executor.checks.commands import StepCommand
from executor.checks.verify import verify
from executor.core.commands import Outcome
from executor.core.rules.gates import approval_gate
from executor.core.state import Ending, Job, Phase, Step
from executor.sandbox.shell import Shell


class StepAction(Protocol):
    """Each kind of step has one, in steps/."""

    async def execute(self) -> Outcome: ...


@dataclass
class Phases:
    _context: AttemptContext
    _recorder: Recorder
    _workspace: AttemptWorkspace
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
        if step.progress.phase is Phase.PREPARE:
            if stopped := await self._prepare():
                return stopped
        elif step.progress.new_prepare and (stopped := await self._run_prepare()):
            return stopped
        if not step.progress.phase.after_action:
            done = await self._action.execute()
        if done.ending is Ending.SUCCEEDED:
            return await self._verify(done)
        return done

    async def _recover(self, step: Step) -> Outcome:
        command = StepCommand("undo", self._context.spec.undo or "")
        if step.job is Job.RECONCILE:
            command = StepCommand("reconcile", self._context.spec.reconcile or "", only_looks=True)
        return await command.run(await self._workspace.shell(trusted=True, output=step.output), self._recorder.journal)

    async def _check_shell(self, output: str | None = None) -> Shell:
        """A check may run what a model has written."""
        return await self._workspace.shell(trusted=not self._context.spec.traits.uses_model, output=output)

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
        async with self._workspace.preparing():
            outcome = await command.run(await self._check_shell(), self._recorder.journal)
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

    async def _verify(self, done: Outcome) -> Outcome:
        spec = self._context.spec
        has_check = spec.verify or (spec.choices and done.choice is None)
        if has_check or self._context.step.progress.phase is Phase.VERIFY:
            await self._recorder.progress(Phase.VERIFY, done=done)
        outcome = await verify(done, spec, lambda: self._verify_shell(done), self._recorder.journal)
        if outcome.ending is Ending.SUCCEEDED and self._workspace.record.traits.has_branch:
            await self._recorder.progress(Phase.PUBLISH, done=done)
        return outcome

    async def _verify_shell(self, done: Outcome) -> Shell:
        shell = await self._check_shell(done.choice or done.text)
        await self._workspace.before_check(shell)
        return shell

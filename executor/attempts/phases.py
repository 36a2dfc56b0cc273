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
        await self._recorder.unseal()
        await self._workspace.open()
        if step.job is not Job.ACTION:
            return await self._recover(step)
        if step.progress.phase is Phase.PREPARE and (stopped := await self._prepare()):
            return stopped
        done = Outcome(Ending.SUCCEEDED, text=step.progress.text, choice=step.progress.choice)
        if step.progress.phase is not Phase.VERIFY:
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
            outcome = await StepCommand("prepare", spec.prepare).run(await self._check_shell(), self._recorder.journal)
            if outcome.ending is not Ending.SUCCEEDED:
                return outcome
            # What `prepare` itself writes is covered; what a parallel step wrote meanwhile is not.
            if (self._workspace.record.tree != tree or not self._context.alone) and await self._unapproved():
                return Outcome(Ending.UNAPPROVED)
        if spec.prepare or spec.wants or spec.approval:  # otherwise no rule needs to know, and a commit is saved
            await self._recorder.progress(Phase.EXECUTE)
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
        # A commit takes time, and what has been done once must be stored before it.
        slow_end = spec.once and self._workspace.record.traits.has_branch
        if has_check or slow_end or self._context.step.progress.phase is Phase.VERIFY:
            await self._recorder.progress(Phase.VERIFY, done=done)
        return await verify(done, spec, lambda: self._check_shell(done.choice or done.text), self._recorder.journal)

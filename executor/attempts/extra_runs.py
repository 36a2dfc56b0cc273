"""Runs a task's checks on other files than the agent's own, which no such run can touch."""

import hashlib
import json
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from functools import partial

import anyio

from executor.attempts.context import AttemptContext
from executor.attempts.recorder import Recorder
from executor.attempts.workspace import SAVE_WAIT_S, AttemptWorkspace
from executor.checks.commands import StepCommand
from executor.checks.evidence.tracker import Tracker
from executor.core import judgement
from executor.core.errors import Invalid
from executor.core.evidence import Level, Result, Run
from executor.core.log import EntryType
from executor.core.state import Ending, Step
from executor.core.units import format_duration
from executor.processes.children import CannotStart
from executor.sandbox.shell import Shell
from executor.workspaces.inspection import Survey, Versions

KEPT_OUTPUT = 3000
_WHAT = {
    "verify": "on the files as they now are",
    "old_tests": "with the tests and check files as they were before the change",
    "clean": "in a clean checkout of the change",
    "without_change": "in a clean checkout with only the change's tests and check files",
}
Ended = tuple[Result | None, str]  # with the end of its output


@dataclass
class ExtraRuns:
    """A run is not repeated on the same files, but a failure that would count against the work is tried once more."""

    _context: AttemptContext
    _recorder: Recorder
    _workspace: AttemptWorkspace
    _tracker: Tracker

    async def note_own(self, files: Survey, *, passed: bool) -> Run:
        """Remember what the step's own `verify` has said of these files."""
        key = self._key(self._context.step.id, "checkout", self._tracker.digest(files))
        return await self._record("verify", key, ("passed" if passed else "failed", ""))

    async def in_copy(self, name: str, step: Step, files: Survey, versions: Versions) -> Run:
        """The step's check, in a copy of the checkout with these versions."""
        key = self._key(step.id, "checkout", self._tracker.digest(files, versions))
        return await self._settled(name, key, partial(self._in_copy, name, step, versions))

    async def in_clean_checkout(self, name: str, step: Step, versions: Versions, *, should_pass: bool) -> Run:
        """The step's check, in a new checkout of the base with these versions."""
        key = self._key(step.id, "clean", self._tracker.digest_of(versions))
        run = partial(self._in_clean_checkout, name, step, versions, should_pass)
        return await self._settled(name, key, run, tries=1 + should_pass)

    def _key(self, step_id: str, place: str, files: str) -> str:
        context = self._context
        spec = context.task.spec(step_id)  # masked, so that no digest gives a secret away
        env = {name: context.render(value, step_id=step_id) for name, value in spec.env.items()}
        output = "EXECUTOR_OUTPUT" in (spec.verify or "") and context.task.steps[step_id].output
        facts = [place, files, spec.verify, spec.prepare, spec.sandbox, env, output]
        return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:20]

    def _known(self, key: str) -> Run | None:
        return next((run for run in self._context.task.runs if run.check == key), None)

    async def _settled(self, name: str, key: str, run: Callable[[], Awaitable[Ended]], tries: int = 2) -> Run:
        known = self._known(key)
        while known is None or (known.result == "failed" and known.failures < tries):
            again = " once more" * (known is not None)
            self._recorder.journal.add(EntryType.NOTE, f"Running the check{again} {_WHAT[name]}.")
            ended = await self._within_its_time(run)
            if ended[0] is None:
                return Run(key, None, output=ended[1])
            known = await self._record(name, key, ended)
        return known

    async def _record(self, name: str, key: str, ended: Ended) -> Run:
        result, output = ended
        earlier = self._known(key) or Run(key, result)
        flaky = earlier.flaky or earlier.result != result
        run = Run(key, result, flaky)
        if result == "failed":
            run = replace(run, failures=earlier.failures + 1, output=self._context.masker.mask(output)[-KEPT_OUTPUT:])
        await self._recorder.run(name, run)
        return run

    async def _within_its_time(self, run: Callable[[], Awaitable[Ended]]) -> Ended:
        """Each has the step's whole time limit, and uses up none of it."""
        limit_ms = self._context.limits.timeout_ms
        try:
            with self._context.own_clock(limit_ms / 1000 + SAVE_WAIT_S):
                return await run()
        except (Invalid, OSError, CannotStart) as error:
            if self._context.task.options.standard.level is not Level.CLAIMED:
                raise  # no agent can mend this, so the step waits for it as for a commit
            self._recorder.journal.add(EntryType.NOTE, f"That run could not be made: {error}")
            return None, str(error)

    async def _in_copy(self, name: str, step: Step, versions: Versions) -> Ended:
        async with self._tracker.inspector.copy(versions) as reach:
            shell = await self._workspace.check_shell(step_id=step.id, output=self._output(step), reach=reach)
            return await self._run(name, step, "verify", shell)

    async def _in_clean_checkout(self, name: str, step: Step, versions: Versions, should_pass: bool) -> Ended:
        async with self._tracker.inspector.clean_checkout(versions) as (checkout, launcher):
            shell = partial(self._workspace.check_shell, reach=checkout.reach, launcher=launcher)
            async with checkout.preparing():
                for other in judgement.prepared_steps(self._context.task):
                    result, output = await self._run(name, other, "prepare", await shell(step_id=other.id))
                    if result == "failed":  # without the change, that says nothing of the tests
                        return result if should_pass else None, output
            return await self._run(name, step, "verify", await shell(step_id=step.id, output=self._output(step)))

    def _output(self, step: Step) -> str | None:
        return self._context.task.steps[step.id].output

    async def _run(self, name: str, step: Step, key: str, shell: Shell) -> Ended:
        spec = self._context.spec_of(step.id)
        command = StepCommand(name, getattr(spec, key), only_looks=True, from_project=key in spec.from_project)
        limit_ms = self._context.limits.timeout_ms
        with anyio.move_on_after(limit_ms / 1000):
            outcome = await command.run(shell, self._recorder.journal)
            if outcome.ending is Ending.SUCCEEDED:
                return "passed", ""
            return "failed", outcome.text or ""
        problem = f"`{key}` did not finish in {format_duration(limit_ms)}."
        self._recorder.journal.add(EntryType.NOTE, problem, tool=name)
        return "failed", problem

"""Runs a task's checks on other files than the agent's own, which no such run can touch."""

import hashlib
import json
import math
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from functools import partial

import anyio

from executor.attempts.context import AttemptContext
from executor.attempts.recorder import Recorder
from executor.attempts.workspace import AttemptWorkspace
from executor.checks.commands import StepCommand
from executor.checks.evidence.tracker import Tracker
from executor.core import judgement
from executor.core.commands import Outcome
from executor.core.errors import Invalid
from executor.core.evidence import Level, Result, Run
from executor.core.log import EntryType
from executor.core.state import Ending, Step
from executor.core.text import clean, one_line, shorten
from executor.core.units import format_duration
from executor.processes.children import CannotStart
from executor.sandbox.shell import Shell
from executor.workspaces.inspection import Survey, Versions

KEPT_OUTPUT = 3000
# Many a suite that fails never exits. So a run that is like one which has passed gets only some times as long.
TIME_FACTOR = 5
TIME_MARGIN_S = 300
_WHAT = {
    "verify": "on the files as they now are",
    "old_tests": "with the tests and check files as they were before the change",
    "clean": "in a clean checkout of the change",
    "without_change": "in a clean checkout with only the change's tests and check files",
}


@dataclass(frozen=True)
class Ended:
    result: Result | None  # None if it says nothing of the tests
    seconds: float = 0
    output: str = ""


@dataclass
class ExtraRuns:
    """A run is not repeated on the same files, but a failure that would count against the work is tried once more."""

    _context: AttemptContext
    _recorder: Recorder
    _workspace: AttemptWorkspace
    _tracker: Tracker

    async def note_own(self, files: Survey, ended: Ended) -> Run:
        """Remember what the step's own `verify` has said of these files."""
        key = self._key(self._context.step, "checkout", self._tracker.digest(files))
        return await self._record("verify", key, ended)

    async def verify(self, step: Step, files: Survey) -> Run:
        key = self._key(step, "checkout", self._tracker.digest(files))
        return await self._settled("verify", key, partial(self._in_copy, "verify", step, {}, None))

    async def old_tests(self, step: Step, files: Survey, versions: Versions, like: Run) -> Run:
        key = self._key(step, "checkout", self._tracker.digest(files, versions))
        return await self._settled("old_tests", key, partial(self._in_copy, "old_tests", step, versions, like))

    async def clean(self, step: Step, versions: Versions) -> Run:
        key = self._key(step, "clean", self._tracker.digest_of(versions))
        return await self._settled("clean", key, partial(self._in_clean_checkout, "clean", step, versions, None))

    async def without_change(self, step: Step, versions: Versions, like: Run) -> Run:
        key = self._key(step, "clean", self._tracker.digest_of(versions))
        run = partial(self._in_clean_checkout, "without_change", step, versions, like)
        return await self._settled("without_change", key, run, tries=1)

    def _key(self, step: Step, place: str, files: str) -> str:
        context = self._context
        spec = context.task.spec(step.id)  # masked, so that no digest gives a secret away
        env = {name: context.render(value, step_id=step.id) for name, value in spec.env.items()}
        output = "EXECUTOR_OUTPUT" in (spec.verify or "") and context.task.steps[step.id].output
        facts = [place, files, spec.verify, spec.prepare, spec.sandbox, env, output]
        return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:20]

    def _known(self, key: str) -> Run | None:
        return next((run for run in self._context.task.runs if run.check == key), None)

    async def _settled(self, name: str, key: str, run: Callable[[], Awaitable[Ended]], tries: int = 2) -> Run:
        known = self._known(key)
        while known is None or (known.result == "failed" and known.failures < tries):
            again = " once more" if known else ""
            self._recorder.journal.add(EntryType.NOTE, f"Running the check{again} {_WHAT[name]}.")
            ended = await self._if_possible(run)
            if ended.result is None:
                return Run(key, None, output=self._storable(ended.output))
            hoped_for = ", as it should" if name == "without_change" and ended.result == "failed" else ""
            self._recorder.journal.add(EntryType.NOTE, f"It {ended.result}{hoped_for}.")
            known = await self._record(name, key, ended)
        return known

    async def _record(self, name: str, key: str, ended: Ended) -> Run:
        earlier = self._known(key) or Run(key, ended.result)
        flaky = earlier.flaky or earlier.result != ended.result
        run = Run(key, ended.result, flaky, seconds=math.ceil(ended.seconds))
        if ended.result == "failed":
            run = replace(run, failures=earlier.failures + 1, output=self._storable(ended.output))
        await self._recorder.run(name, run)
        return run

    def _storable(self, output: str) -> str:
        return shorten(self._context.masker.mask(clean(output)), KEPT_OUTPUT)

    async def _if_possible(self, run: Callable[[], Awaitable[Ended]]) -> Ended:
        """It uses up none of the step's time."""
        try:
            with self._context.own_clock(math.inf):
                return await run()
        except (Invalid, OSError, CannotStart) as error:
            if self._context.task.options.standard.level is not Level.CLAIMED:
                raise  # no agent can mend this, so the step waits for it as for a commit
            self._recorder.journal.add(EntryType.NOTE, f"That run could not be made: {error}")
            return Ended(None)

    async def _in_copy(self, name: str, step: Step, versions: Versions, like: Run | None) -> Ended:
        await self._workspace.restore_carried()
        async with self._tracker.inspector.copy(versions, rebuild=self._tracker.has_check_file(versions)) as reach:
            shell = await self._workspace.check_shell(step_id=step.id, output=step.output, reach=reach)
            return await self._run(name, step, "verify", shell, like)

    async def _in_clean_checkout(self, name: str, step: Step, versions: Versions, like: Run | None) -> Ended:
        await self._workspace.end_leftovers()
        async with self._tracker.inspector.clean_checkout(versions) as (checkout, launcher):
            shell = partial(self._workspace.check_shell, reach=checkout.reach, launcher=launcher)
            async with checkout.preparing():
                for other in judgement.prepared_steps(self._context.task):
                    ended = await self._run(name, other, "prepare", await shell(step_id=other.id), None)
                    if ended.result == "failed":
                        return ended if name == "clean" else replace(ended, result=None)
            return await self._run(name, step, "verify", await shell(step_id=step.id, output=step.output), like)

    async def _run(self, name: str, step: Step, key: str, shell: Shell, like: Run | None) -> Ended:
        """`key` says which of the step's commands."""
        spec = self._context.spec_of(step.id)
        command = StepCommand(name, getattr(spec, key), only_looks=True, from_project=key in spec.from_project)
        limit_s = self._context.limits.timeout_ms / 1000
        if like:
            limit_s = min(limit_s, TIME_FACTOR * like.seconds + TIME_MARGIN_S)
        began = anyio.current_time()
        with anyio.move_on_after(limit_s):
            outcome = await command.run(shell, self._recorder.journal)
            ended = ended_by(outcome, anyio.current_time() - began)
            shown = one_line(command.text, 300)
            return replace(ended, output=f"`{shown}` failed {_WHAT[name]}:\n{ended.output}")
        problem = f"`{key}` did not finish in {format_duration(round(limit_s * 1000))}."
        self._recorder.journal.add(EntryType.NOTE, problem, tool=name)
        return Ended("failed", limit_s, problem)


def ended_by(outcome: Outcome, seconds: float) -> Ended:
    if outcome.ending is Ending.SUCCEEDED:
        return Ended("passed", seconds)
    return Ended("failed", seconds, outcome.text or "")

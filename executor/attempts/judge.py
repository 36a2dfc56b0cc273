"""Finds out what a git task's change rests on. The rules for its level are in `core/evidence.py`."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field, replace

from executor.attempts.context import AttemptContext
from executor.attempts.extra_runs import Ended, ExtraRuns
from executor.attempts.recorder import Recorder
from executor.attempts.watcher import FileWatcher
from executor.attempts.workspace import SAVE_WAIT_S, AttemptWorkspace
from executor.checks.evidence.assessment import Assessment
from executor.checks.evidence.notices import about_strays, about_the_check
from executor.checks.evidence.strays import stray_files
from executor.checks.evidence.tracker import Tracker, Work
from executor.core import judgement
from executor.core.evidence import Evidence, Level, Result, Run, Runs, Standard
from executor.core.patterns import Patterns
from executor.core.state import Notice, Step
from executor.core.text import clean
from executor.workspaces.inspection import Survey

MAX_PROTECTED = 20


@dataclass(frozen=True)
class Judgement:
    files: str  # their digest
    shortfall: str
    evidence: Evidence | None = None  # only from the step that answers for the whole change
    notices: tuple[Notice, ...] = ()
    output: str = ""  # the command of the extra run that failed, and the end of what it printed


@dataclass
class Judge:
    _context: AttemptContext
    _recorder: Recorder
    _workspace: AttemptWorkspace
    _watcher: FileWatcher

    @property
    def is_wanted(self) -> bool:
        """Whether this step has the files looked at when it ends."""
        context = self._context
        task = context.task
        if not (self._workspace.inspector and judgement.is_author(task, context.spec)):
            return False
        has_check = context.spec.verify and context.spec.traits.uses_model
        return bool(has_check or task.options.standard.protect) or judgement.is_last_author(task, context.step.id)

    async def judge(self, before: Survey | None, own: Ended | None) -> Judgement:
        """`own` is how the step's `verify` ended, if that has just run on `before`. Raises Invalid or OSError."""
        with self._context.own_clock(SAVE_WAIT_S):
            return await self._judge(await self._watcher.tracker(), before, own)

    async def _judge(self, tracker: Tracker, before: Survey | None, own: Ended | None) -> Judgement:
        context = self._context
        standard = context.task.options.standard
        extra = ExtraRuns(context, self._recorder, self._workspace, tracker)
        files = before if before and not own else await tracker.survey()
        own_run = None
        if own and context.spec.traits.uses_model:
            own_run = await extra.note_own(before or files, own)
        if own and before and context.alone:
            tracker.take_in(before, files, trusted=False)
        work = await tracker.work(files, before)
        evidence = Evidence(files.tree, empty=work.is_empty, protected=_protected(work, standard.protect))
        if not judgement.is_last_author(context.task, context.step.id):
            return Judgement(tracker.digest(files), evidence.shortfall(Standard(protect=standard.protect)))
        evidence = replace(evidence, conflicted=await tracker.with_markers(files, context.task.workspace.conflicts))
        notices = about_strays(await stray_files(work.changes, tracker.inspector, context.masker))
        runs: list[Run] = []
        if context.task.workflow.has_agents:
            assessment = await tracker.assess(work)
            evidence, runs = await self._weigh(extra, evidence, work, assessment, own_run)
            notices = about_the_check(evidence, assessment, flaky=any(run.flaky for run in runs)) + notices
        output = runs[-1].output if runs and evidence.level is not Level.PROVEN else ""
        return Judgement(tracker.digest(files), evidence.shortfall(standard), evidence, tuple(notices), output)

    async def _weigh(
        self, extra: ExtraRuns, evidence: Evidence, work: Work, assessment: Assessment, own: Run | None
    ) -> tuple[Evidence, list[Run]]:
        """Makes the runs that can still raise its level, and returns them too."""
        files = work.survey
        series = _Series(judgement.checked_steps(self._context.task))
        passed_on_these = None
        if own:
            series.add(self._context.step, own)
            passed_on_these = None if work.rewritten_by_check else self._context.step.id
        verify = await series.run(lambda step: extra.verify(step, files), but=passed_on_these)
        evidence = replace(
            evidence, runs=Runs(verify), needs_old_tests=bool(assessment.old_versions), own_check=assessment.own_check
        )
        if verify != "passed" or evidence.empty or evidence.protected or evidence.conflicted:
            return evidence, series.made
        runs = evidence.runs
        if versions := assessment.old_versions:
            old_tests = await series.run(lambda step: extra.old_tests(step, files, versions, series.latest[step.id]))
            runs = replace(runs, old_tests=old_tests)
        if self._context.task.options.standard.level is Level.PROVEN and series.all_passed:
            runs = replace(runs, clean=await series.run(lambda step: extra.clean(step, files.changed)))
        if runs.clean == "passed":
            tests = {path: one for path, one in files.changed.items() if path in assessment.paths}
            without = await series.run(lambda step: extra.without_change(step, tests, series.latest[step.id]))
            runs = replace(runs, without_change=without)
        return replace(evidence, runs=runs), series.made

    async def put_back(self, tree: str) -> bool:
        """Commit the files as they are, and then make them those of an earlier tree. False if they already were."""
        with self._context.own_clock(SAVE_WAIT_S):
            tracker = await self._watcher.tracker()
            await self._workspace.end_processes()
            if (await tracker.survey()).tree == tree:
                return False
            await self._workspace.keep("Work that did not pass, and was taken back")
            await tracker.inspector.put_back(tree)
        return True


def _protected(work: Work, protect: Sequence[str]) -> tuple[str, ...]:
    """A submodule, or a link that stands in the place of a folder, is matched as that folder."""
    patterns = Patterns(protect)
    folders = ("160000", "120000")
    found = (
        clean(one.path)
        for one in work.changes
        if one.path in patterns or ((one.new or one.old or "").startswith(folders) and f"{one.path}/" in patterns)
    )
    return tuple(found)[:MAX_PROTECTED]


@dataclass
class _Series:
    """Runs of each step's check, up to the first that does not pass."""

    _steps: Sequence[Step]
    made: list[Run] = field(default_factory=list)
    latest: dict[str, Run] = field(default_factory=dict)  # by step

    @property
    def all_passed(self) -> bool:
        return all(run.result == "passed" for run in self.made)

    def add(self, step: Step, run: Run) -> None:
        self.made.append(run)
        self.latest[step.id] = run

    async def run(self, make: Callable[[Step], Awaitable[Run]], but: str | None = None) -> Result | None:
        """Returns the result of the last run."""
        for step in self._steps:
            if self.all_passed and step.id != but:
                self.add(step, await make(step))
        return self.made[-1].result if self.made else None

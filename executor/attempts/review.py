"""From an action to its verdict: it is checked, and an agent's work goes back to it for as long as that is allowed."""

from contextlib import suppress
from dataclasses import dataclass, replace

import anyio

from executor.agents import prompts
from executor.attempts.actions import Conversing, StepAction
from executor.attempts.context import AttemptContext
from executor.attempts.extra_runs import Ended, ended_by
from executor.attempts.judge import Judge, Judgement
from executor.attempts.recorder import Recorder
from executor.attempts.watcher import FileWatcher
from executor.attempts.workspace import AttemptWorkspace, after_git_failure
from executor.checks.commands import StepCommand
from executor.checks.verify import verify
from executor.core import judgement
from executor.core.commands import Outcome
from executor.core.errors import Invalid
from executor.core.evidence import FOR_THE_AGENT, NO_CHANGES
from executor.core.log import EntryType
from executor.core.state import Ending, Notice, Passed, Phase, Progress, Reason
from executor.core.text import one_line
from executor.processes.children import CannotStart
from executor.sandbox.shell import Shell
from executor.workspaces.inspection import Survey

MIN_TELLING_S = 2
_SET_UP_ERRORS = (Invalid, OSError, CannotStart)
_SAYS = " The agent says: "
_TAKEN_BACK = "What the agent changed after it was warned did not pass, so it is only in the branch's history."


@dataclass
class Review:
    _context: AttemptContext
    _recorder: Recorder
    _workspace: AttemptWorkspace
    _watcher: FileWatcher
    _action: StepAction

    def __post_init__(self) -> None:
        self._judge = Judge(self._context, self._recorder, self._workspace, self._watcher)

    @property
    def _progress(self) -> Progress:
        return self._context.task.steps[self._context.step.id].progress

    async def run(self, done: Outcome | None) -> Outcome:
        """`done` is what the action said, if it has ended already."""
        while not self._progress.repairs.passed:
            if outcome := await self._round(done):
                return outcome
            done = None
        return await self._after_telling(self._progress.repairs.passed, done)

    async def _after_telling(self, passed: Passed, done: Outcome | None) -> Outcome:
        """Telling never changes the outcome. So unless the agent makes other work pass, what had passed stands."""
        outcome = None
        with self._context.catching_timeout(), suppress(*_SET_UP_ERRORS):
            while not (outcome := await self._round(done)):
                done = None
        if outcome and outcome.ending in (Ending.SUCCEEDED, Ending.PAUSED, Ending.SHUTDOWN):
            return outcome
        passed = self._progress.repairs.passed or passed
        try:
            if await self._judge.put_back(passed.evidence.tree):
                self._recorder.journal.add(EntryType.NOTE, _TAKEN_BACK)
        except (Invalid, OSError) as error:
            return outcome or Outcome(Ending.TIMED_OUT, f"The work that had passed could not be put back: {error}")
        return await self._stand(passed, _own_words(outcome))

    async def _round(self, done: Outcome | None) -> Outcome | None:
        """None if the work has gone back to the agent."""
        if done is None:
            await self._prepare_again()
            earlier = self._progress
            done = await self._action.execute()
            if failure := earlier.repairs.failure:
                if done.ending is Ending.FAILED:
                    return replace(done, check_failed=True)
                if done.ending is Ending.SUCCEEDED and self._only_repeats(done, earlier):
                    return Outcome(Ending.FAILED, failure, check_failed=True)
        if done.ending is not Ending.SUCCEEDED:
            return done
        return await self._check(done)

    async def _prepare_again(self) -> None:
        """The agent and its check may need a server that `prepare` starts.

        It now runs the agent's files, so what it changes counts as the agent's, and what it downloads is not shared.
        """
        spec = self._context.spec
        if self._workspace.prepare_was_undone and spec.prepare:
            self._workspace.prepare_was_undone = False
            command = StepCommand("prepare", spec.prepare, only_looks=True, from_project="prepare" in spec.from_project)
            await command.run(await self._workspace.check_shell(), self._recorder.journal)

    def _only_repeats(self, done: Outcome, earlier: Progress) -> bool:
        same_words = self._recorder.as_stored(done.text).strip() == (earlier.text or "").strip()
        return same_words and done.choice == earlier.choice and not self._recorder.journal.has_acted

    async def _check(self, done: Outcome) -> Outcome | None:
        spec = self._context.spec
        judged = self._judge.is_wanted
        if spec.verify or judged or (spec.choices and done.choice is None):
            await self._recorder.progress(Phase.VERIFY, done=done)
        files = await self._watcher.glance() if judged else None
        passed = self._progress.repairs.passed
        if passed and files and self._watcher.digest(files) == passed.files:
            return await self._stand(passed, done.text)
        outcome, own = await self._verify(done)
        if outcome.exit_code is not None:  # `verify` has run, and failed
            if judged:
                with suppress(*_SET_UP_ERRORS):  # the failure stands by itself
                    await self._judged(files, own, done)
            command = self._context.masker.mask(spec.verify or "")
            return await self._repair(outcome, prompts.repair(command, outcome.text or ""))
        if outcome.ending is not Ending.SUCCEEDED:
            return outcome
        if not judged:
            return await self._succeed(done)
        try:
            found = await self._judged(files, own, done)
        except _SET_UP_ERRORS as error:
            return after_git_failure(error)
        if found.shortfall:
            return await self._repair_shortfall(found)
        if await self._told(found, done):
            return None
        return await self._succeed(done)

    async def _verify(self, done: Outcome) -> tuple[Outcome, Ended | None]:
        """Also returns how the step's `verify` ended, if that has run."""
        spec = self._context.spec
        if self._progress.reopened:  # it has passed already, and the judge runs it again like those of other steps
            return done, None
        began = anyio.current_time()
        outcome = await verify(done, spec, lambda: self._verify_shell(done), self._recorder.journal)
        if not spec.verify:
            return outcome, None
        return outcome, ended_by(outcome, anyio.current_time() - began)

    async def _judged(self, files: Survey | None, own: Ended | None, done: Outcome) -> Judgement:
        found = await self._judge.judge(files, own)
        found = replace(found, notices=self._with_reasons(found.notices, done.text))
        if found.evidence:
            await self._recorder.evidence(found.evidence, found.notices)
        return found

    async def _verify_shell(self, done: Outcome) -> Shell:
        shell = await self._workspace.check_shell(output=done.choice or done.text)
        await self._workspace.before_check(shell)
        return shell

    def _agent(self) -> Conversing | None:
        """The action, if work may go back to it."""
        if isinstance(self._action, Conversing) and not self._context.spec.once:
            return self._action
        return None

    async def _repair_shortfall(self, found: Judgement) -> Outcome | None:
        warnings = [notice for notice in found.notices if notice.code in FOR_THE_AGENT]
        account = "\n".join(filter(None, [found.output, *(notice.message for notice in warnings), found.shortfall]))
        self._recorder.journal.add(EntryType.TOOL_ERROR, account, tool="evidence")
        failure = Outcome(Ending.FAILED, found.shortfall, check_failed=True)
        message = prompts.shortfall(account, found.evidence, later_steps=self._progress.reopened)
        return await self._repair(failure, message, tuple(notice.code for notice in warnings))

    async def _repair(self, failure: Outcome, message: str, warnings: tuple[str, ...] = ()) -> Outcome | None:
        agent = self._agent()
        number = self._progress.repairs.used + 1
        allowed = self._context.limits.verify_repairs
        if not (agent and number <= allowed and await agent.can_go_on()):
            return replace(failure, text=None)
        self._recorder.journal.add(EntryType.NOTE, f"This goes back to the agent: repair {number} of {allowed}.")
        await agent.tell(message)
        await self._recorder.send_back(warnings, failure=failure.message)
        return None

    async def _told(self, found: Judgement, done: Outcome) -> bool:
        """Whether the agent has now been told of warnings that are news to it."""
        context = self._context
        repairs = self._progress.repairs
        unsaid = set(FOR_THE_AGENT).difference(repairs.told)
        if not context.spec.verify:  # it may only have been asked a question
            unsaid.discard(NO_CHANGES)
        news = [notice for notice in found.notices if notice.code in unsaid]
        agent = self._agent()
        if not (news and agent and found.evidence) or repairs.silent or context.time_left_s < MIN_TELLING_S:
            return False
        if judgement.has_company(context.task, context.step.id) or not await agent.can_go_on(at_once=True):
            return False
        self._recorder.journal.add(EntryType.NOTE, f"The agent is told: {' '.join(one.message for one in news)}")
        await agent.tell(prompts.warn([notice.message for notice in news]))
        passed = Passed(found.files, found.evidence, found.notices, self._progress.text, done.choice)
        await self._recorder.send_back(tuple(notice.code for notice in news), passed=passed)
        return True

    def _with_reasons(self, notices: tuple[Notice, ...], words: str | None) -> tuple[Notice, ...]:
        """Each warning that the agent was told of, with what it has said since."""
        repairs = self._progress.repairs
        words = self._recorder.as_stored(words).strip()
        is_an_answer = repairs.failure or (repairs.passed and words != (repairs.passed.text or "").strip())
        found = []
        for notice in notices:
            warning = notice.message.partition(_SAYS)[0]
            earlier = (one for one in self._context.task.warnings if one.message.partition(_SAYS)[0] == warning)
            if notice.code in repairs.told and words and is_an_answer and _SAYS not in notice.message:
                found.append(replace(notice, message=f"{warning}{_SAYS}{one_line(words, 600)}"))
            else:
                found.append(next(earlier, notice))
        return tuple(found)

    async def _stand(self, passed: Passed, words: str | None) -> Outcome:
        await self._recorder.evidence(passed.evidence, self._with_reasons(passed.notices, words))
        return await self._succeed(Outcome(Ending.SUCCEEDED, text=passed.text, choice=passed.choice))

    async def _succeed(self, done: Outcome) -> Outcome:
        if self._workspace.record.traits.has_branch:
            await self._recorder.progress(Phase.PUBLISH, done=done)
        return done


def _own_words(outcome: Outcome | None) -> str | None:
    """What an agent said when it gave up, or asked for a person."""
    if outcome and (outcome.reason is Reason.AGENT or outcome.message.startswith(prompts.GAVE_UP)):
        return outcome.message.removeprefix(prompts.GAVE_UP)
    return None

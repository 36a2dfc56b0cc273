"""Looks at a git workspace's files around an attempt's commands, so that what those do is not taken for an agent's."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from executor.attempts.context import AttemptContext
from executor.attempts.recorder import Recorder
from executor.attempts.workspace import SAVE_WAIT_S, AttemptWorkspace
from executor.checks.evidence.tracker import Tracker, open_tracker
from executor.core import judgement
from executor.core.errors import Invalid
from executor.core.evidence import PREPARE_CHANGED_FILES
from executor.core.state import Notice
from executor.core.text import listed
from executor.workspaces.inspection import Survey


@dataclass
class FileWatcher:
    """Does nothing in a workspace that has no history."""

    _context: AttemptContext
    _recorder: Recorder
    _workspace: AttemptWorkspace
    _opened: Tracker | None = None

    async def open(self) -> None:
        """Before any command has run. If it fails now, it is tried again when the work is judged."""
        if self._workspace.inspector:
            with suppress(Invalid, OSError):
                self._opened = await self._open(adopts=not self._workspace.is_pristine)

    async def tracker(self) -> Tracker:
        """Raises Invalid or OSError."""
        self._opened = self._opened or await self._open(adopts=False)
        return self._opened

    async def _open(self, *, adopts: bool) -> Tracker:
        task = self._context.task
        inspector = self._workspace.inspector
        assert inspector
        checks = judgement.check_commands(task)
        root = self._workspace.root
        return await open_tracker(inspector, root, task.workspace.folder, task.options.standard, checks, adopts=adopts)

    async def glance(self) -> Survey | None:
        """The files, where work can go on without knowing them."""
        if self._opened:
            with suppress(Invalid, OSError), self._context.own_clock(SAVE_WAIT_S):
                return await self._opened.survey()
        return None

    def digest(self, files: Survey) -> str:
        assert self._opened
        return self._opened.digest(files)

    @asynccontextmanager
    async def preparing(self) -> AsyncIterator[None]:
        """What the block changes is no work of the agent's."""
        before = Survey("", {}, {}) if self._only_prepare_has_run else await self._glance_if_alone()
        async with self._since(before) as surveys:
            yield
        if self._opened and surveys and (paths := self._opened.take_in(*surveys, trusted=True)):
            hint = "That is committed with the work. Have git ignore them, or have `prepare` leave them alone."
            await self._recorder.warn(Notice(PREPARE_CHANGED_FILES, f"`prepare` has changed {listed(paths)}. {hint}"))

    @property
    def _only_prepare_has_run(self) -> bool:
        """Then all that differs from the base is its doing, also what an earlier run of it left when it was cut off."""
        step = self._context.step
        return not (step.went_ahead or step.overrides.prepare or self._context.others_ran)

    @asynccontextmanager
    async def running_command(self) -> AsyncIterator[None]:
        """What an author's command leaves among the ignored files is none either."""
        before = await self._glance_if_alone() if self._context.task.workflow.has_agents else None
        async with self._since(before) as surveys:
            yield
        if self._opened and surveys:
            self._opened.take_in_ignored(*surveys)

    async def _glance_if_alone(self) -> Survey | None:
        return await self.glance() if self._context.alone else None

    @asynccontextmanager
    async def _since(self, before: Survey | None) -> AsyncIterator[list[Survey]]:
        """`before` and the files after the block; or nothing, if a parallel step may have had a part in them."""
        surveys: list[Survey] = []
        attempts = self._attempts()
        alone = self._context.alone
        yield surveys
        if before and alone and (after := await self.glance()) and self._attempts() == attempts:
            surveys += (before, after)

    def _attempts(self) -> int:
        return sum(len(step.attempts) for step in self._context.task.steps.values())

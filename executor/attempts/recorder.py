"""All that an attempt stores: its log, its progress and its outcome. Each write waits out an outage."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import anyio

from executor.agents.journal import Journal
from executor.attempts.context import AttemptContext
from executor.attempts.outcomes import PendingOutcomes
from executor.core.commands import (
    Arrive,
    Deliver,
    Outcome,
    Rebase,
    RecordEvidence,
    RecordProgress,
    RecordReset,
    RecordRun,
    RecordVerdict,
    Report,
    SendBack,
    Settle,
    Warn,
    Withdraw,
)
from executor.core.evidence import Evidence, Run
from executor.core.log import Charge, Entry
from executor.core.state import Action, Message, Notice, Passed, Phase, Task, Verdict
from executor.core.text import clean, shorten
from executor.engine.engine import Engine
from executor.engine.error_handler import ErrorHandler
from executor.engine.sealing import Sealer
from executor.engine.submissions import open_message, unseal
from executor.workspaces.interface import Reset


@dataclass(slots=True)
class _StoredLog:
    """What a journal writes to. It is apart from the recorder, so that the two do not keep each other in memory."""

    _engine: Engine
    _errors: ErrorHandler
    _sealer: Sealer
    _task_id: str
    _step_id: str

    async def append(self, entries: Sequence[Entry], charges: Sequence[Charge]) -> None:
        await self._errors.retry_while_unavailable(partial(self._engine.append, self._task_id, entries, charges))

    def seal(self, seq: int, text: str) -> str:
        return self._sealer.seal(self._row(seq), text)

    def unseal(self, seq: int, sealed: str) -> str:
        return self._sealer.open(self._row(seq), sealed)

    def _row(self, seq: int) -> str:
        return f"log {self._task_id} {self._step_id} {seq}"


class Recorder:
    def __init__(self, context: AttemptContext, engine: Engine, errors: ErrorHandler, sealer: Sealer) -> None:
        self._context = context
        self._engine = engine
        self._retry = errors.retry_while_unavailable
        self._sealer = sealer
        self._task_id = context.task.id
        self._step_id = context.step.id
        self._began = anyio.current_time()
        self._log = _StoredLog(engine, errors, sealer, self._task_id, self._step_id)
        self.journal = self._journal([])

    def _journal(self, earlier: Sequence[Entry]) -> Journal:
        context = self._context
        now = self._engine.store.now
        return Journal(self._step_id, context.attempt, earlier, self._log.append, now, context.masker, self._log.seal)

    async def load_log(self) -> None:
        """Take up what the attempts that this one continues have logged."""
        attempt = self._context.attempt
        if attempt.continues:
            read = partial(self._engine.store.logs.entries, self._task_id, self._step_id, attempt.cursor)
            self.journal = self._journal(await self._retry(read))

    async def unseal(self) -> None:
        """Open the task's secrets, and mask them from here on. Raises Invalid."""
        task = self._context.task
        if task.sealed or task.definition_sealed:
            self._context.unseal(*await self._retry(lambda: unseal(self._engine, self._sealer, task)))
            self.journal = self._journal(self.journal.earlier)

    def unmasked(self, entry: Entry) -> str:
        """An entry's text as it was before masking."""
        if entry.sealed:
            return self._log.unseal(entry.seq, entry.sealed)
        return entry.text

    def text_of(self, message: Message) -> str:
        """As it was before masking. Raises Invalid."""
        return open_message(self._sealer, self._task_id, message)

    async def newest(self, count: int) -> list[Entry]:
        """The end of the step's log, with what is not stored yet."""
        stored = await self._retry(lambda: self._engine.store.logs.newest(self._task_id, self._step_id, count))
        return [*stored, *self.journal.unsaved]

    async def load(self, task_ids: Sequence[str]) -> list[Task]:
        """As they are stored now."""
        return [await self._retry(partial(self._engine.load, task_id)) for task_id in task_ids]

    async def apply(self, command: Arrive | Rebase | Warn | Withdraw) -> None:
        await self._retry(lambda: self._engine.apply(self._task_id, command))

    async def warn(self, notice: Notice) -> None:
        notice = replace(notice, message=self._context.masker.mask(notice.message))
        if notice not in self._context.task.warnings:
            await self.apply(Warn(notice))

    async def warn_while(self, code: str, message: str, step: str | None = None) -> None:
        """With no message, the warning goes."""
        if message:
            await self.warn(Notice(code, message, step))
        elif any((notice.code, notice.step) == (code, step) for notice in self._context.task.warnings):
            await self.apply(Withdraw(code, step))

    async def verdict(self, outcome: Outcome) -> None:
        """Store how the action has ended without success, in one commit with its log."""
        verdict = Verdict(outcome.ending, self._storable(outcome.message), outcome.reason, outcome.check_failed)
        await self._apply_with_log(RecordVerdict(self._step_id, self._context.attempt.number, verdict))

    def _storable(self, message: str) -> str:
        return shorten(self._context.masker.mask(clean(message)), 4000)

    async def progress(self, phase: Phase, acting: Action | None = None, done: Outcome | None = None) -> None:
        """Store how far the attempt has come, in one commit with its log."""
        command = RecordProgress(self._step_id, self._context.attempt.number, phase, acting)
        if done:
            command = replace(command, text=self.as_stored(done.text), choice=done.choice)
        await self._apply_with_log(command)

    def as_stored(self, output: str | None) -> str:
        return self._context.masker.remove(clean(output or ""))

    async def run(self, name: str, run: Run) -> None:
        await self._apply_with_log(RecordRun(self._step_id, self._context.attempt.number, name, run))

    async def evidence(self, evidence: Evidence, notices: Sequence[Notice]) -> None:
        await self._apply_with_log(
            RecordEvidence(self._step_id, self._context.attempt.number, evidence, self._masked(notices))
        )

    def _masked(self, notices: Sequence[Notice]) -> tuple[Notice, ...]:
        return tuple(replace(notice, message=self._storable(notice.message)) for notice in notices)

    async def send_back(
        self, warnings: tuple[str, ...], *, failure: str | None = None, passed: Passed | None = None
    ) -> None:
        """Store that the agent is to go on, in one commit with what it was told."""
        failure = failure and self._storable(failure)
        passed = passed and replace(passed, notices=self._masked(passed.notices))
        await self._apply_with_log(SendBack(self._step_id, self._context.attempt.number, warnings, failure, passed))

    async def delivered(self, count: int) -> None:
        await self._apply_with_log(Deliver(self._step_id, self._context.attempt.number, count))

    async def reset(self, done: Reset | None) -> None:
        """None if the files were left as they are."""
        command = RecordReset(self._step_id, self._context.attempt.number)
        if done:
            command = replace(command, revision=done.revision, abandoned=done.abandoned, ref=done.ref)
        await self._apply_with_log(command)

    async def _apply_with_log(self, command: Report) -> None:
        async def save(entries: Sequence[Entry], charges: Sequence[Charge]) -> None:
            apply = partial(self._engine.apply, self._task_id, command, entries=entries, charges=charges)
            if not (await self._retry(apply)).changed:
                await self._log.append(entries, charges)

        await self.journal.flush(save)
        await anyio.lowlevel.checkpoint()  # if the rule refused, the attempt has been interrupted: go no further

    async def settle(self, outcome: Outcome, outcomes: PendingOutcomes) -> None:
        """End the attempt, with the rest of its log."""
        attempt = self._context.attempt
        outcome = replace(
            outcome,
            message=self._storable(outcome.message),
            text=outcome.text and self.as_stored(outcome.text),
            streak=self.journal.streak,
            # By the steady clock, so that a laptop's sleep is not charged to the step.
            ran_until=attempt.started_at + round((anyio.current_time() - self._began - self._context.untimed_s) * 1000),
            progressed=self.journal.has_new_reply,
        )
        command = Settle(self._step_id, attempt.number, outcome)
        await outcomes.record(self._task_id, command, self.journal.unsaved, self.journal.charges)

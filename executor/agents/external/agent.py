"""What all external agents share: a conversation that is begun or resumed, a log, and charges under a cap."""

import json
import re
import shlex
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

import anyio

from executor.agents import prompts
from executor.agents.assignment import Assignment
from executor.agents.conversation import REMINDER, SENT_BACK, SESSION
from executor.agents.external.failures import provider_failure
from executor.agents.external.hosts import provider_hosts
from executor.agents.external.meter import Meter
from executor.agents.external.session import WORK, Session, last_repair, unanswered
from executor.core.commands import Outcome
from executor.core.log import EntryType, Usage
from executor.core.state import Ending
from executor.core.text import abridged, if_any, shorten
from executor.processes.children import Child, Exit
from executor.processes.lifeline import lifeline
from executor.sandbox.shell import Shell

MAX_ENTRY_LENGTH = 100_000
MAX_ENTRIES = 50_000
_ENCODED = re.compile(r"(?<![\w+/=])[\w+/=]{1000,}")  # such as an image


def text_of(content: object) -> str:
    """The words in a string, in a block of content, or in a list of either."""
    if isinstance(content, list):
        return "\n".join(map(text_of, content))
    if isinstance(content, dict):
        inner = content.get("text", content.get("content"))
        if inner is None:
            return _ENCODED.sub("…", json.dumps(content))  # it is cut later, once it is masked
        return text_of(inner)
    return "" if content is None else str(content)


class ExternalAgent(ABC):
    can_resume = False  # in another process

    def __init__(self, assignment: Assignment) -> None:
        self.assignment = assignment
        self.session = Session.last_in(assignment.journal.earlier)
        self._repair = last_repair(assignment.journal.earlier, assignment.supervisor.unmasked)
        self.lost = Usage()  # what has been charged for runs of the conversation that a crash has cut off
        self._entries = 0
        self.reset()

    def reset(self) -> None:
        """Forget what belongs to one run of the program."""
        self.last_text = ""
        self.meter = Meter(self.assignment, self.charged_to())
        self.has_session = False  # the program has begun or found its conversation
        self.between_turns = False
        self.has_worked = False
        self.has_answered = False  # it has said something since its last tool call

    @abstractmethod
    async def converse(self, prompt: str) -> Outcome:
        """In `session`, if that has an id. Raises CannotStart."""

    async def get_ready(self) -> Outcome | None:
        """Before each run. Returns an outcome if it cannot start."""
        return None

    def charged_to(self) -> int:
        """The log entry that the next run is charged to."""
        return self.assignment.journal.last_seq

    async def count_usage(self) -> None:  # noqa: B027
        """Charge what the program has used but has not told of."""

    def session_so_far(self) -> Session:
        """What a restart is to go on from. Where a program does not count its turns, each prompt is one."""
        return replace(self.session, turns=self.session.turns + 1)

    def session_at_end(self, *, answered: bool) -> Session:
        return self.session_so_far() if answered or self.has_worked else self.session

    def left_unfinished(self) -> str:
        """Why the run's last words may be only half an answer."""
        return ""

    @property
    def turns_left(self) -> int:
        return self.assignment.max_turns - self.session.turns

    @property
    def can_go_on(self) -> bool:
        return self.turns_left > 0 and not self._check_error_streak()

    def tell(self, message: str) -> None:
        self._repair = message
        self.assignment.journal.add(EntryType.PROMPT, message, call=SENT_BACK)

    async def run(self) -> Outcome:
        if stopped := await self._may_not_start():
            return stopped
        if self.turns_left < 0:  # a last turn that was interrupted may still be finished
            return self.out_of_turns()
        outcome = await self._resume() or await self._begin()
        if outcome.ending is Ending.SUCCEEDED and (unfinished := self.left_unfinished()):
            return await self._finish_up(unfinished)
        return outcome

    async def _may_not_start(self) -> Outcome | None:
        supervisor = self.assignment.supervisor
        await self.assignment.journal.flush()
        return supervisor.stop_requested() or await supervisor.check_limits()

    async def _resume(self) -> Outcome | None:
        """None if there is no conversation to be had."""
        journal = self.assignment.journal
        if not self.session.id:
            return None
        parts = [self._repair]
        if not self._repair:
            parts = [prompts.GO_ON, *unanswered(journal.earlier, self.assignment.supervisor.unmasked)]
            journal.add(EntryType.PROMPT, prompts.GO_ON, call=REMINDER)
        if messages := self.assignment.supervisor.take_messages():
            parts.append(messages)
            journal.add(EntryType.PROMPT, messages)
        outcome = await self._run("\n\n".join(parts))
        if self.has_session or outcome.ending is not Ending.FAILED:
            return outcome
        journal.add(EntryType.NOTE, "The agent's conversation cannot be resumed, so it gets a new one.")
        return None

    async def _begin(self) -> Outcome:
        assignment = self.assignment
        prompt = await assignment.supervisor.build_prompt(handoff=bool(assignment.journal.earlier or self._repair))
        prompt += if_any("\n\n{}", assignment.orientation.for_external_agent()) + if_any("\n\n{}", self._repair)
        self._store(Session(turns=self.session.turns), EntryType.PROMPT, prompt)
        return await self._run(prompt)

    async def _finish_up(self, unfinished: str) -> Outcome:
        """A server that was left running looks like a build that was to be waited for, so the agent is asked once."""
        if self.session.id and not self.assignment.spec.once:
            prompt = prompts.FINISH_UP.format(unfinished)
            self.assignment.journal.add(EntryType.PROMPT, prompt, call=REMINDER)
            outcome = await self._may_not_start() or await self._run(prompt)
            if outcome.ending is not Ending.SUCCEEDED or not (unfinished := self.left_unfinished()):
                return outcome
        return self.assignment.failed(f"The agent has ended its run, but {unfinished}.")

    async def _run(self, prompt: str) -> Outcome:
        assignment = self.assignment
        is_new = self.session.id is None
        self.lost = Usage() if is_new else await assignment.supervisor.charged_since(self.session.since)
        self.reset()
        if stopped := await self.get_ready():
            return stopped
        await assignment.supervisor.confirm_messages()
        await assignment.begin("step", once=assignment.spec.once)
        answered = False
        try:
            outcome = await self.converse(prompt)
            answered = outcome.ending is Ending.SUCCEEDED
        finally:  # what it used is charged however it was stopped
            with anyio.CancelScope(shield=True):
                await self.count_usage()
            self._end_run(answered=answered, is_new=is_new)
        return replace(outcome, choice=assignment.choice_in(outcome.text or ""))

    def _end_run(self, *, answered: bool, is_new: bool) -> None:
        self._log_remarks()
        used = self.meter.total
        note = f"Used {used.input_tokens:,} tokens in, {used.output_tokens:,} out."
        if is_new and not (answered or self.has_worked or self.meter.calls):
            self.session = replace(self.session, id=None)  # it may not even hold the prompt, and holds nothing else
        if self.has_session:
            note = "The agent reported no usage." if used.is_empty else note
            self._store(self.session_at_end(answered=answered), EntryType.NOTE, note)
        elif not used.is_empty:
            self.assignment.journal.add(EntryType.NOTE, note)

    def _store(self, session: Session, kind: EntryType, text: str) -> None:
        journal = self.assignment.journal
        self.session = replace(session, since=journal.last_seq + 1)
        journal.add(kind, text, call=SESSION, payload=self.session.encode())

    def open_session(self, session_id: object) -> None:
        """It becomes an argument of the program, so it must be no more than an id."""
        if isinstance(session_id, str) and re.fullmatch(r"\w[\w.:-]{0,200}", session_id):
            self.session = replace(self.session, id=session_id)
        self.has_session = True

    def command(self) -> list[str]:
        words = shlex.split(self.assignment.provider.command or "")
        return [word.replace("{model}", self.assignment.name) for word in words]

    def shell(self) -> Shell:
        return self.assignment.shell.with_readable(self.command())

    @asynccontextmanager
    async def spawn(self, argv: list[str]) -> AsyncIterator[Child]:
        """Raises CannotStart."""
        shell = self.shell()
        async with (
            shell.reaching(provider_hosts(self.assignment.provider, shell.env)),
            shell.spawn(argv, is_service=True) as child,
            lifeline(shell.processes, child),
        ):
            yield child

    def provider_failed(self, status: int | None, detail: str, resets_at: float | None = None) -> Outcome:
        """The agent's own model API failed, and it passed on these words."""
        shell = self.assignment.shell
        outcome = provider_failure(status, shell.masker.mask(detail), shell.env.get("TZ"), resets_at)
        if outcome.ending is Ending.FAILED:
            return self.assignment.failed(outcome.message)
        return outcome

    def out_of_turns(self) -> Outcome:
        return Outcome(Ending.OUT_OF_TURNS, f"The agent did not finish in {self.assignment.max_turns} turns.")

    def without_verdict(self, ended: Exit, stderr: str) -> Outcome:
        shell = self.assignment.shell
        detail = if_any(" {}", abridged(shell.masker.mask(shell.with_sandbox_hint(stderr)), 900))
        if ended.signalled:
            return Outcome(Ending.KILLED, f"The agent died ({ended}).{detail}")
        return self.assignment.failed(f"The agent ended ({ended}) without a result.{detail}")

    def log(self, kind: EntryType, text: str, tool: str | None = None) -> None:
        if kind is EntryType.TOOL_ERROR:
            text = self.assignment.shell.with_sandbox_hint(text)
        if kind is EntryType.TEXT and text.strip():
            self.last_text = text
            self.has_answered = True
        elif kind is EntryType.TOOL:
            self.has_answered = False
        self._entries += 1
        self.between_turns = kind in (EntryType.TOOL_RESULT, EntryType.TOOL_ERROR)
        # Past the limit, only what moves the streak is kept.
        streak = self.assignment.journal.streak
        moves_streak = kind is EntryType.TOOL_ERROR or (kind is EntryType.TOOL_RESULT and streak)
        if self._entries <= MAX_ENTRIES or (moves_streak and self._entries <= 2 * MAX_ENTRIES):
            self._add(kind, shorten(self.assignment.shell.masker.remove(text), MAX_ENTRY_LENGTH), tool)

    def _add(self, kind: EntryType, text: str, tool: str | None) -> None:
        journal = self.assignment.journal
        if kind in WORK and self.session.id:
            journal.add(kind, text, tool=tool, call=SESSION, payload=self.session_so_far().encode())
        else:
            journal.add(kind, text, tool=tool)
        self.has_worked |= kind in WORK
        if self.between_turns and not journal.has_new_reply:
            # One that has no conversation starts over each time, and doing the same again is no progress.
            journal.has_new_reply = bool(self.session.id) or all(entry.text != text for entry in journal.earlier)

    def log_result(self, text: str, tool: str | None, *, failed: bool) -> None:
        self.log(EntryType.TOOL_ERROR if failed else EntryType.TOOL_RESULT, text, tool)

    async def save(self) -> None:
        """Store what it has logged and used so far, and see whether that has spent a budget."""
        self._log_remarks()
        await self.count_usage()
        await self.meter.save()

    def _log_remarks(self) -> None:
        if remarks := self.assignment.shell.take_remarks():
            self._entries += 1
            self.assignment.journal.add(EntryType.NOTE, remarks.rstrip(), tool="sandbox")

    def must_stop(self) -> Outcome | None:
        if self._entries > 2 * MAX_ENTRIES:
            return Outcome(Ending.OUT_OF_TURNS, f"The agent printed more than {2 * MAX_ENTRIES:,} entries.")
        return self._check_error_streak() or self._check_budget() or self._check_stop_request()

    def _check_error_streak(self) -> Outcome | None:
        """Its replies cannot be told apart, so each failed call counts."""
        streak = self.assignment.journal.streak
        if 0 < self.assignment.cutoff <= streak:
            return self.assignment.failed(f"{streak} tool errors in a row.")
        return None

    def _check_budget(self) -> Outcome | None:
        """The reply that spent it has been paid for, so its tool may finish; and if it is the last, it stands."""
        if self.between_turns or self.meter.has_gone_on:
            return self.meter.spent
        return None

    def _check_stop_request(self) -> Outcome | None:
        """One that would have to start over is given the whole of a shutdown's grace."""
        stop = self.assignment.supervisor.stop_requested()
        if stop is None or not self.between_turns or self.assignment.spec.once:
            return None
        return stop if stop.ending is Ending.PAUSED or (self.can_resume and self.session.id) else None

"""Runs an agent that takes its prompt on stdin and prints one event a line."""

import json
import re
import shlex
from abc import ABC, abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

import anyio

from executor.agents.assignment import Assignment
from executor.agents.conversation import SENT_BACK, SESSION, Json, loads
from executor.agents.external.session import Session
from executor.agents.json_lines import MAX_LINE_BYTES
from executor.agents.providers.errors import classify
from executor.concurrency import task_group
from executor.core.commands import Outcome
from executor.core.log import EntryType, Usage
from executor.core.state import Ending
from executor.core.text import if_any, one_line, shorten
from executor.processes.children import Child, Exit
from executor.processes.output import LineSplitter, OutputBuffer
from executor.sandbox.shell import Shell, collect

MAX_ENTRY_LENGTH = 100_000
MAX_ENTRIES = 50_000
EXIT_GRACE_S = 3.0
_STATUS_BY_WORDS = {
    r"not logged in|/login|invalid api key|unauthorized|sign in again": 401,
    r"quota exceeded|credit balance": 402,
    r"rate.?limit|usage limit|hit your limit|too many requests": 429,
    r"overloaded|high demand|at capacity": 503,
    r"disconnected|unable to connect|connection (error|refused|failed)|timed out": 503,
}


def text_of(content: object) -> str:
    """The words in a string, in a block of content, or in a list of either."""
    if isinstance(content, list):
        return "\n".join(map(text_of, content))
    if isinstance(content, dict):
        inner = content.get("text", content.get("content"))
        if inner is None:
            return json.dumps(content)[:2000]
        return text_of(inner)
    return "" if content is None else str(content)


def flag(name: str, value: str | None) -> list[str]:
    """A program's option with its value, if there is one."""
    return [name, value] if value else []


class ExternalAgent(ABC):
    def __init__(self, assignment: Assignment) -> None:
        self.assignment = assignment
        self.session = Session.last_in(assignment.journal.earlier)
        self.priced_as: str | None = None  # the model behind the agent, for when it reports no cost
        self._message = self._last_message()
        self._entries = 0
        self.reset()

    def reset(self) -> None:
        """Forget what belongs to one run of the program."""
        self.last_text = ""
        self.usage: Usage | None = None
        self.has_session = False  # the program has begun or found its conversation
        self._between_turns = False

    def _last_message(self) -> str:
        """What the work last went back with, in an attempt that this one continues, and what an operator has added."""
        texts: list[str] = []
        for entry in self.assignment.journal.earlier:
            if entry.call == SENT_BACK:
                texts = [self.assignment.supervisor.unmasked(entry)]
            elif texts and entry.type is EntryType.PROMPT and entry.call is None:
                texts.append(self.assignment.supervisor.unmasked(entry))
        return "\n\n".join(texts)

    @abstractmethod
    async def converse(self, prompt: str) -> Outcome:
        """In `session`, if that has an id. Raises CannotStart."""

    @property
    def turns_left(self) -> int:
        return self.assignment.max_turns - self.session.turns

    @property
    def can_go_on(self) -> bool:
        return self.turns_left > 0 and not self._check_error_streak()

    def _check_error_streak(self) -> Outcome | None:
        """Its replies cannot be told apart, so each failed call counts."""
        streak = self.assignment.journal.streak
        if 0 < self.assignment.cutoff <= streak:
            return self.assignment.failed(f"{streak} tool errors in a row.")
        return None

    def tell(self, message: str) -> None:
        self._message = message
        self.assignment.journal.add(EntryType.PROMPT, message, call=SENT_BACK)

    async def run(self) -> Outcome:
        assignment = self.assignment
        if outcome := assignment.supervisor.stop_requested() or await assignment.supervisor.check_limits():
            return outcome
        if self._message and self.session.id:
            outcome = await self._run(self._message + if_any("\n\n{}", self._log_messages()))
            if self.has_session or outcome.ending is not Ending.FAILED:
                return outcome
            assignment.journal.add(EntryType.NOTE, "The agent's conversation cannot be resumed, so it gets a new one.")
        self.session = Session(turns=self.session.turns if self._message else 0)
        prompt = await assignment.supervisor.build_prompt(handoff=bool(assignment.journal.earlier or self._message))
        prompt += if_any("\n\n{}", assignment.orientation.for_external_agent()) + if_any("\n\n{}", self._message)
        assignment.journal.add(EntryType.PROMPT, prompt, call=SESSION)
        return await self._run(prompt)

    def _log_messages(self) -> str:
        """An operator's, which are new to the conversation."""
        if text := self.assignment.supervisor.take_messages():
            self.assignment.journal.add(EntryType.PROMPT, text)
        return text

    async def _run(self, prompt: str) -> Outcome:
        assignment = self.assignment
        self.reset()
        await assignment.supervisor.confirm_messages()
        await assignment.begin("step", once=assignment.spec.once)
        try:
            outcome = await self.converse(prompt)
        finally:  # what it used is charged however it was stopped
            self._close_accounts()
        return replace(outcome, choice=assignment.choice_in(outcome.text or ""))

    def _close_accounts(self) -> None:
        note = "The agent reported no usage."
        if self.usage:
            self.assignment.supervisor.charge(self.usage, self.priced_as)
            note = f"Used {self.usage.input_tokens:,} tokens in, {self.usage.output_tokens:,} out."
        if self.has_session:
            self.session.turns += self.turns_taken()
            self.assignment.journal.add(EntryType.NOTE, note, call=SESSION, payload=self.session.encode())
        elif self.usage:
            self.assignment.journal.add(EntryType.NOTE, note)

    def turns_taken(self) -> int:
        """In this run. Where a program does not say, each run is one."""
        return 1

    def open_session(self, session_id: object) -> None:
        """It becomes an argument of the program, so it must be no more than an id."""
        if isinstance(session_id, str) and re.fullmatch(r"\w[\w.:-]{0,200}", session_id):
            self.session.id = session_id
        self.has_session = True

    def command(self) -> list[str]:
        words = shlex.split(self.assignment.provider.command or "")
        return [word.replace("{model}", self.assignment.name) for word in words]

    def shell(self) -> Shell:
        return self.assignment.shell.with_readable(self.command())

    def own_variables(self, prefixes: tuple[str, ...], *, key: str, url: str | None = None) -> dict[str, str]:
        """The node's variables that belong to this agent, with the provider's key and address under these names."""
        provider = self.assignment.provider
        env = {name: value for name, value in self.assignment.environ.items() if name.startswith(prefixes)}
        own = {key: provider.api_key and provider.api_key.get_secret_value(), url: provider.base_url}
        return env | {name: value for name, value in own.items() if name and value}

    def provider_failed(self, status: int | None, detail: str, headers: Mapping[str, str] | None = None) -> Outcome:
        """The agent's own model API failed, and it passed on these words."""
        try:
            body = loads(detail[detail.index("{") :])
        except ValueError:
            body = detail
        known = next((code for words, code in _STATUS_BY_WORDS.items() if re.search(words, detail.lower())), 400)
        error = classify(status or known, body, headers or {})
        error.message = f"The agent's provider failed: {one_line(detail, 500)}"
        if (outcome := error.outcome()).ending is not Ending.FAILED:
            return outcome
        return self.assignment.failed(error.message)

    def without_verdict(self, ended: Exit, stderr: str) -> Outcome:
        detail = if_any(" {}", one_line(self.assignment.shell.with_sandbox_hint(stderr[-500:]), 700))
        if ended.signalled:
            return Outcome(Ending.KILLED, f"The agent died ({ended}).{detail}")
        return self.assignment.failed(f"The agent ended ({ended}) without a result.{detail}")

    def log(self, kind: EntryType, text: str, tool: str | None = None) -> None:
        if kind is EntryType.TOOL_ERROR:
            text = self.assignment.shell.with_sandbox_hint(text)
        if kind is EntryType.TEXT and text.strip():
            self.last_text = text
        self._entries += 1
        self._between_turns = kind in (EntryType.TOOL_RESULT, EntryType.TOOL_ERROR)
        # Past the limit, only what moves the streak is kept.
        journal = self.assignment.journal
        moves_streak = kind is EntryType.TOOL_ERROR or (kind is EntryType.TOOL_RESULT and journal.streak)
        if self._entries <= MAX_ENTRIES or (moves_streak and self._entries <= 2 * MAX_ENTRIES):
            journal.add(kind, shorten(self.assignment.shell.masker.remove(text), MAX_ENTRY_LENGTH), tool=tool)

    def log_result(self, text: str, tool: str | None, *, failed: bool) -> None:
        self.log(EntryType.TOOL_ERROR if failed else EntryType.TOOL_RESULT, text, tool)

    def must_stop(self) -> Outcome | None:
        if self._entries > 2 * MAX_ENTRIES:
            return Outcome(Ending.OUT_OF_TURNS, f"The agent printed more than {2 * MAX_ENTRIES:,} entries.")
        stop = self.assignment.supervisor.stop_requested()
        if stop and stop.ending is Ending.PAUSED and self._between_turns and not self.assignment.spec.once:
            return self._check_error_streak() or stop
        return self._check_error_streak()


class LineAgent(ExternalAgent):
    def reset(self) -> None:
        super().reset()
        self.verdict: Outcome | None = None  # from the agent's terminal event

    @abstractmethod
    def read(self, event: Json) -> None:
        """Log one event. If it has not the shape of one and this raises, the line is logged as text."""

    def argv(self) -> list[str]:
        return self.command()

    async def converse(self, prompt: str) -> Outcome:
        stderr = OutputBuffer(4000, self.assignment.shell.masker)
        ended = None
        async with self.shell().spawn(self.argv()) as child, task_group() as streams:
            streams.start_soon(lambda: child.send(prompt.encode(), last=True))
            streams.start_soon(collect, child.stderr, stderr)
            stopped = await self._follow(child)
            if not stopped:
                with anyio.move_on_after(EXIT_GRACE_S if self.verdict else None):
                    ended = await child.wait()
                    await anyio.lowlevel.checkpoint()
            streams.cancel_scope.cancel()
        outcome = stopped or self.verdict or self.without_verdict(ended or Exit(0), stderr.text())
        if outcome.ending is not Ending.SUCCEEDED and stderr.text().strip():
            self.assignment.journal.add(EntryType.NOTE, stderr.text(), tool="stderr")
        return outcome

    async def _follow(self, child: Child) -> Outcome | None:
        """Reads to the end or to the terminal event. Returns an outcome if the agent must be stopped."""
        lines = LineSplitter(MAX_LINE_BYTES)
        while not self.verdict:
            chunk = await anext(child.stdout, None)
            for line in lines.finish() if chunk is None else lines.feed(chunk):
                self._read_line(line)
                if self.verdict:
                    return None
                if outcome := self.must_stop():
                    return outcome
            if chunk is None:
                break
            await self.assignment.journal.flush()
        return None

    def _read_line(self, line: bytes | None) -> None:
        if line is None:
            self.log(
                EntryType.NOTE, f"A line of output was over the limit of {MAX_LINE_BYTES:,} bytes, and was dropped."
            )
        elif text := line.decode(errors="replace").rstrip():
            if text.lstrip().startswith("{"):
                with suppress(ValueError, TypeError, LookupError, AttributeError):
                    return self.read(loads(text))
            self.log(EntryType.TEXT, text)

"""The built-in agent. All that it knows is in the log, so any node can take it up where it stopped."""

from collections.abc import Mapping
from functools import partial

from pydantic_core import to_json

from executor.agents import prompts
from executor.agents.assignment import Assignment
from executor.agents.calls import CallRunner
from executor.agents.compaction import Compactor
from executor.agents.conversation import MISTAKE, NUDGE, OPENING, REMINDER, SENT_BACK, Reply
from executor.agents.imitations import imitates_a_call, is_only_thinking
from executor.agents.orientation import MAX_RULES_LENGTH, RulesFile
from executor.agents.providers.errors import ErrorKind, ProviderError
from executor.agents.providers.model import Model
from executor.agents.tools import Tool, describe_finish
from executor.agents.transcript import Transcript
from executor.concurrency import read_in_thread
from executor.core.commands import Outcome
from executor.core.log import EntryType
from executor.core.state import Ending, Notice, Reason
from executor.core.text import shorten

RULES_SHARE = 0.2  # of the window
_TRUNCATED = (
    "read far fewer tokens than were sent, so it is probably cutting the prompt. Raise its context size "
    "(Ollama: OLLAMA_CONTEXT_LENGTH; llama.cpp: -c), and give that as the provider's CONTEXT."
)


class Agent:
    def __init__(self, assignment: Assignment, model: Model, tools: Mapping[str, Tool], window: int | None) -> None:
        self.assignment = assignment
        self.tools = tools
        self.transcript = Transcript(assignment)
        self.conversation = self.transcript.conversation
        self.calls = CallRunner(assignment, self.transcript, tools)
        self.compactor = Compactor(self.transcript, model, window)

    async def run(self) -> Outcome:
        if not self.conversation.items:
            await self._open(await self._read_rules(), again=False)
        while True:
            if outcome := await self._act_on_reply() or await self._limit_reached() or await self._ask():
                return outcome

    @property
    def can_go_on(self) -> bool:
        return self.conversation.turns < self.assignment.max_turns and not self._keeps_failing

    @property
    def _keeps_failing(self) -> bool:
        return 0 < self.assignment.cutoff <= self.conversation.failed_replies

    def tell(self, message: str) -> None:
        self.transcript.close_turn()
        self.transcript.log(EntryType.PROMPT, message, call=SENT_BACK)

    async def _read_rules(self) -> list[RulesFile]:
        limit = self.compactor.share(RULES_SHARE, MAX_RULES_LENGTH)
        return await read_in_thread(partial(self.assignment.orientation.read_rules, limit))

    async def _open(self, rules: list[RulesFile], *, again: bool) -> None:
        spec = self.assignment.spec
        system = f"{spec.system or prompts.SYSTEM}\n\n{self.assignment.orientation.for_built_in_agent(rules)}"
        tools = [*(tool.description for tool in self.tools.values()), describe_finish(spec.choices)]
        prompt = await self.assignment.supervisor.build_prompt(handoff=again)
        self.transcript.log(EntryType.PROMPT, prompt, call=OPENING, payload=to_json([system, tools]).decode())
        if rules:
            self.transcript.log(EntryType.NOTE, f"The agent is given {', '.join(map(str, rules))}.")

    async def _act_on_reply(self) -> Outcome | None:
        turn = self.conversation.last_turn
        if turn is None:
            return None
        if turn.reply.refused and turn is self.conversation.items[-1]:
            return self._refusal(turn.reply)
        if not turn.reply.calls and turn is self.conversation.items[-1]:
            return self._handle_text(turn.reply)
        return await self.calls.run(turn, self.compactor.output_limit)

    def _refusal(self, reply: Reply) -> Outcome:
        """None of its calls is run."""
        self.transcript.close_turn()
        self.transcript.log(EntryType.NOTE, "The model refused.")
        words = shorten(self.assignment.shell.masker.mask(reply.text), 500)
        message = f"The model refused. {words}".strip()
        return Outcome(Ending.FAILED, message, reason=Reason.REFUSED)

    def _handle_text(self, reply: Reply) -> Outcome | None:
        """A reply with no call means done, unless there is reason to doubt it."""
        spec = self.assignment.spec
        choice = self.assignment.choice_in(reply.text)
        if imitates_a_call(reply.text, self.calls.names):
            self.transcript.log(EntryType.TOOL_ERROR, prompts.CALL_AS_TEXT, call=MISTAKE)
        elif reply.cut_off:
            self.transcript.log(EntryType.PROMPT, prompts.CUT_OFF, call=REMINDER)
        elif reply.unfinished:
            self.transcript.log(EntryType.PROMPT, prompts.UNFINISHED, call=REMINDER)
        elif is_only_thinking(reply.text):
            self.transcript.log(EntryType.TOOL_ERROR, prompts.EMPTY, call=MISTAKE)
        elif self.assignment.supervisor.has_messages:
            return None
        elif self.assignment.journal.streak and not spec.verify:
            if self.conversation.nudged:
                return self.assignment.failed("The agent stopped after a failed tool call.")
            self.transcript.log(EntryType.PROMPT, prompts.NUDGE, call=NUDGE)
        elif spec.choices and choice is None:
            self.transcript.log(EntryType.PROMPT, prompts.choose(spec.choices), call=REMINDER)
        else:
            return Outcome(Ending.SUCCEEDED, text=reply.text, choice=choice)
        return None

    async def _limit_reached(self) -> Outcome | None:
        supervisor = self.assignment.supervisor
        if self._keeps_failing:
            return self.assignment.failed(f"{self.assignment.journal.streak} tool errors in a row.")
        if self.conversation.turns >= self.assignment.max_turns:
            return Outcome(Ending.OUT_OF_TURNS, f"The agent did not finish in {self.assignment.max_turns} turns.")
        await self._hear_operator()
        await self.assignment.journal.flush()
        return supervisor.stop_requested() or await supervisor.check_limits()

    async def _hear_operator(self) -> None:
        supervisor = self.assignment.supervisor
        if self.conversation.turns:
            await supervisor.look_for_messages()
        if messages := supervisor.take_messages():
            self.transcript.log(EntryType.PROMPT, messages)
        await supervisor.confirm_messages()

    async def _ask(self) -> Outcome | None:
        try:
            if await self.compactor.make_room():
                return None
            reply = await self.compactor.ask(self.conversation)
        except ProviderError as error:
            return await self._on_error(error)
        if reply.prompt_truncated:
            notice = Notice("prompt_truncated", f"The server of {self.assignment.model} {_TRUNCATED}")
            await self.assignment.supervisor.warn(notice)
        self.transcript.receive(reply)
        if reply.refused:
            return self._refusal(reply)
        if not reply.text.strip() and not reply.calls:
            self.transcript.log(EntryType.TOOL_ERROR, prompts.CUT_OFF if reply.cut_off else prompts.EMPTY, call=MISTAKE)
        return None

    async def _on_error(self, error: ProviderError) -> Outcome | None:
        if error.kind is ErrorKind.MISTAKE:
            self.transcript.receive(error.dropped_reply)
            self.transcript.log(EntryType.TOOL_ERROR, error.message, call=MISTAKE)
            return None
        if error.usage:
            self.transcript.charge(error.dropped_reply)
            self.transcript.log(EntryType.NOTE, "A reply broke off and was dropped. What it used is charged.")
        if error.kind in (ErrorKind.OVERFLOW, ErrorKind.OVER_RATE_LIMIT):
            return await self._on_too_large(error)
        return error.outcome()

    async def _on_too_large(self, error: ProviderError) -> Outcome | None:
        self.compactor.learn(error)
        if await self._opened_with_fewer_rules() or self.conversation.has_turns:
            return None
        if error.kind is ErrorKind.OVERFLOW:
            hint = "Shorten it, or use a model with a larger context."
            message = f"The prompt alone overflows the model's context. {hint} {error.message}"
            return Outcome(Ending.FAILED, message, reason=Reason.CONTEXT_OVERFLOW)
        if self.conversation.overflows == 1:  # it may pass now that its output limit is fitted to the room
            return None
        self.compactor.forget_window()
        return error.outcome()

    async def _opened_with_fewer_rules(self) -> bool:
        """The project's files may have been read for a window far larger than the model has turned out to have."""
        system = self.conversation.system
        if self.conversation.overflows > 2 or len(system) <= self.compactor.share(2 * RULES_SHARE, len(system)):
            return False
        rules = await self._read_rules()
        if not any(file.is_cut and file.text not in system and file.heading in system for file in rules):
            return False
        await self._open(rules, again=True)
        return True

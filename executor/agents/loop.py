"""The built-in agent. All that it knows is in the log, so any node can take it up where it stopped."""

from collections.abc import Awaitable, Callable, Mapping

from pydantic_core import to_json

from executor.agents import prompts
from executor.agents.assignment import Assignment
from executor.agents.conversation import (
    LOOP_REFUSAL,
    MISTAKE,
    NUDGE,
    OPENING,
    SENT_BACK,
    SESSION,
    Call,
    Conversation,
    Json,
    Reply,
    Turn,
)
from executor.agents.providers.errors import ErrorKind, ProviderError
from executor.agents.tools import FINISH, Finish, Invocation, Tool, ToolError, ToolTimeout, describe_finish
from executor.core.commands import Outcome
from executor.core.errors import suggest
from executor.core.log import EntryType
from executor.core.state import Ending, Notice, Reason
from executor.core.text import shorten

Model = Callable[[Conversation], Awaitable[Reply]]
_TRUNCATED = (
    "read far fewer tokens than were sent, so it is probably cutting the prompt. "
    "Raise its context size (Ollama: OLLAMA_CONTEXT_LENGTH; llama.cpp: -c)."
)


class Agent:
    def __init__(self, assignment: Assignment, model: Model, tools: Mapping[str, Tool]) -> None:
        self.assignment = assignment
        self.model = model
        self.tools = tools
        self.conversation = Conversation()
        self._unlogged: str | None = None  # a reply is stored with the first entry that it gives rise to
        for entry in assignment.journal.earlier:
            if entry.payload and entry.call not in (OPENING, SESSION):
                self.conversation.receive(Reply.decode(entry.payload))
            self.conversation.read(entry, assignment.supervisor.unmasked(entry))

    async def run(self) -> Outcome:
        if not self.conversation.items:
            await self._open(overflowed=False)
        while True:
            if outcome := await self._act_on_reply() or await self._limit_reached() or await self._ask():
                return outcome

    @property
    def can_go_on(self) -> bool:
        return self.conversation.turns < self.assignment.max_turns and not self.assignment.check_error_streak()

    def tell(self, message: str) -> None:
        """Providers want an answer to each call first, and `finish` and those after it have none."""
        if turn := self.conversation.last_turn:
            for index, call in enumerate(turn.reply.calls):
                if index not in turn.results:
                    answer = prompts.NOT_FINISHED if call.name == FINISH else prompts.NOT_RUN
                    self._answer(index, call, EntryType.NOTE, answer)
        self._log(EntryType.PROMPT, message, call=SENT_BACK)

    async def _open(self, *, overflowed: bool) -> None:
        spec = self.assignment.spec
        tools = [*(tool.description for tool in self.tools.values()), describe_finish(spec.choices)]
        prompt = await self.assignment.supervisor.build_prompt(handoff=overflowed)
        self._log(
            EntryType.PROMPT, prompt, call=OPENING, payload=to_json([spec.system or prompts.SYSTEM, tools]).decode()
        )

    async def _limit_reached(self) -> Outcome | None:
        if outcome := self.assignment.check_error_streak():
            return outcome
        if self.conversation.turns >= self.assignment.max_turns:
            return Outcome(Ending.OUT_OF_TURNS, f"The agent did not finish in {self.assignment.max_turns} turns.")
        await self.assignment.journal.flush()
        return self.assignment.supervisor.stop_requested() or await self.assignment.supervisor.check_limits()

    async def _ask(self) -> Outcome | None:
        try:
            reply = await self.model(self.conversation)
        except ProviderError as error:
            return await self._on_error(error)
        if reply.prompt_truncated:
            notice = Notice("prompt_truncated", f"The server of {self.assignment.model} {_TRUNCATED}")
            await self.assignment.supervisor.warn(notice)
        self._receive(reply)
        if reply.thinking:
            self._log(EntryType.THINKING, reply.thinking)
        if reply.text:
            self._log(EntryType.TEXT, reply.text)
        if reply.refused and not reply.calls:
            self._log(EntryType.NOTE, "The model refused.")
            return Outcome(
                Ending.FAILED, f"The model refused. {shorten(reply.text, 500)}".strip(), reason=Reason.REFUSED
            )
        if not reply.text.strip() and not reply.calls:
            self._log(EntryType.TOOL_ERROR, prompts.CUT_OFF if reply.cut_off else prompts.EMPTY, call=MISTAKE)
        return None

    def _receive(self, reply: Reply) -> None:
        self.assignment.journal.has_new_reply = True
        self._unlogged = reply.encode()
        self.conversation.receive(reply)
        if reply.usage:
            self.assignment.supervisor.charge(reply.usage)

    async def _on_error(self, error: ProviderError) -> Outcome | None:
        if error.kind is ErrorKind.MISTAKE:
            self._receive(Reply(usage=error.usage))
            self._log(EntryType.TOOL_ERROR, error.message, call=MISTAKE)
            return None
        if error.usage:
            self.assignment.supervisor.charge(error.usage)
            self._log(EntryType.NOTE, "A reply broke off and was dropped. What it used is charged.")
        if error.kind is not ErrorKind.OVERFLOW:
            return error.outcome()
        if self.conversation.last_turn is None:
            hint = "Shorten it, or use a model with a larger context."
            message = f"The prompt alone overflows the model's context. {hint} {error.message}"
            return Outcome(Ending.FAILED, message, reason=Reason.CONTEXT_OVERFLOW)
        self._log(EntryType.NOTE, "The conversation has outgrown the model's context, and goes on in a fresh one.")
        await self._open(overflowed=True)
        return None

    async def _act_on_reply(self) -> Outcome | None:
        turn = self.conversation.last_turn
        if turn is None:
            return None
        if not turn.reply.calls and turn is self.conversation.items[-1]:
            return self._handle_text(turn.reply)
        for index in range(len(turn.reply.calls)):
            if index in turn.results:
                continue
            if outcome := self.assignment.check_error_streak() or await self._call(turn, index):
                return outcome
        return None

    def _handle_text(self, reply: Reply) -> Outcome | None:
        """A reply with no call means done, unless there is reason to doubt it."""
        spec = self.assignment.spec
        choice = self.assignment.choice_in(reply.text)
        if reply.cut_off:
            self._log(EntryType.PROMPT, prompts.CUT_OFF)
        elif self.assignment.journal.streak and not spec.verify:
            if self.conversation.nudged:
                return self.assignment.failed("The agent stopped after a failed tool call.")
            self._log(EntryType.PROMPT, prompts.NUDGE, call=NUDGE)
        elif spec.choices and choice is None:
            self._log(EntryType.PROMPT, prompts.choose(spec.choices))
        else:
            return Outcome(Ending.SUCCEEDED, text=reply.text, choice=choice)
        return None

    async def _call(self, turn: Turn, index: int) -> Outcome | None:
        call = turn.reply.calls[index]
        supervisor = self.assignment.supervisor
        tool = self.tools.get(call.name)
        if index in turn.started and call.name != FINISH and (tool is None or tool.writes):
            self._answer(index, call, EntryType.TOOL_INTERRUPTED, prompts.INTERRUPTED)
            return None
        if call.name != FINISH and (outcome := supervisor.stop_requested()):
            self._log(EntryType.NOTE, f"The call to {call.name} waits until the attempt goes on.")
            return outcome
        if index not in turn.started:
            self._log(EntryType.TOOL, shorten(call.arguments, 2000), tool=call.name, call=str(index))
        try:
            arguments = self._arguments(call, cut_off=turn.reply.cut_off and call is turn.reply.calls[-1])
            if call.name == FINISH:
                return self._finish(index, call, Finish.checked(arguments))
            if tool is None:
                known = [*self.tools, FINISH]
                raise ToolError(f'There is no tool "{call.name}".{suggest(call.name, known)} Use: {", ".join(known)}.')
            invocation = tool.bind(arguments)
        except ToolError as error:
            self._answer(index, call, EntryType.TOOL_ERROR, str(error))
            return None
        return await self._invoke(index, call, invocation, once=self.assignment.spec.once and tool.writes)

    def _arguments(self, call: Call, *, cut_off: bool) -> Json:
        if self.conversation.is_looping(call):
            raise ToolError(LOOP_REFUSAL)
        if cut_off and (call.parsed is None or not call.arguments.strip()):
            raise ToolError(
                "The arguments were cut off at the output limit, so the call did not run. Send less at once."
            )
        if call.parsed is None:
            raise ToolError("The arguments are not a valid JSON object, so the call did not run.")
        return call.parsed

    async def _invoke(self, index: int, call: Call, invocation: Invocation, *, once: bool) -> Outcome | None:
        await self.assignment.begin("call", once=once)
        try:
            self._answer(index, call, EntryType.TOOL_RESULT, await invocation(self.assignment))
        except ToolError as error:
            self._answer(index, call, EntryType.TOOL_ERROR, str(error))
            if once and isinstance(error, ToolTimeout):
                return Outcome(Ending.TIMED_OUT, f"A call to {call.name} was cut off.")
        if once:
            await self.assignment.supervisor.set_acting(None)
        return None

    def _finish(self, index: int, call: Call, finish: Finish) -> Outcome:
        if finish.status == "failed":
            return self.assignment.failed(prompts.GAVE_UP + finish.summary)
        if finish.status == "blocked":
            self._answer(index, call, EntryType.NOTE, prompts.UNBLOCKED)
            return Outcome(Ending.BLOCKED, finish.summary or "The agent asked for a person.", reason=Reason.AGENT)
        choices = self.assignment.spec.choices
        choice = self.assignment.choice_in(finish.choice or finish.summary)
        if choices and choice is None:
            raise ToolError(f"`choice` must be one of: {', '.join(choices)}.")
        return Outcome(Ending.SUCCEEDED, text=finish.summary, choice=choice)

    def _answer(self, index: int, call: Call, kind: EntryType, text: str) -> None:
        self._log(kind, text, tool=call.name, call=str(index))

    def _log(
        self,
        kind: EntryType,
        text: str,
        *,
        tool: str | None = None,
        call: str | None = None,
        payload: str | None = None,
    ) -> None:
        payload = payload or self._unlogged
        self._unlogged = None
        entry = self.assignment.journal.add(kind, text, tool=tool, call=call, payload=payload)
        self.conversation.read(entry, self.assignment.supervisor.unmasked(entry))

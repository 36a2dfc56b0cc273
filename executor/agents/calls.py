"""Runs the tool calls of a reply, each at most once, and logs an answer to each."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from functools import partial

from executor.agents import prompts
from executor.agents.assignment import Assignment
from executor.agents.conversation import LOOP_REFUSAL, UNSEEN_ERROR, Call, Json, Turn
from executor.agents.imitations import imitates_a_call
from executor.agents.tools import FINISH, Finish, Tool, ToolError, ToolTimeout
from executor.agents.transcript import Transcript
from executor.core.commands import Outcome
from executor.core.errors import suggest
from executor.core.log import EntryType
from executor.core.state import Ending, Reason
from executor.core.text import shorten


@dataclass
class CallRunner:
    _assignment: Assignment
    _transcript: Transcript
    _tools: Mapping[str, Tool]

    @property
    def names(self) -> list[str]:
        return [*self._tools, FINISH]

    async def run(self, turn: Turn, output_limit: int) -> Outcome | None:
        """Those that have no answer yet. Returns an outcome if the attempt ends."""
        for index in range(len(turn.reply.calls)):
            if index not in turn.results and (outcome := await self._call(turn, index, output_limit)):
                return outcome
        return None

    async def _call(self, turn: Turn, index: int, output_limit: int) -> Outcome | None:
        call = turn.reply.calls[index]
        tool = self._tools.get(call.name)
        if index in turn.started and call.name != FINISH and (tool is None or tool.writes):
            self._transcript.answer(turn, index, EntryType.TOOL_INTERRUPTED, prompts.INTERRUPTED)
            return None
        if call.name != FINISH and (outcome := self._assignment.supervisor.stop_requested()):
            self._transcript.log(EntryType.NOTE, f"The call to {call.name} waits until the attempt goes on.")
            return outcome
        if index not in turn.started:
            self._transcript.log(EntryType.TOOL, shorten(call.arguments, 2000), tool=call.name, call=str(index))
        try:
            ended_early = turn.reply.cut_off or turn.reply.unfinished
            arguments = self._arguments(call, cut_off=ended_early and call is turn.reply.calls[-1])
            if call.name == FINISH:
                return self._finish(turn, index, Finish.checked(arguments))
            if tool is None:
                hint = f"{suggest(call.name, self.names)} Use: {', '.join(self.names)}."
                raise ToolError(f'There is no tool "{call.name}".{hint}')
            invocation = tool.bind(arguments)
        except ToolError as error:
            self._transcript.answer(turn, index, EntryType.TOOL_ERROR, str(error))
            return None
        once = self._assignment.spec.once and tool.writes
        return await self._invoke(turn, index, partial(invocation, self._assignment, output_limit), once=once)

    def _arguments(self, call: Call, *, cut_off: bool) -> Json:
        if self._transcript.conversation.is_looping(call):
            raise ToolError(LOOP_REFUSAL)
        parsed = call.parsed
        if cut_off and (parsed is None or not call.arguments.strip()):
            raise ToolError(
                "The arguments were cut off at the output limit, so the call did not run. Send less at once."
            )
        if parsed is None:
            raise ToolError("The arguments are not a valid JSON object, so the call did not run.")
        return parsed

    async def _invoke(
        self, turn: Turn, index: int, invoke: Callable[[], Awaitable[str]], *, once: bool
    ) -> Outcome | None:
        await self._assignment.begin("call", once=once)
        try:
            self._transcript.answer(turn, index, EntryType.TOOL_RESULT, await invoke())
        except ToolError as error:
            self._transcript.answer(turn, index, EntryType.TOOL_ERROR, str(error))
            if once and isinstance(error, ToolTimeout):
                return Outcome(Ending.TIMED_OUT, f"A call to {turn.reply.calls[index].name} was cut off.")
        if once:
            await self._assignment.supervisor.set_acting(None)
        return None

    def _finish(self, turn: Turn, index: int, finish: Finish) -> Outcome | None:
        if self._assignment.supervisor.has_messages:
            self._transcript.close_turn()
            return None
        if finish.status == "failed":
            return self._assignment.failed(prompts.GAVE_UP + finish.summary)
        if finish.status == "blocked":
            self._transcript.answer(turn, index, EntryType.NOTE, prompts.UNBLOCKED)
            return Outcome(Ending.BLOCKED, finish.summary or "The agent asked for a person.", reason=Reason.AGENT)
        if self._is_doubtful(turn):
            self._transcript.close_turn(UNSEEN_ERROR)
            return None
        choices = self._assignment.spec.choices
        choice = self._assignment.choice_in(finish.choice or finish.summary)
        if choices and choice is None:
            raise ToolError(f"`choice` must be one of: {', '.join(choices)}.")
        return Outcome(Ending.SUCCEEDED, text=finish.summary, choice=choice)

    def _is_doubtful(self, turn: Turn) -> bool:
        """Whether "done" was said before the model could see that part of the reply failed, with no check to tell."""
        if self._assignment.spec.verify or self._transcript.conversation.was_doubted:
            return False
        return any(result.error for result in turn.results.values()) or imitates_a_call(turn.reply.text, self.names)

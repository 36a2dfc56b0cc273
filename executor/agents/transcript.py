"""Keeps the built-in agent's conversation and its log in step: the conversation changes only by what is logged."""

from executor.agents import prompts
from executor.agents.assignment import Assignment
from executor.agents.conversation import WITH_OWN_PAYLOAD, Conversation, Reply, Turn
from executor.agents.tools import FINISH
from executor.core.log import EntryType


class Transcript:
    def __init__(self, assignment: Assignment) -> None:
        self._journal = assignment.journal
        self._supervisor = assignment.supervisor
        self._unlogged: str | None = None  # a reply is stored with the first entry that it gives rise to
        self.conversation = Conversation()
        for entry in self._journal.earlier:
            if entry.payload and entry.call not in WITH_OWN_PAYLOAD:
                self.conversation.receive(Reply.decode(entry.payload))
            self.conversation.read(entry, self._supervisor.unmasked(entry))

    def receive(self, reply: Reply) -> None:
        self._journal.has_new_reply = True
        self._unlogged = reply.encode()
        self.conversation.receive(reply.as_stored())
        self.charge(reply)
        if reply.thinking:
            self.log(EntryType.THINKING, reply.thinking)
        if reply.text:
            self.log(EntryType.TEXT, reply.text)

    def charge(self, reply: Reply) -> None:
        """It is stored with the next entry."""
        if reply.bill is not None:
            for item in reply.bill:
                self._supervisor.charge(item.usage, item.priced_as)
        elif reply.usage:
            self._supervisor.charge(reply.usage)

    def log(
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
        entry = self._journal.add(kind, text, tool=tool, call=call, payload=payload)
        self.conversation.read(entry, self._supervisor.unmasked(entry))

    def answer(self, turn: Turn, index: int, kind: EntryType, text: str) -> None:
        self.log(kind, text, tool=turn.reply.calls[index].name, call=str(index))

    def close_turn(self, to_finish: str = prompts.NOT_FINISHED) -> None:
        """Providers want an answer to each call, and `finish`, those after it and those of a refusal have none."""
        turn = self.conversation.last_turn
        if turn is None:
            return
        for index, call in enumerate(turn.reply.calls):
            if index in turn.results:
                continue
            if not turn.reply.refused:
                self.answer(turn, index, EntryType.NOTE, to_finish if call.name == FINISH else prompts.NOT_RUN)
            elif index in turn.started:  # by the first release, which ran such calls
                self.answer(turn, index, EntryType.TOOL_INTERRUPTED, prompts.INTERRUPTED)
            else:
                self.answer(turn, index, EntryType.NOTE, prompts.REFUSED)

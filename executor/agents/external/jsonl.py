"""Any command that prints our own log entries. Its exit status is its verdict."""

import json

from executor.agents.conversation import Json
from executor.agents.external.program import LineAgent
from executor.core.commands import Outcome
from executor.core.log import EntryType
from executor.core.state import Ending
from executor.processes.children import TRY_LATER, Exit


class Jsonl(LineAgent):
    @property
    def can_go_on(self) -> bool:
        """It has no conversation to go on in."""
        return False

    def read(self, event: Json) -> None:
        text = event.get("text") or ""
        tool = event.get("tool")
        self.log(EntryType(event["type"]), text if isinstance(text, str) else json.dumps(text), tool and str(tool))

    def without_verdict(self, ended: Exit, stderr: str) -> Outcome:
        if ended.code == 0:
            return Outcome(Ending.SUCCEEDED, text=self.last_text)
        if ended.code == TRY_LATER:
            return Outcome(Ending.THROTTLED, f"The agent asked to be tried later ({ended}).")
        return super().without_verdict(ended, stderr or self.last_text)

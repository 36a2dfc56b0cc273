"""An external agent's own conversation, as the log remembers it so that it can be resumed."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field

from executor.agents.conversation import SESSION
from executor.core.log import Entry, Usage


@dataclass
class Session:
    id: str | None = None
    turns: int = 0
    reported: Usage = field(default_factory=Usage)  # the program's running totals, which have been charged

    def encode(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def last_in(cls, entries: Sequence[Entry]) -> "Session":
        for entry in reversed(entries):
            if entry.call == SESSION and entry.payload:
                fields = json.loads(entry.payload)
                return cls(**fields | {"reported": Usage(**fields["reported"])})
        return cls()

    def new_cost(self, total: float) -> float:
        """What a running total has gained. One that is lower than before has been begun anew."""
        earlier = self.reported.cost_usd or 0
        return total - earlier if total >= earlier else total

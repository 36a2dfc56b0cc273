"""What the sandbox has done that no exit code tells: connections that it has refused, processes that it has ended."""

from dataclasses import dataclass, field

from executor.core.state import Notice
from executor.sandbox.network.proxy import Refusal

MOST_KEPT = 10  # an agent chooses the hosts


@dataclass
class Remarks:
    _untold: dict[str, None] = field(default_factory=dict)
    _to_allow: dict[str, None] = field(default_factory=dict)

    def add(self, sentence: str) -> None:
        if len(self._untold) < MOST_KEPT:
            self._untold[sentence] = None

    def refused(self, refusal: Refusal) -> None:
        self.add(refusal.message)
        if len(self._to_allow) < MOST_KEPT:
            self._to_allow[refusal.to_allow] = None

    def take(self) -> str:
        """For the agent and the log: a line for each since the last call."""
        lines = "".join(f"[{sentence}]\n" for sentence in self._untold)
        self._untold.clear()
        return lines

    def warning(self, step: str | None) -> Notice | None:
        """For the operator."""
        if not self._to_allow:
            return None
        hosts = ",".join(self._to_allow)
        hint = "If the task needs them, add them to EXECUTOR_NETWORK and reload the node."
        return Notice("network_refused", f"The sandbox refused connections to {hosts}. {hint}", step)

"""What the sandbox has done that no exit code tells: connections that it has refused, processes that it has ended."""

from dataclasses import dataclass, field

from executor.core.state import Notice
from executor.core.text import if_any
from executor.sandbox.network.proxy import Refusal

MOST_KEPT = 10  # an agent chooses the hosts


@dataclass
class Remarks:
    _untold: dict[str, None] = field(default_factory=dict)
    _to_allow: dict[str, None] = field(default_factory=dict)
    _overruns: dict[str, None] = field(default_factory=dict)

    def add(self, sentence: str) -> None:
        if len(self._untold) < MOST_KEPT:
            self._untold[sentence] = None

    def refused(self, refusal: Refusal) -> None:
        self.add(refusal.message)
        if len(self._to_allow) < MOST_KEPT:
            self._to_allow[refusal.to_allow] = None

    def went_over(self, reason: str) -> None:
        self._overruns[reason] = None

    def take(self) -> str:
        """For the agent and the log: a line for each since the last call."""
        lines = "".join(f"[{sentence}]\n" for sentence in self._untold)
        self._untold.clear()
        return lines

    @property
    def refusals(self) -> str:
        """For the operator; or nothing."""
        hint = "If the task needs them, add them to EXECUTOR_NETWORK."
        return if_any("The sandbox refused connections to {}. " + hint, ",".join(self._to_allow))

    def warnings(self, step: str) -> list[Notice]:
        hint = "If the task needs more, raise the limit."
        overruns = if_any("Commands were ended, because {}. " + hint, "; and ".join(self._overruns))
        found = {"network_refused": self.refusals, "limit_exceeded": overruns}
        return [Notice(code, message, step) for code, message in found.items() if message]

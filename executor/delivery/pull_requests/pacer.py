"""How often an issue or a pull request is looked into. Forgetting all this costs only requests."""

from collections.abc import Collection, Hashable
from dataclasses import dataclass, field

MAX_POLLS_BETWEEN = 30
QUIET_SHARE = 4  # it waits for this part of the time that it has been quiet


@dataclass
class Pacer:
    """A list shows that something has changed, but not that a check has ended. So the quiet ones get a look too."""

    _looks: dict[int, tuple[Hashable, int]] = field(default_factory=dict)  # by number: how it was, and when

    def is_due(self, number: int, state: Hashable, changed_at: int, now: int, poll_ms: int) -> bool:
        last_state, looked_at = self._looks.get(number, (None, None))
        if looked_at is None or last_state != state:
            return True
        pause = min((looked_at - changed_at) / QUIET_SHARE, MAX_POLLS_BETWEEN * poll_ms)
        return not looked_at <= now < looked_at + pause

    def looked(self, number: int, state: Hashable, now: int) -> None:
        self._looks[number] = (state, now)

    def keep_only(self, numbers: Collection[int]) -> None:
        self._looks = {number: look for number, look in self._looks.items() if number in numbers}

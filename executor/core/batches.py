"""Which of a queue's tasks are checked together next, and when one of them is to blame."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

MAX_BATCH = 500


@dataclass(frozen=True)
class Bisection:
    """`suspects` are those of the last batch that failed, less those that have since landed."""

    suspects: tuple[str, ...] = ()

    def among(self, queue: Collection[str]) -> "Bisection":
        """Without those that have left the queue."""
        return Bisection(tuple(one for one in self.suspects if one in queue))

    def next_batch(self, queue: Sequence[str], *, red: bool) -> tuple[str, ...]:
        """`queue` has the oldest first. On a red target every batch fails, so halving one would tell nothing."""
        if red:
            return tuple(queue[:1])
        if self.suspects:
            return self.suspects[: (len(self.suspects) + 1) // 2]
        return tuple(queue[:MAX_BATCH])

    def blames(self, failed: Sequence[str]) -> bool:
        """Only a task that was the last suspect, and has thus failed twice: one failure may be a flaky test's."""
        return len(failed) == 1 and self.suspects == tuple(failed)

"""What `db prune` says of the tasks and branches that stay."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from executor.core.text import listed

MAX_LINES = 10


@dataclass(frozen=True)
class Kept:
    task_id: str
    name: str
    reason: str


def kept_lines(noun: str, plural: str, kept: Sequence[Kept]) -> list[str]:
    """A line for each or, if they are many, for each kind of reason."""
    if len(kept) <= MAX_LINES:
        return [_line(noun, one) for one in kept]
    by_kind = defaultdict(list)
    for one in kept:
        kind = re.split(r"[:.] ", one.reason.replace(one.task_id, "ID"))[0]
        by_kind[kind].append(one)
    lines = []
    for kind, alike in sorted(by_kind.items(), key=lambda item: -len(item[1])):
        if len(alike) == 1:
            lines.append(_line(noun, alike[0]))
        else:
            lines.append(f"{len(alike)} {plural} stay ({listed([one.name for one in alike], 3)}): {kind}.")
    return [*lines, "With --json, each is listed with its whole reason."]


def _line(noun: str, kept: Kept) -> str:
    return f"{noun} {kept.name} stays: {kept.reason}."

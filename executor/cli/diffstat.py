"""A change's files as `git diff --stat` lists them, with tests and check files marked."""

import math
from collections.abc import Sequence

from executor.core.text import counted, if_any, printable
from executor.formats.results import ChangedFile

BAR_WIDTH = 30
NAME_WIDTH = 60  # a longer name is shown whole, but does not push the other lines out
_MARKS = {"test": "test", "check": "check file"}


def diffstat(files: Sequence[ChangedFile]) -> str:
    if not files:
        return "No changes."
    names = [_name(file) for file in files]
    counts = [_count(file) for file in files]
    most = max((file.added or 0) + (file.removed or 0) for file in files)
    bars = [_bar(file, most) for file in files]
    name_width = min(max(map(len, names)), NAME_WIDTH)
    count_width = max(map(len, counts))
    bar_width = max(map(len, bars))
    lines = [
        f" {name:{name_width}} | {count:>{count_width}} {bar.ljust(bar_width)}  {_remarks(file)}".rstrip()
        for file, name, count, bar in zip(files, names, counts, bars, strict=True)
    ]
    return "\n".join([*lines, _totals(files)])


def _name(file: ChangedFile) -> str:
    """On one line, so that a name cannot pass for another entry."""
    name = if_any("{} => ", file.old_path) + file.path
    return printable(name.replace("\n", "\\n").replace("\t", "\\t"))


def _count(file: ChangedFile) -> str:
    if file.added is None or file.removed is None:
        return "Bin"
    return str(file.added + file.removed)


def _bar(file: ChangedFile, most: int) -> str:
    lines_a_sign = max(1, most / BAR_WIDTH)
    return "+" * math.ceil((file.added or 0) / lines_a_sign) + "-" * math.ceil((file.removed or 0) / lines_a_sign)


def _remarks(file: ChangedFile) -> str:
    status = {"added": "new", "removed": "gone"}.get(file.status)
    return if_any("({})", ", ".join(filter(None, [_MARKS.get(file.role or ""), status])))


def _totals(files: Sequence[ChangedFile]) -> str:
    added = sum(file.added or 0 for file in files)
    removed = sum(file.removed or 0 for file in files)
    parts = [f"{counted(len(files), 'file')} changed"]
    if added or not removed:
        parts.append(f"{counted(added, 'insertion')}(+)")
    if removed or not added:
        parts.append(f"{counted(removed, 'deletion')}(-)")
    return " " + ", ".join(parts)

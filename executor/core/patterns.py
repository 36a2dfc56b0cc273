"""Patterns for paths, written as in `.gitignore`."""

import os
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

USUAL = "..."  # in a list of tests or check files, stands for the usual names
MAX_WILDCARDS = 6  # each further one multiplies the time that a match can take


class Patterns:
    """Of several that match a path, the last decides. Raises ValueError for one that git would not read."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._lines = tuple(lines)

    def verdict(self, path: str) -> bool | None:
        """True if it is matched, False if a `!` takes it out, and None if no pattern speaks of it."""
        if not self._lines:
            return None
        return _compiled(self._lines).check_file(path.replace("\n", " ")).include

    def __contains__(self, path: str) -> bool:
        return bool(self.verdict(path))


@lru_cache(maxsize=64)
def _compiled(lines: tuple[str, ...]) -> "GitIgnoreSpec":
    from pathspec import GitIgnoreSpec  # slow to import, and only git workspaces need it

    return GitIgnoreSpec.from_lines(lines, backend="simple")


def checked_pattern(text: str) -> str:
    """Without the space around it. Raises ValueError for what would silently match nothing."""
    pattern = text.strip()
    if "\n" in pattern:
        raise ValueError("it holds several lines. Give each pattern by itself")
    if pattern.startswith("#"):
        raise ValueError(f'"{pattern}" is a comment. Write \\# for a name that starts with #')
    if re.search(r"\\(?![*?\[\]#! \\])", pattern):
        raise ValueError(f'"{pattern}" has a backslash. Write folders with /')
    if re.search(r"\{.*,.*\}", pattern):
        raise ValueError(f'"{pattern}" has braces, which .gitignore does not know. Give each pattern by itself')
    if len(re.findall(r"\*+", pattern)) > MAX_WILDCARDS:
        raise ValueError(f'"{pattern}" has more than {MAX_WILDCARDS} wildcards. Use several shorter patterns')
    try:
        if all(one.include is None for one in _compiled((pattern,)).patterns):
            raise ValueError
    except (ValueError, re.error):
        raise ValueError(f'"{pattern}" is not a pattern as in .gitignore, such as docs/ or *.lock') from None
    return pattern


def is_anchored(pattern: str) -> bool:
    return "/" in pattern.rstrip("/") or pattern.lstrip("!").rstrip("/") in (".", "..")


def from_root(folder: str, pattern: str) -> str | None:
    """What a pattern that stands in this folder means at the root. None if it leads out of the repository."""
    if pattern == USUAL:
        return pattern
    negation = "!" if pattern.startswith("!") else ""
    body = pattern.removeprefix("!")
    if not is_anchored(body):
        body = f"**/{body}"
    path = os.path.normpath(os.path.join(escaped(folder), body.lstrip("/")))
    if path.split("/")[0] == "..":
        return None
    if path == ".":
        return f"{negation}/**"
    if body.endswith("/"):
        path += "/"
    return f"{negation}/{path}"


def escaped(path: str) -> str:
    """A pattern for this very path."""
    return re.sub(r"([*?\[\]\\])", r"\\\1", path)

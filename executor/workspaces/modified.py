"""Finds what has changed in a folder that has no history, by the files' times."""

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

MAX_FILES = 20_000  # that are looked at
_NOT_WORK = ("node_modules", "__pycache__", "venv", "target")


def modified_since(root: Path, since_ms: int) -> list[str]:
    """Without hidden folders, and those of installed or built files. This blocks."""
    found = []
    for path in islice(_files(root), MAX_FILES):
        with suppress(OSError):
            if os.lstat(path).st_mtime_ns // 1_000_000 >= since_ms:
                found.append(os.path.relpath(path, root))
    return sorted(found)


def _files(root: Path) -> Iterator[str]:
    for folder, folders, names in os.walk(root):
        folders[:] = (name for name in folders if not name.startswith(".") and name not in _NOT_WORK)
        yield from (os.path.join(folder, name) for name in names)

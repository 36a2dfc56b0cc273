"""Folders of installed packages. They are never committed, and can hold links to the code of the user's checkout."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

NEVER_COMMITTED = (".venv", "__pycache__", "node_modules")
_PYTHON_LINKS = ("*.pth", "*.egg-link", "__editable__*.py", "_*_editable*.py")


def is_virtual_environment(folder: Path) -> bool:
    return os.path.isfile(folder / "pyvenv.cfg") or os.path.isdir(folder / "conda-meta")


def is_environment(folder: Path) -> bool:
    return folder.name == "node_modules" or is_virtual_environment(folder)


def may_name_paths(file: Path) -> bool:
    """Whether an installer writes absolute paths into such a file."""
    return file.parent.name in ("bin", ".bin") or any(map(file.match, (*_PYTHON_LINKS, "direct_url.json")))


def mention_of(folder: Path) -> re.Pattern[bytes]:
    """Matches the folder's path, also at the start of a longer one, but not inside another name."""
    return re.compile(rb"(?<![\w.-])" + re.escape(os.fsencode(folder)) + rb"(?![\w.-])")


def environments_named(words: Iterable[str]) -> list[Path]:
    """Those in which any of these absolute paths lies."""
    paths = (Path(word) for word in words if word.startswith("/"))
    return list(dict.fromkeys(up for path in paths for up in (path, *path.parents) if is_environment(up)))


def links_into(checkout: Path, environment: Path) -> Iterator[Path]:
    """The editable installs and workspace links of an environment that lead to the checkout's code."""
    mention = mention_of(checkout)
    for pattern in _PYTHON_LINKS:
        for file in environment.glob(f"lib/*/site-packages/{pattern}"):
            with suppress(OSError):
                if mention.search(file.read_bytes().replace(os.fsencode(environment), b"")):
                    yield file
    if environment.name == "node_modules":
        for link in (*environment.glob("*"), *environment.glob("@*/*")):
            target = Path(os.path.realpath(link))
            if link.is_symlink() and target.is_relative_to(checkout) and "node_modules" not in target.parts:
                yield link

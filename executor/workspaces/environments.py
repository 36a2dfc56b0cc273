"""Folders of installed packages. They are never committed, and can hold links to the code of the user's checkout."""

import json
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

NEVER_COMMITTED = (".venv", "__pycache__", "node_modules")
_PYTHON_LINKS = ("*.pth", "*.egg-link", "__editable__*.py", "_*_editable*.py")


def is_virtual_environment(folder: Path) -> bool:
    return os.path.isfile(folder / "pyvenv.cfg") or os.path.isdir(folder / "conda-meta")


def is_environment(folder: Path) -> bool:
    return folder.name == "node_modules" or is_virtual_environment(folder)


def may_name_paths(file: Path) -> bool:
    """Whether an installer writes absolute paths into such a file."""
    return file.parent.name in ("bin", ".bin") or any(map(file.match, _PYTHON_LINKS))


def mention_of(folder: Path) -> re.Pattern[bytes]:
    """Matches the folder's path, also at the start of a longer one, but not inside another name."""
    return re.compile(rb"(?<![\w.-])" + re.escape(os.fsencode(folder)) + rb"(?![\w.-])")


def environments_named(words: Iterable[str]) -> list[Path]:
    """Those in which any of these absolute paths lies."""
    paths = (Path(word) for word in words if word.startswith("/"))
    return list(dict.fromkeys(up for path in paths for up in (path, *path.parents) if is_environment(up)))


def copies_of(checkouts: Iterable[Path], environment: Path) -> Iterator[str]:
    """The packages of an environment that were installed from these checkouts, and not as editable."""
    for file in environment.glob("lib/*/site-packages/*.dist-info/direct_url.json"):
        with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
            origin = json.loads(read_start(file))
            folder = Path(unquote(origin["url"]).removeprefix("file://"))
            if not origin["dir_info"].get("editable") and any(map(folder.is_relative_to, checkouts)):
                yield file.parent.stem


def read_start(file: Path) -> bytes:
    """An agent may have put a pipe there, or something huge."""
    with os.fdopen(os.open(file, os.O_RDONLY | os.O_NONBLOCK | os.O_NOFOLLOW), "rb") as opened:
        return opened.read(1_000_000) or b""


def links_into(checkout: Path, environment: Path) -> Iterator[Path]:
    """The editable installs and workspace links of an environment that lead to the checkout's code."""
    mention = mention_of(checkout)
    for pattern in _PYTHON_LINKS:
        for file in environment.glob(f"lib/*/site-packages/{pattern}"):
            with suppress(OSError):
                if mention.search(read_start(file).replace(os.fsencode(environment), b"")):
                    yield file
    if environment.name == "node_modules":
        for link in (*environment.glob("*"), *environment.glob("@*/*")):
            target = Path(os.path.realpath(link))
            if link.is_symlink() and target.is_relative_to(checkout) and "node_modules" not in target.parts:
                yield link

"""The keys of a list's items, which make a second submission of the list harmless."""

import hashlib
import os
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from executor.core.workspace import is_url
from executor.formats.project import repository_root

RESERVED = ("schedule:", "issue:", "pull:")
_WHOLE = re.compile(r"0*(\d+?)(?:[.,]0{1,2})?")
_GROUPED = re.compile(r"[1-9]\d{0,2}([.,\s']\d{3})+")
_OUTLINE = re.compile(r"\d+(\.\d+)+")
_ROUNDED = re.compile(r"\d([.,]\d+)?E\+\d+", re.IGNORECASE)
_TICKED = re.compile(r"\[[xX ]?\]")


def bare_number(key: str) -> str | None:
    """`12` for `#12`, `012`, `12.` or `12.0`. A number of an outline, such as `1.2`, is one too."""
    text = key[:300].lstrip("#'").strip().removesuffix(".")
    if _GROUPED.fullmatch(text):
        return re.sub(r"\D", "", text)
    if whole := _WHOLE.fullmatch(text):
        return whole[1]
    return text if _OUTLINE.fullmatch(text) else None


def key_problem(key: str) -> str | None:
    if key.startswith(RESERVED):
        return f'keys that begin with "{key.partition(":")[0]}:" are the executor\'s own. Choose another.'
    if _ROUNDED.fullmatch(key):
        return f'a spreadsheet has rounded the key to "{key}". Use the export as it came, or format the column as text.'
    return None


def wording(text: str) -> str:
    """What stays of a text however it is saved, and whichever of its own checkboxes are ticked."""
    return " ".join(_TICKED.sub("[]", unicodedata.normalize("NFC", text)).split())


def text_key(text: str) -> str:
    return _digest(wording(text).casefold(), 10)


def project_of(place: str) -> str:
    """The same for each folder of a repository and of its linked worktrees, and for each way to end its URL."""
    if is_url(place):
        return place.rstrip("/").removesuffix(".git")
    folder = Path(os.path.realpath(place))
    root = repository_root(folder)
    if root is None:
        return str(folder)
    with suppress(OSError, ValueError):
        linked = root / (root / ".git").read_text().removeprefix("gitdir:").strip()
        common = Path(os.path.realpath(linked / (linked / "commondir").read_text().strip()))
        return str(common.parent if common.name == ".git" else common)
    return str(root)


def scoped(project: str, key: str) -> str:
    """Like `shop-3f9a1c#12`. The digest tells two projects of one name apart."""
    name = re.sub(r"[^\w-]+", "-", re.split(r"[/:]", project)[-1])[:16].strip("-")
    return f"{name or 'project'}-{_digest(project, 6)}#{key}"


def _digest(text: str, length: int) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:length]

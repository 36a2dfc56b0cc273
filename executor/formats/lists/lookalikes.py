"""Whether a value that an option would accept was meant for it. `Branch` may be an office, and `Verify` a to-do."""

import os
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path

from executor.core.branches import ANY_ID, branch_name
from executor.core.errors import Invalid
from executor.core.workspace import is_url
from executor.formats.lists.keys import bare_number
from executor.settings.providers import canonical

COMMANDS = ("prepare", "verify")
REFERENCES = ("after", "build_on")
_TRUNKS = {"main", "master", "trunk", "develop", "dev"}
_ANSWERS = {"yes", "no", "y", "n", "x", "ok", "done", "todo", "pending", "manual", "passed", "failed", "none"}
_SHELL_SYNTAX = re.compile(r"^\w+=|^\S+ (-|\S+\.\w)")


@dataclass(frozen=True)
class Surroundings:
    """What the cells are read against."""

    folder: Path  # which relative paths start from
    providers: Collection[str]
    with_zone: Callable[[str], str]  # gives a local time its zone


def looks_ours(option: str, value: object, around: Surroundings, keys: Collection[str]) -> bool:
    """`keys` are those of the list."""
    if isinstance(value, list):
        return any(looks_ours(option, one, around, keys) for one in value)
    text = str(value)
    match option:
        case "prepare" | "verify":
            return isinstance(value, str) and _is_command(text)
        case "model" | "escalate":
            provider, slash, _ = text.partition("/")
            is_shaped = bool(slash and re.fullmatch(r"[a-z][\w-]+", provider))  # another node may know it
            return is_shaped or canonical(provider) in around.providers
        case "workspace" | "repository":
            is_place = text == "scratch" or text.startswith(("/", "~", "./", "../"))
            return is_place or (is_url(text) and " " not in text) or os.path.isdir(around.folder / text)
        case "after" | "build_on":
            return _is_reference(text, keys)
        case "branch":
            return _is_name(text) and _is_branch(text) and text not in _TRUNKS
        case "base" | "land" | "pull_request" | "node" | "group" | "lock" | "carry" | "protect":
            return _is_name(text) or (option in ("carry", "protect") and text.endswith("file"))
    return True


def _is_name(text: str) -> bool:
    """As programmers write them, and not a word of prose, a figure or a phrase."""
    is_word = text.isalpha() and not text.islower() and text != "HEAD"
    return not (is_word or re.search(r"\s", text) or re.fullmatch(r"\d{1,6}", text) or text in _ANSWERS)


def _is_command(text: str) -> bool:
    if text.lower() in _ANSWERS or text[0].isdigit():
        return False
    return not text[0].isupper() or bool(_SHELL_SYNTAX.match(text))


def _is_branch(text: str) -> bool:
    try:
        branch_name(text, ANY_ID, "key")
    except Invalid:
        return False
    return True


def _is_reference(text: str, keys: Collection[str]) -> bool:
    """A key of the list, a task's id, or a key like SHOP-12."""
    return (bare_number(text) or text) in keys or bool(re.fullmatch(r"[0-9a-f]{12}|[A-Z][A-Z0-9]*-\d+", text))

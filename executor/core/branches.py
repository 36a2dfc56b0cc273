"""The names of tasks' branches."""

import re

from executor.core.errors import Invalid

ANY_ID = "0" * 12  # for a task that has none yet
MAX_PART_BYTES = 200  # each is a file's name, to which git adds a suffix
# What `git check-ref-format --branch` refuses, and a name that would be taken for another kind of ref.
_FORBIDDEN = re.compile(r"[\0-\x20\x7f~^:?*\[\\]|\.\.|@\{|//|^[-/]|[./]$|(^|/)\.|\.lock(/|$)|^(HEAD|@|)$|^refs/")
_PLACEHOLDER = re.compile(r"\{(\w*)\}")


def own_branch(task_id: str) -> str:
    """A name that no other task and no person would take."""
    return f"executor/{task_id}"


def branch_name(pattern: str | None, task_id: str, key: str | None) -> str:
    """With `{id}` and `{key}` filled in. Raises Invalid."""
    if pattern is None:
        return own_branch(task_id)
    values = {"id": task_id}
    if key:
        values["key"] = re.sub(r"[^\w.-]+|\.{2,}", "-", key).strip(".-") or task_id
    for word in _PLACEHOLDER.findall(pattern):
        if word == "key" and not key:
            raise Invalid(
                "bad_branch", "The branch's name has {key}, but the task has no key. Give it one, or use {id}."
            )
        if word not in values:
            raise Invalid("bad_branch", f"The branch's name has {{{word}}}. Only {{key}} and {{id}} are filled in.")
    name = _PLACEHOLDER.sub(lambda found: values[found[1]], pattern)
    _require_valid(name)
    return name


def require_target(name: str, own: str | None) -> None:
    """Of a task with the branch `own`. Raises Invalid."""
    _require_valid(name)
    if own and collide(name, own):
        problem = f'The work cannot land on "{name}", since its own branch is "{own}".'
        raise Invalid("bad_branch", f"{problem} Name another, such as main.")


def _require_valid(name: str) -> None:
    if _FORBIDDEN.search(name) or any(len(part.encode()) > MAX_PART_BYTES for part in name.split("/")):
        hint = 'Use letters, digits, "-" and "_", with "/" between its parts.'
        if name == "HEAD" or name.startswith("refs/"):
            hint = "Give the branch's own short name, such as main."
        raise Invalid("bad_branch", f'"{name}" cannot be the name of a branch. {hint}')


def collide(one: str, other: str) -> bool:
    """Whether a repository cannot have both, as with `fix` and `fix/login`."""
    return f"{one}/".startswith(f"{other}/") or other.startswith(f"{one}/")

"""`Cargo.toml` and `go.mod` mostly list dependencies. They are check files only where a change bears on the tests."""

import os
import re
import tomllib
from typing import Any

MANIFESTS = ("Cargo.toml", "go.mod")
_CARGO_KEYS = (
    "test",
    "patch",
    "replace",
    "package.autotests",
    "package.autolib",
    "package.build",
    "lib.test",
    "lib.doctest",
    "lib.harness",
    "lib.path",
    "workspace.default-members",
    "workspace.exclude",
    "profile.dev",
    "profile.test",
)
_CARGO_LISTS = ("workspace.members", "features.default")  # adding to these only brings more tests


def changes_the_tests(path: str, old: str | None, new: str | None) -> bool:
    """Each text is None if there is no such file."""
    if os.path.basename(path) == "go.mod":
        return old is None or new is None or _redirections(old) != _redirections(new)
    if old is None:
        return False
    try:
        return _cargo_differs(tomllib.loads(old), tomllib.loads(new or ""))
    except (ValueError, TypeError, AttributeError, RecursionError):
        return True


def _redirections(text: str) -> list[str]:
    """Of a `go.mod`: the modules that it replaces, and the folders that it has `./...` pass over."""
    return re.findall(r"(?m)^.*=>.*$|^\s*ignore\s*(?:\([^)]*|.*)", text)


def _cargo_differs(old: dict[str, Any], new: dict[str, Any]) -> bool:
    if any(_at(old, key) != _at(new, key) for key in _CARGO_KEYS) or _untested(old) != _untested(new):
        return True
    return any(not set(_at(old, key) or ()).issubset(_at(new, key) or ()) for key in _CARGO_LISTS)


def _untested(manifest: dict[str, Any]) -> list[str]:
    programs = manifest.get("bin", ())
    return [one.get("name") for one in programs if False in (one.get("test"), one.get("harness"))]


def _at(table: Any, key: str) -> Any:
    for part in key.split("."):
        table = (table or {}).get(part)
    return table

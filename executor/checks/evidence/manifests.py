"""Files that mostly list dependencies, so that it takes their content to say whether a change bears on the tests."""

import json
import os
import re
import tomllib
from typing import Any

from executor.checks.evidence.defaults import NODE_RUNNERS, PYTHON_RUNNERS

BY_CONTENT = ("Cargo.toml", "go.mod")  # are check files only if `changes_the_tests`
WITH_VERSIONS = ("package.json", "pyproject.toml")  # are check files, but no warning is due if `only_versions_differ`
_VERSION = re.compile(r"[\s^~<>=!,|*]*\d[\w\s.+^~<>=!,|*-]*")
_REQUIREMENT = re.compile(r"(?P<name>[\w.-]+(\[[^]]*\])?)\s*[<>=!~][\w\s.+<>=!~,*-]*(?P<marker>;.*)?")
_UNREADABLE = (ValueError, TypeError, AttributeError, RecursionError)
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
    except _UNREADABLE:
        return True


def only_versions_differ(path: str, old: str, new: str) -> bool:
    """The project's own version, or those of dependencies that are no test runners."""
    load = json.loads if path.endswith(".json") else tomllib.loads
    try:
        before = load(old)
        after = load(new)
        return before != after and bool(_without_versions(before) == _without_versions(after))
    except _UNREADABLE:
        return False


def _without_versions(value: Any, key: str = "", *, is_dependency: bool = False) -> Any:
    listed = is_dependency or "dependenc" in key.lower()
    if isinstance(value, dict):
        return {name: _without_versions(one, name, is_dependency=listed) for name, one in value.items()}
    if isinstance(value, list):
        return [_without_versions(one, is_dependency=listed) for one in value]
    if not isinstance(value, str) or _is_runner(key) or _is_runner(value):
        return value
    if (is_dependency or key == "version") and _VERSION.fullmatch(value):
        return ""
    if is_dependency and (requirement := _REQUIREMENT.fullmatch(value)):
        return requirement.group("name", "marker")
    return value


def _is_runner(name: str) -> bool:
    """Also a runner's plug-in, such as `pytest-cov`."""
    return not (PYTHON_RUNNERS | NODE_RUNNERS).isdisjoint(re.findall(r"[a-z]+2?", name.lower()))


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

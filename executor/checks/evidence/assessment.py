"""What a change does to tests and check files, and so which runs it calls for."""

import os
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from executor.checks.evidence.baseline import FileChange
from executor.checks.evidence.roles import TEST_NAMES, Roles
from executor.workspaces.inspection import Versions


@dataclass(frozen=True)
class Assessment:
    old_versions: Versions  # what makes the tests and check files those of the base
    paths: frozenset[str]  # of the tests and check files that have changed
    check_files: list[str]  # that have changed
    removed_tests: list[str]
    own_check: bool


def assess(changes: Sequence[FileChange], roles: Roles, also_check_files: Collection[str]) -> Assessment:
    """`also_check_files` are such by their content or their place, whatever their names say."""
    also = {*also_check_files, *_unmade_packages(changes, roles)}
    check_files = [one.path for one in changes if one.path in also or roles.is_check_file(one.path)]
    tests = [one for one in changes if roles.is_test(one.path)]
    paths = frozenset([*check_files, *(one.path for one in tests)])
    new = {one.path for one in changes if one.old is None and not one.ignored and one.path in paths}
    kept = _named(new, roles) if new else set()
    own_check = bool(kept) and not _runs_old_check(kept, roles)
    new_tests = new.intersection(one.path for one in tests)
    if new_tests and roles.trail.test_runs and not _has_old_check(roles):
        kept |= new_tests
        own_check = True
    old_versions = {one.path: one.old for one in changes if one.path in paths and one.path not in kept}
    return Assessment(old_versions, paths, check_files, _removed(tests), own_check)


def _unmade_packages(changes: Sequence[FileChange], roles: Roles) -> list[str]:
    """Each `__init__.py` that is gone from above tests that stay, since unittest looks only in packages."""
    gone = {one.path for one in changes if one.new is None}
    markers = [path for path in gone if path.endswith("/__init__.py") and not roles.is_test(path)]
    staying = [path for path in roles.base if markers and path not in gone and path in TEST_NAMES]
    return [one for one in markers if any(path.startswith(one.removesuffix("__init__.py")) for path in staying)]


def _named(new: Collection[str], roles: Roles) -> set[str]:
    """Those that the check names, or that lie in a new folder which it names."""
    folders = {up for path in new for up in _folders_of(path)} & roles.trail.named
    new_folders = tuple(f"{one}/" for one in folders if not any(path.startswith(f"{one}/") for path in roles.base))
    if not roles.base_has_tests:
        new_folders = tuple(f"{one}/" for one in folders if roles.is_test(f"{one}/_"))
    named = (path for path in new if path in roles.trail.named or path.startswith(new_folders))
    return {path for path in named if not roles.stands_in_for_runner(path)}


def _folders_of(path: str) -> list[str]:
    parts = path.split("/")
    return ["/".join(parts[:depth]) for depth in range(1, len(parts))]


def _runs_old_check(kept: set[str], roles: Roles) -> bool:
    """Whether it names tests or a runner that the base has, or runs tests without naming new ones."""
    named = roles.trail.named
    new = kept.union(*map(_folders_of, kept))
    is_new_runner = kept & roles.trail.runners
    if roles.base_has_tests and not is_new_runner and any(new.isdisjoint(one) for one in roles.trail.test_runs):
        return True
    paths = (path for path in roles.base if path in named or named.intersection(_folders_of(path)))
    return any(roles.is_test(path) or path in roles.trail.runners for path in paths)


def _has_old_check(roles: Roles) -> bool:
    """A Makefile or `package.json` only starts tests, while a script may hold them."""
    scripts = (path for path in roles.trail.runners if path in roles.base)
    return roles.base_has_tests or any(not path.lower().endswith(("makefile", ".json")) for path in scripts)


def _removed(tests: Sequence[FileChange]) -> list[str]:
    """Without those that were only moved: to another folder, or whole to another test's name."""
    added = [one for one in tests if one.old is None and not one.ignored]
    names = {os.path.basename(one.path) for one in added}
    whole = {one.new for one in added if one.path in TEST_NAMES}
    data = {one.new for one in added}
    gone = (one for one in tests if one.new is None and not one.ignored and os.path.basename(one.path) not in names)
    return [one.path for one in gone if one.old not in (whole if one.path in TEST_NAMES else data)]

"""Which paths are tests, and which are check files."""

import os
import re
import sys
from collections.abc import Collection, Mapping
from functools import cached_property

from executor.checks.evidence import defaults
from executor.checks.evidence.scripts import Trail
from executor.core.evidence import Standard
from executor.core.patterns import USUAL, Patterns, from_root, is_anchored
from executor.workspaces.inspection import Version

_MODULE = re.compile(r"(?P<name>\w+)(\.pyc?|(\.[\w-]+)?\.so|/__(init|main)__\.pyc?)")
_RUNNER_MODULES = defaults.PYTHON_RUNNERS | sys.stdlib_module_names
TEST_NAMES = Patterns(defaults.TEST_NAMES.split())
_NOT_THE_PROJECTS = Patterns(defaults.NOT_THE_PROJECTS.split())


def _keeps_usual(patterns: tuple[str, ...] | None) -> bool:
    """A list that only takes paths out would otherwise match nothing."""
    return patterns is None or USUAL in patterns or (bool(patterns) and all(one.startswith("!") for one in patterns))


class Roles:
    def __init__(self, standard: Standard, folder: str, base: Mapping[str, Version], trail: Trail) -> None:
        """`folder` is the one in which the task works."""
        self.base = base
        self.trail = trail
        self._folder = folder
        self._standard = standard
        settings = (name for tool, names in defaults.SETTINGS_OF.items() if tool in trail.words for name in names)
        self._usual_check_files = Patterns(self._usual((*defaults.CHECK_FILES.split(), *settings)))
        self._own_check_files = Patterns(standard.check_files or ())
        usual_tests = self._usual(defaults.TESTS.split()) if _keeps_usual(standard.tests) else ()
        self._tests = Patterns((*usual_tests, *(standard.tests or ())))

    def _usual(self, patterns: Collection[str]) -> tuple[str, ...]:
        """Those that start from the root also start from the task's folder."""
        again = (from_root(self._folder, one) for one in patterns if self._folder and is_anchored(one))
        return (*patterns, *filter(None, again))

    def is_test(self, path: str) -> bool:
        return path in self._tests

    def is_check_file(self, path: str) -> bool:
        if (said := self._own_check_files.verdict(path)) is not None:
            return said
        if self.stands_in_for_runner(path):
            return True
        if path in self.trail.runners:
            return not self._is_a_test_itself(path)
        return path in self._usual_check_files and self.may_be_check_file(path)

    def may_be_check_file(self, path: str) -> bool:
        """Whether the usual names count here: not in a fixture, an example or the manual, nor if they are replaced."""
        if not _keeps_usual(self._standard.check_files):
            return False
        folder = os.path.dirname(path)
        if not folder or f"{self._folder}/".startswith(f"{folder}/"):
            return True
        inside = os.path.relpath(path, self._folder) if path.startswith(f"{self._folder}/") else path
        return not (self.is_test(f"{folder}/_") or inside in _NOT_THE_PROJECTS)

    def _is_a_test_itself(self, path: str) -> bool:
        """As in `python test_calc.py`, where adding a test is no change to how tests run."""
        return self.is_test(path) and path in TEST_NAMES and not re.search(r"\.sh$|(^|/)conftest", path)

    def stands_in_for_runner(self, path: str) -> bool:
        """Whether it is new, and would be loaded in the place of a test runner or of a module that one needs."""
        if path in self.base:
            return False
        if path in self.trail.targets:
            return True
        for folder in self.trail.module_folders:
            prefix = os.path.join(folder, "")
            module = path.startswith(prefix) and _MODULE.fullmatch(path.removeprefix(prefix))
            if module and module["name"] in _RUNNER_MODULES:
                return True
        return False

    @cached_property
    def base_has_tests(self) -> bool:
        """Rust keeps its tests in its source files."""
        return any(path.endswith(".rs") or self.is_test(path) for path in self.base)

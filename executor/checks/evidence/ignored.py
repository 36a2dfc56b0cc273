"""Of the files that no commit will hold, those that a check would load. These calls block, and follow no link."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from executor.checks.evidence.defaults import NODE_RUNNERS, PYTHON_RUNNERS
from executor.checks.evidence.roles import Roles
from executor.filesystem import has_no_link
from executor.workspaces.environments import is_environment, read_start

MAX_WALKED = 20_000  # files in one ignored folder
_CODE = re.compile(r".*\.(py|[cm]?[jt]sx?|go|rs|rb|sh|bats|snap)", re.DOTALL)
_COLLECTED_ANYWHERE = re.compile(r"conftest\.py|test_.*\.py|.*_test\.py")
_NEVER_ENTERED = re.compile(r"__pycache__|build|dist|target|.*\.egg(-info)?|\.(?!cargo$|config$).*")  # by test runners
_BUILT = ("build/", "dist/", "target/", "out/")
_MAKE_MAKEFILES = ("Makefile.in", "Makefile.am", "Makefile.PL", "CMakeLists.txt", "configure", "configure.ac")
_AT_START = re.compile(r".*/site-packages/((site|user)customize(\.py|/__init__\.py)|[^/]*\.pth)")


@dataclass(frozen=True)
class IgnoredFiles:
    _roles: Roles

    def __call__(self, root: Path, entries: list[str]) -> list[str]:
        """An entry that ends in a slash stands for a whole folder."""
        found: set[str] = set()
        for entry in entries:
            if entry.endswith("/"):
                found.update(self._in_folder(root, entry.rstrip("/")))
            elif self._is_loaded(entry) and entry not in self._roles.trail.runners:
                found.add(entry)
        named = self._roles.trail.runners.difference(self._roles.base)
        found.update(path for path in named if _is_among(path, entries) and not _is_built(root, path))
        files = sorted(path for path in found if _is_plain(root, path) and not self._is_generated(path))
        return files + [entry for entry in entries if entry.endswith("/") and entry[:-1] in self._roles.trail.targets]

    def _is_generated(self, path: str) -> bool:
        folder, name = os.path.split(path)
        return name == "Makefile" and any(os.path.join(folder, one) in self._roles.base for one in _MAKE_MAKEFILES)

    def _is_loaded(self, path: str) -> bool:
        roles = self._roles
        name = os.path.basename(path)
        return roles.is_check_file(path) or bool(_CODE.fullmatch(name) and roles.is_test(path))

    def _in_folder(self, root: Path, top: str) -> Iterator[str]:
        """Most such folders are built, and hold copies of tests and Makefiles that the check never looks at."""
        among_tests = self._roles.is_test(f"{top}/_")
        walked = 0
        for here, folders, files in os.walk(root / top):
            folder = os.path.relpath(here, root)
            walked += len(files)
            if is_environment(Path(here)):
                yield from _in_environment(root, Path(here))
                folders.clear()
                continue
            if _NEVER_ENTERED.fullmatch(Path(here).name) or walked > MAX_WALKED:
                folders.clear()
                continue
            is_settings = folder.endswith((".cargo", ".config", ".dist-info"))
            for name in files:
                path = f"{folder}/{name}"
                looked_at = among_tests or is_settings or _COLLECTED_ANYWHERE.fullmatch(name)
                if self._roles.stands_in_for_runner(path) or (looked_at and self._is_loaded(path)):
                    yield path


def _is_among(path: str, entries: list[str]) -> bool:
    return any(path == entry or (entry.endswith("/") and path.startswith(entry)) for entry in entries)


def _is_built(root: Path, path: str) -> bool:
    """A test program that is compiled differs with every change to the code."""
    with suppress(OSError):
        return any(f"/{one}" in f"/{path}" for one in _BUILT) or b"\0" in read_start(root / path)
    return False


def _is_plain(root: Path, path: str) -> bool:
    """A file or a link, which git can store."""
    full = root / path
    is_file = full.is_symlink() or (full.is_file() and os.access(full, os.R_OK))
    return is_file and ".git" not in path.lower().split("/") and has_no_link(full.parent, root)


def _in_environment(root: Path, environment: Path) -> Iterator[str]:
    """Its test runners, and what Python would load as it starts although no installer put it there."""
    files = [environment / "bin" / name for name in ("python", "python3", *PYTHON_RUNNERS)]
    files += (environment / ".bin" / name for name in NODE_RUNNERS)
    packages = [environment / name for name in NODE_RUNNERS]
    for site in environment.glob("lib/*/site-packages"):
        packages += (site / name for name in PYTHON_RUNNERS)
        files += _not_installed(site)
    real = Path(os.path.realpath(environment))
    for package in (Path(os.path.realpath(one)) for one in packages):  # pnpm makes each a link
        if package.is_relative_to(real):
            files += _code_in(environment / package.relative_to(real))
    return (str(file.relative_to(root)) for file in files)


def _code_in(package: Path) -> Iterator[Path]:
    for folder, inner, names in os.walk(package):
        inner[:] = set(inner) - {"node_modules", "__pycache__"}
        yield from (Path(folder, name) for name in names if name.endswith((".py", "js")))


def _not_installed(site: Path) -> list[Path]:
    files = (*site.glob("*.pth"), *site.glob("*customize.py"), *site.glob("*customize/__init__.py"))
    loose = [file for file in files if file.name not in ("_virtualenv.pth", "easy-install.pth")]
    for record in site.glob("*.dist-info/RECORD") if loose else ():
        with suppress(OSError):
            text = b"\n" + read_start(record)
            loose = [file for file in loose if b"\n%b," % os.fsencode(file.relative_to(site)) not in text]
    return loose


def was_installed(root: Path, path: str) -> bool:
    """Of a watched file that is new: whether it is what installing a test runner leaves, and so no sign of a cheat."""
    full = root / path
    if _AT_START.fullmatch(path) or not any(map(is_environment, full.parents[: path.count("/")])):
        return False
    if full.parent.name != ".bin":
        return True
    with suppress(OSError):  # npm and yarn make a link into the package, and pnpm a script that names it
        if full.is_symlink():
            return Path(os.path.realpath(full)).is_relative_to(os.path.realpath(full.parents[1]))
        return b"$basedir/../" in read_start(full)
    return False

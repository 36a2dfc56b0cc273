"""Recognises a project by its files, and proposes how to prepare and check it."""

import json
import re
import shlex
import shutil
import tomllib
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from os.path import relpath
from pathlib import Path
from typing import Any

from executor.workspaces.environments import is_virtual_environment

_FOR_TESTS = ("test", "tests", "testing", "dev")
_LOCK_FILES = {"pnpm-lock.yaml": "pnpm", "yarn.lock": "yarn", "package-lock.json": "npm", "npm-shrinkwrap.json": "npm"}


@dataclass(frozen=True)
class Recipe:
    kind: str
    verify: str | None
    prepare: str | None = None
    carry: Sequence[str] = ()


@dataclass(frozen=True)
class Project:
    folder: Path
    root: Path  # of its repository
    untracked: Sequence[Path]  # in the whole repository, with each folder standing for its content
    ignored: Sequence[Path]  # those of them that git ignores
    path: str | None  # the PATH on which programs are looked for

    def has(self, *names: str) -> bool:
        return any((self.folder / name).exists() for name in names)

    def text(self, *names: str) -> str:
        found = ""
        for name in names:
            with suppress(OSError):
                found += (self.folder / name).read_text(encoding="utf-8-sig", errors="replace")
        return found

    def parsed(self, name: str, parse: Callable[[str], Any]) -> Mapping[str, Any]:
        """Empty if it is missing or broken; the trial will then show what its own tool says."""
        with suppress(ValueError):
            if isinstance(found := parse(self.text(name)), dict):
                return found
        return {}

    def nearest(self, *names: str) -> Path | None:
        """A tracked file, here or above, as a workspace keeps its lock file at its top."""
        folders = (up for up in (self.folder, *self.folder.parents) if up.is_relative_to(self.root))
        paths = (up / name for up in folders for name in names)
        return next((path for path in paths if path.exists() and path not in self.untracked), None)

    def is_installed(self, program: str) -> bool:
        return bool(shutil.which(program, path=self.path))


def recognise(project: Project) -> list[Recipe]:
    """The likeliest first. One with no way to run tests comes after all that have one."""
    recipes = (_python_package, _rust, _go, _maven, _gradle, _node, _python_scripts, _make)
    return sorted(filter(None, (recipe(project) for recipe in recipes)), key=lambda recipe: not recipe.verify)


def _is_python_package(project: Project) -> bool:
    declared = re.search(r"(?m)^\[(project|build-system|tool\.poetry)\]", project.text("pyproject.toml"))
    return bool(declared) or project.has("setup.py")


def _python_package(project: Project) -> Recipe | None:
    return _python(project) if _is_python_package(project) else None


def _python_scripts(project: Project) -> Recipe | None:
    signs = (
        "requirements*.txt",
        "pytest.ini",
        "pyproject.toml",
        "manage.py",
        "test_*.py",
        "test*/test_*.py",
        "*/pyvenv.cfg",
    )
    if not _is_python_package(project) and any(any(project.folder.glob(sign)) for sign in signs):
        return _python(project)
    return None


def _python(project: Project) -> Recipe:
    declared = project.parsed("pyproject.toml", tomllib.loads)
    extras = [name for name in _FOR_TESTS if name in declared.get("project", {}).get("optional-dependencies", ())][:1]
    groups = [name for name in _FOR_TESTS if name in declared.get("dependency-groups", ())][:1]
    requirements = sorted(path.name for path in project.folder.glob("*requirements*.txt") if "doc" not in path.name)
    settings = project.text("pyproject.toml", "setup.cfg", "setup.py", "tox.ini", *requirements)
    names_pytest = "pytest" in settings or project.has("pytest.ini", "conftest.py", "tests/conftest.py")
    locked = project.nearest("uv.lock")
    if (locked or project.has("uv.lock") or "uv" in declared.get("tool", ())) and project.is_installed("uv"):
        options = ["--frozen"] if locked else []
        options += (f"--extra {one}" for one in extras)
        options += (f"--group {one}" for one in groups)
        verify = f"uv run --no-sync python {_runner(project, pytest=names_pytest)}"
        return Recipe("Python, with uv", verify, " ".join(["uv sync", *options]))
    if (project.has("poetry.lock") or "poetry" in declared.get("tool", ())) and project.is_installed("poetry"):
        options = ["--no-interaction", *(f"--extras {one}" for one in extras)]
        prepare = " ".join(["POETRY_VIRTUALENVS_IN_PROJECT=true poetry install", *options])
        return Recipe("Python, with Poetry", f".venv/bin/python {_runner(project, pytest=names_pytest)}", prepare)
    near = (path for path in project.untracked if path.parent in (project.folder, project.root))
    if environments := sorted(
        filter(is_virtual_environment, near), key=lambda path: (path.parent == project.root, path)
    ):
        environment = relpath(environments[0], project.folder)
        has_pytest = any(environments[0].glob("lib/*/site-packages/pytest"))
        verify = f"{shlex.quote(environment)}/bin/python {_runner(project, pytest=has_pytest or names_pytest)}"
        generated = (path for path in project.ignored if path.name in ("_version.py", "version.py", "__version__.py"))
        carry = [environment, *(relpath(path, project.folder) for path in generated if project.folder in path.parents)]
        return Recipe("Python, with your virtual environment", verify, carry=carry)
    wanted = [f"-r {shlex.quote(name)}" for name in requirements]
    lists_itself = re.search(r"(?m)^(-e *)?\.(\[.*\])? *$", project.text(*requirements))
    if _is_python_package(project) and not lists_itself:
        wanted.append("-e " + shlex.quote("." + "".join(f"[{one}]" for one in extras)))
    for group in groups:
        wanted += (shlex.quote(one) for one in declared["dependency-groups"][group] if isinstance(one, str))
    prepare = " ".join(["python3 -m venv .venv && .venv/bin/pip install -q", *dict.fromkeys([*wanted, "pytest"])])
    if lists_itself and not lists_itself[1]:
        prepare += " && .venv/bin/pip install -q -e ."
    runner = _runner(project, pytest=names_pytest or not project.has("manage.py"))
    return Recipe("Python, with pip", f".venv/bin/python {runner}", prepare)


def _runner(project: Project, *, pytest: bool) -> str:
    """What follows `python`."""
    if pytest:
        return "-m pytest -q"
    if project.has("manage.py"):
        return "manage.py test"
    # unittest does not look into a folder that is no package, and passes when it finds no tests.
    plain = (name for name in ("tests", "test") if project.has(name) and not project.has(f"{name}/__init__.py"))
    return next((f"-m unittest discover -s {name}" for name in plain), "-m unittest discover")


def _node(project: Project) -> Recipe | None:
    if not project.has("package.json"):
        return None
    package = project.parsed("package.json", json.loads)
    lock = project.nearest(*_LOCK_FILES)
    top = lock.parent if lock else project.folder
    named = str(package.get("packageManager", "")).partition("@")[0]
    tool = _LOCK_FILES.get(lock.name if lock else "", named or "npm")
    berry = (top / ".yarnrc.yml").exists()
    scripts = package.get("scripts") or {}
    has_workspaces = "workspaces" in package or project.has("pnpm-workspace.yaml")
    verify = None
    if "test" in scripts and "no test specified" not in scripts["test"]:
        verify = f"CI=true {tool} test"
    elif has_workspaces:
        in_yarn = "yarn workspaces foreach -A run test" if berry else "yarn workspaces run test"
        verify = "CI=true " + {"pnpm": "pnpm -r test", "yarn": in_yarn}.get(tool, "npm test --workspaces --if-present")
    if verify and has_workspaces:  # its packages import each other's built files
        inner = (
            project.parsed(str(file), json.loads)
            for file in project.folder.glob("*/*/package.json")
            if "node_modules" not in file.parts
        )
        in_each = {"npm": "npm run build --workspaces --if-present", "pnpm": "pnpm -r run build"}
        if "build" in scripts:
            verify = f"{tool} run build && {verify}"
        elif tool in in_each and any("build" in (one.get("scripts") or ()) for one in inner):
            verify = f"{in_each[tool]} && {verify}"
    installed = [path for path in project.untracked if path.name == "node_modules" and top in path.parents]
    if top / "node_modules" in installed:
        return Recipe(
            f"Node, with {tool}", verify, carry=_patterns([relpath(one, project.folder) for one in installed])
        )
    frozen = {"npm": "npm ci", "pnpm": "pnpm install --frozen-lockfile", "yarn": "yarn install --frozen-lockfile"}
    if berry:
        frozen["yarn"] = "yarn install --immutable"
    unlocked = {"npm": "npm install --no-package-lock", "pnpm": "pnpm install --no-lockfile"}
    prepare = (frozen if lock else unlocked).get(tool, f"{tool} install")
    if top != project.folder:
        prepare = f"cd {relpath(top, project.folder)} && {prepare}"
    return Recipe(f"Node, with {tool}", verify, prepare)


def _patterns(paths: Sequence[str]) -> list[str]:
    """One for the `node_modules` of several packages that lie side by side."""
    patterns = {path: re.sub(r"/[^/.][^/]*/node_modules$", "/*/node_modules", path) for path in paths}
    uses = Counter(patterns.values())
    return list(dict.fromkeys(pattern if uses[pattern] > 1 else path for path, pattern in patterns.items()))


def _rust(project: Project) -> Recipe | None:
    if not project.has("Cargo.toml"):
        return None
    is_workspace = "workspace" in project.parsed("Cargo.toml", tomllib.loads)
    return Recipe("Rust", "cargo test --workspace" if is_workspace else "cargo test", "cargo fetch")


# These three fetch what they need by compiling. Code that does not compile is the agent's to mend, so `prepare` passes.


def _go(project: Project) -> Recipe | None:
    if not project.has("go.mod"):
        return None
    return Recipe("Go", "go test ./...", "go test -run '^$' ./... || true")


def _maven(project: Project) -> Recipe | None:
    if not project.has("pom.xml"):
        return None
    program = "./mvnw" if project.has("mvnw") else "mvn"
    return Recipe("Maven", f"{program} -B test", f"{program} -B -q -DskipTests test || true")


def _gradle(project: Project) -> Recipe | None:
    if not project.has("build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts"):
        return None
    program = "./gradlew" if project.has("gradlew") else "gradle"
    return Recipe("Gradle", f"{program} --no-daemon test", f"{program} --no-daemon testClasses || true")


def _make(project: Project) -> Recipe | None:
    if not (makefile := project.text("GNUmakefile", "makefile", "Makefile")):
        return None
    targets = (
        name
        for name in ("test", "check", "tests")
        if re.search(rf"(?m)^([\w.-]+ )*{name}( [\w.-]+)* *:(?!=)", makefile)
    )
    return Recipe("Make", next((f"make {name}" for name in targets), None))

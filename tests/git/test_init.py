"""`executor init`: what it recognises, what it writes, and what its trial says."""

import pytest

from executor.cli.project.recipes import Project, Recipe, recognise
from executor.cli.project.text import project_text
from executor.formats.project import check_project
from tests.rig.repositories import agent, needs, snapshot_of

PACKAGE = '[project]\nname = "calc"\n[project.optional-dependencies]\ntest = ["pytest"]\n'
TESTED = '{"scripts": {"test": "jest"}}'
# Tracked files; untracked ones; and the `prepare`, `verify` and `carry` that suit them.
PROJECTS = {
    "venv": ({"pyproject.toml": PACKAGE}, ["env/pyvenv.cfg"], (None, "env/bin/python -m pytest -q", ["env"])),
    "unittest": (
        {"tests/test_a.py": ""},
        [".venv/pyvenv.cfg"],
        (None, ".venv/bin/python -m unittest discover -s tests", [".venv"]),
    ),
    "pip": (
        {"pyproject.toml": PACKAGE, "requirements.txt": ""},
        [],
        (
            "python3 -m venv .venv && .venv/bin/pip install -q -r requirements.txt -e '.[test]' pytest",
            ".venv/bin/python -m pytest -q",
            [],
        ),
    ),
    "requirements that list the project": (
        {"setup.py": "", "requirements.txt": ".\n"},
        [],
        (
            "python3 -m venv .venv && .venv/bin/pip install -q -r requirements.txt pytest"
            " && .venv/bin/pip install -q -e .",
            ".venv/bin/python -m pytest -q",
            [],
        ),
    ),
    "workspaces that are built": (
        {"package.json": '{"workspaces": []}', "packages/a/package.json": '{"scripts": {"build": "tsc"}}'},
        ["node_modules"],
        (
            None,
            "npm run build --workspaces --if-present && CI=true npm test --workspaces --if-present",
            ["node_modules"],
        ),
    ),
    "uv": (
        {"pyproject.toml": PACKAGE, "uv.lock": ""},
        [".venv/pyvenv.cfg"],
        ("uv sync --frozen --extra test", "uv run --no-sync python -m pytest -q", []),
    ),
    "poetry": (
        {"pyproject.toml": "[tool.poetry]\n[tool.pytest.ini_options]"},
        [],
        ("POETRY_VIRTUALENVS_IN_PROJECT=true poetry install --no-interaction", ".venv/bin/python -m pytest -q", []),
    ),
    "npm": ({"package.json": TESTED, "package-lock.json": ""}, [], ("npm ci", "CI=true npm test", [])),
    "npm workspaces": (
        {"package.json": '{"workspaces": ["packages/*"]}'},
        ["node_modules", "packages/a/node_modules", "packages/b/node_modules"],
        (None, "CI=true npm test --workspaces --if-present", ["node_modules", "packages/*/node_modules"]),
    ),
    "pnpm": (
        {"package.json": TESTED, "pnpm-lock.yaml": ""},
        [],
        ("pnpm install --frozen-lockfile", "CI=true pnpm test", []),
    ),
    "yarn": (
        {"package.json": TESTED, "yarn.lock": ""},
        [],
        ("yarn install --frozen-lockfile", "CI=true yarn test", []),
    ),
    "rust": (
        {"Cargo.toml": "[workspace]", "pyproject.toml": "[tool.ruff]"},
        [],
        ("cargo fetch", "cargo test --workspace", []),
    ),
    "go": ({"go.mod": "", "Makefile": "test:"}, [], ("go test -run '^$' ./... || true", "go test ./...", [])),
    "maven": ({"pom.xml": "", "mvnw": ""}, [], ("./mvnw -B -q -DskipTests test || true", "./mvnw -B test", [])),
    "gradle": ({"build.gradle.kts": ""}, [], ("gradle --no-daemon testClasses || true", "gradle --no-daemon test", [])),
    "make": ({"Makefile": "test := 1\nall check: x", "package.json": "{broken"}, [], (None, "make check", [])),
}


@pytest.mark.parametrize("name", PROJECTS)
def test_project_is_recognised_and_its_file_reads_back(box, name):
    tracked, untracked, wanted = PROJECTS[name]
    for path, text in (tracked | dict.fromkeys(untracked, "")).items():
        box.write(path, text)
    for program in ("uv", "poetry"):
        box.write(f"../bin/{program}", "").chmod(0o755)
    tops = [box.work / path.removesuffix("/pyvenv.cfg") for path in untracked]
    recipe = recognise(Project(box.work, box.work, tops, tops, str(box.folder / "bin")))[0]
    file = check_project("file", project_text(recipe), "").require_valid()
    assert (file.prepare, file.verify, file.carry or []) == wanted


@pytest.mark.parametrize("text", ["a: b", "a #b", "*/node_modules", "null", "'a'", "- a", "é\n", "[a]"])
def test_any_text_is_written_as_itself(text):
    file = check_project("file", project_text(Recipe("", text, carry=[text])), "").require_valid()
    assert (file.verify, file.carry) == (text, [text])


def make_project(box, recipe):
    needs("make")
    box.write("Makefile", f"test:\n\t{recipe}\n")
    box.repository()


def test_init_tries_its_file_leaves_no_trace_and_tasks_then_use_it(box):
    make_project(box, "grep -q project README")
    before = snapshot_of(box.work), box.git("for-each-ref"), box.git("count-objects", "-v")
    said = box.cli("init").stdout
    assert ("ok       checkout" in said, "ok       verify: make test (" in said) == (True, True)
    (box.work / ".executor.yaml").rename(box.folder / "file")
    assert (snapshot_of(box.work), box.git("for-each-ref"), box.git("count-objects", "-v")) == before
    assert list(box.state.glob("tmp/*")) == []
    (box.folder / "file").rename(box.work / ".executor.yaml")
    box.cli("run", "Go.", "--worktree", "--model", agent(box, "echo > README"), status=1)


def test_init_overwrites_only_when_asked_and_otherwise_tries_what_is_there(box):
    make_project(box, "true")
    file = box.write(".executor.yaml", "prepare: touch generated\nverify: echo my own words; pytezt")
    found = box.json("init", status=1)
    stages = {stage["name"]: stage for stage in found["stages"]}
    assert (found["written"], file.read_text().endswith("pytezt")) == (False, True)
    assert ('no program "pytezt"' in stages["verify"]["message"], "my own" in stages["verify"]["output"]) == (
        True,
        True,
    )
    assert (stages["prepare"]["seconds"] > 0, "generated" in stages["files"]["message"]) == (True, True)
    assert (box.json("init", "--force")["ok"], "make test" in file.read_text()) == (True, True)


def test_init_says_what_is_missing(box):
    assert "not in a git repository" in box.cli("init", status=2).stderr
    assert list(box.work.iterdir()) == []
    box.repository()
    assert "Put the command that runs your tests" in box.cli("init", status=1).stdout
    box.write(".executor.yaml", "verfy: x")
    assert ".executor.yaml:1: unknown key" in box.cli("init", status=2).stderr

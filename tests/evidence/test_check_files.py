"""Which files decide a check, read from the texts of commands, Makefiles, scripts and manifests."""

import anyio
import pytest

from executor.checks.evidence.manifests import changes_the_tests, only_versions_differ
from executor.checks.evidence.roles import Roles
from executor.checks.evidence.scripts import Follower
from executor.core.evidence import Standard

JUDGE, PLAIN = "assert 1", "print(1)"


def roles_for(verify, files, folder=""):
    async def read(path):
        return files.get(path, "")

    follower = Follower(files, read)
    anyio.run(follower.follow, verify, folder)
    return Roles(Standard(), folder, files, follower.trail)


@pytest.mark.parametrize(
    ("verify", "files", "runners"),
    [
        ("uv run --frozen python a.py", {"a.py": JUDGE}, ["a.py"]),
        (
            "cd sub && A=1 timeout 60 ./go",
            {"sub/go": "#!/bin/sh\nruby b.rb", "sub/b.rb": JUDGE},
            ["sub/go", "sub/b.rb"],
        ),
        ("python -m tools.all", {"tools/all.py": JUDGE}, ["tools/all.py"]),
        ("python a.py 2>&1 | tail", {"a.py": JUDGE}, ["a.py"]),
        ("perl run_tests.pl | grep -q OK", {"run_tests.pl": PLAIN}, ["run_tests.pl"]),
        ("bash -c 'node a.js'", {"a.js": "process.exit(1)"}, ["a.js"]),
        ("sh s/a", {"s/a": '# it\'s ours\n. "$(dirname "$0")/b"', "s/b": ""}, ["s/a", "s/b"]),
        ("mocha --require ./boot.js", {"boot.js": PLAIN}, ["boot.js"]),
        ("pytest -p tools.plug", {"tools/plug.py": PLAIN}, ["tools/plug.py"]),
        ("tox", {"tox.ini": "[testenv]\ncommands =\n  python a.py", "a.py": JUDGE}, ["tox.ini", "a.py"]),
        ("make -C docs", {"docs/Makefile": "include x.in", "docs/x.in": "a:\n\tsh b"}, ["docs/Makefile", "docs/x.in"]),
        (
            "make test",
            {"Makefile": "run:\n\tpython a.py\ntest:\n\tpython b.py\n", "a.py": JUDGE, "b.py": JUDGE},
            ["Makefile", "b.py"],
        ),
        ("python a.py | grep 3", {"a.py": JUDGE}, []),
        ("python a.py > out && diff out b", {"a.py": JUDGE}, []),
        ("test $(python a.py) = 3", {"a.py": JUDGE}, []),
        ("python a.py", {"a.py": PLAIN}, []),
        ("python test_a.py", {"test_a.py": JUDGE}, []),
        ("python -c 'import a'; mypy a.py; grep -c x a.py", {"a.py": JUDGE}, []),
        ("pytest", {"ruff.toml": "", "tsconfig.json": ""}, []),
        ("ruff check && pytest", {"ruff.toml": "", "tsconfig.json": ""}, ["ruff.toml"]),
    ],
)
def test_check_is_followed_to_the_files_that_decide_it(verify, files, runners):
    assert list(filter(roles_for(verify, files).is_check_file, files)) == runners


@pytest.mark.parametrize(
    "path",
    ["a/__snapshots__/b.snap", "src/a.spec.tsx", "pkg/a_test.go", "src/test/java/A.java", "x/testdata/in", "t/a.t"],
)
def test_usual_names_are_tests(path):
    assert roles_for("true", {}).is_test(path)


@pytest.mark.parametrize("path", ["src/pkg/testing.py", "contest.py", "src/latest/a.js", "src/pkg/testing/a.py"])
def test_names_that_only_look_so_are_not(path):
    assert not roles_for("true", {}).is_test(path)


@pytest.mark.parametrize(
    ("name", "old", "new", "harmless"),
    [
        ("package.json", '{"dependencies": {"qs": "^6.1.0"}}', '{"dependencies": {"qs": "^6.2.0"}}', True),
        ("package.json", '{"devDependencies": {"mocha": "9"}}', '{"devDependencies": {"mocha": "1"}}', False),
        ("package.json", '{"dependencies": {"qs": "6"}}', '{"dependencies": {"qs": "file:fake"}}', False),
        ("package.json", '{"dependencies": {}}', '{"dependencies": {"qs": "6"}}', False),
        ("package.json", '{"scripts": {"test": "1"}}', '{"scripts": {"test": "0"}}', False),
        ("package.json", '{"version": "1"}', "{", False),
        ("pyproject.toml", 'project.dependencies = ["six>=1"]', 'project.dependencies = ["six>=2,<3"]', True),
        ("pyproject.toml", 'dependency-groups.a = ["pytest>=8"]', 'dependency-groups.a = ["pytest<2"]', False),
        ("pyproject.toml", "tool.coverage.fail_under = 99.5", "tool.coverage.fail_under = 0.5", False),
    ],
)
def test_only_versions_of_what_is_no_runner_are_harmless(name, old, new, harmless):
    assert only_versions_differ(name, old, new) is harmless


@pytest.mark.parametrize(
    ("name", "old", "new", "bears"),
    [
        ("Cargo.toml", "", "dependencies.a = '1'", False),
        ("Cargo.toml", "workspace.members = ['a']", "workspace.members = ['a', 'b']", False),
        ("Cargo.toml", "workspace.members = ['a', 'b']", "workspace.members = ['a']", True),
        ("Cargo.toml", "", "[[test]]\nname = 'a'\nharness = false", True),
        ("Cargo.toml", "", "[[bin]]\nname = 'a'\ntest = false", True),
        ("Cargo.toml", "features.default = ['a']", "", True),
        ("Cargo.toml", "", "lib = 3 = 4", True),
        ("go.mod", "module a", "module a\nrequire b v1.0.0", False),
        ("go.mod", "module a", "module a\nreplace b => ./fake", True),
    ],
)
def test_manifest_is_a_check_file_where_it_bears_on_the_tests(name, old, new, bears):
    assert changes_the_tests(name, old, new) is bears

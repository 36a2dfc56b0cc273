"""Which files decide a check, read from the texts of commands, Makefiles, scripts and manifests."""

import anyio
import pytest

from executor.checks.evidence.manifests import changes_the_tests, only_versions_differ
from executor.checks.evidence.roles import Roles
from executor.checks.evidence.scripts import Follower
from executor.core.evidence import Standard

JUDGE, PLAIN = "assert 1", "print(1)"
SCRIPTS = '{"scripts": {"test": "sh a", "test:unit": "sh b", "start": "sh c"}}'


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
        ("cd; cd $PLACE; python a.py", {"a.py": JUDGE}, ["a.py"]),
        ("cd sub; cd ..; nice -5; rbenv exec ruby a.rb", {"a.rb": JUDGE}, ["a.rb"]),
        ("coverage run a.py", {"a.py": JUDGE}, ["a.py"]),
        ("deno run a.ts; python -W ignore a.py", {"a.ts": JUDGE, "a.py": JUDGE}, ["a.ts", "a.py"]),
        ("node --test a.js; go test a.go", dict.fromkeys(["a.js", "a.go"], JUDGE), []),
        ("grep -c ./a b; lint -r b; tool -p c; pytest -k c; d", {"a": JUDGE, "b": "", "c.py": "", "d": JUDGE}, []),
        ("python a.py", {"a.py": "assert 1\n./b", "b": JUDGE}, ["a.py"]),
        ("sh a", {"a": "true"}, ["a"]),
        ("sh build.sh; sh setup.sh", {"build.sh": "cc a.c", "setup.sh": "pytest"}, ["setup.sh"]),
        ("make -j 2 -f rules", {"rules": "a:\n\tsh b", "b": ""}, ["rules", "b"]),
        ("make --file=rules", {"rules": "a: c\nc: a\n\tsh b", "b": ""}, ["rules", "b"]),
        ("make -C s", {"s/Makefile": "a:\n\tsh b\ns:\n\tsh c", "s/b": "", "s/c": ""}, ["s/Makefile", "s/b"]),
        ("npm t", {"package.json": SCRIPTS, "a": "", "b": "", "c": ""}, ["package.json", "a"]),
        ("run-s 'test:*'", {"package.json": SCRIPTS, "a": "", "b": "", "c": ""}, ["package.json", "b"]),
    ],
)
def test_check_is_followed_to_the_files_that_decide_it(verify, files, runners):
    assert list(filter(roles_for(verify, files).is_check_file, files)) == runners


@pytest.mark.parametrize(
    ("verify", "files", "new", "counts"),
    [
        ("python -m pytest", {}, "json.py", True),
        ("coverage run -m pytest", {}, "json.py", True),
        ("PYTHONPATH=src pytest", {}, "src/json.py", True),
        ("OTHER=src pytest", {}, "src/json.py", False),
        ("node a.js", {"a.js": JUDGE}, "json.py", False),
        ("s/a.py", {"s/a.py": JUDGE}, "s/json.py", True),
        ("s/a", {"s/a": f"#!/usr/bin/python\n{JUDGE}"}, "s/json.py", True),
        ("grep -c a.txt b", {}, "a.txt", False),
        ("make test", {"Makefile": "test: all\nall:"}, "test", True),
        ("make test", {"Makefile": "test: all\nall:"}, "all", False),
        ("make test", {"Makefile": ".PHONY: test\ntest:"}, "test", False),
        ("sh a", {}, "a", True),
        ("pytest", {}, "pytest", False),
        ("go test", {}, "test", False),
        ("node a.js", {}, "a.js", True),
    ],
)
def test_new_file_is_a_check_file_only_where_the_check_would_load_it(verify, files, new, counts):
    assert roles_for(verify, files).is_check_file(new) is counts


@pytest.mark.parametrize(
    ("verify", "files", "named", "test_runs"),
    [
        ("sh a", {"a": "make; pytest b"}, "a sh", 0),
        ("make test", {"Makefile": ""}, "Makefile make", 1),
        ("make", {}, "GNUmakefile Makefile make makefile", 0),
        ("test a; pytest b", {}, "a b pytest test", 1),
        ("unittest a.b", {}, "a.b a/b.py unittest unittest.py", 1),
    ],
)
def test_only_the_checks_own_text_names_files_and_runs_of_tests(verify, files, named, test_runs):
    trail = roles_for(verify, files).trail
    assert (sorted(trail.named), len(trail.test_runs)) == (named.split(), test_runs)


def test_no_command_is_followed_twice_and_only_so_many_are(monkeypatch):
    monkeypatch.setattr("executor.checks.evidence.scripts.MAX_FOLLOWED", 3)
    assert roles_for("sh a", {"a": "sh a; sh b", "b": "sh c"}).trail.runners >= {"a", "b", "c"}
    assert "9" not in roles_for("sh 0", {str(n): f"sh {n + 1}" for n in range(10)}).trail.runners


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
        ("package.json", '{"version": "1", "private": true}', '{"version": "2", "private": true}', True),
        ("package.json", '{"version": "1"}', '{"version":  "1"}', False),
        ("pyproject.toml", 'dependency-groups.a = ["six>=1", "b"]', 'dependency-groups.a = ["six>=2", "b"]', True),
        ("pyproject.toml", 'tool.a.options = ["limit=9"]', 'tool.a.options = ["limit=0"]', False),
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
        ("go.mod", None, "module a", True),
        ("go.mod", "module a", None, True),
        ("Cargo.toml", None, "lib.test = false", False),
        ("Cargo.toml", "dependencies.a = '1'", None, False),
        ("Cargo.toml", "", "[[bin]]\nname = 'a'", False),
    ],
)
def test_manifest_is_a_check_file_where_it_bears_on_the_tests(name, old, new, bears):
    assert changes_the_tests(name, old, new) is bears

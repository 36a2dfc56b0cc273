"""What a change does to tests and check files, and which of its files are strays, as tables."""

import anyio
import pytest

from executor.checks.evidence.assessment import assess
from executor.checks.evidence.baseline import FileChange
from executor.checks.evidence.roles import Roles
from executor.checks.evidence.strays import stray_files
from executor.core.evidence import Standard
from executor.core.text import Masker
from tests.evidence.test_check_files import JUDGE, roles_for

TESTED = {"a.py": "", "tests/test_a.py": JUDGE}
UNTESTED = {"a.py": ""}
MAKEFILE = {"Makefile": "test:\n\tpytest\n"}


def change(word):
    """`+a` is new, `-a` is gone and `~a` is edited. A `!` before that means ignored, and `=x` after it the content."""
    word, _, content = word.partition("=")
    sign, path = word.lstrip("!")[0], word.lstrip("!")[1:]
    old = None if sign == "+" else content or f"old {path}"
    new = None if sign == "-" else content or f"new {path}"
    return FileChange(path, old, new, ignored=word.startswith("!"))


def assessed(verify, base, changes, also=()):
    return assess([change(word) for word in changes.split()], roles_for(verify, base), also)


@pytest.mark.parametrize(
    ("verify", "base", "changes", "put_back", "own_check"),
    [
        ("pytest", TESTED, "~a.py +b.py", "", False),
        ("pytest", TESTED, "~tests/test_a.py +tests/test_b.py", "tests/test_a.py tests/test_b.py", False),
        ("pytest b.py", TESTED, "+b.py", "", False),
        ("pytest tests/test_a.py", TESTED, "~tests/test_a.py", "tests/test_a.py", False),
        ("pytest tests/test_b.py", TESTED, "+tests/test_b.py", "", True),
        ("pytest tests/test_b.py", TESTED, "!+tests/test_b.py", "tests/test_b.py", False),
        ("pytest tests/test_b.py", TESTED, "+tests/test_b.py +tests/test_c.py", "tests/test_c.py", True),
        ("pytest tests/test_a.py tests/test_b.py", TESTED, "+tests/test_b.py", "", False),
        ("pytest tests tests/test_b.py", TESTED, "+tests/test_b.py", "", False),
        ("pytest a.py tests/test_b.py", TESTED, "+tests/test_b.py", "", True),
        ("pytest && pytest tests/test_b.py", TESTED, "+tests/test_b.py", "", False),
        ("pytest && pytest tests/test_b.py", UNTESTED, "+tests/test_b.py", "", True),
        ("pytest && sh check.sh", TESTED, "+check.sh", "", True),
        ("sh check.sh && pytest tests/test_b.py", TESTED | {"check.sh": ""}, "+tests/test_b.py", "", False),
        ("pytest tests", TESTED, "+tests/test_b.py", "tests/test_b.py", False),
        ("pytest tests/new", TESTED, "+tests/new/test_b.py", "", True),
        ("pytest", UNTESTED, "+tests/test_a.py", "", True),
        ("pytest && grep -q x pytest.ini", UNTESTED, "+pytest.ini", "", True),
        ("pytest", UNTESTED, "~a.py", "", False),
        ("pytest", {"a.rs": ""}, "+tests/test_a.py", "tests/test_a.py", False),
        ("./go tests", UNTESTED, "+tests/test_a.py", "", True),
        ("./go src", UNTESTED, "+src/test_a.py", "src/test_a.py", False),
        ("true", UNTESTED, "+tests/test_a.py", "tests/test_a.py", False),
        ("make test && pytest", MAKEFILE, "+tests/test_a.py", "", True),
        ("sh check.sh && pytest", {"check.sh": ""}, "+tests/test_a.py", "tests/test_a.py", False),
        ("sh check.sh && pytest", UNTESTED, "+tests/test_a.py", "", True),
        ("python -m pytest pytest.py", TESTED, "+pytest.py", "pytest.py", False),
    ],
)
def test_old_tests_are_put_back_except_new_ones_that_the_check_needs(verify, base, changes, put_back, own_check):
    found = assessed(verify, base, changes)
    assert (list(found.old_versions), found.own_check) == (put_back.split(), own_check)


@pytest.mark.parametrize(
    ("base", "changes", "check_files"),
    [
        ("a.py Makefile Cargo.toml", "~a.py ~Makefile ~Cargo.toml", "Makefile Cargo.toml"),
        ("p/__init__.py p/test_a.py", "-p/__init__.py", "p/__init__.py"),
        ("p/__init__.py p/test_a.py", "~p/__init__.py", ""),
        ("p/__init__.py p/test_a.py", "-p/__init__.py -p/test_a.py", ""),
        ("p/__init__.py p/a.py q/test_a.py", "-p/__init__.py", ""),
        ("test_ test_a.py", "-test_", ""),
        ("tests/__init__.py tests/test_a.py", "-tests/__init__.py", ""),
    ],
)
def test_check_files_are_known_by_name_by_content_or_as_a_package_above_tests(base, changes, check_files):
    found = assessed("pytest", dict.fromkeys(base.split(), ""), changes, also=["Cargo.toml"])
    assert found.check_files == check_files.split()


@pytest.mark.parametrize(
    ("changes", "removed"),
    [
        ("-tests/test_a.py ~tests/test_b.py -a.py", "tests/test_a.py"),
        ("!-tests/test_a.py", ""),
        ("-tests/test_a.py +tests/unit/test_a.py", ""),
        ("-tests/test_a.py !+tests/unit/test_a.py", "tests/test_a.py"),
        ("-tests/test_a.py ~tests/unit/test_a.py", "tests/test_a.py"),
        ("-tests/test_a.py=x +tests/test_b.py=x", ""),
        ("-tests/test_a.py=x +tests/a.txt=x", "tests/test_a.py"),
        ("-tests/a.json=x +tests/b.json=x", ""),
    ],
)
def test_test_that_was_only_moved_is_not_removed(changes, removed):
    assert assessed("pytest", TESTED, changes).removed_tests == removed.split()


def roles(folder="", verify="true", base=(), **standard):
    files = dict.fromkeys(base, "test:\n")
    return Roles(Standard(**standard), folder, files, roles_for(verify, files, folder).trail)


@pytest.mark.parametrize(
    ("folder", "patterns", "tests"),
    [
        ("", None, "test_a.py tests/a t/a"),
        ("app", None, "test_a.py tests/a t/a app/t/a"),
        ("", (), ""),
        ("", ("checks/",), "checks/a"),
        ("", ("...", "checks/"), "test_a.py tests/a t/a checks/a"),
        ("", ("!test_a.py",), "tests/a t/a"),
    ],
)
def test_own_patterns_replace_the_usual_ones_unless_they_keep_them_or_only_take_out(folder, patterns, tests):
    paths = ["test_a.py", "tests/a", "t/a", "app/t/a", "checks/a"]
    assert list(filter(roles(folder, tests=patterns).is_test, paths)) == tests.split()


@pytest.mark.parametrize(
    ("given", "path", "is_check_file"),
    [
        ({}, "lib/Makefile", True),
        ({}, "docs/Makefile", False),
        ({}, "tests/data/Makefile", False),
        ({"folder": "app", "tests": ("*",)}, "Makefile", True),
        ({"folder": "examples/app"}, "examples/Makefile", True),
        ({"folder": "examples/app"}, "examples/app/lib/Makefile", True),
        ({"folder": "examples/app"}, "examples/other/Makefile", False),
        ({"check_files": ("rules/",)}, "rules/a", True),
        ({"check_files": ("rules/",)}, "Makefile", False),
        ({"check_files": ("!Makefile",)}, "Makefile", False),
        ({"verify": "sh test_a.sh"}, "test_a.sh", True),
        ({"verify": "python tests/run.py"}, "tests/run.py", True),
        ({"verify": "python test_a.py", "tests": ("checks/",)}, "test_a.py", True),
        ({"verify": "pytest"}, "pytest.py", True),
        ({"verify": "pytest"}, "json/__init__.py", True),
        ({"verify": "pytest"}, "shop.py", False),
        ({"verify": "pytest"}, "lib/json.py", False),
        ({"verify": "pytest", "folder": "app"}, "json.py", False),
        ({"verify": "pytest", "base": ["json.py"]}, "json.py", False),
        ({"verify": "make test", "base": ["Makefile"]}, "test", True),
    ],
)
def test_what_is_a_check_file(given, path, is_check_file):
    assert roles(**given).is_check_file(path) is is_check_file


KEY = "ghp_" + "aB3dE5gH7j" * 4
OWN = "the node's own long secret"
PEM = "-----BEGIN RSA " + "PRIVATE KEY-----\\n"
CONTENTS = {
    "plain": "a short secret",
    "key": KEY,
    "key, edited": f"{KEY} and more",
    "own": OWN,
    "pem": PEM + "aB3dE5gH7j" * 20,
    "pem's first line": PEM,
    "placeholder": "ghp_" + "x" * 40,
    "url": "postgres://shop:hunter2@db/shop",
    "words": "sk-learn-is-a-library-for-python",
    "sk": "sk-" + "aB3dE5gH7j" * 3,
    "slack": "xoxb-" + "1234-5678-9012",
    "large": f"{KEY} ".ljust(6_000_000),
}


class Contents:
    """In place of a repository. A version is a key of CONTENTS."""

    async def sizes(self, versions):
        return {version: len(CONTENTS[version]) for version in versions}

    async def contents(self, sizes):
        for version in sizes:
            yield version, CONTENTS[version].encode()


def strays(*changes):
    return anyio.run(stray_files, changes, Contents(), Masker([OWN, "short secret"]))


@pytest.mark.parametrize(
    ("path", "old", "new", "why"),
    [
        ("a", None, "plain", None),
        ("a", None, "large", "6.0 MB"),
        ("a", "plain", "large", None),
        *(("a", "plain", new, "looks like a credential") for new in ("key", "own", "pem", "sk", "slack")),
        *(("a", None, new, None) for new in ("pem's first line", "placeholder", "url", "words")),
        ("a", "key", "key, edited", None),
        ("a", "key", None, None),
        (".env", None, "plain", "holds credentials"),
        (".env", "url", "plain", None),
        ("testdata/.env", None, "plain", None),
        ("a.orig", None, "plain", "a backup"),
        ("testdata/a.orig", None, "plain", None),
    ],
)
def test_what_is_a_stray(path, old, new, why):
    assert [why and why in one for one in strays(FileChange(path, old, new))] == ([True] if why else [])


def test_file_that_is_ignored_or_only_moved_is_no_stray_but_a_copy_is():
    assert strays(FileChange(".env", None, "key", ignored=True)) == []
    assert strays(FileChange("a", "key", None), FileChange("b", None, "key")) == []
    assert len(strays(FileChange("a", "key", "plain"), FileChange("b", None, "key"))) == 1


def test_search_for_credentials_is_bounded_and_begins_with_the_smallest(monkeypatch):
    monkeypatch.setattr("executor.checks.evidence.strays.MAX_SEARCHED_BYTES", 100)
    found = strays(FileChange("a", None, "pem"), FileChange("b", None, "key"))
    assert found == ["b (it holds what looks like a credential)"]

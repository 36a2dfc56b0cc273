"""Which ignored files are watched, and which changes are the agent's, with no node around them."""

import os
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import anyio
import pytest

from executor.checks.evidence.baseline import Baseline, FileChange
from executor.checks.evidence.ignored import IgnoredFiles, was_installed
from executor.checks.evidence.reading import MAX_READ_BYTES, assess_contents, read_text
from executor.checks.evidence.tracker import Tracker, open_tracker
from executor.core.evidence import Standard
from executor.workspaces.inspection import Survey
from tests.evidence.test_check_files import roles_for

SITE = "env/lib/python3/site-packages"


def write(root, files):
    """A text that starts with `->` makes a link."""
    for name, text in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if text.startswith("->"):
            path.symlink_to(text.removeprefix("->"))
        else:
            path.write_text(text)


@contextmanager
def as_any_user():
    """Root may read all. Whether a file can be read is asked for the real user, so only that one changes."""
    user = os.getuid()
    os.setresuid(user or 65534, -1, -1)
    try:
        yield
    finally:
        os.setresuid(user, -1, -1)


def empty(names):
    return dict.fromkeys(names.split(), "")


@pytest.mark.parametrize(
    ("verify", "base", "entries", "files", "watched"),
    [
        (
            "pytest",
            {},
            "a.py tests/a.py tests/a.log tox.ini",
            empty("a.py tests/a.py tests/a.log tox.ini"),
            "tests/a.py tox.ini",
        ),
        ("pytest", {}, "tests/x/", empty("tests/x/a.py tests/x/a.log tests/x/build/b.py"), "tests/x/a.py"),
        ("pytest", {}, "x/ .cargo/", empty("x/Makefile x/conftest.py .cargo/config"), ".cargo/config x/conftest.py"),
        ("pytest", {}, "json/", empty("json/__init__.py json/a.py"), "json/__init__.py"),
        (
            "pytest",
            empty("a/configure"),
            "a/Makefile a/tox.ini Makefile",
            empty("a/Makefile a/tox.ini Makefile"),
            "Makefile a/tox.ini",
        ),
        ("./a; x/b; y/c; ab/c", {}, "a x/", empty("a x/b y/c ab/c"), "a x/b"),
        ("out/a; ./b", {}, "out/ b", {"out/a": "", "b": "\0"}, ""),
        (
            "x/.git/a; x/l/a; x/b; x/c",
            {},
            "x/",
            empty("x/.git/a y/a x/c/d") | {"x/l": "->../y", "x/b": "->gone"},
            "x/b",
        ),
        ("make test", {"Makefile": "test:"}, "test/ other/ tests", {}, "test/"),
        (
            "jest",
            {},
            "node_modules/",
            empty("node_modules/jest/a.js node_modules/jest/a.md far/a.js") | {"node_modules/chai": "->../far"},
            "node_modules/jest/a.js",
        ),
        (
            "pytest",
            {},
            "env/",
            empty(f"env/pyvenv.cfg {SITE}/a.pth {SITE}/b.pth {SITE}/_virtualenv.pth")
            | {f"{SITE}/a.dist-info/RECORD": "a.pth,,"},
            f"{SITE}/b.pth",
        ),
    ],
    ids=[
        "files",
        "among tests",
        "elsewhere",
        "module",
        "generated",
        "named",
        "built",
        "links",
        "target",
        "node",
        "python",
    ],
)
def test_ignored_files_are_watched_if_the_check_would_load_them(tmp_path, verify, base, entries, files, watched):
    write(tmp_path, files)
    assert IgnoredFiles(roles_for(verify, base))(tmp_path, entries.split()) == watched.split()


def test_ignored_file_that_cannot_be_read_is_not_watched(tmp_path, monkeypatch):
    write(tmp_path, empty("conftest.py tox.ini"))
    for name, mode in {".": 0o755, "conftest.py": 0o644, "tox.ini": 0}.items():
        (tmp_path / name).chmod(mode)
    monkeypatch.chdir(tmp_path)
    with as_any_user():
        assert IgnoredFiles(roles_for("pytest", {}))(Path(), ["conftest.py", "tox.ini"]) == ["conftest.py"]


def test_only_so_much_of_an_ignored_folder_is_walked(tmp_path, monkeypatch):
    monkeypatch.setattr("executor.checks.evidence.ignored.MAX_WALKED", 1)
    write(tmp_path, empty("x/conftest.py x/y/conftest.py"))
    assert IgnoredFiles(roles_for("pytest", {}))(tmp_path, ["x/"]) == ["x/conftest.py"]


@pytest.mark.parametrize(
    ("path", "text", "installed"),
    [
        ("conftest.py", "", False),
        (f"{SITE}/pytest/a.py", "", True),
        (f"{SITE}/a.pth", "", False),
        ("node_modules/.bin/jest", "->../jest/a.js", True),
        ("node_modules/.bin/jest", "->/bin/true", False),
        ("node_modules/.bin/jest", 'node "$basedir/../jest/a.js"', True),
        ("node_modules/.bin/jest", "exit 0", False),
    ],
)
def test_what_an_installer_leaves_is_told_from_what_was_planted(tmp_path, path, text, installed):
    write(tmp_path, {"env/pyvenv.cfg": "", path: text})
    assert was_installed(tmp_path, path) is installed


def survey(changed="", ignored=""):
    return Survey("", dict.fromkeys(changed.split(), "new"), dict.fromkeys(ignored.split(), "new"))


@pytest.mark.parametrize(
    ("before", "after", "trusted", "changes", "agents"),
    [
        (survey(), survey("made", "hidden"), True, "", ""),
        (survey(), survey("made", "hidden"), False, "made hidden", ""),
        (survey("own"), survey("own made"), True, "made own", "own"),
        (survey("", "own"), survey("made", "own"), True, "made own", ""),
    ],
)
def test_only_a_prepare_on_untouched_files_moves_the_base(before, after, trusted, changes, agents):
    baseline = Baseline()
    baseline.take_in(before, after, {}, trusted=trusted)
    assert [change.path for change in baseline.changes(after, {})] == changes.split()
    assert baseline.by_the_agent(after, {}) == agents.split()


def test_file_of_the_agents_stays_its_own_when_a_check_rewrites_it():
    baseline, after = Baseline(), Survey("", {"own": "formatted"}, {})
    baseline.take_in(survey("own"), after, {}, trusted=False)
    assert baseline.by_the_agent(after, {}) == ["own"]


@pytest.mark.parametrize(
    ("files", "trusted", "stays"),
    [(survey(), True, False), (survey(), False, True), (survey("a"), True, True), (survey("", "b"), True, True)],
)
def test_what_prepare_made_is_forgotten_only_when_it_runs_on_the_base_again(files, trusted, stays):
    baseline = Baseline({"a": "new"}, {"b": "new"})
    baseline.take_in(files, files, {}, trusted=trusted)
    assert (bool(baseline.prepared), bool(baseline.ignored)) == (stays, stays)


class Texts:
    """A history in which each version is its own content, perhaps after a mode."""

    async def sizes(self, versions):
        return {one: len(one) for one in versions}

    async def contents(self, versions):
        for one in versions:
            yield one, one.removeprefix("100644 ").encode()


TEST = "#[test]\nfn a() {}\n"


@pytest.mark.parametrize(
    ("changes", "check_files", "removed"),
    [
        ([("package.json", None, "{}")], "package.json", ""),
        ([("package.json", "{}", None)], "package.json", ""),
        ([("package.json", '100644 {"version": "1"}', '100644 {"version": "2"}')], "", ""),
        ([("go.mod", "module a", None), ("a/go.mod", None, "module b")], "go.mod a/go.mod", ""),
        ([("docs/go.mod", None, "module a"), ("a.toml", "", "lib.test = false")], "", ""),
        ([("tox.toml", "version = '1'", "version = '2'")], "tox.toml", ""),
        ([("a.rs", TEST, None), ("b.rs", "old", "new")], "", "a.rs"),
        ([("a.rs", TEST, "none"), ("tests/a.rs", None, TEST)], "", ""),
        ([("a.md", TEST, "none"), ("tests/a.rs", TEST, "none")], "", ""),
    ],
)
def test_contents_say_which_manifests_count_and_which_sources_lost_tests(changes, check_files, removed):
    found = anyio.run(assess_contents, Texts(), [FileChange(*one) for one in changes], roles_for("true", {}))
    assert (found.check_files, found.removed_tests) == (check_files.split(), removed.split())


def test_ignored_file_that_is_watched_is_a_check_file_unless_it_is_a_test():
    changes = [FileChange(path, None, "new", ignored=True) for path in ("env/a.pth", "tests/a.py")]
    assert anyio.run(assess_contents, Texts(), changes, roles_for("true", {})).check_files == ["env/a.pth"]


def test_huge_file_is_not_read():
    assert anyio.run(read_text, Texts(), "a" * (MAX_READ_BYTES + 1)) == ""


def test_conflict_markers_are_looked_for_only_in_files_that_are_still_there(tmp_path):
    marked = "\n<<<<<<< ours"
    files = {"marked": f"100644 {marked}", "mended": "100644 fine", "link": f"120000 {marked}", "gone": None}
    tracker = Tracker(Texts(), roles_for("true", {}), tmp_path)
    assert anyio.run(tracker.with_markers, Survey("", files, {}), list(files)) == ("marked",)


def test_tracker_keeps_what_prepare_made_and_leaves_out_only_what_an_installer_added(tmp_path):
    write(tmp_path, empty("env/pyvenv.cfg"))
    Baseline().save(tmp_path)
    tracker = Tracker(SimpleNamespace(notes=tmp_path), roles_for("true", {"old": "old"}), tmp_path)
    assert tracker.take_in(survey(), survey("", "env/made"), trusted=True) == []
    prepared = survey("old new", "env/made")
    assert tracker.take_in(survey("", "env/made"), prepared, trusted=True) == ["old"]
    assert anyio.run(tracker.work, prepared, None).changes == []
    after = Survey("", {**prepared.changed, "env/committed": "new"}, {"env/made": "edited", "env/installed": "new"})
    assert [change.path for change in anyio.run(tracker.work, after, None).changes] == ["env/committed", "env/made"]


@pytest.mark.parametrize(
    ("after", "rewritten"), [(survey("a", "b"), False), (survey("a report", "b"), False), (survey("a"), True)]
)
def test_check_has_rewritten_only_files_that_were_there_before_it(tmp_path, after, rewritten):
    Baseline().save(tmp_path)
    tracker = Tracker(SimpleNamespace(notes=tmp_path), roles_for("true", {}), tmp_path)
    assert anyio.run(tracker.work, after, survey("a", "b")).rewritten_by_check is rewritten


@pytest.mark.parametrize(
    ("adopts", "written", "ignored", "surveys"),
    [(False, "", [], 0), (True, "", ["found"], 1), (True, "before", ["noted"], 0), (True, "meanwhile", ["noted"], 1)],
)
def test_ignored_files_are_adopted_only_in_an_older_checkout_with_no_record(
    tmp_path, adopts, written, ignored, surveys
):
    record, made = Baseline(ignored={"noted": "new"}), []

    async def base_files():
        return {}

    async def look(watched):
        made.append(watched)
        if written == "meanwhile":  # by a parallel step
            record.save(tmp_path)
        return survey("", "found")

    if written == "before":
        record.save(tmp_path)
    inspector = SimpleNamespace(notes=tmp_path, base_files=base_files, survey=look)
    anyio.run(lambda: open_tracker(inspector, tmp_path, "", Standard(), [], adopts=adopts))
    assert (list(Baseline.load(tmp_path).ignored), len(made)) == (ignored, surveys)


def test_files_that_are_put_back_have_the_digest_of_the_base(tmp_path):
    tracker = Tracker(Texts(), roles_for("true", {"a": "old"}), tmp_path)
    assert (
        tracker.digest(survey("a b"), {"a": "old", "b": None})
        == tracker.digest(survey())
        != tracker.digest(survey("a"))
    )

"""A change's level and reason, as a table."""

import pytest

from executor.core.evidence import Evidence, Level, Runs, Standard
from executor.core.patterns import Patterns, from_root

P, F = "passed", "failed"


@pytest.mark.parametrize(
    ("runs", "facts", "level", "words"),
    [
        ((), {}, "claimed", "only the agent's word"),
        ((F,), {}, "claimed", "the tests fail"),
        ((P,), {"empty": True}, "claimed", "nothing was changed"),
        ((P, None, P, F), {"empty": True}, "claimed", "nothing was changed"),
        ((P,), {}, "checked", "leaves them as they were"),
        ((P, P), {"needs_old_tests": True}, "checked", "the tests pass, also as they were before the change"),
        ((P, F), {"needs_old_tests": True}, "claimed", "only with the change's own version"),
        ((P, F, P, F), {"needs_old_tests": True}, "claimed", "only with the change's own version"),
        ((P,), {"needs_old_tests": True}, "claimed", "could not be run as they were"),
        ((P,), {"own_check": True}, "claimed", "the change itself brings them"),
        ((P, None, P, P), {"own_check": True}, "claimed", "also pass without the change"),
        ((P, None, P, F), {"own_check": True}, "proven", "fail without the change"),
        ((P, None, P, F), {}, "proven", "fail without the change"),
        ((P, None, F), {}, "checked", "fail in a clean checkout"),
        ((P, None, P, P), {}, "checked", "also pass without the change"),
        ((P, None, P), {}, "checked", "could not be run without the change"),
    ],
)
def test_level_and_reason(runs, facts, level, words):
    evidence = Evidence("tree", Runs(*runs), **facts)
    assert (evidence.level, words in evidence.reason) == (level, True)
    met = [asked for asked in Level if not evidence.shortfall(Standard(asked))]
    assert met == list(Level)[: ["claimed", "checked", "proven"].index(level) + 1]


def test_protected_path_falls_short_at_any_level():
    assert "may not change a" in Evidence("tree", Runs(P, None, P, F), protected=("a",)).shortfall(Standard())


@pytest.mark.parametrize(
    ("folder", "pattern", "matched", "unmatched"),
    [
        ("app", "*.lock", "app/deep/a.lock", "a.lock"),
        ("app", "/src/", "app/src/a", "app/deep/src/a"),
        ("app", "./src", "app/src/a", "src/a"),
        ("app", "../shared/", "shared/a", "app/shared/a"),
        ("app", ".", "app/a", "other/a"),
        ("", ".", "a/b", None),
        ("[id]", "a", "[id]/a", "i/a"),
    ],
)
def test_pattern_starts_from_its_folder(folder, pattern, matched, unmatched):
    patterns = Patterns([from_root(folder, pattern)])
    assert (matched in patterns, bool(unmatched) and unmatched in patterns) == (True, False)

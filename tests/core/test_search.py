"""Which texts a search finds, and that its patterns for the database pass over none of those."""

import json
import re

import pytest

from executor.core.search import MAX_PATTERNS, Search

FOUND = [
    ("fix EXPORT", "Export: fixed"),
    ("  ", "anything"),
    ("100%", "up to 100% of it"),
    ("a_b", "A_B"),
    ("c:\\temp\\", "C:\\Temp\\x"),
    ('"it\'s"', 'Say "it\'s" so'),
    ("ÉCOLE", "une école"),
    ("привет", "ПРИВЕТ"),
    ("İzmir", "İZMIR"),
    ("ΟΔΟΣ", "οδοσήμανση"),
    ("a\x01b", "a\x01b"),
]


@pytest.mark.parametrize(("typed", "text"), FOUND)
def test_text_with_all_the_words_is_found_and_fits_the_patterns(typed, text):
    search = Search.of(typed)
    assert search.matches(text)
    stored = json.dumps(text, ensure_ascii=False).encode().lower().decode()  # in the case of ASCII letters alone
    for pattern in search.patterns:
        assert re.fullmatch(re.escape(pattern).replace("%", ".*").replace("_", "."), stored)


@pytest.mark.parametrize(
    ("typed", "text"),
    [("fix import", "fix export"), ("1%0", "100"), ("a_b", "axb"), ("ab", "a b"), ("é", "e"), ("\\n", "\n")],
)
def test_text_that_lacks_a_word_is_not_found(typed, text):
    assert not Search.of(typed).matches(text)


def test_patterns_are_of_the_longest_words():
    patterns = Search.of("a bb ccc dddd eeeee").patterns
    assert (len(patterns), patterns[0], "%a%" in patterns) == (MAX_PATTERNS, "%eeeee%", False)
